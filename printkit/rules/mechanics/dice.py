"""The figures of a damage expression."""

from __future__ import annotations

from printkit.schema.dice import alternatives, parse


def _dice(text: str) -> list[tuple[int, int]]:
    return [die for roll in parse(text) for die in roll.dice]


def _modifier(text: str) -> int:
    return sum(roll.modifier for roll in parse(text))


def highest(text: str) -> int:
    return sum(count * (sides if count > 0 else 1) for count, sides in _dice(text)) + _modifier(text)


def lowest(text: str) -> int:
    return sum(count * (1 if count > 0 else sides) for count, sides in _dice(text)) + _modifier(text)


def average(text: str) -> int:
    """The 5e average: each damage type is rounded down by itself."""
    return sum(max(0, sum(n * (sides + 1) for n, sides in roll.dice) // 2 + roll.modifier) for roll in parse(text))


def half_maximum(text: str) -> int:
    """Half of all the dice's maximum, rounded down once, plus the modifier; at least 1."""
    return max(1, sum(count * sides for count, sides in _dice(text)) // 2 + _modifier(text))


def die_sizes(text: str) -> int:
    return sum(abs(count) * sides for count, sides in _dice(text))


def damage_type(text: str) -> str | None:
    return next((roll.kind for roll in parse(text) if roll.kind), None)


def dice_only(text: str) -> str:
    return " + ".join(map(str, parse(text)))


def damage_types(text: str) -> str | None:
    """Each type, and any `or` damage as it was typed."""
    kinds = " + ".join(roll.kind for roll in parse(text) if roll.kind)
    return " or ".join([kinds, *alternatives(text)]).strip() or None


def with_bonus(text: str, bonus: int) -> str:
    first, *rest = parse(text)
    rolls = [first._replace(modifier=first.modifier + bonus), *rest]
    return " plus ".join(f"{roll} {roll.kind}".strip() for roll in rolls)
