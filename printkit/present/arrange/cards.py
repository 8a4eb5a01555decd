"""Makes the views of cards: their subtitles, their figures and their small print."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from textwrap import shorten
from typing import TypeVar

from printkit.formulas import as_text
from printkit.formulas.mechanics import dice
from printkit.formulas.mechanics.functions import chunks
from printkit.frozen import replace
from printkit.model.action import Card
from printkit.model.fight import BaseFight
from printkit.model.pencil import BLANK
from printkit.model.words import Words
from printkit.present.arrange import items
from printkit.present.arrange.actions import several, text_of, with_figures
from printkit.present.arrange.context import Context
from printkit.present.arrange.figures import figure
from printkit.present.views.actions import CardView
from printkit.present.views.figures import Figure, FigureLine, GridCell

_View = TypeVar("_View", bound=CardView)

# The keys of an action that a spell's card gives in its own way, and so not as tags.
_RETOLD = frozenset(
    (
        "to_hit",
        "damage",
        "dc",
        "save",
        "half",
        "healing",
        "range",
        "area",
        "applies",
        "trigger",
    )
)
_FIGURES_TO_A_LINE = 3
_LETTERS_TO_A_LINE = 33  # at the smallest size of a figure
_LETTERS_TO_A_CELL = 26  # two lines of a spell's grid


def deck_views(context: Context, fight: BaseFight) -> Iterator[CardView]:
    """Each PC's own cards, and then the fight's, less the copies that those stand for."""
    owned = [(pc.name_shown, card) for pc in fight.party for card in pc.action_cards]
    for owner, card in owned:
        view = card_view(context, card)
        yield replace(view, owner=owner, subtitle=" · ".join(filter(None, [owner, view.subtitle])))
    dealt = Counter(card.name.casefold() for _, card in owned if card.is_listed_too)
    for card in fight.cards:
        left = card.count - dealt.pop(card.name.casefold(), 0)
        if left > 0:
            yield card_view(context, card if left == card.count else replace(card, count=left))


def card_view(context: Context, card: Card) -> CardView:
    return as_on_a_card(context, CardView(action=card, text=text_of(card), icon=card.icon, color=card.color))


def as_on_a_card(context: Context, view: _View) -> _View:
    """The view with all that its card prints."""
    view = with_figures(context, None, view)
    card, words = view.action, context.words
    price = next((tag for tag in view.tags if tag.corner), None)
    has_own_place = {"uses"} if card.is_item and card.level is None and view.ticks else set()
    tags = [tag for tag in view.tags if tag is not price and tag.id not in has_own_place]
    is_a_spell = context.rules.has_spells and card.spell and bool(card.level is not None or card.school or card.attack)
    is_retold = is_a_spell or (context.rules.has_spells and card.is_item)
    if is_retold:
        retold = _RETOLD | {"rider"} if card.save and not card.rider_damage else _RETOLD
        others = [tag for tag in tags if tag.id not in retold and not _casting_time(context, tag.id)]
        figures = (*_spell_rolls(view, words), *others)
    else:
        figures = (*_rolls(view, words), *tags)
    figures = (*items.equipment_figures(card, words.items), *figures)
    facts = (*items.item_facts(card, words.items), *_facts(context, card, is_a_spell, is_retold))
    rank = _rank(card, words) or card.kind
    subtitle = rank_line = " · ".join(filter(None, [rank, card.rarity]))
    grid, other_facts = _grid(context, card, facts) if is_a_spell else ((), facts)
    if card.is_item and not is_a_spell:
        grid, rank_line = items.item_grid(context, card), rank or ""
        other_facts = tuple(fact for fact in facts if not items.is_in_the_grid(fact, card))
    return replace(
        view,
        subtitle=subtitle,
        rank_line=rank_line,
        seal=view.icon if card.is_item and card.level is None else None,
        level_badge=None if card.level is None else str(card.level),
        price=price,
        figures=figures,
        figure_lines=_in_lines(figures, view.color, bool(view.text)),
        facts=facts,
        spell_grid=grid,
        other_facts=other_facts,
        more="\n".join(filter(None, [_upcast(card, words), *items.item_rules(card, words.items)])) or None,
        table_view=items.table_view(card.table) if card.table else None,
        spendable=tuple(items.spendable(view, words.items)),
        text_size="body" if facts or grid or card.table else "lead",
        has_own_back=bool(card.back or card.back_picture),
        credit=" ".join(credit.short for credit in card.credits) or None,
    )


@lru_cache(maxsize=1024)
def _in_lines(figures: tuple[Figure, ...], color: str | None, has_text: bool) -> tuple[FigureLine, ...]:
    """Cards with equal figures share their lines, which are then set once."""
    marked = [replace(each, value=None, is_blank=True) if _is_to_be_written_in(each) else each for each in figures]
    longest = max((len(word) for each in figures for word in (each.value or "").split()), default=1)
    rows = chunks(marked, min(_FIGURES_TO_A_LINE, max(1, _LETTERS_TO_A_LINE // longest)))
    return tuple(
        FigureLine(
            figures=tuple(row), color=color, rule=f"{color} light" if has_text or row is not rows[-1] else "none"
        )
        for row in rows
    )


def _is_to_be_written_in(each: Figure) -> bool:
    return each.value == BLANK or (each.value is None and each.id in ("to_hit", "dc"))


def _casting_time(context: Context, cost_name: str | None) -> str | None:
    """How a spell's card says this cost. A cost's tag has its name for an id."""
    cost = context.rules.costs.find(cost_name)
    return cost.casting_time if cost else None


def _rolls(view: CardView, words: Words) -> Iterator[Figure]:
    if view.roll is not None:
        yield figure("to_hit", words.actions.to_hit, as_text(view.roll))
    if view.harm is not None:
        yield figure("damage", words.actions.damage, as_text(view.harm), as_text(view.dice))


def _spell_rolls(view: CardView, words: Words) -> Iterator[Figure]:
    """What a player rolls for a spell. A figure that its caster does not give has no value, and prints as a blank."""
    spell, said = view.action, words.spells
    modifier = said.modifier if spell.adds_modifier else None
    if spell.attack or spell.to_hit is not None:
        yield figure("to_hit", words.actions.to_hit, as_text(view.roll) or None, spell.attack)
    if spell.save or spell.needs_dc or spell.dc is not None:
        unnamed = said.spell_dc if spell.needs_dc else said.save
        label = said.named_save.format(ability=spell.save.capitalize()) if spell.save else unnamed
        note = ", ".join(filter(None, [spell.rider_when, said.half if spell.half else None]))
        dc = as_text(spell.dc) if label == said.spell_dc else said.dc.format(dc=spell.dc)
        yield figure("dc", label, None if spell.dc is None else dc, note)
    if spell.damage:
        note = " ".join(filter(None, [None if spell.healing else modifier, dice.damage_types(spell.damage)]))
        rolled = BLANK if "damage" in spell.blanks else several(spell, dice.dice_only(spell.damage))
        yield figure("damage", words.actions.damage, rolled, note)
    if spell.healing:
        yield figure("healing", said.heals, dice.dice_only(spell.healing), modifier)


def _rank(card: Card, words: Words) -> str | None:
    """A card's level and school, like `3rd-level evocation`."""
    if card.level is None:
        return card.school
    if card.level == 0:
        return words.spells.cantrip.format(school=card.school or "").strip()
    if card.school or card.spell:
        return words.spells.level.format(
            ordinal=words.ordinal(card.level), school=card.school or words.spells.no_school
        )
    return words.cards.level.format(level=card.level, kind=card.kind or "").strip()


