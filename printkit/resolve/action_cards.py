"""Makes cards of the PCs' actions, in a game whose rule set has `action_cards`."""

from __future__ import annotations

from collections.abc import Iterator

from printkit.diagnostics import Report, quoted
from printkit.formulas import Scope, as_text
from printkit.formulas.items import fill
from printkit.model.action import Card
from printkit.model.ruleset import ActionCardRules
from printkit.model.scopes import action_scope
from printkit.resolve.cards import CardResolver
from printkit.resolve.figures import add_action_figures
from printkit.resolve.freezing import frozen_action
from printkit.resolve.stat_dice import add_stats_to_dice
from printkit.schema.keys import CARD, CARD_WORDS
from printkit.schema.record import Record

_WORDING = ("name", "text", *CARD_WORDS)


class ActionCards:
    """`listed` are the fight's own `cards`. One that says the same as a PC's action is that action's card."""

    def __init__(self, resolver: CardResolver, listed: list[Record], report: Report) -> None:
        self._resolver, self._rules, self._report = resolver, resolver.rules, report
        self._listed = {card["name"].casefold(): card for card in reversed(listed)}
        self._from_library: dict[int, Record] = {}  # by the identity of the action

    def fill_in_bare_names(self, party: list[Record]) -> None:
        """An action that is only a name takes the figures of the listed card, or the library's, of that name."""
        if self._rules.action_cards is None:
            return
        for action in (action for pc in party for action in pc["actions"] if action.places.keys() == {"name"}):
            card = self._listed.get(action["name"].casefold())
            if card is None and (card := self._resolver.looked_up(action)):
                self._from_library[id(action)] = card
            if card:
                taken = [key for key in card.places if key in self._rules.action and key not in ("name", *CARD)]
                action.update({key: card[key] for key in taken}, **({"magic": True} if card["magic"] else {}))
                action["_lender"] = card
                action.places = {key: card.places[key] for key in taken} | action.places

    def cards_of(self, creature: Record, scope: Scope) -> Iterator[Card]:
        if (made := self._rules.action_cards) is None:
            return
        for action in creature["actions"]:
            if creature["pc"] and (not made.when or made.when(action_scope(scope, creature, action))):
                yield self._card(made, action, creature, scope)
            else:
                self.tell_of_unprinted_words([action])

    def tell_of_unprinted_words(self, without_cards: list[Record]) -> None:
        for action in without_cards if self._rules.action_cards else ():
            for key in (key for key in CARD_WORDS if key in action.places and key not in self._rules.action.declared):
                message = f"{key}: {quoted(action[key])} does not print, since {quoted(action['name'])} has no card"
                self._report.note(action.place(key), message, "put it under `text`")

    def _card(self, made: ActionCardRules, action: Record, pc: Record, scope: Scope) -> Card:
        rules, own = self._rules, action_scope(scope, pc, action)
        twin = self._twin(action, pc, scope)
        base = twin or self._from_library.get(id(action)) or Record(rules.card.defaults)
        stated = {key: action[key] for key in action if key in action.places or key.startswith(("x-", "x_"))}
        card = base.changed(**{key: value for key, value in stated.items() if key not in CARD})
        card.where, card.places = action.where, {**base.places, **action.places, "kind": action.where}
        card.update(
            count=1,
            kind=base["kind"] or as_text(fill(made.kind, own)) or None,
            magic=bool(base["magic"] or fill(made.magic, own)),
            text="\n".join(dict.fromkeys(filter(None, [action["text"], base["text"]]))) or None,
            _blanks=action.get("_blanks", frozenset()),
            _is_listed_too=twin is not None,
        )
        add_stats_to_dice(card, pc, rules, scope, Report())
        add_action_figures(rules, scope, pc, card, self._report)
        return frozen_action(Card, card, rules.card)

    def _twin(self, action: Record, pc: Record, scope: Scope) -> Record | None:
        """The listed card of the action's name, unless one of its figures differs for this PC."""
        if (listed := self._listed.get(action["name"].casefold())) is None:
            return None
        twin = listed.changed()
        add_stats_to_dice(twin, pc, self._rules, scope, Report())
        in_both = (twin.places.keys() & action.places.keys()) - {*_WORDING, *CARD}
        return twin if all(twin[key] == action[key] for key in in_both) else None
