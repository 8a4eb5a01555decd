"""How a box looks, and how much room it asks for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from printkit.art.drawing import WHITE, Color, Outline
from printkit.art.fonts import Font


class Ornament(NamedTuple):
    name: str
    outlines: tuple[Outline, ...]


@dataclass(slots=True, eq=False)
class Look:
    """A box's resolved properties, in points. Those down to `players_floor` pass to its children."""

    font: Font
    size: float = 9.0
    color: Color = (0.0, 0.0, 0.0)
    align: float = 0.0  # 0 left, 0.5 centre, 1 right
    caps: bool = False
    spacing: float = 0.0
    leading: float = 1.2
    ground: Color = WHITE
    ladder: tuple[float, ...] = ()  # the theme's type sizes, which shrinking text keeps to
    floor: float = 0.0  # in large print, the least size of any text here but credits
    players_floor: float = 0.0  # the floor of a box that is marked `for_players`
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
    corners: str = "round"
    inline: Color | None = None
    pattern: str | None = None
    ornament: Ornament | None = None
    ornament_size: float = 10.0
    shadow: bool = False
    band: float = 0.0
    rotate: int = 0
    at: tuple[float, float] = (0.5, 0.5)
    lines: int = 0
    narrow: bool = False  # its text counts as fitting with a word narrowed
    across: int = 0
    lead: int = 1
    repeat: bool = False
    continued: bool = False
    keep: bool = False
    sticky: bool = False
    place: str = "next"  # on a board
    pieces: int = 0  # how many a board fills; 0 for as few as it needs
    smallest: float = 0.0  # the least size of a board's type

    def for_child(self) -> Look:
        return Look(
            self.font,
            self.size,
            self.color,
            self.align,
            self.caps,
            self.spacing,
            self.leading,
            self.ground,
            self.ladder,
            self.floor,
            self.players_floor,
        )
