"""Which of a kit's pieces are not yet on paper, and why."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.model.evening import Evening
from printkit.model.options import PrintOptions
from printkit.output.printed.facts import facts_of
from printkit.output.printed.history import PrintedPiece
from printkit.typeset.pieces.fingerprint import Fingerprinter
from printkit.typeset.pieces.piece import Piece

_MOST_NAMED = 6


class Change(NamedTuple):
    """`more` is for further copies of a piece that is on paper. `why` names what differs from its last printing."""

    name: str
    aid: str
    copies: int
    kind: Literal["new", "changed", "more"]
    why: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.kind == "changed":
            return f"{self.name}: {_listed(self.why)}"
        if self.kind == "more":
            return f"{self.name}: {self.copies} more"
        return self.name if self.copies == 1 else f"{self.name} x{self.copies}"


class News(NamedTuple):
    pieces: list[Piece]  # those to print
    changes: list[Change]
    left_out: int

    @property
    def lines(self) -> list[str]:
        """What to tell the user."""
        if not self.left_out and all(change.kind == "new" for change in self.changes):
            return ["None of this is recorded as printed, so all of it is new."]
        new: dict[str, list[str]] = {}
        for change in self.changes:
            if change.kind == "new":
                new.setdefault(change.aid, []).append(str(change))
        sections = {
            "Changed:": [str(change) for change in self.changes if change.kind != "new"],
            "New:": [_listed(names) for names in new.values()],
        }
        lines = [line for title, own in sections.items() if own for line in (title, *(f"  {each}" for each in own))]
        return [*lines, f"Left out: {self.left_out:,} piece{'s' * (self.left_out != 1)} already on paper."]


class Inventory:
    """A kit's pieces, each with its fingerprint. Spares only fill up rows, so they do not count."""

    def __init__(self, pieces: Sequence[Piece], evening: Evening, options: PrintOptions) -> None:
        self._pieces = [piece for piece in pieces if not piece.spare]
        distinct = {id(piece): piece for piece in self._pieces}
        digests = Fingerprinter()
        known = {
            key: digests.of(piece.size, piece.round, piece.outline, piece.front, piece.back)
            for key, piece in distinct.items()
        }
        self._prints = [known[id(piece)] for piece in self._pieces]
        first = {known[key]: piece for key, piece in reversed(distinct.items())}
        fights = {fight.title: fight for fight in reversed(evening.fights) if evening.lists_fights}
        self.entries: list[PrintedPiece] = []
        for fingerprint, copies in Counter(self._prints).items():
            piece = first[fingerprint]
            fight = fights.get(piece.fight, evening.fights[0]) if piece.fight else evening.merged_fight
            self.entries.append(
                PrintedPiece(piece.name, piece.aid, copies, fingerprint, facts_of(piece, fight, options))
            )

    def news(self, history: Sequence[PrintedPiece]) -> News:
        on_paper = Counter({entry.fingerprint: entry.copies for entry in history})
        latest = {(entry.aid, entry.name): entry for entry in history if entry.copies}
        changes = [
            _change(entry, on_paper[entry.fingerprint], latest.get((entry.aid, entry.name)))
            for entry in self.entries
            if entry.copies > on_paper[entry.fingerprint]
        ]
        wanted = []
        for piece, fingerprint in zip(self._pieces, self._prints, strict=True):
            on_paper[fingerprint] -= 1
            if on_paper[fingerprint] < 0:
                wanted.append(piece)
        return News(wanted, changes, len(self._pieces) - len(wanted))


def _change(entry: PrintedPiece, on_paper: int, namesake: PrintedPiece | None) -> Change:
    if on_paper:
        return Change(entry.name, entry.aid, entry.copies - on_paper, "more")
    if namesake is None:
        return Change(entry.name, entry.aid, entry.copies, "new")
    why = tuple(key for key in entry.shows | namesake.shows if entry.shows.get(key) != namesake.shows.get(key))
    return Change(entry.name, entry.aid, entry.copies, "changed", why or ("wording or design",))


def _listed(words: Sequence[str]) -> str:
    rest = len(words) - _MOST_NAMED
    return ", ".join(words[:_MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
