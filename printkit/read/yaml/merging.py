"""Lays one document over another, as `extends` and a user's theme do."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Where
from printkit.schema.nodes import as_list, mapping, plain_key, where_of


def merged(base: Any, own: Any) -> Any:
    """Mappings merge key by key, and an empty value removes one. `key+` adds to a list, replacing items by name."""
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    result = mapping(where_of(own) or Where(""), {})
    result.update(base)
    spelt = {plain_key(key): key for key in base}
    for key, value in own.items():
        earlier = spelt.get(plain_key(key.removesuffix("+")), key.removesuffix("+") if key.endswith("+") else key)
        if key.endswith("+"):
            items = [*as_list(result.get(earlier)), *as_list(value)]
            result[earlier] = list({_name_of(item): item for item in items}.values())
        else:
            result[earlier] = merged(result.get(earlier), value)
    return result


def _name_of(item: object) -> str | int:
    name = (item.get("name") or item.get("label")) if isinstance(item, dict) else item
    return name.casefold() if isinstance(name, str) else id(item)
