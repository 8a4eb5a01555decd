"""A deck for Tabletop Simulator: sheets of faces, their backs, and the saved object that names them.

The format is that of "Custom Deck" and "Save File Format" in Berserk Games' knowledge base.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from printkit.art.drawing import Group, Item, Sheet, rounded
from printkit.output.decks.deck import Card, Deck, Side
from printkit.output.export.pdf import pdf_bytes
from printkit.output.export.png import DPI, png_pages
from printkit.units import INCH, Size

if TYPE_CHECKING:
    from printkit.output.kit import Kit

_TEXTURE = 4096  # pixels; the game advises no larger picture
_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_LEAST_DPI = 160  # small type is still easy to read
_IDS_ON_A_SHEET = 100
_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_TRANSFORM = _FACE_DOWN | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
_NO_MARKUP = str.maketrans("[]{}<>", "()()‹›")  # the game reads [b] and its like, and has no way to escape them


class _Grid(NamedTuple):
    columns: int
    rows: int
    dpi: float

    @property
    def room(self) -> int:
        """The last place is the hidden card's, which stands for any card in another player's hand."""
        return self.columns * self.rows - 1


class _CardSheet(NamedTuple):
    cards: list[Card]
    grid: _Grid

    @property
    def has_unique_backs(self) -> bool:
        return any(card.back is not self.cards[0].back for card in self.cards)


def tabletop_files(deck: Deck, kit: Kit) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes. A picture's name has its digest, since the game keeps all in one folder."""
    sheets = list(_card_sheets(deck))
    pages = [page for sheet in sheets for page in _faces_and_backs(sheet, deck)]
    pictures = png_pages(pdf_bytes([("", pages)], deck.title, kit.font), range(len(pages)), round(INCH), kit.is_gray)
    names: dict[str, str] = {}  # by digest
    entries = []
    for number, sheet in enumerate(sheets, 1):
        entry: dict[str, object] = {}
        for key, kind in ("FaceURL", "faces"), ("BackURL", "backs" if sheet.has_unique_backs else "back"):
            digest = hashlib.sha256(picture := next(pictures)).hexdigest()[:10]
            if digest not in names:
                names[digest] = f"{deck.name}-{number:0{len(str(len(sheets)))}}-{kind}-{digest}.png"
                yield names[digest], picture
            entry[key] = names[digest]
        entry |= {"NumWidth": sheet.grid.columns, "NumHeight": sheet.grid.rows}
        entries.append(entry | {"BackIsHidden": False, "UniqueBack": sheet.has_unique_backs})
    saved = _saved_object(deck, sheets, entries, kit.captions.credit([*deck.sides, deck.plain_back]))
    yield f"{deck.name}.json", json.dumps(saved, indent=1).encode()


def _card_sheets(deck: Deck) -> Iterator[_CardSheet]:
    """Large cards come fewer to a sheet, and a sheet of few cards has larger pictures."""
    width, height = (side / INCH for side in deck.size)
    grids = [
        _Grid(columns, rows, min(DPI, _TEXTURE / (columns * width), _TEXTURE / (rows * height)))
        for columns, rows in product(_COLUMNS, _ROWS)
    ]
    most = max((grid.room for grid in grids if grid.dpi >= _LEAST_DPI), default=grids[0].room)
    for start in range(0, len(deck.cards), most):
        cards = deck.cards[start : start + most]
        holding = (grid for grid in grids if grid.room >= len(cards))
        yield _CardSheet(cards, max(holding, key=lambda grid: (grid.dpi, -grid.room)))


def _faces_and_backs(sheet: _CardSheet, deck: Deck) -> tuple[Sheet, Sheet]:
    def with_hidden_card(sides: list[Side]) -> Sheet:
        return _picture(dict(enumerate(sides)) | {sheet.grid.room: deck.plain_back}, sheet.grid, deck)

    faces = with_hidden_card([card.front for card in sheet.cards])
    if sheet.has_unique_backs:
        return faces, with_hidden_card([card.back for card in sheet.cards])
    return faces, _picture({0: sheet.cards[0].back}, _Grid(1, 1, min(DPI, _TEXTURE * INCH / max(deck.size))), deck)


def _picture(sides: dict[int, Side], grid: _Grid, deck: Deck) -> Sheet:
    """A page with a point for each pixel. Every card has whole pixels, so that the game cuts between them."""
    width, height = (int(side * grid.dpi / INCH + 1e-6) for side in deck.size)
    scale: Size = width / deck.size[0], height / deck.size[1]
    items: list[Item] = []
    for place, side in sides.items():
        row, column = divmod(place, grid.columns)
        matrix = scale[0], 0, 0, scale[1], column * width, row * height
        items.append(Group([deck.drawn(side)], matrix, clip=rounded(0, 0, *deck.size, 0)))
    return Sheet(grid.columns * width, grid.rows * height, items)


def _saved_object(
    deck: Deck, sheets: list[_CardSheet], entries: list[dict[str, object]], credit: str
) -> dict[str, object]:
    """A card's id is its sheet's number in hundreds, and its place there. Copies repeat the id."""
    cards = [
        _object("Card", card.name)
        | {"CardID": number * _IDS_ON_A_SHEET + place, "Hands": True, "CustomDeck": {str(number): entry}}
        for number, (sheet, entry) in enumerate(zip(sheets, entries, strict=True), 1)
        for place, card in enumerate(sheet.cards)
        for _ in range(card.copies)
    ]
    pile = _object("DeckCustom", deck.title) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {str(number): entry for number, entry in enumerate(entries, 1)},
        "ContainedObjects": cards,
    }
    whole = pile if len(cards) > 1 else cards[0] | {"Name": "CardCustom"}  # the game has no deck of one
    return {"SaveName": _as_text(deck.title), "ObjectStates": [whole | {"Description": _as_text(credit)}]}


def _object(kind: str, name: str) -> dict[str, object]:
    return {"Name": kind, "Nickname": _as_text(name), "Transform": _TRANSFORM, "HideWhenFaceDown": True}


def _as_text(words: str) -> str:
    return " ".join(words.translate(_NO_MARKUP).split())
