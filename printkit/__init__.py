"""Print-ready table kits from one encounter file. `load`, `build` and `PrintkitError` are the public API."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from printkit.diagnostics import PrintkitError

if TYPE_CHECKING:
    from collections.abc import Iterable

    from printkit.api import LoadedEncounter

__version__ = "1.2.0"
__all__ = ["PrintkitError", "build", "load"]


def load(
    path: str | Path, *, allow: str | Path | Iterable[str | Path] = (), encoding: str | None = None
) -> LoadedEncounter:
    """Read an encounter file and work out its figures. Raises `PrintkitError` with every fault.

    `allow` names further folders that it may read from, and `encoding` the code page of files that are not Unicode.
    """
    from printkit.api import LoadedEncounter

    return LoadedEncounter(Path(path), allow, encoding)


def build(path_or_encounter: str | Path | LoadedEncounter, out: str | Path = "out", **options: object) -> list[Path]:
    """Write the kit to `out/<file stem>/` and return the files. Options are those of `printkit build`."""
    from printkit import api

    return api.build(path_or_encounter, Path(out), options)
