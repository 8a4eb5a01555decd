"""The figures of one attack or save against one target."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from printkit.model.action import Action
from printkit.model.creature import Creature


class Matchup(NamedTuple):
    """One action against one target. `kind` is `odds` for an attack, `saves` for a save."""

    kind: Literal["odds", "saves"]
    attacker: Creature
    action: Action
    target: Creature
    figures: Mapping[str, object]  # those that the rule set works out, by its own names
