"""The look of the whole kit: colours, fonts and text styles. A user's theme needs only the lines that differ."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.files.search import SearchPath
from printkit.frame import Color
from printkit.schema.fields import Field, Keys, read_record
from printkit.source.merging import merged
from printkit.source.nodes import Map, plain_key, where_of
from printkit.source.tree import read_document

THEME = Keys(
    colors=Field("raw", "Named colours.", ("colours",)),
    fonts=Field("raw", "Named fonts: a built-in face, or the path of a TrueType file."),
    sizes=Field("raw", "The type scale, in points."),
    unit=Field("length", "The spacing unit that `pad` and `gap` count in.", default=4.0),
    radius=Field("length", "The corner radius.", default=4.0),
    palette=Field(
        "text", "Colours for phases. A palette of your own also bounds those of creatures and cards.", many=True
    ),
    icons=Field("raw", "An icon for a type of creature, a side or a kind of card, in place of its picture."),
    styles=Field("raw", "Named sets of box properties."),
)
_SHADES = {"tint": 0.11, "light": 0.35, "soft": 0.75}


@dataclass(frozen=True)
class Theme:
    colors: dict[str, Any]
    fonts: dict[str, Any]
    sizes: dict[str, Any]
    icons: dict[str, Any]
    styles: dict[str, Any]
    palette: list[str]
    unit: float
    radius: float
    _resolved: dict[str, Color] = field(default_factory=dict)

    def color(self, name: str, depth: int = 0) -> Color:
        """A theme colour, `#rrggbb` or a web colour; `teal soft`, `teal light` and `teal tint` are ever paler."""
        if name not in self._resolved:
            self._resolved[name] = self._color(name.strip().lower(), depth)
        return self._resolved[name]

    def _color(self, name: str, depth: int) -> Color:
        base, _, shade = name.rpartition(" ")
        if base and shade in _SHADES and depth < 10:
            red, green, blue = (1 - (1 - part) * _SHADES[shade] for part in self.color(base, depth + 1))
            return red, green, blue
        if (defined := self.colors.get(plain_key(name))) and defined != name and depth < 10:
            return self.color(str(defined), depth + 1)
        if not re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", name):
            from PIL import ImageColor

            if (web := name.replace(" ", "")) not in ImageColor.colormap:
                hint = suggest(name, self.colors, "use a name like teal, or a quoted '#a02030'")
                raise Fault(f"{quoted(name)} is not a colour", hint)
            name = "{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(web))
        digits = name.lstrip("#")
        red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
        return red / 255, green / 255, blue / 255


def load_theme(search: SearchPath, report: Report, accent: str | None = None) -> Theme:
    raw: Any = {}
    for path in reversed(search.find_all("templates", "theme")):
        with report.catching():
            raw = merged(raw, _without_gaps(read_document(path, search.files, report), report))
    data = read_record(raw, THEME, report)
    tables: dict[str, Any] = {}
    for key in ("colors", "fonts", "sizes", "icons", "styles"):
        if not isinstance(data[key], dict):
            raise Fault(f"`{key}` should be `name: value` pairs", "compare `printkit eject theme`", data.place(key))
        tables[key] = {plain_key(name): value for name, value in data[key].items()}
    tables["colors"]["system"] = accent or "navy"
    theme = Theme(**tables, palette=data["palette"] or ["ink"], unit=data["unit"], radius=data["radius"])
    for name, value in (*((name, name) for name in theme.palette), *theme.colors.items()):
        if name != "system" and value != "system":
            with report.catching(where_of(value, data.place("palette"))):
                theme.color(str(value))
    return theme


def _without_gaps(document: Map, report: Report) -> Map:
    """A name with no value is most often a `#` colour that YAML took for a comment."""
    for key, table in list(document.items()):
        for name in [name for name, value in table.items() if value is None] if isinstance(table, dict) else ():
            report.error(where_of(name), f"{quoted(name)} has no value", "a colour like '#a02030' needs its quotes")
            del table[name]
        del document[key]
        if table is not None:
            document[THEME.key_for(key) or key] = table
    return document
