"""Creatures, spells and items in the JSON of Open5e's second version."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Where
from printkit.read.formats.api5e.entries import named, speeds
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import cards, statblock
from printkit.read.formats.shared.figures import SENSES
from printkit.read.formats.shared.statblock import Passage, others, text_of
from printkit.schema.nodes import as_list

_DEFENCES = ("damage_resistances", "damage_immunities", "condition_immunities", "damage_vulnerabilities")
_BOOKKEEPING = ("name", "key", "url", "document", "crossreferences", "category", "subcategory", "creaturesets")
_SAID_ELSEWHERE = (
    *("modifiers", "speed_all", "saving_throws_all", "skill_bonuses_all", "normal_sight_range", "ability_scores"),
    *("challenge_rating_decimal", "challenge_rating_text", "resistances_and_immunities", "traits", "actions"),
    *("illustration", *(f"{sense}_range" for sense in SENSES)),
)
_RENAMED = {
    "armor_detail": "ac_note",
    "skill_bonuses": "skills",
    "initiative_bonus": "initiative",
    "experience_points": "xp",
}
_LIMITS = {
    "PER_DAY": "{}/Day",
    "RECHARGE": "Recharge {}",
    "RECHARGE_ON_ROLL": "Recharge {}",
    "RECHARGE_AFTER_REST": "once a rest",
}


def creature(raw: dict[str, Any], where: Where) -> Imported:
    defences, languages = raw.get("resistances_and_immunities") or {}, raw.get("languages")
    stated = {_RENAMED.get(key, key): value for key, value in others(raw, *_BOOKKEEPING, *_SAID_ELSEWHERE).items()}
    stated |= {
        **{key: named(raw.get(key)) for key in ("size", "type", "environments")},
        **(raw.get("ability_scores") or {}),
        **{key: defences.get(f"{key}_display") or named(defences.get(key)).lower() for key in _DEFENCES},
        "challenge_rating": raw.get("challenge_rating", raw.get("challenge_rating_decimal")),
        "speed": speeds(raw.get("speed")),
        "senses": [f"{sense} {far:g} ft" for sense in SENSES if (far := raw.get(f"{sense}_range"))],
        "languages": languages.get("as_string") or named(languages.get("data"))
        if isinstance(languages, dict)
        else languages,
        "image": (raw.get("illustration") or {}).get("file_url"),
    }
    traits = [
        Passage("trait", text_of(each.get("name")), text_of(each.get("desc"))) for each in as_list(raw.get("traits"))
    ]
    actions = sorted(as_list(raw.get("actions")), key=lambda each: each.get("order_in_statblock") or 0)
    passages = sorted(map(_action, actions), key=lambda each: list(statblock.SECTIONS).index(each.section))
    return statblock.creature(where, raw["name"], stated, [*traits, *passages])


def _action(raw: dict[str, Any]) -> Passage:
    """The prose counts, since `attacks` leaves out modifiers and riders."""
    section, usage = statblock.section_named(text_of(raw.get("action_type"))) or "action", raw.get("usage_limits") or {}
    points = raw.get("legendary_action_cost") if section == "legendary" else None
    limits = [
        _LIMITS.get(text_of(usage.get("type")), "").format(usage.get("param")) or text_of(usage),
        f"Costs {points} Actions" if points and points != 1 else "",
        text_of(raw.get("limited_to_form")),
    ]
    name = text_of(raw.get("name"))
    unsaid = "; ".join(limit for limit in limits if limit.lower() not in name.lower())
    return Passage(section, f"{name} ({unsaid})" if unsaid else name, text_of(raw.get("desc")))


def spell(raw: dict[str, Any], where: Where) -> Imported:
    time, kinds = text_of(raw.get("casting_time")).replace("_", " ").replace("-", " "), as_list(raw.get("damage_types"))
    shape = raw.get("shape_type")
    stated = {
        **{key: raw.get(key) for key in ("level", "duration", "concentration", "ritual")},
        "school": named(raw.get("school")).lower(),
        "casting_time": f"1 {time}" if time[:1].isalpha() else time,
        "trigger": raw.get("reaction_condition"),
        "range": raw.get("range_text"),
        "components": cards.components(
            raw.get("verbal"), raw.get("somatic"), raw.get("material_specified") or raw.get("material")
        ),
        "upcast": raw.get("higher_level"),
        "save": raw.get("saving_throw_ability"),
        "damage": kinds and raw.get("damage_roll") and f"{raw['damage_roll']} {named(kinds).replace(', ', '/')}",
        "area": shape and raw.get("shape_size") and f"{raw['shape_size']:g}{'x5' * (shape == 'line')} ft {shape}",
        "classes": named(raw.get("classes")),
    }
    return cards.spell(where, raw["name"], raw.get("desc"), stated)


def item(raw: dict[str, Any], where: Where) -> Imported:
    weapon, armor = raw.get("weapon") or {}, raw.get("armor") or {}
    price, weight = (float(raw.get(key) or 0) for key in ("cost", "weight"))
    stated = {
        "kind": named(raw.get("category")).lower(),
        "rarity": named(raw.get("rarity")).lower(),
        "attunement": raw.get("attunement_detail") or raw.get("requires_attunement"),
        "damage": weapon.get("damage_dice") and f"{weapon['damage_dice']} {named(weapon.get('damage_type'))}",
        "properties": named([each.get("property") for each in as_list(weapon.get("properties"))]),
        "AC": armor.get("ac_display"),
        "price": f"{price:g} gp" if price else None,
        "weight": f"{weight:g} {raw.get('weight_unit', 'lb')}" if weight else None,
    }
    return cards.card(where, raw["name"], raw.get("desc"), stated)
