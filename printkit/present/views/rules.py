"""Views of a rule set and of its round, where templates need more than the model has."""

from __future__ import annotations

from collections.abc import Mapping

from printkit.frozen import frozen
from printkit.model.rules_in_play import Phase
from printkit.present.views.actions import ActionView
from printkit.present.views.creatures import CreatureView
from printkit.schema.keyed import Keyed


@frozen
class SystemView(Keyed):
    """The game that is played."""

    name: str
    credit: str | None  # who made it, followed by its `rulings`
    rulings: str | None  # what the † in its text means
    icon: str | None


@frozen
class DifficultyView(Keyed):
    """How hard a fight is for its party."""

    xp: int  # the XP of all its enemies
    adjusted_xp: float  # that XP, weighed by their number
    rating: str  # the word for it, like `hard`
    thresholds: Mapping[str, int]  # the party's XP for each rating


@frozen
class StretchView(Keyed):
    """A run of rounds."""

    name: str | None
    rounds: tuple[int, ...]  # the numbers of its rounds


@frozen
class Stop(Keyed, extends="phase"):
    """One place on the phase track."""

    phase: Phase
    group: str | None  # its pass, like `Pass 2`, where the phases come several times in a round


@frozen
class ActorView(Keyed, extends="entry"):
    """A creature in one phase."""

    entry: CreatureView
    actions: tuple[ActionView, ...]  # what it can do there


@frozen
class PhaseGroup(Keyed, extends="phase"):
    """A phase, with who can do what in it."""

    phase: Phase
    id: str | None  # the phase's id; none for the last group, of the actions that fall in no phase
    actors: tuple[ActorView, ...]  # who can act in it
