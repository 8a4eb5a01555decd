"""The kits of the encounters that are open in the studio."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from printkit.diagnostics import Diagnostic
from printkit.files.folder import Folder
from printkit.output.kit import Kit
from printkit.studio.access import allowed_folders
from printkit.studio.built_entries import BuiltEntries
from printkit.studio.downloads import Downloads
from printkit.studio.editing import saved_tree
from printkit.studio.forms import forms_for
from printkit.studio.live_kit import LiveKit
from printkit.studio.plain_messages import with_plain_words
from printkit.typeset.pieces.piece import Piece

_MOST_OPEN = 8


class OpenKit(LiveKit):
    """Its state also tells the forms what became of each entry, which folders it wants, and what was downloaded."""

    def __init__(self, folder: Folder, name: str, downloads: Downloads) -> None:
        self.folder, self._downloads = folder, downloads
        super().__init__(folder.inside(name), folder.files, allowed_folders(folder, folder.inside(name)))

    @property
    def wanted_folders(self) -> list[Path]:
        """Those that the last build was refused, without any that lies in another."""
        refused = list(self._files.refused) if self.state["failed"] else []
        return [each for each in refused if not any(other in each.parents for other in refused)]

    def note_download(self, title: str, kit: Kit, pieces: Sequence[Piece]) -> None:
        self._downloads.add(title, kit, pieces)
        self._publish({})

    def mark_printed(self) -> None:
        self._downloads.mark_printed()
        self._publish({})

    def unmark_printed(self) -> None:
        self._downloads.undo()
        self._publish({})

    def _publish(self, update: dict[str, Any]) -> None:
        super()._publish(update | {"downloaded": self._downloads.titles, "marked": self._downloads.marked_titles})
        self.state["wantedFolders"] = list(map(str, self.wanted_folders))

    def _described(self) -> dict[str, Any]:
        return super()._described() | (
            {"fights": BuiltEntries(self.evening, self.folder).fights()} if self.evening else {}
        )

    def _faults(self, diagnostics: list[Diagnostic]) -> list[dict[str, Any]]:
        if not diagnostics:
            return []
        labels = forms_for(self.folder, self.path, saved_tree(self.folder, self.path)).labels
        return [
            with_plain_words(each | {"name": each["file"] and self.folder.name_of(each["file"])}, labels)
            for each in super()._faults(diagnostics)
        ]


class OpenKits:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._open: dict[str, OpenKit] = {}  # the one that was used last comes last
        self._downloads: dict[str, Downloads] = {}  # these outlast their kits

    def __getitem__(self, name: str) -> OpenKit:
        kit = self._open.pop(name, None)
        if kit is None:
            kit = OpenKit(self.folder, name, self._downloads.setdefault(name, Downloads(self.folder, name)))
        self._open[name] = kit
        if len(self._open) > _MOST_OPEN:
            del self._open[next(iter(self._open))]
        return kit

    def close(self) -> None:
        self._open.clear()
