"""A box that shows the first of its choices that fits."""

from __future__ import annotations

from printkit.art.drawing import Item
from printkit.typeset.boxes.box import SLACK, Box
from printkit.typeset.boxes.containers import Stack, Widths
from printkit.typeset.boxes.look import Look


class First(Box):
    """Failing all, it shows the last, which may shrink.

    With a `height` or `grow`, a choice must also fit the height, and the box asks only for the room of its last.
    """

    def __init__(self, look: Look, children: list[Box]) -> None:
        self.look, self.children = look, children or [Box(look.for_child())]

    def _chosen(self, width: float, height: float = float("inf")) -> Box:
        for choice in self.children[:-1]:
            if choice.is_easy(width) and choice.measure(choice.width_in(width)) <= height + SLACK:
                return choice
        return self.children[-1]

    def _least(self, width: float) -> Box:
        return self.children[-1] if self.look.grow or self.look.height is not None else self._chosen(width)

    def content_widths(self) -> Widths:
        return self.children[-1].widths()[0], self.children[0].widths()[1]

    def content_is_easy(self, width: float) -> bool:
        return self._chosen(width).is_easy(width)

    def content_height(self, width: float) -> float:
        choice = self._least(width)
        own = choice.width_in(width)
        return choice.measure(own) if own <= width + 1 else float("inf")

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look, choice = self.look, self._chosen(width, height)
        wide = choice.width_in(width)
        tall = height if look.valign is None and choice.look.height is None else choice.measure(wide)
        choice.draw(out, x + (width - wide) * look.align, y + (height - tall) * (look.valign or 0), wide, tall)

    def split_content(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        if self.look.grow and (whole := self._chosen(width, height)) is not self.children[-1]:
            return Stack(self.look, [whole]), None  # the last choice may be a longer one, meant for running on
        return Stack(self.look, [self._least(width)]).split_content(width, height, force)
