"""The disk, with a copy kept of what was read from it."""

from __future__ import annotations

from pathlib import Path

from printkit.files import shipped
from printkit.files.filesystem import DiskFiles


class RecordingFiles(DiskFiles):
    """`contents` has the user's files as they were read, so that `MemoryFiles` can give them again."""

    def __init__(self) -> None:
        super().__init__()
        self.contents: dict[str, bytes] = {}

    def read(self, path: Path, limit: int, what: str = "") -> bytes:
        data = super().read(path, limit, what)
        if not shipped.is_built_in(str(path)):
            self.contents[str(self.identity(path))] = data
        return data
