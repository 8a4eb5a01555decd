"""What stands behind `printkit.load` and `printkit.build`."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit import pipeline
from printkit.files.filesystem import DiskFiles, MemoryFiles
from printkit.files.recording import RecordingFiles
from printkit.model.evening import Evening
from printkit.present.encounter import Encounter
from printkit.read.flags import read_flags


class LoadedEncounter(Encounter):
    """An encounter that keeps the bytes that it was read from. With any options, it prints what was loaded."""

    def __init__(self, path: Path, allow: object, encoding: str | None) -> None:
        files, flags = RecordingFiles(), read_flags(allow=allow, encoding=encoding)
        super().__init__(pipeline.load(path, files, flags))
        self._contents, self._allow, self._encoding = dict(files.contents), flags.allow, files.code_page

    def with_options(self, options: dict[str, object]) -> Evening:
        if not options:
            return self.evening
        allow = (*self._allow, *read_flags(**options).allow)
        flags = read_flags(**options | {"allow": allow, "encoding": self._encoding})
        return pipeline.load(self.path, MemoryFiles(self._contents, DiskFiles()), flags)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A build's many small objects last to its end. Searching them for garbage would add a quarter to its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collecting()
def build(source: str | Path | LoadedEncounter, out: Path, options: dict[str, object]) -> list[Path]:
    if isinstance(source, LoadedEncounter):
        evening = source.with_options(options)
    else:
        evening = pipeline.load(Path(source), flags=read_flags(**options))
    return pipeline.write([pipeline.make(evening)], out)
