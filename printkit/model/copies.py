"""The copies of each creature that stand on the table, and the numbers that players know them by."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from printkit.model.creature import Creature


class Copy(NamedTuple):
    label: str  # with its true name
    number: int | None
    number_shown: int | None  # none for the only one that goes by its name
    is_late: bool


def copies_of(creatures: Sequence[Creature]) -> dict[Creature, tuple[Copy, ...]]:
    alike: dict[str, list[Creature]] = {}
    for creature in creatures:
        alike.setdefault((creature.alias or creature.name).casefold(), []).append(creature)
    return {
        creature: tuple(
            Copy(label, creature.numbers[index] if creature.numbers else None, number, creature.is_late)
            for index, (label, number) in enumerate(zip(creature.labels, numbers, strict=True))
        )
        for shown, kind in alike.items()
        for creature, numbers in zip(kind, _numbers_shown(shown, kind), strict=True)
    }


def _numbers_shown(shown: str, kind: list[Creature]) -> list[Sequence[int | None]]:
    """Each copy keeps its own number, unless it poses as one of another name: then it takes the next free one."""
    if sum(len(creature.labels) for creature in kind) == 1:
        return [[None]]
    one_name = len({creature.name.casefold() for creature in kind}) == 1
    own = [(each.numbers or (1,)) if one_name or each.name.casefold() == shown else () for each in kind]
    free = count(max((number for numbers in own for number in numbers), default=0) + 1)
    return [numbers or [next(free) for _ in each.labels] for each, numbers in zip(kind, own, strict=True)]
