"""The views of a whole evening."""

from __future__ import annotations

from printkit.diagnostics import Report
from printkit.frozen import frozen_value
from printkit.model.evening import Evening
from printkit.present.fight_views import TrueViews


@frozen_value
class EveningViews:
    """The views of each fight, and of them all as one. For one fight with no waves, the two are the same."""

    fights: list[TrueViews]
    merged_fights: list[TrueViews]


def present_evening(evening: Evening, report: Report) -> EveningViews:
    views = {fight: TrueViews(evening, fight, report) for fight in (*evening.fights, *evening.merged_fights)}
    return EveningViews([views[fight] for fight in evening.fights], [views[fight] for fight in evening.merged_fights])
