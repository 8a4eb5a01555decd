"""`printed.json`, the print history: the pieces that are on the table. The encounter files of one folder share it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, Where
from printkit.files.filesystem import Files
from printkit.migrations import versions

_ABOUT = "What printkit has put on paper. Delete a line to print that piece again, or this file to print them all."
_START_AGAIN = "mend it, or delete it to start again; printkit has not changed it"


class PrintedPiece(NamedTuple):
    """One line of the history. `shows` has the piece's main facts, to tell later why it differs."""

    name: str
    aid: str
    copies: int
    fingerprint: str
    shows: dict[str, str]


def history_path(encounter: Path) -> Path:
    return encounter.parent / "printed.json"


def read_history(path: Path, files: Files) -> list[PrintedPiece]:
    """With no file, nothing is printed yet."""
    if not files.exists(path):
        return []
    where = Where(str(path))
    try:
        document = _parsed(files.read(path, limits.HISTORY_BYTES))
        if not isinstance(document, dict) or type(version := document.get("version")) is not int or version < 1:
            raise ValueError("it has no `version`")
        versions.PRINT_HISTORY.refuse_if_newer(version, where)
        return printed_pieces(document.get("pieces"))
    except json.JSONDecodeError as error:
        where, cause = Where(str(path), error.lineno, error.colno), f"it is not JSON here ({error.msg.lower()})"
    except (UnicodeError, RecursionError):
        cause = "it is not JSON"
    except ValueError as error:
        cause = str(error)
    raise Fault(f"this record of what is printed is damaged: {cause}", _START_AGAIN, where)


def _parsed(data: bytes) -> object:
    """Deleting the last piece's line leaves a comma at the end of the list."""
    try:
        return json.loads(data)
    except json.JSONDecodeError:
        head, comma, tail = data.rpartition(b",")
        if comma and b"".join(tail.split()) == b"]}":
            return json.loads(head + tail)
        raise


def printed_pieces(listed: object) -> list[PrintedPiece]:
    """The pieces of a list read from JSON. Raises `ValueError` with what is wrong."""
    if not isinstance(listed, list):
        raise ValueError("it has no list of `pieces`")
    types = {"name": str, "aid": str, "copies": int, "fingerprint": str, "shows": dict}
    for number, entry in enumerate(listed, 1):
        for key, wanted in types.items():
            if not isinstance(entry, dict) or type(entry.get(key)) is not wanted or (wanted is int and entry[key] < 0):
                raise ValueError(f"piece {number} has no proper `{key}`")
    return [PrintedPiece(**{key: entry[key] for key in types}) for entry in listed]


def joined(earlier: Iterable[PrintedPiece], fresh: Iterable[PrintedPiece]) -> list[PrintedPiece]:
    """Both as one history, in which the newest come last. Recording the same build twice changes nothing."""
    entries = {entry.fingerprint: entry for entry in earlier}
    for entry in fresh:
        known = entries.pop(entry.fingerprint, entry)
        entries[entry.fingerprint] = entry._replace(copies=max(entry.copies, known.copies))
    return list(entries.values())


def history_bytes(entries: Iterable[PrintedPiece], path: Path) -> bytes:
    """The file, with a line for each piece."""
    lines = ",\n".join(f"  {json.dumps(entry._asdict(), ensure_ascii=False)}" for entry in entries)
    text = f'{{\n "version": {versions.PRINT_HISTORY.version},\n "about": "{_ABOUT}",\n "pieces": [\n{lines}\n ]\n}}\n'
    if len(data := text.encode(errors="replace")) > limits.HISTORY_BYTES:
        message = f"{path.name} would be over the limit of {limits.HISTORY_BYTES // 1_000_000} MB"
        raise Fault(message, "delete it to start again", Where(str(path)))
    return data
