"""Shares the stops of an order track out over as few boards as the paper allows. All lengths are in points."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

# What templates/parts/order-board.yaml puts around the spots.
_PLAY = 2  # between a chit and its spot
_TOTAL_WIDTH, _COLUMN_GAP, _EDGES = 22, 3, 8
_HEAD_AND_FOOT, _TRAY_HEADING = 116, 52
_NARROW, _MORE_WHEN_NARROW = 500, 34  # the heading's words then take more lines
_CHITS_ACROSS = 11  # the widest that a board needs to be


def track_boards(
    track: Mapping[str, Sequence[Sequence[object]]], chit: float, room: Sequence[float]
) -> list[dict[str, object]]:
    """The track's boards, and then those of its extensions. Each has its size and its `columns` of stops."""
    spot = chit + _PLAY
    column = _TOTAL_WIDTH + len(track["lanes"]) * spot
    width = max(min(room[0], max(_CHITS_ACROSS * chit, _NARROW)), column + _EDGES)
    across = max(1, int((width - _EDGES + _COLUMN_GAP) // (column + _COLUMN_GAP)))
    frame = _HEAD_AND_FOOT + (_MORE_WHEN_NARROW if width < _NARROW else 0)

    def boards(stops: Sequence[object], tray: float) -> Iterator[dict[str, object]]:
        most_rows = max(1, int((room[1] - frame - tray) // spot))
        count = ceil(len(stops) / (across * most_rows))
        rows = ceil(len(stops) / (across * count))
        for start in range(0, len(stops), across * rows):
            has_tray = bool(tray) and start + across * rows >= len(stops)
            yield {
                "columns": [stops[first : first + rows] for first in range(start, start + across * rows, rows)],
                "spot": spot,
                "has_tray": has_tray,
                "width": width,
                "height": frame + rows * spot + (tray if has_tray else 0),
            }

    extensions = [board for stops in track["extensions"] for board in boards(stops, tray=0)]
    return [*boards(track["stops"], tray=spot + _TRAY_HEADING if track["tray"] else 0), *extensions]
