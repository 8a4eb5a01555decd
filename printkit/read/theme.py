"""Reads the theme: the built-in one, with the user's lines and the chosen theme laid over it."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from printkit.art.theme import Theme
from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.files.search import SearchPath
from printkit.migrations import versions
from printkit.read.yaml.merging import lineage, merged
from printkit.read.yaml.parsing import read_document
from printkit.schema import values
from printkit.schema.fields import Field, Keys, one_of, read_record
from printkit.schema.nodes import Map, plain_key, where_of

THEME = Keys(
    about=Field("text", "One line for `printkit list themes`."),
    extends=Field("raw", "A theme to start from: a name or a path."),
    colors=Field("raw", "Named colours.", ("colours",)),
    shades=Field("raw", "Words that change any colour, each a colour to mix in and how much, like `white 89%`."),
    fonts=Field("raw", "Named fonts: a built-in face, or the path of a TrueType file."),
    sizes=Field("raw", "The type scale, in points."),
    unit=Field("length", "The spacing unit that `pad` and `gap` count in.", default=4.0),
    radius=Field("length", "The corner radius.", default=4.0),
    corners=Field("choice", "The shape of corners.", default="round", choices=one_of("round", "cut", "scoop")),
    phase_colors=Field("text", "The colours that phases take in turn.", ("phase_colours",), many=True),
    palette=Field("text", "The only colours that creatures, cards and phases take by themselves.", many=True),
    icons=Field("raw", "An icon for a type of creature, a side or a kind of card, in place of its picture."),
    styles=Field("raw", "Named sets of box properties."),
)


def load_theme(search: SearchPath, report: Report, accent: str | None = None, chosen: str | None = None) -> Theme:
    """The built-in theme, then the user's `templates/theme.yaml`, then the one chosen by name or path."""
    raw: Any = {}
    for path in reversed(search.find_all("templates", "theme")):
        with report.catching():
            raw = merged(raw, _without_gaps(read_document(path, search.files, report, versions.THEME), report))
    find = partial(_find, search=search)
    for file in lineage(chosen, find, search.files, report, kind=versions.THEME) if chosen else ():
        raw = merged(raw, _without_gaps(file.document, report))
    data = read_record(raw, THEME, report)
    tables: dict[str, Any] = {}
    for key in ("colors", "shades", "fonts", "sizes", "icons", "styles"):
        if not isinstance(data[key], dict):
            raise Fault(f"`{key}` should be `name: value` pairs", "compare `printkit eject theme`", data.place(key))
        tables[key] = {plain_key(name): value for name, value in data[key].items()}
    tables["colors"]["system"] = accent or "navy"
    tables["colors"].setdefault("spell", "magic")  # for a box that names it; cards take it only from a user's theme
    theme = Theme(
        **tables,
        palette=data["palette"] or data["phase_colors"] or ["ink"],
        keeps_to_palette=bool(data["palette"]),
        unit=data["unit"],
        radius=data["radius"],
        corners=data["corners"],
    )
    for name, value in (*((name, name) for name in theme.palette), *theme.colors.items()):
        if name != "system" and value != "system":
            with report.catching(where_of(value, data.place("palette"))):
                theme.color(str(value))
    return theme


def _find(chosen: object, search: SearchPath) -> list[Path]:
    name = str(chosen)
    if name.lower().endswith((".yaml", ".yml")):
        return [Path(values.path(chosen) or "")]
    if not (found := search.find_all("templates", f"themes/{name.strip().lower()}")):
        raise Fault(f"there is no theme called {quoted(name)}", suggest(name, theme_names(search)))
    return found


def theme_names(search: SearchPath) -> list[str]:
    return search.names("templates", "themes")


def _without_gaps(document: Map, report: Report) -> Map:
    """The theme without its names that have no value. Most are `#` colours that YAML took for comments."""
    for key, table in list(document.items()):
        for name in [name for name, value in table.items() if value is None] if isinstance(table, dict) else ():
            report.error(where_of(name), f"{quoted(name)} has no value", "a colour like '#a02030' needs its quotes")
            del table[name]
        del document[key]
        if table is not None:
            document[THEME.key_for(key) or key] = table
    return document
