"""The small print on a sheet: its title and page number, and the pen for its marks."""

from __future__ import annotations

from printkit.frame import Item
from printkit.pieces.piece import Pen
from printkit.template.spans import runs_of
from printkit.template.style import Styler
from printkit.typeset.text import Paragraph

_ANY_WIDTH = 100_000.0


class Captions:
    def __init__(self, styler: Styler, system: str) -> None:
        self._styler, self._system = styler, system
        self._look = styler.look(styler.root, {"style": "footer", "align": "left"}, {})
        self.pen = Pen(styler.font("body"), styler.color("muted"), styler.color("cut"))

    def title(self, title: str, number: int, count: int, room: float) -> tuple[list[Item], float]:
        """The fullest that fits the room, and its width."""
        pages = f"page {number} of {count}"
        for words in ((title, self._system, pages), (title, pages), (pages,)):
            line = Paragraph(self._look, runs_of(" · ".join(words), self._look, self._styler, None))
            if (width := line.lines_for(_ANY_WIDTH)[0][0].width) <= room:
                break
        items: list[Item] = []
        line.draw(items, 0, 3, _ANY_WIDTH, 9)
        return items, width
