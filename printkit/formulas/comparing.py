"""Comparisons in formulas. A missing value is neither less nor more than another, and holds nothing."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from printkit.formulas.mechanics.missing import MissingValue, holds_missing, present


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[[object, object], bool]:
    def ordered(left: object, right: object) -> bool:
        try:
            return compare(left, right)
        except TypeError:
            if holds_missing((left, right)):
                raise MissingValue from None
            raise

    return ordered


less, at_most, more, at_least = map(_ordering, (operator.lt, operator.le, operator.gt, operator.ge))


def is_in(value: object, seq: Any) -> bool:
    """The names are those of Jinja's own test. A list may hold a missing value, but text cannot."""
    return (present(value) if isinstance(seq, str) else value) in present(seq)


class Operand:
    """One side of a comparison. Python itself then runs a chain such as `1 < a <= 3`, and stops it early."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Operand) and self.value == other.value

    def __lt__(self, other: Operand) -> bool:
        return less(self.value, other.value)

    def __le__(self, other: Operand) -> bool:
        return at_most(self.value, other.value)

    def __gt__(self, other: Operand) -> bool:
        return more(self.value, other.value)

    def __ge__(self, other: Operand) -> bool:
        return at_least(self.value, other.value)

    def __contains__(self, other: Operand) -> bool:
        return is_in(other.value, self.value)
