"""What the hit table needs to know of a fight: who can be harmed, by what, and at what odds."""

from __future__ import annotations

from collections.abc import Mapping

from printkit.diagnostics import Diagnostic
from printkit.frozen import frozen
from printkit.model.action import Action
from printkit.model.creature import Creature
from printkit.model.matchup import Matchup


@frozen
class HitTable:
    targets: tuple[Creature, ...]  # the party and its allies; in a fight with neither, the rule set's stand-ins
    matchups: tuple[Matchup, ...]  # the enemies' attacks and saves against the targets
    hazard_matchups: tuple[Matchup, ...]
    stand_in_attacker: Creature | None  # has the rule set's sample attacks, for a fight in which no enemy attacks
    stand_in_matchups: tuple[Matchup, ...]
    harmful: frozenset[Action]  # the actions, traits, spells and hazards that get a row
    riders: Mapping[Action, Action]  # for one with `save_damage`: that damage, worked out as an action of its own
    diagnostics: tuple[Diagnostic, ...]  # faults in the formulas, for whoever prints the table to report
