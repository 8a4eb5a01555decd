"""Which rolls of a die pick which row of a table."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, quoted

_DIE = re.compile(r"(?:(\d{1,2})?d)?(\d{1,9}|%)")
_ROLLS = re.compile(r"(\d{1,4})(?:\s*(?:[-–—−]|to)\s*(\d{1,4})|(\+))?\.?")
_NAMED_IN_A_MESSAGE = 8


class Die(NamedTuple):
    name: str
    results: tuple[int, ...]
    is_even: bool  # every result is as likely, so rows can share them equally

    def suits(self, rows: int) -> bool:
        return rows == len(self.results) or (self.is_even and rows > 0 and len(self.results) % rows == 0)

    def labels(self, rows: int) -> list[str]:
        """One for each row: a blank if it has no roll. One more holds the rolls that are left over."""
        each = len(self.results) // rows if self.suits(rows) else 1
        runs = [self.results[row * each : (row + 1) * each] for row in range(rows)]
        left_over = self.results[rows * each :]
        return [_label(run) for run in (*runs, *filter(None, [left_over]))]

    def rolls_in(self, cell: str) -> list[int] | None:
        """Those that a cell like `3`, `4-6`, `19+` or `96-00` names."""
        if not (found := _ROLLS.fullmatch(cell)):
            return None
        low, high = (self._number(end) for end in (found[1], found[2] or found[1]))
        high = self.results[-1] if found[3] else high
        return [roll for roll in self.results if low < roll < high] + sorted({low, high})

    def fault_in(self, cells: list[str]) -> str | None:
        """What is wrong with rolls that the user numbered."""
        counts = Counter(roll for cell in cells for roll in self.rolls_in(cell) or ())
        faults = {
            "no row for": [roll for roll in self.results if not counts[roll]],
            "more than one row for": sorted(roll for roll, count in counts.items() if count > 1),
            f"a row that a {self.name} cannot roll:": sorted(counts.keys() - self.results),
        }
        return ", and ".join(f"{words} {_listed(rolls)}" for words, rolls in faults.items() if rolls) or None

    def _number(self, digits: str) -> int:
        """The highest face of a d10 or d100 is marked with noughts."""
        return int(digits) or self.results[-1]


def read_die(typed: str) -> Die:
    if not (found := _DIE.fullmatch("".join(typed.lower().split()))):
        raise Fault(f"{quoted(typed)} is not a die", "write it like d6, d100, 2d6 or d66")
    count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
    if count < 1 or sides < 2:
        raise Fault(f"{quoted(typed)} has nothing to roll", "write it like d6, d100, 2d6 or d66")
    if count * sides > limits.DIE_SIDES:
        raise Fault(f"{quoted(typed)} is over the limit of {limits.DIE_SIDES:,} results", "use a smaller die")
    if (count, sides) == (1, 66):  # two d6, read as tens and units
        return Die("d66", tuple(tens * 10 + units for tens in range(1, 7) for units in range(1, 7)), True)
    return Die(f"{count if count > 1 else ''}d{sides}", tuple(range(count, count * sides + 1)), count == 1)


def _label(run: tuple[int, ...]) -> str:
    return f"{run[0]}–{run[-1]}" if len(run) > 1 else "".join(map(str, run))


def _listed(rolls: list[int]) -> str:
    return ", ".join(map(str, rolls[:_NAMED_IN_A_MESSAGE])) + ", ..." * (len(rolls) > _NAMED_IN_A_MESSAGE)
