"""All the libraries of a rule set, in the order in which they are searched."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from printkit import limits
from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.model.module import Written
from printkit.model.ruleset import RuleSet
from printkit.read.borrowing import fits_from_5e
from printkit.read.library.books import Books
from printkit.read.library.built_in import built_in_folders, built_in_library
from printkit.read.library.library import Kind, Library
from printkit.read.library.name_index import Index
from printkit.read.library.users import users_library
from printkit.schema.nodes import as_list

MOST_FIGURES = 3


class Found(NamedTuple):
    entry: Written
    library: Library | None  # none for one from the encounter's own files


class Libraries:
    def __init__(self, rules: RuleSet, files: Files, report: Report) -> None:
        self._rules = rules
        self.all: list[Library] = []
        for source in reversed(rules.libraries):  # an entry's short form may name one in a later library
            with report.catching(source.where):
                books = Books(rules, files, report, self.has_creature)
                library = built_in_library(source.path.name) if source.is_built_in else users_library(source, books)
                self.all.insert(0, replace(library, credit=library.credit or source.credit))

    def has_creature(self, name: str) -> bool:
        return any(self.named(name, "creatures"))

    def named(self, name: str, *kinds: Kind, start: Library | None = None) -> Iterator[Found]:
        """Each entry of that name, the one that wins first. An entry of `start` sees no library before its own."""
        for library in self.all[self.all.index(start) if start else 0 :]:
            for kind in kinds:
                if self._lends(library, kind) and (entry := library.shelves[kind].find(name)) is not None:
                    yield Found(entry, library)

    def names(self, *kinds: Kind) -> list[str]:
        shelves = [each.shelves[kind] for each in self.all for kind in kinds if self._lends(each, kind)]
        return [name for shelf in shelves for name in shelf.names]

    def entries(self, kind: Kind, lent_only: bool = True) -> Iterator[tuple[Written, Library]]:
        """A whole shelf for listing, under the keys' own names, without what an earlier library hides."""
        seen = Index()
        for library in (each for each in self.all if self._lends(each, kind) or not lent_only):
            shelf = [self._as_listed(Found(each, library), kind) for each in library.shelves[kind]]
            yield from ((entry, library) for entry in shelf if not seen.has(entry["name"]))
            for entry in shelf:
                seen.add(entry["name"], entry)

    def summary(self, creature: Written, library: Library) -> list[str]:
        """A creature's main figures: as its library says, or else its first numbers."""
        if library.summary:
            return [figure.format_map(dict.fromkeys(self._rules.stats, "?") | creature) for figure in library.summary]
        numbers = [key for key, stat in self._rules.stats.items() if stat.type == "number" and creature.get(key)]
        return [f"{self._rules.stats[key].label} {as_list(creature[key])[0]}" for key in numbers[:MOST_FIGURES]]

    def in_another_edition(self, name: str, kind: Kind) -> str | None:
        """A fix that says how to reach a name that only another edition's library has."""
        own = {library.id: library.written_for for library in self.all if library.edition}
        for other in map(built_in_library, built_in_folders() if self._rules.has_spells else ()):
            is_a_sibling = other.edition and other.id not in own and other.written_for in own.values()
            if is_a_sibling and (entry := other.shelves[kind].find(name)):
                line = f"options: {{edition: {other.edition}}}" if self._rules.editions else f"system: {other.system}"
                return f"`{entry['name']}` is in the {other.edition} game ({other.system}), which `{line}` plays"
        return None

    def _as_listed(self, found: Found, kind: Kind, heirs: tuple[Written, ...] = ()) -> Written:
        """An entry under the keys' own names. It also has the figures that it takes through `from:`."""
        keys = self._rules.creature if kind == "creatures" else self._rules.card
        entry = {keys.key_for(key) or key: value for key, value in found.entry.items()}
        if not isinstance(entry.get("from"), str) or len(heirs) >= limits.NESTING:
            return entry
        heirs = (*heirs, found.entry)
        for base in self.named(entry["from"], kind, start=found.library):
            if base.entry not in heirs:
                taken = self._as_listed(base, kind, heirs)
                if taken.pop("written_for", None):
                    taken = {key: taken[key] for key in taken if fits_from_5e(key, keys, True, self._rules)}
                return taken | entry
        return entry

    def _lends(self, library: Library, kind: Kind) -> bool:
        """Any game can borrow another's creatures. Its spells and items need its spellcasting."""
        return kind == "creatures" or not library.written_for or self._rules.has_spells
