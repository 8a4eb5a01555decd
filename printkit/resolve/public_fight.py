"""What players can see of a fight: it is resolved again from that alone, for all that is printed for them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from printkit.diagnostics import Report
from printkit.formulas.budget import Budget, within
from printkit.frozen import replace
from printkit.model.copies import by_name_shown
from printkit.model.creature import Creature
from printkit.model.fight import Fight, PublicFight
from printkit.model.ruleset import RuleSet
from printkit.model.scopes import card_holder
from printkit.resolve import figures
from printkit.resolve.freezing import frozen_creature
from printkit.resolve.merged_fights import merged_fights, merged_public_fights, with_options_of
from printkit.resolve.numbering import id_for
from printkit.resolve.statuses import AppliedStatuses, all_statuses, applied_in
from printkit.schema.record import Record

_OPEN_KEYS = ("system", "options", "rounds")


def public_fight(fight: Fight, rules: RuleSet) -> PublicFight:
    """Nothing is taken out of the true fight. This one is built up from what is in sight, so a new key stays secret."""
    entry = _open_keys(fight.entry, rules)
    if fight.parts:
        return with_options_of(fight, merged_public_fights([part.public for part in fight.parts], entry, rules))
    in_sight = list(_in_sight(fight))
    party = tuple(_public_pc(each) for each in in_sight if each.pc)
    npcs = [each for each in in_sight if not each.pc]
    stand_ins = [_stand_in(npc, fight, rules) for npc in npcs]
    cards, own_statuses = fight.listed_cards, _open_statuses(fight, party, rules)
    unheard = Report()  # whatever a formula has to say, it has said of the true fight
    with within(Budget(len(cards) + fight.heads)):
        entries = [pc.by_key for pc in party], stand_ins, [card.by_key for card in cards]
        scope = figures.encounter_scope(entry, fight.options, *entries, own_statuses, fight.scope["fight_count"])
        figures.add_public_figures(rules, scope, fight.scope, unheard)
        statuses = all_statuses(rules, own_statuses, scope)
    return PublicFight(
        rounds=fight.rounds,
        party=party,
        npcs=tuple(_in_guise_of(npc, frozen_creature(own, rules)) for npc, own in zip(npcs, stand_ins, strict=True)),
        cards=cards,
        statuses=statuses,
        options=fight.options,
        entry=entry,
        scope=scope,
        deferred=fight.deferred,
        battle_map=fight.battle_map,
    )


def fight_at_start(fight: Fight, rules: RuleSet) -> Fight:
    if fight.parts:
        return with_options_of(fight, merged_fights([part.at_start for part in fight.parts], fight.entry, rules))
    party, npcs = (tuple(each for each in side if not each.is_secret) for side in (fight.party, fight.npcs))
    matchups = tuple(each for each in fight.matchups if not (each.attacker.is_secret or each.target.is_secret))
    hazard_matchups = tuple(each for each in fight.hazard_matchups if not each.target.is_secret)
    return replace(fight, party=party, npcs=npcs, matchups=matchups, hazard_matchups=hazard_matchups)


def _in_sight(fight: Fight) -> Iterator[Creature]:
    """One creature for each run of copies that look alike, with the labels and the numbers that players know."""
    for namesakes in by_name_shown([each for each in fight.creatures if not each.is_secret]).values():
        for _, run in groupby(namesakes, key=lambda each: each if each.pc else each.guise):
            alike = list(run)
            numbers = [copy.number_shown for entry in alike for copy in fight.copies[entry] if copy.number_shown]
            name = alike[0].guise.name
            labels = tuple(f"{name} {number}" for number in numbers) or (name,)
            yield replace(alike[0], count=len(labels), labels=labels, numbers=tuple(numbers))


def _public_pc(pc: Creature) -> Creature:
    """A PC's figures are its player's own. The DM's notes on it, and a name behind an alias, are not."""
    in_sight = tuple(each for each in pc.companions if not (each.is_secret or each.is_impostor))
    known = replace(pc, name=pc.name_shown, alias=None, notes=None, companions=in_sight)
    return replace(known, id=id_for(pc.labels[0])) if pc.alias else known


def _stand_in(npc: Creature, fight: Fight, rules: RuleSet) -> Record:
    """All that the rule set's formulas are told of an NPC."""
    seen = {**npc.guise._asdict(), "count": npc.count}
    built_in = {key: value for key, value in seen.items() if key in rules.creature.keys() - rules.creature.declared}
    known_by = {"id": id_for(npc.labels[0]), "name": npc.guise.name}
    return card_holder(fight.scope).changed(
        **built_in | known_by, pc=False, labels=list(npc.labels), numbers=list(npc.numbers)
    )


def _in_guise_of(npc: Creature, stand_in: Creature) -> Creature:
    guise = npc.guise
    return replace(
        stand_in,
        ally=guise.ally,
        size=guise.size,
        icon=guise.icon,
        color=guise.color,
        portrait=guise.portrait,
        count=npc.count,
        guise=guise,
        where=npc.where,
    )


def _open_keys(entry: Record, rules: RuleSet) -> Record:
    """The rule set's own keys, such as the terrain, lie on the table; so do the user's `x-` keys."""
    kept = {key for key in entry if key in (*_OPEN_KEYS, *rules.encounter.declared) or key.startswith(("x-", "x_"))}
    known = entry.changed(**{key: rules.encounter.defaults.get(key) for key in entry.keys() - kept})
    known.places = {key: place for key, place in entry.places.items() if key in kept}
    return known


def _open_statuses(fight: Fight, party: tuple[Creature, ...], rules: RuleSet) -> list[Record]:
    """The user's own statuses, less any new one that only an NPC, a hazard or treasure applies."""
    usual = {status.name.casefold() for status in all_statuses(rules, [], fight.scope)}
    open_actions = [
        *(each for pc in party for each in (*pc.actions, *pc.traits, *pc.spells, *pc.items)),
        *fight.listed_cards,
    ]
    openly, at_all = AppliedStatuses(action.by_key.get("applies") for action in open_actions), applied_in(fight)
    return [
        status
        for status in fight.scope["own_statuses"]
        if (name := status["name"]).casefold() in usual or name in openly or name not in at_all
    ]