def _upcast(card: Card, words: Words) -> str | None:
    if not card.upcast:
        return None
    if card.level and card.base_level and card.level > card.base_level:
        return words.spells.cast_at.format(ordinal=words.ordinal(card.level), text=card.upcast)
    return (words.spells.higher_levels if card.level == 0 else words.spells.higher_slots).format(text=card.upcast)


def _grid(context: Context, card: Card, facts: tuple[Figure, ...]) -> tuple[tuple[GridCell, ...], tuple[Figure, ...]]:
    """A spell's three cells, and the facts that are left. One too long for its cell is also among those, in full."""
    said, cost = context.words.cards, context.rules.costs.find(card.cost)
    haste = [figure(cost.name, cost.label)] if cost and cost.casting_time else []
    ritual = [figure("ritual", said.ritual)] if card.ritual else []
    concentration = [figure("concentration", said.concentration)] if card.concentration else []
    cells = {
        "cast": (said.cast, card.casting_time or _casting_time(context, card.cost), haste + ritual, 1.1),
        "range": (said.range, card.range, [], 0.9),
        "lasts": (said.lasts, card.duration, concentration, 1.1),
    }
    grid = {
        key: GridCell(label=label, value=value and _shortened(value), badges=tuple(badges), weight=weight)
        for key, (label, value, badges, weight) in cells.items()
    }
    given = {key for key, cell in grid.items() if cell.value == cells[key][1]}
    return tuple(grid.values()), tuple(fact for fact in facts if fact.id not in given)


def _shortened(value: str) -> str:
    return value if len(value) <= _LETTERS_TO_A_CELL else shorten(value, _LETTERS_TO_A_CELL, placeholder="…")


def _facts(context: Context, card: Card, is_a_spell: bool, is_retold: bool) -> tuple[Figure, ...]:
    """A card's small print. One that `is_retold`, as a spell is, has there what other cards have as tags."""
    said = context.words.cards
    time = card.casting_time
    if card.ritual:
        time = said.time_or_ritual.format(time=time) if time else said.ritual
    elif is_a_spell and not time:
        time = _casting_time(context, card.cost)
    facts = (
        ("cast", said.cast, time),
        ("when", said.when, is_retold and card.trigger),
        ("range", said.range, is_retold and card.range),
        ("area", said.area, is_retold and card.area),
        (
            "lasts",
            said.lasts,
            ", ".join(filter(None, [said.concentration if card.concentration else None, card.duration])),
        ),
        ("needs", said.needs, card.components),
        ("gives", said.gives, is_retold and not card.pack and card.applies),
        ("attunement", said.attunement, said.attunement_needed if card.attunement is True else card.attunement),
        ("limit", said.limit, ", ".join(filter(None, [said.at_will if card.at_will else None, card.limit]))),
    )
    return tuple(figure(key, label, value) for key, label, value in facts if value)
