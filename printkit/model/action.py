"""What creatures can do, and the cards that say it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from printkit.model.entry import Entry


@dataclass(frozen=True, eq=False, kw_only=True)
class Trait(Entry):
    text: str | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Action(Entry):
    to_hit: int | None = None
    damage: str | None = None
    dc: int | None = None
    save: str | None = None
    spell: bool = False
    cost: str = "action"
    uses: int | None = None
    recharge: int | None = None
    range: str | None = None
    text: str | None = None
    phase: str | None = None
    points: int | None = None
    makes: Mapping[str, int] = field(default_factory=dict)
    applies: str | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Hazard(Action):
    notice: int | None = None
    disarm: int | str | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Card(Action):
    kind: str | None = None
    count: int = 1
    icon: str | None = None
    portrait: str | None = None
    color: str | None = None
    magic: bool = False
