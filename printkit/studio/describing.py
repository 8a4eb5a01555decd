"""An encounter's fields as the page is given them: in a form's words, each with what holds while it is empty."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from printkit.model.ruleset import RuleSet
from printkit.read.borrowing import fits_from_5e
from printkit.schema.fields import Field, Keys
from printkit.studio.labels import about_of, example_of, label_of, unit_of
from printkit.studio.plain_messages import plain_advice
from printkit.studio.relevance import idle_keys, only_for
from printkit.studio.typed import as_typed, line

_ONLY_READERS_WRITE = ("from_if_known", "written_for")


class Describer:
    """`printing` holds the print options of a file that gives none, which the user's config file may have set."""

    def __init__(self, keys: Keys, rules: RuleSet, printing: Mapping[str, Any]) -> None:
        self.keys, self.rules, self.printing = keys, rules, printing
        self.labels = {key: label_of(key, field) for key, field in reversed(list(_every_field(keys)))}

    def fields(self) -> list[dict[str, Any]]:
        return self._fields(self.keys, "")

    def _fields(self, keys: Keys, holder: str) -> list[dict[str, Any]]:
        idle = idle_keys(holder, self.rules)
        return [
            self._field(key, field, holder)
            | {"idle": key in idle, "fits5e": fits_from_5e(key, keys, holder in ("party", "npcs"), self.rules)}
            for key, field in keys.items()
            if key not in _ONLY_READERS_WRITE
        ]

    def _field(self, key: str, field: Field, holder: str) -> dict[str, Any]:
        default = self.printing.get(key) if holder == "print" else field.default
        labels = {each: label for each, label in self.labels.items() if each not in field.choices}
        found = {
            "key": key,
            "type": field.type,
            "label": label_of(key, field, holder),
            "declared": bool(field.label),
            "about": plain_advice(about_of(key, field, holder), labels),
            "unit": unit_of(key, field),
            "example": example_of(key, field, holder),
            "aliases": field.aliases,
            "default": as_typed(default, field),
            "choices": list(dict.fromkeys(field.choices.values())),
            "open": field.open,
            "many": field.many,
            "required": field.required,
            "score": field.score,
            "onlyFor": only_for(key, holder, self.rules),
            "of": self._fields(field.of or Keys(), key),
        }
        if field.type == "aids":
            return found | {"variants": {name: self._fields(own, "aids")[1:] for name, own in field.known.items()}}
        return found | {"known": _known(field)}


def _every_field(keys: Keys) -> Iterator[tuple[str, Field]]:
    yield from keys.items()
    for field in keys.values():
        for inner in field.known.values() if field.type == "aids" else [field.of or Keys()]:
            yield from _every_field(inner)


def _known(field: Field) -> list[dict[str, str]]:
    """The items that get their values from their name. Of two spellings of one name, the first is offered."""
    items: dict[str, dict[str, str]] = {}
    for name, values in field.known.items():
        given = {key: line(value) for key, value in values.items() if value is not None}
        items.setdefault(name.replace("_", ""), given | {"name": name.replace("_", " ").capitalize()})
    return list(items.values())
