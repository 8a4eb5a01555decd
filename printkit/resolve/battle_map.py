"""Resolves a fight's map: its scale, the part to print, and its sheets."""

from __future__ import annotations

from printkit import limits, units
from printkit.art.images import decoder
from printkit.art.map_pixels import Tone, map_master, tones
from printkit.diagnostics import Fault, Report
from printkit.model.battle_map import Area, BattleMap, GriddedPicture, ScaleSource
from printkit.model.options import PrintOptions
from printkit.read.battle_map import MapEntry
from printkit.resolve.map_scale import scale_of
from printkit.resolve.map_sheets import tiled

_COARSE = 45  # pixels in a printed inch
_SOURCES: dict[ScaleSource, str] = {
    "given": "as given",
    "file": "as its file states",
    "grid": "by the grid in the picture",
    "name": "by its file's name",
}


def resolve_map(entry: MapEntry, options: PrintOptions, report: Report) -> BattleMap:
    battle_map, place = laid_out(entry, options), entry.keys.place
    if (count := len(battle_map.tiling.sheets)) > limits.MAP_SHEETS:
        message = f"the map takes {count:,} sheets, which is over the limit of {limits.MAP_SHEETS}"
        raise Fault(message, "print a `part` of it, or use larger paper or a smaller `square`", place("image"))
    hint = "" if battle_map.scale_from == "given" else "if that is wrong, give its `squares`"
    report.note(place("image"), summary(battle_map), hint)
    source = battle_map.source
    if (sharpness := source.size[0] / source.grid.across / entry.square * units.INCH) < _COARSE:
        message = f"the map has {sharpness:.0f} pixels to the inch, so it will print coarse"
        report.warn(place("image"), message, "use a larger copy of the picture, if there is one")
    return battle_map


def laid_out(entry: MapEntry, options: PrintOptions) -> BattleMap:
    """Saver keeps only dark lines, which may lose the picture's own grid, so there one is drawn by default."""
    master, size = map_master(entry.picture)
    grid, scale_from = scale_of(entry, master, size)
    source, part = GriddedPicture(master, decoder().size(master.data), grid), _part(entry, grid.whole)
    draws_grid = options.ink == "saver" if entry.draws_grid is None else entry.draws_grid
    seen = tones(source.image(part, 1, "gray"), part.columns, part.rows)
    if entry.draws_grid:  # with a grid on it, a white square is ground to fight on
        seen = [row.replace(bytes([Tone.WHITE]), bytes([Tone.DRAWN])) for row in seen]
    return BattleMap(source, scale_from, part, entry.square, draws_grid, tiled(part, seen, entry.square, options))


def _part(entry: MapEntry, whole: Area) -> Area:
    if max(whole) > limits.MAP_SQUARES:
        message = f"the map is {whole.columns}x{whole.rows} squares, over the limit of {limits.MAP_SQUARES} each way"
        raise Fault(message, "check its `squares`, or crop the picture", entry.keys.place("image"))
    if entry.part and (entry.part.right > whole.right or entry.part.bottom > whole.bottom):
        message = f"the part {entry.part.name} goes past the map's edge"
        raise Fault(message, f"the whole map is {whole.name}", entry.keys.place("part"))
    return entry.part or whole


def summary(battle_map: BattleMap) -> str:
    whole, tiling = battle_map.source.grid.whole, battle_map.tiling
    printed = "it" if battle_map.part == whole else f"the part {battle_map.part.name}"
    sheets = f"{len(tiling.sheets)} sheet{'s' * (len(tiling.sheets) != 1)}"
    squares = sum(area.columns * area.rows for _, area in tiling.sheets)
    blanks = ", with what is blank left out" * (squares < battle_map.part.columns * battle_map.part.rows)
    scale = f"the map is {whole.columns}x{whole.rows} squares, {_SOURCES[battle_map.scale_from]}"
    return f"{scale}; {printed} takes {sheets}{blanks}"
