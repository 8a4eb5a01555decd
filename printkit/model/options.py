"""How to print. Lengths are in points."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from printkit.diagnostics import Where
from printkit.frozen import frozen_value
from printkit.units import Margin, Size


@frozen_value
class PrintOptions:
    paper: Size  # upright
    margin: Margin
    ink: Literal["color", "gray", "saver"]
    theme: str | None
    large_print: bool
    pencil: bool
    duplex: Literal["none", "fold", "long", "short"]
    offset: Size
    bleed: float
    gap: float
    marks: Literal["none", "silhouette"]
    pack: bool
    new: bool
    format: tuple[str, ...]
    merge: bool
    encoding: str | None
    strict: bool
    fonts: tuple[str, ...]
    places: Mapping[str, Where | None]

    @property
    def two_sided(self) -> bool:
        return self.duplex in ("long", "short")

    @property
    def deck_formats(self) -> list[str]:
        """The formats asked for that hold cards alone, and no sheets."""
        return [format for format in ("cards", "tabletop") if format in self.format]

    @property
    def sheet_formats(self) -> list[str]:
        return [format for format in self.format if format not in self.deck_formats]
