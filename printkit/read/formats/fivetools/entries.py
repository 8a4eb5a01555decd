"""Monsters, spells and items in 5etools JSON."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Where, quoted
from printkit.formulas.mechanics.arithmetic import modifier
from printkit.read.formats.fivetools.text import words
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import cards, figures, statblock
from printkit.read.formats.shared.prose import DAMAGE_TYPES
from printkit.read.formats.shared.statblock import Base, Passage, text_of
from printkit.schema.nodes import as_list

SECTIONS = {
    **{key: key for key in ("trait", "action", "bonus", "reaction", "legendary", "mythic")},
    **{"lairActions": "lair", "regionalEffects": "regional"},
}
_DEFENCES = {
    "resist": "resist",
    "immune": "immune",
    "conditionImmune": "condition immunities",
    "vulnerable": "vulnerable",
}
# What only serves the site's search and art, and what is read apart from the plain figures.
_BOOKKEEPING = re.compile(
    r"_.*|.*Tags|(has|is|token|foundry|srd|basicRules|dragon|savingThrowForced|conditionInflict|damageTags|summoned).*"
    r"|.*Sources|.*(Header|Note)|name|shortName|alias|uniqueId|soundClip|altArt|reprintedAs|attachedItems|group|familiar"
    r"|fluff|legendaryGroup|legendaryActions|spellcasting|variant|alignmentPrefix|save|passive|size|treasure"
)
_ALIGNMENTS = {
    **{"L": "lawful", "N": "neutral", "C": "chaotic", "G": "good", "E": "evil", "NX": "neutral", "NY": "neutral"},
    **{"U": "unaligned", "A": "any alignment"},
}
_PERIODS = {
    **{"daily": "{}/day", "rest": "{}/rest", "restLong": "{}/long rest", "weekly": "{}/week", "monthly": "{}/month"},
    **{"yearly": "{}/year", "recharge": "Recharge {}", "legendary": "{} legendary uses", "charges": "{} charges"},
}
_SCHOOLS = dict(zip("ACDEVINT", cards.SCHOOLS, strict=True))
_DAMAGE_TYPES = dict(zip("ABCFOLNPIYRST", DAMAGE_TYPES.split("|"), strict=True))
_OF_AN_ITEM = {"dmg2": "two-handed damage", "ac": "AC", "strength": "strength needed", "source": "source"}
_PROPERTIES = {
    **{
        "A": "ammunition",
        "AF": "ammunition",
        "F": "finesse",
        "H": "heavy",
        "L": "light",
        "LD": "loading",
        "R": "reach",
    },
    **{"RLD": "reload", "S": "special", "T": "thrown", "2H": "two-handed", "V": "versatile", "BF": "burst fire"},
}


def creature(raw: dict[str, Any], where: Where) -> Imported:
    passages = [each for key, section in SECTIONS.items() for each in _section(raw, key, section)]
    passages += [_spellcasting(block) for block in as_list(raw.get("spellcasting"))]
    passages += [
        Passage("trait", f"Variant: {words(each.get('name'))}", _body(each)) for each in as_list(raw.get("variant"))
    ]
    base, unmade = _base(raw.get("_copy") or {}, words(raw["name"]))
    if unmade := [*unmade, *as_list(raw.get("_unmade"))]:
        changes = f"It also changes: {'; '.join(dict.fromkeys(unmade))}."
        base = base._replace(adding=[*base.adding, Passage("trait", "Check the source", changes)])
    entry = statblock.creature(where, words(raw["name"]), _stated(raw), passages, base)
    if unmade:
        entry.note(f"some changes to {quoted(entry['name'])} could not be made", "its card names them")
    if raw.get("_versions"):
        entry.note(f"the other versions of {quoted(entry['name'])} are left out", "give each a `_copy` of its own")
    if isinstance(group := raw.get("legendaryGroup"), dict):
        message = f"the lair of {quoted(group.get('name'))} is in another file, and is left out"
        entry.note(message, "copy its `legendaryGroup` into this one")
    return entry


def _stated(raw: dict[str, Any]) -> dict[str, Any]:
    stated = {
        key: _tagless(value) for key, value in raw.items() if key not in SECTIONS and not _BOOKKEEPING.fullmatch(key)
    }
    challenge = stated.pop("cr", None)
    rating = challenge.get("cr") if isinstance(challenge, dict) else challenge
    kind, fluff = stated.pop("type", None), raw.get("fluff") or {}
    stated |= {
        "size": " or ".join(map(text_of, as_list(raw.get("size")))),
        **_kind(kind),
        "alignment": _alignment(as_list(raw.get("alignment"))),
        "ac": ", ".join(map(_armor_class, as_list(stated.get("ac")))),
        "hp": _hit_points(stated.get("hp")),
        "speed": _speed(stated.get("speed")),
        "saves": raw.get("save"),
        "passive_perception": raw.get("passive"),
        "cr": rating,
        "xp": challenge.get("xp") if isinstance(challenge, dict) else None,
        "legendary": raw.get("legendaryActions"),
        "initiative": _initiative(raw.get("initiative"), raw.get("dex"), rating),
        "gear": [_gear(each) for each in as_list(raw.get("gear"))],
        "image": raw.get("tokenUrl") or (raw.get("tokenHref") or {}).get("url"),
        "description": words(fluff.get("entries")),
        "x-treasure": raw.get("treasure"),
        "proficiency": raw.get("pbNote"),
    }
    if isinstance(challenge, dict):
        in_lair = {
            "CR": challenge.get("lair"),
            "XP": challenge.get("xpLair"),
            "legendary uses": stated.pop("legendaryActionsLair", None),
        }
        stated |= {"In its lair": in_lair, "CR in a coven": challenge.get("coven")}
    defences = {label: _defences(stated.pop(key, None), key) for key, label in _DEFENCES.items()}
    return stated | defences


def _tagless(value: object) -> Any:
    if isinstance(value, dict) and value.keys() == {"special"}:
        return words(value["special"])
    if isinstance(value, dict):
        return {key: _tagless(each) for key, each in value.items()}
    return list(map(_tagless, value)) if isinstance(value, list) else words(value) if isinstance(value, str) else value


def _kind(given: object) -> dict[str, Any]:
    if not isinstance(given, dict):
        return {"type": given}
    kind = given.get("type")
    tags = [
        f"{each.get('prefix', '')} {each.get('tag')}" if isinstance(each, dict) else each
        for each in as_list(given.get("tags"))
    ]
    return {
        "type": " or ".join(kind["choose"]) if isinstance(kind, dict) else kind,
        "tags": ["swarm" if given.get("swarmSize") else None, *tags, given.get("note")],
    }


def _alignment(codes: list[Any]) -> str:
    if any(isinstance(each, dict) for each in codes):
        return " or ".join(each.get("special") or _alignment(as_list(each.get("alignment"))) for each in codes)
    said = list(dict.fromkeys(_ALIGNMENTS.get(code, code) for code in codes))
    return " ".join(said) if len(codes) < 3 else f"any of {', '.join(said)}"


def _armor_class(given: object) -> str:
    if not isinstance(given, dict):
        return text_of(given)
    source = f"({text_of(given['from'])})" if given.get("from") else None
    return " ".join(filter(None, [text_of(given.get("ac", given.get("special"))), source, given.get("condition")]))


def _hit_points(given: object) -> Any:
    if not isinstance(given, dict):
        return given
    rolled = f"({given['formula']})" if given.get("formula") else ""
    return f"{text_of(given.get('average', given.get('special')))} {rolled}"


def _speed(given: object) -> str:
    if not isinstance(given, dict):
        return text_of(given)

    def way(name: str, far: object) -> str:
        number, condition = (far.get("number"), far.get("condition")) if isinstance(far, dict) else (far, None)
        return (
            f"{name} {'equal to its walking speed' if number is True else f'{number} ft'} {text_of(condition)}".strip()
        )

    ways = [way(name, given[name]) for name in figures.WAYS if given.get(name, False) is not False]
    ways += [way(name, far) for name, listed in (given.get("alternate") or {}).items() for far in listed]
    if choice := given.get("choose"):
        ways.append(way(" or ".join(choice["from"]), {"number": choice.get("amount"), "condition": choice.get("note")}))
    return ", ".join(ways) + " (hover)" * bool(given.get("canHover") and "hover" not in text_of(ways))


def _defences(given: object, key: str) -> str:
    def one(item: object) -> str:
        if not isinstance(item, dict):
            return text_of(item)
        parts = (item.get("preNote"), _defences(item.get(key), key), item.get("special"), item.get("note"))
        return " ".join(filter(None, parts))

    return ", ".join(map(one, as_list(given)))


def _gear(given: object) -> str:
    if isinstance(given, dict):
        return f"{_gear(given.get('item'))} ({given.get('quantity', 1)})"
    return text_of(given).partition("|")[0]


def _initiative(given: object, dex: object, challenge: object) -> Any:
    """A bonus, or how many times the proficiency bonus for its challenge is added to its Dexterity modifier."""
    if not isinstance(given, dict):
        return given
    bonus = given.get("initiative")
    if bonus is None and isinstance(dex, int) and (challenge is not None or not given.get("proficiency")):
        bonus = modifier(dex) + given.get("proficiency", 0) * figures.proficiency_bonus(challenge)
    mode = {"adv": " with advantage", "dis": " with disadvantage"}.get(given.get("advantageMode", ""), "")
    return given if bonus is None else f"{bonus}{mode}"


def _section(raw: dict[str, Any], key: str, section: str) -> list[Passage]:
    opening = words([raw.get(f"{key}Header"), raw.get(f"{key}Note")])
    is_own = section in ("legendary", "mythic")
    head = Passage(section, "", opening) if is_own else Passage("trait", f"{key.title()}s", opening)
    return [head] * bool(opening) + _passages(raw.get(key), section)


def _passages(items: object, section: str) -> list[Passage]:
    found = []
    for item in as_list(items):
        if not isinstance(item, dict):
            found.append(Passage(section, "", words(item)))
        elif item.get("type") == "list" and not item.get("name"):
            found += _passages(item.get("items"), section)
        else:
            found.append(Passage(section, words(item.get("name")), _body(item)))
    return found


def _body(item: dict[str, Any]) -> str:
    return words({**item, "name": None})


def _spellcasting(block: dict[str, Any]) -> Passage:
    lists = [
        (label, block.get(key)) for key, label in (("will", "At will"), ("constant", "Constant"), ("ritual", "Rituals"))
    ]
    for key, label in _PERIODS.items():
        lists += [(label.format(times.rstrip("e")), spells) for times, spells in (block.get(key) or {}).items()]
    for level, known in (block.get("spells") or {}).items():
        nth = level + {"1": "st", "2": "nd", "3": "rd"}.get(level, "th")
        slots = f" ({known['slots']} slots)" if known.get("slots") else ""
        lists.append(("Cantrips" if level == "0" else f"{nth} level{slots}", known.get("spells")))
    opening = words(block.get("headerEntries"))
    # A list is marked as hidden where the opening already names its spells.
    said = opening[:2_000] if block.get("hidden") else ""
    named = ((label, [name for name in map(words, as_list(spells)) if name not in said]) for label, spells in lists)
    lines = [f"{label}: {', '.join(names)}" for label, names in named if names]
    section = SECTIONS.get(block.get("displayAs") or "", "action").replace("trait", "action")
    text = words([opening, *lines, block.get("footerEntries")])
    return Passage(section, words(block.get("name")) or "Spellcasting", text, {"spell": True})


def _base(copy: dict[str, Any], own_name: str) -> tuple[Base, list[str]]:
    """The base of a `_copy` that this file lacks, with the changes to its lists and those that cannot be made."""
    adding, removing, appending = [], [], {}
    unmade = [
        f"the template {text_of(each.get('name'))}" for each in as_list(copy.get("_templates") or copy.get("_trait"))
    ]
    names = set(re.findall(r"\w{3,}", f"{own_name} {copy.get('name')}".lower())) - {"the"}
    for key, changes in (copy.get("_mod") or {}).items():
        for change in (each if isinstance(each, dict) else {"mode": each} for each in as_list(changes)):
            mode, gone = change.get("mode", ""), as_list(change.get("names") or change.get("replace"))
            if key in SECTIONS and mode.endswith("Arr") and mode != "renameArr":
                removing += [
                    Passage(SECTIONS[key], words(name), "")
                    for name in gone
                    if isinstance(name, str) and "OrAppend" not in mode
                ]
                adding += _passages(change.get("items"), SECTIONS[key])
                unmade += [f"{mode} of {key} {text_of(name)}" for name in gone if not isinstance(name, str)]
            elif key == "spellcasting" and mode.endswith("pendArr"):
                adding += map(_spellcasting, as_list(change.get("items")))
            elif key in (*_DEFENCES, "languages", "senses") and mode.startswith(("append", "prepend")):
                appending[_DEFENCES.get(key, key)] = _defences(_tagless(change.get("items")), key)
            elif mode != "replaceTxt":
                unmade.append(described(key, change))
            elif names.isdisjoint(re.findall(r"\w+", f"{change.get('replace')} {change.get('with')}".lower())):
                unmade.append(f"read {change.get('replace')} as {words(change.get('with'))}")
    return Base([text_of(copy["name"])] if copy else [], adding, removing, appending), unmade


def described(key: str, change: dict[str, Any]) -> str:
    details = text_of(_tagless(statblock.others(change, "mode")))[:300]
    return " ".join(filter(None, [text_of(change.get("mode")), key.strip("_*"), details and f"({details})"]))


def spell(raw: dict[str, Any], where: Where) -> Imported:
    times, lasts = as_list(raw.get("time")), as_list(raw.get("duration"))
    reach, parts = raw.get("range") or {}, raw.get("components") or {}
    material = parts.get("m")
    distance = _amount(reach.get("distance")) or text_of(reach.get("type"))
    stated = {
        "level": raw.get("level"),
        "school": _SCHOOLS.get(raw.get("school", ""), raw.get("school")),
        "casting_time": " or ".join(_amount({"amount": each.get("number", 1), "type": each["unit"]}) for each in times),
        "trigger": words([each.get("condition") for each in times]),
        "range": distance if reach.get("type") in (None, "point", "special") else f"self ({distance} {reach['type']})",
        "components": cards.components(
            parts.get("v"), parts.get("s"), material.get("text") if isinstance(material, dict) else material
        ),
        "duration": " or ".join(map(_duration, lasts)),
        "concentration": any(each.get("concentration") for each in lasts),
        "ritual": (raw.get("meta") or {}).get("ritual"),
        "upcast": [_body(each) for each in as_list(raw.get("entriesHigherLevel"))],
        "source": raw.get("source"),
    }
    return _with_what_is_missing(cards.spell(where, raw["name"], words(raw.get("entries")), stated), raw)


def _duration(given: dict[str, Any]) -> str:
    ends = " or ".join(f"{each}ed".replace("dispel", "dispell") for each in as_list(given.get("ends")))
    return _amount(given.get("duration")) or (f"until {ends}" if ends else text_of(given.get("type")))


def _amount(given: Any) -> str:
    if not given or "amount" not in given:
        return text_of(given and given.get("type"))
    unit = given["type"].replace("feet", "ft").replace("bonus", "bonus action").removesuffix("s")
    return f"{given['amount']} {unit}{'s' * (given['amount'] != 1 and unit != 'ft')}"


def item(raw: dict[str, Any], where: Where) -> Imported:
    stated = {
        "kind": "wondrous item" if raw.get("wondrous") else "item",
        "rarity": None if raw.get("rarity") in ("none", "unknown") else raw.get("rarity"),
        "attunement": _tagless(raw.get("reqAttune")),
        "damage": raw.get("dmg1") and f"{raw['dmg1']} {_DAMAGE_TYPES.get(raw.get('dmgType', ''), '')}",
        "properties": [_PROPERTIES.get(text_of(each).partition("|")[0], each) for each in as_list(raw.get("property"))],
        "range": raw.get("range") and f"{raw['range']} ft",
        "price": raw.get("value") and f"{raw['value'] / 100:,g} gp",
        "weight": raw.get("weight") and f"{raw['weight']} lb",
        "disadvantage on Stealth": raw.get("stealth"),
        **{label: raw.get(key) for key, label in _OF_AN_ITEM.items()},
    }
    text = words([raw.get("entries"), raw.get("additionalEntries")])
    return _with_what_is_missing(cards.card(where, raw["name"], text, stated), raw)


def _with_what_is_missing(card: Imported, raw: dict[str, Any]) -> Imported:
    """A card whose base or shared text is in another file says so, and has the words that its copy adds."""
    missing = as_list(raw.get("_unmade"))
    if copy := raw.get("_copy"):
        added = [
            each.get("items") for each in as_list((copy.get("_mod") or {}).get("entries")) if isinstance(each, dict)
        ]
        lines = [f"See {text_of(copy.get('name'))}.", card.get("text"), words(added)]
        card["text"] = statblock.within_limit(words(lines), card)
        missing = [f"its base {text_of(copy.get('name'))}", *missing]
    if missing:
        card.warn(f"the card {quoted(card.get('name'))} lacks {text_of(missing)}", "copy that into this file")
    return card
