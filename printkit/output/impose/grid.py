"""Places pieces on paper in rows, so that straight cuts part them, turning the page when that saves sheets.

Every piece must fit the paper some way round; `room.refusal` says whether it does.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from printkit.output.impose.piles import Cell, InOrder, LargestFirst, Pile, cell_of, turned_piece
from printkit.typeset.pieces.piece import Piece
from printkit.typeset.pieces.room import SLIM_STRIP, fits, utmost_room
from printkit.units import INCH, STRIP, Margin, Size

_SHEETS_TO_COMPARE = 10  # of equal pieces, to tell which way round holds more
# A sheet is judged by the sum of its pieces' areas to this power. Above 1, small pieces are saved to fill later holes.
_FAVOURS = (1.0, 1.3)
_SCRAP, _SHARED_OUT = 0.4, 0.65  # of a sheet's height
_NARROWEST_CARD = 1.5 * INCH
_ABOVE_THE_LINE, _BELOW_THE_LINE = 12.0, 26.0  # for crop marks, and for the words under the line
_SHORTEST_LINE = 3 * INCH


class Placed(NamedTuple):
    piece: Piece
    x: float
    y: float


class Arrangement(NamedTuple):
    page: Size
    side_strips: bool
    sheets: list[list[Placed]]
    margin: Margin


class Below(NamedTuple):
    """Pieces under a line that runs across the sheet, from `left` to as far from its other edge."""

    left: float
    line: float
    placed: list[Placed]


class _Format(NamedTuple):
    """One way to use the paper. `area` has the least gap added, since pieces at its edge need none there."""

    page: Size
    side_strips: bool
    area: Size
    least_gap: float


_Spot = tuple[Cell, float, float]


def arrange(pieces: list[Piece], paper: Size, margin: Margin, bleed: float) -> list[Arrangement]:
    """Places pieces in their order. One that needs the page another way round starts a new sheet."""
    formats = _formats(pieces, paper, margin)
    runs: list[list[Piece]] = [[]]
    fitting = formats
    for piece in pieces:
        own = formats if piece.spare else [form for form in formats if _holds(form, piece.size, bleed)]
        if not (fitting := [form for form in fitting if form in own]):
            runs.append([])
            fitting = own
        runs[-1].append(piece)
    return [_on_one_format(run, paper, margin, bleed) for run in runs]


def arrange_thriftily(pieces: list[Piece], paper: Size, margin: Margin, bleed: float) -> list[Arrangement]:
    """Places pieces in their order, unless they are of several sizes and packing them saves a sheet."""
    in_order = arrange(pieces, paper, margin, bleed)
    sheets = sum(len(each.sheets) for each in in_order)
    if sheets == 1 or len({piece.size for piece in pieces}) == 1:
        return in_order
    packed = pack(pieces, paper, margin, bleed)
    return packed if len(packed) < sheets else in_order


def place_below(sheet: Arrangement, above: list[Placed], pieces: list[Piece], bleed: float) -> Below | None:
    """Places more pieces in the room that is left at a sheet's foot, if it takes them all."""
    page, side_strips, _, margin = sheet
    width, height = utmost_room(page, margin, side_strips)
    line = max(y + piece.size[1] for piece, _, y in above) + bleed + _ABOVE_THE_LINE
    top, gap = line + _BELOW_THE_LINE, min(piece.gap for piece in pieces)
    form = _Format(page, side_strips, (width + gap, margin.on(page)[1] + height - top + gap), gap)
    if width < _SHORTEST_LINE or not all(_holds(form, piece.size, bleed) for piece in pieces):
        return None
    placed, *more = _in_order(pieces, form, bleed)
    if more and len(packed := _packed(pieces, [form], bleed)) > 1:
        return None
    placed = packed[0][1] if more else placed
    left = (page[0] - max(x + piece.size[0] for piece, x, _ in placed) - bleed) / 2
    return Below((page[0] - width) / 2, line, [Placed(piece, x + left, y + top) for piece, x, y in placed])


