"""What `printkit list` shows."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from printkit import icons, units
from printkit.diagnostics import Report
from printkit.model.layout import load_layout
from printkit.model.ruleset import load_ruleset
from printkit.readers import srd
from printkit.readers.names import Index
from printkit.resources import Library
from printkit.source.tree import read_document

Row = tuple[Any, ...]


def catalogue(what: str, word: str) -> list[Row]:
    """The rows whose name holds the word; failing that, those that hold it anywhere."""
    rows, word = list(_LISTS[what](Library())), word.casefold()
    by_name = Index()
    for row in rows:
        by_name.add(row[0], row)
    named = [row for row in rows if word in row[0].casefold()] or list(filter(None, [by_name.find(word)]))
    return named or [row for row in rows if word in " ".join(map(str, row)).casefold()]


def _systems(library: Library) -> Iterator[Row]:
    for name in library.names("rulesets"):
        rules = load_ruleset(name, library, Report())
        yield name, rules.name, rules.data["about"]


def _aids(library: Library) -> Iterator[Row]:
    for name in library.aids():
        template = read_document(library.find_all("templates", name)[0], Report())
        yield name, template.get("audience", "dm"), template.get("about")


def _layouts(library: Library) -> Iterator[Row]:
    for name in library.names("layouts"):
        layout = load_layout(library.find_all("layouts", name)[0], Report())
        options = (
            f"{key}: {'|'.join(option['choices']) or option['default'] or 'auto'}"
            for key, option in layout["options"].items()
        )
        yield name, layout["kind"], ", ".join(options)


def _papers(library: Library) -> Iterator[Row]:
    for name, (width, height) in units.PAPERS.items():
        yield name, units.in_mm((width, height)), f"{width / units.INCH:.3g}x{height / units.INCH:.3g}in"


def _monsters(library: Library) -> Iterator[Row]:
    for each in srd.table():
        yield each["name"], f"CR {each['cr']}", f"AC {each['ac']}", f"{each['hp']} HP", f"{each['size']} {each['type']}"


def _icons(library: Library) -> Iterator[Row]:
    return ((name,) for name in icons.names())


_LISTS = {
    "systems": _systems,
    "aids": _aids,
    "layouts": _layouts,
    "papers": _papers,
    "monsters": _monsters,
    "icons": _icons,
}
