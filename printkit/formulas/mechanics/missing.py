"""A step that cannot do without a missing value makes its whole formula missing, which is no fault."""

from __future__ import annotations

from collections.abc import Collection
from typing import TypeVar

_Value = TypeVar("_Value")


class MissingValue(Exception):
    """Ends a formula, whose result is then `none`."""


def present(value: _Value | None) -> _Value:
    if value is None:
        raise MissingValue
    return value


def holds_missing(values: Collection[object]) -> bool:
    """Whether putting these values in order meets a missing one. Lists are ordered by their items."""
    lists = [value for value in values if isinstance(value, list | tuple)]
    if lists and len(lists) == len(values):
        return holds_missing([item for items in lists for item in items])
    return any(value is None for value in values)
