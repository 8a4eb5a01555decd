"""Shares blocks of known heights among columns of known heights, as evenly as it can."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from math import fsum
from typing import NamedTuple

Columns = list[list[int]]  # for each column, the indexes of its blocks

_SQUEEZES = 7
_ORDER_WEIGHT = 12
_MOST_TO_EVEN_OUT = 80


class Load(NamedTuple):
    height: float  # with the gap under it
    in_order: bool  # it may not come before the last block that is also in order


def fill_columns(loads: Sequence[Load], rooms: Sequence[float]) -> Columns | None:
    """Puts each block in the first column with room. Failing that, it tries again with the tallest first."""
    indexes = range(len(loads))
    tallest_first = sorted(indexes, key=lambda index: 0 if loads[index].in_order else 1 / (loads[index].height + 1))
    return _first_fit(loads, rooms, indexes) or _first_fit(loads, rooms, tallest_first)


def balanced(loads: Sequence[Load], rooms: Sequence[float], columns: Columns) -> Columns:
    """The same blocks, so placed that the columns are about equally full."""
    return _balanced(tuple(loads), tuple(rooms), tuple(map(tuple, columns)))


@lru_cache(maxsize=64)
def _balanced(loads: tuple[Load, ...], rooms: tuple[float, ...], first: tuple[tuple[int, ...], ...]) -> Columns:
    columns = list(map(list, first))
    low, high = 0.0, 1.0
    for _ in range(_SQUEEZES):
        share = (low + high) / 2
        if tighter := fill_columns(loads, [room * share for room in rooms]):
            columns, high = tighter, share
        else:
            low = share
    while len(loads) <= _MOST_TO_EVEN_OUT and _improve(loads, rooms, columns):
        pass
    return [sorted(column) for column in columns]


def _first_fit(loads: Sequence[Load], rooms: Sequence[float], order: Sequence[int]) -> Columns | None:
    columns: Columns = [[] for _ in rooms]
    left, reached = list(rooms), 0
    for index in order:
        height, in_order = loads[index]
        column = next((each for each in range(reached * in_order, len(rooms)) if left[each] >= height), None)
        if column is None:
            return None
        columns[column].append(index)
        left[column] -= height
        reached = column if in_order else reached
    return columns


class _Lot(NamedTuple):
    """Some of a column's free blocks, which may be traded together."""

    indexes: tuple[int, ...]
    height: float
    lateness: float


def _improve(loads: Sequence[Load], rooms: Sequence[float], columns: Columns) -> bool:
    """Trades free blocks between two columns, if that evens their spare room or brings blocks nearer their order."""
    left = [room - fsum(loads[index].height for index in column) for room, column in zip(rooms, columns, strict=True)]
    lots = [list(_lots(loads, column)) for column in columns]
    for one, other in combinations(range(len(columns)), 2):
        for given, taken in product(lots[one], lots[other]):
            freed = given.height - taken.height
            after = left[one] + freed, left[other] - freed
            if min(after) < 0:
                continue
            unevenness = after[0] ** 2 + after[1] ** 2 - left[one] ** 2 - left[other] ** 2
            if unevenness + _ORDER_WEIGHT * (taken.lateness - given.lateness) * (other - one) < -1:
                columns[one] = [*(index for index in columns[one] if index not in given.indexes), *taken.indexes]
                columns[other] = [*(index for index in columns[other] if index not in taken.indexes), *given.indexes]
                return True
    return False


def _lots(loads: Sequence[Load], column: list[int]) -> Iterator[_Lot]:
    free = [index for index in column if not loads[index].in_order]
    for some in (some for size in range(3) for some in combinations(free, size)):
        lateness = fsum((index / len(loads) - 0.5) * loads[index].height for index in some)
        yield _Lot(some, fsum(loads[index].height for index in some), lateness)
