"""Stat blocks of other games, or in other languages, which would give wrong figures if they were read as 5e's."""

from __future__ import annotations

import re

from printkit.diagnostics import Fault, Where

_SIGNS = {
    "is for Pathfinder or another d20 game": r"\bfort(?:itude)?:? [+\-–]?\d+.{0,40}\bref(?:lex)?:? [+\-–]?\d"
    r"|\btouch \d+, flat-footed \d",
    "is for an old-school game": r"\bthac0:? \d|\bAC:? -?\d+ ?\[\d+\]|\b(?:MV|ML):? (?:\d|near)"
    r"|\bno\. (?:appearing|of attacks):? \d",
    "is for 13th Age": r"\bPD:? \d+\W+MD:? \d",
    "is for Daggerheart": r"\bdifficulty:? \d+\W+thresholds\b",
    "is for Savage Worlds": r"\bpace:? \d+\W+parry:? \d",
    "is not in English": r"\b(?:rüstungsklasse|trefferpunkte|class?e (?:d['’]|de |dell['’])?arm(?:ure|a[dt]ura)"
    r"|points de vie|p(?:un|on)tos de (?:golpe|vida)|punti ferita|klasa pancerza|класс (?:доспеха|брони|защиты)):? \d"
    r"|\b(?:CA|RK|КД):? \d[\s\S]{0,60}\b(?:PV|PG|PF|TP|хиты|ПЗ):? \d",
}


def refusal(text: str, where: Where) -> Fault | None:
    plain = text.replace("*", "")
    if not (why := next((why for why, sign in _SIGNS.items() if re.search(sign, plain, re.I)), None)):
        return None
    hint = "type the few figures that the kit needs, like {name: Ogre, ac: 11, hp: 59}"
    return Fault(f"this stat block {why}, and printkit reads only those of 5e in English", hint, where)