def _on_one_format(pieces: list[Piece], paper: Size, margin: Margin, bleed: float) -> Arrangement:
    """The pieces on the fewest sheets of one format. Of equals, upright pages with the strip at the foot win."""
    real = [piece for piece in pieces if not piece.spare]
    sizes = {piece.size for piece in real}
    fitting = [form for form in _formats(pieces, paper, margin) if all(_holds(form, size, bleed) for size in sizes)]
    enough = _SHEETS_TO_COMPARE * math.ceil(paper[0] * paper[1] / _area(real[0]))
    sample = pieces[:enough] if len(sizes) == 1 else pieces
    form = min(fitting, key=lambda each: len(_in_order(sample, each, bleed)))
    return _centred(_without_a_scrap(pieces, form, bleed), form, margin, bleed)


def pack(pieces: list[Piece], paper: Size, margin: Margin, bleed: float) -> list[Arrangement]:
    """Places pieces in any order and either way round, on as few sheets as can be found. Spares are left out."""
    sheets = _packed(pieces, _formats(pieces, paper, margin), bleed)
    return [_centred([placed], form, margin, bleed) for form, placed in sheets]


def _packed(pieces: list[Piece], formats: list[_Format], bleed: float) -> list[tuple[_Format, list[Placed]]]:
    alike: dict[object, deque[Piece]] = {}
    for piece in sorted(pieces, key=_area, reverse=True):
        if not piece.spare:
            alike.setdefault((piece.size, piece.round, piece.gap), deque()).append(piece)
    kinds = list(alike.values())
    plans = [list(_tightly(kinds, formats, bleed, favour)) for favour in _FAVOURS]
    turned: dict[int, Piece] = {}  # copies of a piece stay one object, which is embedded once

    def dealt(cell: Cell) -> Piece:
        piece = kinds[cell.source].popleft()
        if cell.is_turned and id(piece) not in turned:
            turned[id(piece)] = turned_piece(piece)
        return turned[id(piece)] if cell.is_turned else piece

    return [
        (form, [_placed(dealt(cell), cell, x, y, form) for cell, x, y in spots]) for form, spots in min(plans, key=len)
    ]


def _formats(pieces: list[Piece], paper: Size, margin: Margin) -> list[_Format]:
    gap = min((piece.gap for piece in pieces), default=0.0)
    rooms = [
        (page, sides, utmost_room(page, margin, sides)) for sides in (False, True) for page in (paper, paper[::-1])
    ]
    return [_Format(page, sides, (width + gap, height + gap), gap) for page, sides, (width, height) in rooms]


def _holds(form: _Format, size: Size, bleed: float) -> bool:
    return fits(size, form.area, bleed + form.least_gap / 2)


def _area(piece: Piece) -> float:
    return piece.size[0] * piece.size[1]


def _rows(pile: Pile, left: float, top: float, width: float, height: float) -> list[_Spot]:
    """Fills a space with rows of one height, and then what each row leaves at its end in the same way."""
    spots: list[_Spot] = []
    y, above = 0.0, None
    while start := pile.start_row(width, height - y, above):
        above, apart = start
        x, y = 0.0, y + apart
        cell: Cell | None = above
        while cell:
            spots.append((cell, left + x, top + y))
            x += cell.width
            cell = pile.continue_row(cell, width - x)
        if pile.fills_holes:
            spots += _rows(pile, left + x, top + y, width - x, above.height)
        y += above.height
    return spots


def _in_order(pieces: list[Piece], form: _Format, bleed: float, short: int | None = None) -> list[list[Placed]]:
    """The sheet with the index `short` is not filled."""
    pile, (width, height) = InOrder(pieces, form.area, bleed), form.area
    sheets: list[list[Placed]] = []
    while spots := _rows(pile, 0, 0, width, height * (_SHARED_OUT if len(sheets) == short else 1)):
        sheets.append([_placed(pieces[cell.source], cell, x, y, form) for cell, x, y in spots])
    return sheets


