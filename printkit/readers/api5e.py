"""Monsters in the JSON of the 5e API (5e-bits), and in Open5e's, which is close to it."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Where
from printkit.readers import statblock
from printkit.readers.statblock import Passage
from printkit.schema.keys import ABILITIES
from printkit.source.nodes import Map, as_list

_SECTIONS = {
    "special_abilities": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
}


def creature(raw: dict[str, Any], where: Where) -> Map:
    senses, speed = raw.get("senses") or {}, raw.get("speed") or {}
    trained = {each["proficiency"]["index"]: each["value"] for each in raw.get("proficiencies") or ()}
    saves = {short: trained.get(f"saving-throw-{short}", raw.get(f"{name}_save")) for name, short in ABILITIES.items()}
    stats = {
        "name": raw["name"],
        "size": raw.get("size"),
        "type": raw.get("type"),
        "ac": _armor_class(as_list(raw.get("armor_class"))),
        "hp": raw.get("hit_points"),
        "speed": _listed(
            dict(sorted(speed.items(), key=lambda way: way[0] != "walk")) if isinstance(speed, dict) else speed
        ),
        **{short: raw.get(name) for name, short in ABILITIES.items()},
        "saves": {short: bonus for short, bonus in saves.items() if bonus is not None},
        "senses": _listed(senses),
        "cr": raw.get("challenge_rating"),
        "resistances": _listed(raw.get("damage_resistances")),
        "immunities": _listed([*as_list(raw.get("damage_immunities")), *as_list(raw.get("condition_immunities"))]),
        "vulnerabilities": _listed(raw.get("damage_vulnerabilities")),
    }
    passages = [
        each for key, cost in _SECTIONS.items() for item in raw.get(key) or () for each in _passages(item, cost)
    ]
    return statblock.creature(where, stats, passages)


def _armor_class(listed: list[Any]) -> Any:
    """The first, unless a later one adds the armour or shield that it carries; spells and forms do not count."""
    worn = [each for each in listed if isinstance(each, dict) and each.get("type") == "armor"]
    first = next(iter(worn or listed), None)
    return first.get("value") if isinstance(first, dict) else first


def _listed(given: Any) -> str:
    if isinstance(given, dict):
        return ", ".join(
            key.replace("_", " ") + ("" if value is True else f" {value}") for key, value in given.items() if value
        )
    return ", ".join(each["name"].lower() if isinstance(each, dict) else each for each in as_list(given) if each)


def _passages(item: dict[str, Any], cost: str) -> list[Passage]:
    name, text, usage = item["name"], item.get("desc") or "", item.get("usage") or {}
    if usage.get("type") == "per day":
        name += f" ({usage['times']}/Day)"
    elif usage.get("type") == "recharge on roll":
        name += f" (Recharge {usage['min_value']})"
    elif usage.get("type") == "recharge after rest":
        name += " (once a rest)"
    counts = {each["action_name"]: str(each["count"]) for each in item.get("actions") or ()}
    if counts and all(count.isdigit() for count in counts.values()):
        return [Passage(cost, name, text, {"makes": {action: int(count) for action, count in counts.items()}})]
    lead, *lines = text.split("\n")
    choices = [line.split(". ", 1) for line in lines if ". " in line]
    if item.get("options") and len(choices) == len(lines) > 1:
        names = ", ".join(choice for choice, _ in choices)
        each = [Passage(cost, choice + name.removeprefix(item["name"]), effect) for choice, effect in choices]
        return [Passage(cost, name, f"{lead} {names}."), *each]
    return [Passage(cost, name, text)]
