"""How hard a fight is, by the measure that a rule set declares under `difficulty:`."""

from __future__ import annotations

from typing import Any, NamedTuple

from printkit.diagnostics import Fault, quoted
from printkit.formulas import Formula, Scope
from printkit.formulas.fields import formula_field
from printkit.schema.fields import Field, Keys, one_of
from printkit.schema.record import Record

_RATING = Keys(
    name=Field("text", "What such a fight is called.", required=True),
    xp=Field("number", "One PC's share, for each level from 1.", many=True, least=0),
)
DIFFICULTY = Keys(
    xp=formula_field("What one enemy is worth."),
    level=formula_field("A PC's level."),
    factor=formula_field("What the sum is multiplied by, from the head counts `foes` and `heroes`; 1 by default."),
    ratings=Field("records", "From the easiest to the hardest.", of=_RATING),
    pick=Field(
        "choice",
        "The hardest rating that is `reached`, or the easiest that the fight stays `within`.",
        default="reached",
        choices=one_of("reached", "within"),
    ),
    otherwise=Field("text", "The rating of a fight that has none of those."),
)


class Difficulty(NamedTuple):
    xp: int
    adjusted_xp: float
    rating: str
    thresholds: dict[str, int]  # the party's XP for each rating


def rate(measure: Record | None, scope: Scope) -> Difficulty | None:
    """There is no rating unless every enemy has its worth and every PC a level that the ratings cover."""
    if not (measure and measure["ratings"] and scope["party"] and scope["enemies"]):
        return None
    levels = _of_each(measure["level"], scope["party"], scope)
    worth = levels and _of_each(measure["xp"], scope["enemies"], scope)
    covered = min(len(rating["xp"]) for rating in measure["ratings"])
    if not worth or not all(1 <= level <= covered for level in levels):
        return None
    thresholds = {each["name"]: sum(each["xp"][level - 1] for level in levels) for each in measure["ratings"]}
    adjusted = sum(worth) * _factor(measure, {**scope, "foes": len(worth), "heroes": len(levels)})
    if measure["pick"] == "reached":
        fitting = [name for name, xp in reversed(thresholds.items()) if adjusted >= xp]
    else:
        fitting = [name for name, xp in thresholds.items() if adjusted <= xp]
    rating = next(iter(fitting), measure["otherwise"] or "unrated")
    return Difficulty(sum(worth), int(adjusted) if adjusted == int(adjusted) else adjusted, rating, thresholds)


def _of_each(formula: Formula | None, creatures: list[Record], scope: Scope) -> list[int]:
    """A value for each copy of each creature, or none at all if one is missing."""
    values: list[Any] = []
    for creature in creatures:
        value = formula({**scope, **creature, "creature": creature}) if formula else None
        values += [value] * len(creature["labels"])
    return values if all(type(value) is int for value in values) else []


def _factor(measure: Record, scope: Scope) -> float:
    factor = measure["factor"](scope) if measure["factor"] else 1
    if not isinstance(factor, int | float) or not 0 <= factor <= 1_000:
        raise Fault(f"{quoted(factor)} is not a factor", "it should give a number like 1.5", measure.place("factor"))
    return factor
