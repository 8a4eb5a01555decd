"""The functions that formulas and templates may call. A missing number in gives a missing number out."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from inspect import signature
from itertools import groupby
from typing import TypeVar

from printkit import limits
from printkit.diagnostics import Fault
from printkit.files import shipped
from printkit.formulas.mechanics import areas, arithmetic, dice, odds
from printkit.formulas.mechanics.missing import MissingValue, holds_missing, present
from printkit.formulas.mechanics.track_boards import track_boards

_Item = TypeVar("_Item")
_Entry = TypeVar("_Entry", bound=Mapping[str, object])
Function = Callable[..., object]


def first(*values: _Item | None) -> _Item | None:
    """The first value that is not missing."""
    return next((value for value in values if value is not None), None)


def given(entry: object, key: str) -> bool:
    """Whether the user wrote this key, which tells `gear: []` from no `gear` at all."""
    return key in getattr(entry, "places", ())


def signed(number: float) -> str:
    return f"{number:+g}".replace("-", "−")


def bonuses(named: object) -> str | None:
    """Named bonuses as text, like `Arcana +6, Stealth +4`. One that is not known gets a blank."""
    if not isinstance(named, dict):
        return words(named)
    names = {name[:1].upper() + name[1:]: bonus for name, bonus in named.items()}
    return words(
        *(f"{name} {'___' if bonus is None else signed(bonus)}" for name, bonus in names.items()), between=", "
    )


def percent(share: float) -> str:
    """A share as a whole percentage, but never to 0% or 100% unless it is certain."""
    whole = arithmetic.half_up(round(share * 100, 6))
    return f"{min(99, max(1, whole)) if 0 < share < 1 else whole}%"


def words(*parts: object, between: str | None = " ") -> str | None:
    """The parts that are present, joined."""
    said = [str(part) for part in parts if part is not None and part != "" and part is not False]
    return joined(said, between) or None


def number_in(text: str) -> int | None:
    """The largest number in text such as `Poison 2`; dice and what is in brackets do not count."""
    return max(map(int, re.findall(r"(?<![\w+-])\d{1,9}(?!\w)", re.sub(r"\([^()]*\)", "", text))), default=None)


def joined(parts: Iterable[object] | None, between: str | None = "") -> str:
    texts, between = [str(part) for part in present(parts)], present(between)
    if sum(map(len, texts)) + len(between) * len(texts) > limits.TEXT:
        raise too_big()
    return between.join(texts)


def numbers(*bounds: int) -> list[int]:
    counted = range(*bounds)
    if counted[limits.LOOP :]:
        raise Fault(f"this `range` is over the limit of {limits.LOOP:,} steps", "use a smaller range")
    return list(counted)


def share(items: Sequence[_Item], part: int, parts: int) -> list[_Item]:
    """Part `part` (from 1) of a list dealt into `parts` runs of nearly equal length."""
    return list(items[math.ceil(len(items) * (part - 1) / parts) : math.ceil(len(items) * part / parts)])


def chunks(items: Sequence[_Item], most: int) -> list[list[_Item]]:
    return [list(items[start : start + most]) for start in range(0, len(items), most)]


def padded(items: Sequence[_Item], least: int) -> list[_Item | None]:
    """The list, with missing values added for write-in blanks."""
    return [*items, *(None for _ in numbers(least - len(items)))]


def runs(items: Sequence[_Entry | None] | None, key: str | None) -> list[list[_Entry]]:
    """Neighbours that have the same `key`, grouped."""
    return [
        list(run) for _, run in groupby((present(item) for item in present(items)), lambda item: item[present(key)])
    ]


def too_big() -> Fault:
    return Fault(f"this makes a value over the limit of {limits.TEXT:,} characters or items", "make it smaller")


def _or_missing(function: Function) -> Function:
    return lambda *values: None if any(value is None for value in values) else function(*values)


def _needing_every_value(function: Function) -> Function:
    """The function, for which a missing value makes the whole formula missing, and not only its own result."""

    def checked(*values: object, **named: object) -> object:
        if any(value is None for value in (*values, *named.values())):
            signature(function).bind(*values, **named)  # a wrong call is still a fault
            raise MissingValue
        return function(*values, **named)

    return checked


def _extreme(function: Function) -> Function:
    """`min` or `max`, which may be given one list with a missing value in it."""

    @wraps(function)
    def extreme(*values: object) -> object:
        try:
            return function(*values)
        except TypeError:
            if holds_missing(values):
                raise MissingValue from None
            raise

    return extreme


_NEED_EVERY_VALUE: tuple[Function, ...] = (
    *(_extreme(min), _extreme(max), abs, math.floor, math.ceil, signed, bonuses, percent, number_in),
    *(arithmetic.half_up, arithmetic.modifier, arithmetic.clamp),
    *(function for system in shipped.systems_python("functions") for function in system.FUNCTIONS),
    *(dice.highest, dice.lowest, dice.average, dice.half_maximum, dice.die_sizes, dice.with_bonus),
    *(dice.dice_only, dice.damage_type, dice.damage_types, dice.is_magic),
    *(odds.d20_needs, odds.chance_at_least, odds.chance_at_most),
)
_TAKE_MISSING_VALUES: tuple[Function, ...] = (
    *(first, given, words, runs, areas.area_tiles),
    *(arithmetic.mean, arithmetic.traded_hp, arithmetic.level_gap, arithmetic.head_count),
    dice.after_defence,
)
FUNCTIONS: dict[str, Function] = {
    "range": _needing_every_value(numbers),
    **{function.__name__: _needing_every_value(function) for function in (share, chunks, padded, track_boards)},
    **{function.__name__: _or_missing(function) for function in _NEED_EVERY_VALUE},
    **{function.__name__: function for function in _TAKE_MISSING_VALUES},
}
