"""The panels that face the players. They hold no secret, and nothing that belongs to one fight."""

from __future__ import annotations

import re
from pathlib import Path

from printkit import limits
from printkit.art.gallery import Gallery
from printkit.diagnostics import Fault, quoted, suggest
from printkit.formulas import as_text
from printkit.present.aids.screen.block import block_id
from printkit.present.aids.screen.panel import Panel, Shows
from printkit.present.arrange.statuses import statuses_for_players
from printkit.present.fight_views import TrueViews
from printkit.schema import values
from printkit.schema.nodes import as_list, scalar, where_of

_NAMED: dict[str, Shows] = {"players": "players", "cycle": "cycle", "rounds": "rounds", "statuses": "statuses"}
_SYNONYMS = {"action-cycle": "cycle", "round": "cycle", "round-tracker": "rounds", "conditions": "statuses"}
_HOW = f"use {', '.join(_NAMED)}, or the path of a PNG, JPEG or WebP picture"


def outside_panels(views: TrueViews, wanted: object) -> list[Panel]:
    """`wanted` is the aid's option `outside`, as the user wrote it."""
    listed = _items(wanted)
    if len(listed) > limits.SCREEN_PANELS:
        raise Fault(f"`outside` takes up to {limits.SCREEN_PANELS} panels", "list fewer", where_of(wanted))
    panels = []
    for item in listed:
        with views.report.catching(where_of(item) or where_of(wanted)):
            panels.append(_panel(views, item))
    return panels


def _items(wanted: object) -> list[object]:
    """`outside: cycle, rounds` with no brackets is two panels, but a picture's name may hold a comma."""
    if not isinstance(wanted, str):
        return list(as_list(wanted))
    parts, where = re.split(r"\s*,\s*", wanted.strip()), where_of(wanted)
    if where and all(_shown_by(part) or Path(part).suffix for part in parts):
        return [scalar(part, where) for part in parts]
    return [] if block_id(wanted) in ("none", "no", "false") else [wanted]


def _shown_by(name: str) -> Shows | None:
    return _NAMED.get(_SYNONYMS.get(block_id(name), block_id(name)))


def _panel(views: TrueViews, item: object) -> Panel:
    if item is None or isinstance(item, list | dict):
        raise Fault("each panel of `outside` is one word or one picture", _HOW)
    shows = _shown_by(name := as_text(item))
    if shows == "statuses":
        return _statuses(views)
    if shows:
        return Panel(players=True, shows=shows)
    if not Path(name).suffix or not (path := values.path(item)):
        raise Fault(f"{quoted(item)} cannot go on the screen's outside", suggest(name, _NAMED, _HOW))
    Gallery(views.evening.search.files).portrait(path)  # so that a bad picture is reported on its own line
    return Panel(players=True, shows="picture", picture=path)


def _statuses(views: TrueViews) -> Panel:
    if not (statuses := statuses_for_players(views)):
        raise Fault("this rule set has no statuses to show", "take `statuses` out of `outside`")
    return Panel(players=True, shows="statuses", statuses=tuple(statuses))
