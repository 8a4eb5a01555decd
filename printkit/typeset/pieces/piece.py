"""What an aid yields: drawings at their true size, not yet placed on paper."""

from __future__ import annotations

from typing import NamedTuple

from printkit.art.drawing import Color, Item, Path
from printkit.art.fonts import Font
from printkit.diagnostics import Where
from printkit.model.layout import Stock
from printkit.model.template import Audience
from printkit.model.words import SheetWords
from printkit.typeset.pieces.fingerprint import fingerprint
from printkit.typeset.pieces.subject import Subject
from printkit.units import Size

DIAGRAM_SIZE: Size = (150.0, 15.0)


class Piece(NamedTuple):
    size: Size
    front: list[Item]
    back: list[Item] | None = None
    round: bool = False
    gap: float = 0.0
    shared: bool = False  # it has copies, which are embedded once
    spare: bool = False  # a blank that only fills up a row
    held_back: bool = False  # only a secret calls for it, so it prints apart
    outline: Path | None = None  # a cut that is neither a rectangle nor a circle
    where: Where | None = None
    aid: str = ""
    audience: Audience = "dm"
    is_page: bool = False  # it takes a whole sheet, and is not cut out
    is_to_scale: bool = False  # as a page it reaches the margin, has a ruler, and is trimmed
    stock: Stock = "card"
    fight: str | None = None  # the title of the fight that it is made for; none if it serves the whole evening
    name: str = ""  # as a person would say it: "Wren's tent"
    subject: Subject | None = None
    place: int = 0  # among those that its template lists; the cards that it runs on to share it
    diagram: list[Item] | None = None  # how it folds, for the edge of its sheet

    @property
    def creature_name(self) -> str | None:
        """The name and number of the creature that it is made for, if any."""
        return self.subject.name if self.subject and self.subject.is_creature else None

    @property
    def fingerprint(self) -> str:
        """Equal for pieces that print alike. It takes time, so a caller keeps it."""
        return fingerprint(self.size, self.round, self.outline, self.front, self.back)


class Pen(NamedTuple):
    """What draws the marks around pieces."""

    font: Font
    text: Color
    cut: Color
    words: SheetWords
