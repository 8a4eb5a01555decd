"""Bytes to text, and back again in the same encoding. The product has no other decoder."""

from __future__ import annotations

import codecs
import locale
import sys

from printkit.diagnostics import Fault, quoted
from printkit.frozen import frozen_value

_UNICODE = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Russian, Greek, Japanese and Korean. No detector tells one Latin code page from another on a few names.
_OTHER_SCRIPTS = ("cp1251", "cp1253", "cp932", "cp949")
_BOM = "\ufeff"


@frozen_value
class Decoded:
    """A file's text, with its own line ends and without its byte-order mark."""

    text: str
    encoding: str  # the name of a Python codec; `utf-8` for a file of plain ASCII
    has_bom: bool = False

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")

    def encode(self, text: str) -> bytes:
        """Other text, saved as this was. If an old code page lacks one of its letters, it is saved as UTF-8."""
        try:
            return (_BOM * self.has_bom + text).encode(self.encoding)
        except UnicodeEncodeError:
            return (_BOM + text).encode(errors="replace")  # Excel knows UTF-8 only by this mark


def decoded(data: bytes, code_page: str | None = None) -> Decoded:
    """`code_page` is the one that the user named. Raises `UnicodeError` if the bytes are in no encoding on offer."""
    import chardet

    pages = [code_page] if code_page else [own_code_page(), *_OTHER_SCRIPTS]
    body = data.removeprefix(codecs.BOM_UTF8)  # some editors keep this mark when they save in a code page
    found = chardet.detect(
        body,
        include_encodings=[*_UNICODE, *pages],
        max_bytes=len(body) or 1,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    encoding = "utf-8" if found in (None, "ascii") else str(found)
    if encoding in ("utf-16", "utf-32"):  # with the byte order named, a save keeps it
        encoding += "-le" if body.startswith(codecs.BOM_LE) else "-be"
    text = body.decode(encoding)
    return Decoded(text.removeprefix(_BOM), encoding, text.startswith(_BOM) or (body != data and encoding == "utf-8"))


def own_code_page() -> str:
    """The code page in which this computer's spreadsheets and older editors save."""
    page = locale.getencoding() if sys.platform == "win32" else "cp1252"
    return "cp1252" if page == "cp65001" else page


def code_page_named(name: object) -> str | None:
    """The codec for a name as users type it: `cp1250`, `Windows-1250` or `1250`."""
    import chardet

    if not (typed := "-".join(str(name).split())):
        return None
    try:
        codec = codecs.lookup(typed).name
        chardet.detect(b"a", include_encodings=[codec], no_match_encoding=None)  # it refuses a name that it lacks
    except (LookupError, ValueError):
        hint = "write a code page, like cp1250 for Central Europe, cp1254 for Turkey or mac-roman for an old Mac"
        raise Fault(f"{quoted(name)} is not an encoding that I know", hint) from None
    return codec
