"""A file as a form shows it: every key by its usual name, every short form spelt out, and each value's place."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Span
from printkit.read.yaml.splice.marks import Steps
from printkit.schema.fields import Field, Keys
from printkit.schema.nodes import plain_key, where_of
from printkit.studio.entries import entries, long_form
from printkit.studio.shapes import LISTS, keys_of
from printkit.studio.typed import line, shown

OTHERS = "$others"  # the keys that no table has: the user's own, and misspelt ones


class Outline:
    """`places` holds, for each path in `form`, its first line and column and its last.

    `role` is given for a file that is only a list, such as a party's.
    """

    def __init__(self, tree: Any, shape: Field, role: str = "") -> None:
        self.places: list[tuple[Steps, tuple[int, int], tuple[int, int]]] = []
        keys = keys_of(shape)
        self.form = {role: self._list(tree, keys[role], (role,))} if role else self._record(tree, keys, ())

    def _value(self, raw: Any, field: Field, path: Steps) -> Any:
        if field.type in LISTS:
            return self._list(raw, field, path)
        if field.type == "record":
            return self._record(long_form(raw, field) or raw, keys_of(field), path)
        return shown(raw, field)

    def _list(self, raw: Any, field: Field, path: Steps) -> list[dict[str, Any]]:
        items = []
        for at, entry in enumerate(entries(raw, field, str(path[-1]))):
            self._place((*path, at), entry.written, entry.body)
            keys = keys_of(field, entry.head.get("name"))
            head = {key: shown(value, keys[key]) if key in keys else line(value) for key, value in entry.head.items()}
            items.append(head | self._record(entry.body, keys, (*path, at)))
        return items

    def _record(self, raw: Any, keys: Keys, path: Steps) -> dict[str, Any]:
        form: dict[str, Any] = {}
        for typed, given in raw.items() if isinstance(raw, dict) else ():
            if (key := keys.key_for(typed)) is None or key in form:
                self._place((*path, OTHERS, typed), typed, given)
                if path or plain_key(typed) != "version":
                    form.setdefault(OTHERS, {})[typed] = line(given)
            elif given is not None:
                self._place((*path, key), typed, given)
                form[key] = self._value(given, keys[key], (*path, key))
        return form

    def _place(self, path: Steps, first: Any, last: Any) -> None:
        start, end = where_of(first), where_of(last)
        if start:
            ends = [where.end for where in (start, end) if isinstance(where, Span) and where.end]
            past_a_key = start.line, start.column + (len(first) if isinstance(first, str) else 0)
            self.places.append((path, (start.line, start.column), max(ends, default=past_a_key)))
