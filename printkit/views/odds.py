"""The hit table's grid: a row for each attack or save, and a cell for each target."""

from __future__ import annotations

from collections.abc import Sequence

from printkit.art.theme import Theme
from printkit.diagnostics import Report
from printkit.loader import figures
from printkit.model.action import Action
from printkit.model.creature import Creature, creature_of
from printkit.model.fight import Fight, Matchup
from printkit.rules.items import fill
from printkit.rules.ruleset import RuleSet
from printkit.schema.fields import read_record
from printkit.schema.record import Record, record
from printkit.source.nodes import as_list
from printkit.views.abilities import view_of_deed
from printkit.views.creatures import creature_view


def odds_table(rules: RuleSet, fight: Fight, theme: Theme, views: list[Record], report: Report) -> Record:
    """With no party, or no enemy who attacks, the rule set's stand-ins fill the columns or the rows."""
    display, scope = rules.display, fight.scope
    view_of = dict(zip(fight.creatures, views, strict=True))
    targets = [creature for creature in fight.creatures if not creature.is_enemy]
    matchups: Sequence[Matchup] = fight.matchups
    if not targets:
        targets = [_stand_in(rules, fight, raw, report) for raw in as_list(display.stand_ins)]
        view_of |= {target: target.record.changed(mark=None, color="muted") for target in targets}
        matchups = [each for each in figures.matchups(rules, scope, fight.npcs, targets, report) if each.kind == "odds"]
    if not matchups:
        enemy = _stand_in(rules, fight, {"actions": display.stand_in_attacks}, report)
        view_of[enemy] = creature_view(rules, scope, theme, enemy, "muted").changed(id=None)
        matchups = figures.matchups(rules, scope, [enemy], targets, report)
    rows: dict[tuple[Action, str], Record] = {}
    for kind, attacker, action, target, worked_out in matchups:
        if (action, kind) not in rows:
            view = view_of[attacker]
            shown = view_of_deed(view, attacker, action)
            rows[action, kind] = action.record.changed(kind=kind, attacker=view, action=shown, cells=[])
        own = figures.action_scope(scope, attacker.record, action.record)
        own |= {**worked_out, "target": target.record, "saving": kind == "saves"}
        rows[action, kind]["cells"].append(record(needs=fill(display.needs, own), odds=fill(display.odds, own)))
    columns = [view_of[target] for target in targets]
    return record(
        targets=[view.changed(caption=fill(display.target, {**scope, "target": view})) for view in columns],
        rows=[row for row in rows.values() if row["kind"] == "odds" or any(cell["needs"] for cell in row["cells"])],
        caption=fill(display.caption, scope),
    )


def _stand_in(rules: RuleSet, fight: Fight, raw: object, report: Report) -> Creature:
    given = read_record(raw, rules.creature, report)
    filled_in = fight.scope["nobody"].changed(**{key: given[key] for key in given.places})
    for action in filled_in["actions"]:
        figures.work_out_action(rules, fight.scope, filled_in, action, report)
    return creature_of(filled_in, rules.creature, rules.action)
