"""Bytes to text, whatever editor saved them."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Fault, Where

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Line ends of other systems, and the soft breaks that word processors and spreadsheets leave in pasted text.
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x85]")
_FENCED = re.compile(
    r"```(?:ya?ml|csv|tsv|json|text)?\n((?:(?!```).*\n)*)```\s*"
)  # as copied from a web page or a chat
_STRAY = "\x0b\x0c\u2028\u2029"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not path.is_file():
            what = "is a folder, not a file" if path.is_dir() else "does not exist"
            raise Fault(f"{path} {what}", "check the name; a path starts from the folder of the file that names it")
        if path.stat().st_size > limit:
            message = f"{path.name} is over the limit of {limit // 1_000_000} MB"
            raise Fault(message, "split it into smaller files", Where(str(path)))
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise Fault(f"cannot read {path}: {getattr(error, 'strerror', error)}", "check that it opens") from None


def decode(data: bytes, name: str) -> str:
    if data.startswith((b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise _not_text(name)
    try:
        text = data.decode(_encoding(data))
    except UnicodeError:
        if b"\0" in data:
            raise _not_text(name) from None
        text = _windows_text(data.removeprefix(codecs.BOM_UTF8), name)
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        raise _not_text(name)
    text = _LINE_END.sub("\n", text) if "\r" in text or "\x85" in text else text
    if pasted := text.startswith("```") and _FENCED.fullmatch(text):
        text = "\n" + pasted[1]  # the fence's own line stays, so that line numbers do
    for stray in _STRAY:
        text = text.replace(stray, " ")
    return unicodedata.normalize("NFC", text)


def excerpts(places: list[Where | None]) -> list[tuple[str, int] | None]:
    """For each place, its line of the file, cut to fit a terminal, and the column's position in what is left."""
    lines: dict[str, list[str]] = {}
    found: list[tuple[str, int] | None] = []
    for where in places:
        if where and where.file not in lines:
            try:
                lines[where.file] = decode(read_bytes(Path(where.file), limits.ENCOUNTER_BYTES), where.file).split("\n")
            except Fault:
                lines[where.file] = []
        line = "".join(lines[where.file][where.line - 1 : where.line]).expandtabs(2) if where else ""
        start = max(0, where.column - 80) if where and len(line) > 120 else 0
        found.append(
            (line[start : start + 120], min(where.column - 1 - start, 119)) if where and line.strip() else None
        )
    return found


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    if start.count(0) > len(start) / 5:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return "utf-8"


def _windows_text(data: bytes, name: str) -> str:
    """Windows-1252, unless the result shows that the file is in some other old encoding."""
    text = data.decode("cp1252", "replace")
    if odd := re.search("\ufffd|[À-ÿ]{4}|Ã[\x80-¿]|â€|[a-z][ŠŽšžŸƒ†‡ˆ‰‹˜›¡¤¥¦§¨¬¯±³¸¹¿](?=[a-z])(?<![šž])", text):
        where = Where(name, text.count("\n", 0, odd.start()) + 1)
        raise Fault("this file's text encoding is neither UTF-8 nor Windows-1252", "save it again as UTF-8", where)
    return text


def _not_text(name: str) -> Fault:
    return Fault("this is not a plain text file", "save it as plain text (UTF-8), CSV or XLSX", Where(name))
