"""Reads a fight's `map`, and the file that it names."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from printkit import limits, units
from printkit.diagnostics import Fault, Report, quoted
from printkit.files.filesystem import Blob, Files
from printkit.frozen import frozen
from printkit.model.battle_map import Area, Grid
from printkit.read import universal_vtt
from printkit.read.map_names import NamedSizes, sizes_in_name
from printkit.schema.fields import check_required, keep_as_text, read_record
from printkit.schema.keys import MAP
from printkit.schema.record import Record

_Value = TypeVar("_Value")
_NUMBER = r"(\d{1,6}(?:[.,]\d+)?)"
_SQUARE = r"([a-z]{1,3}) ?(\d{1,4})"
_MAP_FILE = re.compile(r"(?!\w+://).*\.(png|jpe?g|jfif|webp|gif|\w*vtt)", re.I)
_SMALLEST_SQUARE = 5 * units.MM


@frozen
class MapEntry:
    keys: Record  # as they were typed, with their places
    picture: Blob
    file_grid: Grid | None  # what a Universal VTT file states
    named: NamedSizes
    squares: tuple[float, float] | None
    across: float | None
    corner: tuple[float, float] | None  # pixels
    part: Area | None
    square: float
    draws_grid: bool | None


def read_map(fight: Record, files: Files, report: Report) -> MapEntry | None:
    """None after a fault, which is reported."""
    given, own = fight["map"], Report()
    if isinstance(given, str) and not _MAP_FILE.fullmatch(given.strip()):  # a note, such as the page that it is on
        cause = Fault(f"{quoted(given)} is not a map's file", "name a PNG, JPEG, WebP or Universal VTT file")
        keep_as_text(fight, "map", given, cause, report)
        return None
    if isinstance(given, list):
        report.error(fight.place("map"), "a fight has one map", "write it like {image: crypt.jpg, squares: 22x30}")
        return None
    keys = read_record(given if isinstance(given, dict) else {"image": given}, MAP, own, fight.place("map"))

    def parsed(key: str, parse: Callable[[str], _Value]) -> _Value | None:
        try:
            return None if keys[key] is None else parse(str(keys[key]))
        except Fault as fault:
            own.error(keys.place(key), f"{key}: {fault.message}", fault.hint)
            return None

    squares, across = parsed("squares", _squares), parsed("across", _count)
    corner, part = parsed("corner", _corner), parsed("part", _part)
    if keys["square"] < _SMALLEST_SQUARE:
        own.error(keys.place("square"), "square: this is too small to play on", "use 5mm or more")
    if squares and across and squares[0] != across:
        own.error(keys.place("across"), "`across` and `squares` disagree", "keep one of the two")
    entry = None
    if check_required(keys, MAP, own):
        with own.catching(keys.place("image")):
            picture, file_grid = map_picture(files.blob(Path(keys["image"]), limits.MAP_BYTES, "the map"))
            entry = MapEntry(
                keys=keys,
                picture=picture,
                file_grid=file_grid,
                named=sizes_in_name(Path(keys["image"]).stem),
                squares=squares,
                across=across,
                corner=corner,
                part=part,
                square=keys["square"],
                draws_grid=keys["grid"],
            )
    report.extend(own.diagnostics)
    return None if own.failed else entry


def map_picture(file: Blob) -> tuple[Blob, Grid | None]:
    is_vtt = file.name.lower().endswith(universal_vtt.SUFFIXES)
    return universal_vtt.read_universal_vtt(file) if is_vtt else (file, None)


def _count(text: str) -> float:
    if not (found := re.fullmatch(rf"{_NUMBER}(?: ?squares)?", text.lower())):
        raise Fault(f"{quoted(text)} is not a number of squares", "write it like 22, or 22.5")
    if not 1 <= (count := float(found[1].replace(",", "."))) <= limits.MAP_SQUARES:
        raise Fault(
            f"{count:g} is not from 1 to the limit of {limits.MAP_SQUARES}", "count squares, not feet or pixels"
        )
    return count


def _squares(text: str) -> tuple[float, float]:
    if not (found := re.fullmatch(rf"{_NUMBER} ?(?:[x×*]|by|, ) ?{_NUMBER}(?: ?squares)?", text.lower())):
        raise Fault(f"{quoted(text)} is not columns and rows", "write it like 22x30, or give only `across: 22`")
    return _count(found[1]), _count(found[2])


def _corner(text: str) -> tuple[float, float]:
    number = r"(-?\d{1,6}(?:\.\d+)?) ?(?:px)?"
    if not (found := re.fullmatch(rf"{number} ?[,x ] ?{number}", text.lower())):
        raise Fault(f"{quoted(text)} is not a place in the picture", 'write pixels right and down, like "12,30"')
    return float(found[1]), float(found[2])


def _part(text: str) -> Area:
    """Any two opposite corners, in either order."""
    found = re.fullmatch(rf"{_SQUARE} ?(?:[:–-]|to|\.\.) ?{_SQUARE}", text.lower())
    if not found or not min(int(found[2]), int(found[4])):
        raise Fault(f"{quoted(text)} is not a part of a map", "name two corners by column and row, like C4:P18")
    (left, right), (top, bottom) = sorted(map(_column, found.group(1, 3))), sorted(map(int, found.group(2, 4)))
    return Area(left - 1, top - 1, right, bottom)


def _column(letters: str) -> int:
    return 26 * _column(letters[:-1]) + ord(letters[-1]) - ord("a") + 1 if letters else 0
