"""Portraits: turned by their EXIF, cropped to fit, scaled to 300 dpi and set in the kit's ink."""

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


def jpeg(master: Blob, width: float, height: float, ink: str) -> bytes:
    """The picture as it prints in a box of that many points."""
    from PIL import Image, ImageOps

    picture: Image.Image = Image.open(io.BytesIO(master.data))
    picture.draft(None, (round(width * DPI / 72), round(height * DPI / 72)))
    scale = min(DPI / 72, picture.width / width, picture.height / height)
    pixels = max(1, round(width * scale)), max(1, round(height * scale))
    picture = ImageOps.fit(picture, pixels, Image.Resampling.LANCZOS, centering=(0.5, _FACE_HEIGHT))
    if ink != "color":
        picture = picture.convert("L")
    if ink == "saver":
        picture = _sketch(picture)
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=88)
    return encoded.getvalue()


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
