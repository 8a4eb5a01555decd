"""Makes the views of a caster's spells and slots, for its cards and for the DM's lists."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printkit.frozen import replace
from printkit.model.action import Card
from printkit.model.creature import Creature
from printkit.model.pencil import BLANK
from printkit.model.words import Words
from printkit.present.arrange.actions import text_of
from printkit.present.arrange.cards import as_on_a_card
from printkit.present.arrange.context import Context
from printkit.present.arrange.figures import figure, ticks
from printkit.present.views.actions import ActionView, SpellView
from printkit.present.views.figures import Pool


def spell_view(context: Context, caster: Creature, spell: Card) -> SpellView:
    icon, color = (spell.look.icon, spell.look.color) if spell.look else (None, None)
    takes_slot = bool(spell.level) and not (spell.at_will or spell.uses or spell.cast_by)
    is_raised = spell.base_level is not None and spell.level != spell.base_level
    can_raise = takes_slot and any(caster.slots[spell.level or 0 :])
    upcast = spell.upcast if caster.pc or spell.level == 0 or can_raise or is_raised else None
    view = SpellView(
        action=spell,
        text=text_of(spell),
        icon=icon,
        color=color,
        owner=caster.name_shown,
        upcast=upcast,
        in_full=spell.matters_in_a_fight,
        takes_slot=takes_slot,
    )
    view = as_on_a_card(context, view)
    return replace(view, more=view.more if upcast else None, ticks=ticks(view.boxes, caster.numbers))


def slots(caster: Creature, words: Words) -> Iterator[Pool]:
    """In pencil they have no number, and boxes for the most that the caster can come to have."""
    kinds = {"slots": () if caster.has_only_pact_slots else caster.slots, "pact_slots": caster.pact_slots}
    for key, counts in kinds.items():
        for level, count in enumerate(counts, 1):
            if count:
                label = BLANK if caster.blanks and key == "pact_slots" else words.ordinal(level)
                value = None if caster.blanks else count
                yield Pool(id=key, level=level, label=label, value=value, ticks=ticks(count, caster.numbers))


def labelled(slots: Sequence[Pool], words: Words) -> Iterator[Pool]:
    """Slots for a line of pools, where the first of each kind says what they are."""
    for place, pool in enumerate(slots):
        if place and pool.id == slots[place - 1].id:
            yield pool
        else:
            label = words.cheat_sheet.first_slots if pool.id == "slots" else words.cheat_sheet.pact_slots
            yield replace(pool, label=label.format(level=pool.label))


def naming_other_spells(
    actions: Sequence[ActionView], spells: Sequence[SpellView], words: Words
) -> Iterator[ActionView]:
    """A caster's actions, in which the list of its spells has only those that do not print in full.

    Where no action holds that list, one is added for it.
    """
    others = [spell for spell in spells if not spell.in_full]
    named = words.spell_lists.others.format(spells=", ".join(map(_in_brief, others))) if others else None
    for view in actions:
        if spells and view.action.own_text is not None:
            view, named = replace(view, text=" ".join(filter(None, (view.action.own_text, named))) or None), None
        yield view
    if named:
        heading = replace(others[0].action, name=words.spell_lists.heading, level=None, uses=None, recharge=None)
        heading = replace(heading, to_hit=None, damage=None, dc=None, save=None)
        yield replace(
            others[0],
            action=heading,
            text=named,
            roll=None,
            harm=None,
            dice=None,
            allowance=None,
            boxes=0,
            ticks=(),
            tags=(),
        )


def _in_brief(spell: SpellView) -> str:
    notes = "; ".join(filter(None, [None if spell.action.cast_by else spell.allowance, spell.action.limit]))
    return f"{spell.action.name} ({notes})" if notes else spell.action.name


def as_action(deed: ActionView, words: Words) -> ActionView:
    """A spell for a list of actions, where its tags and its text must say all of it. Any other deed stays as it is."""
    if not (isinstance(deed, SpellView) and deed.in_full):
        return deed
    spell, said = deed.action, words.spell_lists
    rank = said.level.format(ordinal=words.ordinal(spell.level)) if spell.level else spell.level == 0 and said.cantrip
    lasts = [
        said.concentration if spell.concentration else None,
        None if spell.is_instant else spell.duration,
    ]
    before = {"level": rank, "at_will": spell.at_will and bool(spell.level) and said.at_will, "limit": spell.limit}
    after = {"adds_modifier": spell.adds_modifier and said.modifier, "duration": ", ".join(filter(None, lasts))}
    first, last = ([figure(key, text) for key, text in each.items() if text] for each in (before, after))
    tags = (*first, *(tag for tag in deed.tags if tag.text), *last)
    return replace(deed, tags=tags, text=" ".join(filter(None, [deed.text, deed.more])) or None)
