"""Single values, read the way people type them: `+5`, `15 (natural armor)`, `30 ft.`, `YES`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from printkit import limits, units
from printkit.diagnostics import Fault, quoted
from printkit.files.encodings import code_page_named
from printkit.schema import dice
from printkit.schema.nodes import plain_key, where_of

_UNITS = r"ft\.?|feet|foot|'|hp|ap|sq\.?|squares?|rounds?|hits?|to hit|/\s*day|per day|uses?|x"
_WORDS = r"(?<=\s)(?!or\b|plus\b|to\b|times\b|thousand)[a-z][a-z ,.'-]{2,}"  # as in `15 natural armor`
_NUMBER = re.compile(
    rf"(?:dc\s*)?([+-]?)\s*(\d{{1,12}})(?:[.,]00?)?\s*(?:{_UNITS})?\s*(?:\(.*\)|{_WORDS})?", re.I | re.S
)
_NOT_GIVEN = {"", "-", "–", "—", "?", "n/a", "none"}
_YES = {"true", "yes", "y", "on", "x", "1"}
_NO = {"false", "no", "n", "off", "0", ""}
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufe00-\ufe0f\ufeff\ud800-\udfff]"
    "|(?<![\u0600-\u0dff])[\u200c\u200d]"  # in Persian and the scripts of India, these two are part of the spelling
)


def prose(value: object) -> str | None:
    if len(typed := str(value)) > limits.TEXT:
        raise Fault(f"this text is over the limit of {limits.TEXT:,} characters", "shorten it")
    typed = unicodedata.normalize("NFC", typed)  # a workbook's cells may hold letters and accents apart
    return (typed if typed.isprintable() else _INVISIBLE.sub("", typed).replace("\xa0", " ")).strip() or None


def text(value: object) -> str | None:
    return " ".join((prose(value) or "").split()) or None


def is_blank(value: object) -> bool:
    return str(value).strip().lower() in _NOT_GIVEN


def number(value: object) -> int | None:
    typed = str(value).strip()
    if typed.isascii() and typed.isdigit() and len(typed) < 12:
        return int(typed)
    if is_blank(typed):
        return None
    if re.fullmatch(r"[1-9]\d{0,2}([, \xa0\u202f']\d{3}){1,2}", typed):
        return int(re.sub(r"\D", "", typed))
    if re.fullmatch(r"\d\.\d+E\+0?\d", typed, re.I) and float(typed).is_integer():
        return int(float(typed))
    if found := _NUMBER.fullmatch(re.sub("[−–]", "-", typed)):
        return int(found[1] + found[2])
    if re.match(r"\d*d\d", typed, re.I):
        raise Fault(f"{quoted(value)} is dice, and one number is needed", "roll it, or write the average")
    raise Fault(f"{quoted(value)} is not a whole number", "write digits, like 13, or leave it out for a blank")


def recharge(value: object) -> int | None:
    return number(re.sub(r"^\s*(?:recharge\s*)?([1-6])\s*(?:[-–,]\s*[1-6]\s*|\+)*$", r"\1", str(value), flags=re.I))


def level(value: object) -> int | None:
    """`3`, `3rd`, `Level 3` or `cantrip`."""
    if "cantrip" in (typed := str(value).strip().lower()):
        return 0
    if found := re.fullmatch(r"(?:level ?)?(\d{1,2})(?:\.0|st|nd|rd|th)?(?:[ -]level.*)?", typed):
        return int(found[1])
    if is_blank(typed):
        return None
    raise Fault(f"{quoted(value)} is not a level", "write it like 3, or 0 for a cantrip")


def flag_or_text(value: object) -> bool | str | None:
    return flag(value) if str(value).strip().lower() in _YES | _NO else text(value)


def flag(value: object) -> bool:
    typed = str(value).strip().lower()
    if typed not in _YES | _NO:
        raise Fault(f"{quoted(value)} is neither yes nor no", "write true or false")
    return typed in _YES


def damage(value: object) -> str | None:
    return None if is_blank(value) else dice.tidy(str(value))


def path(value: object) -> str | None:
    """A path, taken as relative to the file that names it."""
    if not (typed := text(value)):
        return None
    if "://" in typed:
        raise Fault(f"{quoted(value)} is a web address", "save the file on this computer, and give its path")
    where = where_of(value)
    given = Path(typed.replace("\\", "/"))
    return str((Path(where.file).parent if where else Path()) / (given.expanduser() if typed[:2] == "~/" else given))


def icon(value: object) -> str | None:
    """A built-in icon's name, or the path of an SVG file."""
    if str(value).lower().endswith(".svg"):
        return path(value)
    return plain_key(str(value)).replace("_", "-").removeprefix("mdi:").removeprefix("mdi-") or None


def distance(value: object) -> float:
    if (points := units.length(value)) < 0:
        raise Fault(f"{quoted(value)} is below zero", "write a length like 3mm")
    return points


READERS: dict[str, Callable[[object], object]] = {
    "text": text,
    "prose": prose,
    "number": number,
    "recharge": recharge,
    "level": level,
    "flag": flag,
    "flag_or_text": flag_or_text,
    "dice": damage,
    "path": path,
    "icon": icon,
    "color": text,
    "encoding": code_page_named,
    "length": distance,
    "paper": lambda value: units.size(value, units.PAPERS),
    "size": lambda value: units.size(value, units.CARDS),
}
