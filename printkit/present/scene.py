"""The names for a fight's waves, hazards, treasure and difficulty."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from printkit.formulas import OnDemand, Scope
from printkit.model.fight import Fight
from printkit.present import creatures
from printkit.present.actions import action_view
from printkit.read.rules.ruleset import RuleSet
from printkit.resolve.looks import action_picture
from printkit.schema.record import Record


def scene_names(rules: RuleSet, fight: Fight, views: Callable[[], list[Record]]) -> Scope:
    """For the DM. `views` gives the view of each of the fight's creatures."""

    def there(as_copies: bool) -> list[Record]:
        found = []
        for view, creature in zip(views(), fight.creatures, strict=True):
            pairs = zip(creatures.copies(view), fight.copies[creature], strict=True)
            in_sight = [each for each, copy in pairs if not copy.is_secret]
            found += in_sight if as_copies else [view] * bool(in_sight and not creature.pc)
        return found

    return {
        "present": OnDemand(partial(there, True)),
        "present_npcs": OnDemand(partial(there, False)),
        "hazards": OnDemand(partial(hazard_views, rules, fight)),
        "treasure": [item.by_key for item in fight.treasure],
        "difficulty": fight.difficulty and Record(fight.difficulty._asdict()),
    }


def hazard_views(rules: RuleSet, fight: Fight) -> list[Record]:
    views = [action_view(rules, fight.scope, fight.hazard_owner.by_key, hazard) for hazard in fight.hazards]
    pictures = [action_picture(hazard, "hazard") for hazard in fight.hazards]
    return [view.changed(icon=each.icon, color=each.color) for view, each in zip(views, pictures, strict=True)]
