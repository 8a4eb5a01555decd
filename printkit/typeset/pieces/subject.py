"""What a piece is made for: a creature, a card, a status, or an item of a list of the user's own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from printkit.formulas import as_text
from printkit.present.views.actions import CardView
from printkit.present.views.creatures import CopyView, CreatureView, KnownCreature
from printkit.schema.keyed import Keyed
from printkit.schema.record import Record


class Subject(NamedTuple):
    name: str  # a creature's has its number
    item: Mapping[str, object]  # as the template read it
    view: Keyed | None  # what that was made from; none for an item of the user's own
    is_creature: bool = False
    owner: str | None = None  # the caster of a spell


def subject_of(item: object) -> Subject | None:
    """The subject for an item of a piece's `for`, which may be anything that a formula gives, if it has a name."""
    if not isinstance(item, dict):
        return None
    view = item.source if isinstance(item, Record) and isinstance(item.source, Keyed) else None
    if view and (copy := view.as_a(KnownCreature) or view.as_a(CopyView)):
        subject = Subject(copy.label, item, view, is_creature=True)
    elif view and (entry := view.as_a(CreatureView)):
        subject = Subject(entry.creature.name, item, view, is_creature=True)
    elif view and (card := view.as_a(CardView)):
        subject = Subject(card.action.name, item, view, owner=card.owner)
    else:
        subject = Subject(as_text(item.get("name")), item, view)
    return subject if subject.name else None
