"""What a Foundry player character has beyond a stat block: classes, features, weapons, spells and gear."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from printkit import limits
from printkit.diagnostics import quoted
from printkit.read.formats.foundry import effects, text
from printkit.read.formats.foundry.activities import Activity, Item
from printkit.read.formats.foundry.actor import Actor, identifier
from printkit.read.formats.foundry.cards import card_of
from printkit.read.formats.foundry.older import Document, at
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import figures, heroes
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.dice import Roll, written
from printkit.schema.nodes import as_list, mapping

CARRIED = ("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")
_DICE = re.compile(r"\b\d*d\d+\b")
_OF_SPELLS = re.compile(r"known|prepared|spells|mastery|masteries", re.I)
_COSTS = ("action", "bonus", "reaction")
_PREPARING = ("artificer", "cleric", "druid", "paladin", "wizard")  # other classes have all their spells ready
_WITH_KNOWN_SLOTS = (*_PREPARING, "bard", "ranger", "sorcerer", "warlock", "eldritch knight", "arcane trickster")


def add_attacks(entry: Imported, actor: Actor, items: list[Item]) -> None:
    """One line for each weapon, those in hand first, and one for each feature that attacks."""
    armed = [item for item in items if item.type in ("weapon", "feat") and item.first("attack")]
    attacks = {}
    for item in sorted(armed, key=lambda each: (each.type == "feat", not each.own.get("equipped"))):
        if item.name not in attacks and (attack := item.first("attack")):
            attacks[item.name] = mapping(entry.where, _without_blanks(_attack(attack)))
    entry["actions"] = list(attacks.values())
    bonuses = [each.get("to_hit") for each in attacks.values()]
    entry["to_hit"] = max(each for each in bonuses if each is not None) if bonuses and None not in bonuses else None


def _attack(attack: Activity) -> dict[str, Any]:
    item, actor = attack.item, attack.actor
    damage = _dice(actor.or_blank(f"the damage of {item.name}", attack.damage))
    larger = item.has("ver") and damage and _dice(actor.or_blank(f"the damage of {item.name}", attack.damage, True))
    is_mastered = at(item.own, "type.baseItem") in as_list(at(actor.system, "traits.weaponProf.mastery.value"))
    remarks = [
        larger and larger != damage and f"Two hands: {larger}.",
        is_mastered and item.own.get("mastery") and f"Mastery: {text_of(item.own['mastery']).title()}.",
    ]
    return {
        "name": item.name,
        "to_hit": actor.or_blank(f"the attack bonus of {item.name}", attack.to_hit),
        "damage": damage,
        "range": actor.or_blank(f"the reach of {item.name}", attack.reach),
        "kind": "spell" if attack.is_spell else "ranged" if attack.is_ranged else None,
        "cost": attack.cost if attack.cost in _COSTS[1:] else None,
        "text": " ".join(each for each in remarks if each),
    }


def _dice(rolls: list[Roll] | None) -> str | None:
    return figures.tidy_damage(written(rolls)) if rolls else None


def _without_blanks(given: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in given.items() if value is not None and value is not False and value != ""}


def features(actor: Actor, items: list[Item]) -> list[dict[str, Any]]:
    """A feature's text gives its figures at first level, so those of its class's table come before them all."""
    reached = [
        f"{title} {value}" for title, value in actor.scale_values().items() if value and not _OF_SPELLS.search(title)
    ]
    row = {"name": "At this level", "lead": f"{text_of(reached)}.", "for_player": False}
    table = [row] if reached and actor.level > 1 else []
    return [*table, *(_feature(item) for item in items if item.type == "feat")]


def _feature(item: Item) -> dict[str, Any]:
    """One way to use it gives the trait its figures. Several are listed by name."""
    (count, period), words = item.uses(), text.description(item)
    cost = next((each.cost for each in item.activities[:1] if each.cost in _COSTS), None)
    found: dict[str, Any] = {"name": item.name, "cost": cost}
    too_many = f"{count} per {period}" if count > heroes.MOST_BOXES and period else ""
    leads = [f"Recharge {count}-6" if period == "recharge" else too_many]
    if count and period and not leads[0]:
        found |= {"uses": count, "per": period}
    ways = {
        text_of(each.raw.get("name")).partition(" (")[0]: each
        for each in reversed(item.activities)
        if each.kind in ("save", "damage", "heal", "utility")
    }
    for name, way in reversed(ways.items()):
        own = item.actor.or_blank(f"the figures of {item.name}", _figures, way) or {}
        rolled = own.pop("rolled", "")
        if len(ways) == 1 and "@scale" in text_of([way.parts, way.raw.get("roll")]) and (dice := _DICE.match(rolled)):
            words = words if "currently" in words else _DICE.sub(dice[0], words, count=1)
        if len(ways) == 1 and way.kind in ("save", "damage"):
            found |= own
        elif len(ways) > 1 or rolled:
            save = own.get("save") and f"DC {own.get('dc') or text.BLANK} {own['save'].title()}"
            said = text_of([save, own.get("damage") or rolled, own.get("half") and "half on a save"])
            label = "" if name == item.name else name
            leads.append(f"{label} ({said})" if label and said else label or (said and f"Now {said}"))
    lead = "; ".join(filter(None, leads))
    return _without_blanks(found | {"lead": lead and f"{lead}.", "text": words})


def _figures(way: Activity) -> dict[str, Any]:
    formula = at(way.raw, "roll.formula")
    rolls = way.damage() or (way.rolls(formula) if formula else [])
    is_a_rate = at(way.raw, "consumption.scaling.allowed")  # so much for each point that is spent
    rolls = [roll for roll in rolls if roll.dice or (roll.modifier and not is_a_rate)]
    found: dict[str, Any] = {"rolled": text_of(list(map(str, rolls)))}
    if way.kind in ("save", "damage"):
        found |= {"damage": _dice(rolls), "area": way.area()}
    if way.kind == "save":
        is_halved = bool(rolls) and at(way.raw, "damage.onSave") == "half"
        found |= {"dc": way.dc(), "save": "/".join(way.saves), "half": is_halved}
    return found


def add_classes(entry: Imported, actor: Actor) -> None:
    """The rule set gives the slots of the usual classes. The file holds only those that are left."""
    paths = {at(each, "system.classIdentifier"): f" ({each['name']})" for each in actor.of_type("subclass")}
    levels = {
        f"{each['name']}{paths.get(identifier(each), '')}": each["system"].get("levels") for each in actor.classes
    }
    heroes.add_classes(entry, levels)
    pools = [at(actor.system, f"spells.{key}") or {} for key in (*(f"spell{level}" for level in range(1, 10)), "pact")]
    casters = {text_of(each["name"]).lower() for each in actor.of_type("class", "subclass") if _has_slots(each)}
    if casters <= set(_WITH_KNOWN_SLOTS) and all(each.get("override") is None for each in pools):
        return
    entry["slots"] = [min(figures.leading_number(each.get("override")) or 0, limits.USES) for each in pools[:9]]
    if not any(entry["slots"]) or any(each.get("value") and each.get("override") is None for each in pools[:9]):
        entry["slots"] = [0]
        actor.blanks.setdefault("a table of its own", []).append("spell slots")


def _has_slots(job: Document) -> bool:
    return at(job, "system.spellcasting.progression") not in (None, "", "none")


def add_spells(entry: Imported, actor: Actor, items: list[Item]) -> None:
    """Those that it has ready. One that a wand or a scroll casts is on that item's card."""
    carried = {item.raw.get("_id") for item in items if item.type in CARRIED}
    spells = [
        item
        for item in items
        if item.type == "spell" and carried.isdisjoint(text_of(at(item.raw, "flags.dnd5e.cachedFor")).split("."))
    ]
    all_prepare = actor.is_of_2024 and any(item.own.get("prepared") == 1 and item.own.get("level") for item in spells)
    ready = {item.name: item for item in reversed(spells) if _is_ready(item, all_prepare)}
    if unready := [item.name for item in spells if item.name not in ready]:
        message = f"{quoted(entry['name'])} has not prepared these spells, which get no card: {text_of(unready)}"
        entry.note(message, "prepare them in Foundry, or add them to `spells`")
    if not ready:
        return
    casting = actor.casting or next((item.casting for item in ready.values() if item.casting), "")
    entry["casting"], entry["dc"] = casting, actor.or_blank("spell save DC", actor.dc, casting) or "?"
    bonus = actor.or_blank(
        "spell attack bonus",
        lambda: actor.modifier(casting) + actor.number("@prof", at(actor.system, "bonuses.rsak.attack")),
    )
    entry["spell_attack"] = "?" if bonus is None else bonus
    in_order = sorted(ready.values(), key=lambda item: (figures.leading_number(item.own.get("level")) or 0, item.name))
    entry["spells"] = []
    for item in in_order[: limits.SPELLS]:
        card = card_of(item, entry.where)
        card["x-edition"] = text_of(at(item.own, "source.rules"))
        own = _as_cast(item, entry)
        if own.get("damage") == "?":  # the book's card would fill in the blank
            entry["spells"].append(mapping(entry.where, {**card, **own, "damage": None}))
        else:
            entry["spells"].append(heroes.card(card.without_blanks(), own))


