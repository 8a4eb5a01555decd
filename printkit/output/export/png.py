"""Pictures of a PDF's pages, so that what is seen is what prints."""

from __future__ import annotations

import struct
import threading
import zlib
from collections.abc import Iterable

from printkit import limits
from printkit.diagnostics import Fault

_PDFIUM = threading.Lock()  # pdfium is not safe across threads
_COLOR_TYPES = {1: 0, 3: 2, 4: 6}  # PNG's, by the number of channels
_INCHES_IN_A_METRE = 1 / 0.0254


def png_page(pdf: bytes, index: int, dpi: int = 300, gray: bool = False) -> bytes:
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        if page.get_width() * page.get_height() * (dpi / 72) ** 2 > limits.IMAGE_PIXELS:
            raise Fault("a PNG of this paper is over the limit of 100 megapixels", "use `--format pdf`")
        # The renderer rounds up, and a hair over a whole number of pixels would add one.
        bitmap = page.render(scale=dpi / 72 - 1e-9, grayscale=gray, rev_byteorder=not gray)
        pixels, length = memoryview(bitmap.buffer).cast("B"), bitmap.width * bitmap.n_channels
        rows = (pixels[start : start + length] for start in range(0, bitmap.height * bitmap.stride, bitmap.stride))
        return png_of(rows, bitmap.width, bitmap.height, bitmap.n_channels, dpi)


def png_of(rows: Iterable[bytes | memoryview], width: int, height: int, channels: int, dpi: float) -> bytes:
    """Gray, RGB or RGBA rows as a PNG. It is written here because the studio in a browser has no Pillow."""
    per_metre = round(dpi * _INCHES_IN_A_METRE)
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", width, height, 8, _COLOR_TYPES[channels]),
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + zlib.compress(b"\0".join([b"", *rows]), 2),  # each row starts with its filter, which is none
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
