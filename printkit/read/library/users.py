"""A library that a rule set names by its path: a file or a folder of creatures and cards."""

from __future__ import annotations

from pathlib import Path

from printkit.diagnostics import Report, quoted
from printkit.model.library import LibrarySource
from printkit.read import formats
from printkit.read.library.books import Books
from printkit.read.library.library import KINDS, Kind, Library, credit_in, kind_of
from printkit.read.library.name_index import Index
from printkit.read.short_forms import name_of
from printkit.read.text import read_text
from printkit.read.yaml.parsing import parse
from printkit.schema.nodes import Map, plain_key, where_of

_OWN_KEYS = {*KINDS, "credit", "short_credit", "version"}


def users_library(source: LibrarySource, books: Books) -> Library:
    shelves: dict[Kind, Index] = {kind: Index() for kind in KINDS.values()}
    credit, in_folder = None, books.files.is_folder(source.path)
    for file in formats.files_in(source.path, books.files) if in_folder else [source.path]:
        if document := _with_sections(file, books):
            credit = credit or credit_in(document)
            sections = [(KINDS[plain_key(key)], each) for key, each in document.items() if plain_key(key) in KINDS]
            found = [
                (kind, books.creatures(each, [file]) if kind == "creatures" else books.cards(each, [file]))
                for kind, each in sections
            ]
        else:
            kind = kind_of(file.relative_to(source.path if in_folder else file.parent))
            found = [(kind, (books.creatures_in if kind == "creatures" else books.cards_in)(file, in_folder))]
        for kind, entries in found:
            for entry in entries:
                shelves[kind].add(
                    name_of(entry, books.rules.creature if kind == "creatures" else books.rules.card), entry
                )
    return Library(id=source.path.stem, shelves=shelves, credit=credit)


def _with_sections(file: Path, books: Books) -> Map | None:
    """The file's YAML, if it has only a library's own keys. Any other file is left to the reader of its format."""
    if file.suffix.lower() in (".yaml", ".yml"):
        faults = Report()
        with faults.catching(None):
            document = parse(read_text(file, books.files, faults), str(file), faults)
            keys = set(map(plain_key, document)) if isinstance(document, Map) else set()
            if isinstance(document, Map) and keys & _OWN_KEYS - {"version"} and "name" not in keys:
                books.report.extend(faults.diagnostics)
                for key in (key for key in document if plain_key(key) not in _OWN_KEYS):
                    hint = "a library has `credit`, `short_credit`, `creatures`, `cards` and `spells`"
                    books.report.warn(where_of(key), f"unknown key {quoted(key)}", hint)
                return document
    return None
