"""What the making of any view needs."""

from __future__ import annotations

from dataclasses import dataclass, field

from printkit.art.theme import Theme
from printkit.formulas import Scope
from printkit.model.creature import Creature
from printkit.model.ruleset import RuleSet
from printkit.model.words import Words
from printkit.present.views.creatures import CreatureView


@dataclass(frozen=True, eq=False)
class Context:
    """The rule set, the look and the words of an evening, with what formulas know of one of its fights."""

    rules: RuleSet
    theme: Theme
    words: Words
    scope: Scope
    # Each side of a fight shows much the same creatures, so each is arranged once.
    creature_views: dict[Creature, CreatureView] = field(default_factory=dict)
