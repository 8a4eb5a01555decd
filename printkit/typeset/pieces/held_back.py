"""Loose pieces that only a secret calls for. They print apart, so that what lies on the table tells nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from printkit.formulas import OnDemand, value_of
from printkit.typeset.pieces.bound_aid import BoundAid
from printkit.typeset.pieces.fingerprint import Fingerprinter
from printkit.typeset.pieces.piece import Piece


def prints_alike(done: BoundAid, other: BoundAid) -> bool:
    """True if all that the template asked for in a typeset aid is the same in the other, which spares setting it."""
    asked = [name for name, value in done.names.items() if not isinstance(value, OnDemand) or value.was_asked_for]
    return all(value_of(name, done.names) == value_of(name, other.names) for name in asked)


def beyond(in_the_open: Sequence[Piece], needed: Sequence[Piece]) -> list[Piece]:
    """What the whole fight needs, less the pieces that are in the open."""
    distinct = {id(piece): piece for piece in (*in_the_open, *needed)}
    digests = Fingerprinter()
    prints = {key: digests.of(one.size, one.round, one.outline, one.front, one.back) for key, one in distinct.items()}
    left = Counter(prints[id(piece)] for piece in in_the_open)
    extra = []
    for piece in needed:
        left[prints[id(piece)]] -= 1
        if left[prints[id(piece)]] < 0:
            extra.append(piece)
    return _held_back(extra)


def of_true_size(disguised: Sequence[Piece], unmasked: Sequence[Piece]) -> list[Piece]:
    """The pieces that take another size when a disguise is dropped."""
    known = {(piece.creature_name, piece.size) for piece in disguised}
    return _held_back([piece for piece in unmasked if (piece.creature_name, piece.size) not in known])


def _held_back(pieces: list[Piece]) -> list[Piece]:
    """Copies stay one object. A whole page for players is no loose piece, and has only its open version."""
    pieces = [piece for piece in pieces if not (piece.spare or (piece.is_page and piece.audience == "players"))]
    marked = {id(piece): piece._replace(held_back=True) for piece in pieces}
    return [marked[id(piece)] for piece in pieces]
