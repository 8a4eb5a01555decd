"""The boxes in a creature's own block in which its damage is marked."""

from __future__ import annotations

from math import ceil

from printkit.frozen import frozen
from printkit.present.aids.hit_table.damage_tracks import Tally, tallies_of
from printkit.present.arrange.context import Context
from printkit.present.views.creatures import Kind
from printkit.present.views.figures import Displayed
from printkit.schema.keyed import Keyed

# The most points that a box has room to count down, and how many such boxes fill a page's width.
_BOXES_TO_A_LINE = ((12, 8), (25, 6), (45, 4), (75, 3), (130, 2))
_FOR_UNKNOWN_POINTS = 40
_POINTS_IN_A_LINE, _MOST_LINES = 250, 3
_TICKS_TO_A_LINE, _MOST_TICKS = 32, 12


@frozen
class HitPoints(Keyed):
    """A track for each copy of one kind: boxes to cross off, or one box in which to write what is left."""

    label: str
    start: int | None  # the points that each copy starts with
    whole: Displayed  # all its points, if it starts with fewer
    numbers: tuple[int | None, ...]  # the number of each copy; an only one has none
    boxes: tuple[int, ...]  # the points left at each box to cross off
    marked: int | None  # the place of the heavy box, from 1
    across: int  # how many tracks fill a page's width
    lines: int  # how many lines of writing each track has
    tallies: tuple[Tally, ...]  # what else is counted beside the damage
    note: str | None  # how to read the boxes


def hit_points(context: Context, kind: Kind, *, with_write_ins: bool = True) -> HitPoints | None:
    if not (track := kind.entry.track):
        return None
    start = track.stops[0] if track.stops else track.left
    points = start or _FOR_UNKNOWN_POINTS
    is_crossed_off = (bool(track.note) or track.marked is not None) and points <= _MOST_TICKS and not track.heals
    if is_crossed_off:
        across = min(_BOXES_TO_A_LINE[0][1], _TICKS_TO_A_LINE // (points + (2 if kind.count > 1 else 1)))
    else:
        across = next((count for most, count in _BOXES_TO_A_LINE if points <= most), 1)
    if kind.count > across:  # its lines are equally full
        across = ceil(kind.count / ceil(kind.count / across))
    stated = tallies_of(context, kind.entry.creature)
    tallies = tuple(tally for tally in stated if with_write_ins or tally.value is not None)
    return HitPoints(
        label=track.label,
        start=start,
        whole=None if track.left is None else track.value,
        numbers=kind.numbers if kind.count > 1 else (None,),
        boxes=track.stops if is_crossed_off else (),
        marked=track.marked,
        across=1 if tallies else across,
        lines=min(_MOST_LINES, 1 + points // _POINTS_IN_A_LINE),
        tallies=tallies,
        note=track.note,
    )
