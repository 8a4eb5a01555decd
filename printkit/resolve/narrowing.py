"""Narrows what a rule set's formulas give, which may be anything, to the types of the model's fields."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypedDict

from printkit.diagnostics import Fault, Where, quoted
from printkit.formulas import as_text
from printkit.model.rules_in_play import Rows
from printkit.schema.nodes import as_list
from printkit.schema.record import Record


class Origin(TypedDict):
    """The fields that every `ListItem` has."""

    own_keys: Mapping[str, object]
    where: Where | None
    places: Mapping[str, Where | None]


def origin_of(item: Record) -> Origin:
    own_keys = {key: value for key, value in item.items() if key.startswith(("x-", "x_"))}
    return Origin(own_keys=own_keys, where=item.where, places=item.places)


def text_or_none(value: object) -> str | None:
    return None if value is None or value is False else as_text(value)


def count_of(item: Record) -> int | None:
    count = item["count"]
    if count is None or isinstance(count, int):
        return count
    if isinstance(count, float) and count.is_integer():
        return int(count)
    raise Fault(f"{quoted(count)} is not a number of copies", "use a whole number", item.place("count"))


def rows_of(table: object) -> Rows:
    return tuple(tuple(map(as_text, row if isinstance(row, list) else [row])) for row in as_list(table))


def is_needed(item: Record) -> bool:
    """A status or a tile is in every kit, unless its rule set says when."""
    return "needed" not in item.places or bool(item["needed"])
