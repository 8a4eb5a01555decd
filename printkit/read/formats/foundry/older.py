"""Foundry's documents in one shape, whichever version of dnd5e saved them."""

from __future__ import annotations

import copy
from typing import Any

from printkit.read.formats.shared.statblock import text_of
from printkit.schema.nodes import as_list

Document = dict[str, Any]


def at(data: object, path: str) -> Any:
    for step in path.split("."):
        data = data.get(step) if isinstance(data, dict) else None
    return data


def listed(given: object) -> list[Document]:
    """Activities and advancements are a list in some versions, and keyed by their ids in others."""
    return [each for each in (given.values() if isinstance(given, dict) else as_list(given)) if isinstance(each, dict)]


def document(raw: Document) -> Document:
    """A copy that effects may change. Before Foundry 10, `system` was called `data`."""
    system = copy.deepcopy(raw.get("system") or raw.get("data") or {})
    for holder in (system, system.get("attributes") or {}):
        for key, inner in (("movement", "speeds"), ("senses", "ranges")):
            if at(holder, f"{key}.{inner}"):
                holder[key] |= holder[key].pop(inner)
    return {**raw, "system": system, "flags": {"dnd5e": copy.deepcopy(at(raw, "flags.dnd5e") or {})}}


def item(raw: Document) -> Document:
    """An item as dnd5e 5 has it."""
    made = document(raw)
    own = made["system"]
    marks = [own.get("properties"), own.get("components")]
    own["properties"] = [key for each in marks for key in each or () if not isinstance(each, dict) or each[key]]
    if not isinstance(own.get("type"), dict):
        kind = own.get("weaponType") or own.get("consumableType") or at(own, "armor.type")
        own["type"] = {"value": kind, "baseItem": own.get("baseItem")}
    if own.get("attunement") in (1, 2):
        own.update(attunement="required", attuned=own["attunement"] == 2 or own.get("attuned"))
    if "method" not in own and (mode := at(own, "preparation.mode")):
        own["method"] = "spell" if mode in ("prepared", "always") else mode
        own["prepared"] = mode == "always" or at(own, "preparation.prepared")
    if lowest := at(own, "recharge.value"):
        own["uses"] = {"max": 1, "recovery": [{"period": "recharge", "formula": lowest}]}
    elif period := at(own, "uses.per"):
        own["uses"]["recovery"] = [{"period": period}]
    activities = listed(own["activities"]) if "activities" in own else _activities(own)
    own["activities"] = sorted(activities, key=lambda each: each.get("sort") or 0)
    return made


def _activities(own: Document) -> list[Document]:
    """Before dnd5e 4, an item held the figures of its one use."""
    how, save = text_of(own.get("actionType")), own.get("save") or {}
    parts = as_list(at(own, "damage.parts"))
    # Only one roll of a hit adds the modifier, so a later part that adds it too is another way to strike.
    parts = [part for place, part in enumerate(parts) if not (place and "@mod" in text_of(part[0]))]
    rolled = [{"custom": {"enabled": True, "formula": part[0]}, "types": part[1:2]} for part in parts]
    if versatile := at(own, "damage.versatile"):
        own["damage"]["versatile"] = {"custom": {"enabled": True, "formula": versatile}}
    is_ranged, is_spell = how[:1] == "r", how[1:2] == "s"
    by_default = "dex" if is_ranged and "thr" not in own["properties"] else "str"
    is_plain = at(own, "type.value") == "natural" and not is_spell and "fin" not in own["properties"]
    scaling = {"spell": own.get("ability") or "spellcasting", "flat": ""}.get(save.get("scaling", ""))
    activity = {
        "type": "attack" if how.endswith("ak") else how,
        "activation": own.get("activation"),
        "target": {"template": {"size": at(own, "target.value"), "type": at(own, "target.type")}},
        "attack": {
            "ability": own.get("ability") or (by_default if is_plain else ""),
            "bonus": own.get("attackBonus") or at(own, "attack.bonus"),
            "flat": at(own, "attack.flat"),
            "type": {"value": "ranged" if is_ranged else "melee", "classification": "spell" if is_spell else "weapon"},
        },
        "save": {
            "ability": save.get("ability"),
            "dc": {"calculation": save.get("scaling") if scaling is None else scaling, "formula": save.get("dc")},
        },
        "damage": {"parts": rolled},
    }
    return [activity] if how or at(own, "activation.type") else []
