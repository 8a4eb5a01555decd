"""One library, with a shelf each of creatures, spells and other cards."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePath
from typing import Any, Literal, Protocol

from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.files.shipped import is_built_in
from printkit.frozen import frozen
from printkit.model.library import Credit
from printkit.model.module import Written
from printkit.read.text import read_text
from printkit.read.yaml.parsing import parse
from printkit.schema.nodes import plain_key

Kind = Literal["creatures", "spells", "cards"]

# The names of a library's keys, files and folders that say which shelf they fill.
KINDS: dict[str, Kind] = {
    **dict.fromkeys(("creatures", "monsters", "npcs"), "creatures"),
    **dict.fromkeys(("cards", "items"), "cards"),
    "spells": "spells",
}


class Shelf(Protocol):
    @property
    def names(self) -> list[str]: ...

    def find(self, name: str) -> Written | None: ...

    def __iter__(self) -> Iterator[Written]: ...


@frozen
class Library:
    id: str
    shelves: Mapping[Kind, Shelf]
    credit: Credit | None
    is_built_in: bool = False
    written_for: str | None = None  # the game whose figures it holds, if other games borrow them
    edition: str | None = None
    system: str | None = None  # the plain rule set that plays that edition
    summary: tuple[str, ...] = ()  # the figures by which its creatures are listed, like `AC {ac}`
    tags: Callable[[], Mapping[str, list[str]]] = dict  # further words that find an entry, by its name
    equipment: Callable[[], Written] = dict  # the plain weapons and armor that its items can be


def kind_of(inside: PurePath) -> Kind:
    """The shelf of a library's file, by its name or its folder's. Any other file holds creatures."""
    return KINDS.get(plain_key(PurePath(inside.parts[0]).stem), "creatures")


def is_library_file(path: Path, files: Files) -> bool:
    """True for a user's YAML file that is a list, or has a shelf's name as a key, as no rule set does."""
    untold = Report()
    with untold.catching():
        document = None if is_built_in(str(path)) else parse(read_text(path, files, untold), str(path), untold)
        return any(plain_key(key) in KINDS for key in document) if isinstance(document, dict) else bool(document)
    return False


def credit_in(document: Mapping[str, Any]) -> Credit | None:
    said = {plain_key(key): str(value) for key, value in document.items() if isinstance(value, str) and value}
    return Credit(said["credit"], said.get("short_credit", said["credit"])) if "credit" in said else None


def with_credit(library: Library | None, inherited: tuple[Credit, ...]) -> tuple[Credit, ...]:
    """The credits of a library's entry: the library's own, and those of what the entry starts from."""
    return tuple(dict.fromkeys((library.credit, *inherited))) if library and library.credit else inherited
