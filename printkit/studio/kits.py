"""The kits of the encounters that are open."""

from __future__ import annotations

from typing import Any

from printkit.files.folder import Folder
from printkit.model.evening import Evening
from printkit.preview.session import BUILDING, Session
from printkit.studio.seen import Seen

_MOST_OPEN = 8


class OpenKit(Session):
    """Its state also tells the forms what became of each entry."""

    def __init__(self, folder: Folder, name: str) -> None:
        self.folder = folder
        super().__init__(folder.inside(name))

    def _described(self, evening: Evening) -> dict[str, Any]:
        return super()._described(evening) | {"fights": Seen(evening, self.folder).fights()}

    def _published(self, state: dict[str, Any]) -> dict[str, Any]:
        faults = [each | {"name": each["file"] and self.folder.name_of(each["file"])} for each in state["diagnostics"]]
        return state | {"diagnostics": faults}


class Kits:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._open: dict[str, OpenKit] = {}  # the one that was used last comes last

    def __getitem__(self, name: str) -> OpenKit:
        with BUILDING:
            kit = self._open[name] = self._open.pop(name) if name in self._open else OpenKit(self.folder, name)
            if len(self._open) > _MOST_OPEN:
                del self._open[next(iter(self._open))]
            return kit
