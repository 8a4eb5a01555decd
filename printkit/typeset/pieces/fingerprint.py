"""A digest of how a piece looks on paper, which is the same from build to build while the piece is."""

from __future__ import annotations

import hashlib
from functools import lru_cache

from printkit.art.drawing import (
    IDENTITY,
    Color,
    Group,
    Icon,
    Image,
    Item,
    Matrix,
    Outline,
    Path,
    Rect,
    Step,
    Text,
    points_of,
    within,
)
from printkit.units import Size

# Sums that differ in their last bit must round alike, so the point at which rounding flips is one that no length has.
_NUDGE = 0.137_035


def fingerprint(size: Size, is_round: bool, outline: Path | None, front: list[Item], back: list[Item] | None) -> str:
    return Fingerprinter().of(size, is_round, outline, front, back)


class Fingerprinter:
    """Digests a description of every mark. Users' `printed.json` holds these digests, so its wording cannot change.

    Pieces share most of their marks and colours as objects, and each of those is described once.
    """

    def __init__(self) -> None:
        self._marks: dict[tuple[Rect | int, Matrix], tuple[Item, str]] = {}  # holding the item keeps its id from reuse
        self._colors: dict[int, tuple[Color | None, str]] = {}
        self._styles: dict[tuple[str, str, float, float, float], str] = {}

    def of(self, size: Size, is_round: bool, outline: Path | None, front: list[Item], back: list[Item] | None) -> str:
        cut: list[Item] = [outline] if outline else []
        sides = ", ".join(f"[{self._described(side, IDENTITY) if side else ''}]" for side in (front, back, cut))
        return hashlib.sha256(f"({_point(*size, IDENTITY)}, {is_round}, [{sides}])".encode()).hexdigest()[:24]

    def _described(self, items: list[Item], matrix: Matrix) -> str:
        a, b, c, d, e, f = matrix
        turn, marks = f"({_whole(100 * a)}, {_whole(100 * b)})", []
        for item in items:
            if isinstance(item, Text):
                x, y = _whole(a * item.x + c * item.y + e), _whole(b * item.x + d * item.y + f)
                marks.append(f"(({x}, {y}), {turn}, {item.text!r}, {self._style(item)})")
                continue
            if (known := self._marks.get(key := (item if type(item) is Rect else id(item), matrix))) is None:
                known = self._marks[key] = item, self._shape(item, matrix, turn)
            if known[1]:
                marks.append(known[1])
        return ", ".join(marks)

    def _shape(self, item: Group | Path | Rect | Icon | Image, matrix: Matrix, turn: str) -> str:
        """Groups are dissolved, since what the typesetter groups depends on the aid's other pieces."""
        if isinstance(item, Group):
            return self._described(item.items, within(matrix, item.matrix))
        if isinstance(item, Path):
            steps = [_step(step, matrix) for step in item.steps]
            return (
                f"({steps}, {self._color(item.fill)}, {self._color(item.stroke)}, {_whole(item.line)}, {item.role!r})"
            )
        place = f"{_point(item.x, item.y, matrix)}, {turn}"
        if isinstance(item, Icon):
            return f"({place}, {_drawing(item.outlines)!r}, {_whole(item.size)}, {self._color(item.color)})"
        box = f"{place}, {_whole(item.width)}, {_whole(item.height)}, {_whole(item.radius)}"
        if isinstance(item, Image):
            return f"({box}, {item.picture.digest!r}, {item.ink!r}){item.crop or ''}"
        return f"({box}, {self._color(item.fill)}, {self._color(item.stroke)}, {_whole(item.line)})"

    def _style(self, text: Text) -> str:
        key = font, color, size, spacing, leading = (
            text.font.name,
            self._color(text.color),
            text.size,
            text.spacing,
            text.leading,
        )
        if key not in self._styles:
            self._styles[key] = f"{font!r}, {color}, {_whole(size)}, {_whole(spacing)}, {_whole(leading)}"
        return self._styles[key]

    def _color(self, color: Color | None) -> str:
        if (known := self._colors.get(id(color))) is None:
            known = self._colors[id(color)] = color, repr(color)
        return known[1]


@lru_cache(maxsize=512)
def _drawing(outlines: tuple[Outline, ...]) -> str:
    """An icon goes by its shapes, as the name of a user's own is a path."""
    return hashlib.sha256(repr(outlines).encode()).hexdigest()[:16]


def _step(step: Step, matrix: Matrix) -> tuple[object, ...]:
    return step[0], *(_point(x, y, matrix) for x, y in points_of(step))


def _point(x: float, y: float, matrix: Matrix) -> tuple[int, int]:
    a, b, c, d, e, f = matrix
    return _whole(a * x + c * y + e), _whole(b * x + d * y + f)


def _whole(length: float) -> int:
    """In tenths of a point."""
    return round(10 * length + _NUDGE)
