"""One entry of `party:` or `npcs:`, which may stand for several copies."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from printkit.model.action import Action, Trait
from printkit.model.entry import Entry
from printkit.schema.fields import Keys
from printkit.schema.keys import TRAIT
from printkit.schema.record import Record


@dataclass(frozen=True, eq=False, kw_only=True)
class Creature(Entry):
    id: str = ""
    pc: bool = False
    count: int = 1
    labels: tuple[str, ...] = ()  # one for each copy
    numbers: tuple[int, ...] = ()  # none for the only one of its name
    from_: str | None = None
    srd: bool = False
    srd_name: str | None = None  # the built-in monster at the root of its `from`
    alias: str | None = None
    player: str | None = None
    ally: bool = False
    arrives: int | None = None
    size: str | None = None
    type: str | None = None
    color: str | None = None
    icon: str | None = None
    portrait: str | None = None
    notes: str | None = None
    traits: tuple[Trait, ...] = ()
    actions: tuple[Action, ...] = ()

    @property
    def is_enemy(self) -> bool:
        return not (self.pc or self.ally)

    @property
    def is_late(self) -> bool:
        return self.arrives is not None and self.arrives > 1

    @cached_property
    def record(self) -> Record:
        values = super().record
        if not self.id:  # rule sets know a stand-in by its having none
            del values["id"]
        return values


def creature_of(record: Record, keys: Keys, action_keys: Keys) -> Creature:
    return Creature.of(
        record,
        keys,
        labels=tuple(record.get("labels", ())),
        numbers=tuple(record.get("numbers", ())),
        traits=tuple(Trait.of(trait, TRAIT) for trait in record["traits"]),
        actions=tuple(Action.of(action, action_keys) for action in record["actions"]),
    )
