"""The pieces that are still to be placed, and which of them a row takes next."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from printkit.art.drawing import Step, points_of, turned
from printkit.typeset.pieces.piece import Piece
from printkit.typeset.pieces.room import SLACK
from printkit.units import Size

_BETWEEN_UNLIKE_ROWS = 9.0


class Cell(NamedTuple):
    """The room that a piece takes, with its bleed and half its gap all round. `source` is its place in a list."""

    source: int
    width: float
    height: float
    is_turned: bool


class Pile(Protocol):
    fills_holes: bool

    def start_row(self, width: float, height: float, above: Cell | None) -> tuple[Cell, float] | None:
        """Takes a piece that fits this room, and says how far below the row above it goes."""

    def continue_row(self, last: Cell, width: float) -> Cell | None:
        """Takes one of the same height and shape, so that a straight cut runs the row's whole length."""


def cell_of(piece: Piece, source: int, area: Size, bleed: float, is_turned: int = False) -> Cell:
    """A piece that only just fits the area does without its gap."""
    width, height = piece.size[::-1] if is_turned else piece.size
    around = 2 * bleed + piece.gap
    return Cell(source, min(width + around, area[0]), min(height + around, area[1]), bool(is_turned))


class InOrder:
    """One aid's pieces, as they come. A spare repeats until its row is full."""

    fills_holes = False

    def __init__(self, pieces: list[Piece], area: Size, bleed: float) -> None:
        self._pieces, self._area, self._bleed, self._next = pieces, area, bleed, 0

    def start_row(self, width: float, height: float, above: Cell | None) -> tuple[Cell, float] | None:
        while self._next < len(self._pieces) and self._pieces[self._next].spare:
            self._next += 1
        if self._next == len(self._pieces):
            return None
        cell = self._cell()
        apart = 0.0 if above is None or self._is_like(above) else _BETWEEN_UNLIKE_ROWS
        if apart + cell.height > height + SLACK:
            return None
        self._next += 1
        return cell, apart

    def continue_row(self, last: Cell, width: float) -> Cell | None:
        while self._next < len(self._pieces):
            piece = self._pieces[self._next]
            if self._is_like(last) and piece.size[0] + 2 * self._bleed + piece.gap <= width + SLACK:
                cell = self._cell()
                self._next += not piece.spare
                return cell
            if not piece.spare:
                break
            self._next += 1
        return None

    def _cell(self) -> Cell:
        return cell_of(self._pieces[self._next], self._next, self._area, self._bleed)

    def _is_like(self, other: Cell) -> bool:
        one, two = self._pieces[self._next], self._pieces[other.source]
        return (one.size[1], one.round, one.gap) == (two.size[1], two.round, two.gap)


class LargestFirst:
    """Kinds of piece, with how many are left of each. A row starts with the first of `order` that fits."""

    fills_holes = True

    def __init__(self, order: list[Cell], left: list[int]) -> None:
        self._order, self._left = order, list(left)

    def start_row(self, width: float, height: float, above: Cell | None) -> tuple[Cell, float] | None:
        for cell in self._order:
            if cell.height <= height + SLACK and self.continue_row(cell, width):
                return cell, 0.0
        return None

    def continue_row(self, last: Cell, width: float) -> Cell | None:
        if not self._left[last.source] or last.width > width + SLACK:
            return None
        self._left[last.source] -= 1
        return last


def turned_piece(piece: Piece) -> Piece:
    """A quarter turn clockwise. Its back turns the other way, so that the cut piece is as it would have been."""
    height, width = piece.size

    def turned_step(step: Step) -> Step:
        return (step[0], *(value for x, y in points_of(step) for value in (width - y, x)))

    return piece._replace(
        size=(width, height),
        front=[turned(piece.front, 90, 0, 0, width, height)],
        back=None if piece.back is None else [turned(piece.back, 270, 0, 0, width, height)],
        outline=piece.outline and piece.outline._replace(steps=tuple(map(turned_step, piece.outline.steps))),
    )
