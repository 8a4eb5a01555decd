"""One aid for one fight: its template and layout, bound to the views and typeset into pieces."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from pathlib import Path

from printkit import units
from printkit.art.drawing import Item
from printkit.diagnostics import Fault, Overrun, Where, quoted, suggest
from printkit.files.shipped import is_built_in
from printkit.formulas import as_text
from printkit.formulas.budget import Budget, within
from printkit.formulas.items import fill
from printkit.model.evening import AidRequest
from printkit.model.fight import Fight
from printkit.model.options import PrintOptions
from printkit.present.fight_views import FightViews
from printkit.present.names import DmNames, PlayerNames
from printkit.read.layout import Part, load_layout
from printkit.schema.record import Record
from printkit.typeset.boxes.containers import Stack
from printkit.typeset.boxes.fit import DoesNotFit, fit_page, fit_piece
from printkit.typeset.pieces import accordion
from printkit.typeset.pieces.piece import Pen, Piece
from printkit.typeset.pieces.room import refusal
from printkit.typeset.pieces.sizes import Sizes
from printkit.typeset.template.nodes import Compiler
from printkit.typeset.template.sharing import Node
from printkit.typeset.template.template import BoundPiece, bound_pieces, read_template
from printkit.units import Size

_USUAL_ENLARGEMENT = 120


class Draft:
    """An aid's pieces, listed and counted but not yet typeset. `home` is the line to blame when no other is."""

    def __init__(
        self, request: AidRequest, views: FightViews, options: PrintOptions, compiler: Compiler, home: Where
    ) -> None:
        self.name, self.where = request.name, request.where or home
        self.options, self.compiler, self.report = options, compiler, compiler.report
        self.template = read_template(self._file("templates"), compiler)
        self.layout = load_layout(self._file("layouts"), compiler.search.files, self.report)
        self.aid_options = self.layout.read_options(request.options, self.report)
        self.title: str = self.template["title"] or self.name.replace("-", " ").capitalize()
        self.audience: str = self.template["audience"]
        self.sizes = Sizes(self.layout, self.aid_options, options)
        self._too_large: set[Size] = set()
        aid = self.aid_options.changed(
            title=self.title, panels=self.sizes.panels, ink=options.ink, room=list(self.sizes.page)
        )
        self.budget = compiler.budget = _budget(views.fight, sum(views.evening.search.files.sizes.values()))
        with within(self.budget):
            names = PlayerNames(views) if self.audience == "players" else DmNames(views, self.aid_options.get("panels"))
            self.names = names.scope() | {"aid": aid}
            self.bound = bound_pieces(self.template, self.names, compiler, with_backs=options.duplex != "none")

    def _file(self, kind: str) -> Path:
        if path := self.compiler.search.find(kind, self.name):
            return path
        raise Fault(f"there is no aid called {quoted(self.name)}", suggest(self.name, self.compiler.search.aids()))

    def typeset(self, pen: Pen, advance: Callable[[], None]) -> list[Piece]:
        pieces: list[Piece] = []
        self.compiler.budget = self.budget
        with within(self.budget):
            for bound in self.bound:
                try:
                    pieces += self._pieces(bound) * bound.copies
                except Fault as fault:
                    self.report.add(self._for_the_user(fault, bound))
                advance()
        if len(pieces) >= (panels := self.sizes.panels) > 1:
            pieces[:panels] = accordion.joined(pieces[:panels], pen)
        return pieces

    def _pieces(self, bound: BoundPiece) -> list[Piece]:
        part = self._part(bound)
        size, where = self._size(part, bound)
        design = (size[0] <= size[1] and part.upright_design) or part.design or size
        zoom = min(size[0] / design[0], size[1] / design[1])
        piece = partial(
            Piece,
            size,
            round=part.round,
            gap=part.gap,
            shared=bound.copies > 1,
            spare=bound.spec["spare"],
            where=where,
            aid=self.name,
            subject=bound.subject,
            audience=self.audience,
            is_page=self.sizes.is_whole_page(size),
        )
        return [piece(front, back) for front, back in self._sides(bound, size, zoom)]

    def _sides(self, bound: BoundPiece, size: Size, zoom: float) -> list[tuple[list[Item], list[Item] | None]]:
        """Long text runs on to the card's back first. With no backs to print on, an own back is a card of its own."""
        sides = self._frames(bound.front, bound, size, zoom, bound.spec["run_on"])
        own_back = bound.back and fill(bound.spec["own_back"], bound.scope)
        if bound.back is None or (self.options.duplex == "none" and not own_back):
            return [(side, None) for side in sides]
        if own_back or len(sides) % 2:
            sides += self._frames(bound.back, bound, size, zoom, bool(own_back))
        if self.options.duplex == "none":
            return [(side, None) for side in sides]
        return list(zip_longest(sides[::2], sides[1::2]))

    def _part(self, bound: BoundPiece) -> Part:
        name = fill(bound.spec["part"], bound.scope)
        if name is not None and as_text(name) not in self.layout.parts:
            hint = suggest(as_text(name), self.layout.parts, "add it under `parts:` in the layout")
            raise Fault(f"the layout has no part {quoted(name)}", hint, bound.spec.place("part"))
        return self.layout.main if name is None else self.layout.parts[as_text(name)]

    def _size(self, part: Part, bound: BoundPiece) -> tuple[Size, Where]:
        """With the line that asks for it: the aid's `size`, else that of the user's own layout."""
        size = self.sizes.of(as_text(fill(part.size, bound.scope)) or "page", part)
        in_layout = part.where if part.where and not is_built_in(part.where.file) else None
        where = self.aid_options.places.get("size") or in_layout or self._users_line(bound)
        self._check_fits(size, where, folded=self.options.duplex == "fold" and bound.back is not None)
        return size, where

    def _check_fits(self, size: Size, where: Where, folded: bool) -> None:
        """A size too large for the paper is reported once."""
        if size in self._too_large or self.sizes.is_whole_page(size):
            return
        if fault := refusal(size, self.options, where, folded):
            self._too_large.add(size)
            raise fault

    def _frames(self, node: Node, bound: BoundPiece, size: Size, zoom: float, run_on: bool) -> list[list[Item]]:
        root = self.compiler.styler.root
        piece = Record(width=size[0], height=size[1], wide=size[0] > size[1], zoom=zoom)
        piece.update(across=size[0] / zoom, down=size[1] / zoom)
        boxes = node({**bound.scope, "piece": piece}, root)
        self.budget.spend(bound.spec.where)
        enlarge = bound.spec["enlarge"] or (self.layout.kind == "pages" and _USUAL_ENLARGEMENT)

        def typeset() -> list[list[Item]]:
            box = boxes[0] if len(boxes) == 1 else Stack(root, boxes)
            return fit_page(box, size, enlarge / 100) if enlarge else fit_piece(box, size, zoom, run_on)

        try:
            if not self.compiler.remembers:
                return typeset()
            return list(self.compiler.as_before((*boxes, size, zoom, run_on, enlarge), typeset))
        except DoesNotFit:
            message = f"this does not fit on a piece of {units.in_mm(size)} in {self.name}, even in the smallest type"
            larger = "give the aid a larger `size`" if "size" in self.aid_options else "use larger paper"
            raise Fault(message, f"shorten the text, or {larger}", self._users_line(bound)) from None

    def _for_the_user(self, fault: Fault, bound: BoundPiece) -> Fault:
        """A built-in template fails only on what it was given, so its fault is shown on the user's own line."""
        if fault.where is None or is_built_in(fault.where.file):
            hint = "split the fight, or use fewer `rounds`" if isinstance(fault, Overrun) else fault.hint
            return type(fault)(f"{self.name}: {fault.message}", hint, self._users_line(bound))
        return fault

    def _users_line(self, bound: BoundPiece) -> Where:
        if bound.where and not is_built_in(bound.where.file):
            return bound.where
        return self.aid_options.places.get("size") or self.where


def _budget(fight: Fight, bytes_read: int) -> Budget:
    """A larger fight may take more work."""
    listed = len(fight.matchups) + len(fight.cards) + len(fight.statuses) + len(fight.events)
    actions = sum(len(each.actions) + len(each.traits) + 2 * len(each.spells) for each in fight.creatures)
    return Budget(listed + actions + fight.scope["heads"] * (1 + fight.rounds // 40) + fight.rounds, bytes_read)
