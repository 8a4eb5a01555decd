"""A rule set's lists, whose items may be repeated with `for`, left out with `when`, and hold formulas."""

from __future__ import annotations

from typing import Any

from printkit import limits
from printkit.diagnostics import Fault
from printkit.formulas import Scope
from printkit.schema.record import Record

Items = list[Record]


def scopes_for(item: Record, scope: Scope) -> list[Scope]:
    """One scope for each time that an item of a rule set's list applies."""
    repeat, when = item["for"], item["when"]
    return [each for each in (repeat(scope) if repeat else [scope]) if when is None or when(each)]


def filled(items: Items, scope: Scope) -> list[Record]:
    """A rule set's list with its `when`, `for` and formulas worked out."""
    result = [_fill(item, each) for item in items for each in scopes_for(item, scope)]
    if len(result) > limits.LOOP:
        raise Fault(f"this list is over the limit of {limits.LOOP:,} items", "shorten its `for:`", items[0].where)
    return result


def _fill(item: Record, scope: Scope) -> Record:
    return item.changed(**{key: fill(value, scope) for key, value in item.items() if key not in ("when", "for")})


def fill(value: Any, scope: Scope) -> Any:
    if callable(value):
        return value(scope)
    if isinstance(value, list) and value and isinstance(value[0], Record):
        return filled(value, scope)
    return value
