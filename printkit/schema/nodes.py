"""Strings, lists and mappings that remember where they were written."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from printkit.diagnostics import Where


class Scalar(str):
    __slots__ = ("where",)
    where: Where


class Seq(list[Any]):
    __slots__ = ("where",)
    where: Where


class Map(dict[str, Any]):
    __slots__ = ("where",)
    where: Where


def scalar(text: str, where: Where) -> Scalar:
    value = Scalar(text)
    value.where = where
    return value


def mapping(where: Where, values: dict[str, Any]) -> Map:
    """A `Map` of the values that are not empty."""
    made = Map((key, value) for key, value in values.items() if value not in (None, "", [], {}))
    made.where = where
    return made


def where_of(value: object, otherwise: Where | None = None) -> Where | None:
    return getattr(value, "where", None) or otherwise


def as_list(value: object) -> list[Any]:
    """One value or several, without the empty ones."""
    return [item for item in (value if isinstance(value, list | tuple) else [value]) if item is not None]


@lru_cache(maxsize=4096)
def plain_key(key: str) -> str:
    """`Armor Class`, `armor-class` and `armor_class` are one key. `actions-` is not `actions`."""
    plain = re.sub(r"[\s_\-–]+", "_", key.casefold().strip()).strip("_:.")
    return plain + "-" if key.lower().endswith(("actions-", "traits-", "spells-", "aids-")) else plain
