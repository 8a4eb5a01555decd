"""Works out what only the hit table needs: which actions can harm, the damage of riders, and stand-ins' odds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printkit.diagnostics import Report
from printkit.formulas import Scope
from printkit.model.action import Action, Card
from printkit.model.creature import Creature
from printkit.model.fight import Fight
from printkit.model.hit_table import HitTable
from printkit.model.matchup import Matchup
from printkit.model.ruleset import RuleSet
from printkit.model.scopes import action_scope, card_holder
from printkit.resolve import odds
from printkit.resolve.figures import add_action_figures
from printkit.resolve.freezing import frozen_action, frozen_creature
from printkit.schema.fields import read_record
from printkit.schema.nodes import as_list


def hit_table(fight: Fight, rules: RuleSet) -> HitTable:
    report, scope = Report(), fight.scope
    targets = tuple(creature for creature in fight.creatures if not creature.is_enemy)
    matchups, hazard_matchups = fight.matchups, fight.hazard_matchups
    if not targets:
        targets = tuple(_stand_in(raw, rules, scope, report) for raw in as_list(rules.display.stand_ins))
        matchups = _attacks(fight.npcs, targets, rules, scope, report)
        hazard_matchups = _attacks([fight.hazard_owner], targets, rules, scope, report)
    owners = _harmful_actions((*fight.npcs, fight.hazard_owner), rules, scope)
    attacker = None
    if not (owners and matchups):
        attacker = _stand_in({"actions": rules.display.stand_in_attacks}, rules, scope, report)
        owners |= _harmful_actions([attacker], rules, scope)
    return HitTable(
        targets=targets,
        matchups=matchups,
        hazard_matchups=hazard_matchups,
        stand_in_attacker=attacker,
        stand_in_matchups=_attacks([attacker], targets, rules, scope, report) if attacker else (),
        harmful=frozenset(owners),
        riders={
            action: _rider(action, owner, rules, scope, report)
            for action, owner in owners.items()
            if action.save_damage
        },
        diagnostics=tuple(report.diagnostics),
    )


def _harmful_actions(creatures: Sequence[Creature], rules: RuleSet, scope: Scope) -> dict[Action, Creature]:
    """Each action that the rule set calls an `attack` or `harmful`, with its owner."""
    found = {}
    for creature in creatures:
        for action in _possible_threats(creature):
            own = action_scope(scope, creature.by_key, action.by_key)
            if any(formula(own) for formula in (rules.attack, rules.harmful) if formula):
                found[action] = creature
    return found


def _possible_threats(creature: Creature) -> Iterator[Action]:
    traits = [trait for trait in creature.traits if trait.is_active]
    for action in (*creature.actions, *traits, *filter(_is_aimed, creature.spells)):
        only_lists_spells = action.own_text is not None and not (action.damage or action.save)
        if not only_lists_spells:
            yield action


def _is_aimed(spell: Card) -> bool:
    """True for a spell that is cast at someone in a fight."""
    is_resisted = spell.save or (spell.dc and not spell.needs_dc)
    return spell.matters_in_a_fight and bool(spell.damage or is_resisted or spell.attack or spell.to_hit)


def _rider(action: Action, owner: Creature, rules: RuleSet, scope: Scope, report: Report) -> Action:
    """The save after a hit, with its damage worked out as the rule set does any other."""
    afresh = action.by_key.changed(**dict.fromkeys(rules.figures.action.keys() - action.places.keys()))
    alone = afresh.changed(damage=action.save_damage, to_hit=None, projectiles=None, adds_to=None)
    add_action_figures(rules, scope, owner.by_key, alone, report)
    return frozen_action(Action, alone, rules.action)


def _stand_in(raw: object, rules: RuleSet, scope: Scope, report: Report) -> Creature:
    """A creature that has only the figures that the rule set writes for it."""
    given = read_record(raw, rules.creature, report)
    creature = card_holder(scope).changed(**{key: given[key] for key in given.places})
    for action in creature["actions"]:
        add_action_figures(rules, scope, creature, action, report)
    return frozen_creature(creature, rules)


def _attacks(
    enemies: Sequence[Creature], targets: Sequence[Creature], rules: RuleSet, scope: Scope, report: Report
) -> tuple[Matchup, ...]:
    """The odds of attacks alone, since saves mean nothing to a stand-in."""
    return tuple(each for each in odds.matchups(rules, scope, enemies, targets, report) if each.kind == "odds")
