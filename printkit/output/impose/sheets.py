"""Whole sheets: pieces with their marks, the backs behind them, and plain pages."""

from __future__ import annotations

from typing import NamedTuple

from printkit.art.drawing import Item, Path, Sheet, moved, polyline, turned
from printkit.model.options import PrintOptions
from printkit.output.impose.bleed import with_bleed
from printkit.output.impose.diagrams import below_the_pieces, diagrams_of
from printkit.output.impose.grid import Arrangement, Below, Placed, arrange_thriftily, pack, place_below
from printkit.output.impose.marks import cut_marks, strips
from printkit.output.impose.registration import registration_marks
from printkit.typeset.pieces.captions import Captions
from printkit.typeset.pieces.piece import Pen, Piece
from printkit.typeset.pieces.room import margin_for, page_inset, piece_margin, refusal, registration_inset
from printkit.units import STRIP, Size, room

_RULER_ROOM = 150.0
_LEAST_CAPTION = 110.0
_STRIP_TOP = -3.0  # a diagram stands a little higher than its caption, except in a side strip, which has no room


class _Filled(NamedTuple):
    """One sheet to cut up. Held-back pieces may share it, `below` a line."""

    arranged: Arrangement
    placed: list[Placed]
    below: Below | None = None


def impose(
    pieces: list[Piece], title: str, options: PrintOptions, captions: Captions, packed: bool = False
) -> list[Sheet]:
    """Puts whole pages first, and then the sheets to cut up. Unless `packed`, pieces keep their order where they can.

    Those to hold back come last, below a line or on sheets that are counted apart, so the others tell nothing.
    """
    two_sided = options.two_sided and any(piece.back is not None and not piece.is_page for piece in pieces)
    pages, secret_pages = _apart([piece for piece in pieces if piece.is_page])
    in_the_open, secret = _apart(_all_finished([each for each in pieces if not each.is_page], options, captions.pen))
    filled = _filled(in_the_open, options, packed)
    if secret and (shared := _with_held_back(filled, secret, options, packed)):
        filled, secret = shared, []
    held_back = _sheets(secret_pages, _filled(secret, options, packed), title, options, captions, two_sided)
    return [
        *_sheets(pages, filled, title, options, captions, two_sided),
        *(sheet._replace(held_back=True) for sheet in held_back),
    ]


