"""One aid for a whole evening: a draft for each fight or one for all, and their pieces with none twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printkit.diagnostics import Fault, Where, quoted
from printkit.files.filesystem import title_of
from printkit.files.shipped import is_built_in
from printkit.formulas import as_text
from printkit.model.evening import AidRequest
from printkit.model.fight import Fight
from printkit.model.options import PrintOptions
from printkit.present.fight_views import FightViews, ShownViews
from printkit.present.names import DmNames
from printkit.read.layout import Layout, load_layout
from printkit.resolve import sight
from printkit.schema.record import Record
from printkit.typeset.pieces import held_back
from printkit.typeset.pieces.draft import Draft
from printkit.typeset.pieces.names import creature_label, named
from printkit.typeset.pieces.piece import Pen, Piece
from printkit.typeset.template.nodes import Compiler
from printkit.typeset.template.template import read_template


class Plans(NamedTuple):
    """The views of each fight, and of them all as one. For one fight with no waves, the two are the same."""

    fights: list[FightViews]
    wholes: list[FightViews]


class AidDrafts:
    """`drafts` have all that the aid prints. Of loose pieces, `_open` has those that owe nothing to a secret."""

    def __init__(self, request: AidRequest, plans: Plans, options: PrintOptions, compiler: Compiler, home: Where):
        self.name, self._compiler, self._is_evening = request.name, compiler, len(plans.fights) > 1
        draft = partial(Draft, request, options=options, compiler=compiler, home=home)
        path = compiler.search.find("templates", self.name)
        it_matters = plans.fights != plans.wholes
        self._by_fight = path is not None and self._is_by_fight(read_template(path, compiler), plans, it_matters)
        self._plans = plans.fights if self._by_fight else plans.wholes
        self.first = draft(self._plans[0])
        self.drafts = [self.first, *map(draft, self._plans[1:])]
        self._open: list[Draft] = []
        self._unmasked: list[Draft] = []
        if self._has_loose_pieces():
            is_for_players = self.first.audience == "players"
            self._open = self.drafts if is_for_players else [draft(_opening(plan)) for plan in self._plans]
            self.drafts = [draft(_all_in_sight(plan, plan.fight)) for plan in self._plans]
            if any(npc.true_form for plan in self._plans for npc in plan.fight.npcs):
                self._unmasked = [draft(_all_in_sight(plan, sight.unmasked(plan.fight))) for plan in self._plans]

    def _has_loose_pieces(self) -> bool:
        """True for tokens, tents and cards that players see. A page, a mat or a fold-out has no second version."""
        layout = self.first.layout
        is_cut_from_card = layout.kind == "pieces" and self._stock_and_noun()[0] == "card"
        return self.first.audience != "dm" and is_cut_from_card

    def _is_by_fight(self, template: Record, plans: Plans, it_matters: bool) -> bool:
        """A copy that was ejected before templates had a `scope` takes that of the built-in one."""
        if template["scope"] is None and it_matters and (path := self._built_in("templates", template.where)):
            template = read_template(path, self._compiler)
        if template["scope"] is None:
            return bool(template["audience"] == "dm")
        scopes = {as_text(template["scope"](DmNames(plan).scope())).lower() for plan in plans.wholes}
        for wrong in scopes - {"fight", "evening"}:
            raise Fault(f"{quoted(wrong)} is not a scope", "use fight or evening", template.place("scope"))
        return "fight" in scopes

    def _built_in(self, kind: str, own: Where | None) -> Path | None:
        """The built-in file that the user's own takes the place of."""
        if own and is_built_in(own.file):
            return None
        return next((path for path in self._compiler.search.find_all(kind, self.name) if is_built_in(str(path))), None)

    def _stock_and_noun(self) -> tuple[str, str]:
        own = self.first.layout
        layouts: list[Layout] = [own]
        if not (own.stock and own.piece) and (path := self._built_in("layouts", own.where)):
            layouts.append(load_layout(path, self._compiler.search.files, self._compiler.report))
        stock = next((each.stock for each in layouts if each.stock), "paper" if own.kind == "pages" else "card")
        return stock, next((each.piece for each in layouts if each.piece), self.first.title.lower().removesuffix("s"))

    def typeset(self, pen: Pen, advance: Callable[[], None]) -> list[Piece]:
        if not self._open:
            return self._typeset(self.drafts, pen, advance)
        pieces = self._typeset(self._open, pen, advance=lambda: None)
        if all(map(held_back.prints_alike, self._open, self.drafts)):
            for _ in range(sum(len(draft.bound) for draft in self.drafts)):
                advance()
        else:
            pieces += held_back.beyond(pieces, self._typeset(self.drafts, pen, advance))
        if not all(map(held_back.prints_alike, self._open, self._unmasked)):
            pieces += held_back.of_true_size(pieces, self._typeset(self._unmasked, pen, advance=lambda: None))
        return pieces

    def _typeset(self, drafts: list[Draft], pen: Pen, advance: Callable[[], None]) -> list[Piece]:
        stock, noun = self._stock_and_noun()
        batches = []
        for draft, plan in zip(drafts, self._plans, strict=True):
            fight = (plan.fight.title or self._untitled()) if self._by_fight else None
            batches.append(named(draft.typeset(pen, advance), draft.title, noun, fight, stock))
        # Paper is written on, so each fight gets its own even if two are alike.
        if len(batches) > 1 and not (self._by_fight and stock == "paper"):
            batches = [_as_many_as_one_needs(batches)]
        pieces = [piece for batch in batches for piece in batch]
        return _without_twins(pieces) if self._is_evening and not self._by_fight else pieces

    def _untitled(self) -> str:
        written = self._plans[0].fight.written.where
        return title_of(written.file) if written else "the fight"


def _opening(views: FightViews) -> ShownViews:
    return ShownViews(
        views.evening, sight.in_sight(views.fight, views.rules), views.report, views.public, is_opening=True
    )


def _all_in_sight(views: FightViews, fight: Fight) -> ShownViews:
    return ShownViews(views.evening, fight, views.report, views.public)


def _as_many_as_one_needs(batches: Sequence[list[Piece]]) -> list[Piece]:
    pieces: list[Piece] = []
    kept = Counter[str]()
    for batch in batches:
        prints = {id(piece): piece for piece in batch}
        prints_of, needed = {key: piece.fingerprint for key, piece in prints.items()}, Counter[str]()
        for piece in batch:
            needed[key := prints_of[id(piece)]] += 1
            if needed[key] > kept[key]:
                pieces.append(piece)
        kept |= needed
    return pieces


def _without_twins(pieces: list[Piece]) -> list[Piece]:
    """Two fights' Goblin 1 may differ in their figures, and still share a token."""
    subjects: dict[str, set[int]] = {}
    for piece in pieces:
        if label := creature_label(piece.subject):
            subjects.setdefault(label, set()).add(id(piece.subject))
    owners: dict[tuple[str, str], int] = {}
    return [
        piece
        for piece in pieces
        if len(subjects.get(label := creature_label(piece.subject) or "", ())) < 2
        or owners.setdefault((label, piece.fingerprint), id(piece.subject)) == id(piece.subject)
    ]
