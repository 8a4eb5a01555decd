"""Portraits: turned by their EXIF, fitted to their box, scaled to 300 dpi and set in the kit's ink."""

from __future__ import annotations

import io
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING

from printkit import limits
from printkit.diagnostics import Fault
from printkit.files.filesystem import Blob

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 300
_LONGEST_SIDE = 2_400  # 8 in at 300 dpi
_FACE_HEIGHT = 0.3  # a crop keeps more of the top, where the face is
# A portrait gives up no more than this to its box. It loses height only at its foot, and only down to a square.
_LEAST_HEIGHT, _LEAST_WIDTH = 0.75, 0.8
_MOST_REMEMBERED = 1_000
_MASTERS: dict[str, Blob] = {}  # by the digest of the user's file


def master(file: Blob) -> Blob:
    """The picture upright, in sRGB and no larger than can print. As a JPEG it is small enough to keep."""
    if file.digest not in _MASTERS:
        if len(_MASTERS) >= _MOST_REMEMBERED:
            _MASTERS.clear()
        _flattened(_opened(file)).save(encoded := io.BytesIO(), "JPEG", quality=96, subsampling=0)
        _MASTERS[file.digest] = Blob.of(file.name, encoded.getvalue())
    return _MASTERS[file.digest]


def jpeg(master: Blob, width: float, height: float, ink: str, keeps_face: bool = False) -> bytes:
    """The picture as it prints in a box of that many points."""
    from PIL import Image, ImageOps

    picture: Image.Image = Image.open(io.BytesIO(master.data))
    picture.draft(None, (round(width * DPI / 72), round(height * DPI / 72)))
    if keeps_face:
        picture = picture.crop(_kept_part(picture.size, width / height))
    scale = min(DPI / 72, (max if keeps_face else min)(picture.width / width, picture.height / height))
    pixels = max(1, round(width * scale)), max(1, round(height * scale))
    if keeps_face:
        fill = min(pixels[0] / picture.width, pixels[1] / picture.height)
        inside = max(1, round(picture.width * fill)), max(1, round(picture.height * fill))
        picture = picture.resize(inside, Image.Resampling.LANCZOS)
    else:
        picture = ImageOps.fit(picture, pixels, Image.Resampling.LANCZOS, centering=(0.5, _FACE_HEIGHT))
    if ink != "color":
        picture = picture.convert("L")
    if ink == "saver":
        picture = _sketch(picture)
    if picture.size != pixels:
        picture = _matted(picture, pixels, on_white=ink == "saver")
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=88)
    return encoded.getvalue()


def _kept_part(size: tuple[int, int], aspect: float) -> tuple[int, int, int, int]:
    """The part of a portrait that comes nearest to a box's shape, while it surely holds the face."""
    width, height = size
    if width < height * aspect:
        return 0, 0, width, min(height, round(max(width / aspect, width, _LEAST_HEIGHT * height)))
    trim = int(width - max(height * aspect, _LEAST_WIDTH * width)) // 2
    return trim, 0, width - trim, height


def _matted(picture: Image, size: tuple[int, int], on_white: bool) -> Image:
    """The picture in the middle of a larger one. The room on each side takes the colour of the edge beside it."""
    from PIL import Image, ImageStat

    width, height = picture.size
    left, top = (size[0] - width) // 2, (size[1] - height) // 2
    mat = Image.new(picture.mode, size, "white")
    if size[0] - width > size[1] - height:
        sides = {(0, 0, 1, height): (0, 0, left, size[1]), (width - 1, 0, width, height): (left, 0, *size)}
    else:
        sides = {(0, 0, width, 1): (0, 0, size[0], top), (0, height - 1, width, height): (0, top, *size)}
    for edge, room in () if on_white else sides.items():
        mat.paste(tuple(ImageStat.Stat(picture.crop(edge)).median), room)
    mat.paste(picture, (left, top))
    return mat


def _sketch(gray: Image) -> Image:
    """Keeps only what is darker than its surroundings, which leaves a line drawing."""
    from PIL import ImageChops, ImageFilter

    edges = ImageChops.subtract(gray.filter(ImageFilter.GaussianBlur(max(gray.size) / 70)), gray)
    return edges.point(lambda depth: 255 if depth < 8 else max(40, 255 - 6 * depth))


def _opened(blob: Blob) -> Image:
    from PIL import Image, ImageOps

    path, formats = blob.name, ("PNG", "JPEG", "WEBP", "GIF")
    too_large = Fault(f"{path} is over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels", "save a smaller copy")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(blob.data), formats=formats) as file:
            if file.width * file.height > limits.IMAGE_PIXELS:
                raise too_large
            file.draft(None, (_LONGEST_SIDE // 2, _LONGEST_SIDE // 2))
            return ImageOps.exif_transpose(file)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Fault(f"{path} is not a picture that I can read", "save it again as PNG, JPEG or WebP") from None


def _flattened(picture: Image) -> Image:
    """The picture in sRGB, on white."""
    from PIL import Image

    profile, is_gray = picture.info.get("icc_profile"), picture.mode[0] in "1LI"
    if picture.mode.startswith("I"):
        picture = picture.point(lambda level: level / 256).convert("L")
    if picture.mode != "CMYK":
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    colors = _in_srgb(picture if picture.mode == "CMYK" else picture.convert("L" if is_gray else "RGB"), profile)
    if picture.mode != "RGBA":
        return colors
    return Image.composite(colors, Image.new("RGB", picture.size, "white"), picture.getchannel("A"))


def _in_srgb(picture: Image, profile: bytes | None) -> Image:
    """A damaged profile is passed over, as viewers pass it over."""
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode="RGB") or picture
    return picture.convert("RGB")
