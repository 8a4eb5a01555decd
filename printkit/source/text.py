"""Bytes to text, whatever editor saved them."""

from __future__ import annotations

import codecs
import math
import re
import unicodedata
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Fault, Report, Where
from printkit.files.door import Files
from printkit.files.shipped import is_built_in

_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_GUESSES = {"cp1252": "Windows-1252", "utf_16_le": "UTF-16", "utf_16_be": "UTF-16"}
# Line ends of other systems, and the soft breaks that word processors and spreadsheets leave in pasted text.
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x85]")
# As copied from a web page or a chat.
_FENCED = re.compile(r"```(?:ya?ml|csv|tsv|json|text)?\n((?:(?!```).*\n)*)```\s*")
_STRAY = "\x0b\x0c\u2028\u2029"


def read_text(path: Path, files: Files, report: Report) -> str:
    data = files.read(path, limits.ENCOUNTER_BYTES)
    return data.decode() if is_built_in(str(path)) else decode(data, str(path), report)


def decode(data: bytes, name: str, report: Report) -> str:
    from charset_normalizer import from_bytes

    if data.startswith((b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise _not_text(name)
    # Almost any bytes pass for UTF-16, but true UTF-16 has a zero in every space, comma and line end.
    encodings = _WIDE if b"\0" in data.rstrip(b"\0") else _NARROW
    readings = from_bytes(
        data.removeprefix(codecs.BOM_UTF8), cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    # The library's own `best` looks for prose, and so misreads short files and those dense with markup.
    best = max(readings, key=lambda each: (each.encoding == "utf_8", _plain_letters(str(each))), default=None)
    if best is None and encodings is _WIDE:
        raise _not_text(name)
    if best is None:
        raise Fault("this file's text encoding is not one that I can read", "save it again as UTF-8", Where(name))
    if best.encoding in _GUESSES:
        hint = "if names look wrong, save it again as UTF-8"
        report.note(Where(name), f"this file is read as {_GUESSES[best.encoding]}", hint)
    return _tidied(str(best), name)


def _plain_letters(text: str) -> int:
    return len(text.encode("ascii", "ignore"))


def _tidied(text: str, name: str) -> str:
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
    """For each place, its line of the file, cut to fit a terminal, and the column's position in what is left."""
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
