"""The `Decoder` of a computer. It holds one whole copy of a picture at most, and works on that in strips."""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import ExifTags, Image, ImageOps

from printkit.art.decoder import Copy, PictureTooLarge, Size, UnreadablePicture

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_STRIP_ROWS = 128
_LEFT_TO_RESAMPLE = 1.3  # shrinking by whole blocks of pixels is cheap, and stops at this many times the goal
_FULL_COLOR_QUALITY = 95  # from here a JPEG keeps the colour of every pixel
# What each EXIF orientation does to the stored picture.
_MIRRORED, _UPSIDE_DOWN, _SIDEWAYS = {2, 3, 6, 7}, {3, 4, 7, 8}, {5, 6, 7, 8}

Box = tuple[float, float, float, float]


class PillowDecoder:
    def size(self, picture: bytes) -> Size:
        with _opened(picture) as file:
            return (file.height, file.width) if _orientation(file) in _SIDEWAYS else file.size

    def jpeg(self, picture: bytes, copy: Copy, quality: int) -> bytes:
        subsampling = "4:4:4" if quality >= _FULL_COLOR_QUALITY else "4:2:0"
        _copied(picture, copy).save(encoded := io.BytesIO(), "JPEG", quality=quality, subsampling=subsampling)
        return encoded.getvalue()

    def pixels(self, picture: bytes, copy: Copy) -> bytes:
        return _copied(picture, copy).tobytes()


@contextmanager
def _opened(picture: bytes) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield Image.open(io.BytesIO(picture), "r", _FORMATS)
    except Image.DecompressionBombError as error:
        raise PictureTooLarge from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise UnreadablePicture from error


def _orientation(file: Image.Image) -> int:
    """A PNG's own `getexif` would decode the whole picture."""
    orientation = Image.Image.getexif(file).get(ExifTags.Base.Orientation)
    return orientation if isinstance(orientation, int) else 1


def _copied(picture: bytes, copy: Copy) -> Image.Image:
    with _opened(picture) as file:
        orientation, profile = _orientation(file), file.info.get("icc_profile")
        box, size = _as_stored(copy, file.size, orientation)
        box = _drafted(file, box, size, copy.gray and not profile)
        shrunk, box = _shrunk(_first_webp_frame(file) or file, box, size)
    del file  # its pixels would stay in memory beside each copy
    result = _in_srgb(shrunk if box == (0, 0, *size) else shrunk.resize(size, Image.Resampling.LANCZOS, box), profile)
    if result.mode != (mode := "L" if copy.gray else "RGB"):
        result = result.convert(mode)
    if orientation in _SIDEWAYS:
        result = result.transpose(Image.Transpose.TRANSPOSE)
    if orientation in _MIRRORED:
        result = ImageOps.mirror(result)
    return ImageOps.flip(result) if orientation in _UPSIDE_DOWN else result


def _as_stored(copy: Copy, stored: Size, orientation: int) -> tuple[Box, Size]:
    """The copy's crop and size, as they are before the picture is turned upright."""
    left, top, right, bottom = copy.crop
    width, height = stored[::-1] if orientation in _SIDEWAYS else stored
    if orientation in _MIRRORED:
        left, right = width - right, width - left
    if orientation in _UPSIDE_DOWN:
        top, bottom = height - bottom, height - top
    if orientation in _SIDEWAYS:
        return (top, left, bottom, right), copy.size[::-1]
    return (left, top, right, bottom), copy.size


def _drafted(file: Image.Image, box: Box, size: Size, gray: bool) -> Box:
    """Lets a JPEG be decoded at a half, a quarter or an eighth of its size. Gives the box at that size."""
    left, top, right, bottom = box
    width, height = file.size
    enough = math.ceil(width * size[0] / (right - left)), math.ceil(height * size[1] / (bottom - top))
    draft = file.draft("L" if gray else None, enough)
    scale = draft[1][2] / width if draft else 1
    return left * scale, top * scale, right * scale, bottom * scale


def _first_webp_frame(file: Image.Image) -> Image.Image | None:
    """Pillow's own `load` holds a WebP's pixels four times over. It is used only if this private part is gone."""
    if file.format != "WEBP" or not hasattr(vars(file).get("_decoder"), "get_next"):
        return None
    if not (frame := vars(file).pop("_decoder").get_next()):
        raise UnreadablePicture
    mode = "RGBA" if file.mode == "RGBA" else "RGBX"
    return Image.frombuffer(mode, file.size, frame[0], "raw", mode, 0, 1)


def _shrunk(file: Image.Image, box: Box, size: Size) -> tuple[Image.Image, Box]:
    """What is in the box, on white and not much larger than `size`, and where the box lies in that."""
    left, top, right, bottom = int(box[0]), int(box[1]), math.ceil(box[2]), math.ceil(box[3])
    block = max(1, int(min((right - left) / size[0], (bottom - top) / size[1]) / _LEFT_TO_RESAMPLE))
    mode = "CMYK" if file.mode == "CMYK" else "L" if file.mode[0] in "1LI" else "RGB"
    file.load()  # first, since a progressive JPEG needs much room while it is decoded
    if block == 1 and box == (0, 0, *file.size) and file.mode == mode and not file.has_transparency_data:
        return file, box
    shrunk = Image.new(mode, (math.ceil((right - left) / block), math.ceil((bottom - top) / block)))
    for row in range(top, bottom, _STRIP_ROWS * block):
        strip = file.crop((left, row, right, min(bottom, row + _STRIP_ROWS * block)))
        shrunk.paste(_on_white(strip).convert(mode).reduce(block), (0, (row - top) // block))
    return shrunk, ((box[0] - left) / block, (box[1] - top) / block, (box[2] - left) / block, (box[3] - top) / block)


def _on_white(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        return picture.point(lambda level: level / 256).convert("L")
    if not picture.has_transparency_data:
        return picture
    picture = picture.convert("RGBA")
    return Image.composite(picture.convert("RGB"), Image.new("RGB", picture.size, "white"), picture.getchannel("A"))


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A damaged profile is passed over, as viewers pass it over."""
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            in_place = picture.mode == "RGB"
            return ImageCms.profileToProfile(picture, source, srgb, outputMode="RGB", inPlace=in_place) or picture
    return picture
