"""Decks saved by the rpg-cards generator. Each line of a card is an element: `property | Range | 30 feet`."""

from __future__ import annotations

import re
from typing import Any

from printkit import limits
from printkit.art import icons
from printkit.art.web_colors import web_color
from printkit.diagnostics import Fault, Where, quoted
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import cards, figures
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.nodes import as_list

_ONLY_LAYOUT = {
    *("rule", "ruler", "p2e_rule", "p2e_ruler", "fill", "disabled", "icon", "pills_start", "pills_end"),
    *("table_start", "table_end", "p2e_start_trait_section", "p2e_end_trait_section"),
}
_BLANK = re.compile(r"_{3,}")  # to write on, and no mark of emphasis
_IMAGE = re.compile(r"""<img\b[^<>]{0,300}?\bsrc=["']?([^"'\s<>]*+)[^<>]*+>""", re.I)
_PLAIN = {"text", "center", "justify", "html", "rawhtml", "footer", "divider", "table_head", "table_row"}


def card(raw: dict[str, Any], where: Where) -> Imported:
    contents = as_list(raw.get("contents"))
    written = [
        _BLANK.sub(lambda run: "&#95;" * len(run[0]), line) for each in contents for line in text_of(each).split("\n")
    ]
    elements = [[part.strip() for part in line.split("|")] for line in written]
    lines = [_IMAGE.sub(lambda found: _alternative(found[0]), _line(kind, parts)) for kind, *parts in elements]
    entry = cards.card(where, raw.get("title") or "Card", lines, {"kind": raw.get("card_type")})
    pictures = [parts[0] for kind, *parts in elements if kind == "picture" and parts]
    entry.picture = next(iter(pictures), None)
    inline = [found[1] for line in written for found in _IMAGE.finditer(line)]
    if lost := list(filter(None, [*pictures[1:], *inline, text_of(raw.get("background_image"))])):
        names = text_of([each.rpartition("/")[2][-50:] for each in dict.fromkeys(lost)])
        message = f"a card has one picture, so {quoted(entry.get('name'))} goes without {names}"
        entry.note(message, "save a picture on this computer, and give its path as `portrait` or `back`")
    if (count := figures.leading_number(raw.get("count"))) is not None:
        entry["count"] = min(max(count, 0), limits.COUNT + 1)
    _add_color(text_of(raw.get("color_front") or raw.get("color")), entry)
    _add_icon(text_of(raw.get("icon_front") or raw.get("icon")), entry)
    return entry


def _alternative(image: str) -> str:
    """A picture inside a line often stands for a word, so its place is marked."""
    said = re.search(r"""\balt=["']([^"']+)""", image)
    return f"({said[1] if said else 'picture'})"


def _line(kind: str, parts: list[str]) -> str:
    first, rest = next(iter(parts), ""), " ".join(parts[1:])
    if kind in _ONLY_LAYOUT or kind == "picture":
        return ""
    if kind in ("property", "description", "section", "p2e_activity"):
        return f"<b>{first}</b> {rest}"
    if kind in ("subtitle", "italic"):
        return f"<i>{' '.join(parts)}</i>"
    if kind == "boxes":
        return f"{'[ ] ' * min(figures.leading_number(first) or 1, limits.USES)}{' '.join(parts[2:])}"
    if kind == "dndstats":
        return ", ".join(f"<b>{name.title()}</b> {score}" for name, score in zip(figures.SCORES, parts, strict=False))
    if kind in ("bullet", "pill"):
        return f"• {first if kind == 'pill' else ' '.join(parts)}"
    return " | ".join(parts if kind in _PLAIN else [kind, *parts])


def _add_color(name: str, entry: Imported) -> None:
    if color := name if re.fullmatch(r"#([\da-fA-F]{3}){1,2}", name) else web_color(name):
        entry["color"] = color
    elif name:
        entry.note(f"the colour {quoted(name)} is not one that I know, so the card has the usual one")


def _add_icon(name: str, entry: Imported) -> None:
    try:
        if name and icons.outlines(name):
            entry["icon"] = name
    except Fault:
        entry.note(
            f"there is no icon called {quoted(name)}, so one is picked for the card", "see `printkit list icons`"
        )
