"""Works out the figures that a rule set declares: for the encounter, then each creature, then each action and card."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.formulas import Formula, OnDemand, Scope, as_text
from printkit.formulas.items import filled
from printkit.formulas.mechanics.arithmetic import head_count
from printkit.model.action import ACTIVE_TRAIT_KEYS
from printkit.model.ruleset import RuleSet
from printkit.model.scopes import action_scope, creature_scope
from printkit.resolve.stat_dice import add_stats_to_dice
from printkit.schema.fields import read_record
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record

_BLANK_KIT_HEADS = 8
_MOST_MARKERS = 100
_NOT_FOR_FORMULAS = ("statuses", "aids", "print", "bestiary", "spellbook")


def encounter_scope(
    entry: Record,
    options: Record,
    party: list[Record],
    npcs: list[Record],
    cards: list[Record],
    own_statuses: list[Record],
    fight_count: int,
) -> Scope:
    """What formulas know of the encounter before any figure is worked out."""
    creatures = party + npcs
    combatants = sum(len(creature["labels"]) for creature in creatures)
    return {
        **{key: value for key, value in entry.items() if key not in _NOT_FOR_FORMULAS},
        "options": options,
        "party": party,
        "npcs": npcs,
        "cards": cards,
        "creatures": creatures,
        "own_statuses": own_statuses,
        "enemies": [npc for npc in npcs if npc["ally"] is not True],
        "fight_count": fight_count,
        "combatant_count": combatants,
        "heads": combatants or _BLANK_KIT_HEADS,
        "rounds_given": "rounds" in entry.places,
        "larger_side": _larger_side(creatures),
    }


def add_figures(
    rules: RuleSet, entry: Record, scope: Scope, cards: list[Record], enemies_as_seen: list[Record], report: Report
) -> None:
    """Adds the figures to the scope, to each creature and action in it, and to the cards."""
    creatures = scope["creatures"]
    on_the_sign = _figures_on_the_sign(rules, {**scope, "enemies": enemies_as_seen})
    scope.update(on_the_sign, on_the_sign=list(on_the_sign))
    others = {name: formula for name, formula in rules.figures.encounter.items() if name not in on_the_sign}
    apply_formulas(others, scope, scope, report)
    _count_rounds(rules, scope, entry, report)
    phases = _phase_spellings(rules, scope)
    card_holder = read_record(None, rules.creature, report).changed(**dict.fromkeys(rules.figures.creature), pc=True)
    scope["nobody"] = card_holder
    for creature in creatures:
        _add_creature_figures(rules, scope, creature, report)
    for owner, actions in [*((each, _all_actions(each, rules)) for each in creatures), (card_holder, cards)]:
        for action in actions:
            _settle_phase(action, phases, rules, report)
            if owner is not card_holder:
                add_stats_to_dice(action, owner, rules, scope, report)
            add_action_figures(rules, scope, owner, action, report)
    scope["actions"] = [action for creature in creatures for action in _all_actions(creature, rules)]


def add_figures_aside(rules: RuleSet, scope: Scope, creature: Record, report: Report) -> None:
    """Adds the figures of a creature that has a card, but is not among those of the fight."""
    phases = _phase_spellings(rules, scope)
    _add_creature_figures(rules, scope, creature, report)
    for action in _all_actions(creature, rules):
        _settle_phase(action, phases, rules, report)
        add_stats_to_dice(action, creature, rules, scope, report)
        add_action_figures(rules, scope, creature, action, report)


def add_public_figures(rules: RuleSet, scope: Scope, true_scope: Scope, report: Report) -> None:
    """Adds the figures of a public fight. Its PCs have theirs already, and its stand-ins have no actions."""
    apply_formulas(rules.figures.encounter, scope, scope, report)
    scope.update({key: true_scope[key] for key in ("rounds", "stretches", "nobody", *true_scope["on_the_sign"])})
    for npc in scope["npcs"]:
        apply_formulas(rules.figures.creature, npc, creature_scope(scope, npc), report)
    scope["actions"] = [action for pc in scope["party"] for action in _all_actions(pc, rules)]


def add_action_figures(rules: RuleSet, scope: Scope, creature: Record, action: Record, report: Report) -> None:
    apply_formulas(rules.figures.action, action, action_scope(scope, creature, action), report)


def apply_formulas(formulas: Mapping[str, Formula], entry: dict[str, Any], scope: Scope, report: Report) -> None:
    """Writes each result to the entry and the scope. A value that the user gave wins, key by key in a mapping."""
    for name, formula in formulas.items():
        given = entry.get(name)
        stated = name in entry.places if isinstance(entry, Record) else given is not None
        if stated and not isinstance(given, dict):
            continue
        try:
            value = formula(scope)
        except Fault as fault:
            report.add(fault)
            value = None
        if isinstance(value, dict) and not isinstance(value, Record):
            value = {key: item for key, item in value.items() if item is not None} | (given or {})
        entry[name] = scope[name] = given if value is None else value


def phase_id(phase: Record) -> str:
    return as_text(phase["id"]) or plain_key(as_text(phase["name"]))


def _figures_on_the_sign(rules: RuleSet, scope: Scope) -> Scope:
    """The figures that the sign reads. All can see it, so `scope` has only the enemies that all can see."""
    if rules.display.sign is None:
        return {}
    faults = Report()
    apply_formulas(rules.figures.encounter, scope, scope, faults)
    figures = {name: OnDemand(partial(scope.get, name)) for name in rules.figures.encounter}
    with faults.catching():
        rules.display.sign(scope | figures)
    # A faulty formula is run again with the others, and reported then.
    return {} if faults.failed else {name: each.value for name, each in figures.items() if each.was_asked_for}


def _larger_side(creatures: list[Record]) -> int:
    """How many markers it takes to give one to each creature of either side, within reason."""
    friends = head_count(each for each in creatures if each["pc"] or each["ally"] is True)
    larger = max(friends, head_count(creatures) - friends) or _BLANK_KIT_HEADS // 2
    return min(max(2, larger), _MOST_MARKERS)


def _add_creature_figures(rules: RuleSet, fight: Scope, creature: Record, report: Report) -> None:
    scope = creature_scope(fight, creature)
    apply_formulas(rules.figures.creature, creature, scope, report)
    with report.catching(creature.where):
        creature["actions"] = [*_actions_from_stats(rules, creature, scope, report), *creature["actions"]]
    creature["traits"] = [_with_action_keys(trait, rules) for trait in creature["traits"]]


def _actions_from_stats(rules: RuleSet, creature: Record, scope: Scope, report: Report) -> list[Record]:
    named = {action["name"].casefold() for action in creature["actions"]}
    return [
        read_record({"name": as_text(action["name"]), "damage": action["damage"]}, rules.action, report, creature.where)
        for action in filled(rules.actions, scope)
        if as_text(action["name"]).casefold() not in named
    ]


def _is_active(trait: Record) -> bool:
    return any(trait[key] is not None for key in ACTIVE_TRAIT_KEYS)


def _with_action_keys(trait: Record, rules: RuleSet) -> Record:
    """A trait with a cost or figures gets every key of an action, for the rule set's formulas to read."""
    return trait.changed(**{**rules.action.defaults, **trait}) if _is_active(trait) else trait


