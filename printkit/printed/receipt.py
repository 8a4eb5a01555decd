"""What a build leaves beside its ledger, so that `printkit printed` can record it even after the file is edited.

A packed build lists its pieces. Any other spares the time that fingerprints take: it keeps its flags and its small
input files, from which the same kit can be made again.
"""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from printkit import limits
from printkit.diagnostics import Fault
from printkit.files.door import Files, MemoryFiles
from printkit.files.shipped import is_built_in
from printkit.printed.record import Printed, entries_of

_LARGEST_KEPT = 1_000_000
_PICTURES_AND_FONTS = (".png", ".jpg", ".jpeg", ".webp", ".ttf", ".ttc", ".otf")


class Receipt(NamedTuple):
    pieces: list[Printed] | None
    flags: dict[str, Any]
    inputs: dict[str, str]  # by path from the encounter's folder; each character stands for a byte
    outputs: dict[str, str]  # the digest of each file that was written

    def files_as_built(self, encounter: Path, files: Files) -> Files:
        folder = files.identity(encounter.parent)
        return MemoryFiles({str(folder / name): text.encode("latin-1") for name, text in self.inputs.items()}, files)


def receipt_path(out: Path, encounter: Path) -> Path:
    return out / ".printkit" / encounter.stem / "last-build.json"


def small_inputs(encounter: Path, files: Files) -> dict[str, str]:
    inputs = {}
    for path, size in list(files.sizes.items()):
        if size <= _LARGEST_KEPT and path.suffix.lower() not in _PICTURES_AND_FONTS and not is_built_in(str(path)):
            with suppress(Fault):
                inputs[_way(path, encounter.parent, files)] = files.read(path, _LARGEST_KEPT).decode("latin-1")
    return inputs


def receipt_bytes(receipt: Receipt, path: Path, encounter: Path, files: Files) -> bytes:
    pieces = None if receipt.pieces is None else [entry._asdict() for entry in receipt.pieces]
    head = {"version": limits.FORMAT_VERSION, "file": _way(encounter, path.parent, files)}
    return json.dumps(head | receipt._asdict() | {"pieces": pieces}, default=str).encode()


def read_receipt(path: Path, encounter: Path, files: Files) -> Receipt | None:
    """None if it is missing, damaged, or that of another file of the same name."""
    try:
        read = json.loads(files.read(path, limits.RECORD_BYTES))
        if read["version"] != limits.FORMAT_VERSION or read["file"] != _way(encounter, path.parent, files):
            return None
        pieces = None if read["pieces"] is None else entries_of(read["pieces"])
        inputs = {name: text.encode("latin-1").decode("latin-1") for name, text in read["inputs"].items()}
        return Receipt(pieces, dict(read["flags"]), inputs, dict(read["outputs"]))
    except (Fault, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _way(path: Path, start: Path, files: Files) -> str:
    """Relative, so that a folder can be moved. Windows has no such way from one drive to another."""
    try:
        return os.path.relpath(files.identity(path), files.identity(start))
    except ValueError:
        return str(files.identity(path))
