"""The entries of 5etools as words. Its `{@tag ...}` marks become the words that they stand for."""

from __future__ import annotations

import re
from typing import Any

from printkit.schema.nodes import as_list

_TAG = re.compile(r"\{@(\w++) ?([^{}]*+)\}")
_DEEPEST_TAGS = 10
_FIXED = {
    **{"h": "Hit: ", "m": "Miss: ", "hom": "Hit or Miss: ", "actTrigger": "Trigger:", "actResponse": "Response:"},
    **{"actSaveSuccess": "Success:", "actSaveSuccessOrFail": "Failure or Success:"},
    **{"hitYourSpellAttack": "your spell attack modifier", "dcYourSpellSave": "your spell save DC"},
    "coinflip": "flip a coin",
}
# The field of a tag that holds its own words, if it has any. In most it is the third, after a name and a book.
_SHOWN_FIELD = {
    **dict.fromkeys(("filter", "link", "5etools", "5etoolsImg", "book", "adventure", "footnote", "color", "area"), 0),
    **dict.fromkeys(("style", "font", "loader", "highlight", "help", "tip", "homebrew", "note", "unit"), 0),
    **dict.fromkeys(("dice", "damage", "autodice", "chance", "hit", "d20", "initiative", "ability"), 1),
    **dict.fromkeys(("savingThrow", "skillCheck"), 1),
    **{"hitYourSpellAttack": 0, "dcYourSpellSave": 0, "card": 3, "deity": 3, "subclass": 4, "quickref": 4},
    **{"scaledice": 4, "scaledamage": 4, "classFeature": 5, "subclassFeature": 7},
}
_ORDINALS = {"1": "First ", "2": "Second ", "3": "Third ", "4": "Fourth ", "5": "Fifth "}
_HOLDS_TEXT = ("caption", "headerEntries", "entry", "entries", "items", "special", "footerEntries", "text", "by")


def words(entry: object) -> str:
    if isinstance(entry, list):
        return "\n".join(filter(None, map(words, entry)))
    if isinstance(entry, dict):
        inside = _inside(entry)
        return f"{words(entry['name']).rstrip('.:')}. {inside}" if entry.get("name") else inside
    text = "" if entry is None else str(entry)
    for _ in range(_DEEPEST_TAGS):
        text = _TAG.sub(_untagged, text) if "{@" in text else text
    return re.sub(r"\{@\w* ?", "", text)


def _inside(entry: dict[str, Any]) -> str:
    if entry.get("type") == "attack":
        opening = words(f"{{@atk {str(entry.get('attackType')).lower()}}}")
        return f"{opening} {words(entry.get('attackEntries'))} Hit: {words(entry.get('hitEntries'))}"
    if isinstance(roll := entry.get("roll"), dict):
        return str(roll.get("exact", f"{roll.get('min')}-{roll.get('max')}"))
    rows = [entry.get("colLabels"), *as_list(entry.get("rows")), entry.get("row")]
    table = [", ".join(map(words, as_list(row))) for row in rows if row]
    return words([entry.get(key) for key in _HOLDS_TEXT] + table)


def _untagged(tag: re.Match[str]) -> str:
    kind, fields = tag[1], tag[2].split("|")
    first = fields[0].strip()
    if kind in ("atk", "atkr"):
        reach = " or ".join(word for letter, word in (("m", "Melee"), ("r", "Ranged")) if letter in first)
        what = "Attack Roll:" if kind == "atkr" else "Spell Attack:" if "s" in first else "Weapon Attack:"
        return f"{reach} {what}"
    shown = "".join(fields[_SHOWN_FIELD.get(kind, 2) :][:1]).strip()
    if kind in _SHOWN_FIELD and shown:
        return shown
    last = first.rpartition(" ")[2]
    made = {
        **dict.fromkeys(("hit", "d20", "initiative"), "+" * first[:1].isdigit() + first),
        **dict.fromkeys(("savingThrow", "skillCheck"), "+" * last[:1].isdigit() + last),
        **dict.fromkeys(("scaledice", "scaledamage"), "".join(fields[2:3])),
        "ability": last,
        "chance": f"{first} percent",
        "dc": f"DC {fields[-1] or first}",
        "recharge": f"(Recharge {first or 6})",
        "actSave": f"{first.capitalize()} Saving Throw:",
        "actSaveFail": f"{_ORDINALS.get(first, '')}Failure:",
        "actSaveFailBy": f"Failure by {first} or More:",
    }
    return _FIXED.get(kind) or made.get(kind) or shown or first
