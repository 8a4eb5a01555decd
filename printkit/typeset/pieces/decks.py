"""Sets an evening's cards again for those who take them one by one: each with a back, and its text in the safe zone."""

from __future__ import annotations

import math

from printkit import limits, units
from printkit.art.drawing import Item
from printkit.diagnostics import Fault, Where
from printkit.frozen import frozen_value, replace
from printkit.model.evening import Evening
from printkit.present.evening_views import EveningViews
from printkit.typeset.pieces.aid import AidTypesetter
from printkit.typeset.pieces.bound_aid import BoundAid
from printkit.typeset.pieces.design import AidDesign
from printkit.typeset.pieces.evening import TypesetAid, TypesetEvening
from printkit.typeset.pieces.piece import Pen, Piece
from printkit.typeset.pieces.safe_zone import SAFE_MARGIN, text_clearance
from printkit.typeset.template.nodes import Compiler
from printkit.units import Size

_FIRST_INSET = SAFE_MARGIN / 2  # most designs have the other half as their own padding


@frozen_value
class TypesetCards:
    """One aid's cards. Each piece is smaller than its card by `inset` on every side."""

    aid: str
    title: str
    is_extra: bool
    inset: float
    pieces: list[Piece]
    plain_backs: dict[Size, list[Item]]  # by a piece's size


def typeset_decks(
    evening: Evening, views: EveningViews, on_paper: TypesetEvening, compiler: Compiler
) -> list[TypesetCards]:
    aids, where = list(filter(_holds_cards, on_paper.aids)), evening.options.places.get("format")
    where = where or Where(str(evening.path))
    if not aids:
        hint = "add an aid whose name ends in `cards`, such as `ability-cards`"
        compiler.report.warn(where, "this kit has no cards to write one by one", hint)
    if (count := len({id(piece) for aid in aids for piece in aid.pieces})) > limits.CARD_PICTURES:
        message = f"{count:,} different cards are over the limit of {limits.CARD_PICTURES:,} as pictures"
        raise Fault(message, "build fewer aids at a time, or split the deck", where)
    decks = []
    for aid in aids:
        with compiler.report.catching(aid.design.where):
            decks.append(_in_the_safe_zone(aid, views, compiler, on_paper.captions.pen))
    return decks


def _holds_cards(aid: TypesetAid) -> bool:
    design, sizes = aid.design, {tuple(sorted(piece.size)) for piece in aid.pieces}
    is_named_so = design.name.endswith(("cards", "deck")) or design.layout.piece == "card"
    is_sized_so = design.layout.piece is None and sizes <= set(units.CARDS.values())  # a tent may have a card's size
    return design.layout.kind == "pieces" and bool(sizes) and (is_named_so or is_sized_so)


def _in_the_safe_zone(aid: TypesetAid, views: EveningViews, compiler: Compiler, pen: Pen) -> TypesetCards:
    """All of an aid's cards have one inset, so that their frames match. It is no larger than their text needs."""
    inset = _FIRST_INSET
    while True:
        design = replace(aid.design, printing=replace(aid.design.printing, duplex="long"), inset=inset)
        pieces = AidTypesetter(design, views, compiler).typeset(pen, advance=lambda: None)
        backs = _plain_backs(design, {piece.size for piece in pieces}, views, compiler)
        sides = {id(side): (side, each.size) for each in pieces for side in (each.front, each.back) if side}
        clearances = (text_clearance(side, size) for side, size in sides.values())
        needed = min(SAFE_MARGIN, math.ceil(2 * (SAFE_MARGIN - min(clearances, default=SAFE_MARGIN))) / 2)
        if needed <= inset:
            return TypesetCards(design.name, design.template.title, aid.request.is_extra, inset, pieces, backs)
        inset = needed


def _plain_backs(
    design: AidDesign, sizes: set[Size], views: EveningViews, compiler: Compiler
) -> dict[Size, list[Item]]:
    bound = BoundAid(design, views.merged_fights[0], compiler)
    return {size: bound.plain_back(size) for size in sizes}
