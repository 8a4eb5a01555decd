"""Cut lines, crop marks, and the strip with each sheet's title and ruler."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from printkit.art.drawing import HAIRLINE, WHITE, Item, Path, Step, Text, moved, polyline, rounded, turned
from printkit.output.impose.grid import Placed
from printkit.typeset.pieces.piece import Pen
from printkit.typeset.pieces.room import SIDE_STRIP
from printkit.units import INCH, MM, Margin, Size

_MARK = 9.0
_SMALL = 6.5
_STRIP_HEIGHT = 12.0


def cut_marks(
    placed: list[Placed], page: Size, margin: Margin, bleed: float, side_strips: bool, pen: Pen
) -> list[Item]:
    """The marks to cut by: without bleed the cuts, which neighbours share; with it crop marks, clear of the pieces."""
    printed = None if bleed else pen.cut
    level: dict[float, list[tuple[float, float]]] = defaultdict(list)
    upright: dict[float, list[tuple[float, float]]] = defaultdict(list)
    items: list[Item] = []
    for piece, x, y in placed:
        width, height = piece.size
        if piece.outline:
            items.append(moved([piece.outline._replace(stroke=pen.cut)], x, y))
        elif piece.round:
            items.append(Path(rounded(x, y, width, height, width), None, pen.cut, role="cut"))
        else:
            for edge in (y, y + height):
                level[round(edge, 3)].append((x, x + width))
            for edge in (x, x + width):
                upright[round(edge, 3)].append((y, y + height))
    cuts = [polyline((start, y), (end, y)) for y, spans in level.items() for start, end in _joined(spans)]
    cuts += [polyline((x, start), (x, end)) for x, spans in upright.items() for start, end in _joined(spans)]
    if cuts:
        items.append(Path(sum(cuts, ()), None, printed, role="cut"))
        across, down = margin.on(page)
        keep_clear = across + (SIDE_STRIP - 2 if side_strips else 0), down, down + (0 if side_strips else 14)
        if steps := tuple(_crop_marks(placed, page, keep_clear, bleed)):
            # Over the bleed's own colour, a mark needs a white edge to be seen.
            items += [Path(steps, None, WHITE, 1.4)] * bool(bleed) + [Path(steps, None, pen.text, HAIRLINE)]
    return items


def _joined(spans: list[tuple[float, float]]) -> list[tuple[float, float]]:
    joined: list[tuple[float, float]] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1] + 0.01:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _crop_marks(placed: list[Placed], page: Size, keep_clear: tuple[float, ...], bleed: float) -> Iterator[Step]:
    """Marks point away from each corner. Those between pieces lie in the bleed, and so outlast the first cut."""
    boxes = [(x, y, x + p.size[0], y + p.size[1]) for p, x, y in placed if not (p.round or p.outline)]
    everything = [(x, y, x + p.size[0], y + p.size[1]) for p, x, y in placed]
    block = [edge(box[side] for box in everything) for side, edge in enumerate((min, min, max, max))]
    limit = keep_clear[0], keep_clear[1], page[0] - keep_clear[0], page[1] - keep_clear[2]
    marks = set()
    for box in boxes:
        for side, outward in enumerate((-1, -1, 1, 1)):
            on_rim = abs(box[side] - block[side]) < 0.01
            reach = min(bleed + _MARK, (limit[side] - box[side]) * outward) if on_rim else bleed
            start = min(1.5, bleed / 3) if bleed else 0.0
            if reach > start:
                along = box[side] + outward * start, box[side] + outward * reach
                for across in (box[(side + 1) % 2], box[(side + 1) % 2 + 2]):
                    ends = [(round(at, 3), round(across, 3)) for at in along]
                    marks.add(tuple(end[::-1] if side % 2 else end for end in ends))
    for ends_of_mark in sorted(marks):
        yield from polyline(*ends_of_mark)


def strips(
    page: Size, margin: Margin, side_strips: bool, title: list[Item], title_width: float, ruler: bool, pen: Pen
) -> list[Item]:
    across, down = margin.on(page)
    if side_strips:
        length = page[1] - 2 * down
        rulers = turned(_rulers(length - 10, pen), 90, page[0] - across - _STRIP_HEIGHT, down, _STRIP_HEIGHT, length)
        return [
            turned(title, 270, across + 1.5, down, _STRIP_HEIGHT, length),
            rulers._replace(reused=True),
        ]
    top, spare = page[1] - down - _STRIP_HEIGHT, page[0] - 2 * across - title_width - 10
    items: list[Item] = [moved(title, across, top)]
    if ruler:
        items.append(moved(_rulers(spare, pen), across + title_width + 10, top))
    return items


@lru_cache(maxsize=16)
def _rulers(room: float, pen: Pen) -> list[Item]:
    """An inch scale and a centimetre scale, as long as fit, ending at the right of the room."""
    inches, centimetres = next(
        ((i, c) for i, c in ((2, 5), (1, 3), (1, 2)) if i * INCH + c * 10 * MM + 40 <= room), (1, 1)
    )
    metric = room - centimetres * 10 * MM - 16
    return [
        *_scale(metric - inches * INCH - 22, inches, INCH, 4, pen.words.inches, pen),
        *_scale(metric, centimetres, 10 * MM, 2, pen.words.centimetres, pen),
    ]


def _scale(left: float, count: int, unit: float, parts: int, last: str, pen: Pen) -> list[Item]:
    base = _STRIP_HEIGHT - 1
    steps = polyline((left, base), (left + count * unit, base))
    for tick in range(count * parts + 1):
        x = left + tick * unit / parts
        steps += polyline((x, base), (x, base - (2.5 if tick % parts else 8)))
    labels = [(n, last.format(number=n) if n == count else str(n)) for n in range(1, count + 1)]
    texts = [Text(left + n * unit + 1.5, base - 3, label, pen.font, _SMALL, pen.text) for n, label in labels]
    return [Path(steps, None, pen.text, HAIRLINE), *texts]
