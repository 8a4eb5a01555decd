"""One fight with its figures worked out, and the part of it that players may know."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

from printkit.diagnostics import Where
from printkit.formulas import Scope
from printkit.frozen import frozen, replace
from printkit.model.action import Card, Hazard
from printkit.model.copies import Copy, copies_of
from printkit.model.creature import Creature
from printkit.model.difficulty import Difficulty
from printkit.model.hit_table import HitTable
from printkit.model.matchup import Matchup
from printkit.model.rules_in_play import Event, RulesInPlay, Status
from printkit.schema.record import Record

if TYPE_CHECKING:
    from printkit.model.battle_map import BattleMap


@dataclass(frozen=True, eq=False, repr=False)
class Deferred:
    """The steps of `resolve` that only some aids need. A fight runs each of them once, when it is first asked."""

    rules: Callable[[BaseFight], RulesInPlay]
    public: Callable[[Fight], PublicFight]
    at_start: Callable[[Fight], Fight]
    hit_table: Callable[[Fight], HitTable]


@frozen
class BaseFight:
    """What a `Fight` and a `PublicFight` both have."""

    rounds: int
    party: tuple[Creature, ...]
    npcs: tuple[Creature, ...]
    cards: tuple[Card, ...]
    statuses: tuple[Status, ...]  # as they were declared; `rules.statuses` adds their looks and counts
    options: Record  # those that the rule set declares
    entry: Record  # its keys in the encounter file, each with its place
    scope: Scope  # what the rule set's formulas know of it
    deferred: Deferred
    battle_map: BattleMap | None = None
    # Where it stands for several fights: those, and the copies that serve them all.
    parts: tuple[Self, ...] = ()
    merged_copies: Mapping[Creature, tuple[Copy, ...]] | None = None

    @cached_property
    def rules(self) -> RulesInPlay:
        return self.deferred.rules(self)

    @cached_property
    def copies(self) -> Mapping[Creature, tuple[Copy, ...]]:
        return self.merged_copies or copies_of(self.creatures)

    @property
    def creatures(self) -> tuple[Creature, ...]:
        return self.party + self.npcs

    @property
    def hazards(self) -> tuple[Hazard, ...]:
        return ()

    @cached_property
    def cards_in_play(self) -> tuple[Card, ...]:
        """Its cards, the PCs' items, and the spells that any of them casts."""
        cards = (*self.cards, *(item for pc in self.party for item in pc.items))
        return (*cards, *(spell for card in cards for spell in card.casts))

    @property
    def maps(self) -> list[BattleMap]:
        """Its own, or those of all the fights that it stands for, each once."""
        return list(dict.fromkeys(fight.battle_map for fight in self.parts or (self,) if fight.battle_map))

    @property
    def heads(self) -> int:
        """How many creatures to provide for. A kit with none has room for a usual fight."""
        return int(self.scope["heads"])

    @property
    def own_keys(self) -> Mapping[str, object]:
        """The user's `x-` keys."""
        return {key: value for key, value in self.entry.items() if key.startswith(("x-", "x_"))}

    @property
    def where(self) -> Where | None:
        return self.entry.where


@frozen
class PublicFight(BaseFight):
    """A fight as players know it at its start. All that is printed for them is made from this.

    It has no field for a title, notes, events, hazards, treasure or odds. Its party are the PCs who are there, and its
    NPCs are stand-ins with a name and a look, but no figures.
    """


@frozen
class Fight(BaseFight):
    """A fight as the DM knows it."""

    title: str | None
    notes: str | None
    events: tuple[Event, ...]
    treasure: tuple[Card, ...]  # those with text are among the cards too
    listed_cards: tuple[Card, ...]  # the cards that are not treasure
    matchups: tuple[Matchup, ...]
    hazard_owner: Creature  # a stand-in, whose actions are the hazards
    hazard_matchups: tuple[Matchup, ...]
    difficulty: Difficulty | None
    figure_names: tuple[str, ...]  # the rule set's own keys of an encounter, and what it works out for one

    @property
    def hazards(self) -> tuple[Hazard, ...]:
        return tuple(action for action in self.hazard_owner.actions if isinstance(action, Hazard))

    @property
    def figures(self) -> Mapping[str, object]:
        return {name: self.scope[name] for name in self.figure_names}

    @cached_property
    def hit_table(self) -> HitTable:
        return self.deferred.hit_table(self)

    @cached_property
    def public(self) -> PublicFight:
        return self.deferred.public(self)

    @cached_property
    def at_start(self) -> Fight:
        """This fight without those who are late or hidden. The others keep their figures, for the back of a tent."""
        return self.deferred.at_start(self)

    @cached_property
    def unmasked(self) -> Fight:
        """This fight once each impostor of another size has dropped its disguise. Its public fight stays the same."""
        shown = {each: replace(each, guise=each.true_form) if each.true_form else each for each in self.npcs}
        return replace(
            self,
            npcs=tuple(shown.values()),
            merged_copies={shown.get(creature, creature): own for creature, own in self.copies.items()},
            matchups=(),
            hazard_matchups=(),
            deferred=replace(self.deferred, public=lambda _: self.public),
        )
