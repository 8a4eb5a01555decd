"""An encounter, checked and with its figures worked out."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from printkit.diagnostics import Diagnostic, Fault, Where
from printkit.formula import Scope
from printkit.mechanics import dice
from printkit.model.ruleset import RuleSet
from printkit.model.theme import Theme
from printkit.resources import Library
from printkit.source.nodes import Record


class AidRequest(NamedTuple):
    name: str
    options: Any = None
    where: Where | None = None


class Matchup(NamedTuple):
    """One action against one target. `kind` is `odds` for an attack, `saves` for a save."""

    kind: str
    attacker: Record
    action: Record
    target: Record
    figures: dict[str, Any]


@dataclass(frozen=True)
class Encounter:
    """What `printkit.load` returns. Creatures, actions and cards are mappings, keyed as in `check --json`."""

    path: Path
    library: Library
    rules: RuleSet
    theme: Theme
    values: Record
    scope: Scope
    party: list[Record]
    npcs: list[Record]
    cards: list[Record]
    statuses: list[Record]
    matchups: list[Matchup]
    aids: list[AidRequest]
    diagnostics: list[Diagnostic]

    @property
    def system(self) -> str:
        return self.rules.id

    @property
    def title(self) -> str | None:
        return self.values["title"]

    @property
    def options(self) -> Record:
        return self.scope["options"]

    @property
    def rounds(self) -> int:
        return self.scope["rounds"]

    @property
    def odds(self) -> list[dict[str, Any]]:
        return [
            {
                "attacker": each.attacker["name"],
                "attacker_id": each.attacker["id"],
                "action": each.action["name"],
                "target": each.target["name"],
                "target_id": each.target["id"],
                **each.figures,
            }
            for each in self.matchups
            if each.kind == "odds"
        ]

    def as_json(self) -> dict[str, Any]:
        extras = [key for key, field in self.rules.encounter.items() if field.label]
        return {
            "system": self.system,
            "title": self.title,
            "options": self.options,
            "rounds": self.rounds,
            **{key: self.scope[key] for key in (*extras, *self.rules.figures["encounter"])},
            "party": [{**each, "actions": list(map(_as_json, each["actions"]))} for each in self.party],
            "npcs": [{**each, "actions": list(map(_as_json, each["actions"]))} for each in self.npcs],
            "cards": list(map(_as_json, self.cards)),
            "odds": self.odds,
        }


def _as_json(action: Record) -> dict[str, Any]:
    """`damage` is the dice alone, and its types stand apart."""
    if not isinstance(damage := action["damage"], str):
        return {**action, "damage_type": None}
    try:
        return {**action, "damage": dice.dice_only(damage), "damage_type": dice.damage_types(damage)}
    except Fault:  # a rule set may declare `damage` as free text
        return {**action, "damage_type": None}
