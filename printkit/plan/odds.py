"""The hit table's grid: a row for each attack or save, and a cell for each target."""

from __future__ import annotations

from printkit.diagnostics import Report
from printkit.loader import figures
from printkit.model.encounter import Encounter
from printkit.model.fields import read_record
from printkit.model.ruleset import fill
from printkit.plan.views import creature_view, record
from printkit.source.nodes import Record, as_list


def odds_table(encounter: Encounter, views: list[Record], report: Report) -> Record:
    """With no party, or no enemy who attacks, the rule set's stand-ins fill the columns or the rows."""
    rules, scope, display = encounter.rules, encounter.scope, encounter.rules.data["display"]
    view_of = {view["id"]: view for view in views}
    targets, matchups = [view for view in views if view["pc"] or view["ally"]], encounter.matchups
    if not targets:
        targets = [_stand_in(encounter, raw, report) for raw in as_list(display["stand_ins"])]
        matchups = [each for each in figures.matchups(rules, scope, targets, report) if each.kind == "odds"]
    if not matchups:
        enemy = _stand_in(encounter, {"actions": display["stand_in_attacks"]}, report).changed(id=None)
        for action in enemy["actions"]:
            figures.work_out_action(rules, scope, enemy, action, report)
        view_of[None] = creature_view(encounter, enemy, "muted")
        matchups = figures.matchups(rules, {**scope, "enemies": [enemy]}, targets, report)
    rows: dict[tuple[int, str], Record] = {}
    for kind, attacker, action, target, worked_out in matchups:
        if (id(action), kind) not in rows:
            view = view_of[attacker["id"]]
            shown = view["actions"][list(map(id, attacker["actions"])).index(id(action))]
            rows[id(action), kind] = record(action, kind=kind, attacker=view, action=shown, cells=[])
        own = figures.action_scope(scope, attacker, action) | worked_out | {"target": target, "saving": kind == "saves"}
        cell = record(needs=fill(display["needs"], own), odds=fill(display["odds"], own))
        rows[id(action), kind]["cells"].append(cell)
    return record(
        targets=[target.changed(caption=fill(display["target"], {**scope, "target": target})) for target in targets],
        rows=[row for row in rows.values() if row["kind"] == "odds" or any(cell["needs"] for cell in row["cells"])],
        caption=fill(display["caption"], scope),
    )


def _stand_in(encounter: Encounter, raw: object, report: Report) -> Record:
    given = read_record(raw, encounter.rules.creature, report)
    return encounter.scope["nobody"].changed(mark=None, color="muted", **{key: given[key] for key in given.places})
