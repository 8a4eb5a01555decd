"""Bytes to text, whatever editor saved them."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Fault, Report, Where, quoted
from printkit.files.encodings import Decoded, decoded
from printkit.files.filesystem import Files
from printkit.files.shipped import is_built_in

_OTHER_FORMATS = (b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_WORD = re.compile(r"[\w\x80-\U0010ffff]+")
_NAME_THE_PAGE = "name its code page, like `--encoding cp1250`, or save it again as UTF-8"
# Line ends of other systems, and the soft breaks that word processors and spreadsheets leave in pasted text.
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x85]")
# As copied from a web page or a chat.
_FENCED = re.compile(r"```(?:ya?ml|csv|tsv|json|text)?\n((?:(?!```).*\n)*)```\s*")
_STRAY = "\x0b\x0c\u2028\u2029"


def read_text(path: Path, files: Files, report: Report) -> str:
    data = files.read(path, limits.ENCOUNTER_BYTES)
    return data.decode() if is_built_in(str(path)) else decode(data, str(path), report, files.code_page)


def decode(data: bytes, name: str, report: Report, code_page: str | None = None) -> str:
    """The text that the loader reads. A file in an old code page gets a note."""
    read = decode_exactly(data, name, code_page)
    text = tidied(read.text, name)
    if not read.is_unicode and (odd := _NOT_ASCII.search(text)):
        _note_code_page(read.encoding, text, odd.start(), name, report)
    return text


def decode_exactly(data: bytes, name: str, code_page: str | None = None) -> Decoded:
    """The text with nothing tidied, for an editor that saves it again."""
    if data.startswith(_OTHER_FORMATS):
        raise _not_text(name)
    try:
        return decoded(data, code_page)
    except UnicodeError:
        if b"\0" in data:
            raise _not_text(name) from None
        raise Fault("this file's text encoding is not one that I can read", _NAME_THE_PAGE, Where(name)) from None


def _note_code_page(encoding: str, text: str, first_odd: int, name: str, report: Report) -> None:
    line_start = text.rfind("\n", 0, first_odd) + 1
    word = next(each for each in _WORD.finditer(text, line_start) if each.end() > first_odd)
    where = Where(name, text.count("\n", 0, first_odd) + 1, word.start() - line_start + 1)
    page = re.sub(r"^cp(?=125\d)", "Windows-", encoding)
    report.note(
        where, f"this file is read as {page}, which gives {quoted(word[0])}", f"if that is wrong, {_NAME_THE_PAGE}"
    )


def tidied(text: str, name: str) -> str:
    """The text with one kind of line end, accents joined to their letters, and no fence from a chat around it."""
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        raise _not_text(name)
    text = _LINE_END.sub("\n", text) if "\r" in text or "\x85" in text else text
    if pasted := text.startswith("```") and _FENCED.fullmatch(text):
        text = "\n" + pasted[1]  # the fence's own line stays, so that line numbers do
    for stray in _STRAY:
        text = text.replace(stray, " ")
    return unicodedata.normalize("NFC", text)


def excerpts(places: list[Where | None], files: Files) -> list[tuple[str, int] | None]:
    """Each place's line of its file, cut to fit a terminal, and the column's position in what is left."""
    lines = {name: _lines_of(name, files) for name in {where.file for where in places if where}}
    return [_excerpt(lines[where.file], where) if where else None for where in places]


def _lines_of(name: str, files: Files) -> list[str]:
    try:
        return read_text(Path(name), files, Report()).split("\n")
    except Fault:
        return []


def _excerpt(lines: list[str], where: Where) -> tuple[str, int] | None:
    line = "".join(lines[where.line - 1 : where.line]).expandtabs(2)
    start = max(0, where.column - 80) if len(line) > 120 else 0
    return (line[start : start + 120], min(where.column - 1 - start, 119)) if line.strip() else None


def _not_text(name: str) -> Fault:
    return Fault("this is not a plain text file", "save it as plain text (UTF-8), CSV or XLSX", Where(name))
