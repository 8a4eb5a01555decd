"""A rule set's phases, statuses, tiles and reference text as they apply to one fight, with every formula filled in."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from printkit.diagnostics import Diagnostic, Where
from printkit.frozen import frozen
from printkit.model.creature import Creature
from printkit.model.lazy import Lazy
from printkit.model.order_track import OrderTrack
from printkit.schema.keyed import Keyed

Rows = tuple[tuple[str, ...], ...]  # they may differ in length; the first is the heading


@frozen
class ListItem(Keyed, extra="own_keys", private=("is_ours",)):
    """One item of a list in a rule set or an encounter. It also has the user's `x-` keys."""

    own_keys: Mapping[str, object] = field(default_factory=dict)
    where: Where | None = None
    places: Mapping[str, Where | None] = field(default_factory=dict)
    is_ours: bool = False  # its wording is a built-in rule set's, so a fuller one may replace it on the screen

    def place(self, key: str) -> Where | None:
        return self.places.get(key) or self.where


@frozen
class Line(ListItem):
    """A rule, a reminder, a player's choice or a line of the briefing. `name` is its bold lead-in."""

    name: str | None
    text: str | None
    icon: str | None = None
    brief: bool = False  # the cheat sheet needs this rule for this fight
    blank: str | None = None  # the label of a box to write in


@frozen
class Event(ListItem):
    """Something that happens in a given round."""

    round: int
    text: str


@frozen
class Phase(ListItem):
    """One step of a round."""

    id: str
    number: int  # its place in the round, from 1
    name: str
    short: str
    icon: str
    color: str
    text: str | None
    detail: str | None
    track: bool  # it has a place on the phase track
    together: bool  # all act in it at once, even in a game of turns
    once: bool = False  # it opens the fight, and does not come round again


@frozen
class Status(ListItem):
    """A condition that has tokens."""

    name: str
    icon: str | None
    color: str | None
    text: str | None
    count: int | None
    stacks: bool
    timing: str | None
    marker: str | None
    die: str | None = None  # the die that counts it
    in_play: bool = False  # something in this fight applies it
    needed: bool = True  # the kit has its tokens without being asked for all
    on_request: bool = False  # not even a blank kit has its tokens


@frozen
class Tile(ListItem):
    """A zone's square tile, or a round token of terrain."""

    name: str
    kind: str | None
    icon: str | None
    color: str | None
    text: str | None
    count: int | None
    round: bool
    needed: bool = True  # the kit has it without being asked for all


@frozen
class Stretch(ListItem):
    """A run of rounds."""

    name: str | None
    rounds: int  # how many rounds it has
    numbers: tuple[int, ...]  # the numbers of its rounds


@frozen
class Round(Keyed):
    """How a round runs, from the rule set's `round:`."""

    title: str | None
    text: str | None
    numbered: bool
    repeats: int
    repeat_name: str | None
    start: tuple[Line, ...]
    end: tuple[Line, ...]
    choices: tuple[Line, ...]
    tips: tuple[Line, ...]
    by_turns: bool
    reroll: str | None
    sides: bool
    groups: bool
    declare: str | None
    stretches: tuple[Stretch, ...]


@frozen
class RuleSection(ListItem):
    """Rules under one heading."""

    name: str
    id: str | None
    icon: str | None
    optional: bool
    items: tuple[Line, ...]


@frozen
class ReferenceTable(ListItem):
    """A small table of the rule set's."""

    name: str
    id: str | None
    icon: str | None
    rows: Rows  # the cells of each row; the first row is the heading
    text: str | None


@frozen
class LibraryBlock(ListItem):
    """A block for the DM screen, from the library that a rule set's `screen` names."""

    name: str
    id: str | None
    icon: str | None
    color: str | None
    tables: tuple[Rows, ...]
    items: tuple[Line, ...]
    text: str | None
    always: bool  # the default screen must have it
    replaces: tuple[str, ...]  # the names of the rules and statuses that it makes needless
    statuses: bool  # its items are fuller wordings of the statuses so named


@dataclass(frozen=True, eq=False, repr=False)
class BlockLibrary:
    blocks: tuple[LibraryBlock, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()  # the faults in its file


@frozen
class PartyFigure(ListItem):
    """A figure of the party's to print beside the NPCs', such as a spell DC."""

    id: str | None
    label: str | None
    value: object  # the figure for the party


@frozen
class RulesInPlay:
    round: Lazy[Round]
    order_track: Lazy[OrderTrack | None]
    stretches: Lazy[tuple[Stretch, ...]]  # they cover every round; one with no name, if the rule set has none
    phases: Lazy[tuple[Phase, ...]]  # those on the track come first, so that their numbers have no gap
    statuses: Lazy[tuple[Status, ...]]
    tiles: Lazy[tuple[Tile, ...]]
    briefing: Lazy[tuple[Line, ...]]
    sections: Lazy[tuple[RuleSection, ...]]
    tables: Lazy[tuple[ReferenceTable, ...]]
    library: Lazy[BlockLibrary]
    versus: Lazy[tuple[PartyFigure, ...]]
    sign: Lazy[object]  # what the stand-up sign shows
    kit: Lazy[tuple[str, ...]]  # the aids that print by default
    blank_pc: Lazy[Creature]  # with no name and no figures, for a row to write in
    blank_npc: Lazy[Creature]