def _is_ready(spell: Item, all_prepare: bool) -> bool:
    source = text_of(spell.own.get("sourceClass") or spell.own.get("sourceItem")).rpartition(":")[2]
    classes = [identifier(each) for each in spell.actor.classes]
    must_prepare = all_prepare or any(each in _PREPARING for each in ([source] if source in classes else classes))
    is_granted = spell.own.get("method") != "spell" or at(spell.raw, "flags.dnd5e.cachedFor")
    return bool(spell.own.get("prepared") or not spell.own.get("level") or is_granted or not must_prepare)


def _as_cast(spell: Item, caster: Imported) -> dict[str, Any]:
    """What is this caster's own in a spell: free castings, and the figures of a second spellcasting ability."""
    actor, (count, period) = spell.actor, spell.uses()
    found: dict[str, Any] = {"at_will": spell.own.get("method") == "atwill" and not count}
    if count and period and any(map(_has_slots, actor.classes)) and spell.own.get("method") in ("spell", "pact"):
        found["limit"] = f"{count}/{period} with no slot"
    elif 0 < count <= limits.USES and period != "recharge":
        found |= {"uses": count, "per": period}
    if (save := spell.first("save")) and (dc := actor.or_blank(spell.name, save.dc)) != caster["dc"]:
        found["dc"] = dc
    bonus = (attack := spell.first("attack")) and actor.or_blank(spell.name, attack.to_hit)
    found["to_hit"] = None if bonus == caster["spell_attack"] else bonus
    if (harm := spell.first("attack", "save", "damage")) and harm.parts and harm.extra_damage:
        found["damage"] = actor.or_blank(f"the damage of {spell.name}", _spell_damage, harm) or "?"
    if any(text_of(change.get("key")).startswith("system.range.") for change in _enchanted(spell)):
        found["range"] = card_of(spell, caster.where).get("range")
    found = _without_blanks(found)
    if "damage" in found:
        found["adds_modifier"] = False
    if spell.casting != caster["casting"] and (heal := spell.first("heal")) and "@mod" in text_of(heal.parts):
        rolls = actor.or_blank(spell.name, heal.damage)
        found |= {"healing": str(rolls[0]), "adds_modifier": False} if rolls else {}
    return found


def _enchanted(item: Item) -> list[Document]:
    lasting = (each for each in effects.enchantments(item.raw) if not effects.is_passing(each))
    return [change for each in lasting for change in effects.changes_of(each)]


def _spell_damage(harm: Activity) -> str | None:
    """A card multiplies all of a cantrip's dice, so only a plain number can be added to them."""
    harm.number(*harm.extra_damage)
    return _dice(harm.damage())


def add_belongings(entry: Imported, items: list[Item]) -> None:
    """A card for each magic item. The rest is a line of gear, less what has a line already."""
    counts: Counter[str] = Counter()
    magic = {}
    for item in (item for item in items if item.type in CARRIED):
        counts[item.name] += figures.leading_number(item.own.get("quantity", 1)) or 0
        is_rare = item.own.get("rarity") not in (None, "", "common", "Common")
        if item.has("mgc") or is_rare or item.own.get("attunement"):
            card = magic[item.name] = card_of(item, entry.where)
            card["name"] = card.get("name", "").replace("Spell Scroll: ", "Scroll of ")  # as the library knows it
    heroes.add_belongings(entry, counts, magic)
