"""Box properties as a template writes them, resolved through the theme and the ink into a `Look`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from printkit import units
from printkit.art.drawing import HAIRLINE, WHITE, Color, luminance, mixed
from printkit.art.fonts import Fallbacks, Font, built_in_font, font_file
from printkit.art.gallery import Gallery
from printkit.art.theme import Theme
from printkit.diagnostics import Fault, Where, quoted, suggest
from printkit.schema import values
from printkit.schema.nodes import as_list, plain_key, where_of
from printkit.typeset.boxes.backgrounds import CORNERS, PATTERNS
from printkit.typeset.boxes.look import Look, Ornament
from printkit.typeset.boxes.text import BODY, SMALLEST

_Choice = TypeVar("_Choice")
Written = Mapping[str, object]  # keys and values as a template or a theme has them

_ALONG = {"left": 0.0, "center": 0.5, "centre": 0.5, "right": 1.0}
_DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_PALE = 0.75  # a colour lighter than this is a wash; a darker one carries meaning
_PAPER = 0.93
_NEEDS_DARK_TEXT = 0.62
_NIGHT = 0.17  # on a ground darker than this, dark text turns light
_SMALLEST_TYPE = 6.0
_BARE_NUMBER = re.compile(r"[\d.]+")
_SET_LAST = {"fill": 1, "color": 2}  # a fill may become a stroke, and text suits its ground


class Styler:
    def __init__(self, theme: Theme, ink: str, fallbacks: Fallbacks) -> None:
        self.theme, self.ink, self.fallbacks = theme, ink, fallbacks
        self._fonts: dict[str, Font] = {}
        self._styles: dict[str, dict[str, object]] = {}  # each with those that it uses
        self.gallery = Gallery(fallbacks.files)
        ladder = tuple(sorted({BODY, *map(self.type_size, theme.sizes)}))
        self.root = Look(self.font("body"), size=self.type_size("body"), color=self.color("ink"), ladder=ladder)
        self._large_roots: dict[tuple[float, bool], Look] = {}
        self.readers: dict[str, Callable[[object], object]] = {
            "font": self.font,
            "size": self.type_size,
            "align": lambda value: _pick(value, _ALONG),
            "valign": lambda value: _pick(value, _DOWN),
            "at": _anchor,
            "place": lambda value: _pick(value, {word: word for word in ("next", "any", "spare", "rest")}),
            "pad": self.padding,
            "radius": self.radius,
            "line": lambda value: max(HAIRLINE, units.length(value, bare="pt")),
            "rotate": lambda value: _pick(value, {str(angle): angle for angle in (0, 90, 180, 270)}),
            "corners": lambda value: _pick(value, {name: name for name in CORNERS}),
            "pattern": lambda value: _pick(value, {"none": None} | {name: name for name in PATTERNS}),
            "ornament": self.ornament,
            "band": lambda value: _number(value) if _BARE_NUMBER.fullmatch(str(value)) else values.distance(value),
            "leading": lambda value: max(0.8, _number(value)),
            **dict.fromkeys(("spacing", "grow", "smallest"), _number),
            **dict.fromkeys(("lines", "across", "lead", "pieces"), lambda value: int(_number(value))),
            **dict.fromkeys(("height", "gap", "ornament_size"), self.distance),
            **dict.fromkeys(("caps", "repeat", "continued", "keep", "sticky", "shadow", "narrow"), values.flag),
            **dict.fromkeys(("stroke", "inline", "over", "under"), self.paint),
        }

    def large_root(self, floor: float, is_for_players: bool) -> Look:
        """The look that a piece starts from in large print."""
        if (key := (floor, is_for_players)) not in self._large_roots:
            self._large_roots[key] = replace(self.root, floor=floor * is_for_players, players_floor=floor)
        return self._large_roots[key]

    def look(self, parent: Look, properties: Written, places: dict[str, Where | None]) -> Look:
        look = parent.for_child()
        given = self._with_styles(properties, 0, places.get("style"))
        if given.get("radius") == "corner":
            look.corners = self.theme.corners
        for key in sorted(given, key=lambda key: _SET_LAST.get(key, 0)):
            try:
                self._apply(look, key, given[key], "solid" in given and values.flag(given["solid"]))
            except Fault as fault:
                where = fault.where or where_of(given[key]) or places.get(key)
                raise Fault(f"{key}: {fault.message}", fault.hint, where) from None
        if look.size >= SMALLEST:  # what is smaller is a credit
            look.size = max(look.size, look.floor)
        return look

    def _with_styles(self, properties: Written, depth: int, where: Where | None) -> dict[str, object]:
        result: dict[str, object] = {}
        for name in " ".join(map(str, as_list(properties.get("style")))).split():
            style, place = self.theme.styles.get(plain_key(name)), where_of(properties["style"], where)
            if not isinstance(style, dict):
                raise Fault(f"the theme has no style {quoted(name)}", suggest(name, self.theme.styles), place)
            if depth > 10:
                raise Fault(f"the style {quoted(name)} uses itself", "remove it from its own `style:`", place)
            if name not in self._styles:
                own = {property_name(key): value for key, value in style.items()}
                self._styles[name] = self._with_styles(own, depth + 1, place)
            result |= self._styles[name]
        return result | {key: value for key, value in properties.items() if key != "style" and value is not None}

    def _apply(self, look: Look, key: str, value: object, solid: bool) -> None:
        if key == "fill":
            self._fill(look, self.paint(value), solid)
        elif key == "color":
            look.color = self._text_color(str(value), look.ground)
        elif key == "width":
            look.hug, is_share = value == "auto", str(value).endswith("%")
            look.share = min(100, _number(str(value)[:-1])) / 100 if is_share else None
            look.width = None if look.hug or is_share else self.distance(value)
        elif key == "for_players":
            look.floor = look.players_floor if values.flag(value) else 0.0
        elif key != "solid":
            setattr(look, key, self.readers[key](value))

    def _fill(self, look: Look, color: Color | None, solid: bool) -> None:
        if color is not None and self.ink == "saver" and color != WHITE and not solid:
            look.stroke = look.stroke or (color if luminance(color) < _PALE else None)
        elif color is not None:
            look.fill = look.ground = color

    def _text_color(self, name: str, ground: Color) -> Color:
        """`reverse` is white on a dark ground; `reverse teal` names the colour for when the ground is not dark."""
        first, _, otherwise = name.partition(" ")
        if first == "reverse":
            if luminance(ground) < _NEEDS_DARK_TEXT:
                return WHITE
            name = otherwise if otherwise and luminance(ground) > _PAPER else "ink"
        color = self.color(name)
        if luminance(ground) < _NIGHT and luminance(color) < _NEEDS_DARK_TEXT:
            return WHITE if name == "ink" or self.ink != "color" else mixed(color, WHITE, 0.55)
        if self.ink != "color" and name != "muted" and luminance(color) < _NEEDS_DARK_TEXT:
            return self.color("ink")  # what colour made stand out must not fade to gray
        return self.color("ink") if self.ink == "saver" and ground == WHITE and luminance(color) > 0.9 else color

    def color(self, name: str) -> Color:
        color = self.theme.color(name)
        gray = round(luminance(color), 3)
        return color if self.ink == "color" else (gray, gray, gray)

    def paint(self, value: object) -> Color | None:
        return None if str(value).lower() in ("none", "") else self.color(str(value))

    def ornament(self, name: object) -> Ornament | None:
        if str(name).lower() in ("none", ""):
            return None
        icon = (values.path(name) or "") if str(name).lower().endswith(".svg") else str(name)
        return Ornament(icon, self.gallery.icon(icon))

    def font(self, name: object) -> Font:
        if str(name) not in self._fonts:
            face = self.theme.fonts.get(plain_key(str(name)), name)
            face = self.theme.fonts.get(plain_key(str(face)), face)  # one name may stand for another
            try:
                is_file = str(face).lower().endswith((".ttf", ".ttc", ".otf"))
                self._fonts[str(name)] = (
                    font_file(Path(values.path(face) or ""), self.fallbacks.files)
                    if is_file
                    else built_in_font(str(face))
                )
            except Fault as fault:
                hint = suggest(str(name), self.theme.fonts, fault.hint) if face is name else fault.hint
                raise Fault(fault.message, hint, where_of(face)) from None
        return self._fonts[str(name)]

    def type_size(self, value: object) -> float:
        written = self.theme.sizes.get(plain_key(str(value)), value)
        if str(written)[:1].isalpha():
            raise Fault(f"{quoted(written)} is not a size", suggest(str(written), self.theme.sizes), where_of(written))
        if (size := units.length(written, bare="pt")) < _SMALLEST_TYPE:
            raise Fault(f"{quoted(written)} is too small to read", "use 6 or more", where_of(written))
        return size

    def distance(self, value: object) -> float:
        """A length, or a bare number of the theme's spacing units."""
        if isinstance(value, int | float) or _BARE_NUMBER.fullmatch(str(value)):
            return _number(value) * self.theme.unit
        return values.distance(value)

    def radius(self, value: object) -> float:
        named = {"corner": self.theme.radius, "round": 10_000.0}
        return named[value] if isinstance(value, str) and value in named else self.distance(value)

    def padding(self, value: object) -> tuple[float, ...]:
        sides = [self.distance(side) for side in as_list(value)]
        if not 1 <= len(sides) <= 4:
            raise Fault("it takes one to four lengths", "write [top, right, bottom, left]")
        return tuple([*sides, sides[1]] if len(sides) == 3 else (sides * 4)[:4])


