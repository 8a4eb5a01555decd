"""Damage and dice expressions: `7`, `d6`, `1d8 + 2 piercing plus 2d6 fire`, `10 (2d6 + 3)`, `1d8+STR`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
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
_AFTER_A_STAT = r"(?!\w)(?i:\s+(?:modifier|mod|bonus)\b)?"
_TIDY_STAT = r"(?!D\d)[^\W\da-z][^\Wa-z]*"  # `tidy` leaves only stats in capitals
_MARKED_STAT = re.compile(r"\0([+-])(\w+)\0")


class Roll(NamedTuple):
    """`dice` holds (count, sides), with a negative count for dice that are taken off."""

    dice: tuple[tuple[int, int], ...]
    modifier: int
    kind: str = ""
    stats: tuple[tuple[int, str], ...] = ()  # (sign, key) of each stat that is still to be added

    def __str__(self) -> str:
        terms = "".join(f"{count:+}d{sides}" for count, sides in self.dice)
        terms += "".join(("+" if sign > 0 else "-") + key.upper() for sign, key in self.stats)
        return (terms + (f"{self.modifier:+}" if self.modifier or not terms else "")).lstrip("+")


# Each way to spell a stat that dice may name, with its key.
StatSpellings = tuple[tuple[str, str], ...]


@lru_cache(maxsize=4096)
def parse(text: str, stats: StatSpellings | None = None) -> tuple[Roll, ...]:
    """The rolls that add up to the damage. Of `or` damage, the first counts.

    With no `stats`, the text is taken to be tidy already, so any word in capitals may be a stat.
    """
    typed = " ".join(re.sub("[−–—]", "-", str(text)[:20_000]).replace("\0", "?").split())
    try:
        return _rolls(typed, text)
    except Fault:
        if stats == ():
            raise
    return _rolls(_with_stats_marked(typed, stats), text)


def _with_stats_marked(typed: str, stats: StatSpellings | None) -> str:
    """Sets each stat apart between NULs, with a zero in its place where it starts a roll."""
    keys = dict(stats or ())
    spellings = (re.escape(each).replace("_", "[ _]") for each in sorted(keys, key=len, reverse=True))
    names = f"(?i:{'|'.join(spellings)})" if keys else _TIDY_STAT

    def marked(found: re.Match[str]) -> str:
        name = found[3].lower().replace(" ", "_")
        return ("" if found[2] else f"{found[1]}0+0") + f"\0{found[2] or '+'}{keys.get(name, name)}\0"

    return re.sub(rf"(?:(^| plus | or )| ?([+-]) ?)(?:your )?({names}){_AFTER_A_STAT}", marked, typed)


def _rolls(typed: str, text: str) -> tuple[Roll, ...]:
    choice = _CHOICE.split(re.sub(r"(?<=\d) ?([dD]) ?(?=\d)", r"\1", typed))[0]
    rolls = tuple(_roll(part, text) for part in _JOIN.split(choice))
    if sum(abs(count) for roll in rolls for count, _ in roll.dice) > limits.DICE or len(typed) > 10_000:
        raise Fault(f"{quoted(text)} is over the limit of {limits.DICE:,} dice", "use fewer dice")
    return rolls


def _roll(part: str, whole: str) -> Roll:
    stats = tuple((int(f"{sign}1"), key) for sign, key in _MARKED_STAT.findall(part))
    found = _PART.fullmatch(_MARKED_STAT.sub("", part))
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
    return Roll(tuple(dice), modifier, re.sub(r"\s*\bdamage$", "", (found[3] or "").lower()), stats)


@lru_cache(maxsize=4096)
def tidy(text: str, stats: StatSpellings = ()) -> str:
    """A damage expression in one spelling. Anything after `or` is kept as typed."""
    first, *others = _CHOICE.split(str(text))
    return " or ".join([written(parse(first, stats)), *others])


def written(rolls: Iterable[Roll]) -> str:
    return " plus ".join(f"{roll} {roll.kind}".strip() for roll in rolls)


def with_stats(text: str, stats: StatSpellings, values: Mapping[str, object]) -> str:
    """The damage with the number or the dice of each stat that it names. A stat with no value stays a name."""
    choices = _CHOICE.split(text)
    for place, choice in enumerate(choices):
        with suppress(Fault):  # what follows `or` may be any words
            if any(roll.stats for roll in parse(choice, stats)):
                choices[place] = written(_with_values(roll, values) for roll in parse(choice, stats))
    return " or ".join(choices)


def _with_values(roll: Roll, values: Mapping[str, object]) -> Roll:
    dice, modifier, kind, unknown = Counter[tuple[bool, int]](), roll.modifier, roll.kind, []
    added = []
    for sign, key in roll.stats:
        if isinstance(value := values.get(key), int):
            modifier += sign * value
        elif isinstance(value, str):
            for part in parse(value):
                added += [(sign * count, sides) for count, sides in part.dice]
                modifier, kind = modifier + sign * part.modifier, kind or part.kind
        else:
            unknown.append((sign, key))
    for count, sides in (*added, *roll.dice):
        dice[count > 0, sides] += count
    return Roll(tuple((count, sides) for (_, sides), count in dice.items()), modifier, kind, tuple(unknown))


def alternatives(text: str) -> list[str]:
    """What follows each `or`, as it was typed."""
    return _CHOICE.split(str(text))[1:]
