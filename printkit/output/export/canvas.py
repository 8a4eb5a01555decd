"""reportlab's canvas, with every use of its private parts. They are why its version is capped."""

from __future__ import annotations

import io
import zlib
from collections.abc import Callable
from typing import BinaryIO

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFImageXObject, PDFName, PDFPages, PDFStream
from reportlab.pdfgen.canvas import Canvas

from printkit.art.fonts import Font
from printkit.art.images import GrayPixels


class _Document(PDFDocument):
    """Declares what typeshed leaves out."""

    Pages: PDFPages


class _Picture(PDFImageXObject):
    """Declares what typeshed leaves out."""

    _filters: tuple[str, ...]
    streamContent: bytes  # type: ignore[assignment]  # typeshed takes it for text


class PdfCanvas(Canvas):
    """A canvas that writes the same bytes each time. It starts in `font`, so that the file names no other."""

    _doc: _Document
    _code: list[str]

    def __init__(self, file: BinaryIO, font: Font) -> None:
        rl_config.useA85 = 0
        pdfmetrics.registerFont(font.embedded)
        super().__init__(
            file,
            invariant=1,
            pageCompression=1,
            pdfVersion=(1, 7),
            initialFontName=font.name,  # type: ignore[arg-type]  # typeshed takes this name for a number
        )

    @property
    def document(self) -> PDFDocument:
        return self._doc

    def captured(self, draw: Callable[[], object]) -> str:
        """Lets reportlab note the resources that a call needs, and takes the operators that it wrote."""
        start = len(self._code)
        draw()
        written, self._code[start:] = self._code[start:], []
        return " ".join(written)

    def form_operator(self, name: str) -> str:
        """The operator that draws a form. It also lists the form among the open page's resources."""
        return self.captured(lambda: self.doForm(name))

    def picture_operator(self, picture: bytes | GrayPixels) -> str:
        """Embeds a JPEG or gray pixels as they are. reportlab's own `drawImage` would decode them with Pillow."""
        name = f"p{len(self._doc.idToObject)}"
        embedded = _Picture(name)
        if isinstance(picture, GrayPixels):
            embedded.width, embedded.height = picture.size
            embedded.bitsPerComponent, embedded._filters = 8, ("FlateDecode",)
            embedded.streamContent = zlib.compress(picture.levels, 3)
        else:
            embedded.loadImageFromJPEG(io.BytesIO(picture))
        self._doc.addForm(name, embedded)
        return self.form_operator(name)

    def compress_last_page(self) -> None:
        """Compresses at once, and at a faster level than reportlab's, so that a long deck takes little memory."""
        page = self._doc.Pages.pages[-1]
        packed = zlib.compress(page.stream.encode("latin-1"), 1)
        page.Contents, page.stream = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), packed), None
