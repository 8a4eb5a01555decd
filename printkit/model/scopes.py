"""The names that a rule set's formulas see for one creature or one action, on top of those of the fight."""

from __future__ import annotations

from printkit.formulas import Scope
from printkit.schema.record import Record


def creature_scope(fight: Scope, creature: Record) -> Scope:
    return {**fight, **creature, "creature": creature}


def action_scope(fight: Scope, creature: Record, action: Record) -> Scope:
    return {**fight, **action, "creature": creature, "action": action, "on_card": creature is card_holder(fight)}


def card_holder(fight: Scope) -> Record:
    """The PC with no name and no figures to whom loose cards belong. Formulas know it as `nobody`."""
    holder: Record = fight["nobody"]
    return holder
