"""How hard a fight is, by the measure that a rule set declares under `difficulty:`."""

from __future__ import annotations

from printkit.diagnostics import Fault, quoted
from printkit.formulas import Formula, Scope
from printkit.model.difficulty import Difficulty, Measure
from printkit.schema.record import Record

_LARGEST_FACTOR = 1_000


def rate(measure: Measure | None, scope: Scope) -> Difficulty | None:
    """There is no rating unless every enemy has its worth and every PC a level that the ratings cover."""
    if not (measure and measure.ratings and scope["party"] and scope["enemies"]):
        return None
    levels = _of_each(measure.level, scope["party"], scope)
    worth = levels and _of_each(measure.xp, scope["enemies"], scope)
    covered = min(len(rating.xp) for rating in measure.ratings)
    if not worth or not all(1 <= level <= covered for level in levels):
        return None
    thresholds = {each.name: sum(each.xp[level - 1] for level in levels) for each in measure.ratings}
    adjusted = sum(worth) * _factor(measure, {**scope, "foes": len(worth), "heroes": len(levels)})
    if measure.picks_hardest_reached:
        fitting = [name for name, xp in reversed(thresholds.items()) if adjusted >= xp]
    else:
        fitting = [name for name, xp in thresholds.items() if adjusted <= xp]
    rating = next(iter(fitting), measure.otherwise)
    return Difficulty(sum(worth), int(adjusted) if adjusted == int(adjusted) else adjusted, rating, thresholds)


def _of_each(formula: Formula | None, creatures: list[Record], scope: Scope) -> list[int]:
    """A value for each copy of each creature, or none at all if one is missing."""
    values: list[int] = []
    for creature in creatures:
        value = formula({**scope, **creature, "creature": creature}) if formula else None
        if type(value) is not int:
            return []
        values += [value] * len(creature["labels"])
    return values


def _factor(measure: Measure, scope: Scope) -> float:
    factor = measure.factor(scope) if measure.factor else 1
    if not isinstance(factor, int | float) or not 0 <= factor <= _LARGEST_FACTOR:
        raise Fault(f"{quoted(factor)} is not a factor", "it should give a number like 1.5", measure.factor_at)
    return factor
