"""The labelled lines of a stat block, such as `Armor Class 15 (hide)`. Each reader gives back what it could not use."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault
from printkit.schema import dice, values
from printkit.schema.keys import ABILITIES, SIZES
from printkit.schema.nodes import plain_key

SCORES = tuple(ABILITIES.values())
SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
WAYS = ("walk", "burrow", "climb", "fly", "swim")
SKILLS = {
    **dict.fromkeys(("acrobatics", "sleight of hand", "stealth"), "dex"),
    **dict.fromkeys(("arcana", "history", "investigation", "nature", "religion"), "int"),
    **dict.fromkeys(("animal handling", "insight", "medicine", "perception", "survival"), "wis"),
    **dict.fromkeys(("deception", "intimidation", "performance", "persuasion"), "cha"),
    "athletics": "str",
}
# Each field, with the other labels that stat blocks give it.
LABELS = {
    "ac": ("armor class", "armour class"),
    "hp": ("hit points", "hitpoints", "health"),
    "hit_dice": (),
    "speed": ("movement",),
    "initiative": ("init",),
    "saves": ("saving throws", "saving throw"),
    "skills": ("skill",),
    "vulnerabilities": ("damage vulnerabilities", "damage vulnerability", "vulnerability", "vulnerable"),
    "resistances": ("damage resistances", "damage resistance", "resistance", "resist"),
    "immunities": ("damage immunities", "damage immunity", "condition immunities", "condition immunity", "immune"),
    "senses": (),
    "passive_perception": (),
    "languages": ("language",),
    "gear": ("equipment",),
    "cr": ("challenge rating", "challenge"),
    "xp": (),
    "proficiency": ("proficiency bonus", "pb"),
    "alignment": (),
}
_FIELDS = {
    **{plain_key(label): key for key, labels in LABELS.items() for label in (key, *labels)},
    **{key: key for key in ("size", "type", "tags", "ac_note", "legendary", *SCORES)},
    **ABILITIES,
}
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2", "⅛": "1/8", "¼": "1/4", "½": "1/2"}
SIZE = "|".join(SIZES)
_KIND_LINE = re.compile(rf"(?P<size>(?:{SIZE})(?:(?: or |/| to )\w+)?)(?:-sized)?,? (?P<rest>[^\W\d].{{0,150}})", re.I)
_THOUSANDS = r"\d{1,3}(?:[, .]\d{3}){1,2}|\d{1,6}"
_XP = re.compile(rf"\bXP:? ({_THOUSANDS})\b|\b({_THOUSANDS}) ?XP\b", re.I)
_LONGEST_READ = 2_000

Entry = dict[str, Any]


def field_for(label: str) -> str | None:
    return _FIELDS.get(plain_key(label))


def read(key: str, text: str, entry: Entry) -> str:
    """Puts the figure in `entry`. What is left has no field, and must be printed."""
    if len(text) > _LONGEST_READ:
        return text
    return _READERS.get(key, _words)(key, re.sub(r"[−–](?= ?\d)|\+ ?[-−–](?=\d)", "-", text), entry)


def proficiency_bonus(challenge: object) -> int:
    level = leading_number(challenge) if "/" not in str(challenge) else 0
    return 2 + max(0, (level or 0) - 1) // 4


def leading_number(given: object) -> int | None:
    return _split_number(str(given)[:100].replace("−", "-"))[0]


def _split_number(text: str) -> tuple[int | None, str]:
    """The number that opens a text like `15 (leather)`, and the rest. `12 + the spell's level` has none."""
    typed = re.sub(r"^(\d{1,3}),(?=\d{3}\b)|^(\d+)\.0\b", lambda found: found[1] or found[2], text.strip())
    found = re.match(r"([+-]? ?\d{1,6})(?![\d.,]?\d|d\d|\s*(?:\+|plus|times|[x×]))", typed)
    return (int(found[1].replace(" ", "")), typed[found.end() :].strip(" ,;.")) if found else (None, text)


def _unbracketed(text: str) -> str:
    return text[1:-1].strip() if re.fullmatch(r"\([^()]*\)", text) else text


def _words(key: str, text: str, entry: Entry) -> str:
    if text != entry.get(key):
        entry[key] = ", ".join(filter(None, [entry.get(key), text]))
    return ""


def _number(key: str, text: str, entry: Entry) -> str:
    number, rest = _split_number(text)
    is_garbled = re.match(r"\d+(?:[A-Za-z]\b| \d{3}\b)", text) or (key == "hp" and re.match(r"/ ?\d", rest))
    if number is None or is_garbled or entry.get(key, number) != number:
        return text
    is_modifier = key in SCORES and re.match(r"[+-] ?\d(?!\d)", text)
    if is_modifier or (number < 0 and key != "initiative") or (key == "legendary" and number > limits.USES):
        return text
    entry[key] = number
    if key == "ac" and rest:
        return _words("ac_note", _unbracketed(rest), entry)
    if key == "hp" and rest and not _hit_dice("hit_dice", rest, entry):
        return ""
    follows_from_it = key in ("initiative", *SCORES) and re.fullmatch(r"\( ?[+-]?\d+ ?\)", rest)
    return "" if follows_from_it or not rest else text


def _hit_dice(key: str, text: str, entry: Entry) -> str:
    rolled = _unbracketed(text).lower()
    if not re.fullmatch(r"[1-9]\d{0,2}d[1-9]\d?(?: ?[+-] ?\d{1,4}(?:d[1-9]\d?)?){0,4}", rolled):
        return text
    entry[key] = rolled.replace(" ", "")
    return ""


def _speed(key: str, text: str, entry: Entry) -> str:
    walking = re.match(
        r"(?:walk\w*:? )?(\d{1,5}+)(?![.,]\d| ?(?:m\b|met[er]|sq|yard)) ?(?:ft\b\.?|feet\.?|')?[,; ]*", text, re.I
    )
    if walking:
        entry[key] = int(walking[1])
    rest = re.sub(r" ?ft\b\.?", " ft", text[walking.end() :] if walking else text)
    return "" if values.is_blank(rest) else _words("movement", rest, entry)


def _senses(key: str, text: str, entry: Entry) -> str:
    if passive := re.search(r"[,;]? ?passive (?:perception|wisdom \(perception\)):? (\d{1,3})\b\.?", text, re.I):
        entry["passive_perception"], text = int(passive[1]), text.replace(passive[0], "")
    return "" if values.is_blank(text := text.strip(" ,;")) else _words(key, text.replace("ft.", "ft"), entry)


def _bonuses(key: str, text: str, entry: Entry) -> str:
    """`Dex +5, Con +3`. If a part is anything else, the whole line is printed too."""
    is_all_read = True
    for part in filter(None, map(str.strip, re.split(r"[,;]|(?<=\d) (?=[^\W\d]+:? ?[+-]\d)", text))):
        found = re.match(r"([^\W\d][^\d(:+]{0,40}?):? ?([+-]? ?\d{1,3})(?![\dd])", part)
        name = found[1].lower().replace("_", " ").strip(" .") if found else ""
        name = ABILITIES.get(name, name) if key == "saves" else name
        if found and (key != "saves" or name in SCORES):
            entry.setdefault(key, {})[name] = int(found[2].replace(" ", ""))
            is_all_read &= not part[found.end() :].strip(" .")
        else:
            is_all_read = False
    return "" if is_all_read else text


def _challenge(key: str, text: str, entry: Entry) -> str:
    """Reads a challenge rating, with the XP and the proficiency bonus that share its line."""
    found = re.match(r"(?:CR:? ?)?(\d{1,3} ?[/⁄] ?\d{1,3}|\d{0,3}\.\d+|\d{1,3}(?!\d)|[⅛¼½])", text, re.I)
    if not found:
        return text
    rating = re.sub(r" ?[/⁄] ?", "/", found[1])
    rating = f"{float(rating):g}" if "." in rating else rating
    entry[key], rest = _FRACTIONS.get(rating, rating), text[found.end() :]
    if xp := _XP.search(rest):
        entry["xp"], rest = min(int(re.sub(r"\D", "", xp[1] or xp[2])), limits.NUMBER), rest.replace(xp[0], "", 1)
    rest = re.sub(rf"\b(?:PB|Proficiency Bonus):? \+{proficiency_bonus(entry[key])}\b", "", rest, flags=re.I)
    return text if re.search(r"\w", rest) else ""


def _proficiency(key: str, text: str, entry: Entry) -> str:
    """Passes over a proficiency bonus that is the one that goes with the challenge."""
    return "" if "cr" in entry and text.lstrip("+") == str(proficiency_bonus(entry["cr"])) else text


def _size(key: str, text: str, entry: Entry) -> str:
    first, _, rest = text.replace("/", " or ").partition(" ")
    size = next((name for name in SIZES if first.lower().rstrip(",") in (name, name[0])), None)
    if size:
        entry[key] = size
    return "" if size and not rest else text


def _type(key: str, text: str, entry: Entry) -> str:
    """`humanoid (elf)`, or the whole line: `Medium humanoid (elf), chaotic good`."""
    if line := _KIND_LINE.fullmatch(text):
        if _size("size", line["size"], entry):
            _words("tags", line["size"].lower(), entry)
        text = line["rest"]
    if parts := re.fullmatch(r"([^(,]+)(?:\(([^()]*)\) ?)?(?:, ?(.*))?", text):
        text = parts[1].strip()
        for field, said in (("tags", parts[2]), ("alignment", parts[3])):
            if said:
                _words(field, said, entry)
    entry[key] = text.lower() if line else text
    return ""


def tidy_damage(text: str) -> str | None:
    try:
        return dice.tidy(text)
    except Fault:
        return None


_READERS: dict[str, Callable[[str, str, Entry], str]] = {
    **dict.fromkeys(("ac", "hp", "initiative", "passive_perception", "legendary", "xp", *SCORES), _number),
    **dict.fromkeys(("saves", "skills"), _bonuses),
    "hit_dice": _hit_dice,
    "speed": _speed,
    "senses": _senses,
    "cr": _challenge,
    "proficiency": _proficiency,
    "size": _size,
    "type": _type,
}
