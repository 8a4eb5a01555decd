"""Checks a fight once its figures are known: the rule set's own `checks`, and rounds that the tracker lacks."""

from __future__ import annotations

from printkit.diagnostics import Report
from printkit.formulas import Scope, as_text
from printkit.formulas.items import fill, scopes_for
from printkit.model.fight import Fight
from printkit.model.ruleset import RuleSet
from printkit.schema.record import Record


def run_rule_checks(rules: RuleSet, scope: Scope, entry: Record, report: Report) -> None:
    for check in rules.checks:
        with report.catching(check.where):
            for broken in scopes_for(check, scope):
                name, _, key = (check["at"] or "").partition(".")
                subject = broken.get(name)
                where = subject.place(key) if isinstance(subject, Record) else entry.place(name)
                tell = report.warn if check["warning"] else report.error
                tell(where, as_text(fill(check["message"], broken)), as_text(fill(check["hint"], broken)))


def check_rounds(fight: Fight, report: Report) -> None:
    tracker_ends = f"and the tracker ends at {fight.rounds}"
    for event in fight.events:
        if event.round > fight.rounds:
            message = f"this event is in round {event.round}, {tracker_ends}"
            report.warn(event.place("round"), message, "raise `rounds:`")
    for creature in fight.creatures:
        if creature.arrives and creature.arrives > fight.rounds:
            message = f"this creature arrives in round {creature.arrives}, {tracker_ends}"
            report.warn(creature.place("arrives"), message, "raise `rounds:`")
