"""The short ways to write a list of creatures or cards, spelt out as one entry for each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from printkit.diagnostics import Where
from printkit.model.ruleset import RuleSet
from printkit.read.library.name_index import named
from printkit.schema import values
from printkit.schema.fields import Keys
from printkit.schema.nodes import as_list, mapping, where_of

_BETWEEN_NAMES = re.compile(r"[,;\n](?![^()]{0,200}\))")
_WITH_A_LIMIT = re.compile(r"([^()]+?)[\s*]*\((.+)\)")


def keys_for(role: str, rules: RuleSet) -> Keys:
    """The keys of an entry of `party`, `npcs` or `cards`."""
    return rules.card if role == "cards" else rules.creature


def listed_entries(raw: object, role: str, rules: RuleSet) -> list[Any]:
    """A mapping with no `name` is a list keyed by name: `{Orc: {hp: 15}}`."""
    keys = keys_for(role, rules)
    if isinstance(raw, dict) and not any(map(keys.key_for, raw)):
        return [_keyed(key, value, role) for key, value in raw.items()]
    entries = []
    for entry in as_list(raw):
        if isinstance(entry, dict) and _holds_several(entry, role) and not any(map(keys.key_for, entry)):
            entries += listed_entries(entry, role, rules)
        elif entry != "" and entry != {}:
            entries.append(entry)
    return entries


def spell_entries(raw: object, where: Where, rules: RuleSet) -> Iterator[object]:
    """Spells out the short forms: `Bless, Shield`, `Invisibility (self only)`, `Name: text`, and lists by level."""
    for item in as_list(raw):
        place = where_of(item) or where
        if isinstance(item, str):
            for name in filter(None, (part.strip(" *_.") for part in _BETWEEN_NAMES.split(item))):
                limited = _WITH_A_LIMIT.fullmatch(name[:300])
                if not values.is_blank(name):
                    yield mapping(place, {"name": limited[1], "limit": limited[2]} if limited else {"name": name})
        elif isinstance(item, dict) and item and not any(map(rules.card.key_for, item)):
            for name, rest in item.items():
                if isinstance(rest, list):
                    yield from spell_entries(rest, place, rules)
                else:
                    details = rest if isinstance(rest, dict) else {"text": rest}
                    yield mapping(where_of(name) or place, {"name": name, **details})
        else:
            yield item


def name_of(entry: object, keys: Keys) -> str | None:
    """The name of an entry whose keys are not checked yet."""
    if not isinstance(entry, dict):
        return None
    names = (value for key, value in entry.items() if keys.key_for(key) == "name")
    return next((name for name in names if isinstance(name, str)), None)


def _holds_several(entry: dict[str, Any], role: str) -> bool:
    """True for an item of a list that may itself be keyed by name. A lone `Orc: 2` is a short form, read later."""
    if role == "cards":
        return bool(entry)
    is_named = [
        value is None or isinstance(value, dict) or key.isdigit() or str(value).isdigit()
        for key, value in entry.items()
    ]
    return all(is_named) and (len(entry) > 1 or None in entry.values())


def _keyed(name: str, value: Any, role: str) -> Any:
    where = where_of(name) or Where("")
    if role == "cards":
        return mapping(where, {"name": name, **(value if isinstance(value, dict) else {"text": value})})
    return named(name, value or {}) if value is None or isinstance(value, dict) else mapping(where, {name: value})