def _apart(pieces: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    return [piece for piece in pieces if not piece.held_back], [piece for piece in pieces if piece.held_back]


def _all_finished(pieces: list[Piece], options: PrintOptions, pen: Pen) -> list[Piece]:
    finished = {id(piece): piece for piece in pieces}
    finished = {key: _finished(piece, options, pen) for key, piece in finished.items()}
    for piece in finished.values():
        if not piece.spare and (fault := refusal(piece.size, options, piece.where)):
            raise fault
    return [finished[id(piece)] for piece in pieces]


def _filled(pieces: list[Piece], options: PrintOptions, packed: bool) -> list[_Filled]:
    margins = {size: margin_for(size, options) for size in {piece.size for piece in pieces}}
    arranged: list[Arrangement] = []
    for margin in sorted(set(margins.values()), reverse=True):
        own = [piece for piece in pieces if margins[piece.size] == margin]
        if not all(piece.spare for piece in own):
            arranged += (pack if packed else arrange_thriftily)(own, options.paper, margin, options.bleed)
    return [_Filled(each, placed) for each in arranged for placed in each.sheets]


def _with_held_back(filled: list[_Filled], secret: list[Piece], options: PrintOptions, packed: bool) -> list[_Filled]:
    """The sheets, with the held-back pieces on the last; none if they do not fit. Any packed sheet may come last."""
    for sheet in reversed(filled if packed else filled[-1:]):
        if below := place_below(sheet.arranged, sheet.placed, secret, options.bleed):
            return [*(other for other in filled if other is not sheet), sheet._replace(below=below)]
    return []


def _sheets(
    pages: list[Piece], filled: list[_Filled], title: str, options: PrintOptions, captions: Captions, two_sided: bool
) -> list[Sheet]:
    count, sheets = len(pages) + len(filled), []
    for number, page in enumerate(pages, 1):
        sheets.append(front := _page(page, number, count, title, options, captions))
        sheets += [Sheet(front.width, front.height, [], is_back=True)] * two_sided
    marks: dict[object, list[Item]] = {}
    inset = registration_inset(options)
    for number, (arranged, placed, below) in enumerate(filled, len(pages) + 1):
        page_size, side_strips, _, margin = arranged
        pattern = page_size, side_strips, *((x, y, piece.size, piece.round, piece.outline) for piece, x, y in placed)
        if pattern not in marks:
            marks[pattern] = cut_marks(placed, page_size, margin, options.bleed, side_strips, captions.pen)
        everything = [*placed, *below.placed] if below else placed
        items: list[Item] = [moved(piece.front, x, y, shared=piece.shared) for piece, x, y in everything]
        items.append(moved(marks[pattern], 0, 0, shared=len(filled) > 1))
        if below:
            items += cut_marks(below.placed, page_size, margin, options.bleed, side_strips, captions.pen)
            items += captions.hold_back_line(below.left, below.line, page_size[0] - 2 * below.left)
        items += _small_print(arranged, everything, (title, number, count), options, captions)
        items += registration_marks(page_size, inset).values() if inset else ()
        front = Sheet(*page_size, items, held_back_below=below.line if below else None, registration=inset)
        front = _with_trim(front, everything, options.bleed)
        sheets += _with_backs(front, everything, options) if two_sided else [front]
    return sheets


def _small_print(
    arranged: Arrangement,
    placed: list[Placed],
    heading: tuple[str, int, int],
    options: PrintOptions,
    captions: Captions,
) -> list[Item]:
    """The caption, the ruler and any diagrams. `heading` is the title, the sheet's number and the count of sheets."""
    page, side_strips, _, margin = arranged
    items: list[Item] = []
    is_held_back, (across, down) = placed[0].piece.held_back, margin.on(page)
    length = page[1] - 2 * down if side_strips else page[0] - 2 * across - _RULER_ROOM
    drawings = [side for piece, _, _ in placed for side in (piece.front, piece.back) if side]
    diagrams, taken = diagrams_of(placed)
    below = below_the_pieces(diagrams, taken, placed, page, margin, options.bleed) if taken else None
    if below and not is_held_back:
        items.append(below)
        diagrams, taken = [], 0.0
    elif length - taken < _LEAST_CAPTION:
        diagrams, taken = [], 0.0
    caption, width = captions.caption(*heading, length - taken, drawings, is_held_back)
    caption += [moved(diagrams, width, 0 if side_strips else _STRIP_TOP)] if diagrams else []
    items += _hold_back_notice(placed, page, options, captions) if is_held_back else []
    return items + strips(page, margin, side_strips, caption, width + taken, True, captions.pen)


def _hold_back_notice(placed: list[Placed], page: Size, options: PrintOptions, captions: Captions) -> list[Item]:
    """Below the pieces, where there is room. The caption says it in any case."""
    top = max(y + piece.size[1] for piece, _, y in placed) + options.bleed + STRIP
    across, down = (edge + STRIP for edge in piece_margin(options).on(page))
    return captions.hold_back_notice(across, top, (page[0] - 2 * across, page[1] - down - top))


def _page(piece: Piece, number: int, count: int, title: str, options: PrintOptions, captions: Captions) -> Sheet:
    inset = options.margin if piece.is_to_scale else page_inset(options.margin)
    page = options.paper if piece.size == room(options.paper, inset) else options.paper[::-1]
    across, down = inset.on(page)
    caption = captions.caption(
        title, number, count, page[0] - 2 * across - _RULER_ROOM * piece.is_to_scale, [piece.front], piece.held_back
    )
    return Sheet(
        *page,
        [moved(piece.front, across, down), *strips(page, inset, False, *caption, piece.is_to_scale, captions.pen)],
    )


def _finished(piece: Piece, options: PrintOptions, pen: Pen) -> Piece:
    bleed, (width, height) = options.bleed, piece.size
    if options.gap > piece.gap:
        piece = piece._replace(gap=options.gap)
    if options.duplex == "fold" and piece.back is not None:
        front = with_bleed(piece.front, piece.size, (bleed, bleed, 0, bleed))
        back = with_bleed(piece.back, piece.size, (0, bleed, bleed, bleed))
        fold = Path(polyline((width, 0), (width, height)), None, pen.cut, role="fold")
        both: list[Item] = [*front, moved(back, width, 0), fold]
        return piece._replace(size=(2 * width, height), front=both, back=None, round=False)
    if not bleed:
        return piece
    edges = (bleed, bleed, bleed, bleed)
    bled_back = None if piece.back is None else with_bleed(piece.back, piece.size, edges)
    return piece._replace(front=with_bleed(piece.front, piece.size, edges), back=bled_back)


def flips_sideways(page: Size, duplex: str) -> bool:
    """True if the sheet turns over like a book's page, and false if like a calendar's."""
    return (duplex == "long") == (page[0] <= page[1])


def _with_backs(front: Sheet, placed: list[Placed], options: PrintOptions) -> list[Sheet]:
    """The offset is measured on an upright page. A printer may turn a wide page either way, so we turn it first."""
    right, up = options.offset
    on_its_side = front.width > front.height and bool(right or up)
    back = _backs(placed, (front.width, front.height), (-up, -right) if on_its_side else (right, -up), options)
    return [sheet._replace(on_its_side=on_its_side) for sheet in (front, back)]


def _backs(placed: list[Placed], page: Size, shift: tuple[float, float], options: PrintOptions) -> Sheet:
    """A sheet flipped like a calendar has its backs upside down, so that each cut card turns like a book's page."""
    sideways = flips_sideways(page, options.duplex)
    behind = []
    for piece, x, y in placed:
        left, top = (page[0] - x - piece.size[0], y) if sideways else (x, page[1] - y - piece.size[1])
        behind.append(Placed(piece, left + shift[0], top + shift[1]))
    items: list[Item] = [
        turned(piece.back, 0 if sideways else 180, x, y, *piece.size)._replace(shared=piece.shared)
        for piece, x, y in behind
        if piece.back is not None
    ]
    return _with_trim(Sheet(*page, items, is_back=True), behind, options.bleed)


def _with_trim(sheet: Sheet, placed: list[Placed], bleed: float) -> Sheet:
    if not bleed:
        return sheet
    lefts, tops, rights, bottoms = zip(*((x, y, x + p.size[0], y + p.size[1]) for p, x, y in placed), strict=True)
    return sheet._replace(trim=(min(lefts), min(tops), max(rights), max(bottoms)), bleed=bleed)
