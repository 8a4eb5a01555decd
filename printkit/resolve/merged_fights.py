"""All of an evening's fights as one, for the aids that are made once: each thing as often as any fight needs it."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from printkit.formulas import Scope
from printkit.model.action import Action
from printkit.model.copies import Copy
from printkit.model.creature import Creature
from printkit.model.fight import Fight, Matchup
from printkit.read.rules.ruleset import RuleSet
from printkit.schema.record import Record

_Action = TypeVar("_Action", bound=Action)
_BY_THE_FIGHT = ("id", "count", "labels", "numbers", "arrives", "hidden")
_HEAD_COUNTS = ("heads", "combatant_count", "larger_side")


def wholes(fights: Sequence[Fight], written: Record, rules: RuleSet) -> tuple[Fight, ...]:
    """One for each set of `options` that a fight has, since those can change the rules on a shared aid."""
    if len(fights) == 1 and not any(creature.is_secret for creature in fights[0].creatures):
        return (fights[0],)
    kinds, copies = _kinds(fights)
    longest = max(fights, key=lambda fight: fight.rounds)
    hazards = _largest_counts([fight.hazards for fight in fights])
    whole = replace(
        longest,
        title=written["title"],
        notes=written["notes"],
        party=tuple(kind for kind in copies if kind.pc),
        npcs=tuple(kind for kind in copies if not kind.pc),
        cards=_largest_counts([fight.cards for fight in fights]),
        listed_cards=_largest_counts([fight.listed_cards for fight in fights]),
        matchups=_between(kinds, (each for fight in fights for each in fight.matchups)),
        hazard_owner=replace(longest.hazard_owner, actions=hazards),
        hazard_matchups=(),
        treasure=_largest_counts([fight.treasure for fight in fights]),
        difficulty=fights[0].difficulty if len(fights) == 1 else None,
        events=tuple(sorted(written["events"], key=lambda event: event["round"])),
        statuses=_statuses(fights),
        written=written,
        parts=tuple(fights),
        merged_copies=copies,
    )
    shared = _scope(whole, fights, rules)
    by_options = {_signature(fight.options): fight for fight in fights}
    return tuple(replace(whole, options=each.options, scope=each.scope | shared) for each in by_options.values())


def remade(whole: Fight, parts: Sequence[Fight], written: Record, rules: RuleSet) -> Fight:
    """The whole of these fights that has the same options."""
    return next(each for each in wholes(parts, written, rules) if _signature(each.options) == _signature(whole.options))


def _signature(record: Mapping[str, Any], but: Sequence[str] = ()) -> str:
    return json.dumps({key: record[key] for key in sorted(record) if key not in but}, default=str)


def _kinds(fights: Sequence[Fight]) -> tuple[dict[Creature, Creature], dict[Creature, tuple[Copy, ...]]]:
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
    """One of each number. A fight's only ogre can use the pieces of another fight's first."""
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
            alike.setdefault(_signature(entry.by_key, ("count",)), []).append(entry)
        for key, same in alike.items():
            most[key] = max(most.get(key, []), same, key=lambda group: sum(getattr(each, "count", 1) for each in group))
    return tuple(entry for group in most.values() for entry in group)


def _between(kinds: dict[Creature, Creature], matchups: Iterable[Matchup]) -> tuple[Matchup, ...]:
    distinct: dict[object, Matchup] = {}
    for each in matchups:
        attacker, target = kinds[each.attacker], kinds[each.target]
        key = each.kind, attacker, each.action.name, each.action.cost, target
        if key not in distinct:
            own = dict(zip(each.attacker.actions, attacker.actions, strict=True))
            distinct[key] = each._replace(attacker=attacker, action=own.get(each.action, each.action), target=target)
    return tuple(distinct.values())


def _statuses(fights: Sequence[Fight]) -> tuple[Record, ...]:
    """With no count a status gets the usual number, which is at least two."""
    most: dict[str, Record] = {}
    for status in (status for fight in fights for status in fight.statuses):
        key = _signature(status, ("count",))
        most[key] = max(most.get(key, status), status, key=lambda each: 2.5 if each["count"] is None else each["count"])
    return tuple(most.values())


def _scope(whole: Fight, fights: Sequence[Fight], rules: RuleSet) -> Scope:
    """What formulas know of the whole evening, in place of what they know of one fight."""
    party, npcs = ([creature.by_key for creature in side] for side in (whole.party, whole.npcs))
    lists = [key for key in rules.encounter.declared if rules.encounter[key].type == "records"]
    return {
        **{key: max(fight.scope[key] for fight in fights) for key in _HEAD_COUNTS},
        **{key: _distinct([fight.scope[key] for fight in fights]) for key in (*lists, "own_statuses")},
        **{key: whole.scope[key] for key in ("rounds", "stretches")},
        "title": whole.title,
        "party": party,
        "npcs": npcs,
        "creatures": party + npcs,
        "enemies": [npc.by_key for npc in whole.npcs if npc.is_enemy],
        "actions": [action for creature in party + npcs for action in creature["actions"]],
        "cards": [card.by_key for card in whole.cards],
    }


def _distinct(lists: list[list[Record]]) -> list[Record]:
    return list({_signature(item): item for items in lists for item in items}.values())
