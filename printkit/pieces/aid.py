"""One aid for a whole evening: a draft for each fight or one for all, and their pieces with none twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.diagnostics import Fault, Where, quoted
from printkit.files.door import title_of
from printkit.files.shipped import is_built_in
from printkit.model.evening import AidRequest
from printkit.model.options import PrintOptions
from printkit.pieces.draft import Draft
from printkit.pieces.names import creature_label, named
from printkit.pieces.piece import Pen, Piece
from printkit.rules.formula import as_text
from printkit.rules.layout import Layout, load_layout
from printkit.schema.record import Record
from printkit.template.nodes import Compiler
from printkit.template.template import read_template
from printkit.views.plan import Plan


class Plans(NamedTuple):
    """The views of each fight, and of them all as one. For one fight with no waves, the two are the same."""

    fights: list[Plan]
    wholes: list[Plan]


class AidDrafts:
    def __init__(self, request: AidRequest, plans: Plans, options: PrintOptions, compiler: Compiler, home: Where):
        self.name, self._compiler, self._is_evening = request.name, compiler, len(plans.fights) > 1
        if plans.fights == plans.wholes:  # spares reading the template twice
            self.drafts = [Draft(request, plans.fights[0], options, compiler, home)]
            self._plans, self._by_fight = plans.fights, self._is_by_fight(self.drafts[0].template, plans, False)
        else:
            path = compiler.search.find("templates", self.name)
            self._by_fight = path is not None and self._is_by_fight(read_template(path, compiler), plans, True)
            self._plans = plans.fights if self._by_fight else plans.wholes
            self.drafts = [Draft(request, plan, options, compiler, home) for plan in self._plans]
        self.first = self.drafts[0]

    def _is_by_fight(self, template: Record, plans: Plans, it_matters: bool) -> bool:
        """A copy that was ejected before templates had a `scope` takes that of the built-in one."""
        if template["scope"] is None and it_matters and (path := self._built_in("templates", template.where)):
            template = read_template(path, self._compiler)
        if template["scope"] is None:
            return bool(template["audience"] == "dm")
        scopes = {as_text(template["scope"](plan.scope("dm"))).lower() for plan in plans.wholes}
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
        stock, noun = self._stock_and_noun()
        batches = []
        for draft, plan in zip(self.drafts, self._plans, strict=True):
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
