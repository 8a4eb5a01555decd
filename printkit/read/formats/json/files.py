"""JSON files, and other tools' data saved as YAML: finds the items in them, and hands each to its reader."""

from __future__ import annotations

import json
import re
from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Where, quoted
from printkit.read.formats.json.recognising import Format, format_named, format_of
from printkit.read.formats.listing import MISSHAPEN, Imported, Listing, Reading
from printkit.read.yaml.parsing import parse, with_pairs_joined
from printkit.read.yaml.syntax_faults import too_deep
from printkit.schema.nodes import as_list

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
_NAME = re.compile(r'"(?:[nN]ame|title)"\s*+:\s*+("[^"\\\n]*+(?:\\.[^"\\\n]*+)*+")')
_NAME_KEYS = ("name", "Name", "title")
_5ETOOLS_LISTS = {"monster": "creature", "spell": "spell", "item": "item", "baseitem": "item"}
_EXPORT_KEY = re.compile(r"(?:ImprovedInitiative\.)?(Creatures|PersistentCharacters|PlayerCharacters|Spells)\.")

Found = list[tuple[Format | None, Any]]


def read_json(text: str, name: str, part: str, reading: Reading, is_sure: bool) -> Listing | None:
    """The entries of a JSON file, or None if the text is not JSON after all."""
    _check_size(text, name)
    try:
        data = _parsed(with_pairs_joined(text))
    except RecursionError:
        raise too_deep(Where(name)) from None
    except ValueError as error:
        if not is_sure:
            return None
        where = Where(name, getattr(error, "lineno", 1), getattr(error, "colno", 1))
        raise Fault(f"this JSON is damaged: {getattr(error, 'msg', error)}", "export it again", where) from None
    _check_depth(data, name)
    listing = of_data(data, text, name, part, reading)
    return listing or Listing.of_document(parse(text, name, reading.report), name, reading)


def read_tool_yaml(document: object, text: str, name: str, part: str, reading: Reading) -> Listing | None:
    """Foundry keeps its packs in YAML, and Fantasy Statblocks exports it. Any other is read as the user's own."""
    kind = format_of(next(iter(as_list(document))))
    if kind is None or kind.tool not in ("Foundry", "Fantasy Statblocks"):
        return None
    return of_data(_typed(document), text, name, part, reading)


def _typed(node: Any) -> Any:
    """The values that JSON would have, since printkit's YAML reader keeps each as text."""
    if isinstance(node, dict):
        return {key[:]: _typed(value) for key, value in node.items()}
    if isinstance(node, list):
        return list(map(_typed, node))
    is_literal = node is not None and re.fullmatch(r"true|false|-?(0|[1-9]\d{0,8})(\.\d{1,9})?", node, re.A)
    return json.loads(node) if is_literal else node and node[:]


def of_data(data: Any, text: str, name: str, part: str, reading: Reading) -> Listing | None:
    """The entries in another tool's data, or None if the data is no other tool's."""
    if _is_tracker_data(data):
        from printkit.read.formats.obsidian import tracker

        return tracker.saved(data, name, part, reading.report)
    found = _items(data)
    if found is None:
        return None
    place = _places(text, name)
    by_role: dict[str, list[Imported]] = defaultdict(list)
    usual = next((kind for kind, _ in found if kind), None)
    for kind, item in found:
        if (kind := kind or usual) is None:
            continue
        own = next((item[key] for key in _NAME_KEYS if isinstance(item, dict) and key in item), None)
        where = place(own)
        try:
            convert, listed = kind.convert, by_role[_role(kind, item)]
            if kind.role != "cards" or reading.wants_cards:
                listed += _converted(convert, item, own, where, reading)
        except Fault as fault:
            raise fault.at(where) from None
    if isinstance(data, dict) and data.get("next"):
        reading.report.note(
            Where(name), "this is one page of a longer list", "save the other pages too, if you need them"
        )
    unread = () if reading.wants_cards else ("cards",)  # kept empty, so that a message can say what the file holds
    return Listing(by_role={role: listed for role, listed in by_role.items() if listed or role in unread})


def _converted(
    convert: Callable[[Any, Where], Imported], item: object, own: object, where: Where, reading: Reading
) -> list[Imported]:
    """A part of a shape that its tool never writes costs that part. Failing that, it costs this entry."""
    is_named = isinstance(own, str | int) and re.search(r"\w", str(own))
    if not isinstance(item, dict) or not (is_named or "contents" in item):
        reading.report.warn(where, "an entry with no name is left out", "give it a name")
        return []
    entry = _tried(convert, item, where)
    if entry is None:
        names = {key: item[key] for key in (*_NAME_KEYS, "type") if isinstance(item.get(key), str)}
        odd = [key for key in list(item)[:200] if _tried(convert, {**names, key: item[key]}, where) is None]
        entry = _tried(convert, {key: value for key, value in item.items() if key not in odd}, where)
        if entry is None:
            reading.report.warn(where, f"{quoted(own)} is not laid out as usual, and is left out", "export it again")
            return []
        message = f"in {quoted(own)}, {', '.join(map(quoted, odd))} is not laid out as usual, and is left out"
        entry.warn(message, "compare it with the others")
    return [] if entry.get("count") == 0 else [entry]


