"""Merges lists whose entries are known by what they are, wherever each side has put them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from printkit.studio.identity import matches, name_of
from printkit.studio.merge.clashes import Clash, Judge, Sides
from printkit.studio.merge.lines import merged_items
from printkit.studio.typed import line

Place = tuple[str, ...]


@dataclass(frozen=True)
class Row:
    written: Any
    meaning: Any  # with short forms spelt out, and each key by its usual name


def merged_rows(
    lists: Sides[list[Row]], merge_one: Callable[[Sides[Row], Place], Any], place: Place, judge: Judge
) -> list[Any]:
    """`merge_one` is given an entry that both sides changed, and returns what to write."""
    base, mine, theirs = _numbered(lists)
    kept: dict[int, Any] = {}
    for number, row in (mine | theirs).items():
        own = (*place, name_of(row.meaning)) if name_of(row.meaning) else place
        was, my_row, their_row = base.get(number), mine.get(number), theirs.get(number)
        if my_row and their_row:
            rows = Sides(was or Row({}, {}), my_row, their_row)
            if their_row in (was, my_row) or my_row == was:
                kept[number] = (their_row if my_row == was else my_row).written
            else:
                kept[number] = merge_one(rows, own)
        elif not was or (row.meaning != was.meaning and _outlives_removal(Sides(was, my_row, their_row), own, judge)):
            kept[number] = row.written
    numbers = Sides(base, mine, theirs).each(lambda side: [number for number in side if number in kept])
    names = {number: name_of(row.meaning) for number, row in (mine | theirs).items()}
    return [kept[number] for number in _in_order(numbers, names, place, judge)]


def _numbered(lists: Sides[list[Row]]) -> Sides[dict[int, Row]]:
    """An entry has the same number on each side. So has one that both sides added."""
    meanings = lists.each(lambda rows: [row.meaning for row in rows])
    in_mine, in_theirs = matches(meanings.base, meanings.mine), matches(meanings.base, meanings.theirs)
    mine = {in_mine.get(at, len(lists.base) + at): row for at, row in enumerate(lists.mine)}
    added = [number for number in mine if number >= len(lists.base)]
    theirs = {}
    for at, row in enumerate(lists.theirs):
        if (number := in_theirs.get(at)) is None:
            number = next((each for each in added if _is_one_entry(mine[each].meaning, row.meaning)), -1 - at)
            added = [each for each in added if each != number]
        theirs[number] = row
    return Sides(dict(enumerate(lists.base)), mine, theirs)


def _is_one_entry(one: Any, other: Any) -> bool:
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return bool(one == other)
    less, more = sorted((one, other), key=len)
    has_one_name = bool(one.get("name")) and all(one.get(key) == other.get(key) for key in ("name", "from"))
    return has_one_name or (name_of(one) == name_of(other) and all(more.get(key) == less[key] for key in less))


def _outlives_removal(rows: Sides[Row | None], place: Place, judge: Judge) -> bool:
    base, mine, theirs = rows.each(lambda row: row and row.meaning)
    return judge.settle(Clash(place, _changes(base, mine), _changes(base, theirs)), mine, theirs) is not None


def _changes(old: Any, new: Any) -> str | None:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return None if new is None else line(new)
    changed = {key.replace("_", " "): new.get(key, "cleared") for key in old | new if old.get(key) != new.get(key)}
    return f"Changed: {line(changed)}"


def _in_order(numbers: Sides[list[int]], names: dict[int, str], place: Place, judge: Judge) -> list[int]:
    """What only one side has stays after the entry that it follows there."""
    everywhere = set(numbers.base) & set(numbers.mine) & set(numbers.theirs)
    shared: Sides[Sequence[int]] = numbers.each(lambda side: [number for number in side if number in everywhere])
    order = merged_items(shared)
    if order is None or sorted(order) != sorted(everywhere):
        mine, theirs = (", ".join(names[number] for number in side) for side in shared[1:])
        order = list(judge.settle(Clash((*place, "Order"), mine, theirs), shared.mine, shared.theirs))
    for side in (numbers.mine, numbers.theirs):
        for at, number in enumerate(side):
            if number not in order:
                order.insert(order.index(side[at - 1]) + 1 if at else 0, number)
    return order
