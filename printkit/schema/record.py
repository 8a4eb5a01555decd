"""A mapping of checked values: the form in which users' formulas, templates and programs read our data."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Where

_UNTIL_SET: dict[str, object] = {"where": None, "places": {}, "source": None, "unread": frozenset()}


class Record(dict[str, Any]):
    """Checked values. `places` has the position of each one that the user wrote."""

    __slots__ = ("places", "source", "unread", "where")
    where: Where | None
    places: dict[str, Where | None]
    source: object  # the typed value that it was made from, if any
    unread: frozenset[str]  # the keys whose values print as text, since they could not be read

    def place(self, key: str) -> Where | None:
        return self.places.get(key) or self.where

    def changed(self, **values: Any) -> Record:
        copy = Record(self, **values)
        copy.where, copy.places = self.where, self.places
        return copy

    def __getattr__(self, key: str) -> Any:
        try:
            return _UNTIL_SET[key] if key in _UNTIL_SET else self[key]
        except KeyError:
            raise AttributeError(key) from None

    def __repr__(self) -> str:
        return str(self.get("name", "record"))


def record(**values: Any) -> Record:
    return Record(values)
