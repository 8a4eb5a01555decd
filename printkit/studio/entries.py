"""The items of a list, in whichever of its short forms the user wrote it."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from printkit.read.library.name_index import shorthand
from printkit.read.yaml.splice.marks import Steps
from printkit.schema import values
from printkit.schema.fields import Field, Keys
from printkit.studio.shapes import keys_of

FILE = "$file"  # the key of an item that is another file
_NAMES_A_FILE = re.compile(r".+\.(ya?ml|csv|tsv|txt|xls[xm]?|ods|json|xml|db|md|markdown)(#.*)?", re.I | re.S)
_BETWEEN_NAMES = re.compile(r"(?:[;\n]|(?<!\d),|,(?!\d{3}\b))(?![^(]*\))")


class Entry(NamedTuple):
    """`3 goblins` is all `head`. In `Orc: {hp: 15}`, the key is the `head` and the mapping is the `body`."""

    steps: Steps  # from the list's own node
    written: Any  # the node at `steps`, or its key
    head: dict[str, Any]
    body: dict[str, Any] | None = None
    key_is: str = ""  # for `Name: ...`, the field that the key gives
    value_is: str = ""  # and the field that a single value after it gives


def entries(raw: Any, field: Field, role: str) -> list[Entry]:
    if isinstance(raw, list):
        return [entry for at, item in enumerate(raw) for entry in _in_item(item, (at,), field, role)]
    if (names := names_in_a_line(raw, field)) is not None:
        return [Entry((), raw, {"name": name}) for name in names]
    return _in_item(raw, (), field, role)


def names_in_a_line(raw: Any, field: Field) -> list[str] | None:
    """`traits: Brave, Keen nose`."""
    if field.type in ("records", "spells") and isinstance(raw, str) and "name" in keys_of(field):
        return [part.strip() for part in _BETWEEN_NAMES.split(raw) if not values.is_blank(part)]
    return None


def is_keyed(raw: Any, field: Field) -> bool:
    """True for a mapping whose keys are names."""
    keys = keys_of(field)
    if not (isinstance(raw, dict) and raw and ("name" in keys or field.type == "fights")):
        return False
    return "name" not in raw if field.type in ("statuses", "aids") else not any(map(keys.key_for, raw))


def long_form(raw: Any, field: Field) -> dict[str, Any] | None:
    """The long form of a card's table that is written as its rows alone, or of a map that is only its file."""
    keys = keys_of(field)
    if raw and "rows" in keys and not (isinstance(raw, dict) and any(map(keys.key_for, raw))):
        return {"rows": raw}
    return {"image": raw} if raw and "image" in keys and isinstance(raw, str) else None


def _in_item(item: Any, steps: Steps, field: Field, role: str) -> list[Entry]:
    if is_keyed(item, field):
        return [entry for name, value in item.items() for entry in _under(name, value, (*steps, name), field, role)]
    if isinstance(item, dict):
        return [Entry(steps, item, {}, item)]
    return [Entry(steps, item, spelt_out(item, field, role))] if isinstance(item, str) and item else []


def _under(name: str, value: Any, steps: Steps, field: Field, role: str) -> list[Entry]:
    if field.type == "spells" and isinstance(value, list):  # `cantrips: [Light, Mending]`
        return [entry._replace(steps=(*steps, *entry.steps)) for entry in entries(value, field, role)]
    return [_keyed(steps, name, value, field)]


def _keyed(steps: Steps, name: str, value: Any, field: Field) -> Entry:
    key_is, value_is = "name", _second_key(keys_of(field))
    if field.type == "creatures":
        key_is, value_is = ("count", "from") if name.isdigit() else ("from", "count")
        key_is = "name" if key_is == "from" and not isinstance(value, str) else key_is
    elif field.type == "statuses":
        value_is = "count"
    elif field.type == "fights":
        key_is = "title"
    elif "rows" in keys_of(field):
        value_is = "rows"
    if isinstance(value, dict):
        return Entry(steps, name, {key_is: name}, value, key_is)
    return Entry(steps, name, {key_is: name} | ({value_is: value} if value else {}), None, key_is, value_is)


def _second_key(keys: Keys) -> str:
    return "text" if "text" in keys else list(keys)[min(1, len(keys) - 1)]


def spelt_out(text: str, field: Field, role: str) -> dict[str, Any]:
    if field.type in ("creatures", "cards", "fights") and _NAMES_A_FILE.fullmatch(text):
        return {FILE: text}
    if "rows" in keys_of(field) and _NAMES_A_FILE.fullmatch(text):
        return {"name": re.split(r"[/\\#]", text)[-1].rsplit(".", 1)[0].capitalize(), "rows": text}
    if field.type == "creatures" and (role != "party" or re.search(r"\d", text)):
        return dict(shorthand(text, keys_of(field).key_for, lambda name: False))
    return {"name": text}


def in_short(item: dict[str, Any], field: Field, role: str, old: str = "") -> Any:
    """A line such as `4 goblins`, in the manner of the `old` one, if that says it all. Otherwise the mapping."""
    count, name = item.get("count"), item.get(FILE) or item.get("from") or item.get("name")
    lines = [name] if count is None else [re.sub(r"\d+", str(count), old, count=1), f"{count} {name}"]
    if role == "party" and "name" in item and not old:
        return item  # a bare name may be taken for a monster's
    if field.type == "spells" and re.search(r"[,;\n]", str(name)):
        return item  # a line would be read as several spells
    if "name" in keys_of(field) or FILE in item:
        for line in lines:
            if isinstance(line, str) and line and spelt_out(line, field, role) == item:
                return line
    if field.type == "aids":
        return {item.get("name"): {key: value for key, value in item.items() if key != "name"}}
    return item
