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


def is_not_in(value: object, seq: Any) -> bool:
    return not is_in(value, seq)
