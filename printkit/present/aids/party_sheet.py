"""The party sheet: each PC whole, once for an evening, since damage and slots last from fight to fight."""

from __future__ import annotations

from printkit.formulas import as_text
from printkit.formulas.items import fill
from printkit.frozen import frozen, replace
from printkit.model.scopes import creature_scope
from printkit.present.aids.deed_tables import Columns, columns_for
from printkit.present.aids.stat_blocks import StatBlock, stat_block
from printkit.present.arrange.kinds import kind_of
from printkit.present.fight_views import TrueViews
from printkit.schema.keyed import Keyed


@frozen
class PartySheet(Keyed):
    """All that the party sheet lays out."""

    party: tuple[StatBlock, ...]  # each PC
    columns: Columns  # the widths that all its tables of deeds share, so that they line up


def party_sheet(views: TrueViews) -> PartySheet:
    """A PC whose figures differ between fights has one block, unless what they can do differs too."""
    party: dict[object, StatBlock] = {}
    for view in views.party:
        block = stat_block(views.context, replace(kind_of([view]), waves=(), hiding=()), by_turns=True)
        party.setdefault(_features(block), _for_an_evening(views, block))
    blocks = tuple(party.values())
    return PartySheet(party=blocks, columns=columns_for(line for block in blocks for line in block.deeds))


def _for_an_evening(views: TrueViews, block: StatBlock) -> StatBlock:
    """With its hero card's caption, and room for the damage of several fights."""
    scope = creature_scope(views.fight.scope, block.kind.entry.creature.by_key)
    captions = (as_text(fill(views.rules.hero_card.caption, scope)), block.caption)
    points = block.hit_points and replace(block.hit_points, lines=max(2, block.hit_points.lines), across=1)
    return replace(block, caption=" · ".join(filter(None, captions)), hit_points=points)


def _features(block: StatBlock) -> object:
    return (
        block.heading,
        block.feature_names,
        block.spell_names,
        block.spent,
        block.kind.entry.details,
        block.kind.entry.creature.notes,
        tuple((line.heading, line.notes, line.words, line.deed.roll, line.deed.harm) for line in block.deeds),
        tuple((trait.action.name, trait.text) for trait in block.passives),
    )
