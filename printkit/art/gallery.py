"""The icons and portraits of one build. Each of the user's files is read once."""

from __future__ import annotations

from pathlib import Path

from printkit import limits
from printkit.art import icons, images
from printkit.art.drawing import Outline
from printkit.art.svg import svg_outlines
from printkit.files.filesystem import Blob, Files


class Gallery:
    def __init__(self, files: Files) -> None:
        self.files = files
        self._drawings: dict[str, tuple[Outline, ...]] = {}
        self._portraits: dict[str, Blob] = {}

    def icon(self, name: str) -> tuple[Outline, ...]:
        """The outlines of an icon, given its name or the path of an SVG file."""
        if not name.lower().endswith(".svg"):
            return icons.outlines(name)
        if name not in self._drawings:
            self._drawings[name] = svg_outlines(self.files.read(Path(name), limits.ENCOUNTER_BYTES), name)
        return self._drawings[name]

    def portrait(self, path: str) -> Blob:
        if path not in self._portraits:
            self._portraits[path] = images.master(self.files.blob(Path(path), limits.PICTURE_BYTES, "the picture"))
        return self._portraits[path]
