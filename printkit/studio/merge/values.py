"""Merges what three versions of a YAML file mean, value by value, however each is laid out."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from printkit.schema.fields import Field, Keys
from printkit.studio.entries import entries, in_short, is_keyed, names_in_a_line
from printkit.studio.merge.clashes import Clash, Judge, Sides
from printkit.studio.merge.lines import merged_items
from printkit.studio.merge.lists import Place, Row, merged_rows
from printkit.studio.shapes import LISTS, keys_of
from printkit.studio.typed import line

ABSENT: Any = object()  # unlike None, which is the value of a key with nothing after it
UNKNOWN = Field("raw", "")


class ByName(dict[str, Any]):
    """A list that is written as a mapping of names, so that its order counts."""


class ValueMerge:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge

    def value(self, sides: Sides[Any], field: Field, role: str, place: Place) -> Any:
        base, mine, theirs = sides.each(lambda side: side if side is ABSENT else json.dumps(side))
        if theirs in (base, mine) or mine == base:
            return sides.theirs if mine == base else sides.mine
        given = [side for side in sides if side is not ABSENT and side is not None]
        if field.type in LISTS:
            return self._entries(sides, field, role, place[:-1]) or ABSENT
        if all(isinstance(side, dict) for side in given):
            return self.record(sides, keys_of(field), place) or ABSENT
        if field.many or all(isinstance(side, list) for side in given):
            return self._items(sides.each(_as_list), field, place) or ABSENT
        if len(given) == len(sides) and all(isinstance(side, str) for side in given):
            lines: Sides[Sequence[str]] = sides.each(lambda text: text.split("\n"))
            if (merged := merged_items(lines)) is not None:
                return "\n".join(merged)
        return self.judge.settle(Clash(place, _shown(sides.mine), _shown(sides.theirs)), sides.mine, sides.theirs)

    def record(self, sides: Sides[Any], keys: Keys, place: Place) -> dict[str, Any]:
        records = sides.each(lambda side: side if isinstance(side, dict) else {})
        spelling = {usual: key for side in records for usual, key in _usual_keys(side, keys).items()}
        base, mine, theirs = records.each(lambda side: _by_usual_key(side, keys))
        merged = {}
        for key in theirs | mine:
            field = keys.get(key, UNKNOWN)
            own = Sides(base.get(key, ABSENT), mine.get(key, ABSENT), theirs.get(key, ABSENT))
            label = field.label or (key.replace("_", " ").capitalize() if key.islower() else key)
            if (value := self.value(own, field, key, (*place, label))) is not ABSENT:
                merged[spelling[key]] = value
        return merged

    def _items(self, sides: Sides[list[Any]], field: Field, place: Place) -> list[Any]:
        """Words in lists of one length, such as spell slots or a table's cells, are known by their position."""
        if not field.many and len(set(map(len, sides))) == 1 and all(isinstance(each, str) for each in sides.base):
            return [self.value(Sides(*each), UNKNOWN, "", place) for each in zip(*sides, strict=True)]

        def merge_one(rows: Sides[Row], own: Place) -> Any:
            merged = self.value(rows.each(lambda row: row.written), UNKNOWN, "", own)
            return None if merged is ABSENT else merged

        return merged_rows(sides.each(lambda side: [Row(each, each) for each in side]), merge_one, place, self.judge)

    def _entries(self, sides: Sides[Any], field: Field, role: str, place: Place) -> Any:
        rows = sides.each(lambda raw: [Row(item, _meaning(item, field, role)) for item in _one_by_one(raw, field)])
        merged = merged_rows(rows, lambda each, own: self._entry(each, field, role, own), place, self.judge)
        if any(is_keyed(side, field) for side in sides[1:]) and all(is_keyed(item, field) for item in merged):
            by_name = ByName(pair for item in merged for pair in item.items())
            return by_name if len(by_name) == len(merged) else merged
        return merged

    def _entry(self, rows: Sides[Row], field: Field, role: str, place: Place) -> Any:
        written, keys = rows.each(lambda row: row.written), keys_of(field, rows.mine.meaning.get("name"))
        if all(is_keyed(side, field) for side in written):
            name = self.value(written.each(lambda side: next(iter(side))), UNKNOWN, "", (*place, "Name"))
            if any(_is_a_group(side, field) for side in written):
                return {name: self._entries(written.each(lambda side: next(iter(side.values()))), field, role, place)}
            return {name: self.record(written.each(lambda side: _after_the_name(side, field, role)), keys, place)}
        if all(isinstance(side, dict) and not is_keyed(side, field) for side in written):
            return self.record(written, keys, place)
        merged = self.record(rows.each(lambda row: row.meaning), keys, place)
        return in_short(merged, field, role, written.base if isinstance(written.base, str) else "")


def with_fights_alike(trees: Sides[Any]) -> Sides[Any]:
    """If one side has made the file an evening, what it moved into the first fight is moved on the others too."""
    if not all(isinstance(tree, dict) for tree in trees) or ["fights" in tree for tree in trees].count(True) != 1:
        return trees
    evening = next(tree for tree in trees if "fights" in tree)
    first = next(iter(_as_list(evening["fights"])), None)
    if evening is trees.base or not isinstance(first, dict):
        return trees
    moved = [key for key in first if key in trees.base and key not in evening]
    named = {key: value for key, value in first.items() if key == "title" and key not in moved}

    def nested(tree: dict[str, Any]) -> dict[str, Any]:
        fight = named | {key: tree[key] for key in moved if key in tree}
        return {key: value for key, value in tree.items() if key not in moved} | {"fights": [fight]}

    return trees.each(lambda tree: tree if tree is evening or not moved else nested(tree))


def _as_list(raw: Any) -> list[Any]:
    return [] if raw is ABSENT or raw is None else raw if isinstance(raw, list) else [raw]


def _one_by_one(raw: Any, field: Field) -> list[Any]:
    items: list[Any] = []
    for item in _as_list(names_in_a_line(raw, field) or raw):
        items += [{name: value} for name, value in item.items()] if is_keyed(item, field) else [item]
    return items


def _is_a_group(item: Any, field: Field) -> bool:
    """`cantrips: [Light, Mending]`."""
    return field.type == "spells" and is_keyed(item, field) and isinstance(next(iter(item.values())), list)


def _meaning(item: Any, field: Field, role: str) -> dict[str, Any]:
    if _is_a_group(item, field):
        return {"name": next(iter(item)), "spells": next(iter(item.values()))}
    for entry in entries([item], field, role):
        return entry.head | _by_usual_key(entry.body or {}, keys_of(field, entry.head.get("name")))
    return {"name": line(item)}


def _after_the_name(item: dict[str, Any], field: Field, role: str) -> dict[str, Any]:
    (entry,) = entries([item], field, role)
    return entry.body or {key: value for key, value in entry.head.items() if key != entry.key_is}


def _usual_keys(record: dict[str, Any], keys: Keys) -> dict[str, str]:
    """A second spelling of one key stays a key of its own."""
    found: dict[str, str] = {}
    for typed in record:
        usual = keys.key_for(typed) or typed
        found[typed if usual in found or (usual != typed and usual in record) else usual] = typed
    return found


def _by_usual_key(record: dict[str, Any], keys: Keys) -> dict[str, Any]:
    return {usual: record[typed] for usual, typed in _usual_keys(record, keys).items()}


def _shown(value: Any) -> str | None:
    return None if value is ABSENT or value is None else line(value)
