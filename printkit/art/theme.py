"""The look of the whole kit: colours, fonts and text styles."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from printkit.art.drawing import Color, mixed
from printkit.art.web_colors import web_color
from printkit.diagnostics import Fault, quoted, suggest
from printkit.schema.nodes import plain_key, where_of


@dataclass(frozen=True)
class Theme:
    colors: dict[str, Any]
    shades: dict[str, Any]
    fonts: dict[str, Any]
    sizes: dict[str, Any]
    icons: dict[str, Any]
    styles: dict[str, Any]
    palette: list[str]  # what phases take in turn
    keeps_to_palette: bool  # creatures and cards take no other colour by themselves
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
            if not (web := web_color(name)):
                hint = suggest(name, self.colors, "use a name like teal, or a quoted '#a02030'")
                raise Fault(f"{quoted(name)} is not a colour", hint)
            name = web
        digits = name.lstrip("#")
        red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
        return red / 255, green / 255, blue / 255
