"""Where the names of creatures and cards are looked up: the encounter's own books, then the rule set's libraries."""

from __future__ import annotations

from pathlib import Path

from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.model.ruleset import RuleSet
from printkit.read.library.books import Books
from printkit.read.library.libraries import Libraries
from printkit.read.library.name_index import Index
from printkit.read.short_forms import name_of


class Sources:
    """`bestiary` and `spellbook` are given as they were written in the file `encounter`."""

    def __init__(
        self, rules: RuleSet, bestiary: object, spellbook: object, encounter: Path, files: Files, report: Report
    ) -> None:
        self.rules, self.libraries = rules, Libraries(rules, files, report)
        self.books = Books(rules, files, report, self.has_creature)
        self.bestiary, self.spellbook = Index(), Index()
        for entry in self.books.creatures(bestiary, [encounter]):
            self.bestiary.add(name_of(entry, rules.creature), entry)
        for entry in self.books.cards(spellbook, [encounter]):
            self.spellbook.add(name_of(entry, rules.card), entry)

    def has_creature(self, name: str) -> bool:
        return self.bestiary.find(name) is not None or self.libraries.has_creature(name)

    def has_only_as_item(self, name: str) -> bool:
        """True if a library has a card of this name, and nothing has a spell of it."""
        is_a_card = any(self.libraries.named(name, "cards"))
        return is_a_card and self.spellbook.find(name) is None and not any(self.libraries.named(name, "spells"))
