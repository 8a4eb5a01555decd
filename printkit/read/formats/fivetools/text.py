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
        "actSaveFail": f"{_ORDINALS.get(first, '')}Failure:",
        "actSaveFailBy": f"Failure by {first} or More:",
        "skillCheck": f"+{first.rpartition(' ')[2]}",
    }
    shown = fields[2] if len(fields) > 2 and fields[2] and kind not in _FIRST_FIELD_SHOWS else first
    return _FIXED.get(kind) or made.get(kind) or shown
