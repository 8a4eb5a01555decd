"""An evening as users' programs see it, through `printkit.load` and `check --json`: mappings, read by key."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from printkit.diagnostics import Diagnostic, Fault
from printkit.formulas.mechanics import dice
from printkit.model.action import Action
from printkit.model.creature import Creature
from printkit.model.evening import Evening
from printkit.model.fight import Fight
from printkit.model.matchup import Matchup
from printkit.schema.keyed import plain
from printkit.schema.record import Record

Json = dict[str, Any]


class Encounter:
    """What `printkit.load` returns. For an evening its lists hold each kind once, with its largest count."""

    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        self._fight = fight = evening.merged_fight if evening.lists_fights else evening.fights[0]
        self.path: Path = evening.path
        self.system: str = evening.rules.id
        self.title: str | None = evening.title
        self.options: Record = fight.options
        self.rounds: int = fight.rounds
        self.party: list[Record] = plain(fight.party)
        self.npcs: list[Record] = plain(fight.npcs)
        self.cards: list[Record] = plain([card.in_truth for card in fight.cards])
        self.statuses: list[Record] = plain(fight.statuses)
        self.matchups: list[Matchup] = list(fight.matchups)
        self.diagnostics: list[Diagnostic] = list(evening.diagnostics)

    @property
    def odds(self) -> list[Json]:
        return _odds_json(self._fight)

    @property
    def fights(self) -> list[Json]:
        """Each fight by itself."""
        return [{"title": fight.title, **_fight_json(fight), **fight.figures} for fight in self.evening.fights]

    def as_json(self) -> Json:
        fight = self._fight
        return {
            "system": self.system,
            "title": self.title,
            **_fight_json(fight),
            **fight.figures,
            "cards": [_action_json(card.in_truth) for card in fight.cards],
            **({"fights": self.fights} if self.evening.lists_fights else {}),
        }


def _fight_json(fight: Fight) -> Json:
    return {
        "options": fight.options,
        "rounds": fight.rounds,
        "party": list(map(_creature_json, fight.party)),
        "npcs": list(map(_creature_json, fight.npcs)),
        "odds": _odds_json(fight),
        "difficulty": fight.difficulty and fight.difficulty._asdict(),
        "map": _map_json(fight),
        "hazards": list(map(_action_json, fight.hazards)),
        "treasure": list(map(_action_json, fight.treasure)),
    }


def _map_json(fight: Fight) -> Json | None:
    """An evening has one only if its fights have no other."""
    if len(maps := fight.maps) != 1:
        return None
    part, sheets = maps[0].part, len(maps[0].tiling.sheets)
    return {"columns": part.columns, "rows": part.rows, "scale_from": maps[0].scale_from, "sheets": sheets}


def _odds_json(fight: Fight) -> list[Json]:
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


def _creature_json(creature: Creature) -> Json:
    """A rule set may declare `spells` as a stat of its own, which then stays as it is."""
    lists = {"actions": creature.actions, "traits": creature.traits, "spells": creature.spells}
    lists["items"] = tuple(item.in_truth for item in creature.items)
    retinue = {"forms": creature.forms, "companions": creature.companions, "summons": creature.summons}
    return {
        **creature.by_key,
        **{key: list(map(_action_json, actions)) for key, actions in lists.items() if actions},
        **{key: list(map(_creature_json, creatures)) for key, creatures in retinue.items() if creatures},
    }


def _action_json(action: Action) -> Json:
    """`damage` is the dice alone, and its types stand apart."""
    keyed = action.by_key
    if not isinstance(damage := keyed.get("damage"), str):
        return {**keyed, "damage_type": None}
    try:
        return {**keyed, "damage": dice.dice_only(damage), "damage_type": dice.damage_types(damage)}
    except Fault:  # a rule set may declare `damage` as free text
        return {**keyed, "damage_type": None}
