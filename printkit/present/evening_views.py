"""The views of a whole evening."""

from __future__ import annotations

from collections.abc import Sequence

from printkit.diagnostics import Report
from printkit.frozen import frozen_value
from printkit.model.evening import Evening
from printkit.model.fight import Fight
from printkit.present.fight_views import TrueViews


@frozen_value
class EveningViews:
    """The views of each fight, and of them all as one. For one fight with no waves, the two are the same."""

    fights: list[TrueViews]
    merged_fights: list[TrueViews]
    in_pencil: EveningViews | None = None  # for the pieces that are to outlast a level


def present_evening(evening: Evening, report: Report) -> EveningViews:
    def views_of(fights: Sequence[Fight], merged: Sequence[Fight], in_pencil: EveningViews | None) -> EveningViews:
        views = {fight: TrueViews(evening, fight, report) for fight in (*fights, *merged)}
        return EveningViews([views[fight] for fight in fights], [views[fight] for fight in merged], in_pencil)

    pencilled = evening.pencilled_fights, evening.pencilled_merged_fights
    return views_of(evening.fights, evening.merged_fights, views_of(*pencilled, None) if all(pencilled) else None)
