"""Merges an evening's fights into one, for the aids that are made once: each thing as often as any fight needs it."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from printkit.formulas import Scope
from printkit.frozen import replace
from printkit.model.action import Action, Card
from printkit.model.copies import Copy
from printkit.model.creature import Creature
from printkit.model.fight import BaseFight, Fight, PublicFight
from printkit.model.matchup import Matchup
from printkit.model.rules_in_play import Status
from printkit.model.ruleset import RuleSet
from printkit.resolve.freezing import frozen_events
from printkit.schema.record import Record

_Action = TypeVar("_Action", bound=Action)
_Fight = TypeVar("_Fight", bound=BaseFight)
_BY_THE_FIGHT = ("id", "count", "labels", "numbers", "arrives", "hidden")
_HEAD_COUNTS = ("heads", "combatant_count", "larger_side")
_USUAL_COUNT = 2.5  # a status with no count gets at least two tokens, and may get more


def merged_fights(fights: Sequence[Fight], evening: Record, rules: RuleSet) -> tuple[Fight, ...]:
    """One merged fight for each set of `options` that a fight has, since those can change the rules on a shared aid."""
    if _needs_no_merging(fights):
        return tuple(fights)
    common, kinds = _merged(fights, evening)
    listed_cards = _largest_counts([fight.listed_cards for fight in fights])
    merged = replace(
        common,
        title=evening["title"],
        notes=evening["notes"],
        events=frozen_events(evening),
        treasure=_largest_counts([fight.treasure for fight in fights]),
        listed_cards=listed_cards,
        cards=(*listed_cards, *_all_that_is_won(fights)),
        matchups=_between(kinds, (each for fight in fights for each in fight.matchups)),
        hazard_owner=replace(common.hazard_owner, actions=_largest_counts([fight.hazards for fight in fights])),
        hazard_matchups=(),
        difficulty=fights[0].difficulty if len(fights) == 1 else None,
    )
    return _for_each_set_of_options(merged, rules)


def merged_public_fights(fights: Sequence[PublicFight], evening: Record, rules: RuleSet) -> tuple[PublicFight, ...]:
    return tuple(fights) if _needs_no_merging(fights) else _for_each_set_of_options(_merged(fights, evening)[0], rules)


def with_options_of(wanted: BaseFight, fights: Sequence[_Fight]) -> _Fight:
    return next(fight for fight in fights if _signature(fight.options) == _signature(wanted.options))


def _needs_no_merging(fights: Sequence[BaseFight]) -> bool:
    """The waves of a single fight are merged too."""
    return len(fights) == 1 and not any(creature.is_secret for creature in fights[0].creatures)


def _merged(fights: Sequence[_Fight], evening: Record) -> tuple[_Fight, dict[Creature, Creature]]:
    """The longest fight with the creatures, cards and statuses of all, and the kind that each creature belongs to."""
    kinds, copies = _kinds(fights)
    merged = replace(
        max(fights, key=lambda fight: fight.rounds),
        party=tuple(kind for kind in copies if kind.pc),
        npcs=tuple(kind for kind in copies if not kind.pc),
        cards=_largest_counts([fight.cards for fight in fights]),
        statuses=_statuses(fights),
        entry=evening,
        parts=tuple(fights),
        merged_copies=copies,
    )
    return merged, kinds


def _for_each_set_of_options(merged: _Fight, rules: RuleSet) -> tuple[_Fight, ...]:
    shared, by_options = _scope(merged, rules), {_signature(fight.options): fight for fight in merged.parts}
    return tuple(replace(merged, options=each.options, scope=each.scope | shared) for each in by_options.values())


def _signature(record: Mapping[str, object], but: Sequence[str] = ()) -> str:
    return json.dumps({key: record[key] for key in sorted(record) if key not in but}, default=str)


def _kinds(fights: Sequence[BaseFight]) -> tuple[dict[Creature, Creature], dict[Creature, tuple[Copy, ...]]]:
    """The kind that each entry belongs to, and each kind's copies. Entries of one kind have all the same figures."""
    alike: dict[object, list[Creature]] = {}
    for fight in fights:
        for creature in fight.creatures:
            alike.setdefault((_signature(creature.by_key, _BY_THE_FIGHT), creature.guise), []).append(creature)
    own = {creature: copies for fight in fights for creature, copies in fight.copies.items()}
    kinds: dict[Creature, Creature] = {}
    merged = {}
    ids = Counter[str]()
    for entries in alike.values():
        copies, first = _enough_copies([copy for entry in entries for copy in own[entry]]), entries[0]
        arrivals = {entry.arrives for entry in entries}
        ids[first.id] += 1
        kind = replace(
            first,
            id=first.id if ids[first.id] == 1 else f"{first.id}~{ids[first.id]}",
            count=len(copies),
            labels=tuple(copy.label for copy in copies),
            numbers=tuple(copy.number for copy in copies if copy.number),
            arrives=first.arrives if len(fights) == len(arrivals) == 1 else None,
            hidden=len(fights) == 1 and all(entry.hidden for entry in entries),
        )
        kinds |= dict.fromkeys(entries, kind)
        merged[kind] = copies
    return kinds, merged


