"""What everything that a user names has in common."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from printkit.diagnostics import Where
from printkit.frozen import frozen
from printkit.model.library import Credit
from printkit.schema.fields import Keys
from printkit.schema.keyed import Keyed
from printkit.schema.record import Record


@frozen
class Entry(Keyed, extra="stats", private=("credits",)):
    """A creature, an action or a card. It also has each stat and figure of the rule set's, and the `x-` keys."""

    name: str
    stats: Mapping[str, Any]
    where: Where | None
    places: Mapping[str, Where | None]
    credits: tuple[Credit, ...] = ()  # for the libraries that it draws on

    @classmethod
    def of(cls, record: Record, keys: Keys, **parts: Any) -> Self:
        """The entry for checked values. A stat that a rule set names like a built-in key stays a stat.

        A key such as `_credits` sets the private field of that name. No rule set can declare such a key.
        """
        names, defaults, declared, own, stats = cls.fields_by_key(), cls.defaults_by_key(), keys.declared, {}, {}
        for key, value in record.items():
            if key in names and key not in declared:
                if value is not defaults.get(key, ...):
                    own[names[key]] = value
            elif key[0] == "_":
                own[key[1:]] = value
            else:
                stats[key] = value
        return cls(**(own | parts), stats=stats, where=record.where, places=record.places)

    def place(self, key: str) -> Where | None:
        return self.places.get(key) or self.where
