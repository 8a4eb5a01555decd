"""The hit table's columns and cells: each target, and the odds of each attack and save against it."""

from __future__ import annotations

from functools import cached_property

from printkit.formulas.items import fill
from printkit.frozen import frozen, frozen_value
from printkit.model.action import Action
from printkit.model.creature import Creature
from printkit.model.matchup import Matchup
from printkit.model.scopes import action_scope
from printkit.present.arrange.creatures import creature_view
from printkit.present.fight_views import TrueViews
from printkit.present.views.creatures import CreatureView
from printkit.present.views.figures import Displayed
from printkit.schema.keyed import Keyed

_STAND_IN_COLOR = "muted"


@frozen_value
class OddsCell(Keyed):
    """One action against one target."""

    needs: Displayed  # the roll that it takes, or none if that is to be written in
    odds: Displayed  # the small print under it


@frozen
class StandInView(Keyed, extends="creature"):
    """One of the rule set's sample targets, for a fight with no party."""

    creature: Creature
    mark: None = None  # always none
    brief: None = None  # always none
    color: str = _STAND_IN_COLOR


@frozen
class Target(Keyed, extends="who"):
    """The head of one column of odds."""

    who: CreatureView | StandInView
    caption: Displayed  # its defence, under its name


class Odds:
    """Words the odds of one fight by its rule set's `display` formulas."""

    def __init__(self, views: TrueViews) -> None:
        self.table = views.fight.hit_table
        self._views, self._display, self._scope = views, views.rules.display, views.fight.scope
        self._view_of = {view.creature: view for view in views.creatures}
        self._cells: dict[tuple[Action, str], list[OddsCell]] = {}
        for each in (*self.table.matchups, *self.table.hazard_matchups, *self.table.stand_in_matchups):
            self._cells.setdefault((each.action, each.kind), []).append(self._cell(each))
        views.report.extend(self.table.diagnostics)

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        shown = [self._view_of.get(target) or StandInView(creature=target) for target in self.table.targets]
        return tuple(
            Target(who=who, caption=fill(self._display.target, {**self._scope, "target": who.by_key})) for who in shown
        )

    @cached_property
    def caption(self) -> Displayed:
        """How to read the table."""
        return fill(self._display.caption, self._scope)

    def cells(self, action: Action, kind: str) -> tuple[OddsCell, ...] | None:
        """A cell for each target, or none if the action rolls nothing of this kind against them."""
        return tuple(self._cells.get((action, kind), ())) or None

    def attacker_view(self, attacker: Creature) -> CreatureView:
        """The view of one of the fight's NPCs, or of the stand-in attacker."""
        return self._view_of.get(attacker) or creature_view(self._views.context, attacker, _STAND_IN_COLOR)

    def _cell(self, matchup: Matchup) -> OddsCell:
        scope = action_scope(self._scope, matchup.attacker.by_key, matchup.action.by_key)
        scope |= {**matchup.figures, "target": matchup.target.by_key, "saving": matchup.kind == "saves"}
        return OddsCell(needs=fill(self._display.needs, scope), odds=fill(self._display.odds, scope))
