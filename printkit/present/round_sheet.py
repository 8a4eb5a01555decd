"""The round tracker's grid, for games that roll or declare anew each round. It faces the players."""

from __future__ import annotations

from collections.abc import Sequence

from printkit.present import creatures
from printkit.schema.record import Record, record

_SPARE_ROWS, _ROWS_OF_A_BLANK_KIT = 2, 8


def round_sheet(views: Sequence[Record], stretches: Sequence[Record], by_kind: bool) -> Record:
    """`views` are those of the public fight. Whoever turns up later is written into a `spare` row."""
    there = _rows(views, by_kind)
    return record(
        rows=there,
        spare=max(_SPARE_ROWS, _ROWS_OF_A_BLANK_KIT - len(there) if not any(map(_is_npc, views)) else 0),
        rounds=[record(number=number, stretch=run["name"]) for run in stretches for number in run["rounds"]],
    )


def _is_npc(view: Record) -> bool:
    return not view["pc"]


def _rows(views: Sequence[Record], by_kind: bool) -> list[Record]:
    if not by_kind:
        return [creatures.public(copy) for view in views for copy in creatures.copies(view)]
    known = {view["id"] if view["pc"] else (view["shown"], view["ally"]): view for view in views}
    return list(map(creatures.public, known.values()))
