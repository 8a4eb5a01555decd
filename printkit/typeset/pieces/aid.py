"""One aid for a whole evening: made for each fight or once for all, with no piece twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from printkit.diagnostics import Fault, quoted
from printkit.files.filesystem import title_of
from printkit.formulas import as_text
from printkit.model.template import Template
from printkit.present.evening_views import EveningViews
from printkit.present.template_names import DmNames
from printkit.typeset.pieces import held_back
from printkit.typeset.pieces.bound_aid import BoundAid
from printkit.typeset.pieces.design import AidDesign
from printkit.typeset.pieces.piece import Pen, Piece
from printkit.typeset.pieces.piece_names import named
from printkit.typeset.template.binding import BoundPiece
from printkit.typeset.template.nodes import Compiler


class AidTypesetter:
    """Makes one aid's pieces. An aid of loose pieces is bound up to three times, to find those that tell a secret."""

    def __init__(self, design: AidDesign, evening: EveningViews, compiler: Compiler) -> None:
        self.design, self._is_evening = design, len(evening.fights) > 1
        self._by_fight = _is_by_fight(design.template, evening)
        self._views = evening.fights if self._by_fight else evening.merged_fights
        bind = partial(BoundAid, design, compiler=compiler)
        self._whole = list(map(bind, self._views))  # all that the aid prints
        self._open: list[BoundAid] = []  # what owes nothing to a secret
        self._unmasked: list[BoundAid] = []  # with every disguise dropped
        if design.has_loose_pieces:
            is_for_players = design.template.audience == "players"
            self._open = self._whole if is_for_players else [bind(views.opening) for views in self._views]
            self._whole = [bind(views.shown) for views in self._views]
            if any(npc.true_form for views in self._views for npc in views.fight.npcs):
                self._unmasked = [bind(views.unmasked) for views in self._views]

    @property
    def bound(self) -> list[BoundPiece]:
        """The pieces to typeset. `typeset` calls `advance` once for each."""
        in_the_open = [piece for aid in self._open for piece in aid.bound]
        return in_the_open if self._tells_no_secret() else [piece for aid in self._whole for piece in aid.bound]

    def _tells_no_secret(self) -> bool:
        """True if all that the template has asked for so far is the same whatever the secrets."""
        return bool(self._open) and all(map(held_back.prints_alike, self._open, self._whole))

    def typeset(self, pen: Pen, advance: Callable[[], None]) -> list[Piece]:
        if not self._open:
            return self._typeset(self._whole, pen, advance)
        pieces = self._typeset(self._open, pen, advance=lambda: None)
        if self._tells_no_secret():
            for _ in self.bound:
                advance()
        else:
            pieces += held_back.beyond(pieces, self._typeset(self._whole, pen, advance))
        if not all(map(held_back.prints_alike, self._open, self._unmasked)):
            pieces += held_back.of_true_size(pieces, self._typeset(self._unmasked, pen, advance=lambda: None))
        return pieces

    def _typeset(self, aids: list[BoundAid], pen: Pen, advance: Callable[[], None]) -> list[Piece]:
        design, batches = self.design, []
        for aid, views in zip(aids, self._views, strict=True):
            fight = (views.fight.title or self._untitled()) if self._by_fight else None
            batches.append(named(aid.typeset(pen, advance), design.template.title, design.piece_noun, fight))
        # Paper is written on, so each fight gets its own even if two are alike.
        if len(batches) > 1 and not (self._by_fight and design.layout.stock == "paper"):
            batches = [_as_many_as_one_needs(batches)]
        pieces = [piece for batch in batches for piece in batch]
        return _without_twins(pieces) if self._is_evening and not self._by_fight else pieces

    def _untitled(self) -> str:
        written = self._views[0].fight.where
        return title_of(written.file) if written else "the fight"


def _is_by_fight(template: Template, evening: EveningViews) -> bool:
    if template.scope is None:
        return template.audience == "dm"
    scopes = {as_text(template.scope(DmNames(views).scope())).lower() for views in evening.merged_fights}
    for wrong in scopes - {"fight", "evening"}:
        raise Fault(f"{quoted(wrong)} is not a scope", "use fight or evening", template.scope_where)
    return "fight" in scopes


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
    items: dict[str, set[int]] = {}
    for piece in pieces:
        if piece.creature_name:
            items.setdefault(piece.creature_name, set()).add(_item_id(piece))
    owners: dict[tuple[str, str], int] = {}
    return [
        piece
        for piece in pieces
        if len(items.get(name := piece.creature_name or "", ())) < 2
        or owners.setdefault((name, piece.fingerprint), _item_id(piece)) == _item_id(piece)
    ]


def _item_id(piece: Piece) -> int:
    return id(piece.subject and piece.subject.item)
