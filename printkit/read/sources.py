"""Where the names of creatures and cards are looked up: the encounter's own books, then the rule set's libraries."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.model.module import Written
from printkit.model.ruleset import RuleSet
from printkit.read.library.books import Books
from printkit.read.library.libraries import Libraries
from printkit.read.library.library import Kind
from printkit.read.library.name_index import Index
from printkit.read.short_forms import name_of
from printkit.schema.keys import ITEM

_ONLY_OF_ITEMS = frozenset(("rarity", "attunement", "charges", "fits", "equipment", "curse", "passes_for"))
_ONLY_OF_SPELLS = frozenset(("level", "school", "casting_time", "components", "spell"))


class Sources:
    """`bestiary` and `spellbook` are given as they were written in the file `encounter`."""

    def __init__(
        self, rules: RuleSet, bestiary: object, spellbook: object, encounter: Path, files: Files, report: Report
    ) -> None:
        self.rules, self.libraries = rules, Libraries(rules, files, report)
        self.books = Books(rules, files, report, self.has_creature)
        self.bestiary, self.spellbook = Index(), Index()
        self._meant: dict[str, Written | None] = {}
        for entry in self.books.creatures(bestiary, [encounter]):
            self.bestiary.add(name_of(entry, rules.creature), entry)
        for entry in self.books.cards(spellbook, [encounter]):
            self.spellbook.add(name_of(entry, rules.card), entry)

    def has_creature(self, name: str) -> bool:
        return self.bestiary.find(name) is not None or self.libraries.has_creature(name)

    def has_item(self, name: str) -> bool:
        """True if the name, as it stands, leads to an item and not to a spell."""
        if (own := self.spellbook.find(name)) is not None:
            return self.is_an_item(own)
        if not any(self.libraries.named(name, "cards")):
            return False
        # No built-in library has a spell and an item of one name, so its spells need not be read.
        return not any(each.shelves["spells"].find(name) for each in self.libraries.all if not each.is_built_in)

    def item_meant(self, name: str) -> Written | None:
        """The module's entry for a name that no book has as it stands."""
        if name not in self._meant:
            self._meant[name] = self.rules.module.item_meant(name, self)
        return self._meant[name]

    def is_an_item(self, entry: Written) -> bool:
        """A spellbook may hold items too. An entry that does not say which it is follows its namesake, if any."""
        keyed = self._keyed(entry)
        kind = str(keyed.get("kind", "")).casefold()
        if keyed.keys() & _ONLY_OF_ITEMS or kind == "item":
            return True
        if keyed.keys() & _ONLY_OF_SPELLS or kind in ("spell", "cantrip"):
            return False
        name = str(keyed.get("from") or keyed["name"])
        if any(self.libraries.named(name, "spells")):
            return False
        return bool(kind or "from" in keyed or any(self.libraries.named(name, "cards")))

    @cached_property
    def item_keys(self) -> frozenset[str]:
        return frozenset(ITEM.keys() & self.rules.card.keys()) - self.rules.card.declared

    @cached_property
    def item_names(self) -> list[str]:
        own = [name for name, entry in zip(self.spellbook.names, self.spellbook, strict=True) if self.is_an_item(entry)]
        return [*own, *self.libraries.names("cards")]

    @property
    def spell_names(self) -> list[str]:
        return [
            name for name in (*self.spellbook.names, *self.libraries.names("spells")) if name not in self.item_names
        ]

    def item_named(self, name: str) -> Written | None:
        if self.has_item(name):
            return self._with_inherited(name, "cards")
        meant = self.item_meant(name) if name not in self.item_names else None
        return meant and self._with_inherited(meant["from"], "cards")

    def spell_named(self, name: str) -> Written | None:
        return None if self.has_item(name) else self._with_inherited(name, "spells")

    @cached_property
    def equipment(self) -> Written:
        found = (library.equipment() for library in self.libraries.all if self.rules.has_spells)
        return self.rules.reworded(next(filter(None, found), {}))

    def _with_inherited(self, name: str, kind: Kind) -> Written | None:
        line: list[Written] = []
        while len(line) < limits.NESTING:
            named = (self.spellbook.find(name), *(found.entry for found in self.libraries.named(name, kind)))
            if (entry := next((each for each in named if each and each not in line), None)) is None:
                break
            line.append(entry)
            name = str(self._keyed(entry).get("from", ""))
        return {key: value for entry in reversed(line) for key, value in self._keyed(entry).items()} or None

    def _keyed(self, entry: Written) -> Written:
        return {self.rules.card.key_for(key) or key: value for key, value in entry.items() if value}
