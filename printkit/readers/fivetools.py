"""Monsters in 5etools JSON. Its `{@tag ...}` marks become the words that they stand for."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Where
from printkit.readers import prose, statblock
from printkit.readers.statblock import SCORES, Passage
from printkit.rules.mechanics.arithmetic import modifier
from printkit.source.nodes import Map, as_list

_SECTIONS = {
    **{"trait": "trait", "action": "action", "bonus": "bonus", "reaction": "reaction"},
    **{"legendary": "legendary", "mythic": "legendary", "lairActions": "lair"},
}
_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_FIXED = {
    **{"h": "Hit: ", "m": "Miss: ", "hom": "Hit or Miss: ", "actTrigger": "Trigger:", "actResponse": "Response:"},
    **{"actSaveFail": "Failure:", "actSaveFailBy": "Failure:", "actSaveSuccess": "Success:"},
    **{"actSaveSuccessOrFail": "Failure or Success:", "hitYourSpellAttack": "your spell attack modifier"},
}
_FIRST_FIELD_SHOWS = (
    "filter",
    "link",
    "5etools",
    "book",
    "adventure",
    "footnote",
    "color",
    "area",
    "style",
    "quickref",
)


def creature(raw: dict[str, Any], where: Where) -> Map:
    ac, hp, kind, cr = next(iter(as_list(raw.get("ac"))), None), raw.get("hp"), raw.get("type"), raw.get("cr")
    stats = {
        "name": words(raw["name"]),
        "from": (raw.get("_copy") or {}).get("name"),
        "size": next(iter(as_list(raw.get("size"))), None),
        "type": words(kind.get("type") if isinstance(kind, dict) else kind),
        "ac": words(ac.get("ac", ac.get("special")) if isinstance(ac, dict) else ac),
        "hp": words(hp.get("average", hp.get("special")) if isinstance(hp, dict) else hp),
        "speed": _speed(raw.get("speed")),
        **{score: words(raw.get(score)) for score in SCORES},
        "saves": statblock.saves_in(", ".join(f"{key} {value}" for key, value in (raw.get("save") or {}).items())),
        "passive_perception": raw.get("passive"),
        "senses": _listed(raw.get("senses"), ""),
        "cr": cr.get("cr") if isinstance(cr, dict) else cr,
        "legendary": raw.get("legendaryActions") or prose.legendary_uses(words(raw.get("legendaryHeader"))),
        "initiative": _initiative(raw.get("initiative"), raw.get("dex"), cr.get("cr") if isinstance(cr, dict) else cr),
        "resistances": _listed(raw.get("resist"), "resist"),
        "immunities": _listed([*as_list(raw.get("immune")), *as_list(raw.get("conditionImmune"))], "immune"),
        "vulnerabilities": _listed(raw.get("vulnerable"), "vulnerable"),
    }
    passages = [_passage(item, cost) for key, cost in _SECTIONS.items() for item in as_list(raw.get(key))]
    passages += [_spellcasting(block) for block in as_list(raw.get("spellcasting"))]
    return statblock.creature(where, stats, passages, *_changes(raw.get("_copy") or {}))


def _changes(copy: dict[str, Any]) -> tuple[list[Passage], list[Passage]]:
    """What a `_copy` adds to its base, and what it takes away. A note names the changes that are not made."""
    adding, removing, unread = [], [], ["template"] * bool(copy.keys() & {"_trait", "_templates"})
    for key, changes in (copy.get("_mod") or {}).items():
        for change in as_list(changes):
            mode = change.get("mode", "") if isinstance(change, dict) else str(change)
            if key in _SECTIONS and mode.endswith("Arr"):
                gone = as_list(change.get("names") or change.get("replace"))
                removing += [Passage(_SECTIONS[key], words(name), "") for name in gone if isinstance(name, str)]
                adding += [_passage(item, _SECTIONS[key]) for item in as_list(change.get("items"))]
            elif mode != "replaceTxt":  # that one only swaps the creature's name in its prose
                unread.append(mode)
    if unread:
        adding.append(Passage("trait", "Check the source", f"It also changes: {', '.join(dict.fromkeys(unread))}."))
    return adding, removing


def _initiative(given: Any, dex: Any, challenge: Any) -> Any:
    """A bonus, or how many times the proficiency bonus for its challenge is added to its Dexterity modifier."""
    if not isinstance(given, dict) or "initiative" in given:
        return given["initiative"] if isinstance(given, dict) else given
    if not isinstance(dex, int) or challenge is None:
        return None
    level = int(challenge) if str(challenge).isdigit() else 0
    return modifier(dex) + given.get("proficiency", 0) * (2 + max(0, level - 1) // 4)


def _passage(item: Any, cost: str) -> Passage:
    if not isinstance(item, dict):
        return Passage(cost, "", words(item))
    return Passage(cost, words(item.get("name")), words({**item, "name": None}))


def words(entry: Any) -> str:
    if isinstance(entry, list):
        return "\n".join(filter(None, map(words, entry)))
    if isinstance(entry, dict):
        rows = [", ".join(map(words, as_list(row))) for row in [entry.get("colLabels"), *entry.get("rows", ())] if row]
        inside = words([entry.get(key) for key in ("caption", "entry", "entries", "items", "special")] + rows)
        return f"{words(entry['name']).rstrip('.')}. {inside}" if entry.get("name") else inside
    text = "" if entry is None else str(entry)
    for _ in range(10):
        text = _TAG.sub(_untagged, text) if "{@" in text else text
    return re.sub(r"\{@\w* ?", "", text)


def _untagged(tag: re.Match[str]) -> str:
    kind, fields = tag[1], tag[2].split("|")
    first = fields[0].strip()
    if kind in ("atk", "atkr"):
        reach = " or ".join(word for letter, word in (("m", "Melee"), ("r", "Ranged")) if letter in first)
        what = "Attack Roll:" if kind == "atkr" else "Spell Attack:" if "s" in first else "Weapon Attack:"
        return f"{reach} {what}"
    if kind == "quickref" and len(fields) > 4:
        return fields[4]
    if kind in ("hit", "d20"):
        return f"+{first}" if first[:1].isdigit() else first
    if kind in ("dice", "damage", "chance"):
        return fields[1] if len(fields) > 1 and fields[1] else first + " percent" * (kind == "chance")
    made = {
        "dc": f"DC {first}",
        "recharge": f"(Recharge {first or 6})",
        "actSave": f"{first.capitalize()} Saving Throw:",
    }
    shown = fields[2] if len(fields) > 2 and fields[2] and kind not in _FIRST_FIELD_SHOWS else first
    return _FIXED.get(kind) or made.get(kind) or shown


def _speed(given: Any) -> str:
    if not isinstance(given, dict):
        return words(given)
    ways = [(way, given[way]) for way in ("walk", "burrow", "climb", "fly", "swim") if way in given]
    return ", ".join(
        f"{way} {far.get('number')} ft {words(far.get('condition'))}".strip()
        if isinstance(far, dict)
        else f"{way} {far} ft"
        for way, far in ways
    )


def _listed(given: Any, key: str) -> str:
    def one(item: Any) -> str:
        if not isinstance(item, dict):
            return words(item)
        inner = _listed(item.get(key) or item.get("conditionImmune"), key)
        return " ".join(
            filter(None, [words(item.get("preNote")), inner, words(item.get("special")), words(item.get("note"))])
        )

    return ", ".join(map(one, as_list(given)))


def _spellcasting(block: dict[str, Any]) -> Passage:
    lists = [("At will", block.get("will")), ("Constant", block.get("constant"))]
    for period, word in (("daily", "day"), ("rest", "rest"), ("weekly", "week")):
        lists += [(f"{times.rstrip('e')}/{word}", spells) for times, spells in (block.get(period) or {}).items()]
    for level, known in (block.get("spells") or {}).items():
        slots = f" ({known['slots']} slots)" if known.get("slots") else ""
        lists.append(("Cantrips" if level == "0" else f"Level {level}{slots}", known.get("spells")))
    lines = [f"{label}: {', '.join(map(words, spells))}" for label, spells in lists if spells]
    cost = _SECTIONS.get(block.get("displayAs") or "", "action").replace("trait", "action")
    text = words([block.get("headerEntries"), *lines, block.get("footerEntries")])
    return Passage(cost, words(block.get("name")) or "Spellcasting", text, {"spell": True})
