"""What an action can spend, as a rule set declares it under `costs:`."""

from __future__ import annotations

from printkit.frozen import frozen_value
from printkit.schema.nodes import plain_key


@frozen_value
class Cost:
    name: str
    label: str
    heading: str | None  # over the actions that have it; the default cost needs none
    aliases: tuple[str, ...] = ()
    is_tag: bool = True  # an action with this cost prints its label as a tag
    opens_phase: bool = False
    casting_time: str | None = None  # what a spell with this cost says, if it gives no time of its own


@frozen_value
class Costs:
    """A rule set's costs, in the order in which a turn spends them."""

    declared: tuple[Cost, ...] = ()
    default: str | None = None  # the cost of an action that names none

    def find(self, word: str | None) -> Cost | None:
        """The cost with this name or alias."""
        key = plain_key(word or "")
        return next((cost for cost in self.declared if key in map(plain_key, (cost.name, *cost.aliases))), None)

    def is_ordinary(self, name: str | None) -> bool:
        return name is None or name == self.default

    def place_in_turn(self, name: str | None) -> int:
        """Sorts actions. One with no cost, or with another game's, comes first."""
        return next((place for place, cost in enumerate(self.declared) if cost.name == name), 0)

    def opens_phase(self, name: str | None) -> bool:
        return any(cost.opens_phase for cost in self.declared if cost.name == name)
