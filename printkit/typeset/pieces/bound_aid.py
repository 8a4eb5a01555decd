"""One aid for one fight: its template and layout, bound to the views and typeset into pieces."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from itertools import zip_longest
from typing import NamedTuple

from printkit import units
from printkit.art.drawing import Item
from printkit.diagnostics import Fault, Overrun, Where, quoted, suggest
from printkit.files.shipped import is_built_in
from printkit.files.system import is_debugging
from printkit.formulas import as_text
from printkit.formulas.budget import Budget, within
from printkit.formulas.items import fill
from printkit.formulas.scope import WITHHELD
from printkit.model.fight import Fight
from printkit.model.layout import PieceShape
from printkit.present.fight_views import TrueViews
from printkit.present.template_names import DmNames, PlayerNames
from printkit.schema.record import Record
from printkit.typeset.boxes.containers import Stack
from printkit.typeset.boxes.fit import DoesNotFit, fit_at_full_size, fit_page, fit_piece
from printkit.typeset.boxes.look import Look
from printkit.typeset.pieces import accordion, large_print
from printkit.typeset.pieces.design import AidDesign
from printkit.typeset.pieces.piece import DIAGRAM_SIZE, Pen, Piece
from printkit.typeset.pieces.room import margin_for, piece_margin, refusal
from printkit.typeset.pieces.subject import subject_of
from printkit.typeset.template.binding import BoundPiece, bound_pieces
from printkit.typeset.template.nodes import Compiler
from printkit.typeset.template.sharing import Node
from printkit.units import Size

_USUAL_ENLARGEMENT = 120
_NARROWEST_CARD = 1.5 * units.INCH
_PLAIN_BACK = {"use": "card-back"}


class _Frame(NamedTuple):
    size: Size  # as it prints
    zoom: float  # from the size that the template is drawn for
    growth: float  # the part of that zoom which large print adds, and which templates do not see


class _TooSmall(Exception):
    """A piece has no room for large print."""


class BoundAid:
    """An aid's pieces for one fight, listed and counted but not yet typeset."""

    def __init__(self, design: AidDesign, views: TrueViews, compiler: Compiler) -> None:
        self.design, self.compiler = design, compiler
        self._fitting: set[tuple[Size, bool]] = set()
        self._too_large: set[Size] = set()
        options, sizes, printing = design.options.values, design.sizes, design.printing
        room = [side / large_print.full_growth(design) for side in sizes.page]
        aid = options.changed(title=design.template.title, panels=sizes.panels, ink=printing.ink, room=room)
        aid.update(large_print=printing.large_print)
        self.budget = _budget(views.fight, sum(views.evening.search.files.sizes.values()))
        with within(self.budget):
            is_for_players = design.template.audience == "players"
            names = PlayerNames(views) if is_for_players else DmNames(views, options, (sizes.panels, room[0]))
            self.names = names.scope() | {"aid": aid, WITHHELD: _for_the_dm_only(views.fight) if is_for_players else {}}

    @cached_property
    def bound(self) -> list[BoundPiece]:
        self.compiler.budget = self.budget
        with within(self.budget):
            with_backs = self.design.printing.duplex != "none"
            return bound_pieces(self.design.template, self.names, self.compiler, with_backs)

    def typeset(self, pen: Pen, advance: Callable[[], None]) -> list[Piece]:
        pieces: list[Piece] = []
        self.compiler.budget = self.budget
        with within(self.budget):
            for place, bound in enumerate(self.bound):
                try:
                    pieces += self._pieces(bound, place) * bound.copies
                except Fault as fault:
                    self.compiler.report.add(self._for_the_user(fault, bound))
                advance()
        if len(pieces) >= (panels := self.design.sizes.panels) > 1:
            pieces[:panels] = accordion.joined(pieces[:panels], pen)
        return pieces

    def plain_back(self, size: Size) -> list[Item]:
        """For a card that needs a back and has none. It is blank where the usual one does not fit."""
        self.compiler.budget = self.budget
        root, zoom = self.compiler.styler.root, min(size) / units.CARDS["poker"][0]
        with within(self.budget), suppress(DoesNotFit):
            boxes = self.compiler.root(_PLAIN_BACK)({**self.names, "piece": _seen(_Frame(size, zoom, 1.0))}, root)
            return fit_piece(boxes[0], size, zoom)[0] if boxes else []
        return []

    def _pieces(self, bound: BoundPiece, place: int) -> list[Piece]:
        shape, inset = self._shape(bound), self.design.inset
        size, where = self._size(shape, bound)
        is_a_token = shape.is_round or (shape is not self.design.layout.shape and min(size) < _NARROWEST_CARD)
        if inset and (is_a_token or bound.template.spare):
            return []
        drawn_for = (size[0] <= size[1] and shape.upright_design) or shape.design or size
        zoom = min(size[0] / drawn_for[0], size[1] / drawn_for[1])
        growth = large_print.growth(self.design, size, self._is_folded(bound))
        frame = _Frame((size[0] * growth - 2 * inset, size[1] * growth - 2 * inset), zoom * growth, growth)
        piece = partial(
            Piece,
            frame.size,
            round=shape.is_round,
            gap=shape.gap,
            shared=bound.copies > 1,
            spare=bound.template.spare,
            where=where,
            aid=self.design.name,
            stock=self.design.layout.stock,
            subject=subject_of(bound.item),
            place=place,
            audience=self.design.template.audience,
            is_page=self.design.sizes.is_whole_page(size),
            is_to_scale=self.design.layout.kind == "sheets",
            diagram=self._diagram(bound),
        )
        return [piece(front, back) for front, back in self._sides(bound, frame)]

    def _diagram(self, bound: BoundPiece) -> list[Item] | None:
        if bound.template.diagram is None:
            return None
        node, frame = self.compiler.root(bound.template.diagram), _Frame(DIAGRAM_SIZE, 1.0, 1.0)
        return self._frames_from(self.compiler.styler.root, node, bound, frame, run_on=False)[0]

    def _is_folded(self, bound: BoundPiece) -> bool:
        return self.design.printing.duplex == "fold" and bound.back is not None

    def _sides(self, bound: BoundPiece, frame: _Frame) -> list[tuple[list[Item], list[Item] | None]]:
        """Long text runs on to the card's back first. With no backs to print on, an own back is a card of its own."""
        sides = self._numbered(self._frames(bound.front, bound, frame, bound.template.run_on), bound, frame)
        own_back = bound.back and fill(bound.template.own_back, bound.scope)
        if bound.back is None or (self.design.printing.duplex == "none" and not own_back):
            return [(side, None) for side in sides]
        if own_back or len(sides) % 2:
            sides += self._frames(bound.back, bound, frame, bool(own_back))
        if self.design.printing.duplex == "none":
            return [(side, None) for side in sides]
        return list(zip_longest(sides[::2], sides[1::2]))

    def _numbered(self, sides: list[list[Item]], bound: BoundPiece, frame: _Frame) -> list[list[Item]]:
        if bound.folio is None or len(sides) == 1:
            return sides
        numbered = []
        for number, side in enumerate(sides, 1):
            own = bound._replace(scope={**bound.scope, "number": number, "count": len(sides)})
            numbered.append(side + self._frames(bound.folio, own, frame, run_on=False)[0])
        return numbered

    def _shape(self, bound: BoundPiece) -> PieceShape:
        name = fill(bound.template.part, bound.scope)
        if name is not None and as_text(name) not in self.design.layout.parts:
            hint = suggest(as_text(name), self.design.layout.parts, "add it under `parts:` in the layout")
            raise Fault(f"the layout has no part {quoted(name)}", hint, bound.template.part_where)
        return self.design.layout.shape if name is None else self.design.layout.parts[as_text(name)]

    def _size(self, shape: PieceShape, bound: BoundPiece) -> tuple[Size, Where]:
        """A piece's size, with the line that asks for it: the aid's `size`, else that of the user's own layout."""
        size = self.design.sizes.of(as_text(fill(shape.size, bound.scope)) or "page", shape)
        in_layout = shape.where if shape.where and not is_built_in(shape.where.file) else None
        where = self.design.options.size_where or in_layout or self._users_line(bound)
        self._check_fits(size, where, self._is_folded(bound))
        return size, where

    def _check_fits(self, size: Size, where: Where, folded: bool) -> None:
        """A size too large for the paper is reported once."""
        if size in self._too_large or (size, folded) in self._fitting or self.design.sizes.is_whole_page(size):
            return
        if fault := refusal(size, self.design.printing, where, folded):
            self._too_large.add(size)
            raise fault
        if margin_for((2 * size[0], size[1]) if folded else size, self.design.printing) != piece_margin(
            self.design.printing
        ):
            message = f"a piece of {units.in_mm(size)} needs the paper's last half inch, which some printers miss"
            self.compiler.report.note(where, message, "if its end is clipped, use a smaller size or larger paper")
        else:
            self._fitting.add((size, folded))

    def _frames(self, node: Node, bound: BoundPiece, frame: _Frame, run_on: bool) -> list[list[Item]]:
        styler, audience = self.compiler.styler, self.design.template.audience
        tries = [frame]
        if inset := self.design.inset:  # what filled the whole card may have to be scaled to the room that is left
            tries.append(frame._replace(zoom=frame.zoom * min(frame.size) / (min(frame.size) + 2 * inset)))
        if self.design.printing.large_print and audience != "dm":
            for each in tries:
                root = styler.large_root(large_print.LEAST_TYPE / each.zoom, audience == "players")
                with suppress(_TooSmall):
                    return self._frames_from(root, node, bound, each, run_on)
            message = f"{self.design.name} has no room for large print here, so a piece prints in its usual type"
            self.compiler.report.warn(self._users_line(bound), message, self._more_room())
        for each in tries[:-1]:
            with suppress(Fault):
                return self._frames_from(styler.root, node, bound, each, run_on)
        return self._frames_from(styler.root, node, bound, tries[-1], run_on)

    def _more_room(self) -> str:
        larger = "give the aid a larger `size`" if self.design.options.has_size else "use larger paper"
        return f"shorten the text, or {larger}"

    def _frames_from(self, root: Look, node: Node, bound: BoundPiece, frame: _Frame, run_on: bool) -> list[list[Item]]:
        size, zoom, _ = frame
        boxes = node({**bound.scope, "piece": _seen(frame)}, root)
        self.budget.spend(bound.template.where)
        enlarge = bound.template.enlarge or (self.design.layout.kind == "pages" and _USUAL_ENLARGEMENT)
        shrink = bound.template.shrink or not run_on

        def typeset() -> list[list[Item]]:
            box = boxes[0] if len(boxes) == 1 else Stack(root, boxes)
            if enlarge:
                return fit_page(box, size, enlarge / 100, shrink)
            return fit_piece(box, size, zoom, run_on) if shrink else fit_at_full_size(box, size, zoom)

        try:
            key = (*boxes, size, zoom, run_on, enlarge, shrink)
            frames = list(self.compiler.as_before(key, typeset)) if self.compiler.remembers else typeset()
        except DoesNotFit:
            piece = "a card's safe zone" if self.design.inset else "a piece"
            room = f"{piece} of {units.in_mm(size)} in {self.design.name}"
            message = f"this does not fit on {room}, even in the smallest type"
            fault = Fault(message, self._more_room(), self._users_line(bound))
            raise _TooSmall() if root.players_floor else fault from None
        if boxes and 0 < (asked := boxes[0].look.pieces) < len(frames):
            message = f"{self.design.name} takes {len(frames)} panels, not {asked}, to keep its type readable"
            hint = "ask for more `panels`, or list the blocks that you want on each"
            self.compiler.report.warn(self.design.options.values.place("panels") or self.design.where, message, hint)
        return frames

    def _for_the_user(self, fault: Fault, bound: BoundPiece) -> Fault:
        """A built-in template fails only on what it was given, so its fault is shown on the user's own line."""
        if fault.where is None or (is_built_in(fault.where.file) and not is_debugging()):
            hint = "split the fight, or use fewer `rounds`" if isinstance(fault, Overrun) else fault.hint
            return type(fault)(f"{self.design.name}: {fault.message}", hint, self._users_line(bound))
        return fault

    def _users_line(self, bound: BoundPiece) -> Where:
        if bound.where and not is_built_in(bound.where.file):
            return bound.where
        return self.design.options.size_where or self.design.where


def _seen(frame: _Frame) -> Record:
    """A frame as templates read it, by the name `piece`."""
    (width, height), zoom, growth = frame
    piece = Record(width=width / growth, height=height / growth, wide=width > height, zoom=zoom / growth)
    piece.update(across=width / zoom, down=height / zoom)
    return piece


def _for_the_dm_only(fight: Fight) -> dict[str, str]:
    """The fix for each name that a template for players lacks."""
    names = {*DmNames.listed(), *fight.figures} - PlayerNames.listed().keys()
    return {name: f"`{name}` is for the DM only; leave it out, or give the template `audience: dm`" for name in names}


def _budget(fight: Fight, bytes_read: int) -> Budget:
    """A larger fight may take more work."""
    listed = len(fight.matchups) + len(fight.statuses) + len(fight.events)
    actions = sum(len(each.actions) + len(each.traits) + 2 * len(each.spells) for each in fight.creatures)
    listed += sum(1 + len(card.table.rows if card.table else ()) for card in fight.cards_in_play)
    return Budget(listed + actions + fight.scope["heads"] * (1 + fight.rounds // 40) + fight.rounds, bytes_read)
