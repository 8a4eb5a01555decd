"""A rule set's `costs:`, and the `cost` key that they give to actions and traits."""

from __future__ import annotations

from printkit.diagnostics import Report, quoted
from printkit.model.costs import Cost, Costs
from printkit.schema.fields import Field, Keys
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record

COST = Keys(
    name=Field("text", "What an action's `cost` calls it.", required=True),
    aliases=Field("text", "Other words for it.", many=True),
    label=Field("text", "Its tag on paper; by default its name."),
    heading=Field("text", "What stands over such actions on the DM's pages; by default its label."),
    default=Field("flag", "True for the cost of an action that names none. It prints no tag.", default=False),
    tag=Field("flag", "False prints no tag for it, as when `display` has one of its own.", default=True),
    opens_phase=Field("flag", "True if such actions come before all others in their phase.", default=False),
    casting_time=Field("text", "What a spell with this cost prints, if it has no `casting_time`."),
)


def costs_of(written: list[Record], report: Report) -> Costs:
    defaults = [each for each in written if each["default"]]
    for second in defaults[1:]:
        message = f"{quoted(defaults[0]['name'])} is the default cost already"
        report.error(second.place("default"), message, "keep `default: true` for one cost")
    return Costs(tuple(map(_cost, written)), defaults[0]["name"] if defaults else None)


def _cost(written: Record) -> Cost:
    name = written["name"]
    label = written["label"] or name[:1].upper() + name[1:]
    return Cost(
        name=name,
        label=label,
        heading=written["heading"] or (None if written["default"] else label),
        aliases=tuple(written["aliases"]),
        is_tag=written["tag"] and not written["default"],
        opens_phase=written["opens_phase"],
        casting_time=written["casting_time"],
    )


def with_costs(keys: Keys, costs: Costs, default: str | None) -> Keys:
    """An action's or a trait's keys, with `cost` as a choice of these. With no costs at all, any word will do."""
    names = {plain_key(cost.name): cost.name for cost in costs.declared}
    aliases = {plain_key(alias): cost.name for cost in costs.declared for alias in cost.aliases}
    choices = names | {alias: name for alias, name in aliases.items() if alias not in names}
    return keys.plus({"cost": keys["cost"]._replace(choices=choices, default=default, open=not choices)})


def with_any_cost(keys: Keys) -> Keys:
    """The same keys for another game's entry, whose cost this rule set may not have."""
    return keys if "cost" in keys.declared else keys.plus({"cost": keys["cost"]._replace(open=True)})
