"""Works out the odds of each attack and save against each target."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from printkit import limits
from printkit.diagnostics import Fault, Report
from printkit.formulas import Formula, Scope
from printkit.model.creature import Creature
from printkit.model.matchup import Matchup
from printkit.model.ruleset import RuleSet
from printkit.model.scopes import action_scope
from printkit.resolve.figures import apply_formulas


def matchups(
    rules: RuleSet, scope: Scope, enemies: Sequence[Creature], targets: Sequence[Creature], report: Report
) -> list[Matchup]:
    pairs = [(enemy, action) for enemy in enemies for action in enemy.rolled_actions]
    if len(pairs) * len(targets) > limits.ODDS:
        message = f"{len(pairs):,} actions against {len(targets):,} targets are over the limit of {limits.ODDS:,} odds"
        raise Fault(message, "split the fight in two", targets[-1].where)
    found = []
    for enemy, action in pairs:
        own = action_scope(scope, enemy.by_key, action.by_key)
        with report.catching(action.where):
            for kind, formulas in _formulas_by_kind(rules, own).items():
                for target in targets:
                    figures: dict[str, object] = {}
                    apply_formulas(formulas, figures, {**own, "target": target.by_key}, report)
                    found.append(Matchup(kind, enemy, action, target, figures))
    return found


def _formulas_by_kind(rules: RuleSet, action: Scope) -> dict[Literal["odds", "saves"], dict[str, Formula]]:
    """An attack with a save after it has both kinds."""
    kinds: dict[Literal["odds", "saves"], dict[str, Formula]] = {}
    if rules.attack and rules.attack(action):
        kinds["odds"] = rules.figures.odds
    if rules.figures.saves and action["dc"] is not None:
        kinds["saves"] = rules.figures.saves
    return kinds
