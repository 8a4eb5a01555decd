"""Finds room on a sheet for the diagrams that show how its pieces fold."""

from __future__ import annotations

from printkit.art.drawing import Item, moved
from printkit.output.impose.grid import Placed
from printkit.typeset.pieces.fingerprint import fingerprint
from printkit.typeset.pieces.piece import DIAGRAM_SIZE
from printkit.units import STRIP, Margin, Size

_ENLARGEMENT = 1.6
_CLEAR_OF_MARKS = 14.0


def diagrams_of(placed: list[Placed]) -> tuple[list[Item], float]:
    """Each different diagram of these pieces, side by side, and their width."""
    drawn = (piece.diagram for piece, _, _ in placed if piece.diagram)
    different = {fingerprint(DIAGRAM_SIZE, False, None, diagram, None): diagram for diagram in drawn}.values()
    width = DIAGRAM_SIZE[0]
    return [moved(diagram, place * width, 0) for place, diagram in enumerate(different)], len(different) * width


def below_the_pieces(
    diagrams: list[Item], width: float, placed: list[Placed], page: Size, margin: Margin, bleed: float
) -> Item | None:
    """The diagrams enlarged, if the sheet has room to spare for that."""
    across, down = margin.on(page)
    top = max(y + piece.size[1] for piece, _, y in placed) + bleed + _CLEAR_OF_MARKS
    spare = page[0] - 2 * (across + STRIP) - _ENLARGEMENT * width
    if spare < 0 or top + _ENLARGEMENT * DIAGRAM_SIZE[1] > page[1] - down - STRIP:
        return None
    return moved(diagrams, across + STRIP + spare / 2, top, _ENLARGEMENT)
