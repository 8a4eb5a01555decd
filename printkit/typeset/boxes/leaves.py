"""Boxes with no children: icons, pictures, shapes, cut and fold lines, ruled lines and boxes to tick."""

from __future__ import annotations

import math

from printkit.art.drawing import (
    HAIRLINE,
    WHITE,
    Group,
    Icon,
    Image,
    Item,
    Outline,
    Path,
    Rect,
    Text,
    luminance,
    mixed,
    polyline,
    rounded,
)
from printkit.files.filesystem import Blob
from printkit.typeset.boxes.box import SLACK, Box
from printkit.typeset.boxes.look import Look

_GROUP = 5  # tick boxes stand in fives, to be counted at a glance
_SMALLEST_EMBLEM = 6.0
_CLEAR_OF_A_DISC = 0.12  # with less padding than this, a picture's corners may reach past a round ground


class IconBox(Box):
    """An icon as large as the text's `size`. It does not shrink with the text."""

    def __init__(self, look: Look, name: str, outlines: tuple[Outline, ...]) -> None:
        self.look, self.name, self.outlines = look, name, outlines

    def content_widths(self) -> tuple[float, float]:
        return self.look.size, self.look.size

    def content_height(self, width: float) -> float:
        return 0.0 if self.look.grow else self.look.size

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look = self.look
        size = min(look.size, width, height)
        if size >= min(look.size / 3, 20):
            left = x + (width - size) * (look.align if look.width is None else 0.5)
            top = y + (height - size) * (0.5 if look.valign is None else look.valign)
            out.append(Icon(left, top, size, self.name, self.outlines, look.color, look.ground))


class Emblem(Box):
    """An icon as large as its box allows. It asks for no room of its own."""

    def __init__(self, look: Look, name: str, outlines: tuple[Outline, ...]) -> None:
        self.look, self.name, self.outlines = look, name, outlines

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look, size = self.look, min(width, height)
        if size < _SMALLEST_EMBLEM:
            return
        left, top = x + (width - size) / 2, y + (height - size) / 2
        disc = size + 2 * look.pad[0]
        if look.fill and look.radius >= disc / 2 and look.pad[0] < _CLEAR_OF_A_DISC * disc:
            inside: list[Item] = []
            out.append(
                Group(inside, (1, 0, 0, 1, 0, 0), clip=rounded(left - look.pad[0], top - look.pad[0], disc, disc, disc))
            )
            out = inside
        if look.shadow and luminance(look.ground) < luminance(look.color):
            drop, shade = min(0.028 * size, 2.5), mixed(look.ground, (0.0, 0.0, 0.0), 0.45)
            out.append(Icon(left + drop, top + drop, size, self.name, self.outlines, shade, look.ground))
        out.append(Icon(left, top, size, self.name, self.outlines, look.color, look.ground))


class Picture(Box):
    def __init__(self, look: Look, picture: Blob, ink: str, keeps_face: bool = False) -> None:
        self.look, self.picture, self.ink, self.keeps_face = look, picture, ink, keeps_face

    def draw_ground(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look = self.look
        radius = min(look.radius, width / 2, height / 2)
        if min(width, height) > 1:
            out.append(Image(x, y, width, height, radius, self.picture, self.ink, self.keeps_face))
        if look.stroke:
            out.append(Rect(x, y, width, height, radius, None, look.stroke, look.line))


class Polygon(Box):
    """A shape whose corners are given as parts of the box's width and height."""

    def __init__(self, look: Look, corners: list[tuple[float, float]], role: str = "art") -> None:
        self.look, self.corners, self.role = look, corners, role

    def draw_ground(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        points = [(x + across * width, y + down * height) for across, down in self.corners]
        steps = polyline(*points, closed=len(points) > 2 and self.role == "art")
        out.append(Path(steps, self.look.fill, self.look.stroke, self.look.line, role=self.role))


class Crease(Box):
    """A cut or a fold: level in a column, upright in a row."""

    def __init__(self, look: Look, role: str) -> None:
        self.look, self.role = look, role

    def draw_ground(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        end = (x + width, y) if width >= height else (x, y + height)
        out.append(Path(polyline((x, y), end), None, self.look.color, role=self.role))


class Ruled(Box):
    """Lines to write on: `lines` of them at least, and as many more as there is room for."""

    def __init__(self, look: Look, pitch: float) -> None:
        self.look, self.pitch = look, pitch

    def content_height(self, width: float) -> float:
        return self.look.lines * self.pitch

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        count = int((height + SLACK) / self.pitch)
        count = 0 if count == 1 and not self.look.lines else count  # a lone line looks like a slip
        levels = [y + height * (line + 1) / count for line in range(count)]
        steps = tuple(step for level in levels for step in polyline((x, level), (x + width, level)))
        if steps:
            out.append(Path(steps, None, self.look.color, HAIRLINE))


class Ticks(Box):
    """Boxes to cross off, each `size` wide and holding a label or nothing. The `marked` one is heavy and round."""

    def __init__(self, look: Look, labels: list[str], marked: int | None, mark: Look) -> None:
        self.look, self.labels, self.marked, self.mark = look, labels, marked, mark
        self.label_size = max(7.0 if look.size >= 12 else 6.0, look.floor)
        self.side = max(look.size, self.label_size + 2) if look.floor and any(labels) else look.size
        widest = max((look.font.widths[label] for label in labels), default=0) * self.label_size
        self.wide = max(look.size, widest + 3)

    def _left(self, place: int) -> float:
        return place * (self.wide + 1.5) + place // _GROUP * 2.5

    def _per_line(self, width: float) -> int:
        count = min(len(self.labels), int((width + 2) / (self.wide + 1.5)))
        while count > 1 and self._left(count - 1) + self.wide > width + SLACK:
            count -= 1
        return max(1, count if count == len(self.labels) or count < _GROUP else count // _GROUP * _GROUP)

    def content_widths(self) -> tuple[float, float]:
        count = len(self.labels)
        return self._left(min(count, _GROUP) - 1) + self.wide, self._left(count - 1) + self.wide

    def content_height(self, width: float) -> float:
        return math.ceil(len(self.labels) / self._per_line(width)) * (self.side + 1.5) - 1.5

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look, per_line = self.look, self._per_line(width)
        x += (width - self._left(per_line - 1) - self.wide) * look.align
        y += (height - self.content_height(width)) * (0.5 if look.valign is None else look.valign)
        size = max(self.label_size, 6.0 / self.zoom)
        for index, label in enumerate(self.labels):
            left, top = x + self._left(index % per_line), y + index // per_line * (self.side + 1.5)
            is_marked = index + 1 == self.marked
            color, line, radius = (
                (self.mark.color, 1.8, self.side) if is_marked else (look.color, 0.6, look.radius or 1.5)
            )
            out.append(Rect(left, top, self.wide, self.side, min(radius, self.side / 2), WHITE, color, line))
            if label:
                start = left + (self.wide - look.font.widths[label] * size) / 2
                out.append(Text(start, top + self.side / 2 + size * 0.345, label, look.font, size, color))
