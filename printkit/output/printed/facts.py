"""The main facts that a piece shows, by the word that a person would use for each. They explain a change."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from printkit import units
from printkit.art.drawing import Group, Item, Text
from printkit.formulas import as_text
from printkit.model.fight import Fight
from printkit.model.options import PrintOptions
from printkit.present.views.actions import CardView
from printkit.present.views.creatures import CopyView, CreatureView, Kind, KnownCreature, Look
from printkit.present.views.figures import Figure, Stat
from printkit.schema.keyed import Keyed
from printkit.typeset.pieces.piece import Piece
from printkit.typeset.pieces.subject import Subject

_LONGEST_QUOTED = 30
_as_json = json.JSONEncoder(default=str).encode
Fact = tuple[str, object]  # its label, and its value


def facts_of(piece: Piece, fight: Fight, options: PrintOptions) -> dict[str, str]:
    """What a piece shows. `fight` is the one that it is made for, or all of them as one."""
    words = _squeezed("".join(_texts([*piece.front, *(piece.back or ())])))
    own = _of_subject(piece.subject, words) if piece.subject else _of_fight(piece, fight, words)
    settings = {
        "size": units.in_mm(piece.size),
        "ink": options.ink if options.ink != "color" else None,
        "theme": options.theme and _file_name(options.theme),
        "reverse": "yes" if piece.back is not None else None,
    }
    return {label: _short(value) for label, value in (*own, *settings.items()) if value}


def _of_subject(subject: Subject, words: str) -> Iterator[Fact]:
    """Only what can be found among the piece's `words`: a token does not change with its creature's HP."""
    if subject.view and subject.is_creature:
        yield from _of_creature(subject.view, words)
    elif subject.view and (card := subject.view.as_a(CardView)):
        yield from _figures(card.figures, words)
        yield from _quoted([("text", card.text), ("kind", card.action.kind), ("back", card.action.back)], words)
        yield from _looks(card.color, card.icon, card.action.portrait)
    else:  # an item of any list, which may be the user's own
        yield from _quoted(((key, subject.item.get(key)) for key in ("notes", "text", "kind", "back")), words)
        yield from _looks(*map(subject.item.get, ("color", "icon", "portrait")))


def _of_creature(view: Keyed, words: str) -> Iterator[Fact]:
    """Of an NPC as players know it there is no entry, but only a name and a look."""
    entry, copy = view.as_a(CreatureView), view.as_a(KnownCreature) or view.as_a(CopyView)
    if entry:
        yield from _figures([*entry.stats, *entry.details, *entry.scores], words)
        if track := entry.track:
            yield from _quoted([(f"{track.label} left", track.left)], words)
    if named := copy or entry:
        yield from _quoted([("name", named.shown)], words)
    if entry:
        yield from _quoted([("player", entry.creature.player), ("notes", entry.creature.notes)], words)
        for ability in (*entry.actions, *entry.traits, *entry.spells):
            if _squeezed(ability.action.name) in words:
                # Figures that are left to be pencilled in are not on the piece.
                yield ability.action.name, [ability.action.text] if ability.action.blanks else _plain_values(ability)
        numbers = (view.as_a(Kind) or entry.creature).numbers
        if numbers and not (copy and copy.number) and str(numbers[-1]) in words:
            yield "how many", str(len(numbers))
    if look := entry or view.as_a(Look):
        yield from _looks(look.color, look.icon, look.portrait)


def _figures(figures: Iterable[Stat | Figure], words: str) -> Iterator[Fact]:
    return _quoted(((each.label, each.value) for each in figures if _squeezed(each.label) in words), words)


def _quoted(facts: Iterable[Fact], words: str) -> Iterator[Fact]:
    """The facts whose values start somewhere in `words`."""
    for label, value in facts:
        text = as_text(value).replace("*", "")
        if text and _squeezed(text[: 3 * _LONGEST_QUOTED])[:_LONGEST_QUOTED] in words:
            yield label, text


def _looks(color: object, icon: object, portrait: object) -> Iterator[Fact]:
    looks = ("colour", color), ("icon", icon), ("portrait", portrait)
    return ((label, _file_name(as_text(value))) for label, value in looks if value)


@lru_cache(maxsize=1024)
def _file_name(path: str) -> str:
    return Path(path).name


def _plain_values(view: Keyed) -> dict[str, object]:
    return {key: value for key, value in view.by_key.items() if isinstance(value, str | int)}


def _of_fight(piece: Piece, fight: Fight, words: str) -> Iterator[Fact]:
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
    return "#" + hashlib.sha256(_as_json(value).encode()).hexdigest()[:8]
