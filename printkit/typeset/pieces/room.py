"""How much of a sheet pieces may take."""

from __future__ import annotations

from printkit import units
from printkit.diagnostics import Fault, Where
from printkit.model.options import PrintOptions
from printkit.units import STRIP, Margin, Size, room

SLIM_STRIP = 13.5  # in place of `STRIP`, when the pieces need the room
SIDE_STRIP = 16.0  # on each side instead, when the pieces need the whole height
SLACK = 0.01
_PAGE_MARGIN = 0.45 * units.INCH
MARK_ARM = 20 * units.MM  # of a registration mark
_MARK_INSET, _CLEAR_OF_MARKS = 10 * units.MM, 3 * units.MM


def page_inset(margin: Margin) -> Margin:
    """Whole pages keep a wider margin than pieces do."""
    return Margin(max(margin.sides, _PAGE_MARGIN), max(margin.ends, _PAGE_MARGIN))


def registration_inset(options: PrintOptions) -> float | None:
    """How far a cutter's marks are from the paper's edges, if it is to have any. They keep to a stated margin."""
    if options.marks == "none":
        return None
    return max(_MARK_INSET, *options.margin) if "margin" in options.places else _MARK_INSET


def piece_margin(options: PrintOptions) -> Margin:
    """The margin of a sheet to cut up. A cutter's marks have its two ends to themselves."""
    inset = registration_inset(options)
    return options.margin if inset is None else Margin(inset, inset + MARK_ARM + _CLEAR_OF_MARKS)


def utmost_room(page: Size, margin: Margin, side_strips: bool) -> Size:
    width, height = room(page, margin)
    return (width - 2 * SIDE_STRIP, height + STRIP) if side_strips else (width, height + STRIP - SLIM_STRIP)


def fits(size: Size, area: Size, bleed: float) -> bool:
    return size[0] + 2 * bleed <= area[0] + SLACK and size[1] + 2 * bleed <= area[1] + SLACK


def margin_for(size: Size, options: PrintOptions) -> Margin:
    """With no margin stated, a piece too long for the usual one may come as near the ends as the sides."""
    margin = piece_margin(options)
    if "margin" in options.places or options.marks != "none" or _holds(options.paper, size, margin, options.bleed):
        return margin
    return Margin(options.margin.sides, options.margin.sides)


def refusal(size: Size, options: PrintOptions, where: Where | None, folded: bool = False) -> Fault | None:
    """Why the paper cannot hold a piece, and what would fit. A `folded` one has its back beside it."""
    spread = (2 * size[0], size[1]) if folded else size
    if _holds(options.paper, spread, margin_for(spread, options), options.bleed):
        return None
    piece = f"a piece of {units.in_mm(size)}" + (" with its back beside it" if folded else "")
    margin = "the margin" if options.marks == "none" else "the cutter's marks"
    edges = f"{margin}, the bleed and the ruler" if options.bleed else f"{margin} and the ruler"
    message = f"{piece} does not fit on {units.in_mm(options.paper)} paper, within {edges}"
    ways = [_largest(spread, options, folded)]
    by_area = sorted(units.PAPERS.items(), key=lambda named: named[1][0] * named[1][1])
    ways += [
        f"`--paper {name}` would hold it"
        for name, paper in by_area
        if _holds(paper, spread, piece_margin(options), options.bleed)
    ][:1]
    if folded and _holds(options.paper, size, piece_margin(options), options.bleed):
        ways.append("`--duplex long` needs half the width")
    return Fault(message, "; ".join(ways), where)


def _holds(paper: Size, size: Size, margin: Margin, bleed: float) -> bool:
    rooms = (utmost_room(page, margin, sides) for page in (paper, paper[::-1]) for sides in (False, True))
    return any(fits(size, area, bleed) for area in rooms)


def _largest(spread: Size, options: PrintOptions, folded: bool) -> str:
    """Rounded down, so that it can be typed in as it stands."""
    page = options.paper if spread[0] <= spread[1] else options.paper[::-1]
    across, height = (side - 2 * options.bleed + SLACK / 2 for side in room(page, piece_margin(options)))
    width = across / 2 if folded else across
    if min(width, height) < 5 * units.MM:
        return "use a smaller margin or bleed"
    inches = (f"{int(10 * side / units.INCH) / 10:g}" for side in (width, height))
    return f"this paper holds up to {int(width / units.MM)}x{int(height / units.MM)}mm ({'x'.join(inches)}in)"
