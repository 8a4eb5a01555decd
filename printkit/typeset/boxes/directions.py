"""The order in which a line's words stand when some are read from right to left.

It follows Unicode's bidirectional algorithm for text with no direction marks. The library that has it whole is
native code with no build for the browser.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from unicodedata import bidirectional

# A text is worked on as one sign for each character: `L` and `R` for letters, `1` for a digit, `+` for a sign, `,` for
# a separator, `^` for a mark, brackets for themselves, and a space for the rest.
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "ES": "+", "ET": "+", "CS": ",", "NSM": "^", "BN": "^"}


class Stretch(NamedTuple):
    """A word or a space, or the part of one that has a single style and direction."""

    text: str  # as it is typed
    run: int
    backwards: bool


def reads_backwards(text: str) -> bool:
    """Most of its letters decide, so that a Hebrew name does not turn the English sentence that it starts."""
    kinds = _kinds(text)
    return kinds.count("R") > kinds.count("L")


def in_visual_order(parts: list[tuple[str, int]], backwards: bool) -> list[Stretch]:
    """A line from left to right. Each part is a text with the index of its run."""
    letters = [(letter, run) for text, run in parts for letter in text]
    levels = _levels("".join(letter for letter, _ in letters), backwards)
    together = groupby(zip(letters, levels, strict=True), lambda each: (each[1], each[0][1], each[0][0] == " "))
    stretches = [
        (level, Stretch("".join(letter for (letter, _), _ in group), run, level == 1))
        for (level, run, _), group in together
    ]
    for least in (2, 1):
        stretches = list(_turned_round(stretches, least))
    return [stretch for _, stretch in stretches]


def _kinds(text: str) -> str:
    return "".join(letter if letter in "()" else _KINDS.get(bidirectional(letter), " ") for letter in text)


def _levels(text: str, backwards: bool) -> list[int]:
    """For each character: 1 if it runs from right to left, 2 if it runs the other way within such text, or else 0."""
    outer = "R" if backwards else "L"
    kinds = outer + _kinds(text) + outer
    kinds = re.sub(r"(.)\^+", lambda marked: marked[1] * len(marked[0]), kinds)
    # Dice and bonuses, such as 2d6+3 and -1, stay whole and keep their sign in front.
    kinds = re.sub(r"\+?1+(?:[L+,]1+)*\+?", lambda number: "1" * len(number[0]), kinds)
    kinds = re.sub(r"L[^R]*", lambda latin: latin[0].replace("1", "L"), kinds)
    # A closing bracket goes the way that the opening one does.
    kinds = re.sub(r"(([LR])[ +,1]*\([ +,1]*\2(?:[ +,1]|\2)*)\)", r"\1\2", kinds)
    kinds = re.sub(r"(?<=L)[ +,()]+(?=L)", lambda between: "L" * len(between[0]), kinds)
    kinds = re.sub(r"(?<=[R1])[ +,()]+(?=[R1])", lambda between: "R" * len(between[0]), kinds)
    levels = {"R": 1, "1": 2, "L": 2 * backwards}
    return [levels.get(kind, int(backwards)) for kind in kinds[1:-1]]


def _turned_round(stretches: list[tuple[int, Stretch]], least: int) -> Iterator[tuple[int, Stretch]]:
    for is_turned, group in groupby(stretches, lambda each: each[0] >= least):
        yield from list(group)[:: -1 if is_turned else 1]