def _all_actions(creature: Record, rules: RuleSet) -> list[Record]:
    """A creature's actions, its spells, and the traits that got the keys of an action."""
    traits = filter(_is_active, creature["traits"])
    return [*creature["actions"], *traits, *(creature["spells"] if rules.has_spells else ())]


def _count_rounds(rules: RuleSet, scope: Scope, entry: Record, report: Report) -> None:
    stretches = filled(rules.round.stretches, scope)
    lengths = [stretch["rounds"] for stretch in stretches]
    if not all(isinstance(length, int) and length > 0 for length in lengths):
        report.error(stretches[0].where, "a stretch needs a whole number of rounds", "check its `rounds:` formula")
    elif sum(lengths) > limits.ROUNDS:
        where = next((entry.places[key] for key in entry.places if rules.encounter[key].label), entry.where)
        report.error(where, f"{sum(lengths):,} rounds are over the limit of {limits.ROUNDS:,}", "use fewer rounds")
    elif lengths:
        if scope["rounds_given"] and scope["rounds"] != sum(lengths):
            message = f"the rounds named elsewhere in this file add up to {sum(lengths)}, and that total is used"
            report.warn(entry.place("rounds"), message, "remove `rounds:`")
        scope["rounds"] = sum(lengths)
    if scope["rounds"] * len(scope["creatures"]) > limits.TRACKED_ROUNDS:
        message = f"rounds times kinds of creature are over the limit of {limits.TRACKED_ROUNDS:,}"
        report.error(entry.place("rounds"), message, "use fewer `rounds`")
    scope["stretches"] = stretches


def _phase_spellings(rules: RuleSet, scope: Scope) -> dict[str, str]:
    """The id of a phase, by each way in which an action may name it."""
    phases = filled(rules.phases, scope)
    spelt = [(name, phase_id(phase)) for phase in phases for name in (phase["name"], phase["short"], phase_id(phase))]
    return {plain_key(as_text(name)): key for name, key in spelt if name}


def _settle_phase(action: Record, phases: dict[str, str], rules: RuleSet, report: Report) -> None:
    if "phase" in action.places and action["phase"] and not rules.action["phase"].label:
        typed = action["phase"]
        action["phase"] = phases.get(plain_key(typed))
        if action["phase"] is None:
            hint = suggest(typed, dict.fromkeys(phases.values()))
            report.error(action.place("phase"), f"{rules.name} has no phase {quoted(typed)}", hint)
