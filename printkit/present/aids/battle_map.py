"""A map as templates see it: each of its sheets, and the whole."""

from __future__ import annotations

from printkit.frozen import frozen
from printkit.model.battle_map import BattleMap, MapSheet
from printkit.model.fight import BaseFight
from printkit.schema.keyed import Keyed


@frozen
class MapView(Keyed, private=("battle_map",)):
    """In a `map` box it is a small copy, with its columns and rows named and its sheets outlined."""

    battle_map: BattleMap
    columns: int
    rows: int
    squares: str
    sheets: int


@frozen
class SheetPlace(Keyed, private=("battle_map", "sheet")):
    """In a `map` box it is a diagram of where one sheet goes. It shows nothing of the other sheets' pictures."""

    battle_map: BattleMap
    sheet: MapSheet
    number: int


@frozen
class MapSheetView(Keyed, private=("battle_map", "sheet")):
    """In a `map` box it is that sheet's share of the map, at true scale."""

    battle_map: BattleMap
    sheet: MapSheet
    name: str  # its squares, like H1:N9
    number: int
    of: int
    left: int | None  # the numbers of the sheets that it is laid over
    above: int | None
    diagram: SheetPlace
    landscape: bool
    turned: bool
    label_beside: bool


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
