"""Pictures of a PDF's pages, so that what is seen is what prints."""

from __future__ import annotations

import io
import threading

from printkit import limits
from printkit.diagnostics import Fault

_PDFIUM = threading.Lock()  # pdfium is not safe across threads


def png_page(pdf: bytes, index: int, dpi: int = 300, gray: bool = False) -> bytes:
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        if page.get_width() * page.get_height() * (dpi / 72) ** 2 > limits.IMAGE_PIXELS:
            raise Fault("a PNG of this paper is over the limit of 100 megapixels", "use `--format pdf`")
        # The renderer rounds up, and a hair over a whole number of pixels would add one.
        picture = page.render(scale=dpi / 72 - 1e-9, grayscale=gray).to_pil()
        picture.save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=2)
    return file.getvalue()
