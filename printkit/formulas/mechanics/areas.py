"""Areas of effect as shapes on a grid of 5 ft to the inch, cut into tiles that fit on paper."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from printkit.formulas.mechanics.missing import present
from printkit.schema.record import Record, record
from printkit.units import INCH

Point = tuple[float, float]
Outline = list[Point]  # convex, in inches
Bounds = tuple[float, float, float, float]  # left, top, right, bottom

FEET_IN_A_SQUARE = 5
# By shape: the outline that it shares with others, and the most feet that a table has room for.
SHAPES = {
    "cone": ("cone", 90),
    "line": ("line", 150),
    "emanation": ("emanation", 60),
    **dict.fromkeys(("sphere", "cylinder", "radius", "circle"), ("circle", 60)),
    **dict.fromkeys(("cube", "square"), ("square", 60)),
}
_AREA = re.compile(
    r"(?<![\d.,/])(\d{1,4})(?: ?(?:ft\.?)? ?(?:[x×]|by) ?(\d{1,4}))?[ -]?(?:ft\b\.?|f(?:oo|ee)t|['’′])?[ -]?"
    r"(?:long,? (\d{1,4})[ -](?:ft\.?|f(?:oo|ee)t)[ -]wide |long |radius[ -](?=sphere|cylinder|circle))?"
    rf"({'|'.join(SHAPES)})\b",
    re.I,
)
_ARC_STEPS = 48  # in a quarter turn: a 12 in radius strays by 0.04 mm
_ROOMY = 3.5  # inches each way, for a label in large type
_DOT = 0.08
_SCISSORS = 0.28
_HAIR = 1e-6


class Area(NamedTuple):
    shape: str
    feet: int
    width: int  # of a line


def read_area(text: str) -> Area | None:
    found = _AREA.search(text[:200])
    if not found or not int(found[1]):
        return None
    shape = found[4].lower()
    width = int(found[2] or found[3] or 0) or FEET_IN_A_SQUARE
    if shape == "line":
        sides = sorted((int(found[1]), width)) if found[2] else (width, int(found[1]))
        return Area(shape, sides[1], sides[0])
    return None if found[2] and found[2] != found[1] else Area(shape, int(found[1]), 0)


def area_tiles(areas: Sequence[Record | None] | None, room: Sequence[float | None] | None) -> list[Record]:
    """The pieces for these areas, none of them larger than `room`."""
    return [tile for area in present(areas) for tile in _tiles(present(area), [*map(present, present(room))])]


def _tiles(area: Record, room: Sequence[float]) -> list[Record]:
    """A round area that is too large for the paper comes as four quarters, or else as one quarter in tiles."""
    across, down = (max(1.0, side / INCH) + _HAIR for side in sorted(room))
    whole, origin = _outline(area)
    left, top, right, bottom = _bounds(whole)
    is_quarter = area["outline"] in ("circle", "emanation") and right - left > across
    if is_quarter:
        whole = _clipped(whole, ((left + right) / 2, (top + bottom) / 2, right, bottom))
    parts = list(_parts(whole, across, down))
    return [
        _tile(part, whole, origin).changed(
            area=area,
            caption=_caption(area["captions"], number, len(parts), is_quarter),
            of=len(parts),
            round=area["outline"] == "circle" and not is_quarter,
            copies=4 if is_quarter and len(parts) == 1 else 1,
        )
        for number, part in enumerate(parts, 1)
    ]


def _caption(captions: Record, number: int, parts: int, is_quarter: bool) -> str | None:
    if parts == 1:
        return str(captions["quarter"]) if is_quarter else None
    phrase = str(captions["part_of_a_quarter" if is_quarter else "part"])
    return phrase.replace("{number}", str(number)).replace("{count}", str(parts))  # a formula may give any text


def _outline(area: Record) -> tuple[Outline, Outline]:
    """The shape, and the mark of where it starts. Grid lines fall on whole numbers."""
    size, space = area["feet"] / FEET_IN_A_SQUARE, area["space"]
    if area["outline"] == "emanation":
        return _rounded(size, space), _rectangle(0, 0, space, space)
    if area["outline"] == "circle":
        return _rounded(size, 0), _rounded(_DOT, 0)
    if area["outline"] == "cone":
        return [(0, 0), (size / 2, size), (-size / 2, size)], _rounded(2.5 * _DOT, 0)
    return _rectangle(0, 0, area["width"] / FEET_IN_A_SQUARE or size, size), []


def _rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _rounded(radius: float, side: float) -> Outline:
    """The outline of all that is within `radius` of a square."""
    points = []
    for quarter, (x, y) in enumerate([(side, side), (0, side), (0, 0), (side, 0)]):
        angles = ((quarter + step / _ARC_STEPS) * math.pi / 2 for step in range(_ARC_STEPS + 1))
        points += [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
    return points


def _bounds(outline: Outline) -> Bounds:
    across, down = zip(*outline, strict=True)
    return min(across), min(down), max(across), max(down)


def _edges(outline: Outline) -> Iterator[tuple[Point, Point]]:
    return pairwise([*outline, *outline[:1]])


def _crossing(start: Point, end: Point, axis: int, at: float) -> Point:
    share = (at - start[axis]) / (end[axis] - start[axis])
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _clipped(outline: Outline, bounds: Bounds) -> Outline:
    for side, at in enumerate(bounds):
        axis, sign = side % 2, 1 if side < 2 else -1
        kept = []
        for start, end in _edges(outline):
            starts_in, ends_in = (sign * (point[axis] - at) >= 0 for point in (start, end))
            kept += [start] if starts_in else []
            kept += [_crossing(start, end, axis, at)] if starts_in != ends_in else []
        outline = kept
    return outline


def _stretches(start: float, end: float, most: float) -> Iterator[tuple[float, float]]:
    count = math.ceil((end - start) / most)
    return pairwise(start + (end - start) * step / count for step in range(count + 1))


def _parts(outline: Outline, across: float, down: float) -> Iterator[Outline]:
    left, top, right, bottom = _bounds(outline)
    for upper, lower in _stretches(top, bottom, down):
        band = _clipped(outline, (left, upper, right, lower))
        start, _, end, _ = _bounds(band)
        yield from (_clipped(band, (near, upper, far, lower)) for near, far in _stretches(start, end, across))


def _grid(outline: Outline) -> Iterator[Outline]:
    bounds = _bounds(outline)
    for axis in (0, 1):
        for at in range(math.floor(bounds[axis] + _HAIR) + 1, math.ceil(bounds[axis + 2] - _HAIR)):
            crossed = [(start, end) for start, end in _edges(outline) if (start[axis] < at) != (end[axis] < at)]
            yield [_crossing(start, end, axis, at) for start, end in crossed]


def _cuts(outline: Outline, bounds: Bounds) -> Iterator[Outline]:
    """The runs of its edge that are not the piece's own edge."""

    def is_inside(edge: tuple[Point, Point]) -> bool:
        return not any(all(abs(point[side % 2] - at) < _HAIR for point in edge) for side, at in enumerate(bounds))

    for inside, run in groupby(_edges(outline), is_inside):
        if inside:
            edges = list(run)
            yield [edges[0][0], *(end for _, end in edges)]


