"""Damage and dice expressions: `7`, `d6`, `1d8 + 2 piercing plus 2d6 fire`, `10 (2d6 + 3)`."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, quoted

_TERM = r"(?:\d{0,9}d(?:\d{1,9}|%)|\d{1,9})"
_SUM = rf"[+-]?\s*{_TERM}(?:\s*[+-]\s*{_TERM}(?![\dd]))*"
_KIND = r"[^\W\d_]{2,}(?:[ /,'-]+[^\W\d_]+)*"
_PART = re.compile(rf"(?:\d*\s*\(\s*({_SUM})\s*\)|({_SUM}))(?:\s*\(?({_KIND})\)?)?\.?", re.I)
_JOIN = re.compile(r",?(?<!\s)\s+(?:plus|and)\s+(?=\d|d\d)|(?<=[^\W\d_]{3})\s*[+,]\s*(?=\d|d\d)", re.I)
_CHOICE = re.compile(r",?(?<!\s)\s+or\s+(?=\d|d\d)", re.I)


class Roll(NamedTuple):
    """`dice` holds (count, sides), with a negative count for dice that are taken off."""

    dice: tuple[tuple[int, int], ...]
    modifier: int
    kind: str = ""

    def __str__(self) -> str:
        terms = "".join(f"{count:+}d{sides}" for count, sides in self.dice)
        return (terms + (f"{self.modifier:+}" if self.modifier or not terms else "")).lstrip("+")


@lru_cache(maxsize=4096)
def parse(text: str) -> tuple[Roll, ...]:
    """The rolls that add up to the damage. Of `or` damage, the first counts."""
    typed = " ".join(re.sub("[−–—]", "-", str(text)[:20_000]).split())
    choice = _CHOICE.split(re.sub(r"(?<=\d) ?([dD]) ?(?=\d)", r"\1", typed))[0]
    rolls = tuple(_roll(part, text) for part in _JOIN.split(choice))
    if sum(abs(count) for roll in rolls for count, _ in roll.dice) > limits.DICE or len(typed) > 10_000:
        raise Fault(f"{quoted(text)} is over the limit of {limits.DICE:,} dice", "use fewer dice")
    return rolls


def _roll(part: str, whole: str) -> Roll:
    found = _PART.fullmatch(part)
    if not found or re.search(r"\b(plus|minus|mod|modifier|str|dex)\b", found[3] or "", re.I):
        raise Fault(f"{quoted(whole)} is not damage that I can read", "write it like 7, d6 or 2d6+3 slashing")
    if re.fullmatch(r"\d+\s*-\s*\d+", found[1] or found[2]):
        raise Fault(f"{quoted(whole)} looks like a range", "write its dice, like 1d6+1 for 2-7")
    dice, modifier = [], 0
    for sign, term in re.findall(rf"([+-]?)\s*({_TERM})", (found[1] or found[2]).lower()):
        count, is_dice, sides = term.replace("%", "100").partition("d")
        if not is_dice:
            modifier += int(sign + count)
        elif 1 <= int(sides) <= limits.DIE_SIDES and int(count or 1):
            dice.append((int(sign + (count or "1")), int(sides)))
        else:
            hint = f"roll at least one die, with 1 to {limits.DIE_SIDES:,} sides"
            raise Fault(f"{quoted(whole)} has dice that cannot be rolled", hint)
    return Roll(tuple(dice), modifier, re.sub(r"\s*\bdamage$", "", (found[3] or "").lower()))


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """A damage expression in one spelling. Anything after `or` is kept as typed."""
    first, *others = _CHOICE.split(str(text))
    return " or ".join([" plus ".join(f"{roll} {roll.kind}".strip() for roll in parse(first)), *others])


def alternatives(text: str) -> list[str]:
    """What follows each `or`, as it was typed."""
    return _CHOICE.split(str(text))[1:]
