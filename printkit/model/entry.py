"""What everything that a user names has in common."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self, TypeVar

from printkit.diagnostics import Where
from printkit.schema.fields import Keys
from printkit.schema.record import Record

_Entry = TypeVar("_Entry", bound="Entry")
_DEFAULTS: dict[type, dict[str, Any]] = {}
_FIELD_OF = {"from": "from_"}  # a word of Python's own
_NO_KEYS = ("stats", "where", "places", "guise", "true_form")  # fields that `record` leaves out


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Entry:
    """`stats` holds what the rule set declares or works out, and the user's own `x-` keys. `of` makes one."""

    name: str
    stats: Mapping[str, Any]
    where: Where | None
    places: Mapping[str, Where | None]

    @classmethod
    def of(cls, record: Record, keys: Keys, **parts: Any) -> Self:
        """A stat that a rule set names like a built-in key stays a stat, and the field keeps its default."""
        defaults, own, stats = _defaults(cls), {}, {}
        for key, value in record.items():
            if key not in defaults or key in keys.declared:
                stats[key] = value
            elif value is not defaults[key]:
                own[_FIELD_OF.get(key, key)] = value
        return _holding(cls, {**own, **parts, "stats": stats, "where": record.where, "places": record.places})

    def changed(self, **values: Any) -> Self:
        return _holding(type(self), {key: value for key, value in vars(self).items() if key != "record"} | values)

    def place(self, key: str) -> Where | None:
        return self.places.get(key) or self.where

    @cached_property
    def record(self) -> Record:
        """All its values by key, which is how formulas, templates and users' programs read them."""
        values = Record(_defaults(type(self)))
        values.update({key: _plain(value) for name, value in vars(self).items() if (key := name.rstrip("_")) in values})
        values.update(self.stats)
        values.where, values.places = self.where, dict(self.places)
        return values


def _holding(kind: type[_Entry], values: dict[str, Any]) -> _Entry:
    """Fields that are left out read their default from the class, which keeps a large deck small and quick."""
    entry = object.__new__(kind)
    vars(entry).update(values)
    return entry


def _defaults(kind: type[Entry]) -> dict[str, Any]:
    if kind not in _DEFAULTS:
        own = [each for each in fields(kind) if each.name not in _NO_KEYS]
        _DEFAULTS[kind] = {each.name.rstrip("_"): _plain(each.default) for each in own}
    return _DEFAULTS[kind]


def _plain(value: object) -> object:
    if type(value) is tuple:
        return [item.record if isinstance(item, Entry) else item for item in value]
    return value
