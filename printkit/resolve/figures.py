"""Runs a rule set's formulas and checks over an encounter."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

from printkit import limits
from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.formulas import Formula, OnDemand, Scope, as_text
from printkit.formulas.items import fill, filled, scopes_for
from printkit.formulas.mechanics.arithmetic import head_count
from printkit.model.action import ACTIVE_TRAIT_KEYS
from printkit.model.creature import Creature
from printkit.model.fight import Matchup
from printkit.read.rules.ruleset import RuleSet
from printkit.schema.fields import read_record
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record

_BLANK_KIT_HEADS = 8
_MOST_MARKERS = 100


def encounter_scope(
    values: Record,
    options: Record,
    party: list[Record],
    npcs: list[Record],
    cards: list[Record],
    own_statuses: list[Record],
) -> Scope:
    """What formulas know of the encounter before any figure is worked out."""
    creatures = party + npcs
    combatants = sum(len(creature["labels"]) for creature in creatures)
    scope: Scope = {
        key: value for key, value in values.items() if key not in ("statuses", "aids", "print", "bestiary", "spellbook")
    }
    scope.update(options=options, party=party, npcs=npcs, cards=cards, creatures=creatures, own_statuses=own_statuses)
    scope.update(enemies=[npc for npc in npcs if npc["ally"] is not True], combatant_count=combatants)
    scope.update(heads=combatants or _BLANK_KIT_HEADS, rounds_given="rounds" in values.places)
    scope.update(larger_side=_larger_side(creatures))
    return scope


def work_out(rules: RuleSet, values: Record, scope: Scope, enemies_as_seen: list[Record], report: Report) -> None:
    """Adds the figures to the scope, and to each creature, action and card in it."""
    creatures, cards = scope["creatures"], scope["cards"]
    signed = _on_the_sign(rules, {**scope, "enemies": enemies_as_seen})
    scope.update(signed, on_the_sign=list(signed))
    _derive(
        {name: each for name, each in rules.figures["encounter"].items() if name not in signed}, scope, scope, report
    )
    _count_rounds(rules, scope, values, report)
    phases = _phase_names(rules, scope)
    nobody = read_record(None, rules.creature, report).changed(**dict.fromkeys(rules.figures["creature"]), pc=True)
    scope["nobody"] = nobody  # who holds the cards
    for creature in creatures:
        own = creature_scope(scope, creature)
        _derive(rules.figures["creature"], creature, own, report)
        with report.catching(creature.where):
            creature["actions"] = [*_given_actions(rules, creature, own, report), *creature["actions"]]
        creature["traits"] = [_as_action(trait, rules) for trait in creature["traits"]]
    for creature, actions in [*((each, _deeds(each, rules)) for each in creatures), (nobody, cards)]:
        for action in actions:
            _check_phase(action, phases, rules, report)
            work_out_action(rules, scope, creature, action, report)
    scope.update(actions=[action for creature in creatures for action in _deeds(creature, rules)])
    _run_checks(rules, scope, values, report)


def _on_the_sign(rules: RuleSet, scope: Scope) -> Scope:
    """The figures that the sign reads. All can see it, so `scope` has only the enemies that all can see."""
    if rules.display.sign is None:
        return {}
    faults = Report()
    _derive(rules.figures["encounter"], scope, scope, faults)
    figures = {name: OnDemand(partial(scope.get, name)) for name in rules.figures["encounter"]}
    with faults.catching():
        rules.display.sign(scope | figures)
    # A faulty formula is run again with the others, and reported then.
    return {} if faults.failed else {name: each.value for name, each in figures.items() if each.was_asked_for}


def work_out_in_the_open(rules: RuleSet, scope: Scope, true_scope: Scope, report: Report) -> None:
    """The same for a fight of PCs, who have their figures already, and of stand-ins, who have no actions."""
    _derive(rules.figures["encounter"], scope, scope, report)
    scope.update({key: true_scope[key] for key in ("rounds", "stretches", "nobody")})
    scope.update({name: true_scope[name] for name in true_scope["on_the_sign"]})
    for npc in scope["npcs"]:
        _derive(rules.figures["creature"], npc, creature_scope(scope, npc), report)
    scope.update(actions=[action for pc in scope["party"] for action in _deeds(pc, rules)])


def _larger_side(creatures: list[Record]) -> int:
    """How many markers it takes to give one to each creature of either side, within reason."""
    friends = head_count(each for each in creatures if each["pc"] or each["ally"] is True)
    larger = max(friends, head_count(creatures) - friends) or _BLANK_KIT_HEADS // 2
    return min(max(2, larger), _MOST_MARKERS)


def _as_action(trait: Record, rules: RuleSet) -> Record:
    """One with a cost or figures gets every key of an action, for the rule set's formulas to read."""
    is_active = any(trait[key] is not None for key in ACTIVE_TRAIT_KEYS)
    return trait.changed(**{**rules.action.defaults, **trait}) if is_active else trait


def _deeds(creature: Record, rules: RuleSet) -> list[Record]:
    traits = [trait for trait in creature["traits"] if "phase" in trait]
    return [*creature["actions"], *traits, *(creature["spells"] if rules.casts else ())]


def work_out_action(rules: RuleSet, scope: Scope, creature: Record, action: Record, report: Report) -> None:
    _derive(rules.figures["action"], action, action_scope(scope, creature, action), report)


