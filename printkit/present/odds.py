"""The odds of each attack and save against each target, ready to print."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from printkit.art.theme import Theme
from printkit.diagnostics import Report
from printkit.formulas.items import fill
from printkit.model.action import Action
from printkit.model.creature import Creature, creature_of
from printkit.model.fight import Fight, Matchup
from printkit.present.abilities import view_of_deed
from printkit.present.creatures import creature_view
from printkit.read.rules.ruleset import RuleSet
from printkit.resolve import figures
from printkit.schema.fields import read_record
from printkit.schema.nodes import as_list
from printkit.schema.record import Record, record


class Grid:
    """With no party, the rule set's stand-ins are the targets."""

    def __init__(self, rules: RuleSet, fight: Fight, theme: Theme, views: list[Record], report: Report) -> None:
        self.rules, self.fight, self.theme, self.report = rules, fight, theme, report
        self.view_of = dict(zip(fight.creatures, views, strict=True))
        self.targets = [creature for creature in fight.creatures if not creature.is_enemy]
        self.matchups: Sequence[Matchup] = fight.matchups
        hazards: Sequence[Matchup] = fight.hazard_matchups
        if not self.targets:
            self.targets = [self._stand_in(raw) for raw in as_list(rules.display.stand_ins)]
            self.view_of |= {
                target: target.by_key.changed(mark=None, brief=None, color="muted") for target in self.targets
            }
            self.matchups, hazards = self._attacks_of(fight.npcs), self._attacks_of([fight.hazard_owner])
        self.cells: dict[tuple[Action, str], list[Record]] = {}
        self._add_cells([*self.matchups, *hazards])

    @cached_property
    def columns(self) -> list[Record]:
        views = [self.view_of[target] for target in self.targets]
        caption = self.rules.display.target
        return [view.changed(caption=fill(caption, {**self.fight.scope, "target": view})) for view in views]

    @cached_property
    def caption(self) -> object:
        return fill(self.rules.display.caption, self.fight.scope)

    @cached_property
    def stand_in_attacker(self) -> tuple[Creature, Record]:
        """For a fight in which no enemy attacks. Its odds join `cells`."""
        enemy = self._stand_in({"actions": self.rules.display.stand_in_attacks})
        self._add_cells(self._attacks_of([enemy]))
        return enemy, creature_view(self.rules, self.fight.scope, self.theme, enemy, "muted").changed(id=None)

    def _attacks_of(self, enemies: Sequence[Creature]) -> list[Matchup]:
        found = figures.matchups(self.rules, self.fight.scope, enemies, self.targets, self.report)
        return [each for each in found if each.kind == "odds"]

    def _add_cells(self, matchups: Sequence[Matchup]) -> None:
        display = self.rules.display
        for kind, attacker, action, target, worked_out in matchups:
            own = figures.action_scope(self.fight.scope, attacker.by_key, action.by_key)
            own |= {**worked_out, "target": target.by_key, "saving": kind == "saves"}
            cell = record(needs=fill(display.needs, own), odds=fill(display.odds, own))
            self.cells.setdefault((action, kind), []).append(cell)

    def _stand_in(self, raw: object) -> Creature:
        given = read_record(raw, self.rules.creature, self.report)
        filled_in = self.fight.scope["nobody"].changed(**{key: given[key] for key in given.places})
        for action in filled_in["actions"]:
            figures.work_out_action(self.rules, self.fight.scope, filled_in, action, self.report)
        return creature_of(filled_in, self.rules.creature, self.rules.action)


def odds_table(grid: Grid) -> Record:
    """A flat list of the rows that have odds, for templates that want no more."""
    attackers = {(each.action, each.kind): (each.attacker, grid.view_of[each.attacker]) for each in grid.matchups}
    if not attackers:
        attackers = {(action, "odds"): grid.stand_in_attacker for action in grid.stand_in_attacker[0].actions}
    rows = [
        action.by_key.changed(kind=kind, attacker=view, action=view_of_deed(view, attacker, action), cells=cells)
        for (action, kind), (attacker, view) in attackers.items()
        if (cells := grid.cells.get((action, kind))) and (kind == "odds" or any(cell["needs"] for cell in cells))
    ]
    return record(targets=grid.columns, rows=rows, caption=grid.caption)
