"""The sizes that a map's file name may state: `Crypt [22x30]`, `crypt_140ppi`, `Crypt 110x150ft`."""

from __future__ import annotations

import re
from typing import NamedTuple

FEET_IN_A_SQUARE = 5
_PAIR = re.compile(r"(?<![\d.])(\d{1,4})[ _]?(ft|')?[ _]?[x×][ _]?(\d{1,4})(?!\d|\.\d)[ _-]?([a-z]+|')?")
_PITCH = re.compile(r"(?<![\dx×])(\d{2,3})[ _-]?(?:ppi|dpi|pps|ppg|px)(?![a-z])")
_FEET = {"ft", "feet", "foot", "'"}
_OTHER_UNITS = {"px", "pixels", "m", "cm", "mm", "km", "miles", "hex", "hexes"}


class NamedSizes(NamedTuple):
    """A bare pair of numbers may be squares, feet or pixels."""

    pairs: tuple[tuple[float, float], ...]
    in_squares: tuple[tuple[float, float], ...]  # from those that say they are feet
    pitches: tuple[int, ...]  # pixels in a square


def sizes_in_name(name: str) -> NamedSizes:
    pairs, in_squares = [], []
    for first, first_unit, second, unit in _PAIR.findall(name.lower()):
        if {first_unit, unit} & _FEET:
            in_squares.append((int(first) / FEET_IN_A_SQUARE, int(second) / FEET_IN_A_SQUARE))
        elif unit not in _OTHER_UNITS:
            pairs.append((float(first), float(second)))
    return NamedSizes(tuple(pairs), tuple(in_squares), tuple(map(int, _PITCH.findall(name.lower()))))
