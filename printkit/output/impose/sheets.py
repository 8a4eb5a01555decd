"""Whole sheets: pieces with their marks, the backs behind them, and plain pages."""

from __future__ import annotations

from printkit.art.drawing import Item, Path, Sheet, moved, polyline, turned
from printkit.model.options import PrintOptions
from printkit.output.impose.bleed import with_bleed
from printkit.output.impose.diagrams import below_the_pieces, diagrams_of
from printkit.output.impose.grid import Arrangement, Placed, arrange, pack
from printkit.output.impose.marks import cut_marks, strips
from printkit.typeset.pieces.captions import Captions
from printkit.typeset.pieces.piece import Pen, Piece
from printkit.typeset.pieces.room import STRIP, page_inset, refusal, room
from printkit.units import Size

_RULER_ROOM = 150.0
_LEAST_CAPTION = 110.0
_STRIP_TOP = -3.0  # a diagram stands a little higher than the caption beside it


def impose(
    pieces: list[Piece], title: str, options: PrintOptions, captions: Captions, packed: bool = False
) -> list[Sheet]:
    """Puts pieces on sheets. Those to hold back come last and are counted apart, so the others tell nothing."""
    two_sided = options.two_sided and any(piece.back is not None and not piece.is_page for piece in pieces)
    in_the_open, held_back = ([piece for piece in pieces if piece.held_back is side] for side in (False, True))
    return [
        *_sheets(in_the_open, title, options, captions, packed, two_sided),
        *(sheet._replace(held_back=True) for sheet in _sheets(held_back, title, options, captions, packed, two_sided)),
    ]


def _sheets(
    pieces: list[Piece], title: str, options: PrintOptions, captions: Captions, packed: bool, two_sided: bool
) -> list[Sheet]:
    """Whole pages first, and then the sheets to cut up. Unless `packed`, they keep their order."""
    pages, to_cut = [piece for piece in pieces if piece.is_page], [piece for piece in pieces if not piece.is_page]
    arranged = _arranged(to_cut, options, captions.pen, packed)
    count = len(pages) + sum(len(each.sheets) for each in arranged)
    sheets = []
    for number, page in enumerate(pages, 1):
        sheets.append(front := _page(page, number, count, title, options, captions))
        sheets += [Sheet(front.width, front.height, [], is_back=True)] * two_sided
    filled = [(each, placed) for each in arranged for placed in each.sheets]
    marks: dict[object, list[Item]] = {}
    for number, ((page_size, side_strips, _), placed) in enumerate(filled, len(pages) + 1):
        pattern = page_size, side_strips, *((x, y, piece.size, piece.round, piece.outline) for piece, x, y in placed)
        if pattern not in marks:
            marks[pattern] = cut_marks(placed, page_size, options.margin, options.bleed, side_strips, captions.pen)
        items: list[Item] = [moved(piece.front, x, y, shared=piece.shared) for piece, x, y in placed]
        items.append(moved(marks[pattern], 0, 0, shared=len(filled) > 1))
        across, down = options.margin.on(page_size)
        length = page_size[1] - 2 * down if side_strips else page_size[0] - 2 * across - _RULER_ROOM
        drawings = [side for piece, _, _ in placed for side in (piece.front, piece.back) if side]
        diagrams, taken = diagrams_of(placed)
        below = below_the_pieces(diagrams, taken, placed, page_size, options.margin, options.bleed) if taken else None
        if below and not pieces[0].held_back:
            items.append(below)
            diagrams, taken = [], 0.0
        elif length - taken < _LEAST_CAPTION:
            diagrams, taken = [], 0.0
        caption, width = captions.caption(title, number, count, length - taken, drawings, pieces[0].held_back)
        caption += [moved(diagrams, width, _STRIP_TOP)] if diagrams else []
        items += _hold_back_notice(placed, page_size, options, captions) if pieces[0].held_back else []
        items += strips(page_size, options.margin, side_strips, caption, width + taken, True, captions.pen)
        sheets.append(Sheet(*page_size, items))
        if two_sided:
            sheets.append(_backs(placed, page_size, options))
    return sheets


def _hold_back_notice(placed: list[Placed], page: Size, options: PrintOptions, captions: Captions) -> list[Item]:
    """Below the pieces, where there is room. The caption says it in any case."""
    top = max(y + piece.size[1] for piece, _, y in placed) + options.bleed + STRIP
    across, down = (edge + STRIP for edge in options.margin.on(page))
    return captions.hold_back_notice(across, top, (page[0] - 2 * across, page[1] - down - top))


def _arranged(pieces: list[Piece], options: PrintOptions, pen: Pen, packed: bool) -> list[Arrangement]:
    if all(piece.spare for piece in pieces):
        return []
    finished = {id(piece): piece for piece in pieces}
    finished = {key: _finished(piece, options, pen) for key, piece in finished.items()}
    for piece in finished.values():
        if not piece.spare and (fault := refusal(piece.size, options, piece.where)):
            raise fault
    pieces = [finished[id(piece)] for piece in pieces]
    if packed:
        return pack(pieces, options.paper, options.margin, options.bleed)
    return arrange(pieces, options.paper, options.margin, options.bleed)


def _page(piece: Piece, number: int, count: int, title: str, options: PrintOptions, captions: Captions) -> Sheet:
    inset = page_inset(options.margin)
    page = options.paper if piece.size == room(options.paper, inset) else options.paper[::-1]
    across, down = inset.on(page)
    caption = captions.caption(title, number, count, page[0] - 2 * across, [piece.front], piece.held_back)
    return Sheet(*page, [moved(piece.front, across, down), *strips(page, inset, False, *caption, False, captions.pen)])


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


def _backs(placed: list[Placed], page: Size, options: PrintOptions) -> Sheet:
    """A sheet flipped like a calendar has its backs upside down, so that each cut card turns like a book's page."""
    sideways = flips_sideways(page, options.duplex)
    items: list[Item] = []
    for piece, x, y in placed:
        if piece.back is not None:
            width, height = piece.size
            left, top = (page[0] - x - width, y) if sideways else (x, page[1] - y - height)
            back = turned(
                piece.back, 0 if sideways else 180, left + options.offset[0], top - options.offset[1], width, height
            )
            items.append(back._replace(shared=True))
    return Sheet(*page, items, is_back=True)
