"""Divides a map among the fewest sheets, along its grid lines."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from printkit import units
from printkit.art.map_pixels import Tone
from printkit.diagnostics import Fault
from printkit.model.battle_map import LABEL_ROOM, OVERLAP, Area, MapSheet, Tiling
from printkit.model.options import PrintOptions


class _Capacity(NamedTuple):
    """How many squares a sheet holds one way. The last sheet needs no overlap, and so may hold one more."""

    each: int
    last: int

    def divisions(self, start: int, end: int, shifted: bool) -> Iterator[list[tuple[int, int]]]:
        """Ways to divide that length: the most even, and if `shifted`, one with a first sheet of each size."""
        if end - start <= self.last:
            yield [(start, end)]
        elif self.each:
            count = 1 + math.ceil((end - start - self.last) / self.each)
            step = min(self.each, (end - start) / count)
            yield list(pairwise([*(start + math.ceil(number * step) for number in range(count)), end]))
            for first in range(start + 1, start + self.each + 1) if shifted else ():
                yield list(pairwise([start, *range(first, max(first + 1, end - self.last + self.each), self.each), end]))


def tiled(part: Area, tones: list[bytes], square: float, options: PrintOptions) -> Tiling:
    """`tones` are those of the part's squares. Of equals, upright sheets of even size win."""

    @cache
    def tones_in(area: Area) -> set[int]:
        rows = tones[area.top - part.top : area.bottom - part.top]
        return set(b"".join(row[area.left - part.left : area.right - part.left] for row in rows))

    def is_blank(area: Area) -> bool:
        return tones_in(area) in ({Tone.WHITE}, {Tone.BLACK}) and not is_blank_throughout

    is_blank_throughout = len(tones_in(part)) == 1
    drawn, best = part if is_blank_throughout else _without_surroundings(part, tones), None
    shifted = tones_in(drawn) != {Tone.DRAWN} and not is_blank_throughout
    for (across, down), way in _formats(square, options).items():
        columns, rows = across.divisions(drawn.left, drawn.right, shifted), down.divisions(drawn.top, drawn.bottom, shifted)
        for own_rows, own_columns in product(rows, columns):
            areas = [Area(left, top, right, bottom) for (top, bottom), (left, right) in product(own_rows, own_columns)]
            kept = [area for area in areas if not is_blank(area)] or areas
            if best is None or len(kept) < len(best.sheets):
                sheets = tuple(MapSheet(number, area) for number, area in enumerate(kept, 1))
                best = Tiling(sheets, len(areas) - len(kept), *way)
    if best is None:
        message = f"a square of {square / units.MM:.0f}mm does not fit on {units.in_mm(options.paper)} paper"
        raise Fault(message, "use a smaller `square`, a smaller margin or larger paper")
    return best


def _formats(square: float, options: PrintOptions) -> dict[tuple[_Capacity, _Capacity], tuple[bool, bool, bool]]:
    """What a sheet can hold across and down, with the plainest way for it to hold that."""
    formats: dict[tuple[_Capacity, _Capacity], tuple[bool, bool, bool]] = {}
    for is_turned, is_landscape, has_label_beside in product((False, True), repeat=3):
        room = units.room(options.paper[::-1] if is_landscape else options.paper, options.margin)
        width, height = room[::-1] if is_turned else room
        sides = (width - LABEL_ROOM, height) if has_label_beside else (width, height - LABEL_ROOM)
        across, down = (_Capacity(max(0, int((side - OVERLAP) / square)), int(side / square + 1e-9)) for side in sides)
        formats.setdefault((across, down), (is_landscape, is_turned, has_label_beside))
    return formats


def _without_surroundings(part: Area, tones: list[bytes]) -> Area:
    """The part without the white or the black that lies around it. The other of the two may be a floor."""
    rim = Counter(tones[0] + tones[-1] + bytes(row[side] for row in tones for side in (0, -1)))
    void = bytes([max((Tone.WHITE, Tone.BLACK), key=rim.__getitem__)])
    rows = [number for number, row in enumerate(tones) if row.strip(void)]
    left, right = min(len(row) - len(row.lstrip(void)) for row in tones), max(len(row.rstrip(void)) for row in tones)
    return Area(part.left + left, part.top + rows[0], part.left + right, part.top + rows[-1] + 1)
