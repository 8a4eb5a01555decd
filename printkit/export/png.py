"""Pictures of a PDF's pages, so that what is seen is what prints."""

from __future__ import annotations

import io
import threading
from collections.abc import Iterable, Iterator

from printkit import limits
from printkit.diagnostics import Fault

_PDFIUM = threading.Lock()  # pdfium is not safe across threads


def png_pages(pdf: bytes, dpi: int = 300, only: Iterable[int] | None = None, gray: bool = False) -> Iterator[bytes]:
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for index in range(len(document)) if only is None else only:
            page = document[index]
            if page.get_width() * page.get_height() * (dpi / 72) ** 2 > limits.IMAGE_PIXELS:
                raise Fault("a PNG of this paper is over the limit of 100 megapixels", "use `--format pdf`")
            # The renderer rounds up, and a hair over a whole number of pixels would add one.
            picture = page.render(scale=dpi / 72 - 1e-9, grayscale=gray).to_pil()
            page.close()
            file = io.BytesIO()
            picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=2)
            yield file.getvalue()
