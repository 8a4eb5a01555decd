"""All that printkit needs of a host to read pictures. A computer has Pillow for it, and a browser its own decoder."""

from __future__ import annotations

from typing import NamedTuple, Protocol

Size = tuple[int, int]  # width and height, in pixels
Crop = tuple[int, int, int, int]  # left, top, right and bottom, in pixels


class Copy(NamedTuple):
    """The copy of a picture that is wanted: `crop`, which lies inside the picture, stretched to `size`."""

    crop: Crop
    size: Size
    gray: bool = False


class UnreadablePicture(Exception):
    """The bytes are not a whole PNG, JPEG, WebP or GIF."""


class PictureTooLarge(Exception):
    """The picture has more pixels than can be decoded."""


class Decoder(Protocol):
    """Each method sees the picture as a viewer shows it: upright, in sRGB, and on white where it is transparent."""

    def size(self, picture: bytes) -> Size: ...

    def jpeg(self, picture: bytes, copy: Copy, quality: int) -> bytes:
        """A JPEG with no EXIF and no profile. A gray one may have one channel or three."""

    def pixels(self, picture: bytes, copy: Copy) -> bytes:
        """Row after row from the top: one byte for a gray pixel, and otherwise its red, green and blue."""
