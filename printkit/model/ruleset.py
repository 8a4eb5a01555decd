"""A game's rules, as read from its rule-set file and those that it extends.

`Items` is a list whose items hold formulas; `formulas.items.filled` works it out for a scope.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from printkit.diagnostics import Report, Where
from printkit.formulas import Formula, Scope
from printkit.formulas.items import Items
from printkit.frozen import frozen_value
from printkit.model.borrowing import BorrowingTerms
from printkit.model.costs import Costs
from printkit.model.difficulty import Measure
from printkit.model.hero_card import HeroCardRules
from printkit.model.library import LibrarySource
from printkit.model.module import Module, Written
from printkit.model.order_track import OrderTrackRules
from printkit.schema.fields import Keys


@frozen_value
class Figures:
    """What to work out, in order: each a name with its formula."""

    encounter: dict[str, Formula]
    creature: dict[str, Formula]
    action: dict[str, Formula]
    odds: dict[str, Formula]
    saves: dict[str, Formula]


@frozen_value
class Display:
    """Which figures go on paper, and how they read. The fields are the keys of `display:`."""

    stats: Items
    details: Items
    scores: Items
    track: Items
    pools: Items
    tallies: Items
    versus: Items
    tags: Items
    order: Formula | None
    roll: Formula | None
    damage: Formula | None
    dice: Formula | None
    needs: Formula | None
    odds: Formula | None
    caption: Formula | None
    target: Formula | None
    sign: Formula | None
    stand_ins: object  # creatures, as they were written
    stand_in_attacks: object  # actions, as they were written


@frozen_value
class RoundRules:
    """How a round runs. The fields are the keys of `round:`."""

    title: Formula | None
    text: Formula | None
    numbered: bool
    repeats: int
    repeat_name: Formula | None
    start: Items
    end: Items
    choices: Items
    tips: Items
    by_turns: Formula | None
    reroll: Formula | None
    sides: Formula | None
    groups: bool
    end_phase: str | None
    declare: Formula | None
    stretches: Items


@frozen_value
class Forms:
    """The keys that the studio offers only for the party, only for NPCs, or never."""

    party: tuple[str, ...]
    npcs: tuple[str, ...]
    unused: tuple[str, ...]


@frozen_value
class ActionCardRules:
    """Which of a PC's actions are cards too. The fields are the keys of `action_cards:`."""

    when: Formula | None
    kind: Formula | None
    magic: Formula | None


@frozen_value
class RuleSet:
    id: str
    name: str
    about: str | None
    credit: str | None
    rulings: str | None
    color: str | None
    icon: str | None
    places: Mapping[str, Where | None]
    editions: tuple[str, ...]  # those that change it
    edition: str | None  # the one of them that it was read for

    # What it brings and borrows.
    from_5e: tuple[str, ...]
    borrowing: BorrowingTerms
    libraries: tuple[LibrarySource, ...]  # in the order in which they are searched
    reworded: Callable[[Written], Written]  # gives a built-in entry this game's phrases
    module: Module

    # The keys that each part of an encounter file takes.
    stats: Keys
    options: Keys
    encounter: Keys
    creature: Keys
    action: Keys
    card: Keys
    borrowed_creature: Keys  # for another game's entries, which may have any `cost`
    borrowed_card: Keys
    forms: Forms

    # What to work out.
    costs: Costs
    figures: Figures
    attack: Formula | None
    harmful: Formula | None
    actions: Items
    action_cards: ActionCardRules | None
    score_bonus: Formula | None
    steady: list[str]  # the stats that `--pencil` still prints
    checks: Items
    difficulty: Measure | None

    # What to print.
    display: Display
    unshown: Mapping[str, str]  # the labels of a user's stats and figures that `display` says nothing of
    round: RoundRules
    order_track: OrderTrackRules | None
    hero_card: HeroCardRules
    phases: Items
    statuses: Items
    caused_statuses: Items
    tiles: Items
    briefing: Items
    tables: Items
    rules: Items
    screen: Formula | None
    screen_blocks: Callable[[Scope, Report], Items]  # reads the library of blocks that `screen` names
    kit: Items

    @property
    def has_spells(self) -> bool:
        """True if its creatures take `spells` and `slots`."""
        return "spells+" in self.creature

    @property
    def encounter_figures(self) -> list[str]:
        """The names that it adds to the encounter itself: its own keys, and what it works out."""
        return [*(key for key in self.encounter if key in self.encounter.declared), *self.figures.encounter]
