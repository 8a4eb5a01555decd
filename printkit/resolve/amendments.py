"""What an entry changes in the creature that it starts from: `hp: +10`, `actions+`, `traits-` and `immunities+`."""

from __future__ import annotations

from collections.abc import Mapping
from operator import itemgetter

from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.model.ruleset import RuleSet
from printkit.schema import values
from printkit.schema.nodes import where_of
from printkit.schema.record import Record


def action_lists(rules: RuleSet) -> tuple[str, ...]:
    """The keys under which a creature lists what it can do."""
    return ("actions", "traits", "spells") if rules.has_spells else ("actions", "traits")


def add_amounts(creature: Record, amounts: Mapping[str, str], rules: RuleSet, report: Report) -> None:
    for key, typed in amounts.items():
        where, field = where_of(typed, creature.where), rules.stats[key]
        with report.catching(where):
            more = values.number(typed) or 0
            if not isinstance(creature[key], int):
                message = f"{quoted(creature['name'])} states no `{key}` for {quoted(typed)} to change"
                report.warn(where, message, "write the whole number, with no sign")
            elif field.least <= creature[key] + more <= field.most:
                creature[key], creature.places[key] = creature[key] + more, where
            else:
                message = f"{key}: {quoted(typed)} takes its own {creature[key]:,} to {creature[key] + more:,}"
                raise Fault(message, f"the result must be from {field.least:,} to {field.most:,}")


def change_lists(creature: Record, rules: RuleSet, report: Report, replaces: bool) -> None:
    """`replaces` says that an added item takes the place of its namesake."""
    for key in action_lists(rules):
        _follow_rewording([*creature[key + "-"], *creature[key + "+"]], creature[key], rules)
        unwanted = [
            each for each in creature.pop(key + "-") if not creature["losses"].lacks(each["name"], creature[key])
        ]
        added, creature[key] = creature.pop(key + "+"), _without(creature[key], unwanted, report)
        same = itemgetter("name", "cost") if key == "actions" else itemgetter("name")
        replaced = set(map(same, added)) if replaces else ()
        creature[key] = [each for each in creature[key] if same(each) not in replaced] + added


def _follow_rewording(changes: list[Record], items: list[Record], rules: RuleSet) -> None:
    """An item that the rule set has reworded, such as "Sneak Attack (1/Turn)", still answers to the book's name."""
    names = {item["name"].casefold() for item in items}
    for change in (change for change in changes if change["name"].casefold() not in names):
        if (name := rules.reworded({"name": change["name"]})["name"]).casefold() in names:
            change["name"] = name


def add_words(creature: Record, additions: Mapping[str, object]) -> None:
    for key, more in additions.items():
        words = more if isinstance(more, list) else [more]
        creature[key] = values.text(", ".join(str(part) for part in (creature[key], *words) if part))


def drop_lost_attacks(creature: Record, base: Record) -> None:
    """A routine no longer counts an attack that was left out."""
    lost = {action["name"] for action in base["actions"]} - {action["name"] for action in creature["actions"]}
    for action in creature["actions"]:
        if action["makes"]:
            action["makes"] = {name: count for name, count in action["makes"].items() if name not in lost}


def _without(items: list[Record], unwanted: list[Record], report: Report) -> list[Record]:
    names = [item["name"] for item in items]
    for each in unwanted:
        kept = [item for item in items if item["name"].casefold() != each["name"].casefold()]
        if len(kept) == len(items):
            hint = suggest(each["name"], names, "remove this line")
            report.warn(each.where, f"there is no {quoted(each['name'])} to leave out", hint)
        items = kept
    return items
