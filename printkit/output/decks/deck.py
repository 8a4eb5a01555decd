"""Sorts an aid's cards into decks, so that no deck for players holds a secret."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.art.drawing import Group, Item, moved
from printkit.output.impose.bleed import with_bleed
from printkit.typeset.pieces.decks import TypesetCards
from printkit.typeset.pieces.fingerprint import Fingerprinter
from printkit.typeset.pieces.piece import Piece
from printkit.units import MM, Size

Side = list[Item]


class Card(NamedTuple):
    name: str  # empty if it is made for nothing that has one
    copies: int
    front: Side
    back: Side  # equal backs are one object


class Deck(NamedTuple):
    """Cards of one size, for the same eyes."""

    name: str
    title: str
    is_secret: bool
    size: Size  # of a cut card
    cards: list[Card]
    plain_back: Side
    source: TypesetCards

    @property
    def sides(self) -> list[Side]:
        return [side for card in self.cards for side in (card.front, card.back)]

    def drawn(self, side: Side, bleed: float = 0.0) -> Group:
        """A side whose colour runs this far past the cut, with the corner of that colour at the origin."""
        inset, (width, height) = self.source.inset, self.size
        reach = inset + bleed
        return moved(with_bleed(side, (width - 2 * inset, height - 2 * inset), (reach,) * 4), reach, reach)


def decks_of(cards: TypesetCards, only: Iterable[Piece] | None = None) -> Iterator[Deck]:
    """`only` holds pieces from the paper kit. Then a deck has just their cards, and as many copies as it has."""
    piles: dict[tuple[bool, Size], list[Piece]] = {}
    for piece in cards.pieces:
        piles.setdefault((piece.held_back, piece.size), []).append(piece)
    wanted = None if only is None else _copies_by_origin(only)
    names = Counter[str]()
    for (is_held_back, size), pieces in piles.items():
        is_for_the_dm = pieces[0].audience != "players"
        names[name := f"{'held-back-' if is_held_back else 'dm-' * is_for_the_dm}{cards.aid}"] += 1
        cut, plain_back = (size[0] + 2 * cards.inset, size[1] + 2 * cards.inset), cards.plain_backs[size]
        name += f"-{cut[0] / MM:.4g}x{cut[1] / MM:.4g}mm" * (names[name] > 1)
        if own := list(_cards(pieces, plain_back, wanted)):
            title = cards.title + (" (held back)" if is_held_back else " (DM only)" * is_for_the_dm)
            yield Deck(name, title, is_held_back or is_for_the_dm, cut, own, plain_back, cards)


def _cards(pieces: list[Piece], plain_back: Side, wanted: dict[object, int] | None) -> Iterator[Card]:
    copies, digests = Counter(map(id, pieces)), Fingerprinter()
    backs: dict[str, Side] = {}
    for key, piece in {id(piece): piece for piece in pieces}.items():
        if count := copies[key] if wanted is None else min(copies[key], wanted.get(_origin(piece), 0)):
            back = piece.back or plain_back
            back = backs.setdefault(digests.of(piece.size, False, None, back, None), back)
            name = " ".join(filter(None, (piece.subject.owner, piece.subject.name))) if piece.subject else ""
            yield Card(name, count, piece.front, back)


def _copies_by_origin(pieces: Iterable[Piece]) -> dict[object, int]:
    """A long card may be two pieces on paper and one in a deck. It is wanted as often as any part of it is."""
    most: dict[object, int] = {}
    for (origin, _), count in Counter((_origin(piece), id(piece)) for piece in pieces).items():
        most[origin] = max(count, most.get(origin, 0))
    return most


def _origin(piece: Piece) -> object:
    return piece.aid, piece.held_back, piece.fight, piece.place, piece.subject and piece.subject.name
