"""The main facts that a piece shows, by the word that a person would use for each. They explain a change."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printkit import units
from printkit.art.drawing import Group, Item, Text
from printkit.formulas import as_text
from printkit.model.fight import Fight
from printkit.model.options import PrintOptions
from printkit.typeset.pieces.piece import Piece

_LONGEST_QUOTED = 30
_LOOKS = {"color": "colour", "icon": "icon", "portrait": "portrait"}
_WORDS = {"shown": "name", "player": "player", "notes": "notes", "text": "text", "kind": "kind", "back": "back"}
_FIGURES = ("stats", "details", "scores", "figures")
_ABILITIES = ("actions", "traits", "spells")


def facts_of(piece: Piece, fight: Fight, options: PrintOptions) -> dict[str, str]:
    """`fight` is the one that it is made for, or all of them as one."""
    words = _squeezed("".join(_texts([*piece.front, *(piece.back or ())])))
    if isinstance(piece.subject, dict) and piece.subject.get("name"):
        own = _of_subject(piece.subject, words)
    else:
        own = _of_fight(piece, fight, words)
    settings = {
        "size": units.in_mm(piece.size),
        "ink": options.ink if options.ink != "color" else None,
        "theme": options.theme and Path(options.theme).name,
        "reverse": "yes" if piece.back is not None else None,
    }
    return {label: _short(value) for label, value in (*own, *settings.items()) if value}


def _of_subject(view: dict[str, Any], words: str) -> Iterator[tuple[str, object]]:
    """Only what can be found on the piece: a token does not change with its creature's HP."""
    figures = [(each.get("label"), each.get("value")) for key in _FIGURES for each in _records(view.get(key))]
    labelled = [(label, value) for label, value in figures if _squeezed(as_text(label)) in words]
    for label, value in (*labelled, *((label, view.get(key)) for key, label in _WORDS.items())):
        if _squeezed(text := as_text(value).replace("*", ""))[:_LONGEST_QUOTED] in words:
            yield as_text(label), text
    for ability in (each for key in _ABILITIES for each in _records(view.get(key))):
        if _squeezed(name := as_text(ability.get("name"))) in words:
            yield name, {key: value for key, value in ability.items() if isinstance(value, str | int)}
    if view.get("numbers") and not view.get("number") and str(view["numbers"][-1]) in words:
        yield "how many", str(len(view["numbers"]))
    yield from ((label, Path(as_text(view[key])).name) for key, label in _LOOKS.items() if view.get(key))


def _of_fight(piece: Piece, fight: Fight, words: str) -> Iterator[tuple[str, object]]:
    named: dict[str, list[object]] = {}
    for entry in (*fight.creatures, *fight.hazards):
        if _squeezed(entry.name) in words:
            named.setdefault(entry.name, []).append({**entry.by_key, "portrait": None})
    yield from named.items()
    yield "options", {key: value for key, value in fight.options.items() if key in fight.options.places}
    yield "rounds", str(fight.rounds) if "rounds" in fight.entry.places else None
    if piece.fight and piece.audience != "players":
        yield from (("notes", fight.notes), ("events", [event.by_key for event in fight.events]))
        yield "treasure", [(item.name, item.count, item.text) for item in fight.treasure]


def _records(items: object) -> list[dict[str, Any]]:
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _texts(items: list[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Text):
            yield item.text
        elif isinstance(item, Group):
            yield from _texts(item.items)


def _squeezed(text: str) -> str:
    return "".join(text.split()).casefold()


def _short(value: object) -> str:
    """A short text as it is, and anything else as a digest."""
    if isinstance(value, str) and len(value) <= _LONGEST_QUOTED:
        return value
    return "#" + hashlib.sha256(json.dumps(value, default=str).encode()).hexdigest()[:8]