PROPERTIES = (
    *("style", "font", "size", "color", "align", "caps", "spacing", "leading", "lines", "narrow"),
    *("width", "height", "grow", "pad", "gap", "valign", "at", "rotate", "across", "lead", "place"),
    *("fill", "solid", "stroke", "over", "under", "line", "radius", "repeat", "continued", "keep", "sticky"),
    *(
        "corners",
        "inline",
        "pattern",
        "ornament",
        "ornament_size",
        "shadow",
        "band",
        "pieces",
        "smallest",
        "for_players",
    ),
)


def property_name(typed: str, others: tuple[str, ...] = ()) -> str:
    key = {"colour": "color", "padding": "pad"}.get(plain_key(typed), plain_key(typed))
    if key not in PROPERTIES:
        hint = suggest(typed, (*PROPERTIES, *others), "see the template reference")
        raise Fault(f"unknown key {quoted(typed)}", hint, where_of(typed))
    return key


def _number(value: object) -> float:
    try:
        if isinstance(value, str | int | float) and 0 <= (number := float(value)) <= 1_000:
            return number
    except ValueError:
        pass
    raise Fault(f"{quoted(value)} is not a number from 0 to 1,000", "write digits")


def _pick(value: object, choices: Mapping[str, _Choice]) -> _Choice:
    if (word := str(value).lower()) not in choices:
        raise Fault(f"{quoted(value)} is not one of {', '.join(choices)}", suggest(word, choices))
    return choices[word]


def _anchor(value: object) -> tuple[float, float]:
    words = str(value).lower().split()
    for word in words:
        _pick(word, _ALONG | _DOWN)
    return next((_ALONG[w] for w in words if w in _ALONG), 0.5), next((_DOWN[w] for w in words if w in _DOWN), 0.5)
