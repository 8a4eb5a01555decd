"""How a rule set measures a fight's difficulty, and the result for one fight."""

from __future__ import annotations

from typing import NamedTuple

from printkit.diagnostics import Where
from printkit.formulas import Formula
from printkit.frozen import frozen_value


@frozen_value
class Rating:
    name: str
    xp: tuple[int, ...]  # one PC's share, for each level from 1


@frozen_value
class Measure:
    """A rule set's `difficulty:`."""

    xp: Formula | None
    level: Formula | None
    factor: Formula | None
    factor_at: Where | None
    ratings: tuple[Rating, ...]
    picks_hardest_reached: bool  # or else the easiest that the fight stays within
    otherwise: str


class Difficulty(NamedTuple):
    xp: int
    adjusted_xp: float
    rating: str
    thresholds: dict[str, int]  # the party's XP for each rating
