"""Pictures, read by the browser's own decoder. web/site/worker/pictures.ts is the other half."""

from __future__ import annotations

import hashlib
import re
import struct
from functools import lru_cache
from typing import Protocol

from printkit import limits
from printkit.art.decoder import Copy, PictureTooLarge, Size, UnreadablePicture
from printkit.studio.browser.javascript import ByteArray, Interrupted

# A browser reads more formats than these, but the same folder must open on a computer.
_FORMATS = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP", re.S)
_PNG_SIZE = struct.Struct(">16xII")


class Decoded(Protocol):
    """A picture that cannot be read has no width. The numbers are a `Copy`'s crop and size."""

    width: int
    height: int

    def pixels(self, gray: bool, *numbers: int) -> ByteArray: ...

    def jpeg(self, quality: int, gray: bool, *numbers: int) -> ByteArray: ...


class Pictures(Protocol):
    def decoded(self, key: str) -> Decoded | None: ...

    def want(self, key: str, picture: bytes) -> None:
        """It is decoded before the call is made again."""

    def keepLastJpeg(self, key: str) -> None: ...


class CanvasDecoder:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures

    def size(self, picture: bytes) -> Size:
        decoded = self._decoded(picture)
        return decoded.width, decoded.height

    def jpeg(self, picture: bytes, copy: Copy, quality: int) -> bytes:
        made = self._decoded(picture).jpeg(quality, copy.gray, *copy.crop, *copy.size).to_bytes()
        self._pictures.keepLastJpeg(_key_of(made))  # a portrait's master is read again at once
        return made

    def pixels(self, picture: bytes, copy: Copy) -> bytes:
        return self._decoded(picture).pixels(copy.gray, *copy.crop, *copy.size).to_bytes()

    def _decoded(self, picture: bytes) -> Decoded:
        if (decoded := self._pictures.decoded(_key_of(picture))) is None:
            _check(picture)
            self._pictures.want(_key_of(picture), picture)
            raise Interrupted
        if not decoded.width:
            raise UnreadablePicture
        return decoded


@lru_cache(maxsize=4)
def _key_of(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()


def _check(picture: bytes) -> None:
    """A small PNG can hold more pixels than a tab has memory for."""
    if not _FORMATS.match(picture) or len(picture) < _PNG_SIZE.size:
        raise UnreadablePicture
    width, height = _PNG_SIZE.unpack_from(picture)
    if picture.startswith(b"\x89PNG") and width * height > limits.IMAGE_PIXELS:
        raise PictureTooLarge
