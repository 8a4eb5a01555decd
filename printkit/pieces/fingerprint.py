"""A digest of how a piece looks on paper, which is the same from build to build while the piece is."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from functools import lru_cache

from printkit.frame import Group, Icon, Image, Item, Matrix, Outline, Path, Rect, Step, Text
from printkit.units import Size

_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
# Sums that differ in their last bit must round alike, so the point at which rounding flips is one that no length has.
_NUDGE = 0.137_035


def fingerprint(size: Size, is_round: bool, outline: Path | None, front: list[Item], back: list[Item] | None) -> str:
    cut: list[Item] = [outline] if outline else []
    sides = [list(_marks(side, _IDENTITY)) for side in (front, back or [], cut)]
    return hashlib.sha256(repr((_point(*size, _IDENTITY), is_round, sides)).encode()).hexdigest()[:24]


def _marks(items: list[Item], matrix: Matrix) -> Iterator[tuple[object, ...]]:
    """With groups dissolved, since what the typesetter groups depends on the aid's other pieces."""
    a, b, c, d, e, f = matrix
    turn = _whole(100 * a), _whole(100 * b)
    for item in items:
        if isinstance(item, Group):
            g, h, i, j, k, m = item.matrix
            inner = a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f
            yield from _marks(item.items, inner)
        elif isinstance(item, Path):
            yield [_step(step, matrix) for step in item.steps], item.fill, item.stroke, _whole(item.line), item.role
        else:
            yield _point(item.x, item.y, matrix), turn, *_look(item)


def _look(item: Text | Rect | Icon | Image) -> tuple[object, ...]:
    if isinstance(item, Text):
        return item.text, item.font.name, item.color, *map(_whole, (item.size, item.spacing, item.leading))
    if isinstance(item, Icon):
        return _drawing(item.outlines), _whole(item.size), item.color
    shape = map(_whole, (item.width, item.height, item.radius))
    if isinstance(item, Image):
        return *shape, item.picture.digest, item.ink
    return *shape, item.fill, item.stroke, _whole(item.line)


@lru_cache(maxsize=512)
def _drawing(outlines: tuple[Outline, ...]) -> str:
    """An icon goes by its shapes, as the name of a user's own is a path."""
    return hashlib.sha256(repr(outlines).encode()).hexdigest()[:16]


def _step(step: Step, matrix: Matrix) -> tuple[object, ...]:
    return step[0], *(_point(x, y, matrix) for x, y in zip(step[1::2], step[2::2], strict=True))


def _point(x: float, y: float, matrix: Matrix) -> tuple[int, int]:
    a, b, c, d, e, f = matrix
    return _whole(a * x + c * y + e), _whole(b * x + d * y + f)


def _whole(length: float) -> int:
    """In tenths of a point."""
    return round(10 * length + _NUDGE)
