"""Keys and their types. One table of `Field`s drives the reading of a mapping, its errors and its JSON Schema."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from printkit import limits, units
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.schema import dice, values
from printkit.schema.nodes import as_list, mapping, plain_key, scalar, where_of
from printkit.schema.record import Record


class Field(NamedTuple):
    """`type` is a key of `values.READERS`, or choice, numbers, record, records, named, offset, margin, raw or code."""

    type: str
    about: str
    aliases: tuple[str, ...] = ()
    default: Any = None
    label: str = ""
    least: int = -limits.NUMBER
    most: int = limits.NUMBER
    choices: dict[str, str] = {}  # every spelling, as a plain key, to its value
    open: bool = False  # a choice that also takes other words
    many: bool = False
    required: bool = False
    hidden: bool = False
    after: str = ""  # for a choice: the number that it may be typed behind, as in `+8 vs Reflex`
    score: bool = False  # an ability score, which a modifier must not be taken for
    lenient: bool = False  # a user's sheet may have such a column of its own, so what cannot be read prints as text
    of: Keys | None = None
    known: dict[str, Any] = {}  # for records: the values that an item gets from its name alone
    stats: dice.StatSpellings = ()  # for dice: the stats that they may name
    compile: Callable[[str, Where | None], object] | None = None  # for code: what turns its text into a function


class Keys(dict[str, Field]):
    @cached_property
    def spellings(self) -> dict[str, str]:
        aliases = {plain_key(alias): key for key, field in self.items() for alias in field.aliases}
        return aliases | {plain_key(key): key for key in self}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        empty: dict[str, Any] = {"records": [], "numbers": {}, "named": {}}
        return {
            key: field.default if field.default is not None else [] if field.many else empty.get(field.type)
            for key, field in self.items()
        }

    @cached_property
    def required(self) -> list[str]:
        return [key for key, field in self.items() if field.required]

    @cached_property
    def trailing(self) -> list[str]:
        return [key for key, field in self.items() if field.after]

    @cached_property
    def rolled_with_stats(self) -> list[str]:
        return [key for key, field in self.items() if field.stats]

    @cached_property
    def declared(self) -> frozenset[str]:
        """The keys that a rule set declares, which win over built-in keys of the same name."""
        return frozenset(key for key, field in self.items() if field.label)

    def key_for(self, typed: str) -> str | None:
        return typed[:] if typed in self else self.spellings.get(plain_key(typed))

    def plus(self, more: dict[str, Field]) -> Keys:
        return Keys({**self, **more})


def one_of(*choices: str, **aliases: str) -> dict[str, str]:
    return {plain_key(choice): choice for choice in choices} | aliases


def read_record(raw: Any, keys: Keys, report: Report, where: Where | None = None) -> Record:
    """A value for every key: the one given, or the default. Faults go to the report, and reading goes on."""
    record = Record(keys.defaults)
    record.where, record.places = where_of(raw, where), {}
    if not isinstance(raw, dict):
        if raw is not None:
            example = next(iter(keys), "key")
            report.error(
                record.where, f"{_shown(raw)} should be `key: value` pairs", f"write it like {{{example}: ...}}"
            )
        return record
    typed_as: dict[str, str] = {}
    unread: list[tuple[str, Any, Fault]] = []
    for typed, given in raw.items():
        if (key := keys.key_for(typed)) is None:
            _unknown(typed, given, keys, record, report)
        elif given is None:
            continue
        elif key in typed_as:
            message = f"{quoted(typed)} and {quoted(typed_as[key])} are the same key, given twice"
            report.error(where_of(typed, record.where), message, "remove one of the two")
        else:
            typed_as[key] = typed
            place = record.places[key] = where_of(given, record.where)
            try:
                if (value := read_value(given, keys[key], report, place)) is not None:
                    record[key] = value
                else:
                    del record.places[key]
            except Fault as fault:
                if keys[key].lenient and isinstance(given, str):
                    unread.append((key, given, fault))
                else:
                    report.error(fault.where or place, f"{key}: {fault.message}", fault.hint)
    for key, given, cause in unread:
        keep_as_text(record, key, given, cause, report)
    if keys.trailing:
        _read_trailing(record, keys, {key: raw[typed] for key, typed in typed_as.items()})
    return record


def keep_as_text(record: Record, key: str, given: str, cause: Fault, report: Report) -> None:
    """Adds a value that cannot be read for its key to the entry's notes, or else to its text."""
    holder = "notes" if "notes" in record else "text"
    line = f"{key.replace('_', ' ').capitalize()}: {values.text(given[: limits.TEXT])}"
    record[holder] = "\n".join(filter(None, [record.get(holder), line]))
    record.unread |= {key}
    if holder == "notes":
        record.places.setdefault(holder, record.place(key))
    report.warn(record.place(key), f"{key}: {cause.message}, so it prints as text", cause.hint)


