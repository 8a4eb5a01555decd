"""Reads one creature under the rule set in play, whichever game it was written for."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Report, Where, quoted
from printkit.model.ruleset import RuleSet
from printkit.schema.fields import Keys, read_record
from printkit.schema.keys import ACTION, CREATURE
from printkit.schema.nodes import as_list, mapping, plain_key, where_of
from printkit.schema.record import Record

_ALWAYS_THE_SAME = {
    *("name", "text", "cost", "uses", "per", "recharge", "trigger"),
    *("range", "points", "makes", "spell", "area", "adds_to", "projectiles", "rider_when", "rider_damage"),
}
_WALKING_SPEED = re.compile(r"\s*(?:walk\w*\s*)?(\d+)\s*(?:ft\.?|feet)?\s*[,;]\s*(\S.*)", re.I | re.S)
_NOT_IN_FEET = re.compile(r"\s*(fly|swim|burrow|climb|[\d.,]+\s*(m|meters?|metres?|sq|squares?|yards?))\b", re.I)


def read_creature(raw: Any, rules: RuleSet, report: Report) -> Record:
    if not isinstance(raw, dict):
        return read_record(raw, rules.creature, report)
    entry = mapping(where_of(raw) or Where(""), {})
    entry.update(raw)
    typed_as = {rules.creature.key_for(key): key for key in raw}
    dropped: list[str] = []
    for key in {"actions", "actions+"} & typed_as.keys():
        if "written_for" not in typed_as:
            entry[typed_as[key]] = _actions_read(raw[typed_as[key]], rules.action)
    if plain_key(typed_as.get("name", "")) in ("monster", "creature") and "from" not in typed_as:
        entry.setdefault("from_if_known", raw[typed_as["name"]])
    if "speed" in typed_as and "movement" in rules.stats and "movement" not in typed_as:
        _split_speed(entry, typed_as["speed"])
    if is_borrowed := raw.get(typed_as.get("written_for")):
        _keep_what_fits(entry, rules.creature, True, rules, dropped)
        for key in {"actions", "actions+", "traits", "traits+"} & entry.keys():
            entry[key] = [
                mapping(entry.where, action) if isinstance(action, dict) else action for action in as_list(entry[key])
            ]
            for action in entry[key]:
                if isinstance(action, dict):
                    _keep_what_fits(action, rules.action, False, rules, dropped)
    record = read_record(entry, rules.borrowed_creature if is_borrowed else rules.creature, report)
    record["dropped"] = dropped
    if record.unread & {"arrives", "hidden"} and "hidden" not in rules.creature.declared:
        record["hidden"], record.places["hidden"] = True, record.where  # `at dawn` is no reason to tell the players
    return record


def _actions_read(given: Any, keys: Keys) -> Any:
    """Actions typed as in a book get their figures read, unless the user gave them."""
    from printkit.read.formats.spreadsheets.actions import written_out

    if not isinstance(given, str | list):
        return given
    actions = []
    for action in as_list(given):
        where = where_of(action) or where_of(given) or Where("")
        if isinstance(action, str) and (isinstance(given, str) or re.search(r"[+-]\d", action)):
            actions += [mapping(where, each) for each in written_out(action)]
        elif isinstance(action, dict) and len(action) == 1 and not keys.key_for(name := next(iter(action))):
            spelt_out = action[name] if isinstance(action[name], dict) else {"text": action[name]}
            actions.append(_with_prose_read(mapping(where, {"name": name, **spelt_out}), keys, where))
        else:
            actions.append(_with_prose_read(action, keys, where) if isinstance(action, dict) else action)
    return actions


def _with_prose_read(action: dict[str, Any], keys: Keys, where: Where) -> Any:
    from printkit.read.formats.shared import prose

    given = {keys.key_for(key) or key: value for key, value in action.items()}
    name, text = given.get("name"), given.get("text")
    if len(given) < len(action):
        return action
    if "dc" not in given and (save := re.fullmatch(r"DC ?(\d+) (\w+)", str(given.get("save")), re.I)):
        return mapping(where, {**given, "dc": save[1], "save": save[2]})
    if not (isinstance(name, str) and isinstance(text, str)) or {"to_hit", "damage", "dc"} & given.keys():
        return action
    if not (read := prose.read_action(name, text)).keys() & {"to_hit", "save"}:
        return action
    fitting = {key: value for key, value in read.items() if key in ACTION and not keys[key].label}
    return mapping(where, {**fitting, **{key: value for key, value in given.items() if key not in ("name", "text")}})


def _split_speed(entry: dict[str, Any], key: str) -> None:
    """`30 ft., fly 60 ft.` is a speed of 30 and other movement. `9 m` prints as it is typed."""
    if isinstance(speed := entry[key], str):
        if _NOT_IN_FEET.match(speed):
            entry.update({key: None, "movement": speed})
        elif found := _WALKING_SPEED.fullmatch(speed):
            entry.update({key: found[1], "movement": found[2]})


def fits_from_5e(key: str, keys: Keys, of_a_creature: bool, rules: RuleSet) -> bool:
    """True if this key of a 5e creature, or else of one of its actions, means the same in this rule set."""
    shared = key in (CREATURE if of_a_creature else _ALWAYS_THE_SAME) and not keys[key].label
    is_taken = "all" in rules.from_5e or key in rules.from_5e or (of_a_creature and key in rules.module.creature_keys)
    return shared or key.startswith("x-") or (key in keys and is_taken)


def _keep_what_fits(entry: dict[str, Any], keys: Keys, of_a_creature: bool, rules: RuleSet, dropped: list[str]) -> None:
    for key in [key for key in entry if not fits_from_5e(key, keys, of_a_creature, rules)]:
        del entry[key]
        dropped += [] if "all" in rules.from_5e or key == "kind" else [key]


def finished(creature: Record, rules: RuleSet, report: Report) -> Record:
    if dropped := dict.fromkeys(creature.pop("dropped", ())):
        message = (
            f"{quoted(creature['name'])} has 5e figures that mean something else in {rules.name}, so they are left out"
        )
        report.warn(creature.where, f"{message}: {', '.join(dropped)}", "give its own figures beside `from:`")
    creature["srd"] = bool(creature.get("srd"))
    return creature
