"""The statuses that may stand on the players' side of the screen."""

from __future__ import annotations

from printkit.model.rules_in_play import Status
from printkit.present.fight_views import TrueViews


def statuses_for_players(views: TrueViews) -> list[Status]:
    """The rule set's own. One that an encounter adds, or that a foe applies, would tell what is coming."""
    declared = {item.where for item in views.rules.statuses}
    return [status for status in views.public.fight.rules.statuses.value if status.where and status.where in declared]
