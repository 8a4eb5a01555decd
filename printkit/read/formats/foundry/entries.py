"""Actors, spells and items of Foundry's dnd5e system, as exported or as its packs keep them."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Fault, Where, quoted
from printkit.read.formats.foundry.rolls import SKILLS, Actor, at, system_of
from printkit.read.formats.foundry.text import Description, attack_line, save_line, without_links
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import cards, figures, markup, prose, statblock
from printkit.read.formats.shared.statblock import Passage, text_of
from printkit.schema.nodes import as_list

_SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
_DEFENCES = {"dr": "resistances", "di": "damage immunities", "ci": "condition immunities", "dv": "vulnerabilities"}
_BYPASSES = {"mgc": "magical", "sil": "silvered", "ada": "adamantine"}
_SECTIONS = ("action", "bonus", "reaction", "legendary", "mythic", "lair")
_CARRIED = ("equipment", "consumable", "tool", "loot", "container", "backpack")
_PERIODS = {"day": "/Day", "dawn": "/Day", "dusk": "/Day", "lr": "/Long Rest", "sr": "/Short Rest", "turn": "/Turn"}
_SCHOOLS = ("abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy")
_STOCK_ART = ("icons/", "systems/")  # Foundry's own stand-ins


def creature(raw: dict[str, Any], where: Where) -> Imported:
    game, system = at(raw, "_stats.systemId") or at(raw, "flags.exportSource.system"), system_of(raw)
    if (
        game not in (None, "dnd5e")
        or at(system, "abilities.str.mod") is not None
        and at(system, "abilities.str.value") is None
    ):
        raise Fault("this Foundry actor is of another game than dnd5e", "type its figures, or paste its stat block")
    actor = Actor(raw)
    passages, gear, unread = [], [], []
    for item in actor.items:
        try:
            if passage := _passage(actor, item):
                passages.append(passage)
            elif item.get("type") in (*_CARRIED, "weapon"):
                gear.append(item["name"])
        except (AttributeError, TypeError, KeyError, ValueError, IndexError):
            unread.append(item["name"])
    passages.sort(key=lambda each: list(statblock.SECTIONS).index(each.section))
    entry = statblock.creature(where, raw["name"], _stated(actor) | {"gear": gear}, passages)
    if unread:
        entry.warn(f"in {quoted(raw['name'])}, {quoted(text_of(unread))} is not laid out as usual, and is left out")
    if actor.level:
        classes = [text_of(item["name"]) for item in actor.items if item.get("type") == "class"]
        entry.update({"level": min(abs(actor.level), 100), "class": "/".join(classes)})
    slots = [at(system, f"spells.spell{level}") or {} for level in range(1, 10)]
    counts = [actor.total(each.get("override") or each.get("max") or each.get("value")) for each in slots]
    spells = [text_of(item["name"]) for item in actor.items if item.get("type") == "spell"]
    if "spells" in statblock.with_spells(entry, spells, counts):
        entry.update(dc=max(0, actor.dc("spell")), spell_attack=actor.dc("spell") - 8, casting=text_of(actor.casting))
    return entry


def _stated(actor: Actor) -> dict[str, Any]:
    system, attributes = actor.system, actor.system.get("attributes") or {}
    kind, senses = at(system, "details.type"), attributes.get("senses") or {}
    abilities = {name: at(system, f"abilities.{name}") or {} for name in figures.SCORES}
    saves = {
        name: own for name, own in abilities.items() if own.get("proficient") or actor.total(at(own, "bonuses.save"))
    }
    ranges = {
        sense: at(senses, f"ranges.{sense}") or senses.get(sense)
        for sense in ("blindsight", "darkvision", "tremorsense", "truesight")
    }
    effects = [name for name, change in actor.changes if change.get("key") != "system.attributes.ac.bonus"]
    image = text_of(actor.raw.get("img"))
    return {
        "size": _SIZES.get(size := text_of(at(system, "traits.size")), size),
        "type": (kind.get("custom") or kind.get("value")) if isinstance(kind, dict) else kind,
        "tags": ["swarm" if at(kind, "swarm") else None, at(kind, "subtype")],
        "alignment": at(system, "details.alignment"),
        "ac": actor.armor_class() if attributes.get("ac") else None,
        "hp": at(attributes, "hp.max") or at(attributes, "hp.value") or None,
        "hit_dice": at(attributes, "hp.formula"),
        "speed": _speed(attributes.get("movement") or {}) or at(attributes, "speed.value"),
        **{name: own.get("value") for name, own in abilities.items()},
        "initiative": _initiative(actor, attributes.get("init") or {}),
        "saves": {
            name: actor.trained(name, own.get("proficient"), at(own, "bonuses.save")) for name, own in saves.items()
        },
        "skills": {name: actor.skill(key) for key, name in SKILLS.items() if at(system, f"skills.{key}.value")},
        "passive_perception": 10 + actor.skill("prc") + actor.total(at(system, "skills.prc.bonuses.passive"))
        if abilities["wis"]
        else None,
        "senses": [
            *(f"{sense} {far} {senses.get('units') or 'ft'}" for sense, far in ranges.items() if far),
            senses.get("special"),
        ],
        **{label: _listed(at(system, f"traits.{key}")) for key, label in _DEFENCES.items()},
        "languages": _languages(at(system, "traits.languages") or {}),
        "cr": at(system, "details.cr"),
        "legendary": at(system, "resources.legact.max") or None,
        "Effects not counted in": list(dict.fromkeys(effects)),
        "description": without_links(re.sub(r"<h\d>[^<]*</h\d>", "", text_of(at(system, "details.biography.value")))),
        "image": None if image.startswith(_STOCK_ART) else image,
    }


def _initiative(actor: Actor, own: dict[str, Any]) -> int | None:
    extra = actor.total(own.get("bonus"))
    return actor.modifier(own.get("ability") or "dex") + extra if extra or own.get("ability") else None


def _speed(own: dict[str, Any]) -> str:
    speeds = own.get("speeds") or own
    ways = [
        f"{way} {speeds[way]} {own.get('units') or 'ft'}"
        for way in ("burrow", "climb", "fly", "swim")
        if speeds.get(way) not in (None, 0, "0", "")
    ]
    walking = [f"{speeds.get('walk') or 0} {own.get('units') or 'ft'}"] if own else []
    return text_of([*walking, *ways, own.get("special")]) + " (hover)" * bool(own.get("hover"))


def _listed(own: object) -> str:
    bypasses = " or ".join(_BYPASSES.get(each, each) for each in as_list(at(own, "bypasses")))
    listed = text_of([at(own, "value"), at(own, "custom")])
    return f"{listed} (not from {bypasses} weapons)" if bypasses and listed else listed


def _languages(own: dict[str, Any]) -> str:
    telepathy = at(own, "communication.telepathy.value")
    known = [each.title() for each in as_list(own.get("value")) if each != "custom"]
    return text_of([known, own.get("custom"), f"telepathy {telepathy} ft" if telepathy else None])


def _passage(actor: Actor, item: dict[str, Any]) -> Passage | None:
    if item.get("type") not in ("weapon", "feat", *_CARRIED):
        return None
    description = Description(actor, item)
    attack, save, first = (
        description.first("attack"),
        description.first("save"),
        next(iter(description.activities), None),
    )
    if item["type"] != "feat" and not (attack or save):
        return None
    text = description.text
    read = prose.read_action("", markup.words(text[:3_000]))
    if attack and "to_hit" not in read:
        text = f"{attack_line(attack)}. {f'Hit: {attack.damage} damage.' if attack.damage else ''} {text}"
    elif save and "DC" not in text:
        text = f"{save_line(save)} {text}"
    activation = at(first.raw, "activation") or {} if first else {}
    is_passive = first is None or (first.has("trait") and not attack)
    cost = text_of(activation.get("type"))
    section = cost if cost in _SECTIONS and not is_passive else "action" if attack else "trait"
    if item["name"] in ("Legendary Actions", "Lair Actions", "Regional Effects"):
        return Passage(statblock.section_named(item["name"]) or section, "", text)
    points = activation.get("value") or activation.get("cost")
    limits = [
        _uses(actor, item, first.raw if first else {}),
        f"Costs {points} Actions" if section == "legendary" and points not in (None, 1) else "",
    ]
    unsaid = "; ".join(filter(None, limits)) if not re.search(r"\(.*\d", text_of(item["name"])[:200]) else ""
    return Passage(section, f"{item['name']} ({unsaid})" if unsaid else text_of(item["name"]), text)


def _uses(actor: Actor, item: dict[str, Any], activity: dict[str, Any]) -> str:
    own = system_of(item)
    if item["name"] == "Legendary Resistance" and (most := at(actor.system, "resources.legres.max")):
        return f"{most}/Day"
    uses: Any = next((each for each in (own.get("uses"), activity.get("uses")) if at(each, "max")), {})
    recovery = next(iter(as_list(uses.get("recovery"))), None)
    period = at(recovery, "period") or uses.get("per")
    if lowest := at(own, "recharge.value") or (period == "recharge" and (at(recovery, "formula") or 6)):
        return f"Recharge {lowest}"
    is_for_one_spell = (
        activity.get("type") == "cast" and not at(own, "uses.max") and "spellcasting" in item["name"].lower()
    )
    return (
        f"{actor.worked_out(text_of(uses['max']))}{_PERIODS.get(period or '', ' in all')}"
        if uses and not is_for_one_spell
        else ""
    )


def card(raw: dict[str, Any], where: Where) -> Imported:
    own, description = system_of(raw), Description(Actor({}), raw)
    if raw["type"] != "spell":
        rarity = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text_of(own.get("rarity"))).lower()
        stated = {"kind": raw["type"], "rarity": rarity, "attunement": own.get("attunement") in ("required", 1, 2)}
        return cards.card(where, raw["name"], description.text, stated)
    marks = {*as_list(own.get("properties")), *(key for key, on in (own.get("components") or {}).items() if on)}
    time = at(own, "activation.value") or at(own, "activation.cost") or 1
    stated = {
        "level": own.get("level"),
        "school": next(
            (name for name in _SCHOOLS if name[:3] == own.get("school")),
            "transmutation" if own.get("school") == "trs" else own.get("school"),
        ),
        "casting_time": f"{time} {text_of(at(own, 'activation.type')).replace('bonus', 'bonus action')}",
        "trigger": at(own, "activation.condition"),
        **{key: _measure(own.get(key) or {}) for key in ("range", "duration")},
        "components": cards.components(
            "vocal" in marks, "somatic" in marks, "material" in marks and (at(own, "materials.value") or True)
        ),
        **{key: key in marks for key in ("concentration", "ritual")},
    }
    return cards.spell(where, raw["name"], description.text, stated)


def _measure(own: dict[str, Any]) -> str:
    unit = text_of(own.get("units"))
    words = {"inst": "instant", "perm": "permanent", "spec": "special", "disp": "until dispelled", "any": "unlimited"}
    return f"{text_of(own.get('value') or None)} {words.get(unit, unit)}"
