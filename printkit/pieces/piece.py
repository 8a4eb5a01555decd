"""What an aid yields: drawings at their true size, not yet placed on paper."""

from __future__ import annotations

from typing import NamedTuple

from printkit.art.fonts import Font
from printkit.diagnostics import Where
from printkit.frame import Color, Item, Path
from printkit.units import Size


class Piece(NamedTuple):
    size: Size
    front: list[Item]
    back: list[Item] | None = None
    round: bool = False
    gap: float = 0.0
    shared: bool = False  # it has copies, which are embedded once
    spare: bool = False  # a blank that only fills up a row
    outline: Path | None = None  # a cut that is neither a rectangle nor a circle
    where: Where | None = None
    aid: str = ""
    audience: str = "dm"
    is_page: bool = False  # it takes a whole sheet, and is not cut out


class Pen(NamedTuple):
    """What draws the marks around pieces."""

    font: Font
    text: Color
    cut: Color
