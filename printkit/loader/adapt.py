"""Reads one creature under the rule set in play, whichever game it was written for."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Report, Where, quoted
from printkit.model.fields import Keys, read_record
from printkit.model.keys import ACTION, CREATURE
from printkit.model.ruleset import RuleSet
from printkit.readers import prose
from printkit.source.nodes import Record, as_list, mapping, where_of

_ALWAYS_THE_SAME = {"name", "text", "cost", "uses", "recharge", "range", "points", "makes", "spell"}
_WALKING_SPEED = re.compile(r"\s*(?:walk\w*\s*)?(\d+)\s*(?:ft\.?|feet)?\s*[,;]\s*(\S.*)", re.I | re.S)


def pair(key: str, value: Any) -> Any:
    return mapping(where_of(key) or Where(""), {"name": key, **value} if isinstance(value, dict) else {key: value})


def read_creature(raw: Any, rules: RuleSet, report: Report) -> Record:
    if not isinstance(raw, dict):
        return read_record(raw, rules.creature, report)
    entry = mapping(where_of(raw) or Where(""), {})
    entry.update(raw)
    typed_as = {rules.creature.key_for(key): key for key in raw}
    dropped: list[str] = []
    for key in {"actions", "actions+"} & typed_as.keys():
        if isinstance(actions := raw[typed_as[key]], list) and "written_for" not in typed_as:
            entry[typed_as[key]] = [_with_prose_read(action, rules.action) for action in actions]
    if "speed" in typed_as and "movement" in rules.stats and "movement" not in typed_as:
        _split_speed(entry, typed_as["speed"])
    if raw.get(typed_as.get("written_for")):
        _keep_what_fits(entry, rules.creature, set(CREATURE), rules, dropped)
        for key in {"actions", "actions+"} & entry.keys():
            entry[key] = [
                mapping(entry.where, action) if isinstance(action, dict) else action for action in as_list(entry[key])
            ]
            for action in entry[key]:
                if isinstance(action, dict):
                    _keep_what_fits(action, rules.action, _ALWAYS_THE_SAME, rules, dropped)
    record = read_record(entry, rules.creature, report)
    record["dropped"] = dropped
    return record


def _with_prose_read(action: Any, keys: Keys) -> Any:
    """An attack pasted from a book as `text:` gets its figures read, unless the user gave them."""
    if not isinstance(action, dict):
        return action
    given = {keys.key_for(key) or key: value for key, value in action.items()}
    name, text = given.get("name"), given.get("text")
    if not (isinstance(name, str) and isinstance(text, str)) or {"to_hit", "damage"} & given.keys():
        return action
    read = prose.read_action(name, text)
    if "to_hit" not in read or len(given) < len(action):
        return action
    fitting = {key: value for key, value in read.items() if key in ACTION and not keys[key].label}
    kept = {key: value for key, value in given.items() if key not in ("name", "text")}
    return mapping(where_of(action) or Where(""), {**fitting, **kept})


def _split_speed(entry: dict[str, Any], key: str) -> None:
    """`30 ft., fly 60 ft.` is a speed of 30 and other movement."""
    if isinstance(speed := entry[key], str):
        if found := _WALKING_SPEED.fullmatch(speed):
            entry.update({key: found[1], "movement": found[2]})
        elif re.match(r"\s*(fly|swim|burrow|climb)\b", speed, re.I):
            entry.update({key: None, "movement": speed})


def _keep_what_fits(entry: dict[str, Any], keys: Keys, always: set[str], rules: RuleSet, dropped: list[str]) -> None:
    same = rules.data["from_5e"]
    for key in list(entry):
        shared = (key in always and not keys[key].label) or key.startswith("x-")
        if not shared and not (key in keys and ("all" in same or key in same)):
            del entry[key]
            dropped += [] if "all" in same or key == "kind" else [key]


def finished(creature: Record, rules: RuleSet, report: Report) -> Record:
    if dropped := dict.fromkeys(creature.pop("dropped", ())):
        message = (
            f"{quoted(creature['name'])} has 5e figures that mean something else in {rules.name}, so they are left out"
        )
        report.warn(creature.where, f"{message}: {', '.join(dropped)}", "give its own figures beside `from:`")
    creature["srd"] = bool(creature.get("srd"))
    return creature
