"""A deck for a print shop: one picture for each face of each card, with bleed and no marks."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.art.drawing import Sheet
from printkit.output.decks.deck import Card, Deck
from printkit.output.export.pdf import pdf_bytes
from printkit.output.export.png import DPI, png_pages
from printkit.units import INCH

if TYPE_CHECKING:
    from printkit.output.kit import Kit

_BLEED = INCH / 8
_LONGEST_NAME = 32  # letters of a card's name; Windows allows a whole path 260


def shop_files(deck: Deck, kit: Kit) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes. A back that several cards share is rendered once."""
    width, height = (round((side + 2 * _BLEED) * DPI / INCH) * INCH / DPI for side in deck.size)
    sides = {id(side): side for side in deck.sides}
    pages = [Sheet(width, height, [deck.drawn(side, _BLEED)]) for side in sides.values()]
    pictures = png_pages(pdf_bytes([("", pages)], deck.title, kit.font), range(len(pages)), gray=kit.is_gray)
    uses, kept = Counter(map(id, deck.sides)), dict[int, bytes]()
    for number, card in enumerate(deck.cards, 1):
        for ending, side in ("a-front", card.front), ("b-back", card.back):
            picture = kept.get(id(side)) or next(pictures)
            if uses[id(side)] > 1:
                kept[id(side)] = picture
            yield f"{_stem(deck, number, card)}-{ending}.png", picture
    if credit := kit.captions.credit(sides.values()):
        yield f"{deck.name}-credits.txt", f"{credit}\n".encode()


def _stem(deck: Deck, number: int, card: Card) -> str:
    """The file of a secret card is not named for it, since a folder's names are seen at a glance."""
    digits = max(3, len(str(len(deck.cards))))
    words = "" if deck.is_secret else _plain_letters(card.name)
    return "-".join(filter(None, (deck.name, f"{number:0{digits}}", words, f"x{card.copies}")))


def _plain_letters(name: str) -> str:
    """What every drive, archive and upload form accepts."""
    unaccented = unicodedata.normalize("NFKD", name.casefold().replace("'", "")).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", unaccented))[:_LONGEST_NAME].rstrip("-")
