"""Turns entries that have all their figures into the model's frozen creatures, actions and cards."""

from __future__ import annotations

from typing import TypeVar

from printkit.model.action import Action, Card, Trait
from printkit.model.creature import Creature
from printkit.model.rules_in_play import Event
from printkit.model.ruleset import RuleSet
from printkit.read.limits_in_names import daily_uses, states_a_limit
from printkit.read.round_end import acts_at_round_end
from printkit.resolve.narrowing import origin_of
from printkit.schema.fields import Keys
from printkit.schema.record import Record

_Action = TypeVar("_Action", bound=Action)
_RETINUE = ("forms", "companions", "summons")


def frozen_creature(entry: Record, rules: RuleSet) -> Creature:
    spells, slots = (entry["spells"], entry["slots"]) if rules.has_spells else ((), ())
    return Creature.of(
        entry,
        rules.creature,
        labels=tuple(entry.get("labels", ())),
        numbers=tuple(entry.get("numbers", ())),
        traits=tuple(_frozen_trait(trait, rules.action) for trait in entry["traits"]),
        actions=tuple(frozen_action(Action, action, rules.action) for action in entry["actions"]),
        spells=tuple(frozen_action(Card, spell, rules.action) for spell in spells or ()),
        items=tuple(frozen_card(item, rules.card) for item in carried_by(entry, rules)),
        slots=tuple(slots or ()),
        pact_slots=tuple(entry["pact_slots"] or ()) if rules.has_spells and "pact_slots" not in rules.stats else (),
        **{key: tuple(frozen_creature(each, rules) for each in entry.get(f"_{key}", ())) for key in _RETINUE},
    )


def carried_by(creature: Record, rules: RuleSet) -> list[Record]:
    """A rule set may have a stat of its own called `items`."""
    return [] if "items" in rules.creature.declared else list(creature["items"])


def frozen_action(kind: type[_Action], entry: Record, keys: Keys) -> _Action:
    return kind.of(entry, keys, has_limit_in_name=states_a_limit(entry["name"] or ""))


def frozen_card(entry: Record, keys: Keys) -> Card:
    """A card with the spells that it casts, and with the item that it stands for."""
    parts: dict[str, object] = {"_truth": (truth := entry.get("_truth")) and frozen_card(truth, keys)}
    if "casts" in keys and "casts" not in keys.declared:
        parts["casts"] = tuple(frozen_card(spell, keys) for spell in entry["casts"] or ())
    return frozen_action(Card, entry.changed(**parts), keys)


def frozen_events(fight: Record) -> tuple[Event, ...]:
    events = (Event(round=entry["round"], text=entry["text"], **origin_of(entry)) for entry in fight["events"])
    return tuple(sorted(events, key=lambda event: event.round))


def _frozen_trait(entry: Record, keys: Keys) -> Trait:
    name, uses = daily_uses(entry["name"])
    ends_round = acts_at_round_end(entry["trigger"], entry["text"])
    has_limit = states_a_limit(entry["name"])
    return Trait.of(entry, keys, has_limit_in_name=has_limit, pool_name=name, pool_uses=uses, ends_round=ends_round)
