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
    """One panel of the screen, or several that share their blocks."""

    players: bool = False  # it faces the players, and so holds no blocks
    shows: Shows = "blocks"  # what is on it
    blocks: tuple[Block, ...] = ()  # the blocks on a panel that faces the DM
    count: int = 0  # how many pieces share its blocks; 0 for as few as they need
    statuses: tuple[Status, ...] = ()  # the statuses on a panel that shows them
    picture: str | None = None  # the path of its picture
