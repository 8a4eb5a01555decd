"""What a map's pixels tell. Each answer is remembered, since the studio asks again at every edit."""

from __future__ import annotations

import math
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from printkit.art.decoder import Copy, Size
from printkit.art.drawing import Image
from printkit.art.grids.finding import MOST_PIXELS, FoundGrid, find_grid
from printkit.art.images import MAP_PIXELS, MASTER_QUALITY, decoder, reading, within
from printkit.files.filesystem import Blob

_JPEG = b"\xff\xd8\xff"
_SAMPLES = 8  # each way, in a square
_REMEMBERED = 8
_DARKEST_WHITE, _LIGHTEST_BLACK = 246, 14


class Tone(IntEnum):
    """What is on one square."""

    DRAWN = 0
    WHITE = 1
    BLACK = 2


@lru_cache(maxsize=_REMEMBERED)
def map_master(file: Blob) -> tuple[Blob, Size]:
    """The map as a JPEG, which is quick to decode again, and the size of the user's own picture."""
    with reading(file) as size:
        if file.data.startswith(_JPEG):
            decoder().pixels(file.data, Copy((0, 0, *size), (1, 1), gray=True))  # it may have been cut short
            return file, size
        copy = Copy((0, 0, *size), within(size, MAP_PIXELS))
        return Blob.of(file.name, decoder().jpeg(file.data, copy, MASTER_QUALITY)), size


@lru_cache(maxsize=_REMEMBERED)
def drawn_grid(master: Blob) -> FoundGrid | None:
    """The grid in the picture, in shares of its width and height."""
    size = decoder().size(master.data)
    width, height = smaller = within(size, MOST_PIXELS)
    found = find_grid(decoder().pixels(master.data, Copy((0, 0, *size), smaller, gray=True)), width)
    return found and FoundGrid(*((x / width, y / height) for x, y in found))


@lru_cache(maxsize=_REMEMBERED)
def tones(image: Image, columns: int, rows: int) -> list[bytes]:
    """The `Tone` of each square, row by row, of an image that is placed in squares."""
    assert image.crop
    width, height = math.ceil(image.width * _SAMPLES), math.ceil(image.height * _SAMPLES)
    pixels = decoder().pixels(image.picture.data, Copy(image.crop, (width, height), gray=True))
    across, down = _spans(columns, image.x, image.width, width), _spans(rows, image.y, image.height, height)

    def tone(column: int, row: int, rim: int) -> Tone:
        (left, right), (top, bottom) = across[column], down[row]
        levels = b"".join(
            pixels[y * width + left + rim : y * width + right - rim] for y in range(top + rim, bottom - rim)
        )
        if min(levels, default=255) >= _DARKEST_WHITE:
            return Tone.WHITE
        return Tone.BLACK if max(levels) <= _LIGHTEST_BLACK else Tone.DRAWN

    middles = {(column, row): tone(column, row, rim=1) for column in range(columns) for row in range(rows)}

    def settled(column: int, row: int) -> Tone:
        """A square's rim is smudged by its neighbours. Where those are as blank as it is, a mark there is a wall."""
        own, around = middles[column, row], ((column + x, row + y) for x in (-1, 0, 1) for y in (-1, 0, 1))
        return tone(column, row, rim=0) if own and all(middles.get(each, own) == own for each in around) else own

    return [bytes(settled(column, row) for column in range(columns)) for row in range(rows)]


def _spans(squares: int, start: float, length: float, pixels: int) -> list[tuple[int, int]]:
    edges = (min(max(round((edge - start) / length * pixels), 0), pixels) for edge in range(squares + 1))
    return list(pairwise(edges))
