"""What a form calls each field, with its unit and an example, for someone who has never seen the file."""

from __future__ import annotations

import re

from printkit.schema.fields import Field

# A key may stand behind the list that holds it, as in `tables.name`, to be worded for that list alone.
_LABELS = {
    "npcs": "Foes and allies",
    "events": "Round by round",
    "options": "Rule options",
    "from": "Starts from",
    "from+": "Also starts from",
    "alias": "Players know it as",
    "arrives": "Arrives in round",
    "ally": "Fights for the party",
    "hidden": "Hidden from players",
    "count": "How many",
    "color": "Colour",
    "flavor": "Flavour text",
    "footer": "Small print",
    "icon": "Picture",
    "dc": "DC",
    "ap": "AP",
    "cr": "CR",
    "current_hp": "HP left",
    "notice": "DC to notice",
    "half": "Half on a pass",
    "applies": "Gives the status",
    "makes": "Attacks that it makes",
    "points": "Legendary cost",
    "upcast": "At higher levels",
    "slots": "Spell slots",
    "pact_slots": "Warlock's slots",
    "forms": "Forms and wild shapes",
    "summons": "Creatures that it summons",
    "pencil": "Boxes to pencil in",
    "map": "Battle map",
    "squares": "Columns x rows",
    "map.across": "Or columns alone",
    "corner": "Lines cross at",
    "map.part": "Part to print",
    "map.grid": "Draw a grid",
    "map.square": "Size of a square",
    "duplex": "Card backs",
    "large_print": "Large print for players",
    "print.marks": "Marks for a cutter",
    "offset": "Shift of the backs",
    "encoding": "Alphabet of old files",
    "rounds": "Rounds to track",
    "cycles.rounds": "Rounds",
    "events.text": "What happens",
    "heading": "The first row is a heading",
    "bestiary": "Your own monsters' files",
    "spellbook": "Your own spells' files",
    "standard_ac": "Standard AC",
    "vs": "Against",
    "party.to_hit": "Best attack",
    "party.dc": "Spell DC",
    "npcs.dc": "Spell DC",
    "per": "Uses come back each",
    "adds_to": "Adds to the attack",
    "projectiles": "Darts or rays",
    "rider_when": "Extra effect, when",
    "rider_damage": "Extra damage",
    "save_damage": "Damage on a failed save",
    "per_slot": "Added by each higher slot",
    "needs_dc": "Shows the caster's DC",
    "adds_modifier": "Adds the casting modifier",
    "scales": "Grows with level",
    "for_player": "Text on the hero card only",
    "utility": "Seldom used in a fight",
    "spell": "It is a spell",
    **{f"{holder}.alias": "Name on its card" for holder in ("cards", "treasure", "items")},
    "regains": "Charges that come back",
    "casts": "Spells that it casts",
    "fits": "Weapon or armor",
    "equipment": "Its figures as a weapon or armor",
    "equipment.ac": "AC",
    "equipment.ac_note": "Added to its AC",
    "ac_bonus": "AC as a shield",
    "equipment.text": "Its own rule",
    "versatile": "In two hands",
    "table.text": "Line under it",
    "curse": "Curse, for your eyes only",
    "remark": "Remark, for your eyes only",
    "passes_for": "Has the card of",
    "each": "One for each copy",
    "key": "Cards that explain them",
    "all": "The system's whole set",
}
_UNITS = {"speed": "ft", "recharge": "d6"}
_ABOUT = {
    "from": "What it starts from: one of your own, or a built-in one.",
    "from+": "Further creatures, for what the first does not give.",
    "traits": "What is always true of it.",
    "slots": "How many slots it has of each level, from level 1. A character's follow from class and level.",
    "pact_slots": "Only if they are not those of its class and level. Two of 3rd level are 0, 0, 2.",
    "statuses": "Tokens of your own, or more or fewer of the usual ones.",
    "map.part": "The squares to print, from one corner to another. By default, all.",
    "print": "How to print.",
    "system": "The rules that you play by.",
    "paper": "The paper in your printer.",
    "ink": "Ink saver prints outlines only.",
    "duplex": "Beside the front to fold over, or on the reverse, flipped on the long or the short edge.",
    "offset": "Moves the backs right and up, as seen on the back page.",
    "rows": "One row on each line, with | between its columns; or the name of a spreadsheet.",
    "heading": "Tick it if the first row names the columns.",
    "icon": "A built-in picture, or an SVG file.",
    "color": "Its colour on every aid.",
    "limit": "A limit for this caster, like self only.",
    "bestiary": "Files or folders, searched before the built-in monsters. Put commas between them.",
    "gear": "What it carries. The items add up to its initiative modifier.",
    "gear.initiative": "What it adds to the initiative modifier.",
}
_EXAMPLES = {
    **{"ac": "15", "hp": "24", "current_hp": "12", "speed": "30", "level": "3", "cr": "1/2", "xp": "450"},
    **{"to_hit": "+5", "spell_attack": "+5", "initiative": "+2", "dc": "13", "notice": "14", "disarm": "15"},
    **{"passive_perception": "12", "arrives": "3", "uses": "2", "recharge": "5", "round": "2", "position": "1"},
    **{"class": "Rogue", "player": "Sam", "alias": "Hooded figure", "type": "undead", "hit_dice": "4d8+4"},
    **{"ac_note": "chain mail", "movement": "fly 60 ft", "senses": "darkvision 60 ft", "languages": "Common, Elvish"},
    **{"resistances": "fire, cold", "immunities": "poison", "vulnerabilities": "radiant", "skills": "stealth 6"},
    **{"range": "30 ft", "area": "20 ft sphere", "makes": "Bite 1, Claw 2", "damage": "2d6+3 fire", "save": "dex"},
    **{"casting_time": "1 action", "components": "V, S, M", "duration": "1 min", "school": "evocation"},
    **{"saves": "fire 1", "defense": "fire 1", "slots": "4, 3, 2", "die": "d6", "rarity": "rare", "width": "22in"},
    **{"rows": "Ale | 4 cp\nStew | 1 sp", "bestiary": "monsters.csv", "spellbook": "spells.csv", "aids.size": "5x7in"},
    **{"party.name": "Wren", "npcs.name": "Bandit chief", "actions.name": "Longsword", "traits.name": "Keen nose"},
    **{"hazards.name": "Pit trap", "treasure.name": "120 gold pieces", "cards.name": "Second wind"},
    **{"tables.name": "Tavern prices", "statuses.name": "Cursed", "events.text": "The bridge gives way"},
    **{"title": "Ambush at the ford", "base_move": "18", "fort": "14", "ref": "14", "will": "14", "surges": "7"},
    **{"standard_ac": "14", "morale": "7", "check": "6", "trigger": "it dies", "adds_to": "Gore", "gear": "rope"},
    **{"rider_when": "with advantage", "encoding": "cp1250", "gear.name": "Chain mail", "cycles.name": "The chase"},
    **{"spells.name": "Frost lance", "remark": "under the bed", "cards.kind": "ability", "treasure.kind": "item"},
    **{"squares": "22x30", "map.across": "22", "corner": "0, 0", "map.part": "C4:P18"},
    **{"pact_slots": "0, 0, 2", "summons": "Owl"},
    **{"items.name": "Potion of Healing", "casts.name": "Fireball", "charges": "7", "regains": "1d6+1 at dawn"},
    **{f"{holder}.alias": "Plain gold ring" for holder in ("cards", "treasure", "items")},
    **{"fits": "Longsword", "bonus": "+1", "passes_for": "Potion of Healing", "damage_type": "slashing"},
    **{"equipment.ac_note": "+ Dex", "properties": "finesse, light", "mastery": "Sap", "table.rows": "Rain\nFog"},
    **{"flavor": "It rings like a bell.", "footer": "Starter set, v2", "per": "day"},
}
_EXAMPLES_BY_TYPE = {"dice": "1d8+2", "number": "2", "level": "1", "length": "3mm"}


