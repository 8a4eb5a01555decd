"""Checks `current_hp` against a creature's whole hit points."""

from __future__ import annotations

from printkit.diagnostics import Fault, Report, quoted
from printkit.model.ruleset import RuleSet
from printkit.schema.fields import keep_as_text
from printkit.schema.record import Record


def check_current_hp(creature: Record, rules: RuleSet, report: Report) -> None:
    """A sheet may have had such a column of its own, so there a value that cannot be right prints as text."""
    left, whole = creature["current_hp"], creature.get("hp")
    if left is None or "current_hp" in rules.creature.declared:
        return
    if "hp" not in rules.stats:
        cause = Fault(f"{rules.name} has no `hp`", "lower the figure that it counts damage by")
    elif isinstance(whole, int) and left > whole:
        cause = Fault(
            f"{left:,} is more than the {whole:,} HP of {quoted(creature['name'])}", "raise `hp`, or lower this"
        )
        if (where := creature.place("current_hp")) and where.file.lower().endswith((".yaml", ".yml")):
            report.error(where, f"current_hp: {cause.message}", cause.hint)
            return
    else:
        return
    keep_as_text(creature, "current_hp", str(left), cause, report)
    creature["current_hp"] = None
