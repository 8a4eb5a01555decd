"""Finds the line on which a text was typed, for a warning about its letters."""

from __future__ import annotations

from functools import cached_property

from printkit.diagnostics import Where
from printkit.model.evening import Evening
from printkit.schema.record import Record


class Origins:
    """Searches every text of an evening that has letters beyond ASCII, the user's own keys included."""

    def __init__(self, evening: Evening) -> None:
        self.evening = evening

    def __call__(self, text: str) -> Where | None:
        """The text may be only part of what was typed, or hold it among other words."""
        odd = {character for character in text if not character.isascii()}
        held = (where for typed, where in self._typed.items() if odd & set(typed) and (typed in text or text in typed))
        return self._typed.get(text) or next(held, None)

    @cached_property
    def _typed(self) -> dict[str, Where | None]:
        typed: dict[str, Where | None] = {}
        pending: list[Record] = []
        for fight in self.evening.fights:
            pending += [fight.entry, *(each.by_key for each in (*fight.creatures, *fight.cards, *fight.statuses))]
        for each in pending:
            for key, value in each.items():
                if isinstance(value, str) and not value.isascii():
                    typed.setdefault(value, each.place(key))
                elif isinstance(value, list):
                    pending += [item for item in value if isinstance(item, Record)]
        return typed
