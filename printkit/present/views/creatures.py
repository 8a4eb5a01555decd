"""Views of creatures: an entry, one copy of it, a kind that merges entries, and what players know of one."""

from __future__ import annotations

from printkit.diagnostics import Where
from printkit.frozen import frozen, frozen_value
from printkit.model.creature import Creature
from printkit.present.views.actions import ActionView, SpellView, TraitView
from printkit.present.views.figures import Displayed, Figure, Pool, Stat, Track
from printkit.schema.keyed import Keyed


@frozen_value
class Look(Keyed):
    """How a creature looks from the players' side. An impostor has the look of the one that it passes for."""

    pc: bool  # it is in the party, or seems to be
    ally: bool  # it is on the party's side, or seems to be
    icon: str | None
    color: str | None
    portrait: str | None
    squares: float  # how many squares one side of its space takes


@frozen
class CreatureView(Keyed, extends="creature"):
    """One entry of `party:` or `npcs:`, with all its secrets."""

    creature: Creature
    shown: str  # the name that players know
    known_as: str  # the name that players know, which on a copy stays without its number
    brief: str  # that name cut short, for a tight spot
    color: str
    icon: str
    portrait: str | None
    ally: bool  # it is an NPC on the party's side
    count: int  # how many copies there are
    squares: float  # how many squares one side of its true space takes
    guise: Look | CreatureView  # what players see; for an NPC that passes for a PC, that PC
    stats: tuple[Stat, ...]  # the figures that the rule set's `display` prints for it
    main: tuple[Stat, ...]  # the two or three stats that fit on a tent
    scores: tuple[Stat, ...]  # a further row of figures, for a stat card
    details: tuple[Figure, ...]  # lines under its name
    asides: tuple[Figure, ...]  # details that a fight seldom needs
    pools: tuple[Pool, ...]  # uses to tick off, other than its actions' and its spell slots
    slots: tuple[Pool, ...]  # its spell slots, by level
    track: Track | None  # what damage crosses off
    order: Displayed  # its bonus to its place in the order
    actions: tuple[ActionView, ...]  # its actions, ready to print
    traits: tuple[TraitView, ...]  # its traits, ready to print
    spells: tuple[SpellView, ...]  # its spells, ready to print
    deeds: tuple[ActionView, ...]  # its actions, the traits that cost something, and an NPC's spells for a fight
    credit: str | None  # the credit of the libraries that it and its spells come from
    mark: str | None = None  # a letter or two that no other name in the fight has
    prefix: str = ""  # what stands before a copy's number in its mark
    number: None = None  # always none, since only a copy has one
    numbers_shown: tuple[int | None, ...] = ()  # the number that players know each copy by
    place_seen: int = 0  # the place of its name in the order in which players meet the names
    leads: bool = False  # its figures go on the one tent of all who share its name
    in_pencil: bool = False  # its figures are left blank, for a piece that is to outlast a level


@frozen
class CopyView(Keyed, extends="entry"):
    """One figure on the table."""

    entry: CreatureView
    label: str  # its true name, with its number
    shown: str  # the name that players know, with its number
    known_as: str  # the name that players know, without the number
    number: int | None  # the number on its token; none if it is alone under its name
    mark: str | None  # its letters and number, like `G2`


@frozen
class BlankView(Keyed, extends="entry"):
    """A creature with no name and no figures, whose labels head a row to write in."""

    entry: CreatureView
    label: None = None  # always none
    shown: None = None  # always none
    known_as: None = None  # always none
    brief: None = None  # always none
    summaries: tuple[()] = ()  # always empty, since a blank tent lists no actions


@frozen_value
class Wave(Keyed):
    """Copies of one kind that come late."""

    round: int  # the round in which they arrive
    count: int  # how many arrive


@frozen
class Kind(Keyed, extends="entry"):
    """Entries that differ only in their count, their hiding or their arrival, as one."""

    entry: CreatureView  # the first of them
    count: int  # how many copies there are in all
    labels: tuple[str, ...]  # the name of each copy, with its number
    numbers: tuple[int, ...]  # the number of each copy; empty if it is alone under its name
    waves: tuple[Wave, ...]  # the copies that come late
    hiding: tuple[int | str, ...]  # the number of each hidden copy, or the name of an only one


@frozen
class KnownCreature(Keyed, extends="look"):
    """An entry or a copy as players know it. Each name here is the one that they know."""

    look: Look | CreatureView
    name: str
    label: str  # its name, with the number of a copy
    shown: str  # the same as `label`
    known_as: str  # its name without the number
    brief: str  # that name cut short, for a tight spot
    number: int | None  # the number on a copy's token
    mark: str | None  # a letter or two that no other name has, with a copy's number
    count: int  # how many copies there are


@frozen
class KnownNpc(KnownCreature):
    """Of an NPC, players know its look and no figure."""

    look: Look
    where: Where | None
    order: None = None  # always none
    player: None = None  # always none


@frozen
class KnownPc(KnownCreature):
    """Of a PC, players know all but its true name and the DM's notes."""

    look: CreatureView
    labels: tuple[()] = ()  # always empty
    alias: None = None  # always none
    notes: None = None  # always none


@frozen
class KnownCast(Keyed):
    """Everyone in sight, as players know them."""

    party: tuple[KnownCreature, ...]  # the PCs
    npcs: tuple[KnownCreature, ...]  # the entries of NPCs
    combatants: tuple[KnownCreature, ...]  # one for each copy
