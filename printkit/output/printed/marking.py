"""Marks the pieces of a build as printed."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Fault, PrintkitError
from printkit.files.filesystem import DiskFiles, Files
from printkit.files.writing import write_all
from printkit.output.printed import history
from printkit.output.printed.history import PrintedPiece
from printkit.output.printed.receipt import Receipts
from printkit.read.access import confine
from printkit.read.flags import Flags


def mark_last_build_printed(file: Path, outs: Sequence[Path], flags: Flags) -> int:
    """Records the last build in one of these folders, whatever was edited since. Returns how many pieces that adds."""
    files = DiskFiles()
    confine(files, file, flags)
    for receipts in (Receipts(out, DiskFiles()) for out in outs):
        if (name := receipts.kit_name(file)) and (pieces := receipts.pieces(name)) is not None:
            return _add_to_history(pieces, file, files)
    files.read(file, limits.ENCOUNTER_BYTES)
    hint = f"run `printkit build {file}` first; if you built it with `--out`, give the same here"
    raise Fault(f"there is no build of {file.name} in {outs[0]}", hint)


def _add_to_history(fresh: list[PrintedPiece], file: Path, files: Files) -> int:
    path = history.history_path(file)
    try:
        earlier = history.read_history(path, files)
        entries = history.joined(earlier, fresh)
        write_all([(files.identity(path), history.history_bytes(entries, path))])
    except Fault as fault:
        raise PrintkitError(fault.diagnostics) from None
    return sum(entry.copies for entry in entries) - sum(entry.copies for entry in history.joined(earlier, ()))
