"""What every box shares: its look, padding, background, turning and shrinking."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass
from typing import Self

from printkit.diagnostics import Where
from printkit.fonts import Font
from printkit.frame import WHITE, Color, Item, Path, Rect, polyline, turned

SLACK = 0.05  # rounding may not push a box over its room
SHRINK_STEPS = (0.94, 0.88, 0.82, 0.76, 0.7, 0.6, 0.5, 0.35, 0.1)


@dataclass(slots=True, eq=False)
class Look:
    """A box's resolved properties, in points. Those down to `ground` pass to its children."""

    font: Font
    size: float = 9.0
    color: Color = (0.0, 0.0, 0.0)
    align: float = 0.0  # 0 left, 0.5 centre, 1 right
    caps: bool = False
    spacing: float = 0.0
    leading: float = 1.2
    ground: Color = WHITE
    valign: float | None = None
    width: float | None = None
    share: float | None = None  # a width given as a part of the parent's
    hug: bool = False
    height: float | None = None
    grow: float = 0.0
    pad: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)  # top, right, bottom, left
    gap: float = 0.0
    fill: Color | None = None
    stroke: Color | None = None
    over: Color | None = None
    under: Color | None = None
    line: float = 0.6
    radius: float = 0.0
    rotate: int = 0
    at: tuple[float, float] = (0.5, 0.5)
    lines: int = 0
    across: int = 0
    lead: int = 1
    repeat: bool = False
    continued: bool = False
    keep: bool = False


class Box:
    """Subclasses size and draw their content; this class adds the look around it."""

    children: tuple[Box, ...] | list[Box] = ()
    where: Where | None = None
    scale = 1.0
    zoom = 1.0
    _measured: tuple[float, float] = (-1.0, 0.0)

    def __init__(self, look: Look) -> None:
        self.look = look

    def content_widths(self) -> tuple[float, float]:
        """The least width that breaks no word, and the width that needs no wrapping."""
        return 0.0, 0.0

    def content_height(self, width: float) -> float:
        return 0.0

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        """Boxes with no content draw only their look."""

    def split_content(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        return None, self

    def widths(self) -> tuple[float, float]:
        look = self.look
        if look.width is not None:
            return look.width, look.width
        least, natural = self.content_widths()
        sides = look.pad[1] + look.pad[3]
        return least + sides, natural + sides

    def width_in(self, room: float) -> float:
        look = self.look
        if look.width is not None:
            return look.width
        if look.share is not None:
            return look.share * room
        return min(room, self.widths()[1] + SLACK) if look.hug else room

    def measure(self, width: float) -> float:
        """The height needed. Text shrinks to meet a fixed `height`; what still does not fit makes the box taller."""
        if self._measured[0] == width:
            return self._measured[1]
        look = self.look
        if look.rotate % 180:
            height = look.height or self.content_widths()[1] + look.pad[1] + look.pad[3] + SLACK
            height = height if self._shrunk_to(height, width) <= width + SLACK else float("inf")
        elif look.height is None:
            height = self._padded_height(width)
        else:
            height = max(look.height, self._shrunk_to(width, look.height))
        self._measured = width, height
        return height

    def _padded_height(self, width: float) -> float:
        top, right, bottom, left = self.look.pad
        return self.content_height(width - left - right) + top + bottom

    def _shrunk_to(self, width: float, room: float) -> float:
        height, start = self._padded_height(width), self.scale
        for step in SHRINK_STEPS:
            if height <= room + SLACK:
                break
            self.resize(start * step, self.zoom)
            height = self._padded_height(width)
        return height

    def resize(self, scale: float, zoom: float) -> None:
        """`scale` shrinks text alone; `zoom` is how the whole piece will be scaled, so that text can stay legible."""
        self.scale, self.zoom, self._measured = scale, zoom, (-1.0, 0.0)
        for child in self.children:
            child.resize(scale, zoom)

    def draw(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look = self.look
        if look.rotate:
            inner: list[Item] = []
            out.append(turned(inner, look.rotate, x, y, width, height))
            out, x, y = inner, 0.0, 0.0
            width, height = (height, width) if look.rotate % 180 else (width, height)
        self.draw_ground(out, x, y, width, height)
        top, right, bottom, left = look.pad
        self.draw_content(out, x + left, y + top, width - left - right, height - top - bottom)
        if look.over:
            out.append(Path(polyline((x, y), (x + width, y)), None, look.over, look.line))
        if look.under:
            out.append(Path(polyline((x, y + height), (x + width, y + height)), None, look.under, look.line))

    def draw_ground(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look = self.look
        if look.fill or look.stroke:
            radius = min(look.radius, width / 2, height / 2)
            out.append(Rect(x, y, width, height, radius, look.fill, look.stroke, look.line))

    def split(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        """What fits in the room, and the rest. `force` says that more room is not coming, and overrides `keep`."""
        if self.measure(width) <= height + SLACK:
            return self, None
        look = self.look
        if (look.keep and not force) or look.rotate or (look.height or 0) > height:
            return None, self
        top, right, bottom, left = look.pad
        return self.split_content(width - left - right, height - top - bottom, force)

    def holding(self, children: list[Box]) -> Self:
        twin = copy(self)
        twin.children, twin._measured = children, (-1.0, 0.0)
        return twin
