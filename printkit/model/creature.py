"""One entry of `party:` or `npcs:`, which may stand for several copies."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field

from printkit.frozen import frozen
from printkit.model.action import Action, Card, Trait
from printkit.model.entry import Entry
from printkit.model.guise import Guise

_NO_GUISE = Guise("")


@frozen
class Creature(
    Entry,
    private=("guise", "true_form", "action_cards", "has_only_pact_slots", "slot_level", "blanks", "grows"),
    optional=("id",),
):
    """One entry of `party:` or `npcs:`, with its figures worked out."""

    id: str = ""  # unique in its fight; rule sets know a stand-in by its having none
    pc: bool = False  # it is in the party
    count: int = 1
    labels: tuple[str, ...] = ()  # the name of each copy, with its number
    numbers: tuple[int, ...] = ()  # the number of each copy; empty if it is alone under its name
    from_: str | None = None  # the creature that it starts from
    srd: bool = False  # it comes from a library
    srd_name: str | None = None  # the built-in monster at the root of its `from`
    pack: str | None = None  # the library pack that it comes from
    alias: str | None = None
    player: str | None = None
    ally: bool = False
    arrives: int | None = None
    hidden: bool = False
    size: str | None = None  # from `tiny` to `gargantuan`
    type: str | None = None
    color: str | None = None
    icon: str | None = None
    portrait: str | None = None
    notes: str | None = None
    traits: tuple[Trait, ...] = ()  # its features
    actions: tuple[Action, ...] = ()
    spells: tuple[Card, ...] = ()  # its spells, worked out for it
    action_cards: tuple[Card, ...] = ()  # for a PC, where the rule set makes cards of its actions
    items: tuple[Card, ...] = ()  # what a PC carries, as its player knows it
    slots: tuple[int, ...] = ()  # how many spell slots it has of each level, from level 1
    pact_slots: tuple[int, ...] = ()  # the same, for the slots that come back after a short rest
    has_only_pact_slots: bool = False  # so they are its `slots` too
    current_hp: int | None = None
    temp_hp: int | None = None  # the temporary hit points that a form gives
    forms: tuple[Creature, ...] = ()  # a PC in each of its other shapes
    companions: tuple[Creature, ...] = ()  # a PC's, as its player knows them; each is among the NPCs too
    summons: tuple[Creature, ...] = ()  # what a PC's spells bring
    companion_of: str | None = None  # for a companion: its PC's name
    summoned_by: str | None = None  # for a summoned creature: the spell's name
    slot_level: int | None = None  # the slot that a spell's own creature is worked out for
    grows: bool = False  # a companion whose entry states figures, which a new level may change
    blanks: Mapping[str, object] = field(default_factory=dict)  # the figures left to be pencilled in, with their values
    guise: Guise = _NO_GUISE  # a theme gives it one
    true_form: Guise | None = None  # for an impostor that is not the size that it seems

    @property
    def rolled_actions(self) -> tuple[Action, ...]:
        """This creature's actions, and the traits and spells that call for a roll."""
        traits = [trait for trait in self.traits if trait.dc is not None]
        spells = [each for each in self.spells if each.matters_in_a_fight and (each.attack or each.to_hit or each.dc)]
        return (*self.actions, *traits, *spells)

    @property
    def retinue(self) -> tuple[Creature, ...]:
        """All that a PC's player runs besides the PC."""
        return (*self.forms, *self.companions, *self.summons)

    @property
    def is_enemy(self) -> bool:
        return not (self.pc or self.ally)

    @property
    def is_late(self) -> bool:
        return self.arrives is not None and self.arrives > 1

    @property
    def entrance(self) -> float:
        return entrance(self.arrives, self.hidden)

    @property
    def is_secret(self) -> bool:
        return self.entrance > 0

    @property
    def is_impostor(self) -> bool:
        return bool(self.alias) and not self.pc

    @property
    def name_shown(self) -> str:
        return self.alias or self.name


def entrance(arrives: int | None, hidden: bool) -> float:
    """Sorts creatures by when players first see them. It is 0 for those in sight at the start."""
    return (arrives or 1) - 1 + (0.5 if hidden else 0)
