"""Layouts of version 1. A copy of a built-in one may lack keys and options that its aid has gained since."""

from __future__ import annotations

from printkit.migrations.documents import fill_in, value_in
from printkit.schema.nodes import Map

_ON_PAPER = ("cheat-sheet", "hit-table", "round-tracker", "screen-insert")
_ON_CARD = (
    *("ability-cards", "ac-sign", "action-cycle", "area-templates", "creature-tokens", "initiative-tents"),
    *("spell-cards", "stat-cards", "status-tokens", "turn-order-cards", "zone-cards"),
)
_PIECES = {
    "ability-cards": "card",
    "creature-tokens": "token",
    "initiative-tents": "tent",
    "status-tokens": "token",
    "zone-cards": "tile",
}


def to_version_2(layout: Map, name: str) -> None:
    if name in (*_ON_PAPER, *_ON_CARD):
        fill_in(layout, "stock", "paper" if name in _ON_PAPER else "card")
    if name in _PIECES:
        fill_in(layout, "piece", _PIECES[name])
    if name == "initiative-tents":
        fill_in(layout, "options", {})
        if isinstance(options := value_in(layout, "options"), Map):
            fill_in(options, "each", {"type": "flag", "default": "false"})
