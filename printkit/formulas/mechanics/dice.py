"""The figures of a damage expression."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import wraps

from printkit.schema.dice import alternatives, parse, written

_MAGIC = re.compile(r"(?<!non[- ])\bmagic(al)?\b")


def _dice(text: str) -> list[tuple[int, int]]:
    return [die for roll in parse(text) for die in roll.dice]


def _modifier(text: str) -> int:
    return sum(roll.modifier for roll in parse(text))


def names_a_stat(text: str) -> bool:
    return any(roll.stats for roll in parse(text))


def _once_stats_are_known(figure: Callable[[str], int]) -> Callable[[str], int | None]:
    """The figure, which is missing for dice such as `1d8+STR` that have no owner."""
    return wraps(figure)(lambda text: None if names_a_stat(text) else figure(text))


@_once_stats_are_known
def highest(text: str) -> int:
    return sum(count * (sides if count > 0 else 1) for count, sides in _dice(text)) + _modifier(text)


@_once_stats_are_known
def lowest(text: str) -> int:
    return sum(count * (1 if count > 0 else sides) for count, sides in _dice(text)) + _modifier(text)


@_once_stats_are_known
def average(text: str) -> int:
    """The 5e average: each damage type is rounded down by itself."""
    return sum(max(0, sum(n * (sides + 1) for n, sides in roll.dice) // 2 + roll.modifier) for roll in parse(text))


@_once_stats_are_known
def half_maximum(text: str) -> int:
    """Half of all the dice's maximum, rounded down once, plus the modifier; at least 1."""
    return max(1, sum(count * sides for count, sides in _dice(text)) // 2 + _modifier(text))


@_once_stats_are_known
def die_sizes(text: str) -> int:
    return sum(abs(count) * sides for count, sides in _dice(text))


def damage_type(text: str) -> str | None:
    return next((roll.kind for roll in parse(text) if roll.kind), None)


def dice_only(text: str) -> str:
    return " + ".join(map(str, parse(text)))


def damage_types(text: str) -> str | None:
    """The damage's types, and any `or` damage as it was typed."""
    kinds = " + ".join(roll.kind for roll in parse(text) if roll.kind)
    return " or ".join([kinds, *alternatives(text)]).strip() or None


def is_magic(text: str) -> bool:
    """True if every part of the damage is called magic or magical."""
    return all(_MAGIC.search(roll.kind) for roll in parse(text))


def after_defence(text: str | None, guard: int | None, magic_guard: int | None) -> list[int | None]:
    """The least and the most that get past `guard`. In mixed damage, the magic part meets `magic_guard` instead."""
    if text is None or names_a_stat(text):
        return [None, None]
    magic = [str(roll) for roll in parse(text) if _MAGIC.search(roll.kind)]
    plain = [str(roll) for roll in parse(text) if not _MAGIC.search(roll.kind)]
    parts = [(plain, guard), (magic, magic_guard)] if magic and plain else [(magic + plain, guard)]
    known = [(rolls, taken) for rolls, taken in parts if taken is not None]
    if len(known) < len(parts):
        return [None, None]
    return [
        sum(max(0, sum(end(roll) or 0 for roll in rolls) - taken) for rolls, taken in known)
        for end in (lowest, highest)
    ]


def with_bonus(text: str, bonus: int) -> str:
    first, *rest = parse(text)
    return written([first._replace(modifier=first.modifier + bonus), *rest])
