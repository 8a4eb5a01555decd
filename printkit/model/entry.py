"""What everything that a user names has in common."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields
from functools import cache, cached_property
from typing import Any, Self, TypeVar

from printkit.diagnostics import Where
from printkit.schema.fields import Keys
from printkit.schema.record import Record

_Entry = TypeVar("_Entry", bound="Entry")


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Entry:
    """`stats` holds what the rule set declares or works out, and the user's own `x-` keys. `of` makes one."""

    name: str
    stats: Mapping[str, Any] = field(default_factory=dict)
    where: Where | None = None
    places: Mapping[str, Where | None] = field(default_factory=dict)

    @classmethod
    def of(cls, record: Record, keys: Keys, **parts: Any) -> Self:
        """A stat that a rule set names like a built-in key stays a stat, and the field keeps its default."""
        names, stats = _field_names(cls), dict(record)
        taken = (names.keys() & stats.keys()).difference(keys.declared)
        own = dict(zip(map(names.__getitem__, taken), map(stats.pop, taken), strict=True))
        return _filled(
            cls, _defaults(cls) | own | parts, stats=dict(stats.items()), where=record.where, places=record.places
        )

    def changed(self, **values: Any) -> Self:
        twin = _filled(type(self), vars(self), **values)
        vars(twin).pop("record", None)
        return twin

    def place(self, key: str) -> Where | None:
        return self.places.get(key) or self.where

    @cached_property
    def record(self) -> Record:
        """All its values by key, which is how formulas, templates and users' programs read them."""
        names = _field_names(type(self))
        values = Record(zip(names, map(vars(self).__getitem__, names.values()), strict=True))
        for key in _lists(type(self)):
            values[key] = [item.record if isinstance(item, Entry) else item for item in values[key]]
        values.update(self.stats)
        values.where, values.places = self.where, dict(self.places)
        return values


def _filled(kind: type[_Entry], values: dict[str, Any], **more: Any) -> _Entry:
    """A frozen class sets its fields one by one, which took a tenth of a large deck's time."""
    entry = object.__new__(kind)
    vars(entry).update(values, **more)
    return entry


@cache
def _field_names(kind: type) -> dict[str, str]:
    """By key. A key that is a word of Python's own, such as `from`, has a field that ends in `_`."""
    return {each.name.rstrip("_"): each.name for each in fields(kind) if each.name not in ("stats", "where", "places")}


@cache
def _defaults(kind: type) -> dict[str, Any]:
    return {
        each.name: each.default if each.default_factory is MISSING else each.default_factory() for each in fields(kind)
    }


@cache
def _lists(kind: type) -> list[str]:
    return [each.name for each in fields(kind) if each.default == ()]
