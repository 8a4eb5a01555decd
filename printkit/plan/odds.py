"""The hit table's grid: a row for each attack or save, and a cell for each target."""

from __future__ import annotations

from printkit.diagnostics import Report
from printkit.loader import figures
from printkit.model.encounter import Encounter
from printkit.model.fields import read_record
from printkit.model.ruleset import fill
from printkit.plan.views import record
from printkit.source.nodes import Record, as_list


def odds_table(encounter: Encounter, views: list[Record], report: Report) -> Record:
    """With no party, the rule set's stand-ins head the columns."""
    rules, scope, display = encounter.rules, encounter.scope, encounter.rules.data["display"]
    view_of = {view["id"]: view for view in views}
    targets, matchups = [view for view in views if view["pc"] or view["ally"]], encounter.matchups
    if not targets:
        nobody = {**dict.fromkeys(rules.figures["creature"]), "pc": True, "mark": None, "color": "muted"}
        stand_ins = [read_record(raw, rules.creature, report) for raw in as_list(display["stand_ins"])]
        targets = [each.changed(**{**nobody, **{key: each[key] for key in each.places}}) for each in stand_ins]
        matchups = [each for each in figures.matchups(rules, scope, targets, report) if each.kind == "odds"]
    rows: dict[tuple[int, str], Record] = {}
    for kind, attacker, action, target, worked_out in matchups:
        if (id(action), kind) not in rows:
            shown = view_of[attacker["id"]]["actions"][list(map(id, attacker["actions"])).index(id(action))]
            rows[id(action), kind] = record(action, kind=kind, attacker=view_of[attacker["id"]], action=shown, cells=[])
        own = {
            **figures.action_scope(scope, attacker, action),
            **worked_out,
            "target": target,
            "saving": kind == "saves",
        }
        rows[id(action), kind]["cells"].append(
            record(needs=fill(display["needs"], own), odds=fill(display["odds"], own))
        )
    return record(
        targets=[target.changed(caption=fill(display["target"], {**scope, "target": target})) for target in targets],
        rows=[row for row in rows.values() if row["kind"] == "odds" or any(cell["needs"] for cell in row["cells"])],
        caption=fill(display["caption"], scope),
    )
