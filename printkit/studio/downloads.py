"""What was downloaded of one encounter's kit. That, and not the kit as it is now, is what may be on paper."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Fault
from printkit.files.folder import Folder
from printkit.output.kit import Kit
from printkit.output.printed import history
from printkit.output.printed.history import PrintedPiece
from printkit.typeset.pieces.piece import Piece


@dataclass(frozen=True)
class _Mark:
    downloads: dict[str, list[PrintedPiece]]
    record_before: bytes | None
    record_after: bytes


class Downloads:
    def __init__(self, folder: Folder, encounter: str) -> None:
        self._folder, self._history = folder, history.history_path(Path(encounter)).as_posix()
        self._unmarked: dict[str, list[PrintedPiece]] = {}  # by title
        self._last_mark: _Mark | None = None

    @property
    def titles(self) -> list[str]:
        return list(self._unmarked)

    @property
    def marked_titles(self) -> list[str]:
        """Those that `undo` would take back."""
        return list(self._last_mark.downloads) if self._last_mark else []

    def add(self, title: str, kit: Kit, pieces: Sequence[Piece]) -> None:
        """A file that is downloaded again replaces its earlier self, which is taken for a draft."""
        held = {piece.fingerprint for piece in {id(piece): piece for piece in pieces}.values()}
        self._unmarked[title] = [entry for entry in kit.inventory.entries if entry.fingerprint in held]

    def mark_printed(self) -> None:
        if not self._unmarked:
            raise Fault("nothing has been downloaded since the studio started", "open or download what you printed")
        path, before = self._folder.inside(self._history), self._folder.read(self._history, limits.HISTORY_BYTES)
        fresh = [entry for entries in self._unmarked.values() for entry in entries]
        after = history.history_bytes(history.joined(history.read_history(path, self._folder.files()), fresh), path)
        if not self._folder.replace(self._history, before, after):
            raise Fault(f"{self._history} has just changed", "try again")
        self._last_mark, self._unmarked = _Mark(self._unmarked, before, after), {}

    def undo(self) -> None:
        if (mark := self._last_mark) is None:
            return
        if not self._folder.replace(self._history, mark.record_after, mark.record_before):
            raise Fault("more has been marked as printed since", f"undo that first, or delete lines of {self._history}")
        self._last_mark, self._unmarked = None, mark.downloads | self._unmarked
