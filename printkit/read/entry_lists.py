"""Lists the entries of `party:`, `npcs:` and `cards:`, following the files that they name."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.diagnostics import Overrun, Report, Where
from printkit.read.short_forms import listed_entries
from printkit.read.sources import Sources
from printkit.schema.nodes import mapping, where_of

_DIGIT = re.compile(r"\d")


class ListedEntry(NamedTuple):
    """One creature or card, as the user wrote it."""

    raw: object
    siblings: Sequence[object] = ()  # the creatures of its own file, which its `from:` may name


class EntryLister:
    """Lists the entries of one fight, which is written in the file `home`."""

    def __init__(self, sources: Sources, home: Path, report: Report) -> None:
        self.sources, self._home, self._report = sources, home, report
        self._count = 0

    def entries(self, raw: object, role: str) -> list[ListedEntry]:
        return list(self._entries(raw, role, [self._home]))

    def party(self, raw: object) -> list[ListedEntry]:
        """Beside Wren, Raven is a PC's name too, and not the bird."""
        entries = self.entries(raw, "party")
        bare = {name for name, _ in entries if isinstance(name, str) and not _DIGIT.search(name)}
        if all(map(self.sources.has_creature, bare)):
            return entries
        heroes = {name for name in bare if not self.sources.bestiary.find(name)}
        return [_only_a_name(each) if isinstance(each.raw, str) and each.raw in heroes else each for each in entries]

    def _entries(
        self, raw: object, role: str, open_files: list[Path], defined: Sequence[object] = ()
    ) -> Iterator[ListedEntry]:
        books, entries = self.sources.books, listed_entries(raw, role, self.sources.rules)
        siblings = [*defined, *(each for each in entries if isinstance(each, dict) and "from_if_known" not in each)]
        for entry in entries:
            self._count += 1
            if self._count > limits.PIECES:
                raise Overrun(f"there are over the limit of {limits.PIECES:,} entries", "use fewer", where_of(entry))
            if not (isinstance(entry, str) and books.names_a_file(entry)):
                yield ListedEntry(entry, siblings)
                continue
            with self._report.catching(where_of(entry)):
                path, part = books.file_named(entry, open_files)
                listing, now_open = books.read(path, part, role, self._report), [*open_files, path]
                own = list(books.creatures(listing.defined, now_open))
                yield from self._entries(listing.for_role(role, path), role, now_open, own)


def _only_a_name(entry: ListedEntry) -> ListedEntry:
    return entry._replace(raw=mapping(where_of(entry.raw) or Where(""), {"name": entry.raw}))
