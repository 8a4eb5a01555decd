"""A rule set's `display:`, with a tag for what it declares and `display` says nothing of."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields

from printkit.formulas import Formula, Scope, as_text
from printkit.formulas.items import Items
from printkit.model.costs import Costs
from printkit.model.ruleset import Display
from printkit.schema.fields import Field, Keys
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record


def display_of(written: Record, costs: Costs | None, unshown_actions: Mapping[str, str]) -> Display:
    """`costs` is none where the rule set has made `cost` a stat of its own."""
    tags = _with_cost_tags(written["tags"], costs) if costs else written["tags"]
    display = written.changed(tags=[*tags, *(_stat_tag(key, label) for key, label in unshown_actions.items())])
    return Display(*(display[field.name] for field in fields(Display)))


def _with_cost_tags(tags: Items, costs: Costs) -> Items:
    """A cost prints its own label, and no other tag for it. Another game's cost prints its name if no tag says it."""
    labels: dict[str | None, str | None] = {cost.name: cost.label if cost.is_tag else None for cost in costs.declared}
    kept = [tag for tag in tags if not (labels.get(tag["cost"]) or (tag["cost"] and tag["cost"] == costs.default))]
    labels |= {tag["cost"]: None for tag in kept}
    labels[None] = None

    def label(scope: Scope) -> str | None:
        cost = scope["cost"]
        return labels[cost] if cost in labels else str(cost).capitalize()

    return [*kept, _tag("cost", label, value=lambda scope: True, when=label)]


def _stat_tag(key: str, label: str) -> Record:
    return _tag(key, lambda scope: label, value=lambda scope: scope[key])


def _tag(id_: str, label: Formula, value: Formula, when: Formula | None = None) -> Record:
    return Record({"for": None}, id=id_, when=when, label=label, value=value, corner=False, cost=None)


def displayed_keys(lineage: Iterable[Mapping[str, object]]) -> set[str]:
    """The declared keys that `display` or a hero card's caption names, in the file that declares them or a later one.

    So a parent's formula hides no key that its heir adds, and what an heir drops from `display` stays out of it.
    """
    declared: set[str] = set()
    displayed: set[str] = set()
    for file in map(_by_key, lineage):
        for section in file.get("stats"), file.get("action_stats"), _by_key(file.get("figures")).get("creature"):
            declared.update(_by_key(section))
        displayed |= declared & _names_in([file.get("display"), _by_key(file.get("hero_card")).get("caption")])
    return displayed


def _by_key(section: object) -> dict[str, object]:
    return {plain_key(key): value for key, value in section.items()} if isinstance(section, dict) else {}


def _names_in(formulas: object) -> set[str]:
    if isinstance(formulas, dict | list):
        return set().union(*map(_names_in, formulas.values() if isinstance(formulas, dict) else formulas))
    return set(re.findall(r"\w+", formulas)) if isinstance(formulas, str) else set()


def briefing_for_unused_keys(ruleset: Mapping[str, object], keys: Keys) -> Items:
    """A line for each key that a rule set adds to the encounter file and names in no formula."""
    sections = {plain_key(name): section for name, section in ruleset.items()}
    declarations = sections.pop("keys", None)
    names = list(_by_key(declarations))
    used = _names_in(list(sections.values())) if names else set()
    return [
        _briefing_line(name, keys[name]) for name in names if name in keys.declared - used and not keys[name].hidden
    ]


def _briefing_line(key: str, field: Field) -> Record:
    def text(scope: Scope) -> str:
        return "" if scope[key] == field.default else as_text(scope[key])

    return Record({"for": None}, when=text, name=lambda scope: field.label, text=text, blank=None)


def unshown(declarations: object, keys: Keys, shown: set[str]) -> dict[str, str]:
    """The labels of what a rule set declares and `display` does not use, so that it prints without more ado."""
    names = list(_by_key(declarations))
    unfit = {key for key, field in keys.items() if field.hidden or field.type == "prose"}  # prose prints as a detail
    printable = [name for name in names if name not in shown | unfit]
    return {name: keys[name].label if name in keys else name.replace("_", " ").capitalize() for name in printable}
