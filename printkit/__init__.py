"""Print-ready table kits from one encounter file. `load`, `build` and `PrintkitError` are the public API."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.diagnostics import PrintkitError

if TYPE_CHECKING:
    from collections.abc import Iterable

    from printkit.model.encounter import Encounter

__version__ = "1.1.0"
__all__ = ["PrintkitError", "build", "load"]


def load(path: str | Path, *, allow: str | Path | Iterable[str | Path] = (), encoding: str | None = None) -> Encounter:
    """Read an encounter file and work out its figures. Raises `PrintkitError` with every fault.

    `allow` names further folders that it may read from, and `encoding` the code page of files that are not Unicode.
    """
    from printkit import pipeline
    from printkit.model.encounter import Encounter

    return Encounter(pipeline.load(Path(path), flags={"allow": allow, "encoding": encoding}))


def build(path_or_encounter: str | Path | Encounter, out: str | Path = "out", **options: Any) -> list[Path]:
    """Write the kit to `out/<file stem>/` and return the files. Options are those of `printkit build`."""
    from printkit import pipeline

    given = path_or_encounter
    evening = pipeline.load(Path(given), flags=options) if isinstance(given, str | Path) else given.evening
    return pipeline.write([pipeline.make(evening, options)], Path(out))