def _without_a_scrap(pieces: list[Piece], form: _Format, bleed: float) -> list[list[Placed]]:
    """A last sheet that would hold only a key or a row of tokens takes some rows from the one before it."""
    sheets = _in_order(pieces, form, bleed)
    if _is_a_deck(pieces) or len(sheets) < 2 or not _is_a_scrap(sheets[-1], form):
        return sheets
    evener = _in_order(pieces, form, bleed, short=len(sheets) - 2)
    return evener if len(evener) == len(sheets) else sheets


def _is_a_deck(pieces: list[Piece]) -> bool:
    """Cards of one size, whose sheets are cut as a stack."""
    return min(pieces[0].size) >= _NARROWEST_CARD and all(piece.size == pieces[0].size for piece in pieces)


def _is_a_scrap(sheet: list[Placed], form: _Format) -> bool:
    is_low = max(y + piece.size[1] for piece, _, y in sheet) <= _SCRAP * form.area[1]
    return is_low or math.fsum(_area(piece) for piece, _, _ in sheet) <= _SCRAP**2 * form.area[0] * form.area[1]


def _tightly(
    kinds: list[deque[Piece]], formats: list[_Format], bleed: float, favour: float
) -> Iterator[tuple[_Format, list[_Spot]]]:
    """Packs sheets so that each takes the largest piece that is left, in whichever way lets it hold the most."""
    samples, left = [kind[0] for kind in kinds], [len(kind) for kind in kinds]
    worth = [_area(piece) ** favour for piece in samples]

    def merit(trial: tuple[_Format, list[_Spot]]) -> tuple[float, int]:
        cells = [cell for cell, _, _ in trial[1]]
        return round(math.fsum(worth[cell.source] for cell in cells)), -sum(cell.is_turned for cell in cells)

    while any(left):
        trials = [
            (form, _rows(LargestFirst(order, left), 0, 0, *form.area))
            for form in formats
            for order in _orders(samples, left, form, bleed)
        ]
        form, spots = max(trials, key=merit)
        used = [sum(cell.source == index for cell, _, _ in spots) for index in range(len(left))]
        repeats = min(count // each for count, each in zip(left, used, strict=True) if each)
        left = [count - repeats * each for count, each in zip(left, used, strict=True)]
        yield from [(form, spots)] * repeats


def _orders(samples: list[Piece], left: list[int], form: _Format, bleed: float) -> Iterator[list[Cell]]:
    """The orders in which to try the kinds, each kind both ways round. There are none if the largest cannot fit."""
    ways = [
        [
            cell_of(piece, index, form.area, bleed, is_turned)
            for is_turned, size in enumerate(dict.fromkeys([piece.size, piece.size[::-1]]))
            if _holds(form, size, bleed)
        ]
        for index, piece in enumerate(samples)
        if left[index]
    ]
    for largest in (ways[0], ways[0][::-1])[: len(ways[0])]:
        for lying_first in (False, True):
            others = [sorted(cells, key=lambda cell: cell.width, reverse=lying_first) for cells in ways[1:]]
            yield [cell for cells in (largest, *others) for cell in cells]


def _placed(piece: Piece, cell: Cell, x: float, y: float, form: _Format) -> Placed:
    across, down = cell.width - piece.size[0] - form.least_gap, cell.height - piece.size[1] - form.least_gap
    return Placed(piece, x + across / 2, y + down / 2)


def _centred(sheets: list[list[Placed]], form: _Format, margin: Margin, bleed: float) -> Arrangement:
    """The sheets' pieces centred by one shift for all, so that a stack of them can be cut together."""
    right = max(x + piece.size[0] for sheet in sheets for piece, x, _ in sheet) + bleed
    bottom = max(y + piece.size[1] for sheet in sheets for piece, _, y in sheet) + bleed
    spare = form.area[1] - form.least_gap - bottom - (0 if form.side_strips else STRIP - SLIM_STRIP)
    left, top = (form.page[0] - right) / 2, margin.on(form.page)[1] + min(max(spare, 0) / 2, 18.0)
    shifted = [[Placed(piece, x + left, y + top) for piece, x, y in sheet] for sheet in sheets]
    return Arrangement(form.page, form.side_strips, shifted, margin)
