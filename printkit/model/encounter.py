"""The public face of an evening: plain mappings, keyed as in `check --json`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from printkit.diagnostics import Diagnostic, Fault
from printkit.formulas.mechanics import dice
from printkit.model.evening import Evening
from printkit.model.fight import Fight, Matchup
from printkit.schema.record import Record


class Encounter:
    """What `printkit.load` returns."""

    def __init__(self, evening: Evening) -> None:
        self.evening, fight = evening, evening.whole if evening.lists_fights else evening.fights[0]
        self._fight = fight
        self.path: Path = evening.path
        self.system: str = evening.rules.id
        self.title: str | None = evening.title
        self.options: Record = fight.options
        self.rounds: int = fight.rounds
        self.party: list[Record] = [creature.by_key for creature in fight.party]
        self.npcs: list[Record] = [creature.by_key for creature in fight.npcs]
        self.cards: list[Record] = [card.by_key for card in fight.cards]
        self.statuses: list[Record] = [status.by_key for status in fight.statuses]
        self.matchups: list[Matchup] = list(fight.matchups)
        self.diagnostics: list[Diagnostic] = list(evening.diagnostics)

    @property
    def odds(self) -> list[dict[str, Any]]:
        return _odds(self._fight)

    @property
    def fights(self) -> list[dict[str, Any]]:
        """Each fight by itself. The other lists hold the whole evening: each kind once, with its largest count."""
        return [
            {
                "title": fight.title,
                "options": fight.options,
                "rounds": fight.rounds,
                "party": [_creature_json(creature.by_key) for creature in fight.party],
                "npcs": [_creature_json(creature.by_key) for creature in fight.npcs],
                "odds": _odds(fight),
                **_scene_json(fight),
                **{key: fight.scope[key] for key in self.evening.rules.encounter_figures},
            }
            for fight in self.evening.fights
        ]

    def as_json(self) -> dict[str, Any]:
        rules, fight = self.evening.rules, self._fight
        return {
            "system": self.system,
            "title": self.title,
            "options": self.options,
            "rounds": self.rounds,
            **{key: fight.scope[key] for key in rules.encounter_figures},
            "party": list(map(_creature_json, self.party)),
            "npcs": list(map(_creature_json, self.npcs)),
            "cards": list(map(_action_json, self.cards)),
            "odds": self.odds,
            **{key: value for key, value in _scene_json(fight).items() if key not in rules.encounter_figures},
            **({"fights": self.fights} if self.evening.lists_fights else {}),
        }


def _scene_json(fight: Fight) -> dict[str, Any]:
    return {
        "difficulty": fight.difficulty and fight.difficulty._asdict(),
        "hazards": [_action_json(hazard.by_key) for hazard in fight.hazards],
        "treasure": [_action_json(item.by_key) for item in fight.treasure],
    }


def _odds(fight: Fight) -> list[dict[str, Any]]:
    return [
        {
            "attacker": each.attacker.name,
            "attacker_id": each.attacker.id,
            "action": each.action.name,
            "target": each.target.name,
            "target_id": each.target.id,
            **each.figures,
        }
        for each in fight.matchups
        if each.kind == "odds"
    ]


def _creature_json(creature: Record) -> dict[str, Any]:
    lists = [key for key in ("actions", "traits", "spells") if isinstance(creature[key], list)]
    return {**creature, **{key: list(map(_action_json, creature[key])) for key in lists}}


def _action_json(action: Record) -> dict[str, Any]:
    """`damage` is the dice alone, and its types stand apart."""
    if not isinstance(damage := action.get("damage"), str):
        return {**action, "damage_type": None}
    try:
        return {**action, "damage": dice.dice_only(damage), "damage_type": dice.damage_types(damage)}
    except Fault:  # a rule set may declare `damage` as free text
        return {**action, "damage_type": None}
