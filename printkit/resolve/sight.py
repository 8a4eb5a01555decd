"""Who and what is in sight: a fight resolved again without its secrets, for all that players may see."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from printkit.diagnostics import Report
from printkit.formulas import as_text
from printkit.formulas.budget import Budget, within
from printkit.model.copies import by_name_shown
from printkit.model.creature import Creature, creature_of
from printkit.model.fight import Fight
from printkit.read.rules.ruleset import RuleSet
from printkit.resolve import figures
from printkit.resolve.merged_fights import remade
from printkit.resolve.statuses import all_statuses
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record

_OPEN_KEYS = ("system", "options", "rounds")


def public_fight(fight: Fight, rules: RuleSet) -> Fight:
    """The fight as players know it at its start. It is built up from what they see, so it holds no secret.

    It has the PCs who are there, and a stand-in with no figures for each NPC in sight. It has no title, notes, events,
    hazards or treasure.
    """
    written = _open_keys(fight.written, rules)
    if fight.parts:
        return remade(fight, [public_fight(part, rules) for part in fight.parts], written, rules)
    seen = list(_as_seen(fight))
    party = tuple(each for each in seen if each.pc)
    stand_ins = [fight.scope["nobody"].changed(**_stand_in(each, rules)) for each in seen if not each.pc]
    cards = fight.listed_cards
    own_statuses = _open_statuses(fight, [*(deed.by_key for pc in party for deed in pc.deeds)], rules)
    unheard = Report()  # whatever a formula has to say, it has said of the true fight
    with within(Budget(len(cards) + fight.scope["heads"])):
        records = [each.by_key for each in party], stand_ins, [card.by_key for card in cards]
        scope = figures.encounter_scope(written, fight.options, *records, own_statuses)
        figures.work_out_in_the_open(rules, scope, fight.scope, unheard)
        statuses = all_statuses(rules, own_statuses, scope)
    npcs = tuple(
        replace(creature_of(record, rules.creature, rules.action), **_look(each), where=each.where)
        for record, each in zip(stand_ins, (each for each in seen if not each.pc), strict=True)
    )
    return Fight(
        title=None,
        notes=None,
        rounds=fight.rounds,
        party=party,
        npcs=npcs,
        cards=cards,
        listed_cards=cards,
        matchups=(),
        hazard_owner=replace(fight.hazard_owner, actions=()),
        hazard_matchups=(),
        treasure=(),
        difficulty=None,
        options=fight.options,
        events=(),
        statuses=tuple(statuses),
        written=written,
        scope=scope,
    )


def in_sight(fight: Fight, rules: RuleSet) -> Fight:
    """The fight without those who are late or hidden. It keeps the others' figures, for the DM's side of a piece."""
    if fight.parts:
        return remade(fight, [in_sight(part, rules) for part in fight.parts], fight.written, rules)
    party, npcs = (tuple(each for each in side if not each.is_secret) for side in (fight.party, fight.npcs))
    matchups = tuple(each for each in fight.matchups if not (each.attacker.is_secret or each.target.is_secret))
    hazard_matchups = tuple(each for each in fight.hazard_matchups if not each.target.is_secret)
    return replace(fight, party=party, npcs=npcs, matchups=matchups, hazard_matchups=hazard_matchups)


def unmasked(fight: Fight) -> Fight:
    """The fight once each impostor of another size has dropped its disguise."""
    shown = {each: replace(each, guise=each.true_form) if each.true_form else each for each in fight.npcs}
    copies = {shown.get(creature, creature): own for creature, own in fight.copies.items()}
    return replace(fight, npcs=tuple(shown.values()), merged_copies=copies, matchups=(), hazard_matchups=())


def _as_seen(fight: Fight) -> Iterator[Creature]:
    """One entry for each run of copies that look alike, under the name and the numbers that players know."""
    for namesakes in by_name_shown([each for each in fight.creatures if not each.is_secret]).values():
        for _, run in groupby(namesakes, key=lambda each: each if each.pc else each.guise):
            alike = list(run)
            numbers = [copy.number_shown for entry in alike for copy in fight.copies[entry] if copy.number_shown]
            name = alike[0].guise.name
            labels = tuple(f"{name} {number}" for number in numbers) or (name,)
            yield replace(alike[0], count=len(labels), labels=labels, numbers=tuple(numbers))


def _stand_in(npc: Creature, rules: RuleSet) -> dict[str, object]:
    """What the rule set's formulas are told of an NPC."""
    name = npc.guise.name
    told = {key: value for key, value in _look(npc).items() if key in rules.creature.keys() - rules.creature.declared}
    numbers = {"labels": list(npc.labels), "numbers": list(npc.numbers)}
    return {**told, **numbers, "name": name, "id": plain_key(npc.labels[0]).replace("_", "-"), "pc": False}


def _look(npc: Creature) -> dict[str, Any]:
    return {**npc.guise._asdict(), "pc": False, "count": npc.count, "guise": npc.guise}


def _open_keys(written: Record, rules: RuleSet) -> Record:
    """The rule set's own keys, such as the terrain, lie on the table; so do the user's `x-` keys."""
    kept = {key for key in written if key in (*_OPEN_KEYS, *rules.encounter.declared) or key.startswith(("x-", "x_"))}
    known = written.changed(**{key: rules.encounter.defaults.get(key) for key in written.keys() - kept})
    known.places = {key: place for key, place in written.places.items() if key in kept}
    return known


def _open_statuses(fight: Fight, open_deeds: list[Record], rules: RuleSet) -> list[Record]:
    """The user's own statuses, less any new one that only an NPC, a hazard or treasure applies."""
    scope = fight.scope
    usual = {as_text(status["name"]).casefold() for status in all_statuses(rules, [], scope)}
    openly = _applied([*open_deeds, *(card.by_key for card in fight.listed_cards)])
    at_all = _applied([*scope["actions"], *(each.by_key for each in (*fight.hazards, *fight.cards))])
    return [
        status
        for status in scope["own_statuses"]
        if (name := status["name"].casefold()) in usual or name in openly or name not in at_all
    ]


def _applied(deeds: list[Record]) -> str:
    return " ".join(as_text(deed.get("applies")) for deed in deeds).casefold()
