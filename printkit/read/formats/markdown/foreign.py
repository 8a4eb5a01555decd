"""Stat blocks of other games, or in other languages, which would give wrong figures if they were read as 5e's."""

from __future__ import annotations

import re

from printkit.diagnostics import Fault, Where
from printkit.read.formats.listing import TYPE_IT
from printkit.read.formats.shared.prose import DAMAGE_TYPES

_SIGNS = {
    "is for Pathfinder or another d20 game": r"\bfort(?:itude)?:? [+\-–]?\d+.{0,40}\bref(?:lex)?:? [+\-–]?\d"
    r"|\btouch \d+, flat-footed \d",
    "is for an old-school game": r"\bthac0:? \d|\bAC:? -?\d+ ?\[\d+\]|\b(?:MV|ML|morale):? (?:\d|near)"
    r"|\bno\. (?:appearing|of attacks):? \d|#AT:? \d|\bHD:? \d+[,;+]|\bDEX, \d+ WIL\b",
    "is for Call of Cthulhu or RuneQuest": r"\bSIZ:? \d+\b.{0,60}\bPOW:? \d",
    "is for 13th Age": r"\bPD:? \d+\W+MD:? \d",
    "is for Daggerheart": r"\bdifficulty:? \d+\W+thresholds\b",
    "is for Savage Worlds": r"\bpace:? \d+\W+parry:? \d",
    "is not in English": r"\b(?:rüstungsklasse|trefferpunkte|class?e (?:d['’]|de |dell['’])?arm(?:ure|a[dt]ura)"
    r"|points de vie|p(?:un|on)tos de (?:golpe|vida)|punti ferita|klasa pancerza|класс (?:доспеха|брони|защиты)):? \d"
    r"|\b(?:CA|RK|КД):? \d[\s\S]{0,60}\b(?:PV|PG|PF|TP|хиты|ПЗ):? \d",
}
_ENGLISH = re.compile(
    r"\b(?:the|and|of|to|with|its?|armou?r|hit|speed|\w*attacks?|damage|str|dex|ft|darkvision|bite|\w*sword|\w*bow"
    rf"|{DAMAGE_TYPES})\b",
    re.I,
)


def refusal(text: str, where: Where, whole_block: str = "") -> Fault | None:
    """Some translations keep `AC` and `HP`, so a block of many letters with no common English word is one too."""
    plain = text.replace("*", "")
    is_translated = len("".join(filter(str.isalpha, whole_block)).encode()) > 80 and not _ENGLISH.search(whole_block)
    signs = (why for why, sign in _SIGNS.items() if re.search(sign, plain, re.I))
    if not (why := next(signs, "is not in English" * is_translated)):
        return None
    return Fault(f"this stat block {why}, and printkit reads only those of 5e in English", TYPE_IT, where)
