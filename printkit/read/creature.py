"""Checks the keys of one creature under the rule set in play, whichever game it was written for."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from printkit.diagnostics import Report, Where
from printkit.model.ruleset import RuleSet
from printkit.read.borrowing import keep_what_fits
from printkit.schema.fields import Keys, read_record
from printkit.schema.keys import ACTION
from printkit.schema.nodes import Map, as_list, mapping, plain_key, where_of
from printkit.schema.record import Record

# Amounts, which nobody writes with a sign unless to say "more than its own". A bonus such as `initiative` is not one.
_AMOUNTS = frozenset(
    ("ac", "hp", "speed", "dc", "passive_perception", "level", "xp")
    + ("hits", "surges", "fort", "ref", "will", "ap", "morale", "base_move")
)
_SIGNED = re.compile(r"\s*[+−–-]\s*\d")
_WALKING_SPEED = re.compile(r"\s*(?:walk\w*\s*)?(\d+)\s*(?:ft\.?|feet)?\s*[,;]\s*(\S.*)", re.I | re.S)
_NOT_IN_FEET = re.compile(r"\s*(fly|swim|burrow|climb|[\d.,]+\s*(m|meters?|metres?|sq|squares?|yards?))\b", re.I)


@dataclass(frozen=True, eq=False, repr=False)
class CreatureEntry:
    """One entry, before it takes anything from its `from:`."""

    keys: Record
    signed_amounts: Mapping[str, str] = field(default_factory=dict)  # `hp: +10` adds to an inherited figure
    added_words: Mapping[str, object] = field(default_factory=dict)  # `immunities+` adds to a line of text
    blanks: tuple[str, ...] = ()  # `hp: "?"` asks for a write-in blank in place of an inherited figure


def read_creature(raw: object, rules: RuleSet, report: Report) -> CreatureEntry:
    if not isinstance(raw, dict):
        return CreatureEntry(read_record(raw, rules.creature, report))
    signed, added = _signed_amounts(raw, rules), _added_words(raw, rules)
    rest = mapping(where_of(raw) or Where(""), {})
    rest.update({typed: value for typed, value in raw.items() if typed not in signed and typed not in added})
    unknown = [rules.creature.key_for(typed) or "" for typed, value in rest.items() if value == "?"]
    keys = _checked_keys(rest, rules, report)
    if keys["written_for"]:  # where an import could not work a figure out, the rule set's usual one would be a guess
        keys.places |= {key: keys.where for key in unknown if key in rules.figures.creature or key == "dc"}
    return CreatureEntry(
        keys=keys,
        signed_amounts={key: raw[typed] for typed, key in signed.items()},
        added_words={key: raw[typed] for typed, key in added.items()},
        blanks=tuple(key for key in unknown if key in rules.stats),
    )


def _signed_amounts(raw: Mapping[str, object], rules: RuleSet) -> dict[str, str]:
    """The stat for each such key, by the way in which it was typed."""
    keys = {typed: rules.creature.key_for(typed) or "" for typed in raw}
    if not any(raw[typed] for typed, key in keys.items() if key in ("from", "from_if_known")):
        return {}
    amounts = {
        key for key in (_AMOUNTS | rules.module.amounts) & rules.stats.keys() if rules.stats[key].type == "number"
    }
    return {typed: key for typed, key in keys.items() if key in amounts and _SIGNED.match(str(raw[typed]))}


def _added_words(raw: Mapping[str, object], rules: RuleSet) -> dict[str, str]:
    keys = {typed: rules.creature.key_for(typed[:-1]) or "" for typed in raw if typed.endswith("+")}
    return {typed: key for typed, key in keys.items() if key in rules.stats and rules.stats[key].type == "text"}


def _checked_keys(entry: Map, rules: RuleSet, report: Report) -> Record:
    typed_as = {rules.creature.key_for(key) or "": key for key in entry}
    for key in {"actions", "actions+"} & typed_as.keys():
        if "written_for" not in typed_as:
            entry[typed_as[key]] = _actions_read(entry[typed_as[key]], rules.action)
    if plain_key(typed_as.get("name", "")) in ("monster", "creature") and "from" not in typed_as:
        entry.setdefault("from_if_known", entry[typed_as["name"]])
    if "speed" in typed_as and "movement" in rules.stats and "movement" not in typed_as:
        _split_speed(entry, typed_as["speed"])
    is_borrowed = "written_for" in typed_as and entry[typed_as["written_for"]]
    dropped = keep_what_fits(entry, rules) if is_borrowed else []
    record = read_record(entry, rules.borrowed_creature if is_borrowed else rules.creature, report)
    record["dropped"] = dropped
    if record.unread & {"arrives", "hidden"} and "hidden" not in rules.creature.declared:
        record["hidden"], record.places["hidden"] = True, record.where  # `at dawn` is no reason to tell the players
    return record


def _actions_read(given: object, keys: Keys) -> object:
    """Actions typed as in a book get their figures read, unless the user gave them."""
    from printkit.read.formats.spreadsheets.actions import written_out

    if not isinstance(given, str | list):
        return given
    actions: list[object] = []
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


def _with_prose_read(action: dict[str, Any], keys: Keys, where: Where) -> dict[str, Any]:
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
