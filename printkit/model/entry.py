"""What everything that a user names has in common."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Self

from printkit.diagnostics import Where
from printkit.schema.fields import Keys
from printkit.schema.record import Record

_FIELD_NAMES: dict[type, dict[str, str]] = {}


@dataclass(frozen=True, eq=False, kw_only=True)
class Entry:
    """`stats` holds what the rule set declares or works out, and the user's own `x-` keys."""

    name: str
    stats: Mapping[str, Any] = field(default_factory=dict)
    where: Where | None = None
    places: Mapping[str, Where | None] = field(default_factory=dict)

    @classmethod
    def of(cls, record: Record, keys: Keys, **parts: Any) -> Self:
        """A stat that a rule set names like a built-in key stays a stat, and the field keeps its default."""
        names, stats = _field_names(cls), dict(record)
        own: dict[str, Any] = {
            name: stats.pop(key) for key, name in names.items() if key in stats and key not in keys.declared
        }
        return cls(**own | parts, stats=stats, where=record.where, places=record.places)

    def place(self, key: str) -> Where | None:
        return self.places.get(key) or self.where

    @cached_property
    def record(self) -> Record:
        """All its values by key, which is how formulas, templates and users' programs read them."""
        values = Record({key: _plain(getattr(self, name)) for key, name in _field_names(type(self)).items()})
        values.update(self.stats)
        values.where, values.places = self.where, dict(self.places)
        return values


def _field_names(kind: type[Entry]) -> dict[str, str]:
    """By key. A key that is a word of Python's own, such as `from`, has a field that ends in `_`."""
    if kind not in _FIELD_NAMES:
        names = [each.name for each in fields(kind) if each.name not in ("stats", "where", "places")]
        _FIELD_NAMES[kind] = {name.rstrip("_"): name for name in names}
    return _FIELD_NAMES[kind]


def _plain(value: object) -> object:
    if type(value) is tuple:
        return [item.record if isinstance(item, Entry) else item for item in value]
    return value
