"""Arithmetic for rule sets that is longer than a one-line formula."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from printkit.formulas.mechanics.missing import present
from printkit.formulas.mechanics.odds import d20_needs

Creatures = Iterable[Mapping[str, Any] | None]  # as a formula hands them over, with the stats that a rule set declares


def half_up(number: float | Fraction) -> int:
    return math.floor(number + Fraction(1, 2))


def modifier(score: int) -> int:
    return (score - 10) // 2


def clamp(number: float, low: float, high: float) -> float:
    return min(high, max(low, number))


def _each(creatures: Creatures | None) -> Iterable[Mapping[str, Any]]:
    return map(present, present(creatures))


def mean(creatures: Creatures | None, stat: str) -> int | None:
    """The mean over every copy that has the stat, rounded half up."""
    known = [(each[stat], len(each["labels"])) for each in _each(creatures) if each.get(stat) is not None]
    copies = sum(count for _, count in known)
    return half_up(Fraction(sum(value * count for value, count in known)) / copies) if copies else None


def head_count(creatures: Creatures | None, stat: str | None = None) -> int:
    """How many copies there are; with a stat, its sum over them all."""
    return sum(len(each["labels"]) * ((each.get(stat) or 0) if stat else 1) for each in _each(creatures))


def traded_hp(hp: int | None, old_ac: int | None, new_ac: int | None, to_hit: int | None) -> int | None:
    """Hit points that take as many swings to lose at the new AC as at the old."""
    if old_ac is None or new_ac is None or abs(new_ac - old_ac) < 2:
        return hp
    hp, to_hit = present(hp), present(to_hit)
    return max(1, half_up(Fraction(hp * (21 - d20_needs(new_ac, to_hit)), 21 - d20_needs(old_ac, to_hit))))


def level_gap(level: int | None, party_level: int | None, divisor: int | None) -> int:
    """The size of the gap is rounded down, whichever side is the higher."""
    if level is None or party_level is None or not divisor:
        return 0
    return int((level - party_level) / divisor)
