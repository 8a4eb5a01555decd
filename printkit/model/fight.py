"""One fight, checked and with its figures worked out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from printkit.formulas import Scope
from printkit.model.action import Action, Card
from printkit.model.copies import Copy, copies_of
from printkit.model.creature import Creature
from printkit.model.difficulty import Difficulty
from printkit.schema.record import Record


class Matchup(NamedTuple):
    """One action against one target. `kind` is `odds` for an attack, `saves` for a save."""

    kind: Literal["odds", "saves"]
    attacker: Creature
    action: Action
    target: Creature
    figures: Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Fight:
    title: str | None
    notes: str | None
    rounds: int
    party: tuple[Creature, ...]
    npcs: tuple[Creature, ...]
    cards: tuple[Card, ...]
    listed_cards: tuple[Card, ...]  # the cards that are not treasure
    matchups: tuple[Matchup, ...]
    hazard_owner: Creature  # a stand-in, whose actions are the hazards
    hazard_matchups: tuple[Matchup, ...]
    treasure: tuple[Card, ...]  # those with text are among the cards too
    difficulty: Difficulty | None
    # These are the rule set's or the user's own data, and pass through to templates.
    options: Record
    events: tuple[Record, ...]
    statuses: tuple[Record, ...]
    written: Record  # the file's own keys, each with its place
    scope: Scope  # what the rule set's formulas know of this fight
    passed_for: Mapping[str, Creature] = field(default_factory=dict)  # by the impostor's id; one from a book has no id
    # Where it stands for several fights: those, and the copies that serve them all.
    parts: tuple[Fight, ...] = ()
    merged_copies: Mapping[Creature, tuple[Copy, ...]] | None = None

    @cached_property
    def copies(self) -> Mapping[Creature, tuple[Copy, ...]]:
        return self.merged_copies or copies_of(self.creatures)

    @property
    def hazards(self) -> tuple[Action, ...]:
        return self.hazard_owner.actions

    @property
    def creatures(self) -> tuple[Creature, ...]:
        return self.party + self.npcs
