"""A rule set's `library:`, which is read file by file, since a path adds to what the file extends."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.files.filesystem import Files
from printkit.model.library import Credit, LibrarySource
from printkit.read.library.built_in import built_in_folders
from printkit.schema import values
from printkit.schema.nodes import Map, as_list, plain_key, where_of


def library_sources(oldest_first: Iterable[Map], files: Files, report: Report) -> tuple[LibrarySource, ...]:
    """Paths are searched before the libraries of what a rule set extends. A built-in name replaces those."""
    sources: list[LibrarySource] = []
    for document in oldest_first:
        said = {plain_key(key.removesuffix("+")): value for key, value in document.items()}
        text = said.get("credit")
        credit = Credit(text[:], text[:]) if text and isinstance(text, str) else None
        own = []
        for named in as_list(said.get("library")):
            with report.catching(where_of(named)):
                own.append(_source(named, credit, files))
        sources = own if any(source.is_built_in for source in own) else own + sources
    return tuple(sources)


def _source(named: object, credit: Credit | None, files: Files) -> LibrarySource:
    if not isinstance(named, str):
        raise Fault("library: each is one name or path", "write it like `library: creatures.yaml`")
    folders = {plain_key(name): folder for name, folder in built_in_folders().items()}
    if folder := folders.get(plain_key(named)):
        return LibrarySource(folder, True, credit, where_of(named))
    path = Path(values.path(named) or "")
    if not (named.strip() and files.exists(path)):
        hint = suggest(named, built_in_folders(), "check the name; a path starts from the rule set's folder")
        raise Fault(f"library: there is no built-in library, file or folder called {quoted(named)}", hint)
    return LibrarySource(path, False, credit, where_of(named))
