"""Tries each colour, icon and portrait, so that a bad one is reported on the line that names it."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from printkit.art.gallery import Gallery
from printkit.art.theme import Theme
from printkit.diagnostics import Report, Where
from printkit.files.filesystem import Files
from printkit.files.shipped import is_built_in
from printkit.model.action import Card
from printkit.model.creature import Creature
from printkit.model.ruleset import RuleSet
from printkit.schema.record import Record


class ArtChecker:
    def __init__(self, theme: Theme, files: Files, report: Report) -> None:
        self.theme, self._gallery, self._report = theme, Gallery(files), report

    def check_rule_set(self, rules: RuleSet) -> None:
        self._try(self.theme.color, rules.color, rules.places.get("color"))
        self._try(self._gallery.icon, rules.icon, rules.places.get("icon"))
        self.check_items([*rules.phases, *rules.statuses, *rules.round.choices])

    def check_items(self, items: Iterable[Record]) -> None:
        """Checks the items of a list, such as statuses."""
        for item in items:
            self._try(self.theme.color, item.get("color"), item.place("color"))
            self._try(self._gallery.icon, item.get("icon"), item.place("icon"))

    def check_entries(self, entries: Iterable[Creature | Card]) -> None:
        for entry in entries:
            if "color" in entry.places:
                self._try(self.theme.color, entry.color, entry.place("color"))
            if "icon" in entry.places:
                self._try(self._gallery.icon, entry.icon, entry.place("icon"))
            self._try(self._gallery.portrait, entry.portrait, entry.place("portrait"))

    def _try(self, load: Callable[[str], object], name: str | None, where: Where | None) -> None:
        if name and not (where and is_built_in(where.file)):
            with self._report.catching(where):
                load(name)