def _read_trailing(record: Record, keys: Keys, given: dict[str, Any]) -> None:
    """Reads a choice that is typed behind a number, as in `+8 vs Reflex`."""
    for key in keys.trailing:
        field = keys[key]
        if field.after in record.places and key not in record.places:
            # Behind a second number, as in `13 (8 + Wis)`, the words belong to that one.
            behind = re.fullmatch(r"\D*\d+(\D*)", str(given[field.after]).casefold())
            words = re.findall(r"\w+", behind[1]) if behind else []
            if chosen := next(filter(None, map(field.choices.get, words)), None):
                record[key], record.places[key] = chosen, record.places[field.after]


def check_required(record: Record, keys: Keys, report: Report) -> bool:
    missing = [key for key in keys.required if record[key] is None]
    for key in missing:
        if key not in record.places:
            subject = quoted(record["name"]) if record.get("name") else "this entry"
            report.error(record.where, f"{subject} has no `{key}`", f"add `{key}:`. {keys[key].about}".strip())
    return not missing


def read_value(given: Any, field: Field, report: Report, where: Where | None) -> Any:
    if field.type in values.READERS and not field.many:
        return _single(given, field)
    if field.type == "raw":
        return given
    if field.type == "offset":
        return units.offset(given)
    if field.type == "margin":
        return units.margin(given)
    if field.type == "numbers":
        return _numbers(given, field)
    if field.type == "named":
        return _named(given, field, report, where)
    if field.type == "record":
        if field.lenient and isinstance(given, str):
            raise Fault(f"{quoted(given)} should be `key: value` pairs", f"the keys are {', '.join(field.of or ())}")
        return read_record(given, field.of or Keys(), report, where)
    if field.type == "records":
        return _records(given, field, report, where)
    if field.many:
        return [value for item in as_list(given) if (value := _single(item, field)) is not None]
    return _single(given, field)


def _single(given: Any, field: Field) -> Any:
    if isinstance(given, (list, dict)):
        if (
            field.type in ("prose", "text")
            and isinstance(given, list)
            and all(isinstance(i, str) for i in as_list(given))
        ):
            return values.READERS[field.type](("\n" if field.type == "prose" else ", ").join(as_list(given)))
        raise Fault(f"one value is needed here, not {_shown(given)}", 'if it is text, put it in "quotes"')
    if field.choices or field.type == "choice":
        if chosen := field.choices.get(plain_key(str(given))):
            return chosen
        if field.type == "choice":
            if field.open or not str(given).strip():
                return values.text(str(given).lower())
            choices = dict.fromkeys(field.choices.values())
            raise Fault(f"{quoted(given)} is not one of {', '.join(choices)}", suggest(str(given), choices))
    if field.choices and str(given)[:1].isalpha():
        raise Fault(f"{quoted(given)} is neither a number nor `{'` nor `'.join(field.choices)}`", "use one of those")
    if field.compile:
        return field.compile(str(given).strip(), where_of(given))
    if field.stats and not values.is_blank(given):
        return dice.tidy(str(given), field.stats)
    value = values.READERS[field.type](given)
    if field.score and re.match(r"\s*[+−–-]\s*\d(?!\d)", str(given)):
        raise Fault(f"{quoted(given)} looks like a modifier", "give the score itself, like 16 for +3")
    if field.type in ("number", "recharge") and isinstance(value, int) and not field.least <= value <= field.most:
        bound = f"below the least, {field.least:,}" if value < field.least else f"over the limit of {field.most:,}"
        raise Fault(f"{value:,} is {bound}", f"use a number from {field.least:,} to {field.most:,}")
    return value


