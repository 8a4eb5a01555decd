"""Boxes that place other boxes: column, row and stack."""

from __future__ import annotations

from math import fsum

from printkit.art.drawing import Item
from printkit.typeset.boxes.box import SLACK, Box
from printkit.typeset.boxes.look import Look

Widths = tuple[float, float]


class Column(Box):
    """Top to bottom. When it runs on, children marked `repeat` come again, and those marked `continued` appear."""

    _heights: tuple[float, list[float]] = (-1.0, [])

    def __init__(self, look: Look, children: list[Box]) -> None:
        self.look, self.all_children = look, children
        self.children = [child for child in children if not child.look.continued]

    def resized(self, scale: float, zoom: float) -> Column:
        twin = Column(self.look, [child.resized(scale, zoom) for child in self.all_children])
        twin.scale, twin.zoom = scale, zoom
        return twin

    def content_widths(self) -> Widths:
        return _widest(self.children)

    def heights(self, width: float) -> list[float]:
        if self._heights[0] != width:
            heights = []
            for child in self.children:
                own = child.width_in(width)
                heights.append(child.measure(own) if own <= width + 1 else float("inf"))
            self._heights = width, heights
        return self._heights[1]

    def content_is_easy(self, width: float) -> bool:
        return all(child.is_easy(width) for child in self.children)

    def content_height(self, width: float) -> float:
        return fsum(self.heights(width)) + self.look.gap * max(0, len(self.children) - 1)

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look, heights = self.look, self.heights(width)
        spare = max(0.0, height - fsum(heights) - look.gap * (len(heights) - 1))
        growth = fsum([child.look.grow for child in self.children])
        if not growth and look.valign:
            y += spare * look.valign
        for child, tall in zip(self.children, heights, strict=True):
            if child.look.grow:
                tall += spare * child.look.grow / growth
            wide = child.width_in(width)
            child.draw(out, x + (width - wide) * look.align, y, wide, tall)
            y += tall + look.gap

    def split_content(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        gap = self.look.gap
        fixed = [child for child in self.children if _comes_again(child)]
        flowing = [child for child in self.children if not _comes_again(child)]
        room = height - fsum(child.measure(child.width_in(width)) + gap for child in fixed)
        for index, child in enumerate(flowing):
            if child.width_in(width) > width + 1:
                break
            head, tail = child.split(child.width_in(width), room, force and all(map(_sticks, flowing[:index])))
            if tail is not None:
                taken, left = [*flowing[:index], *filter(None, [head])], [tail, *flowing[index + 1 :]]
                while taken and _sticks(taken[-1]):
                    left.insert(0, taken.pop())
                return (
                    (self._part(taken, self.children), self._part(left, self.all_children)) if taken else (None, self)
                )
            if child.look.grow and head and head is not child:  # it has made do with less room
                flowing[index] = head
                return self._part(flowing, self.all_children)._whole_or_split(width, height, force)
            room -= child.measure(child.width_in(width)) + gap
        return None, self

    def _whole_or_split(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        return (
            (self, None) if self.content_height(width) <= height + SLACK else self.split_content(width, height, force)
        )

    def _part(self, flowing: list[Box], among: list[Box] | tuple[Box, ...]) -> Column:
        part = self.holding(_around(flowing, among))
        part.all_children = _around(flowing, self.all_children)
        return part


def _sticks(child: Box) -> bool:
    return child.look.sticky


def _comes_again(child: Box) -> bool:
    return child.look.repeat or child.look.continued


def _around(flowing: list[Box], among: list[Box] | tuple[Box, ...]) -> list[Box]:
    """The flowing boxes between the headings and the footings of `among`."""
    first = next(index for index, child in enumerate(among) if not _comes_again(child))
    return [*among[:first], *flowing, *filter(_comes_again, among[first:])]


class Row(Box):
    """Left to right. Children stretch to the row's height unless it has a `valign`."""

    given: list[float] | None = None  # a table sets its rows' widths
    _shared_out: tuple[float, list[float]] = (-1.0, [])

    def __init__(self, look: Look, children: list[Box]) -> None:
        self.look, self.children = look, children

    def content_widths(self) -> Widths:
        widths, gaps = [child.widths() for child in self.children], self.look.gap * max(0, len(self.children) - 1)
        return fsum(least for least, _ in widths) + gaps, fsum(natural for _, natural in widths) + gaps

    def cell_widths(self, width: float) -> list[float]:
        if self.given is not None:
            return self.given
        if self._shared_out[0] != width:
            room = width - self.look.gap * (len(self.children) - 1)
            self._shared_out = width, _row_widths(self.children, room)
        return self._shared_out[1]

    def content_is_easy(self, width: float) -> bool:
        return all(child.is_easy(wide) for child, wide in zip(self.children, self.cell_widths(width), strict=True))

    def content_height(self, width: float) -> float:
        widths = self.cell_widths(width)
        if widths and (min(widths) < 0 or fsum(widths) + self.look.gap * (len(widths) - 1) > width + 1):
            return float("inf")
        return max([child.measure(wide) for child, wide in zip(self.children, widths, strict=True)], default=0.0)

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look, widths = self.look, self.cell_widths(width)
        if look.align:
            x += (width - fsum(widths) - look.gap * (len(widths) - 1)) * look.align
        for child, wide in zip(self.children, widths, strict=True):
            tall = height if look.valign is None and child.look.height is None else child.measure(wide)
            child.draw(out, x, y + (height - tall) * (look.valign or 0), wide, tall)
            x += wide + look.gap

    def split_content(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        if not force:
            return None, self
        widths = self.cell_widths(width)
        parts = [child.split(wide, height, force) for child, wide in zip(self.children, widths, strict=True)]
        if any(head is None for head, _ in parts) or all(tail is None for _, tail in parts):
            return None, self
        heads = self.holding([head for head, _ in parts if head])
        tails = self.holding([tail or Box(Look(self.look.font)) for _, tail in parts])
        heads.given = tails.given = widths
        return heads, tails


def _row_widths(children: list[Box] | tuple[Box, ...], room: float) -> list[float]:
    """Growing children share what the others leave; the others give way before a growing one breaks a word."""
    widths = [0.0] * len(children)
    automatic, growing = {}, {}
    for index, child in enumerate(children):
        if child.look.width is not None or child.look.share is not None:
            widths[index] = child.width_in(room)
        elif child.look.grow:
            growing[index] = child.look.grow
        else:
            automatic[index] = child.widths()
    left = room - fsum(widths)
    if automatic:
        reserved = min(left / 2, fsum(children[index].widths()[0] for index in growing))
        for index, wide in zip(automatic, share_out(list(automatic.values()), left - reserved), strict=True):
            widths[index] = wide
        left = room - fsum(widths)
    for index, weight in growing.items():
        widths[index] = left * weight / fsum(growing.values())
    return widths


def share_out(wants: list[Widths], room: float) -> list[float]:
    """The children's widths: their natural ones if all fit, or else each less the same part of what it can spare."""
    least, natural = fsum(want[0] for want in wants), fsum(want[1] for want in wants)
    if natural <= room:
        return [want[1] + SLACK / 2 for want in wants]
    if least >= room:
        return [want[0] * room / (least or 1) for want in wants]
    return [low + (high - low) * (room - least) / (natural - least) for low, high in wants]


class Stack(Box):
    """Boxes laid over one another. A child with its own size is placed by `at`, and the last child runs on."""

    def __init__(self, look: Look, children: list[Box]) -> None:
        self.look, self.children = look, children

    def content_widths(self) -> Widths:
        return _widest(self.children)

    def content_is_easy(self, width: float) -> bool:
        return all(child.is_easy(width) for child in self.children)

    def content_height(self, width: float) -> float:
        return max([child.measure(child.width_in(width)) for child in self.children], default=0.0)

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        for child in self.children:
            look, wide = child.look, child.width_in(width)
            tall = child.measure(wide) if look.height is not None or look.hug else height
            child.draw(out, x + (width - wide) * look.at[0], y + (height - tall) * look.at[1], wide, tall)

    def split_content(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        if not self.children:
            return None, self
        *behind, last = self.children
        head, tail = last.split(last.width_in(width), height, force)
        return (self.holding([*behind, head]), self.holding([*behind, tail])) if head and tail else (None, self)


def _widest(children: list[Box] | tuple[Box, ...]) -> Widths:
    widths = [child.widths() for child in children] or [(0.0, 0.0)]
    return max(least for least, _ in widths), max(natural for _, natural in widths)
