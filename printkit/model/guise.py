"""What a creature looks like from the players' side of the screen."""

from __future__ import annotations

from typing import NamedTuple


class Guise(NamedTuple):
    """All that players may know of an NPC. An impostor has that of the one that it passes for."""

    name: str
    pc: bool = False
    ally: bool = False
    size: str = "medium"
    icon: str | None = None
    color: str | None = None
    portrait: str | None = None
