"""Reads and saves the folder's text files. A save never replaces a version that the page has not seen."""

from __future__ import annotations

import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate

from printkit import limits
from printkit.diagnostics import Fault
from printkit.files.encodings import Decoded
from printkit.files.folder import Folder, Outside
from printkit.read.text import decode_exactly, tidied

_SHEETS = (".csv", ".tsv")
_TEXT_FILES = (".yaml", ".yml", ".txt", ".md", ".markdown", ".json", *_SHEETS)
_LINE_END = re.compile("\r\r\n|\r\n|\r|\n")
_UPSETS_YAML = re.compile("^```|[\0\x0b\x0c\x1a\x85\u2028\u2029\ufeff]")
_LEAST_SHARED_LINES, _MOST_OFFERED = 0.6, 3
_IF_NAMES_ARE_RIGHT = "if its other names look right here, save it as UTF-8"


@dataclass(frozen=True)
class Version:
    text: str  # with `\n` for every line end
    digest: str  # of the file's bytes; empty if there is no such file


class NotInCodePage(Fault):
    """The text cannot be saved in the old encoding that its file has."""


class TextFile:
    """One file as it is now. `code_page` is the one that the user has named, if any."""

    def __init__(self, folder: Folder, name: str, code_page: str | None = None) -> None:
        path = folder.inside(name)
        if not all(each.name.lower().endswith(_TEXT_FILES) for each in (path, folder.files().identity(path))):
            raise Outside(f"the studio does not edit files like {path.name}", "open it in the program that made it")
        self._folder, self._name, self._code_page = folder, name, code_page
        self._data = folder.read(name, limits.ENCOUNTER_BYTES)
        self._read = self._decoded(self._data or b"")
        text = _LINE_END.sub("\n", self._read.text)
        # Other text is not tidied as the loader tidies it, so that a save changes nothing else.
        text = tidied(text, name) if _UPSETS_YAML.search(text) else text
        self.version = Version(text, "" if self._data is None else _digest(self._data, self._read))

    def save(self, text: str, based_on: str, as_unicode: bool = False) -> Version | None:
        """None if the file is no longer the version `based_on`. It keeps its encoding and its line ends."""
        if self.version.text == text and self._data is not None:
            return self.version
        if self.version.digest != based_on:
            return None
        data = self._encoded(_with_line_ends(text, self._read.text, self._name.lower().endswith(_SHEETS)), as_unicode)
        if len(data) > limits.ENCOUNTER_BYTES:
            raise Fault(f"{self._name} is over the limit of {limits.ENCOUNTER_BYTES // 10**6} MB", "split it up")
        saved = Version(text, _digest(data, self._decoded(data)))
        return saved if self._folder.replace(self._name, self._data, data) else None

    def _decoded(self, data: bytes) -> Decoded:
        return decode_exactly(data, self._name, self._code_page)

    def _encoded(self, text: str, as_unicode: bool) -> bytes:
        """If the code page was guessed wrongly, UTF-8 would make garbled names last, so only the user may choose it."""
        if self._read.is_unicode:
            return self._read.encode(text)
        if as_unicode:
            return text.encode("utf-8-sig", "replace")
        if (back := self._decoded(data := self._read.encode(text))).is_unicode and not data.isascii():
            lacking = next((each for each in text if not each.encode(self._read.encoding, "ignore")), "this text")
            raise NotInCodePage(
                f"{self._name} is in an old encoding, which cannot hold “{lacking}”", _IF_NAMES_ARE_RIGHT
            )
        if back.text != text:
            raise NotInCodePage(f"in its old encoding, {self._name} would now be misread", _IF_NAMES_ARE_RIGHT)
        return data


def new_names(folder: Folder, name: str, text: str) -> list[str]:
    """The files that one which has gone may have been renamed to, the likeliest first. `text` is what it held."""
    kind = (".yaml", ".yml") if name.lower().endswith((".yaml", ".yml")) else (name[name.rfind(".") :].lower(),)
    lines, found = text.splitlines(), []
    for other in folder.names(kind):
        try:
            likeness = SequenceMatcher(None, lines, TextFile(folder, other).version.text.splitlines()).quick_ratio()
        except Fault:
            continue
        if lines and likeness >= _LEAST_SHARED_LINES:
            found.append((-likeness, other))
    return [other for _, other in sorted(found)[:_MOST_OFFERED]]


def _with_line_ends(text: str, old: str, is_a_sheet: bool) -> str:
    """A line that did not change keeps its own end. In a sheet, a break inside a cell is a bare `\\n`, as in Excel."""
    if "\r" not in old:
        return text
    lines, old_lines, old_ends = text.split("\n"), _LINE_END.split(old), _LINE_END.findall(old)
    in_old_cell, in_cell = (_ends_in_a_cell(each, is_a_sheet) for each in (old_lines, lines))
    usual = Counter(end for end, inside in zip(old_ends, in_old_cell, strict=False) if not inside).most_common(1)
    ends = ["\n" if inside or not usual else usual[0][0] for inside in in_cell]
    for was, now, count in SequenceMatcher(None, old_lines[:-1], lines).get_matching_blocks():
        ends[now : now + count] = old_ends[was : was + count]
    return "".join(line + end for line, end in zip(lines, [*ends[:-1], ""], strict=True))


def _ends_in_a_cell(lines: list[str], is_a_sheet: bool) -> list[bool]:
    return [is_a_sheet and quotes % 2 == 1 for quotes in accumulate(line.count('"') for line in lines)]


def _digest(data: bytes, read: Decoded) -> str:
    """The same bytes in another code page are another text."""
    return hashlib.sha256(data).hexdigest() + ("" if read.is_unicode else read.encoding)