def _enough_copies(wanted: list[Copy]) -> tuple[Copy, ...]:
    """One copy of each number. A fight's only ogre can use the pieces of another fight's first."""
    # One that is alone only at first has a number of its own, beside those who follow it.
    numbered = [copy for copy in wanted if copy.number] or wanted
    leads = any(copy.leads for copy in wanted)
    distinct: dict[int, Copy] = {}
    for copy in sorted(numbered, key=lambda copy: copy.number_shown is None):
        known = distinct.get(key := copy.number or 1, copy)
        distinct[key] = known._replace(is_secret=known.is_secret and copy.is_secret, leads=leads)
    return tuple(distinct[key] for key in sorted(distinct))


def _largest_counts(lists: Sequence[Sequence[_Action]]) -> tuple[_Action, ...]:
    """Each card or hazard as the fight that has the most of it lists it."""
    most: dict[str, list[_Action]] = {}
    for entries in lists:
        alike: dict[str, list[_Action]] = {}
        for entry in entries:
            whole = entry.in_truth if isinstance(entry, Card) else entry
            alike.setdefault(_signature(whole.by_key, ("count",)), []).append(entry)
        for key, same in alike.items():
            most[key] = max(most.get(key, []), same, key=_total_count)
    return tuple(entry for group in most.values() for entry in group)


def _all_that_is_won(fights: Sequence[Fight]) -> Iterable[Card]:
    """Players keep the cards of treasure, so no fight can use another's. What all fights share is won once."""
    won = (card for fight in fights for card in fight.cards[len(fight.listed_cards) :])
    return {(card.in_truth.where, card.name): card for card in won}.values()


def _total_count(entries: Sequence[Action]) -> int:
    return sum(entry.count if isinstance(entry, Card) else 1 for entry in entries)


def _between(kinds: dict[Creature, Creature], matchups: Iterable[Matchup]) -> tuple[Matchup, ...]:
    distinct: dict[object, Matchup] = {}
    for each in matchups:
        attacker, target = kinds[each.attacker], kinds[each.target]
        key = each.kind, attacker, each.action.name, each.action.cost, target
        if key not in distinct:
            own = dict(zip(each.attacker.actions, attacker.actions, strict=True))
            distinct[key] = each._replace(attacker=attacker, action=own.get(each.action, each.action), target=target)
    return tuple(distinct.values())


def _statuses(fights: Sequence[BaseFight]) -> tuple[Status, ...]:
    most: dict[str, Status] = {}
    for status in (status for fight in fights for status in fight.statuses):
        key = _signature(status.by_key, ("count", "needed"))
        most[key] = max(most.get(key, status), status, key=_demand)
    return tuple(most.values())


def _demand(status: Status) -> tuple[bool, float]:
    return status.needed, _USUAL_COUNT if status.count is None else status.count


def _scope(merged: BaseFight, rules: RuleSet) -> Scope:
    """What formulas know of the whole evening, in place of what they know of one fight."""
    fights = merged.parts
    party, npcs = ([creature.by_key for creature in side] for side in (merged.party, merged.npcs))
    lists = [key for key in rules.encounter.declared if rules.encounter[key].type == "records"]
    return {
        **{key: max(fight.scope[key] for fight in fights) for key in _HEAD_COUNTS},
        **{key: _distinct([fight.scope[key] for fight in fights]) for key in (*lists, "own_statuses")},
        **{key: merged.scope[key] for key in ("rounds", "stretches")},
        "title": merged.entry["title"],
        "party": party,
        "npcs": npcs,
        "creatures": party + npcs,
        "enemies": [npc.by_key for npc in merged.npcs if npc.is_enemy],
        "actions": [action for creature in party + npcs for action in creature["actions"]],
        "cards": [card.by_key for card in merged.cards],
    }


def _distinct(lists: list[list[Record]]) -> list[Record]:
    return list({_signature(item): item for items in lists for item in items}.values())
