"""The tables of figures that `printkit check` prints for one fight."""

from __future__ import annotations

from collections.abc import Iterator

import typer

from printkit.cli import output
from printkit.diagnostics import Report
from printkit.formulas import as_text
from printkit.model.evening import Evening
from printkit.model.fight import Fight
from printkit.present.aids.hit_table.odds import Odds
from printkit.present.aids.hit_table.threats import threats
from printkit.present.fight_views import TrueViews

_Cells = tuple[object, ...]


def list_figures(evening: Evening, fight: Fight) -> None:
    views = TrueViews(evening, fight, Report())
    if evening.lists_fights:
        output.table([[fight.title]])
    if rated := fight.difficulty:
        adjusted = f", adjusted to {rated.adjusted_xp:,}" if rated.adjusted_xp != rated.xp else ""
        steps = ", ".join(f"{name} {xp:,}" for name, xp in rated.thresholds.items())
        output.lines([f"Difficulty: {rated.rating}. {rated.xp:,} XP{adjusted}; for this party, {steps}.", ""])
    for heading, *rows in (_creature_table(views), _odds_table(views)):
        if rows:
            output.table([heading, *rows])
            typer.echo()


def _creature_table(views: TrueViews) -> Iterator[_Cells]:
    yield "creature", "figures"
    for view in views.creatures:
        creature = view.creature
        name = f"{creature.name} x{view.count}" if view.count > 1 else creature.name
        entrance = ", hidden" * creature.hidden + f", round {creature.arrives}" * creature.is_late
        stats = ", ".join(f"{stat.label} {as_text(stat.value)}" for stat in view.stats if stat.value is not None)
        yield name + entrance, stats


def _odds_table(views: TrueViews) -> Iterator[_Cells]:
    """The rows of the hit table that have odds."""
    odds = Odds(views)
    yield "roll needed", "damage", *(target.name for target in odds.table.targets)
    for threat in threats(views, odds):
        for row in threat.rows:
            if row.cells:
                name = ": ".join(filter(None, (threat.heading, row.action_name))) + " (to save)" * row.is_save
                yield name, row.harm, *(cell.needs for cell in row.cells)
