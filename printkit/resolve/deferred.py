"""The steps of resolving that wait until an aid asks for their result."""

from __future__ import annotations

from printkit.art.theme import Theme
from printkit.model.fight import Deferred
from printkit.model.ruleset import RuleSet
from printkit.resolve.hit_table import hit_table
from printkit.resolve.public_fight import fight_at_start, public_fight
from printkit.resolve.rules_in_play import rules_in_play


def deferred_steps(rules: RuleSet, theme: Theme) -> Deferred:
    return Deferred(
        rules=lambda fight: rules_in_play(fight, rules, theme),
        public=lambda fight: public_fight(fight, rules),
        at_start=lambda fight: fight_at_start(fight, rules),
        hit_table=lambda fight: hit_table(fight, rules),
    )
