"""The template name `odds`, which the first release's hit table reads: a flat list of the rows that have odds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from printkit.model.action import Action, Card, Trait
from printkit.model.creature import Creature
from printkit.model.hit_table import HitTable
from printkit.schema.keyed import Keyed, plain
from printkit.schema.record import Record


class WordedOdds(Protocol):
    """What today's hit table knows of a fight's odds."""

    @property
    def table(self) -> HitTable: ...
    @property
    def targets(self) -> Sequence[Keyed]: ...
    @property
    def caption(self) -> object: ...
    def cells(self, action: Action, kind: str) -> Sequence[Keyed] | None: ...
    def attacker_view(self, attacker: Creature) -> Keyed: ...


def odds_table(odds: WordedOdds) -> Record:
    """It has a row for each attack, and for each save that some target has odds for."""
    matchups = odds.table.matchups or odds.table.stand_in_matchups
    rows = []
    for (deed, kind), owner in {(each.action, each.kind): each.attacker for each in matchups}.items():
        cells, attacker = plain(odds.cells(deed, kind)), odds.attacker_view(owner).by_key.changed(id=owner.id or None)
        if kind == "odds" or any(cell["needs"] for cell in cells):
            action = _view_of_deed(deed, owner, attacker)
            rows.append(deed.by_key.changed(kind=kind, attacker=attacker, action=action, cells=cells))
    return Record(targets=plain(odds.targets), rows=rows, caption=odds.caption)


def _view_of_deed(deed: Action, owner: Creature, owners_view: Record) -> Record:
    if isinstance(deed, Card):
        view: Record = owners_view["spells"][owner.spells.index(deed)]
    elif isinstance(deed, Trait):
        view = owners_view["traits"][owner.traits.index(deed)].changed(text=deed.text)
    else:
        view = owners_view["actions"][owner.actions.index(deed)]
    return view
