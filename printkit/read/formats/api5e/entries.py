"""Monsters, spells and items in the JSON of the 5e API (5e-bits), and in Open5e's first version, which is alike."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Where
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import cards, statblock
from printkit.read.formats.shared.statblock import Passage, others, text_of
from printkit.schema.keys import ABILITIES
from printkit.schema.nodes import as_list

_SECTIONS = {
    "special_abilities": "trait",
    "actions": "action",
    "bonus_actions": "bonus",
    "reactions": "reaction",
    "legendary_actions": "legendary",
}
_BOOKKEEPING = ("name", "index", "slug", "key", "url", "updated_at", "page_no", "_id", "v2_converted_path")
_SAID_ELSEWHERE = ("hit_dice", "hit_points_roll", "perception", "forms", "cr", "spell_list", "group", "speed_json")
_RENAMED = {"subtype": "tags", "armor_desc": "ac_note", "img_main": "image"}


def creature(raw: dict[str, Any], where: Where) -> Imported:
    trained = {named(each["proficiency"]): each["value"] for each in as_list(raw.get("proficiencies"))}
    saves = {
        short: trained.pop(f"Saving Throw: {short.upper()}", raw.get(f"{name}_save"))
        for name, short in ABILITIES.items()
    }
    own = (*_SECTIONS, *_SAID_ELSEWHERE, *(f"{name}_save" for name in ABILITIES), "proficiencies", "legendary_desc")
    stated = {_RENAMED.get(key, key): value for key, value in _contents(raw, *own).items()} | {
        "armor_class": _armor_class(as_list(raw.get("armor_class"))),
        "hit_dice": raw.get("hit_points_roll") or raw.get("hit_dice"),
        "challenge_rating": raw.get("challenge_rating", raw.get("cr")),
        "speed": speeds(raw.get("speed")),
        "saves": saves,
        "skills": {name.removeprefix("Skill: "): bonus for name, bonus in trained.items()} or raw.get("skills"),
        "senses": _spaced(raw.get("senses")),
        "condition_immunities": named(raw.get("condition_immunities")).lower(),
    }
    passages = [Passage("legendary", "", text_of(raw.get("legendary_desc")))]
    passages += [
        each
        for key, section in _SECTIONS.items()
        for item in as_list(raw.get(key))
        for each in _passages(item, section)
    ]
    return statblock.creature(where, raw["name"], stated, passages)


def named(given: object) -> str:
    """The API gives most words as a reference with a `name`."""
    return ", ".join(text_of(each.get("name", each) if isinstance(each, dict) else each) for each in as_list(given))


def speeds(given: object) -> str:
    if not isinstance(given, dict):
        return text_of(given)
    unit = "ft" if given.get("unit") in (None, "feet") else given["unit"]
    ways = sorted(others(given, "unit").items(), key=lambda way: way[0] != "walk")
    return _spaced(
        {way: f"{far} {unit}" if type(far) in (int, float) and (far or way == "walk") else far for way, far in ways}
    )


def _contents(raw: dict[str, Any], *known: str) -> dict[str, Any]:
    return {key: value for key, value in others(raw, *_BOOKKEEPING, *known).items() if not key.startswith("document")}


def _spaced(given: object) -> str:
    if not isinstance(given, dict):
        return text_of(given)
    return ", ".join(
        key.replace("_", " ") + ("" if value is True else f" {value}") for key, value in given.items() if value
    )


def _armor_class(listed: list[Any]) -> str:
    """The first AC, unless a later one adds the armour or shield that is carried. Spells and forms do not count."""
    if not all(isinstance(each, dict) for each in listed) or not listed:
        return text_of(listed)

    def source(each: dict[str, Any]) -> str:
        given = named(each.get("armor") or each.get("spell") or each.get("condition") or each.get("desc")).lower()
        return given or ("natural armor" if each.get("type") == "natural" else "")

    first = next((each for each in listed if each.get("type") == "armor"), listed[0])
    more = [f"{each.get('value')} with {source(each)}" for each in listed if each is not first and source(each)]
    return f"{first.get('value')} {'; '.join(filter(None, [source(first), *more]))}"


def _passages(item: dict[str, Any], section: str) -> list[Passage]:
    name, text, usage = text_of(item.get("name")), cards.paragraphs(item.get("desc")), item.get("usage") or {}
    if usage.get("type") == "per day":
        limit = f" ({usage['times']}/Day)"
    elif usage.get("type") == "recharge on roll":
        limit = f" (Recharge {usage['min_value']})"
    else:
        limit = " (once a rest)" if usage.get("type") == "recharge after rest" else f" ({text_of(usage)})" * bool(usage)
    counts = {each["action_name"]: str(each["count"]) for each in as_list(item.get("actions"))}
    if counts and all(re.fullmatch(r"[1-9]\d?", count) for count in counts.values()):
        return [
            Passage(section, name + limit, text, {"makes": {action: int(count) for action, count in counts.items()}})
        ]
    lead, *lines = text.split("\n")
    choices = [line.split(". ", 1) for line in lines if ". " in line]
    if item.get("options") and len(choices) == len(lines) > 1:
        each = [Passage(section, choice + limit, effect) for choice, effect in choices]
        return [Passage(section, name + limit, f"{lead} {', '.join(choice for choice, _ in choices)}."), *each]
    return [Passage(section, name + limit, text)]


def spell(raw: dict[str, Any], where: Where) -> Imported:
    damage, save, area = (raw.get(key) or {} for key in ("damage", "dc", "area_of_effect"))
    damage = next(iter(as_list(damage)))
    rolled = _lowest(damage.get("damage_at_slot_level") or damage.get("damage_at_character_level"))
    healed = _lowest(raw.get("heal_at_slot_level"))
    letters = text_of(raw.get("components"))
    stated = {
        **{key: raw.get(key) for key in ("casting_time", "range", "concentration", "ritual")},
        "level": raw.get("level_int", raw.get("level")),
        "school": named(raw.get("school")).lower(),
        "duration": text_of(raw.get("duration")).removeprefix("Up to "),
        "components": cards.components("V" in letters, "S" in letters, raw.get("material") or "M" in letters),
        "upcast": raw.get("higher_level"),
        "attack": raw.get("attack_type"),
        "save": named(save.get("dc_type")),
        "half": save.get("dc_success") == "half",
        "damage": rolled and f"{rolled.removesuffix(' + MOD')} {named(damage.get('damage_type'))}",
        "healing": healed.removesuffix(" + MOD"),
        "area": area and f"{area['size']}{'x5' * (area['type'] == 'line')} ft {area['type']}",
        "classes": named(raw.get("classes")) or raw.get("dnd_class"),
    }
    entry = cards.spell(where, raw["name"], raw.get("desc"), stated)
    if "MOD" in rolled + healed:
        entry["adds_modifier"] = True
    return entry


def _lowest(by_level: Any) -> str:
    return text_of(by_level[min(by_level, key=int)]) if by_level else ""


def item(raw: dict[str, Any], where: Where) -> Imported:
    """A card for an item, or for a condition or a rule, which is only a name and a text."""
    text = cards.paragraphs(raw.get("desc") or raw.get("description"))
    attunement = re.search(r"\((requires attunement[^()]*)\)", text[:300])
    own = ("desc", "description", "image", "variant", "variants", "equipment_category", "type", "requires_attunement")
    stated = {key: _reference_free(value) for key, value in _contents(raw, *own).items()} | {
        "kind": named(raw.get("equipment_category") or raw.get("type")).lower(),
        "rarity": named(raw.get("rarity")).lower(),
        "attunement": raw.get("requires_attunement") or (attunement and attunement[1]),
    }
    return cards.card(where, raw["name"], text, stated)


def _reference_free(value: object) -> Any:
    if isinstance(value, dict):
        return value.get("name") or {key: _reference_free(each) for key, each in value.items()}
    return list(map(_reference_free, value)) if isinstance(value, list) else value
