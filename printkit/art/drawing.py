"""The drawing that every exporter shares. Points, from the top left corner, y down."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from printkit.art.fonts import Font
    from printkit.files.filesystem import Blob

Color = tuple[float, float, float]
Matrix = tuple[float, float, float, float, float, float]
Step: TypeAlias = tuple[str, *tuple[float, ...]]  # ("m", x, y), ("l", x, y), ("c", x1, y1, x2, y2, x, y) or ("h",)

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
WHITE: Color = (1.0, 1.0, 1.0)
HAIRLINE = 0.4  # thinner lines drop out on home printers
_ARC = 0.5523  # puts a Bézier curve's handles so that it draws a quarter circle


@dataclass(slots=True)
class Text:
    x: float
    y: float  # of the baseline
    text: str
    font: Font
    size: float
    color: Color
    spacing: float = 0.0
    leading: float = 0.0  # from one baseline to the next, where the text has several lines


class Rect(NamedTuple):
    """A rectangle. With a radius of half its side, a circle."""

    x: float
    y: float
    width: float
    height: float
    radius: float = 0.0
    fill: Color | None = None
    stroke: Color | None = None
    line: float = 0.6


class Path(NamedTuple):
    """`role` is art, cut or fold. A cut with no stroke guides a cutting machine and does not print."""

    steps: tuple[Step, ...]
    fill: Color | None = None
    stroke: Color | None = None
    line: float = 0.6
    role: str = "art"


class Outline(NamedTuple):
    """One shape of an icon, in a square of side 1."""

    steps: tuple[Step, ...]
    filled: bool = True
    line: float = 0.0
    even_odd: bool = False
    white: bool = False


class Icon(NamedTuple):
    x: float
    y: float
    size: float
    name: str
    outlines: tuple[Outline, ...]
    color: Color
    ground: Color  # what its white parts are painted in, so that they show on a white icon too


class Image(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    radius: float
    picture: Blob
    ink: str
    keeps_face: bool = False  # it is fitted to its box, rather than cropped to it
    crop: tuple[int, int, int, int] | None = None  # of a map: the pixels that fill its box


class Group(NamedTuple):
    """Items that are drawn many times are marked: `shared` to embed them once, `reused` to write them out once."""

    items: list[Item]
    matrix: Matrix
    shared: bool = False
    reused: bool = False
    clip: tuple[Step, ...] = ()  # nothing shows outside it


Item: TypeAlias = Text | Rect | Path | Icon | Image | Group


class Sheet(NamedTuple):
    width: float
    height: float
    items: list[Item]
    is_back: bool = False
    held_back: bool = False  # its pieces are for the DM to keep out of sight
    held_back_below: float | None = None  # the same, for only those below this line
    trim: tuple[float, float, float, float] | None = None  # left, top, right and bottom of its cuts, if they have bleed
    bleed: float = 0.0
    registration: float | None = None  # how far a cutter's marks are from its edges
    on_its_side: bool = False  # a wide sheet that its PDF turns a quarter clockwise, to make an upright page

    @property
    def page_size(self) -> tuple[float, float]:
        return (self.height, self.width) if self.on_its_side else (self.width, self.height)


def moved(items: list[Item], x: float, y: float, scale: float = 1.0, shared: bool = False) -> Group:
    return Group(items, (scale, 0, 0, scale, x, y), shared)


def turned(items: list[Item], degrees: int, x: float, y: float, width: float, height: float) -> Group:
    """Items drawn at the origin, turned clockwise to fill the given box."""
    matrices: dict[int, Matrix] = {
        0: (1, 0, 0, 1, x, y),
        90: (0, 1, -1, 0, x + width, y),
        180: (-1, 0, 0, -1, x + width, y + height),
        270: (0, -1, 1, 0, x, y + height),
    }
    return Group(items, matrices[degrees])


def within(outer: Matrix, inner: Matrix) -> Matrix:
    """The matrix of a group that lies in another."""
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f


def points_of(step: Step) -> list[tuple[float, float]]:
    """The points of one step of a path. The last is where it ends, and those before it are a curve's handles."""
    numbers = step[1:]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def polyline(*points: tuple[float, float], closed: bool = False) -> tuple[Step, ...]:
    return (("m", *points[0]), *(("l", *point) for point in points[1:]), *((("h",),) if closed else ()))


def rounded(x: float, y: float, width: float, height: float, radius: float) -> tuple[Step, ...]:
    right, bottom, r = x + width, y + height, min(radius, width / 2, height / 2)
    if not r:
        return polyline((x, y), (right, y), (right, bottom), (x, bottom), closed=True)
    k = r * (1 - _ARC)
    return (
        ("m", x + r, y),
        ("l", right - r, y),
        ("c", right - k, y, right, y + k, right, y + r),
        ("l", right, bottom - r),
        ("c", right, bottom - k, right - k, bottom, right - r, bottom),
        ("l", x + r, bottom),
        ("c", x + k, bottom, x, bottom - k, x, bottom - r),
        ("l", x, y + r),
        ("c", x, y + k, x + k, y, x + r, y),
        ("h",),
    )


def luminance(color: Color) -> float:
    return 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]


def mixed(color: Color, other: Color, share: float) -> Color:
    red, green, blue = (own + (theirs - own) * share for own, theirs in zip(color, other, strict=True))
    return red, green, blue
