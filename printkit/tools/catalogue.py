"""What `printkit list` shows."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from printkit import units
from printkit.art import icons
from printkit.diagnostics import Report
from printkit.files.search import SearchPath
from printkit.formulas import as_text
from printkit.migrations import versions
from printkit.model.module import Written
from printkit.read.layout import load_layout
from printkit.read.library.libraries import MOST_FIGURES, Libraries
from printkit.read.library.name_index import Index
from printkit.read.rules.ruleset import load_ruleset, ruleset_names
from printkit.read.theme import theme_names
from printkit.read.yaml.parsing import read_document
from printkit.schema import values
from printkit.tools.panels import panel_rows

Row = tuple[Any, ...]

COLUMNS = {
    "systems": ("name", "title", "about"),
    "aids": ("name", "audience", "about"),
    "layouts": ("name", "kind", "options"),
    "papers": ("name", "mm", "inches"),
    "themes": ("name", "about"),
    "icons": ("name",),
    "panels": ("name", "title", "about"),
    "monsters": ("name", *(f"figure_{number + 1}" for number in range(MOST_FIGURES)), "type"),
    "spells": ("name", "level", "school", "casting_time", "dice"),
    "cards": ("name", "kind", "rarity", "dice"),
    "items": ("name", "kind", "rarity", "attunement", "dice"),
}


def catalogue(what: str, word: str, system: str = "5e") -> list[Row]:
    """The rows whose name holds the word; failing that, those that hold it anywhere."""
    search, word = SearchPath(), word.casefold()
    rows: list[Row] = list(_OF_A_SYSTEM[what](search, system) if what in _OF_A_SYSTEM else _LISTS[what](search))
    by_name = Index()
    for row in rows:
        by_name.add(row[0], row)
    named = [row for row in rows if word in row[0].casefold()] or list(filter(None, [by_name.find(word)]))
    return named or [row for row in rows if word in " ".join(map(str, row)).casefold()]


def _systems(search: SearchPath) -> Iterator[Row]:
    for name in ruleset_names(search):
        rules = load_ruleset(name, search, Report())
        yield name, rules.name, rules.about


def _aids(search: SearchPath) -> Iterator[Row]:
    for name in search.aids():
        template = read_document(search.find_all("templates", name)[0], search.files, Report(), versions.TEMPLATE)
        yield name, template.get("audience", "dm"), template.get("about")


def _layouts(search: SearchPath) -> Iterator[Row]:
    for name in search.names("layouts"):
        layout = load_layout(search.find_all("layouts", name)[0], search.files, Report())
        options = (
            f"{key}: {'|'.join(option.choices.values()) or option.default or 'auto'}"
            for key, option in layout.options.items()
        )
        yield name, layout.kind, ", ".join(options)


def _themes(search: SearchPath) -> Iterator[Row]:
    for name in theme_names(search):
        path = search.find_all("templates", f"themes/{name}")[0]
        yield name, read_document(path, search.files, Report(), versions.THEME).get("about")


def _papers(search: SearchPath) -> Iterator[Row]:
    for name, (width, height) in units.PAPERS.items():
        yield name, units.in_mm((width, height)), f"{width / units.INCH:.3g}x{height / units.INCH:.3g}in"


def _libraries_of(system: str, search: SearchPath) -> Libraries:
    report = Report()
    libraries = Libraries(load_ruleset(system, search, report), search.files, report)
    report.stop_if_failed()
    return libraries


def _spells(search: SearchPath, system: str) -> Iterator[Row]:
    for each, _ in _libraries_of(system, search).entries("spells", lent_only=False):
        level = as_text(each.get("level"))
        level = "cantrip" if level == "0" else f"level {level}" if level.isdigit() else level
        yield each["name"], level, each.get("school"), each.get("casting_time"), _dice_of(each)


def _cards(search: SearchPath, system: str) -> Iterator[Row]:
    for each, _ in _libraries_of(system, search).entries("cards"):
        yield each["name"], each.get("kind"), each.get("rarity"), _dice_of(each)


def _items(search: SearchPath, system: str) -> Iterator[Row]:
    for each, _ in _libraries_of(system, search).entries("cards"):
        attunement = values.flag_or_text(each.get("attunement", ""))
        needs = "attunement" if attunement is True else attunement and f"attunement {attunement}"
        yield each["name"], each.get("kind"), each.get("rarity"), needs or None, _dice_of(each)


def _dice_of(card: Written) -> str:
    return as_text(card.get("damage") or card.get("healing"))


def _monsters(search: SearchPath, system: str) -> Iterator[Row]:
    libraries = _libraries_of(system, search)
    for each, library in libraries.entries("creatures"):
        figures = [*libraries.summary(each, library), *[""] * MOST_FIGURES][:MOST_FIGURES]
        yield each["name"], *figures, " ".join(as_text(each[key]) for key in ("size", "type") if each.get(key))


def _icons(search: SearchPath) -> Iterator[Row]:
    return ((name,) for name in icons.names())


_OF_A_SYSTEM = {"panels": panel_rows, "monsters": _monsters, "spells": _spells, "items": _items, "cards": _cards}
_LISTS = {
    "systems": _systems,
    "aids": _aids,
    "layouts": _layouts,
    "papers": _papers,
    "themes": _themes,
    "icons": _icons,
}
