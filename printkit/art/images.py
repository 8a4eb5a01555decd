"""Pictures as they print: fitted to their box, scaled to 300 dpi and set in the kit's ink."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from printkit import limits
from printkit.art.decoder import Copy, Crop, Decoder, PictureTooLarge, Size, UnreadablePicture
from printkit.art.drawing import Color, Image, Rect, luminance
from printkit.art.sketch import sketch
from printkit.diagnostics import Fault
from printkit.files.filesystem import Blob

DPI = 300
MASTER_QUALITY, PRINT_QUALITY = 96, 88
_LONGEST_SIDE = 2_400  # 8 in at 300 dpi
_FACE_HEIGHT = 0.3  # a crop keeps more of the top, where the face is
# A portrait gives up no more than this to its box. It loses height only at its foot, and only down to a square.
_LEAST_HEIGHT, _LEAST_WIDTH = 0.75, 0.8
_SKETCH_REACH = 1 / 29  # of a portrait's longer side
MAP_PIXELS, _SKETCHED_MAP_PIXELS = 40_000_000, 16_000_000
_MAP_SKETCH_REACH = 4.5  # points
_EDGE_SAMPLES = 64
_MOST_REMEMBERED = 1_000
_MASTERS: dict[str, Blob] = {}  # by the digest of the user's file
_hosts_decoder: Decoder | None = None


class GrayPixels(NamedTuple):
    size: Size
    levels: bytes


class Printed(NamedTuple):
    """A picture in its box. Places are shares of the box, from its top left corner."""

    picture: bytes | GrayPixels  # a JPEG, or a line drawing
    place: Rect
    mats: list[Rect]  # behind it, where it leaves room


def use_decoder(decoder: Decoder | None) -> None:
    """A host without Pillow calls this once, before any picture is read."""
    global _hosts_decoder
    _hosts_decoder = decoder


def decoder() -> Decoder:
    if _hosts_decoder:
        return _hosts_decoder
    from printkit.art.pillow_decoder import PillowDecoder

    return PillowDecoder()


@contextmanager
def reading(file: Blob) -> Iterator[Size]:
    """Gives a picture's size, once it is known to be within the limit, and names the file if it cannot be decoded."""
    too_large = f"over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels"
    try:
        width, height = decoder().size(file.data)
        if width * height > limits.IMAGE_PIXELS:
            raise PictureTooLarge
        yield width, height
    except PictureTooLarge:
        raise Fault(f"{file.name} is {too_large}", "save a smaller copy") from None
    except UnreadablePicture:
        raise Fault(f"{file.name} is not a picture that I can read", "save it again as PNG, JPEG or WebP") from None


def master(file: Blob) -> Blob:
    """The picture upright, in sRGB and no larger than can print. As a JPEG it is small enough to keep."""
    if file.digest not in _MASTERS:
        if len(_MASTERS) >= _MOST_REMEMBERED:
            _MASTERS.clear()
        with reading(file) as size:
            copy = Copy((0, 0, *size), scaled(size, min(1, _LONGEST_SIDE / max(size))))
            _MASTERS[file.digest] = Blob.of(file.name, decoder().jpeg(file.data, copy, MASTER_QUALITY))
    return _MASTERS[file.digest]


def scaled(size: tuple[float, float], scale: float) -> Size:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def within(size: Size, pixels: int) -> Size:
    return scaled(size, min(1, math.sqrt(pixels / size[0] / size[1])))


def thumbnail(master: Blob, side: int) -> bytes:
    """A square JPEG of that many pixels."""
    return decoder().jpeg(master.data, Copy(_filling(decoder().size(master.data), 1), (side, side)), PRINT_QUALITY)


def printed(image: Image) -> Printed:
    if image.crop:
        return Printed(_printed_map(image.picture, image.crop, image.width, image.ink), Rect(0, 0, 1, 1), [])
    data, gray = image.picture.data, image.ink != "color"
    crop = (_holding_the_face if image.keeps_face else _filling)(decoder().size(data), image.width / image.height)
    width, height = crop[2] - crop[0], crop[3] - crop[1]
    points = min(image.width / width, image.height / height)  # for each pixel
    copy = Copy(crop, scaled((width, height), min(1, points * DPI / 72)), gray)
    across, down = (width * points / image.width, height * points / image.height) if image.keeps_face else (1, 1)
    place = Rect((1 - across) / 2, (1 - down) / 2, across, down)
    if image.ink == "saver":
        drawing = sketch(decoder().pixels(data, copy), copy.size[0], max(1, round(max(copy.size) * _SKETCH_REACH)))
        return Printed(GrayPixels(copy.size, drawing), place, [Rect(0, 0, 1, 1, fill=(1, 1, 1))])
    return Printed(decoder().jpeg(data, copy, PRINT_QUALITY), place, _mats(data, copy, place))


@lru_cache(maxsize=8)
def _printed_map(master: Blob, crop: Crop, width: float, ink: str) -> bytes | GrayPixels:
    """Nothing outside the crop reaches the PDF. The studio asks for the same map at every edit."""
    cropped = crop[2] - crop[0], crop[3] - crop[1]
    sharp_enough = scaled(cropped, min(1, width / cropped[0] * DPI / 72))
    if ink != "saver":
        return decoder().jpeg(master.data, Copy(crop, within(sharp_enough, MAP_PIXELS), ink == "gray"), PRINT_QUALITY)
    size = within(sharp_enough, _SKETCHED_MAP_PIXELS)
    reach = min(max(2, round(_MAP_SKETCH_REACH * size[0] / width)), 8)
    return GrayPixels(size, sketch(decoder().pixels(master.data, Copy(crop, size, gray=True)), size[0], reach))


def _filling(size: Size, aspect: float) -> Crop:
    """The largest part of a picture that has a box's shape."""
    width, height = scaled((aspect, 1), min(size[0] / aspect, size[1]))
    left, top = (size[0] - width) // 2, round((size[1] - height) * _FACE_HEIGHT)
    return left, top, left + width, top + height


def _holding_the_face(size: Size, aspect: float) -> Crop:
    """The part of a portrait that comes nearest to a box's shape, while it surely holds the face."""
    width, height = size
    if width < height * aspect:
        return 0, 0, width, min(height, round(max(width / aspect, width, _LEAST_HEIGHT * height)))
    trim = int(width - max(height * aspect, _LEAST_WIDTH * width)) // 2
    return trim, 0, width - trim, height


def _mats(picture: bytes, copy: Copy, place: Rect) -> list[Rect]:
    """The room on each side of a picture takes the colour of the edge beside it."""
    if place.x == place.y == 0:
        return []
    count = _EDGE_SAMPLES
    pixels = decoder().pixels(picture, Copy(copy.crop, (count, count)))
    if place.x > place.y:
        sides = {Rect(0, 0, 0.5, 1): slice(0, None, count), Rect(0.5, 0, 0.5, 1): slice(count - 1, None, count)}
    else:
        sides = {Rect(0, 0, 1, 0.5): slice(count), Rect(0, 0.5, 1, 0.5): slice(-count, None)}

    def median(edge: slice) -> Color:
        red, green, blue = (sorted(pixels[channel::3][edge])[count // 2] / 255 for channel in range(3))
        gray = luminance((red, green, blue))
        return (gray, gray, gray) if copy.gray else (red, green, blue)

    return [half._replace(fill=median(edge)) for half, edge in sides.items()]
