"""A fight's statuses: the rule set's, with the user's changes and additions, and the tokens that each gets."""

from __future__ import annotations

import re
from collections.abc import Iterable
from math import ceil

from printkit.art.theme import Theme
from printkit.formulas import Scope, as_text
from printkit.formulas.items import filled
from printkit.frozen import replace
from printkit.model.fight import BaseFight
from printkit.model.rules_in_play import Status
from printkit.model.ruleset import RuleSet
from printkit.resolve.looks import marker_picture
from printkit.resolve.narrowing import count_of, is_needed, origin_of, text_or_none
from printkit.resolve.undeclared_statuses import undeclared_statuses
from printkit.schema.record import Record

_FEWEST_TOKENS, _MOST_TOKENS, _HEADS_TO_A_TOKEN = 2, 12, 8
_FOES_AT_ONCE = 4
_KEYS_OF_A_THREAT = ("applies", "save", "dc", "to_hit")


def all_statuses(rules: RuleSet, own: list[Record], scope: Scope) -> tuple[Status, ...]:
    """`own` are the entries of the encounter's `statuses:`."""
    statuses = {as_text(status["name"]).casefold(): status for status in filled(rules.statuses, scope)}
    for status in own:
        if known := statuses.get(status["name"].casefold()):
            known.update({key: status[key] for key in status if key != "name" and status[key] is not None})
            known["needed"], known["on_request"] = True, False
            known["standard"] = known["standard"] and status["text"] is None
            known.places = {**known.places, **status.places}
        else:
            statuses[status["name"].casefold()] = status
    return tuple(map(_frozen_status, statuses.values()))


def _frozen_status(item: Record) -> Status:
    return Status(
        name=as_text(item["name"]),
        icon=item["icon"],
        color=item["color"],
        text=text_or_none(item["text"]),
        count=count_of(item),
        stacks=bool(item.get("stacks")),
        timing=text_or_none(item.get("timing")),
        marker=text_or_none(item.get("marker")),
        die=text_or_none(item.get("die")),
        needed=is_needed(item) and not item.get("on_request"),
        on_request=bool(item.get("on_request")),
        is_ours=bool(item.get("standard")),
        **origin_of(item),
    )


class AppliedStatuses:
    """The statuses that some actions name under `applies`. Ask with `name in applied`."""

    def __init__(self, applies: Iterable[object]) -> None:
        self.as_typed = tuple(map(as_text, applies))
        self._words = " ".join(self.as_typed).casefold()

    def __contains__(self, name: str) -> bool:
        return name.casefold() in self._words

    def has_itself(self, name: str, others: Iterable[str]) -> bool:
        """True unless it is there only inside a longer name, as `Poison` is in `Bad Poison`."""
        words, name = self._words, name.casefold()
        for longer in (other for other in map(str.casefold, others) if name in other != name):
            words = words.replace(longer, "")
        return name in words


def applied_in(fight: BaseFight) -> AppliedStatuses:
    return AppliedStatuses(action.get("applies") for action in _all_actions(fight))


def _all_actions(fight: BaseFight) -> list[Record]:
    traits = [trait for creature in fight.creatures for trait in creature.traits]
    return [*fight.scope["actions"], *(each.by_key for each in (*traits, *fight.hazards, *fight.cards_in_play))]


def _named_by_threats(fight: BaseFight) -> set[str]:
    """An action's `applies` holds only its main status, so those that its text names get tokens as well."""
    threats = (each for each in _all_actions(fight) if any(each.get(key) is not None for key in _KEYS_OF_A_THREAT))
    texts = " ".join({as_text(each.get("text")) for each in threats}).casefold()
    return {each.name for each in fight.statuses if re.search(rf"\b{re.escape(each.name.casefold())}\b", texts)}


def status_tokens(fight: BaseFight, rules: RuleSet, theme: Theme) -> tuple[Status, ...]:
    """The fight's statuses, and any other that it applies, each with a look and a number of tokens."""
    usual = min(_MOST_TOKENS, max(_FEWEST_TOKENS, ceil(fight.heads / _HEADS_TO_A_TOKEN)))
    foes = min(_FOES_AT_ONCE, sum(npc.count for npc in fight.npcs))
    for_a_side = max(usual, foes, min(_MOST_TOKENS, len(fight.party)))  # what a fight inflicts may fall on all at once
    applied, named, tokens = applied_in(fight), _named_by_threats(fight), []
    caused = AppliedStatuses(cause["name"] for cause in filled(rules.caused_statuses, fight.scope))
    declared = [status.name for status in fight.statuses]
    for status in (*fight.statuses, *undeclared_statuses(applied.as_typed, fight)):
        picture = marker_picture(status.name, "status", theme)
        in_play = any(each.has_itself(status.name, declared) for each in (applied, caused) if status.name in each)
        may_come_up = status.name in named or not fight.creatures
        enough = for_a_side if in_play else usual
        tokens.append(
            replace(
                status,
                icon=status.icon or picture.icon,
                color=status.color or picture.color,
                count=enough if status.count is None else status.count,
                in_play=in_play,
                needed=status.needed or in_play or (may_come_up and not status.on_request),
            )
        )
    return tuple(tokens)
