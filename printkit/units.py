"""Lengths, papers and card sizes. Everything inside printkit is in points."""

from __future__ import annotations

import re
from typing import NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, quoted, suggest

Size = tuple[float, float]

INCH = 72.0
MM = INCH / 25.4
_UNITS = {"pt": 1.0, "mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH}
_NUMBER = r"([+-]?(?:\d{1,6}(?:\.\d*)?|\.\d+))"
_UNIT = r'(pt|mm|cm|inches|inch|in|")?'
_LENGTH = re.compile(rf"{_NUMBER}\s*{_UNIT}")
_PAIR = re.compile(rf"{_NUMBER}\s*{_UNIT}\s*[x×]\s*{_NUMBER}\s*{_UNIT}")

PAPERS: dict[str, Size] = {
    "letter": (8.5 * INCH, 11 * INCH),
    "a4": (210 * MM, 297 * MM),
    "legal": (8.5 * INCH, 14 * INCH),
    "a3": (297 * MM, 420 * MM),
    "a5": (148 * MM, 210 * MM),
    "tabloid": (11 * INCH, 17 * INCH),
}
CARDS: dict[str, Size] = {
    "poker": (2.5 * INCH, 3.5 * INCH),
    "bridge": (2.25 * INCH, 3.5 * INCH),
    "mini": (1.75 * INCH, 2.5 * INCH),
    "tarot": (2.75 * INCH, 4.75 * INCH),
}


class Margin(NamedTuple):
    """The edges that a printer cannot reach. They stay with the paper when a page is turned."""

    sides: float  # the two long edges
    ends: float

    def on(self, page: Size) -> Size:
        """At the left and right of this page, and at its top and bottom."""
        return (self.sides, self.ends) if page[0] <= page[1] else (self.ends, self.sides)


STRIP = 20.0  # along a sheet's foot, for the title and the ruler


def room(page: Size, margin: Margin) -> Size:
    """The size of a piece that is made to fill the page."""
    across, down = margin.on(page)
    return page[0] - 2 * across, page[1] - 2 * down - STRIP


def length(value: object, bare: str | None = None) -> float:
    """`6mm` in points. A number with no unit is refused, unless it is 0 or `bare` names its unit."""
    found = _LENGTH.fullmatch(str(value).strip().lower().replace("−", "-").replace(",", "."))
    if not found:
        raise Fault(f"{quoted(value)} is not a length", "write it like 6mm, 1.5cm, 0.25in or 18pt")
    number, unit = float(found[1]), found[2] or bare
    if number and not unit:
        raise Fault(f"{quoted(value)} has no unit", f"write {found[1]}mm or {found[1]}in")
    points = number * _UNITS[unit or "pt"]
    if abs(points) > limits.LENGTH_INCHES * INCH:
        raise Fault(f"{quoted(value)} is over the limit of {limits.LENGTH_INCHES}in for a length", "check the unit")
    return points


def size(value: object, named: dict[str, Size]) -> Size:
    """A named size, `63x88mm`, or one length for a square."""
    text = str(value).strip().lower()
    if text in named:
        return named[text]
    if pair := _PAIR.fullmatch(text.replace(",", ".")):
        if not (pair[2] or pair[4]):
            raise Fault(f"{quoted(value)} has no unit", f"write {text}mm or {text}in")
        sides = length(pair[1] + (pair[2] or pair[4])), length(pair[3] + (pair[4] or pair[2]))
    elif _LENGTH.fullmatch(text.replace(",", ".")):
        sides = length(text), length(text)
    else:
        choices = f"use {', '.join(named)}, or a width and height like 63x88mm"
        raise Fault(f"{quoted(value)} is not a size", suggest(text, named, choices))
    if min(sides) < 5 * MM:
        raise Fault(f"{quoted(value)} is too small to print on", "make each side 5mm or more")
    return sides


def margin(value: object) -> Margin:
    """`A` or `A,B`. A comma between digits is a decimal comma, as in `6,5mm`."""
    parts = list(value) if isinstance(value, list | tuple) else re.split(r"(?<=\D),|,(?=\s)", str(value))
    if len(parts) not in (1, 2):
        raise Fault(f"{quoted(value)} is not a margin", "write one length, or the long sides and the ends: 6mm,13mm")
    sides, ends = length(parts[0]), length(parts[-1])
    if min(sides, ends) < 0:
        raise Fault(f"{quoted(value)} is below zero", "write a length like 6mm")
    return Margin(sides, ends)


def offset(value: object) -> Size:
    """`X,Y`. Bare numbers are millimetres, as read from the calibration sheet."""
    parts = list(value) if isinstance(value, list | tuple) else str(value).split(",")
    if len(parts) != 2:
        raise Fault(f"{quoted(value)} is not an offset", "write right and up, like 1.5mm,-0.5mm")
    unit = re.search(r"[a-z]+$", str(parts[1]).strip().lower())
    right, up = (length(part, bare=unit[0] if unit and unit[0] in _UNITS else "mm") for part in parts)
    if max(abs(right), abs(up)) > limits.OFFSET_MM * MM:
        message = f"the offset {quoted(value)} is over the limit of {limits.OFFSET_MM}mm"
        raise Fault(message, "measure it with `printkit calibrate`")
    return right, up


def in_mm(sides: Size) -> str:
    return f"{sides[0] / MM:.0f}x{sides[1] / MM:.0f}mm"
