"""A rule set's `display:`, with a tag for what it declares and `display` says nothing of."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import fields

from printkit.files.shipped import is_built_in
from printkit.formulas import Formula, Scope, as_text
from printkit.formulas.items import Items
from printkit.model.costs import Costs
from printkit.model.ruleset import Display
from printkit.schema.fields import Field, Keys
from printkit.schema.nodes import plain_key, where_of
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


def names_in(display: object) -> set[str]:
    """The names that the formulas of a `display:` use, where a user wrote them."""
    if isinstance(display, dict | list):
        return set().union(*map(names_in, display.values() if isinstance(display, dict) else display))
    return set(re.findall(r"\w+", str(display))) if _is_the_users(display) else set()


def briefing_for_unused_keys(ruleset: Mapping[str, object], keys: Keys) -> Items:
    """A line for each key that a user adds to the encounter file and names in no formula."""
    sections = {plain_key(name): section for name, section in ruleset.items()}
    declarations = sections.pop("keys", None)
    names = [plain_key(name) for name in declarations if _is_the_users(name)] if isinstance(declarations, dict) else []
    used = names_in(list(sections.values())) if names else set()
    return [
        _briefing_line(name, keys[name]) for name in names if name in keys.declared - used and not keys[name].hidden
    ]


def _briefing_line(key: str, field: Field) -> Record:
    def text(scope: Scope) -> str:
        return "" if scope[key] == field.default else as_text(scope[key])

    return Record({"for": None}, when=text, name=lambda scope: field.label, text=text, blank=None)


def unshown(declarations: object, keys: Keys, shown: set[str]) -> dict[str, str]:
    """The labels of what a user declares and `display` does not use, so that it prints without more ado."""
    names = [plain_key(name) for name in declarations if _is_the_users(name)] if isinstance(declarations, dict) else []
    unfit = {key for key, field in keys.items() if field.hidden or field.type == "prose"}  # prose prints as a detail
    printable = [name for name in names if name not in shown | unfit]
    return {name: keys[name].label if name in keys else name.replace("_", " ").capitalize() for name in printable}


def _is_the_users(value: object) -> bool:
    where = where_of(value)
    return where is not None and not is_built_in(where.file)
