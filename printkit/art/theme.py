"""The look of the whole kit: colours, fonts and text styles. A user's theme needs only the lines that differ."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit.art.drawing import Color, mixed
from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.files.search import SearchPath
from printkit.read.yaml.merging import merged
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
    palette=Field(
        "text", "Colours for phases. A palette of your own also bounds those of creatures and cards.", many=True
    ),
    icons=Field("raw", "An icon for a type of creature, a side or a kind of card, in place of its picture."),
    styles=Field("raw", "Named sets of box properties."),
)


@dataclass(frozen=True)
class Theme:
    colors: dict[str, Any]
    shades: dict[str, Any]
    fonts: dict[str, Any]
    sizes: dict[str, Any]
    icons: dict[str, Any]
    styles: dict[str, Any]
    palette: list[str]
    unit: float
    radius: float
    corners: str
    _resolved: dict[str, Color] = field(default_factory=dict, compare=False)

    def color(self, name: str, depth: int = 0) -> Color:
        """A theme colour, `#rrggbb` or a web colour, and after it perhaps a shade, as in `teal tint`."""
        if name not in self._resolved:
            self._resolved[name] = self._color(name.strip().lower(), depth)
        return self._resolved[name]

    def _color(self, name: str, depth: int) -> Color:
        base, _, shade = name.rpartition(" ")
        if base and shade in self.shades and depth < 10:
            mix = re.fullmatch(r"(.+) (100|\d\d?)%", str(self.shades[shade]))
            if not mix:
                raise Fault(
                    f"{quoted(shade)} is not a shade", "write it like `white 89%`", where_of(self.shades[shade])
                )
            return mixed(self.color(base, depth + 1), self.color(mix[1], depth + 1), int(mix[2]) / 100)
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


def load_theme(search: SearchPath, report: Report, accent: str | None = None, chosen: str | None = None) -> Theme:
    """The built-in theme, then the user's `templates/theme.yaml`, then the one chosen by name or path."""
    raw: Any = {}
    for path in reversed(search.find_all("templates", "theme")):
        with report.catching():
            raw = merged(raw, _without_gaps(read_document(path, search.files, report), report))
    for document in _lineage(chosen, search, report, []) if chosen else ():
        raw = merged(raw, document)
    data = read_record(raw, THEME, report)
    tables: dict[str, Any] = {}
    for key in ("colors", "shades", "fonts", "sizes", "icons", "styles"):
        if not isinstance(data[key], dict):
            raise Fault(f"`{key}` should be `name: value` pairs", "compare `printkit eject theme`", data.place(key))
        tables[key] = {plain_key(name): value for name, value in data[key].items()}
    tables["colors"]["system"] = accent or "navy"
    theme = Theme(
        **tables, palette=data["palette"] or ["ink"], unit=data["unit"], radius=data["radius"], corners=data["corners"]
    )
    for name, value in (*((name, name) for name in theme.palette), *theme.colors.items()):
        if name != "system" and value != "system":
            with report.catching(where_of(value, data.place("palette"))):
                theme.color(str(value))
    return theme


def _lineage(chosen: object, search: SearchPath, report: Report, heirs: list[Path]) -> list[Map]:
    """A theme's file, after those that it extends."""
    name, where = str(chosen), where_of(chosen)
    if name.lower().endswith((".yaml", ".yml")):
        found = [Path(values.path(chosen) or "")]
    elif not (found := search.find_all("templates", f"themes/{name.strip().lower()}")):
        raise Fault(f"there is no theme called {quoted(name)}", suggest(name, theme_names(search)), where)
    # A user's copy may extend the built-in theme that it shadows.
    path = next((path for path in found if search.files.identity(path) not in heirs), None)
    if path is None:
        raise Fault(f"the theme {quoted(name)} extends itself", "remove one `extends:`", where)
    try:
        document = _without_gaps(read_document(path, search.files, report), report)
    except Fault as fault:
        raise fault.at(where) from None
    if parent := document.pop("extends", None):
        return [*_lineage(parent, search, report, [*heirs, search.files.identity(path)]), document]
    return [document]


def theme_names(search: SearchPath) -> list[str]:
    return search.names("templates", "themes")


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
