"""Actors, spells and items of Foundry's dnd5e system, as exported or as its packs keep them."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Fault, Where, quoted
from printkit.read.formats.foundry import heroes, text
from printkit.read.formats.foundry.activities import Item
from printkit.read.formats.foundry.actor import SKILLS, Actor
from printkit.read.formats.foundry.cards import card_of
from printkit.read.formats.foundry.older import Document, at
from printkit.read.formats.listing import MISSHAPEN, Imported
from printkit.read.formats.shared import figures, markup, prose, statblock
from printkit.read.formats.shared.heroes import add_features
from printkit.read.formats.shared.statblock import Passage, text_of
from printkit.schema.nodes import as_list

_SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
_DEFENCES = {"dr": "resistances", "di": "damage immunities", "ci": "condition immunities", "dv": "vulnerabilities"}
_BYPASSES = {"mgc": "magical", "sil": "silvered", "ada": "adamantine"}
_SECTIONS = ("action", "bonus", "reaction", "legendary", "mythic", "lair")
_STOCK_ART = ("icons/", "systems/")  # Foundry's own stand-ins


def creature(raw: Document, where: Where) -> Imported:
    game = at(raw, "_stats.systemId") or at(raw, "flags.exportSource.system")
    strength = at(raw.get("system") or raw.get("data"), "abilities.str")
    if game not in (None, "dnd5e") or (at(strength, "mod") is not None and at(strength, "value") is None):
        raise Fault("this Foundry actor is of another game than dnd5e", "type its figures, or paste its stat block")
    actor = Actor(raw)
    items = [Item(actor, each) for each in actor.items]
    entry = (_hero if actor.is_pc else _monster)(actor, items, where)
    if actor.level:
        entry["level"] = min(abs(actor.level), 100)
    return _with_remarks(entry.without_blanks(), actor)


def card(raw: Document, where: Where) -> Imported:
    nobody = Actor({"type": "character", "items": [{**raw, "system": {**raw["system"], "identified": True}}]})
    return _with_remarks(card_of(Item(nobody, nobody.items[0]), where), nobody)


def _with_remarks(entry: Imported, actor: Actor) -> Imported:
    name = quoted(entry.get("name"))
    if actor.unread:
        entry.warn(f"in {name}, {quoted(text_of(actor.unread))} is not laid out as usual, and is left out")
    if actor.passing:
        passing = text_of(list(dict.fromkeys(actor.passing)))
        entry.note(f"the figures of {name} leave out effects that wear off: {passing}")
    for cause, labels in actor.blanks.items():
        tell = entry.note if all(label.startswith("the text") for label in labels) else entry.warn
        message = f"{name} has a blank for {text_of(list(dict.fromkeys(labels)))}, as printkit cannot work out {cause}"
        tell(message, "copy the figure from its sheet in Foundry")
    return entry


def _hero(actor: Actor, items: list[Item], where: Where) -> Imported:
    stated = _stated(actor)
    species = [each["name"] for each in actor.of_type("race")]
    nature = {"type": text_of(species), "tags": None} if stated["type"] in (None, "humanoid") else {"tags": species}
    entry = statblock.creature(where, actor.raw["name"], stated | nature, [])
    _add_bonuses(entry, actor)
    heroes.add_classes(entry, actor)
    heroes.add_attacks(entry, actor, items)
    add_features(entry, heroes.features(actor, items))
    heroes.add_spells(entry, actor, items)
    heroes.add_belongings(entry, items)
    return entry


def _monster(actor: Actor, items: list[Item], where: Where) -> Imported:
    passages, gear = [], []
    for item in items:
        try:
            if item.type == "feat" or (item.type in heroes.CARRIED and item.first("attack", "save")):
                passages.append(_passage(item))
            elif item.type in heroes.CARRIED:
                gear.append(item.name)
        except MISSHAPEN:
            actor.unread.append(item.name)
    passages.sort(key=lambda each: list(statblock.SECTIONS).index(each.section))
    entry = statblock.creature(where, actor.raw["name"], _stated(actor) | {"gear": gear}, passages)
    _add_bonuses(entry, actor)
    entry["class"] = "/".join(text_of(each["name"]) for each in actor.classes)
    slots = [at(actor.system, f"spells.spell{level}") or {} for level in range(1, 10)]
    counts = [
        figures.leading_number(each.get("override") or each.get("max") or each.get("value")) or 0 for each in slots
    ]
    if "spells" in statblock.with_spells(entry, [item.name for item in items if item.type == "spell"], counts):
        entry["casting"], entry["dc"] = actor.casting, actor.or_blank("spell save DC", actor.dc, actor.casting)
        entry["spell_attack"] = actor.or_blank("spell attack bonus", actor.number, "@attributes.spell.attack")
    return entry


def _stated(actor: Actor) -> dict[str, Any]:
    system, attributes = actor.system, actor.system.get("attributes") or {}
    kind, senses, image = at(system, "details.type"), attributes.get("senses"), text_of(actor.raw.get("img"))
    scores = [name for name in figures.SCORES if at(system, f"abilities.{name}.value") is not None]
    ranges = {sense: actor.or_blank(sense, actor.total, f"attributes.senses.{sense}") for sense in figures.SENSES}
    story = re.sub(r"<h\d>[^<]*</h\d>", "", text_of(at(system, "details.biography.value")))
    return {
        "size": _SIZES.get(size := text_of(at(system, "traits.size")), size),
        "type": (kind.get("custom") or kind.get("value")) if isinstance(kind, dict) else kind,
        "tags": ["swarm" if at(kind, "swarm") else None, at(kind, "subtype")],
        "alignment": at(system, "details.alignment"),
        "ac": actor.or_blank("AC", actor.armor_class),
        "hp": actor.or_blank("HP", actor.hit_points) or None,
        "hit_dice": at(attributes, "hp.formula"),
        "speed": _speed(actor) if attributes.get("movement") else at(attributes, "speed.value"),
        **{name: actor.or_blank(name.title(), actor.score, name) for name in scores},
        "passive_perception": "wis" in scores and actor.or_blank("passive Perception", actor.passive, "prc"),
        "senses": [
            *(f"{sense} {far} {at(senses, 'units') or 'ft'}" for sense, far in ranges.items() if far),
            at(senses, "special") if isinstance(senses, dict) else senses,
        ],
        **{label: _listed(at(system, f"traits.{key}")) for key, label in _DEFENCES.items()},
        "languages": _languages(at(system, "traits.languages") or {}),
        "cr": at(system, "details.cr"),
        "legendary": at(system, "resources.legact.max") or None,
        "x-description" if actor.is_pc else "description": text.filled(story, Item(actor, _NO_ITEM)),
        "image": None if image.startswith(_STOCK_ART) else image.partition("?")[0],
    }


_NO_ITEM: Document = {"name": "its biography", "system": {"activities": [], "properties": []}}


def _add_bonuses(entry: Imported, actor: Actor) -> None:
    """Initiative, saves and skills. `?` keeps one that is not known from being taken for the plain modifier."""

    def known(label: str, *work: Any) -> int | str:
        return "?" if (bonus := actor.or_blank(label, *work)) is None else bonus

    plain = {name: (entry[name] - 10) // 2 for name in figures.SCORES if isinstance(entry.get(name), int)}
    saves = {name: known("saves", actor.save, name) for name in plain}
    entry["saves"] = {name: bonus for name, bonus in saves.items() if actor.is_pc or bonus != plain[name]}
    if "dex" in plain and (initiative := known("initiative", actor.initiative)) != plain["dex"]:
        entry["initiative"] = initiative
    trained = [key for key in SKILLS if at(actor.system, f"skills.{key}.value") not in (None, 0, 0.5)]
    skills = {SKILLS[key]: actor.or_blank("skills", actor.skill, key) for key in trained}
    entry["skills"] = {name: bonus for name, bonus in skills.items() if bonus is not None}


def _speed(actor: Actor) -> str:
    own = actor.system["attributes"]["movement"]
    speeds, unit = {way: actor.or_blank("speed", actor.speed, way) for way in figures.WAYS}, own.get("units") or "ft"
    ways = [f"{way} {far} {unit}" for way, far in speeds.items() if far or (way == "walk" and far == 0)]
    return text_of([*ways, own.get("special")]).removeprefix("walk ") + " (hover)" * bool(own.get("hover"))


def _listed(own: object) -> str:
    bypasses = " or ".join(_BYPASSES.get(each, each) for each in as_list(at(own, "bypasses")))
    listed = text_of([at(own, "value"), at(own, "custom")])
    return f"{listed} (not from {bypasses} weapons)" if bypasses and listed else listed


def _languages(own: Document) -> str:
    telepathy = at(own, "communication.telepathy.value")
    known = [each.title() for each in as_list(own.get("value")) if each != "custom"]
    return text_of([known, own.get("custom"), f"telepathy {telepathy} ft" if telepathy else None])


def _passage(item: Item) -> Passage:
    """A monster's words come first. Its activities give the figures that those leave out."""
    actor, words = item.actor, text.description(item)
    attack, save, first = item.first("attack"), item.first("save"), next(iter(item.activities), None)
    if attack and "to_hit" not in prose.read_action("", markup.words(words[:3_000])):
        damage = "Hit:" not in words and text.with_averages(actor.or_blank(item.name, attack.damage) or [])
        line = actor.or_blank(item.name, text.attack_line, attack) or f"Attack: {text.BLANK} to hit"
        words = f"{line}. {f'Hit: {damage} damage.' if damage else ''} {words}"
    elif save and "DC" not in words:
        words = f"{actor.or_blank(item.name, text.save_line, save) or ''} {words}"
    is_passive = first is None or (item.has("trait") and not attack)
    section = first.cost if first and first.cost in _SECTIONS and not is_passive else "action" if attack else "trait"
    if item.name in ("Legendary Actions", "Lair Actions", "Regional Effects"):
        return Passage(statblock.section_named(item.name) or section, "", words)
    points = first and (at(first.raw, "activation.value") or at(first.raw, "activation.cost"))
    limits = [_limit(item), f"Costs {points} Actions" if section == "legendary" and points not in (None, 1) else ""]
    unsaid = "; ".join(filter(None, limits)) if not re.search(r"\(.*\d", item.name[:200]) else ""
    return Passage(section, f"{item.name} ({unsaid})" if unsaid else item.name, words)


def _limit(item: Item) -> str:
    if item.name == "Legendary Resistance" and (most := at(item.actor.system, "resources.legres.max")):
        return f"{most}/Day"
    count, period = item.uses()
    if not count or (item.first("cast") and not at(item.own, "uses.max") and "spellcasting" in item.name.lower()):
        return ""
    when = "Short Rest" if period == "rest" else period.title()
    return f"Recharge {count}" if period == "recharge" else f"{count}/{when}" if period else f"{count} in all"
