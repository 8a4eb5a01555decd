"""JSON files: tells 5etools, the 5e API and Initiative Tracker's `data.json` apart."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Where
from printkit.readers import api5e, fivetools, obsidian, statblock
from printkit.readers.listing import Listing, Reading
from printkit.source import tree
from printkit.source.nodes import Map, as_list

_ONLY_5ETOOLS = {"action", "trait", "_copy", "passive", "alignment", "str"}
_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')


def read(text: str, name: str, reading: Reading, is_sure: bool) -> Listing | None:
    """None if the text is not JSON after all."""
    _check_size(text, name)
    try:
        data = json.loads(text, strict=False)
    except RecursionError:
        raise tree.too_deep(Where(name)) from None
    except ValueError as error:
        if not is_sure:
            return None
        where = Where(name, getattr(error, "lineno", 1), getattr(error, "colno", 1))
        raise Fault(f"this JSON is damaged: {getattr(error, 'msg', error)}", "export it again", where) from None
    _check_depth(data, name)
    items = as_list(data.get("monster") or data.get("results") or data) if isinstance(data, dict) else as_list(data)
    keys = {key for item in items[:20] if isinstance(item, dict) for key in item}
    if isinstance(data, dict) and obsidian.is_tracker_data(data):
        return Listing(by_role={"party": _each(data["players"], obsidian.player, text, name, reading)})
    if (isinstance(data, dict) and "monster" in data) or ("source" in keys and keys & _ONLY_5ETOOLS):
        return Listing(_each(items, fivetools.creature, text, name, reading))
    if {"armor_class", "hit_points"} <= keys and keys & {"strength", "index", "challenge_rating"}:
        return Listing(_each(items, api5e.creature, text, name, reading))
    if isinstance(data, dict) and "_meta" in data:
        return Listing()
    return Listing.of_document(tree.parse(text, name, reading.report), name, reading)


def _each(items: list[Any], convert: Callable[[Any, Where], Map], text: str, name: str, reading: Reading) -> list[Map]:
    entries, position, line = [], 0, 1
    names = re.finditer(r'"name"\s*:\s*("[^"\\]*(?:\\.[^"\\]*)*")', text)
    for item in items:
        own = item.get("name") if isinstance(item, dict) else None
        if own and (found := next((each for each in names if json.loads(each[1], strict=False) == own), None)):
            position, line = found.start(), line + text.count("\n", position, found.start())
        try:
            entries.append(convert(item, Where(name, line)))
        except (AttributeError, TypeError, KeyError, ValueError, IndexError):
            reading.report.add(statblock.unreadable(Where(name, line), own))
    return entries


def _check_size(text: str, name: str) -> None:
    """Counted before parsing, as tens of millions of tiny values would fill the memory first."""

    def nodes(part: str) -> int:
        return part.count(",") + part.count(":")

    if nodes(text) > limits.NODES and nodes(_STRING.sub("", text[: limits.ENCOUNTER_BYTES])) > limits.NODES:
        raise Fault(f"this file is over the limit of {limits.NODES:,} nodes", "split it up", Where(name))


def _check_depth(data: Any, name: str) -> None:
    level = [data]
    for _ in range(limits.NESTING + 1):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        if not (level := [item for items in inside for item in items if isinstance(item, dict | list)]):
            return
    raise tree.too_deep(Where(name))