def label_of(key: str, field: Field, holder: str = "") -> str:
    stem = key if key in _LABELS else key.rstrip("+-")
    return _look_up(_LABELS, stem, holder) or field.label or stem.replace("_", " ").capitalize()


def unit_of(key: str, field: Field) -> str:
    """A rule set's own stat has a unit only where its words say so."""
    return "" if field.label and "feet" not in field.about else _UNITS.get(key, "")


def about_of(key: str, field: Field, holder: str) -> str:
    own = "" if field.label and field.type == "text" else _look_up(_ABOUT, key, holder)
    return own or re.sub(r"^True\b", "Tick it" if field.type == "flag" else "Yes", field.about)


def example_of(key: str, field: Field, holder: str) -> str:
    if field.score:
        return "14"
    if field.type == "numbers" and len(names := list(dict.fromkeys(field.choices.values()))) > 1:
        return f"{names[1]} 5, {names[0]} 3"
    example = _look_up(_EXAMPLES, key, holder) or _EXAMPLES_BY_TYPE.get(field.type, "")
    if field.type == "number" and not (example.lstrip("+").isdigit() and field.least <= int(example) <= field.most):
        return str(min(max(2, field.least), field.most))
    return example


def _look_up(table: dict[str, str], key: str, holder: str) -> str:
    return table.get(f"{holder.rstrip('+-')}.{key}") or table.get(key, "")
