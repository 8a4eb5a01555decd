"""The chance of a roll."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate

from printkit import limits
from printkit.diagnostics import Fault, quoted
from printkit.formulas.mechanics import dice
from printkit.formulas.mechanics.missing import MissingValue
from printkit.schema.dice import parse


def d20_needs(defence: int, to_hit: int) -> int:
    """The face needed when a 1 always misses and a 20 always hits."""
    return min(20, max(2, defence - to_hit))


def chance_at_least(roll: str, target: int) -> float:
    ways = _ways(roll)
    return sum(ways[max(0, target - (dice.lowest(roll) or 0)) :]) / sum(ways)


def chance_at_most(roll: str, target: int) -> float:
    ways = _ways(roll)
    return sum(ways[: max(0, target - (dice.lowest(roll) or 0) + 1)]) / sum(ways)


@lru_cache(maxsize=256)
def _ways(roll: str) -> list[int]:
    """How many ways each total comes up, from the lowest."""
    if (sizes := dice.die_sizes(roll)) is None:
        raise MissingValue
    if sizes > limits.DICE_TOTALS:
        raise Fault(f"{quoted(roll)} has too many totals to work out its odds", "use fewer or smaller dice")
    ways = [1]
    for count, sides in (die for part in parse(roll) for die in part.dice):
        for _ in range(abs(count)):
            sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
            ways = [high - low for high, low in zip(sums[sides:], sums, strict=False)]
    return ways
