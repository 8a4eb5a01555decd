"""Portraits: turned by their EXIF, cropped to fit, scaled to 300 dpi and set in the kit's ink."""

from __future__ import annotations

import io
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from printkit import limits
from printkit.diagnostics import Fault

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 300
_LONGEST_SIDE = 2_400  # 8 in at 300 dpi
_FACE_HEIGHT = 0.3  # a crop keeps more of the top, where the face is


def check(path: str) -> None:
    _opened(path)


def jpeg(path: str, width: float, height: float, ink: str) -> bytes:
    """The picture as it prints in a box of that many points."""
    from PIL import Image, ImageOps

    picture = _opened(path)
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


def _opened(path: str) -> Image:
    try:
        return _decoded(path, Path(path).stat().st_mtime_ns)
    except (OSError, ValueError):
        raise Fault(f"the picture {path} does not exist", "check the name and the folder") from None


@lru_cache(maxsize=8)
def _decoded(path: str, changed: int) -> Image:
    from PIL import Image, ImageOps

    too_large = Fault(f"{path} is over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels", "save a smaller copy")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=("PNG", "JPEG", "WEBP", "GIF")) as file:
            if file.width * file.height > limits.IMAGE_PIXELS:
                raise too_large
            file.draft(None, (_LONGEST_SIDE // 2, _LONGEST_SIDE // 2))
            picture = ImageOps.exif_transpose(file)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Fault(f"{path} is not a picture that I can read", "save it again as PNG, JPEG or WebP") from None
    if picture.mode.startswith("I"):
        picture = picture.point(lambda level: level / 256).convert("L")
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    if picture.mode == "RGBA":
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    return picture
