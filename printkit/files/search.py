"""Finds templates, layouts and rule sets: beside the encounter, then in the current folder, then built in."""

from __future__ import annotations

from pathlib import Path

from printkit.files import shipped
from printkit.files.allowed import link_folder_around
from printkit.files.filesystem import DiskFiles, Files

_SUFFIXES = (".yaml", ".yml")
_NOT_LISTED = {"templates": "theme", "layouts": "", "rulesets": "base"}


class SearchPath:
    def __init__(self, files: Files | None = None, beside: Path | None = None) -> None:
        self.files = files or DiskFiles()
        received = link_folder_around(self.files.identity(beside)) if beside else None
        self.homes = list(dict.fromkeys([beside or Path(), received or Path()]))

    def folders(self, kind: str) -> list[Path]:
        return [home / kind for home in self.homes] + shipped.folders(kind)

    def find_all(self, kind: str, name: str) -> list[Path]:
        """Every file of that name, the one that wins first."""
        if ".." in name or ":" in name or name.startswith(("/", "\\")) or len(name) > 100 or "\0" in name:
            return []
        paths = [folder / (name + suffix) for folder in self.folders(kind) for suffix in _SUFFIXES]
        # A file met twice is the built-in one, in a checkout of printkit itself.
        found = {self.files.identity(path): path for path in paths if self.files.is_file(path)}
        return list(found.values())

    def find(self, kind: str, name: str) -> Path | None:
        return next(iter(self.find_all(kind, name)), None)

    def names(self, kind: str, inside: str = "") -> list[str]:
        folders = [folder / inside for folder in self.folders(kind)]
        paths = [path for folder in folders for path in self.files.files_in(folder) if path.parent == folder]
        return sorted({path.stem for path in paths if path.suffix in _SUFFIXES} - {_NOT_LISTED[kind]})

    def aids(self) -> list[str]:
        return [name for name in self.names("templates") if self.find("layouts", name)]