def _numbers(given: Any, field: Field) -> dict[str, int]:
    """`{dex: 5}`, `[{dex: 5}]` or `Dex +5, Con +3`."""
    pairs: list[tuple[str, Any]] = []
    for item in as_list(given):
        if isinstance(item, dict):
            pairs += item.items()
        elif not values.is_blank(item):
            for part in filter(str.strip, re.split("[,;]", str(item))):
                found = re.fullmatch(r"(.*?[^\W\d])\W*?([+−–-]?\d+)", part.strip()[:200])
                if not found:
                    raise Fault(f"{quoted(part)} is not a name with a number", "write it like {dex: 5, con: 3}")
                pairs.append((found[1], found[2]))
    number = Field("number", "", least=field.least, most=field.most)
    read = {
        _single(name, field._replace(type="choice")) if field.choices or field.open else name[:]: value
        for name, value in pairs
    }
    return {name: _single(value, number) for name, value in read.items() if value is not None}


def _named(given: Any, field: Field, report: Report, where: Where | None) -> dict[str, Any]:
    """A mapping from the user's own names to records; a bare value stands for a record's first key."""
    if not isinstance(given, dict):
        raise Fault(f"{_shown(given)} should be `name: value` pairs", "put each name on its own line, with a colon")
    keys = field.of or Keys()
    named = {}
    for name, raw in given.items():
        if raw is not None:
            full = raw if isinstance(raw, dict) else {next(iter(keys)): raw}
            named[name] = read_record(full, keys, report, where_of(name, where))
    return named


def _records(given: Any, field: Field, report: Report, where: Where | None) -> list[Record]:
    keys = field.of or Keys()
    records = []
    for item in _items(given, keys, where):
        record = read_record(item, keys, report, where)
        if field.known and record.get("name"):
            known = field.known.get(plain_key(record["name"]).replace("armour", "armor"), {})
            record.update({key: value for key, value in known.items() if record[key] is None})
        if isinstance(item, dict) and check_required(record, keys, report):
            records.append(record)
    return records


def _items(given: Any, keys: Keys, where: Where | None) -> list[Any]:
    """Spells out the short forms of a list: bare names, `Name: text`, and `{Name: {...}}`."""
    if "name" not in keys:
        return as_list(given)
    place = where or Where("")
    if isinstance(given, str):
        given = [scalar(part, place) for part in re.split(r"[,;\n](?![^(]*\))", given) if not values.is_blank(part)]
    items = []
    for item in as_list(given):
        if isinstance(item, str):
            items += [mapping(where_of(item) or place, {"name": item})] if item.strip() else []
        elif isinstance(item, dict) and not any(keys.key_for(key) for key in item):
            second = "text" if "text" in keys else list(keys)[min(1, len(keys) - 1)]
            for name, rest in item.items():
                details = rest if isinstance(rest, dict) else {second: rest}
                items.append(mapping(where_of(name) or place, {"name": name, **details}))
        else:
            items.append(item)
    return items


def _unknown(typed: str, given: Any, keys: Keys, record: Record, report: Report) -> None:
    if typed[:2].lower() == "x-":
        record["x-" + typed[2:]] = record["x_" + plain_key(typed[2:])] = given
        return
    hint = suggest(typed, keys, "remove it, or start it with `x-` to keep it as your own")
    if inner := next(
        (key for key, field in keys.items() if field.type == "record" and field.of and field.of.key_for(typed)), None
    ):
        hint = f"put it under `{inner}:`"
    elif given is None and ":" in typed:
        hint = "put a space after the colon"
    elif given is None and not hint.startswith("did"):
        hint = 'inside {braces}, text with a comma needs "quotes"'
    report.warn(where_of(typed, record.where), f"unknown key {quoted(typed)}", hint)


def _shown(value: Any) -> str:
    return "a list" if isinstance(value, list) else "`key: value` pairs" if isinstance(value, dict) else quoted(value)
