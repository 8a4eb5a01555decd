"""Binds a template's pieces to the names of one fight, which settles how many there are and what each is for."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from printkit.diagnostics import Fault, Where, quoted
from printkit.formulas import Scope
from printkit.model.template import PieceTemplate, Template
from printkit.schema.record import Record
from printkit.typeset.boxes.look import Look
from printkit.typeset.template.nodes import Compiler, expression
from printkit.typeset.template.sharing import Node


class BoundPiece(NamedTuple):
    """One of a template's pieces, with the data to fill it."""

    template: PieceTemplate
    front: Node
    back: Node | None
    folio: Node | None
    scope: Scope
    copies: int
    where: Where | None

    @property
    def item(self) -> object:
        """What its `for` made it for."""
        return self.scope.get(self.template.item_name or "")


def bound_pieces(template: Template, scope: Scope, compiler: Compiler, with_backs: bool) -> list[BoundPiece]:
    bound: list[BoundPiece] = []
    for piece in template.pieces:
        with compiler.report.catching(piece.where):
            bound += _bound(piece, scope, compiler, with_backs)
    return bound


def _bound(piece: PieceTemplate, scope: Scope, compiler: Compiler, with_backs: bool) -> Iterator[BoundPiece]:
    front = compiler.root(piece.front)
    back = compiler.root(piece.back) if piece.back and (with_backs or piece.own_back) else None
    folio = compiler.root(piece.folio) if piece.folio else None
    scopes = compiler.controlled(_the_scope, dict(piece.controls), piece.where)
    copies = expression(piece.copies, piece.where)
    for own in scopes(scope, compiler.styler.root):
        count = copies(own)
        if not isinstance(count, int) or count < 0:
            raise Fault(f"{quoted(count)} is not a number of copies", "use a whole number", piece.copies_where)
        if count:
            yield BoundPiece(piece, front, back, folio, own, count, _line_of_its_item(own, scope) or piece.where)


def _the_scope(scope: Scope, look: Look) -> list[Scope]:
    return [scope]


def _line_of_its_item(own: Scope, shared: Scope) -> Where | None:
    """The line of the creature or card that a piece is made for."""
    return next((value.where for value in islice(own.values(), len(shared), None) if type(value) is Record), None)
