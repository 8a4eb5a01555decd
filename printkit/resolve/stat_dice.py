"""Works out dice that name a stat, such as `1d8+STR`, for the creature that rolls them."""

from __future__ import annotations

from printkit.diagnostics import Report, quoted
from printkit.formulas import Scope
from printkit.formulas.mechanics.arithmetic import modifier
from printkit.formulas.mechanics.dice import names_a_stat
from printkit.model.ruleset import RuleSet
from printkit.schema import dice
from printkit.schema.record import Record


def add_stats_to_dice(action: Record, owner: Record, rules: RuleSet, scope: Scope, report: Report) -> None:
    """A stat that the owner does not state stays a name, for the table to fill in."""
    for key in rules.card.rolled_with_stats:
        if not isinstance(typed := action.get(key), str) or typed == typed.lower():
            continue
        spellings = rules.card[key].stats
        values = {stat: _worth(stat, owner, rules, scope) for _, stat in spellings}
        with report.catching(action.place(key)):
            action[key] = dice.with_stats(typed, spellings, values)
            if names_a_stat(action[key]):
                message = f"{quoted(owner['name'])} lacks a stat in {quoted(typed)}, so the stat prints by its name"
                report.note(action.place(key), message, "give it that stat")


def _worth(stat: str, owner: Record, rules: RuleSet, scope: Scope) -> object:
    value, field = owner.get(stat), rules.stats[stat]
    if field.type == "dice":
        return value
    if not isinstance(value, int):
        return None
    if field.score:
        return rules.score_bonus({**scope, "score": value}) if rules.score_bonus else modifier(value)
    return value
