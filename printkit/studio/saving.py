"""Reads and saves the folder's text files. A save never replaces a version that the page has not seen."""

from __future__ import annotations

import hashlib
import threading
from typing import NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, Report
from printkit.files.door import DiskFiles
from printkit.files.folder import Folder, Outside
from printkit.source.text import decode

TEXT_FILES = (".yaml", ".yml", ".csv", ".tsv", ".txt", ".md", ".markdown", ".json")
_BOM = b"\xef\xbb\xbf"
_ONE_AT_A_TIME = threading.Lock()


class Version(NamedTuple):
    text: str
    digest: str  # of the bytes on disk; empty if there is no such file


class Conflict(Exception):
    def __init__(self, theirs: Version) -> None:
        self.theirs = theirs


def read(folder: Folder, name: str) -> Version:
    return _version(_bytes(folder, name), name)


def save(folder: Folder, name: str, text: str, based_on: str) -> Version:
    """The file keeps its kind of line end and its byte-order mark. Any other encoding becomes UTF-8."""
    with _ONE_AT_A_TIME:
        old = _bytes(folder, name)
        if (theirs := _version(old, name)).text == text and old is not None:
            return theirs
        if theirs.digest != based_on:
            raise Conflict(theirs)
        old = old or b""
        lines = text.replace("\n", "\r\n") if 2 * old.count(b"\r\n") > old.count(b"\n") else text
        data = _BOM * old.startswith(_BOM) + lines.encode(errors="replace")
        if len(data) > limits.ENCOUNTER_BYTES:
            raise Fault(f"{name} is over the limit of {limits.ENCOUNTER_BYTES // 10**6} MB", "split it up")
        folder.write(name, data)
        return Version(text, _digest(data))


def _bytes(folder: Folder, name: str) -> bytes | None:
    path, files = folder.inside(name), DiskFiles()
    if not all(each.name.lower().endswith(TEXT_FILES) for each in (path, files.identity(path))):
        raise Outside(f"the studio does not edit files like {path.name}", "open it in the program that made it")
    return files.read(path, limits.ENCOUNTER_BYTES) if files.exists(path) else None


def _version(data: bytes | None, name: str) -> Version:
    if data is None:
        return Version("", "")
    try:
        # Plain UTF-8 is not tidied as the loader tidies it, so that a save changes nothing else.
        text = data.decode("utf-8-sig").replace("\r\n", "\n")
        is_plain = not (text.startswith("```") or any(odd in text for odd in "\0\r\x0b\x0c\x1a\x85\u2028\u2029\ufeff"))
    except UnicodeDecodeError:
        text, is_plain = "", False
    return Version(text if is_plain else decode(data, name, Report()), _digest(data))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
