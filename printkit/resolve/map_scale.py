"""Settles how many squares a map's picture spans. Where that is in doubt, it asks and does not guess."""

from __future__ import annotations

import math
from pathlib import Path

from printkit.art.decoder import Size
from printkit.art.map_pixels import drawn_grid
from printkit.diagnostics import Fault
from printkit.files.filesystem import Blob
from printkit.model.battle_map import Grid, ScaleSource
from printkit.read.battle_map import MapEntry
from printkit.read.map_names import FEET_IN_A_SQUARE, NamedSizes

_UNSEEN_STRETCH = 0.015
_SAME = 0.06  # squares, over the whole picture
_LEAST_PITCH, _MOST_PITCH = 45, 420  # pixels in a square, for a name to be believed
_USUAL_PITCHES = {50, 64, 70, 72, 96, 100, 128, 140, 150, 200, 256, 280, 300}
_SMALLEST_MAP, _SMALL_MAP = 5, 10  # squares on its longer side
_SCREEN_SHAPES = {(16, 9), (16, 10), (21, 9), (4, 3), (3, 2), (5, 4)}


def scale_of(entry: MapEntry, master: Blob, size: Size) -> tuple[Grid, ScaleSource]:
    """`size` is that of the user's own picture."""
    grid, source = _stated(entry, master, size) or _inferred(entry, master, size)
    if entry.corner:
        grid = grid.through(entry.corner[0] / size[0] * grid.across, entry.corner[1] / size[1] * grid.down)
    return grid, source


def _stated(entry: MapEntry, master: Blob, size: Size) -> tuple[Grid, ScaleSource] | None:
    if entry.squares:
        # Whoever counts squares leaves out the slivers at the edges, so a drawn grid of that count is more exact.
        if (drawn := _drawn(master)) and drawn.whole[2:] == entry.squares:
            return drawn, "given"
        if not _fits(entry.squares, size):
            raise _would_stretch(entry, entry.squares, drawn, size)
        return Grid(*entry.squares), "given"
    if entry.across:
        drawn = None if entry.corner else _drawn(master)
        return drawn if drawn and drawn.whole.columns == entry.across else _spanning(entry.across, size), "given"
    if entry.file_grid and _fits(entry.file_grid[:2], size):
        return entry.file_grid, "file"
    return None


def _inferred(entry: MapEntry, master: Blob, size: Size) -> tuple[Grid, ScaleSource]:
    named, name = _named(entry.named, size), Path(entry.picture.name).name
    if drawn := _drawn(master):
        if not named or any(abs(grid.across - drawn.across) < 1 for readings in named for grid in readings):
            return drawn, "grid"
        doubt = f"the lines in {name} make {_counted(drawn)} squares, but its name says {_counted(named[0][0])}"
    elif sure := _agreed(named, size):
        return sure, "name"
    elif named:
        doubt = f"I cannot tell whether the size in the name of {name} is in squares"
    else:
        doubt = f"I cannot tell the scale of {name}, since I see no grid on it that I am sure of"
    hint = f"give its columns and rows as `squares`, like map: {{image: {name}, squares: COLUMNSxROWS}}"
    raise Fault(doubt, hint, entry.keys.place("image"))


def _drawn(master: Blob) -> Grid | None:
    if not (found := drawn_grid(master)):
        return None
    (wide, high), (x, y) = found
    grid = Grid(1 / wide, 1 / high).through(x / wide, y / high)
    exact = Grid(*grid.whole[2:])
    return exact if all(abs(own - whole) < _SAME for own, whole in zip(grid, exact, strict=True)) else grid


def _named(named: NamedSizes, size: Size) -> list[list[Grid]]:
    """For each size in the name that suits the picture, the grids that it could mean, the plainest first."""
    found = [[grid] for pair in named.in_squares if (grid := _either_way_round(pair, size))]
    for pair in named.pairs:
        grid = _either_way_round(pair, size)
        if grid and (max(pair), min(pair)) not in _SCREEN_SHAPES and size[0] / grid.across > FEET_IN_A_SQUARE:
            found.append([grid, Grid(grid.across / FEET_IN_A_SQUARE, grid.down / FEET_IN_A_SQUARE)])
    for pitch in filter(None, named.pitches):
        # A picture that was resized since it was named is no longer a whole number of such squares.
        if all(abs(math.remainder(side, pitch)) <= 1 for side in size):
            found.append([Grid(size[0] / pitch, size[1] / pitch)])
    return found


def _agreed(named: list[list[Grid]], size: Size) -> Grid | None:
    """The one grid that every size in the name can mean."""
    meant = [_likely(readings, size) for readings in named]
    shared = [
        grid
        for grid in (meant[0] if meant else [])
        if all(any(abs(other.across - grid.across) < _SAME for other in readings) for readings in meant)
    ]
    if len(shared) != 1 or max(shared[0].whole) < _SMALLEST_MAP:  # "400px" may be the width, and "2x2" the sheets
        return None
    return shared[0] if _LEAST_PITCH <= size[0] / shared[0].across <= _MOST_PITCH else None


def _likely(readings: list[Grid], size: Size) -> list[Grid]:
    """A bare pair may be feet if that makes a usual map too. It is never taken for feet on that ground alone."""
    plainest, *in_feet = readings
    return [plainest, *(grid for grid in in_feet if _is_a_usual_map(grid, size))]


def _is_a_usual_map(grid: Grid, size: Size) -> bool:
    pitch, is_whole = size[0] / grid.across, grid.across % 1 == grid.down % 1 == 0
    is_large = max(grid.across, grid.down) >= _SMALL_MAP
    return is_whole and (pitch in _USUAL_PITCHES or (is_large and pitch <= max(_USUAL_PITCHES)))


def _either_way_round(pair: tuple[float, float], size: Size) -> Grid | None:
    return next((Grid(*each) for each in (pair, pair[::-1]) if min(each) > 0 and _fits(each, size)), None)


def _fits(squares: tuple[float, float], size: Size) -> bool:
    """True if the picture divides into that many squares with no stretch that would show."""
    return abs(size[0] / squares[0] / (size[1] / squares[1]) - 1) <= _UNSEEN_STRETCH


def _spanning(across: float, size: Size) -> Grid:
    return Grid(across, across * size[1] / size[0])


def _would_stretch(entry: MapEntry, squares: tuple[float, float], drawn: Grid | None, size: Size) -> Fault:
    columns, rows = squares
    if _fits((rows, columns), size):
        hint = f"columns come first: write {rows:g}x{columns:g}"
    elif drawn:
        hint = f"the grid in the picture makes {_counted(drawn)}; leave out `squares` to take that"
    else:
        hint = f"{columns:g} columns make {_spanning(columns, size).down:.1f} rows; count again, or give only `across`"
    message = f"{columns:g}x{rows:g} squares would stretch a picture of {size[0]}x{size[1]} pixels"
    return Fault(message, hint, entry.keys.place("squares"))


def _counted(grid: Grid) -> str:
    return f"{grid.whole.columns}x{grid.whole.rows}"
