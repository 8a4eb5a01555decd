"""The hit table's rows, grouped by the kind of creature or the hazard that they come from."""

from __future__ import annotations

from collections.abc import Iterable

from printkit.frozen import frozen, replace
from printkit.model.creature import Creature
from printkit.present.aids.hit_table.odds import Odds
from printkit.present.aids.hit_table.rows import Row, rows_of
from printkit.present.arrange.kinds import kinds_of
from printkit.present.fight_views import TrueViews
from printkit.present.views.actions import ActionView, HazardView
from printkit.present.views.creatures import CreatureView, Kind
from printkit.schema.keyed import Keyed


@frozen
class Threat(Keyed, extends="who"):
    """A kind of creature, with a row for each way in which it can harm."""

    who: Kind | HazardView | CreatureView
    rows: tuple[Row, ...]  # its attacks and saves
    heading: str | None = None
    caption: str | None = None  # its side and its multiattack


@frozen
class HazardThreat(Threat):
    """A hazard, with the keys that the picture beside a threat's heading reads of a creature."""

    portrait: None = None  # always none
    pc: bool = False  # always false


@frozen
class StandInThreat(Threat):
    """The rule set's sample attacks, for a fight in which nothing can harm."""

    id: None = None  # always none


def threats(views: TrueViews, odds: Odds) -> tuple[Threat, ...]:
    def rows(owner: Creature, deeds: Iterable[ActionView]) -> tuple[Row, ...]:
        harmful = [deed for deed in deeds if deed.action in odds.table.harmful]
        return tuple(row for deed in harmful for row in rows_of(views.context, odds, owner, deed))

    found = []
    for kind in kinds_of([view for view in views.creatures if not view.creature.pc]):
        view, npc = kind.entry, kind.entry.creature
        found.append(Threat(who=kind, rows=rows(npc, _deeds(view)), heading=npc.name, caption=_caption(views, view)))
    for hazard in views.hazards:
        heading = views.words.hit_table.hazard
        found.append(HazardThreat(who=hazard, rows=rows(views.fight.hazard_owner, [hazard]), heading=heading))
    if (attacker := odds.table.stand_in_attacker) and not any(threat.rows for threat in found):
        view = odds.attacker_view(attacker)
        found.append(StandInThreat(who=view, rows=rows(attacker, view.actions)))
    return tuple(threat for threat in found if threat.rows)


def _deeds(view: CreatureView) -> list[ActionView]:
    """A row has columns for a trait's figures, so its text need not start with them."""
    return [*view.actions, *(replace(trait, text=trait.own_text) for trait in view.traits), *view.spells]


def _caption(views: TrueViews, view: CreatureView) -> str:
    routines = (each.routine for each in view.actions if views.rules.costs.is_ordinary(each.action.cost))
    side = views.words.kinds.ally if view.ally else None
    return " · ".join(filter(None, (side, next(filter(None, routines), None))))