def creature_scope(scope: Scope, creature: Record) -> Scope:
    return {**scope, **creature, "creature": creature}


def action_scope(scope: Scope, creature: Record, action: Record) -> Scope:
    return {**scope, **action, "creature": creature, "action": action, "on_card": creature is scope["nobody"]}


def _derive(formulas: dict[str, Formula], record: dict[str, Any], scope: Scope, report: Report) -> None:
    """A value that the user gave wins over its formula; a mapping is filled in key by key."""
    for name, formula in formulas.items():
        given = record.get(name)
        stated = name in record.places if isinstance(record, Record) else given is not None
        if stated and not isinstance(given, dict):
            continue
        try:
            value = formula(scope)
        except Fault as fault:
            report.add(fault)
            value = None
        if isinstance(value, dict) and not isinstance(value, Record):
            value = {key: item for key, item in value.items() if item is not None} | (given or {})
        record[name] = scope[name] = given if value is None else value


def _given_actions(rules: RuleSet, creature: Record, scope: Scope, report: Report) -> list[Record]:
    named = {action["name"].casefold() for action in creature["actions"]}
    return [
        read_record({"name": as_text(action["name"]), "damage": action["damage"]}, rules.action, report, creature.where)
        for action in filled(rules.actions, scope)
        if as_text(action["name"]).casefold() not in named
    ]


def _count_rounds(rules: RuleSet, scope: Scope, values: Record, report: Report) -> None:
    stretches = filled(rules.round["stretches"], scope)
    lengths = [stretch["rounds"] for stretch in stretches]
    if not all(isinstance(length, int) and length > 0 for length in lengths):
        report.error(stretches[0].where, "a stretch needs a whole number of rounds", "check its `rounds:` formula")
    elif sum(lengths) > limits.ROUNDS:
        where = next((values.places[key] for key in values.places if rules.encounter[key].label), values.where)
        report.error(where, f"{sum(lengths):,} rounds are over the limit of {limits.ROUNDS:,}", "use fewer rounds")
    elif lengths:
        if scope["rounds_given"] and scope["rounds"] != sum(lengths):
            message = f"the rounds named elsewhere in this file add up to {sum(lengths)}, and that total is used"
            report.warn(values.place("rounds"), message, "remove `rounds:`")
        scope["rounds"] = sum(lengths)
    if scope["rounds"] * len(scope["creatures"]) > limits.TRACKED_ROUNDS:
        message = f"rounds times kinds of creature are over the limit of {limits.TRACKED_ROUNDS:,}"
        report.error(values.place("rounds"), message, "use fewer `rounds`")
    scope["stretches"] = stretches


def phase_id(phase: Record) -> str:
    return phase["id"] or plain_key(as_text(phase["name"]))


def _phase_names(rules: RuleSet, scope: Scope) -> dict[str, str]:
    phases = filled(rules.phases, scope)
    spelt = [(name, phase_id(phase)) for phase in phases for name in (phase["name"], phase["short"], phase_id(phase))]
    return {plain_key(as_text(name)): key for name, key in spelt if name}


def _check_phase(action: Record, phases: dict[str, str], rules: RuleSet, report: Report) -> None:
    if "phase" in action.places and action["phase"] and not rules.action["phase"].label:
        typed = action["phase"]
        action["phase"] = phases.get(plain_key(typed))
        if action["phase"] is None:
            hint = suggest(typed, dict.fromkeys(phases.values()))
            report.error(action.place("phase"), f"{rules.name} has no phase {quoted(typed)}", hint)


def _run_checks(rules: RuleSet, scope: Scope, values: Record, report: Report) -> None:
    for check in rules.checks:
        with report.catching(check.where):
            for broken in scopes_for(check, scope):
                name, _, key = (check["at"] or "").partition(".")
                subject = broken.get(name)
                where = subject.place(key) if isinstance(subject, Record) else values.place(name)
                tell = report.warn if check["warning"] else report.error
                tell(where, as_text(fill(check["message"], broken)), as_text(fill(check["hint"], broken)))


def matchups(
    rules: RuleSet, scope: Scope, enemies: Sequence[Creature], targets: Sequence[Creature], report: Report
) -> list[Matchup]:
    """Each enemy's attacks and saves against each target."""
    pairs = [(enemy, action) for enemy in enemies for action in enemy.deeds]
    if len(pairs) * len(targets) > limits.ODDS:
        message = f"{len(pairs):,} actions against {len(targets):,} targets are over the limit of {limits.ODDS:,} odds"
        raise Fault(message, "split the fight in two", targets[-1].where)
    found = []
    for enemy, action in pairs:
        own = action_scope(scope, enemy.by_key, action.by_key)
        with report.catching(action.where):
            for kind in _matchup_kinds(rules, own):
                for target in targets:
                    figures: dict[str, Any] = {}
                    _derive(rules.figures[kind], figures, {**own, "target": target.by_key}, report)
                    found.append(Matchup(kind, enemy, action, target, figures))
    return found


def _matchup_kinds(rules: RuleSet, action: Scope) -> list[Literal["odds", "saves"]]:
    kinds: list[Literal["odds", "saves"]] = []
    if rules.attack and rules.attack(action):
        kinds.append("odds")
    if rules.figures["saves"] and action["dc"] is not None:
        kinds.append("saves")
    return kinds
