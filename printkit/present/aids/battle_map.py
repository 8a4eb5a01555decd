"""A map as templates see it: each of its sheets, and the whole."""

from __future__ import annotations

from printkit.frozen import frozen
from printkit.model.battle_map import BattleMap, MapSheet
from printkit.model.fight import BaseFight
from printkit.schema.keyed import Keyed


@frozen
class MapView(Keyed, private=("battle_map",)):
    """A fight's map. In a `map` box it is a small copy, with its columns and rows named and its sheets outlined."""

    battle_map: BattleMap
    columns: int  # how many squares are printed across
    rows: int  # how many squares are printed down
    squares: str  # the printed part, by two corners, like `A1:N18`
    sheets: int  # how many sheets it takes


@frozen
class SheetPlace(Keyed, private=("battle_map", "sheet")):
    """In a `map` box it is a diagram of where one sheet goes. It shows nothing of the other sheets' pictures."""

    battle_map: BattleMap
    sheet: MapSheet
    number: int  # the number of that sheet


@frozen
class MapSheetView(Keyed, private=("battle_map", "sheet")):
    """One sheet of a map. In a `map` box it is that sheet's share of the map, at true scale."""

    battle_map: BattleMap
    sheet: MapSheet
    name: str  # its squares, like H1:N9
    number: int  # its place among the map's sheets, from 1
    of: int  # how many sheets the map takes
    left: int | None  # the number of the sheet to its left, which it is laid over
    above: int | None  # the number of the sheet above it, which it is laid over
    diagram: SheetPlace  # where it goes
    landscape: bool  # the paper lies on its side
    turned: bool  # it is to be drawn turned by a quarter
    label_beside: bool  # its label has room beside the map, and not below it


def map_view(battle_map: BattleMap) -> MapView:
    part, sheets = battle_map.part, len(battle_map.tiling.sheets)
    return MapView(battle_map=battle_map, columns=part.columns, rows=part.rows, squares=part.name, sheets=sheets)


def map_sheets(fight: BaseFight) -> list[MapSheetView]:
    return [_sheet_view(battle_map, sheet) for battle_map in fight.maps for sheet in battle_map.tiling.sheets]


def _sheet_view(battle_map: BattleMap, sheet: MapSheet) -> MapSheetView:
    tiling = battle_map.tiling
    return MapSheetView(
        battle_map=battle_map,
        sheet=sheet,
        name=sheet.area.name,
        number=sheet.number,
        of=len(tiling.sheets),
        left=tiling.next_to(sheet, -1, 0),
        above=tiling.next_to(sheet, 0, -1),
        diagram=SheetPlace(battle_map=battle_map, sheet=sheet, number=sheet.number),
        landscape=tiling.is_landscape,
        turned=tiling.is_turned,
        label_beside=tiling.has_label_beside,
    )
