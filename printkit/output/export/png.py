"""Pictures of a PDF's pages, so that what is seen is what prints."""

from __future__ import annotations

import struct
import sys
import threading
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice

from printkit import limits
from printkit.diagnostics import Fault

DPI = 300
_AHEAD = 2  # pages that may wait to be compressed
# pdfium is not safe across threads. The collector may close a PDF in the very thread that holds this.
_PDFIUM = threading.RLock()
_BAND = 128  # rows
_COLOR_TYPES = {1: 0, 3: 2, 4: 6}  # PNG's, by the number of channels
_INCHES_IN_A_METRE = 1 / 0.0254
_Bitmap = tuple[list[memoryview], int, int, int]  # rows, width, height and channels


def png_page(pdf: bytes, index: int, dpi: int = DPI, gray: bool = False) -> bytes:
    (picture,) = png_pages(pdf, [index], dpi, gray)
    return picture


def png_pages(pdf: bytes, indexes: Iterable[int], dpi: int = DPI, gray: bool = False) -> Iterator[bytes]:
    """The PDF is opened once. Where there are threads, pages are compressed while the next is rendered."""
    if sys.platform == "emscripten":
        yield from (png_of(*bitmap, dpi) for bitmap in _rendered(pdf, indexes, dpi, gray))
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(_AHEAD) as pool:
        waiting: deque[Future[bytes]] = deque()
        for bitmap in _rendered(pdf, indexes, dpi, gray):
            waiting.append(pool.submit(png_of, *bitmap, dpi))
            if len(waiting) > _AHEAD:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def _rendered(pdf: bytes, indexes: Iterable[int], dpi: int, gray: bool) -> Iterator[_Bitmap]:
    import pypdfium2

    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index in indexes:
            with _PDFIUM, closing(document[index]) as page:
                if page.get_width() * page.get_height() * (dpi / 72) ** 2 > limits.IMAGE_PIXELS:
                    raise Fault("a PNG of this paper is over the limit of 100 megapixels", "use `--format pdf`")
                # The renderer rounds up, and a hair over a whole number of pixels would add one.
                bitmap = page.render(scale=dpi / 72 * (1 - 1e-6), grayscale=gray, rev_byteorder=not gray)
                pixels, length = memoryview(bitmap.buffer).cast("B"), bitmap.width * bitmap.n_channels
                rows = [pixels[start : start + length] for start in range(0, len(pixels), bitmap.stride)]
            yield rows, bitmap.width, bitmap.height, bitmap.n_channels
    finally:
        with _PDFIUM:
            document.close()


def png_of(rows: Iterable[bytes | memoryview], width: int, height: int, channels: int, dpi: float) -> bytes:
    """Gray, RGB or RGBA rows as a PNG. It is written here because the studio in a browser has no Pillow."""
    per_metre = round(dpi * _INCHES_IN_A_METRE)
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", width, height, 8, _COLOR_TYPES[channels]),
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + b"".join(_compressed(iter(rows))),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _compressed(rows: Iterator[bytes | memoryview]) -> Iterator[bytes]:
    """A band at a time, which spares a second copy of a large picture."""
    packer = zlib.compressobj(2)
    while band := list(islice(rows, _BAND)):
        yield packer.compress(b"\0".join([b"", *band]))  # each row starts with its filter, which is none
    yield packer.flush()
