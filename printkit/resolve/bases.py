"""Finds the creature that a `from:` names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain

from printkit import limits
from printkit.diagnostics import Fault, Where, quoted, suggest
from printkit.frozen import frozen_value
from printkit.read.library.libraries import Found
from printkit.read.library.library import Library
from printkit.read.library.name_index import Index
from printkit.read.short_forms import name_of
from printkit.read.sources import Sources


@frozen_value
class Link:
    """One entry in a chain of creatures that start from each other."""

    raw: object
    siblings: Sequence[object] = ()  # the creatures of its own file
    library: Library | None = None  # the one that holds it
    heirs: tuple[object, ...] = ()  # the entries that start from it

    def has_met(self, entry: object) -> bool:
        return any(entry is each for each in (*self.heirs, self.raw))

    def followed_to(self, base: Found) -> Link:
        is_a_sibling = any(base.entry is sibling for sibling in self.siblings)
        return Link(base.entry, self.siblings if is_a_sibling else (), base.library, (*self.heirs, self.raw))


def find_base(name: str, link: Link, sources: Sources, books_first: bool) -> Link | None:
    """In the encounter itself the books come first. In another file, that file's own creatures do."""
    if len(link.heirs) >= limits.NESTING:
        return None
    nearby, in_books = _found_in(_siblings(link, sources), name), _in_books(name, link.library, sources)
    candidates = chain(in_books, nearby) if books_first else chain(nearby, in_books)
    return next((link.followed_to(found) for found in candidates if not link.has_met(found.entry)), None)


def no_such_base(name: str, link: Link, sources: Sources, where: Where | None) -> Fault:
    if any(str(name_of(heir, sources.rules.creature)).casefold() == name.casefold() for heir in link.heirs):
        return Fault(f"{quoted(name)} starts from itself", "remove one `from:`", where)
    if len(link.heirs) >= limits.NESTING:
        message = f"this chain of `from:` is over the limit of {limits.NESTING} steps"
        return Fault(message, "write one of its creatures out in full", where)
    known = [*sources.bestiary.names, *sources.libraries.names("creatures"), *_siblings(link, sources).names]
    hint = suggest(name, known, f"see `printkit list monsters`, or give its figures: {{name: {name[:60]}, ...}}")
    hint = sources.libraries.in_another_edition(name, "creatures") or hint
    if len(link.siblings) > limits.COUNT:
        hint = f"a list of over {limits.COUNT:,} creatures is not searched; move that one to a `bestiary:`"
    return Fault(f"there is no creature called {quoted(name)}", hint, where)


def _siblings(link: Link, sources: Sources) -> Index:
    siblings = Index()
    for sibling in link.siblings if len(link.siblings) <= limits.COUNT else ():
        if not link.has_met(sibling):
            siblings.add(name_of(sibling, sources.rules.creature), sibling)
    return siblings


def _in_books(name: str, library: Library | None, sources: Sources) -> Iterator[Found]:
    """A library's entry never starts from the encounter's bestiary."""
    yield from () if library else _found_in(sources.bestiary, name)
    yield from sources.libraries.named(name, "creatures", start=library)


def _found_in(index: Index, name: str) -> list[Found]:
    return [] if (entry := index.find(name)) is None else [Found(entry, None)]
