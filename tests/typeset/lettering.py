"""Measures the text on typeset pieces: its size, and how near it comes to a cut or a fold."""

import math
from functools import cache
from io import BytesIO
from itertools import pairwise

from fontTools.ttLib import TTFont

from printkit import pipeline
from printkit.art.drawing import Group, Path, Text, points_of
from printkit.read.flags import read_flags


def kit_of(desk, encounter, **flags):
    return pipeline.make(pipeline.load(desk.write("fight.yaml", encounter), flags=read_flags(**flags)))


def marks(items, matrix=(1, 0, 0, 1, 0, 0)):
    """Every item outside its groups, with the matrix that places it."""
    a, b, c, d, e, f = matrix
    for item in items:
        if isinstance(item, Group):
            g, h, i, j, k, m = item.matrix
            within = a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f
            yield from marks(item.items, within)
        else:
            yield item, matrix


def placed(matrix, x, y):
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def sizes(items):
    """Each text with the size that it prints at."""
    return [(item.text, item.size * math.hypot(*at[2:4])) for item, at in marks(items) if isinstance(item, Text)]


@cache
def _face(font):
    return TTFont(BytesIO(font.blob.data), fontNumber=0)


@cache
def _reach(font, letter):
    """How far a letter's ink goes below and above the line, at size 1."""
    face = _face(font)
    glyph = face["glyf"][face.getBestCmap().get(ord(letter), ".notdef")]
    return [getattr(glyph, side, 0) / face["head"].unitsPerEm for side in ("yMin", "yMax")]


def _corners(text, matrix):
    for number, line in enumerate(text.text.split("\n")):
        if line := line.rstrip():
            reaches = [level for letter in line for level in _reach(text.font, letter)]
            width = text.font.widths[line] * text.size + text.spacing * (len(line) - 1)
            levels = [text.y + number * text.leading - reach * text.size for reach in (min(reaches), max(reaches))]
            yield from (placed(matrix, x, y) for x in (text.x, text.x + width) for y in levels)


def _distance(point, start, end):
    along = [end[axis] - start[axis] for axis in (0, 1)]
    share = sum((point[axis] - start[axis]) * along[axis] for axis in (0, 1)) / (math.hypot(*along) ** 2 or 1)
    return math.dist(point, [start[axis] + min(1, max(0, share)) * along[axis] for axis in (0, 1)])


def creases(items, *roles):
    """The straight stretches of the cuts or folds that are drawn on a piece."""
    return [
        (placed(matrix, *points_of(one)[-1]), placed(matrix, *points_of(other)[-1]))
        for item, matrix in marks(items)
        if isinstance(item, Path) and item.role in roles
        for one, other in pairwise(item.steps)
        if other[0] == "l"
    ]


def clearances(piece):
    """Each text of a piece, with its distance from the nearest cut or fold."""
    width, height = piece.size
    for side in filter(None, (piece.front, piece.back)):
        lines = creases(side, "cut", "fold")
        for text, matrix in marks(side):
            if isinstance(text, Text) and (corners := list(_corners(text, matrix))):
                apart = [_distance(corner, *line) for corner in corners for line in lines]
                if piece.round:
                    apart += [width / 2 - math.dist(corner, (width / 2, height / 2)) for corner in corners]
                yield text.text, min(apart + [min(x, y, width - x, height - y) for x, y in corners])