def _centre(outline: Outline) -> Point:
    """The outline's centre of gravity."""
    weights = [(start, end, start[0] * end[1] - end[0] * start[1]) for start, end in _edges(outline)]
    total = 3 * math.fsum(weight for _, _, weight in weights)
    x, y = (math.fsum((start[axis] + end[axis]) * weight for start, end, weight in weights) / total for axis in (0, 1))
    return x, y


def _written(outline: Outline, bounds: Bounds) -> str | None:
    """The outline as a template's `polygon` takes it."""
    left, top, right, bottom = bounds
    points = (f"{(x - left) / (right - left):.5f},{(y - top) / (bottom - top):.5f}" for x, y in outline)
    return " ".join(points) or None


def _tile(part: Outline, whole: Outline, origin: Outline) -> Record:
    """A piece is an inch each way at least, to hold its label."""
    left, top, right, bottom = _bounds(part)
    is_narrow = min(right - left, bottom - top) < 1 - _HAIR
    bounds = left, top, max(right, left + 1), max(bottom, top + 1)
    width, height = bounds[2] - left, bounds[3] - top
    x, y = _centre(part)
    mark = _clipped(origin, (left, top, right, bottom))
    if mark and len(whole) == 3:  # a cone's mark is its tip
        mark = _clipped(part, _bounds(mark))
    elif mark and math.dist((x, y), _centre(origin)) < _HAIR:
        y = (_bounds(origin)[3] + bottom) / 2
    margins = _margins(y - top, height), _margins(x - left, width)
    whole_left, whole_top, whole_right, whole_bottom = _bounds(whole)
    side = max(whole_right - whole_left, whole_bottom - whole_top)
    square = whole_left, whole_top, whole_left + side, whole_top + side
    return record(
        size=f"{width:.5f}x{height:.5f}in",
        outline=_written(part, bounds),
        origin=_written(mark, bounds),
        grid=[_written(line, bounds) for line in _grid(part)],
        cuts=[] if is_narrow else [_written(cut, bounds) for cut in _cuts(part, bounds)],
        label_pad=[f"{margin * INCH:.2f}pt" for margin in (margins[0][0], margins[1][1], margins[0][1], margins[1][0])],
        scissors=_scissors(part, bounds),
        roomy=min(width, height) > _ROOMY,
        map=record(whole=_written(whole, square), part=_written(part, square)),
    )


def _scissors(part: Outline, bounds: Bounds) -> list[str] | None:
    """The padding that puts a mark on the longest cut inside the piece, if it has such a cut."""
    cut = max(_cuts(part, bounds), key=lambda run: math.fsum(math.dist(*edge) for edge in pairwise(run)), default=None)
    if cut is None:
        return None
    start, end = cut[max(0, len(cut) // 3 - 1) :][:2]
    left, top, right, bottom = bounds
    x = min(max((start[0] + end[0]) / 2 - _SCISSORS / 2, left), right - _SCISSORS)
    y = min(max((start[1] + end[1]) / 2 - _SCISSORS / 2, top), bottom - _SCISSORS)
    sides = y - top, right - x - _SCISSORS, bottom - y - _SCISSORS, x - left
    return [f"{max(0, side) * INCH:.2f}pt" for side in sides]


def _margins(middle: float, length: float) -> tuple[float, float]:
    """The margins before and after the longest stretch that is centred there, which is an inch at least."""
    middle = min(max(middle, 0.5), length - 0.5)
    half = min(middle, length - middle)
    return middle - half, length - middle - half
