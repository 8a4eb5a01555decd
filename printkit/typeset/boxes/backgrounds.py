"""What lies behind a box: its shape, pattern, frame, rules and ornaments."""

from __future__ import annotations

import math
from functools import cache, lru_cache

from printkit.art.drawing import Color, Group, Icon, Item, Path, Rect, Step, luminance, mixed, polyline, rounded
from printkit.typeset.boxes.look import Look, Ornament

CORNERS = ("round", "cut", "scoop")
PATTERNS = ("rays", "lattice", "stripes")
_INLINE_INSET = 2.0
_REACH = 100.0  # patterns are drawn this far around their middle, and scaled to the box


def draw(out: list[Item], look: Look, x: float, y: float, width: float, height: float) -> None:
    out += _ground(look, x, y, width, height)


@lru_cache(maxsize=1024)
def _ground(look: Look, x: float, y: float, width: float, height: float) -> list[Item]:
    out: list[Item] = []
    radius = min(look.radius, width / 2, height / 2)
    # A disc or a pill stays round in every theme.
    corners = look.corners if 0 < radius < min(width, height) / 2 else "round"
    if look.pattern and look.fill:
        out.append(_shape((x, y, width, height, radius), corners, look.fill, None, look.line))
        out.append(_patterned(look.pattern, look.fill, (x, y, width, height, radius), corners))
        if look.stroke:
            out.append(_shape((x, y, width, height, radius), corners, None, look.stroke, look.line))
    else:
        out.append(_shape((x, y, width, height, radius), corners, look.fill, look.stroke, look.line))
    if look.inline and min(width, height) > 6 * _INLINE_INSET:
        inset = _INLINE_INSET + (look.line / 2 if look.stroke else 0)
        inner = radius if corners == "scoop" else max(0.0, radius - inset * (0.6 if corners == "cut" else 1))
        out.append(
            _shape(
                (x + inset, y + inset, width - 2 * inset, height - 2 * inset, inner), corners, None, look.inline, 0.5
            )
        )
    if look.ornament and (color := look.inline or look.stroke) and min(width, height) > 4 * look.ornament_size:
        out += _in_corners(look.ornament, look, color, (x, y, width, height))
    return out


def draw_rules(out: list[Item], look: Look, x: float, y: float, width: float, height: float) -> None:
    if look.over:
        out.append(Path(polyline((x, y), (x + width, y)), None, look.over, look.line))
    if look.under:
        level = y + height - look.line / 2  # inside the box, where the next one's fill cannot cover it
        end = x + width
        if look.ornament and not (look.fill or look.stroke):
            size = look.ornament_size
            end -= size
            out.append(Icon(end, level - size / 2, size, *look.ornament, look.under, look.ground))
        out.append(Path(polyline((x, level), (end, level)), None, look.under, look.line))


Bounds = tuple[float, float, float, float, float]  # x, y, width, height, and the corners' radius


def _shape(bounds: Bounds, corners: str, fill: Color | None, stroke: Color | None, line: float) -> Item:
    if corners == "round":
        return Rect(*bounds, fill, stroke, line)
    return Path(_outline(bounds, corners), fill, stroke, line)


def _outline(bounds: Bounds, corners: str) -> tuple[Step, ...]:
    if corners == "round":
        return rounded(*bounds)
    x, y, width, height, r = bounds
    right, bottom = x + width, y + height
    # Clockwise: where each corner starts, the point just inside it, and where it ends.
    turns = [
        ((right - r, y), (right - r, y + r), (right, y + r)),
        ((right, bottom - r), (right - r, bottom - r), (right - r, bottom)),
        ((x + r, bottom), (x + r, bottom - r), (x, bottom - r)),
        ((x, y + r), (x + r, y + r), (x + r, y)),
    ]
    steps: list[Step] = [("m", x + r, y)]
    for start, inside, end in turns:
        handles = [
            own + 0.55 * (toward - own) for point in (start, end) for own, toward in zip(point, inside, strict=True)
        ]
        curve: tuple[float, ...] = (*handles, *end)
        steps += [("l", *start), ("c", *curve) if corners == "scoop" else ("l", *end)]
    return (*steps, ("h",))


def _patterned(pattern: str, ground: Color, bounds: Bounds, corners: str) -> Group:
    x, y, width, height, _ = bounds
    scale = round(math.hypot(width, height) / 2 / _REACH + 0.005, 2)
    fineness = min(4, math.ceil(scale - 0.2) or 1) if pattern == "lattice" else 1  # its cells keep their size
    middle = Group(
        _pattern(pattern, ground, fineness), (scale, 0, 0, scale, x + width / 2, y + height / 2), shared=True
    )
    return Group([middle], (1, 0, 0, 1, 0, 0), clip=_outline(bounds, corners))


@cache
def _pattern(name: str, ground: Color, fineness: int) -> list[Item]:
    """Tone on tone, so that it never fights a picture or a word."""
    is_dark = luminance(ground) < 0.62
    tone = mixed(ground, (1.0, 1.0, 1.0), 0.11 if is_dark else 0.55)
    shapes = _rays() if name == "rays" else _stripes() if name == "stripes" else _lattice(fineness)
    return [Path(tuple(step for shape in shapes for step in polyline(*shape, closed=True)), tone)]


Corners = list[tuple[float, float]]


def _rays() -> list[Corners]:
    def edge(turn: float) -> tuple[float, float]:
        return 1.1 * _REACH * math.sin(turn * math.tau), 1.1 * _REACH * math.cos(turn * math.tau)

    return [[(0, 0), edge((ray - 0.25) / 16), edge((ray + 0.25) / 16)] for ray in range(16)]


def _lattice(fineness: int) -> list[Corners]:
    wide, high = 8 / fineness, 12 / fineness  # from a diamond's middle to its corners
    across, down = range(-6 * fineness, 6 * fineness + 1), range(-4 * fineness, 4 * fineness + 1)
    middles = [(2 * wide * column, 2 * high * row) for column in across for row in down]
    return [[(x, y - high), (x + wide, y), (x, y + high), (x - wide, y)] for x, y in middles]


def _stripes() -> list[Corners]:
    bands = ((-128, 6), (-112, 16), (-44, 88), (52, 5), (96, 16), (122, 6))
    lean = 0.5 * _REACH
    return [
        [(x + lean, -_REACH), (x + wide + lean, -_REACH), (x + wide - lean, _REACH), (x - lean, _REACH)]
        for x, wide in bands
    ]


def _in_corners(ornament: Ornament, look: Look, color: Color, box: tuple[float, float, float, float]) -> list[Item]:
    """Drawn for the top left corner, and mirrored into the others."""
    x, y, width, height = box
    inset = 2 * _INLINE_INSET
    drawing: list[Item] = [Icon(inset, inset, look.ornament_size, *ornament, color, look.ground)]
    return [
        Group(drawing, (across, 0, 0, down, x + width * (across < 0), y + height * (down < 0)))
        for across in (1, -1)
        for down in (1, -1)
    ]
