"""Finds what a user stated and a rule set's `display` leaves out, so that it prints all the same."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from printkit.diagnostics import LentPlace
from printkit.files.shipped import is_built_in
from printkit.formulas import as_text
from printkit.formulas.items import fill, filled
from printkit.formulas.mechanics.dice import damage_types
from printkit.model.action import Action, Card, Hazard
from printkit.model.creature import Creature
from printkit.model.entry import Entry
from printkit.model.words import Words
from printkit.present.arrange.context import Context
from printkit.present.arrange.figures import figure
from printkit.present.views.figures import Displayed, Figure
from printkit.schema.fields import Keys
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record

Printed: TypeAlias = Sequence[tuple[str, object]]  # what `display` gives for one entry, as ids and values

_WORD = re.compile(r"\w+")
_is_ours = lru_cache(maxsize=256)(is_built_in)


class Shown(NamedTuple):
    """What a rule set's `display` gives for one action."""

    roll: Displayed
    harm: Displayed
    dice: Displayed
    tags: tuple[Figure, ...]

    @property
    def printed(self) -> Printed:
        return [("", self.roll), ("", self.harm), ("", self.dice), *((tag.id, tag.text) for tag in self.tags)]


def left_out_of_action(
    context: Context, action: Action, shown: Shown, display: Callable[[Record], Shown]
) -> Iterator[Figure]:
    """A tag for each of an action's or a card's figures that nothing else prints."""
    keys = context.rules.card if isinstance(action, Card) else context.rules.action
    labels = context.words.keys._asdict()
    stated = [
        key
        for key in _stated_keys(action)
        if key in keys
        and (keys[key].label or key in labels or key in ("kind", "cost", "phase"))
        and not (keys[key].hidden or _prints_anyway(context, action, key, shown))
    ]
    for key in _unprinted(action.by_key, keys, stated, shown.printed, lambda changed: display(changed).printed):
        value = action.by_key[key]
        if key in ("kind", "cost", "phase"):
            yield figure(key, _name_of_choice(context, key, as_text(value)))
        else:
            yield _as_stated(key, keys[key].label or labels[key], value)


def left_out_of_creature(creature: Creature, keys: Keys, display: Callable[[Record], Printed]) -> Iterator[Figure]:
    """A creature's stats that nothing prints. A score is never among them, as it prints as the bonus that it gives."""
    if stated := [key for key in _stated_keys(creature) if key in keys.declared and not keys[key].score]:
        for key in _unprinted(creature.by_key, keys, stated, display(creature.by_key), display):
            yield _as_stated(key, keys[key].label, creature.by_key[key])


def stated_figures(action: Action, keys: Iterable[str], words: Words) -> list[Figure]:
    """Those of these built-in keys that the user gave, for an entry that `display` is not asked about."""
    stated, labels = set(_stated_keys(action)), words.keys._asdict()
    return [_as_stated(key, labels[key], action.by_key[key]) for key in keys if key in stated and action.by_key[key]]


def stated_nature(creature: Creature) -> str:
    """As much of `large humanoid (orc)` as the user gave."""
    stated = set(_stated_keys(creature))
    size, kind, tags = (as_text(creature.by_key.get(key)) * (key in stated) for key in ("size", "type", "tags"))
    return " ".join(filter(None, (size, kind, tags and f"({tags})")))


def _stated_keys(entry: Entry) -> Iterator[str]:
    """The keys that the user's own files give, and not a built-in library."""
    return (
        key
        for key, place in entry.places.items()
        if place and not (isinstance(place, LentPlace) or _is_ours(place.file))
    )


def _prints_anyway(context: Context, action: Action, key: str, shown: Shown) -> bool:
    """True for a key that the aids print with no help from `display`."""
    card = action if isinstance(action, Card) else None
    match key:
        case "per":
            return bool(action.uses)
        case "projectiles":
            return shown.harm is not None
        case "makes":
            return card is None
        case "spell":
            return card is not None
        case "phase":  # creatures' actions stand under their phases, unless they come in turns
            return not (card or isinstance(action, Hazard) or fill(context.rules.round.by_turns, context.scope))
        case "kind":  # it is a card's subtitle, unless a school takes that place
            return card is not None and (card.spell or not card.school)
        case "attack" | "needs_dc" | "adds_modifier":
            return card is not None and card.spell and context.rules.has_spells
        case "scales" | "per_slot":
            return card is not None and bool(card.upcast)
    return False


def _unprinted(
    entry: Record, keys: Keys, stated: Iterable[str], printed: Printed, display: Callable[[Record], Printed]
) -> Iterator[str]:
    """The keys without which `display` would print the same. It is run again only for those not plainly there."""
    for key in stated:
        value, usual = entry.get(key), keys.defaults[key]
        if value is None or value == usual or _is_plainly_there(key, value, printed):
            continue
        lacks_its_type = keys[key].type == "dice" and not _is_plainly_there(
            key, damage_types(as_text(value)) or "", printed
        )
        if lacks_its_type or display(entry.changed(**{key: usual})) == printed:
            yield key


def _is_plainly_there(key: str, value: object, printed: Printed) -> bool:
    if not isinstance(value, str):
        return any(key == each for each, _ in printed)
    text = " ".join(as_text(each) for _, each in printed)
    return set(_WORD.findall(value.casefold())) <= set(_WORD.findall(text.casefold()))


def _name_of_choice(context: Context, key: str, value: str) -> str:
    """A kind, a cost or a phase reads well with no label."""
    if key == "cost" and (cost := context.rules.costs.find(value)):
        return cost.label
    for phase in filled(context.rules.phases, context.scope) if key == "phase" else ():
        if value == (phase["id"] or plain_key(as_text(phase["name"]))):
            return as_text(phase["name"])
    return value[:1].upper() + value[1:]


def _as_stated(key: str, label: str, value: object) -> Figure:
    """A value behind its label. A flag is its label alone."""
    return figure(key, label, None if value is True else as_text(value))
