"""Themes of version 1. An ejected one holds a palette and a colour for spells that its owner never chose."""

from __future__ import annotations

from printkit.migrations.documents import fill_in, key_in, text_in, texts_in, value_in
from printkit.schema.nodes import Map

_EJECTED_PALETTE = {"blue", "amber", "teal", "rose", "green", "purple", "red", "navy", "brown", "slate"}


def to_version_2(theme: Map, name: str) -> None:
    if (key := key_in(theme, "palette")) and _EJECTED_PALETTE.issubset(texts_in(theme[key])):
        fill_in(theme, "phase_colors", theme.pop(key))
    if isinstance(colors := value_in(theme, "colors", "colours"), Map) and (magic := text_in(colors, "magic")):
        if text_in(colors, "spell") == "purple":
            del colors[key_in(colors, "spell") or ""]
        if magic != "purple":  # it coloured spells too
            fill_in(colors, "spell", magic)
