"""Decks saved by the rpg-cards generator. Each line of a card is an element: `property | Range | 30 feet`."""

from __future__ import annotations

from typing import Any

from printkit import limits
from printkit.art import icons
from printkit.diagnostics import Fault, Where, quoted
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import cards, figures
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.nodes import as_list

_ONLY_LAYOUT = {
    *("rule", "ruler", "p2e_rule", "p2e_ruler", "fill", "disabled", "icon", "pills_start", "pills_end"),
    *("table_start", "table_end", "p2e_start_trait_section", "p2e_end_trait_section"),
}
_PLAIN = {"text", "center", "justify", "html", "rawhtml", "footer", "divider", "table_head", "table_row"}


def card(raw: dict[str, Any], where: Where) -> Imported:
    contents = as_list(raw.get("contents"))
    elements = [[part.strip() for part in line.split("|")] for each in contents for line in text_of(each).split("\n")]
    lines = [_line(kind, parts) for kind, *parts in elements]
    entry = cards.card(where, raw.get("title") or "Card", lines, {"kind": raw.get("card_type")})
    entry.picture = next((parts[0] for kind, *parts in elements if kind == "picture" and parts), None)
    if (count := figures.leading_number(raw.get("count"))) is not None:
        entry["count"] = min(max(count, 0), limits.COUNT + 1)
    _add_color(text_of(raw.get("color_front") or raw.get("color")), entry)
    _add_icon(text_of(raw.get("icon_front") or raw.get("icon")), entry)
    return entry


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
    from PIL import ImageColor

    try:
        entry["color"] = "#{:02x}{:02x}{:02x}".format(*(min(part, 255) for part in ImageColor.getrgb(name)))
    except ValueError:
        if name:
            entry.note(f"the colour {quoted(name)} is not one that I know, so the card has the usual one")


def _add_icon(name: str, entry: Imported) -> None:
    try:
        if name and icons.outlines(name):
            entry["icon"] = name
    except Fault:
        entry.note(
            f"there is no icon called {quoted(name)}, so one is picked for the card", "see `printkit list icons`"
        )