def _tried(convert: Callable[[Any, Where], Imported], item: dict[str, Any], where: Where) -> Imported | None:
    try:
        return convert(item, where)
    except MISSHAPEN:
        return None


def _role(kind: Format, item: object) -> str:
    is_a_player = isinstance(item, dict) and (item.get("Player") == "player" or item.get("type") == "character")
    return "party" if is_a_player else kind.role


def _is_tracker_data(data: Any) -> bool:
    players = data.get("players") if isinstance(data, dict) else None
    if not isinstance(players, list):
        return False
    has_own_keys = data.keys() & {"parties", "statuses", "encounters", "defaultParty", "state", "homebrew"}
    return "system" not in data and bool(
        has_own_keys or any("modifier" in each for each in players if isinstance(each, dict))
    )


def _items(data: object) -> Found | None:
    """Each item with its format, out of whatever the tool wraps them in."""
    if isinstance(data, dict):
        has_lists = any(isinstance(data.get(key), list) for key in _5ETOOLS_LISTS)
        if "_meta" in data or has_lists or isinstance(data.get("monster"), dict):
            return _of_5etools(data)
        if isinstance(data.get("monsters"), list) and data.keys() & {"layouts", "defaultLayouts", "useDice", "paths"}:
            pairs = (each[-1] if isinstance(each, list) and each else each for each in data["monsters"])
            return [(format_named("obsidian.statblocks.creature"), each) for each in pairs]
    items = [_unwrapped(item) for item in _listed(data)]
    found = [(format_of(item), item) for item in items]
    return found if any(kind for kind, _ in found) else None


def _of_5etools(data: dict[str, Any]) -> Found:
    from printkit.read.formats.fivetools.copies import spelt_out

    return [
        (format_named(f"fivetools.entries.{reader}"), item)
        for key, reader in _5ETOOLS_LISTS.items()
        for item in spelt_out(data, key)
    ]


def _listed(data: object) -> list[Any]:
    if not isinstance(data, dict) or format_of(data):
        return as_list(data)
    if exported := [value for key, value in data.items() if _EXPORT_KEY.match(key)]:
        return exported
    inside = next(
        (data[key] for key in ("results", "data", "creatures", "monsters", "Combatants") if data.get(key)), data
    )
    return as_list(inside)


def _unwrapped(item: object) -> Any:
    """Improved Initiative's older exports hold each item as text, and its characters hold their stat block."""
    if isinstance(item, str) and item.startswith('{"'):
        try:
            _check_depth(item := json.loads(item), "")
        except (ValueError, RecursionError, Fault):
            return None
    if isinstance(item, dict):
        inner = item.get("StatBlock") or (item.get("fields") if "model" in item else None)
        return inner if isinstance(inner, dict) else item
    return item


def _places(text: str, name: str) -> Callable[[Any], Where]:
    """Finds the line of each name in turn, since Python's parser keeps no positions."""
    lines: dict[str, deque[int]] = defaultdict(deque)
    line = position = 0
    for found in _NAME.finditer(text):
        line, position = line + text.count("\n", position, found.start()), found.start()
        lines[found[1][1:-1]].append(line + 1)
    reached = [1]

    def place(own: object) -> Where:
        spellings = (json.dumps(own, ensure_ascii=escaped)[1:-1] for escaped in (False, True))
        waiting = next((lines[each] for each in spellings if each in lines), deque())
        while len(waiting) > 1 and waiting[0] < reached[0]:
            waiting.popleft()
        reached[0] = waiting[0] if waiting else reached[0]
        return Where(name, reached[0])

    return place


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        try:  # Foundry's packs have one item on each line
            return [json.loads(line, strict=False) for line in text.split("\n") if line.strip()]
        except ValueError:
            raise error from None


def _check_size(text: str, name: str) -> None:
    """Counted before parsing, as tens of millions of tiny values would fill the memory first."""

    def nodes(part: str) -> int:
        return part.count(",") + part.count(":")

    if nodes(text) > limits.NODES and nodes(_STRING.sub("", text[: limits.ENCOUNTER_BYTES])) > limits.NODES:
        raise Fault(f"this file is over the limit of {limits.NODES:,} nodes", "split it up", Where(name))


def _check_depth(data: object, name: str) -> None:
    level = [data]
    for _ in range(limits.NESTING + 1):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        if not (level := [item for items in inside for item in items if isinstance(item, dict | list)]):
            return
    raise too_deep(Where(name))
