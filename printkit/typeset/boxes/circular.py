"""Boxes that follow a circle: a name on a token's rim, and a ring of arrows."""

from __future__ import annotations

import math

from printkit.art.drawing import Group, Item, Path, Rect, Step, Text
from printkit.art.fonts import MISSING
from printkit.typeset.boxes.box import SLACK, Box
from printkit.typeset.boxes.directions import reads_backwards
from printkit.typeset.boxes.look import Look
from printkit.typeset.boxes.runs import Run, letters_of
from printkit.typeset.boxes.text import CAP_HEIGHT, SMALLEST

_EASY_SWEEP = math.radians(215)
_WIDEST_SWEEP = math.radians(285)
_LOWER_SWEEP = math.radians(125)
_CAPS_FILL, _LETTERS_FILL = 0.8, 0.86  # the type's size, as a part of the band that it stands in
_LEVEL = 0.2  # a name at the very side of a wheel reads as those above it do
_ARROW = 0.3  # how far a segment's point reaches, as a part of the band

Point = tuple[float, float]


class Rim(Box):
    """Text along the edge of the circle that fills the box, in the largest of the theme's sizes that its `band` takes.

    It stands at the top, or with `valign: bottom` at the bottom.
    """

    def __init__(self, look: Look, runs: list[Run]) -> None:
        self.look, self.runs = look, runs
        parts = [(run.text, index) for index, run in enumerate(runs)]
        self.letters = list(letters_of(parts, runs, reads_backwards("".join(run.text for run in runs))))

    def _length(self) -> float:
        """The text's length at size 1."""
        return math.fsum(letter.advance for letter in self.letters)

    def _size(self, width: float) -> float | None:
        band, least = self.look.band, max(SMALLEST / min(self.zoom, 1), self.look.floor)
        sizes = sorted(
            {
                least,
                *(
                    size
                    for size in self.look.ladder
                    if least < size <= band * (_CAPS_FILL if self.look.caps else _LETTERS_FILL)
                ),
            }
        )
        radius = (width - band) / 2
        for sweep in (_LOWER_SWEEP,) if self.look.valign else (_EASY_SWEEP, _WIDEST_SWEEP):
            if fitting := [size for size in sizes if self._length() * size <= sweep * _feet(radius, size)]:
                return fitting[-1]
        return None

    def content_is_easy(self, width: float) -> bool:
        return self._size(width) is not None

    def content_height(self, width: float) -> float:
        return 0.0 if self._size(width) else float("inf")

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        size, radius = self._size(width) or SMALLEST, (width - self.look.band) / 2
        self.draw_around(out, (x + width / 2, y + height / 2), radius, size, math.pi if self.look.valign else 0.0)

    def largest_size(self, band: float, length: float) -> float:
        """The largest of the theme's sizes for a stretch of a ring."""
        fitting = (size for size in self.look.ladder if size <= band * _CAPS_FILL and self._length() * size <= length)
        return max(SMALLEST, max(fitting, default=0))

    def draw_around(self, out: list[Item], middle: Point, radius: float, size: float, at: float) -> None:
        """The text is centred `at` this angle from the top. In the lower half it stands on its feet."""
        way = -1 if math.cos(at) < -_LEVEL else 1
        turn = at - math.pi if way < 0 else at
        along = -self._length() * size / 2
        for letter, index, advance, right, up in self.letters:
            run = self.runs[index]
            wide = run.font.widths.of_one(letter) * size
            angle = turn + way * (along + right * size + (wide + run.spacing * size) / 2) / _feet(radius, size)
            along += advance * size
            baseline = CAP_HEIGHT * size / 2 - way * radius - up * size
            drawn: Item = Text(-wide / 2, baseline, letter, run.font, size, run.color)
            if letter == MISSING:
                drawn = Rect(-size / 4, baseline - 0.7 * size, size / 2, 0.7 * size, stroke=run.color)
            cos, sin = math.cos(angle), math.sin(angle)
            out.append(Group([drawn], (cos, sin, -sin, cos, *middle)))


def _feet(radius: float, size: float) -> float:
    """Letters are spaced near their inner ends, where they stand closest."""
    return radius - CAP_HEIGHT * size * 0.3


class Wheel(Box):
    """A ring of arrows, clockwise from the top. Each child gives one its `fill` or `stroke`, and stands on it.

    A `Rim` runs along its arrow.
    """

    def __init__(self, look: Look, children: list[Box]) -> None:
        self.look, self.children = look, children

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        middle, outer = (x + width / 2, y + height / 2), min(width, height) / 2
        band = outer * (self.look.band or 0.46)
        radius, share = outer - band / 2, math.tau / max(1, len(self.children))
        point, apart = _ARROW * band / radius, self.look.gap / 2
        rims = [child for child in self.children if isinstance(child, Rim)]
        size = min((rim.largest_size(band, radius * (share - 2 * point)) for rim in rims), default=0)
        for index, child in enumerate(self.children):
            start = (index - 0.5) * share - point / 2
            steps = _segment(middle, outer, band, (start, start + share), point, apart)
            if child.look.fill or child.look.stroke:
                out.append(Path(steps, child.look.fill, child.look.stroke, child.look.line))
            if isinstance(child, Rim):
                child.draw_around(out, middle, radius, size, index * share + point / 6)
                continue
            side = min(0.74 * band, 0.62 * radius * share)
            left, top = (at - side / 2 for at in _on_circle(middle, radius, index * share + point / 3))
            if child.content_height(side) <= side + SLACK:
                child.draw_content(out, left, top, side, side)


def _segment(middle: Point, outer: float, band: float, angles: Point, point: float, apart: float) -> tuple[Step, ...]:
    inner, radius = outer - band, outer - band / 2
    start, end = angles
    return (
        ("m", *_on_circle(middle, outer, start + apart / outer)),
        *_arc(middle, outer, start + apart / outer, end - apart / outer),
        ("l", *_on_circle(middle, radius, end + point - apart / radius)),
        ("l", *_on_circle(middle, inner, end - apart / inner)),
        *_arc(middle, inner, end - apart / inner, start + apart / inner),
        ("l", *_on_circle(middle, radius, start + point + apart / radius)),
        ("h",),
    )


def _on_circle(middle: Point, radius: float, angle: float) -> Point:
    return middle[0] + radius * math.sin(angle), middle[1] - radius * math.cos(angle)


def _arc(middle: Point, radius: float, start: float, end: float) -> list[Step]:
    """Bézier curves of a quarter turn at most."""
    count = max(1, math.ceil(abs(end - start) / (math.pi / 2)))
    turn = (end - start) / count
    lean = math.atan(4 / 3 * math.tan(turn / 4))
    handle = radius / math.cos(lean)
    return [
        (
            "c",
            *_on_circle(middle, handle, start + part * turn + lean),
            *_on_circle(middle, handle, start + (part + 1) * turn - lean),
            *_on_circle(middle, radius, start + (part + 1) * turn),
        )
        for part in range(count)
    ]
