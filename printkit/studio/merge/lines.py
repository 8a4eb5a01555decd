"""Merges texts line by line, and word by word where both sides changed the same lines."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from printkit.studio.merge.clashes import Sides

Item = TypeVar("Item", bound=Hashable)
_WORD = re.compile(r"\w+|\W")
_MOST_WORDS = 5_000


def merged_lines(texts: Sides[str], settle: Callable[[Sides[str], int], str], by_word: bool = True) -> str:
    """`settle` is given the lines that cannot be merged, and the number of the first, and returns those to keep."""
    merged, ends_its_line = "", texts.each(lambda text: text.endswith("\n"))
    for stretch in _stretches(texts.each(lambda text: re.findall(r".*\n", text.removesuffix("\n") + "\n"))):
        lines = stretch.each("".join)
        kept = _only_change(lines)
        if kept is None and by_word:
            kept = _merged_words(lines)
        merged += settle(lines, merged.count("\n") + 1) if kept is None else kept
    return merged if _only_change(ends_its_line) else merged.removesuffix("\n")


def merged_items(lists: Sides[Sequence[Item]]) -> list[Item] | None:
    """None if the two sides' changes overlap or touch."""
    merged: list[Item] = []
    for stretch in _stretches(lists):
        if (kept := _only_change(stretch.each(tuple))) is None:
            return None
        merged += kept
    return merged


def _merged_words(lines: Sides[str]) -> str | None:
    words: Sides[Sequence[str]] = lines.each(_WORD.findall)
    merged = merged_items(words) if max(map(len, words)) <= _MOST_WORDS else None
    return None if merged is None else "".join(merged)


def _only_change(sides: Sides[Item]) -> Item | None:
    if sides.theirs in (sides.base, sides.mine):
        return sides.mine
    return sides.theirs if sides.mine == sides.base else None


def _stretches(lists: Sides[Sequence[Item]]) -> Iterator[Sides[Sequence[Item]]]:
    """Cuts all three lists around each item that both sides kept."""
    base, mine, theirs = lists
    in_mine, in_theirs = _kept(base, mine), _kept(base, theirs)
    shared = [(at, in_mine[at], in_theirs[at]) for at in in_mine if at in in_theirs]
    last = (-1, -1, -1)
    for cut in [*shared, (len(base), len(mine), len(theirs))]:
        yield Sides(*(items[start + 1 : end] for items, start, end in zip(lists, last, cut, strict=True)))
        yield Sides(*(items[end : end + 1] for items, end in zip(lists, cut, strict=True)))
        last = cut


def _kept(old: Sequence[Item], new: Sequence[Item]) -> dict[int, int]:
    blocks = SequenceMatcher(None, old, new, autojunk=len(new) > _MOST_WORDS).get_matching_blocks()
    return {was + step: now + step for was, now, count in blocks for step in range(count)}
