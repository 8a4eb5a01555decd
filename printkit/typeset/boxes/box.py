"""What every box shares: its look, padding, background, turning and shrinking."""

from __future__ import annotations

from typing import Self

from printkit.art.drawing import Group, Item, Path, turned
from printkit.typeset.boxes import backgrounds
from printkit.typeset.boxes.look import Look

SLACK = 0.05  # rounding may not push a box over its room
SHRINK_STEPS = (0.94, 0.88, 0.82, 0.76, 0.7, 0.6, 0.5, 0.35, 0.1)


class Box:
    """Subclasses size and draw their content; this class adds the look around it.

    A box never changes once made, so that equal boxes can be one. Attributes with a leading `_` only remember results.
    """

    children: tuple[Box, ...] | list[Box] = ()
    scale = 1.0
    zoom = 1.0
    reused = False  # a box that stands on many pieces is drawn once
    _measured_at = _height = -1.0
    _widths: tuple[float, float] | None = None
    _shrunk: Box | None = None
    _groups: dict[tuple[float, float, float, float], Group | None] | None = None  # by place and size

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

    def content_is_easy(self, width: float) -> bool:
        return True

    def is_easy(self, width: float) -> bool:
        """True if the box takes this width as it is, with no text shrunk and no word broken."""
        look, own = self.look, self.width_in(width)
        if own > width + SLACK or self.measure(own) == float("inf") or self._shrunk is not None:
            return False
        return bool(look.rotate % 180) or self.content_is_easy(own - look.pad[1] - look.pad[3])

    def widths(self) -> tuple[float, float]:
        look = self.look
        if look.width is not None:
            return look.width, look.width
        if self._widths is None:
            least, natural = self.content_widths()
            sides = look.pad[1] + look.pad[3]
            self._widths = least + sides, natural + sides
        return self._widths

    def width_in(self, room: float) -> float:
        look = self.look
        if look.width is not None:
            return look.width
        if look.share is not None:
            return look.share * room
        return min(room, self.widths()[1] + SLACK) if look.hug else room

    def measure(self, width: float) -> float:
        """The height needed. Text shrinks to meet a fixed `height`; what still does not fit makes the box taller."""
        if self._measured_at == width:
            return self._height
        look = self.look
        if look.rotate % 180:
            height = look.height or self.content_widths()[1] + look.pad[1] + look.pad[3] + SLACK
            height = height if self._shrunk_to(height, width) <= width + SLACK else float("inf")
        elif look.height is None:
            top, right, bottom, left = look.pad
            height = self.content_height(width - left - right) + top + bottom
        else:
            height = max(look.height, self._shrunk_to(width, look.height))
        self._measured_at, self._height = width, height
        return height

    def _shrunk_to(self, width: float, room: float) -> float:
        top, right, bottom, left = self.look.pad
        for step in (1, *SHRINK_STEPS):
            self._shrunk = None if step == 1 else self.resized(self.scale * step, self.zoom)
            if (height := (self._shrunk or self).content_height(width - left - right) + top + bottom) <= room + SLACK:
                break
        return height

    def resized(self, scale: float, zoom: float) -> Self:
        """`scale` shrinks text alone; `zoom` is how the whole piece will be scaled, so that text can stay legible."""
        twin = self.holding([child.resized(scale, zoom) for child in self.children])
        twin.scale, twin.zoom = scale, zoom
        return twin

    def draw(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        if self.reused and (group := self._group(x, y, width, height)):
            out.append(group)
        else:
            self._draw(out, x, y, width, height)

    def _group(self, x: float, y: float, width: float, height: float) -> Group | None:
        """Drawn once for all its uses. None if it has a fold or a cut, which must stay free to go on top."""
        if self._groups is None:
            self._groups = {}
        if (place := (x, y, width, height)) not in self._groups:
            if x or y:
                at_origin = self._group(0.0, 0.0, width, height)
                self._groups[place] = at_origin and Group(at_origin.items, (1, 0, 0, 1, x, y), reused=True)
            else:
                self._draw(items := list[Item](), *place)
                is_art = not any(type(item) is Path and item.role != "art" for item in items)
                self._groups[place] = Group(items, (1, 0, 0, 1, x, y), reused=True) if is_art else None
        return self._groups[place]

    def _draw(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look = self.look
        if look.height is not None or look.rotate:
            self.measure(width)
        if look.rotate:
            inner: list[Item] = []
            out.append(turned(inner, look.rotate, x, y, width, height))
            out, x, y = inner, 0.0, 0.0
            width, height = (height, width) if look.rotate % 180 else (width, height)
        self.draw_ground(out, x, y, width, height)
        top, right, bottom, left = look.pad
        (self._shrunk or self).draw_content(out, x + left, y + top, width - left - right, height - top - bottom)
        if look.over or look.under:
            backgrounds.draw_rules(out, look, x, y, width, height)

    def draw_ground(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        if self.look.fill or self.look.stroke:
            backgrounds.draw(out, self.look, x, y, width, height)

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
        """A copy with other children, and with none of the results that this box has remembered."""
        twin = object.__new__(type(self))
        vars(twin).update({name: value for name, value in vars(self).items() if name[0] != "_"})
        twin.children, twin.reused = children, False
        return twin
