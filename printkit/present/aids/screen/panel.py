"""One panel of the DM screen, inside or outside."""

from __future__ import annotations

from typing import Literal

from printkit.frozen import frozen_value
from printkit.model.rules_in_play import Status
from printkit.present.aids.screen.block import Block
from printkit.schema.keyed import Keyed

Shows = Literal["blocks", "players", "cycle", "rounds", "statuses", "picture"]


@frozen_value
class Panel(Keyed):
    """One item of what templates read as `screen`."""

    players: bool = False  # it faces the players, and so holds no blocks
    shows: Shows = "blocks"
    blocks: tuple[Block, ...] = ()
    count: int = 0  # how many pieces share its blocks; 0 for as few as they need
    statuses: tuple[Status, ...] = ()
    picture: str | None = None  # its path
