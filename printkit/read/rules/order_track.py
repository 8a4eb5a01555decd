"""The keys of a rule set's `order_track`."""

from __future__ import annotations

from dataclasses import fields

from printkit.formulas.fields import formula_field, loop_field, words_field
from printkit.model.order_track import OrderTrackRules
from printkit.schema.fields import Field, Keys
from printkit.schema.record import Record

_SPOT = Keys(
    name=words_field("What it is called.", required=True),
    icon=Field("icon", "Its icon."),
    color=Field("color", "Its colour.", ("colour",)),
    when=formula_field("Leave it out unless this holds."),
).plus({"for": loop_field("Repeat it.")})

ORDER_TRACK = Keys(
    title=words_field("Its heading."),
    text=words_field("What to roll, and who goes first. By default the round's `reroll`."),
    ties=words_field("What happens on equal totals."),
    lowest=formula_field("The lowest total that has a stop.", required=True),
    highest=formula_field("The highest total that has a stop.", required=True),
    low_first=Field("flag", "True if the lowest total goes first.", default=False),
    lanes=Field("records", "The spots beside each total: one for each group, or for each place in a tie.", of=_SPOT),
    chits=formula_field("How many chits a creature gets; by default 1. `most_attacks` counts its longest multiattack."),
    tray=Field(
        "records",
        "Spots after the last stop, for what waits until the round's end.",
        of=_SPOT.plus({"text": words_field("What goes there.")}),
    ),
    tray_title=words_field("The heading of the tray."),
)


def order_track_rules(written: Record | None) -> OrderTrackRules | None:
    if not written:
        return None
    values = {field.name: written[field.name] for field in fields(OrderTrackRules) if field.name in ORDER_TRACK}
    return OrderTrackRules(**values, where=written.where)
