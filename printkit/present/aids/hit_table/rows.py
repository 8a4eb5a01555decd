"""The hit table's rows for one action: its attack, its save, or its attack with the save as a rider under it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printkit.formulas import as_text
from printkit.frozen import frozen, replace
from printkit.model.action import Card, Trait
from printkit.model.creature import Creature
from printkit.model.words import HitTableWords
from printkit.present.aids.hit_table.odds import Odds, OddsCell
from printkit.present.arrange.actions import action_view
from printkit.present.arrange.context import Context
from printkit.present.measuring import ems
from printkit.present.views.actions import ActionView
from printkit.present.views.figures import Displayed, Figure
from printkit.schema.keyed import Keyed

# The ids of tags.
_OF_THE_SAVE = ("half", "applies")
_OF_THE_OCCASION = ("adds_to", "trigger")
_SHOWN_ELSEWHERE = ("dc", "save", "save_damage", "range", *_OF_THE_OCCASION)
_WITH_NO_LABEL = ("applies", "area")

_LONGEST_EFFECT_EMS = 66  # more would crowd the table, and the cheat sheet has it whole

Cells = tuple[OddsCell, ...]


@frozen
class Row(Keyed, private=("action_name",)):
    """One attack or one save."""

    action_name: str
    name: str  # its action's name; or for a save that follows a hit, when it follows
    is_save: bool  # the targets roll, and not the attacker
    is_rider: bool  # it is a save that follows the row above
    roll: Displayed  # an attack's bonus
    dc: int | None  # the number that a save must reach
    save: str | None  # the ability that saves
    harm: Displayed  # its damage, to print large
    dice: Displayed  # the small print under that
    notes: str | None  # its other figures
    cells: Cells | None  # the odds against each target, unless nothing is rolled against them
    effect: str | None  # what it does, to run across the targets' columns where it has no cells
    under: str | None  # what it does, to run under the row where it has cells


def rows_of(context: Context, odds: Odds, owner: Creature, view: ActionView) -> Iterator[Row]:
    action, words = view.action, context.words.hit_table
    is_dc_aside = isinstance(action, Card) and action.needs_dc and not action.save
    has_save = (action.dc is not None or action.save is not None) and not is_dc_aside
    # The save is a rider when the damage comes with or without it.
    comes_anyway = bool(action.damage and (action.adds_to or action.rider_when))
    has_rider = has_save and (view.roll is not None or comes_anyway)
    notes = [tag for tag in view.tags if _is_a_note(tag, view, has_rider)]
    saves = _save_cells(odds.cells(action, "saves"))
    if has_rider:
        cells = _attack_cells(odds, owner, view)
        attack = view if cells else replace(view, text=None)
        yield _row(attack, [tag for tag in notes if tag.id not in _OF_THE_SAVE], cells, words)
        rider = _rider_view(context, odds, owner, view)
        yield _row(rider, [tag for tag in notes if tag.id in _OF_THE_SAVE], saves, words, is_save=True, is_rider=True)
    elif has_save:
        yield _row(view, notes, saves, words, is_save=True)
    else:
        yield _row(view, notes, _attack_cells(odds, owner, view), words)


def _is_a_note(tag: Figure, view: ActionView, has_rider: bool) -> bool:
    if tag.id == "uses":
        return bool(view.allowance or not view.action.per)
    is_the_riders_name = tag.id == "rider" and has_rider and tag.value is None
    return tag.id not in _SHOWN_ELSEWHERE and not is_the_riders_name


def _attack_cells(odds: Odds, owner: Creature, view: ActionView) -> Cells | None:
    """Blank cells ask for a missing attack bonus, which a spell, a book's own entry or added damage does not have."""
    action, cells = view.action, odds.cells(view.action, "odds")
    needs_no_roll = view.roll is None and (owner.srd or isinstance(action, Card | Trait) or not owner.id)
    return _if_any_is_known(cells) if needs_no_roll or action.adds_to else cells


def _save_cells(cells: Cells | None) -> Cells | None:
    """Cells that have only small print stay, as boxes to write in."""
    return cells if cells and any(cell.odds for cell in cells) else _if_any_is_known(cells)


def _if_any_is_known(cells: Cells | None) -> Cells | None:
    return cells if cells and any(cell.needs is not None for cell in cells) else None


def _rider_view(context: Context, odds: Odds, owner: Creature, view: ActionView) -> ActionView:
    """The action with the damage of its save in the place of its own."""
    if rider := odds.table.riders.get(view.action):
        alone = action_view(context, owner, rider)
        return replace(view, harm=alone.harm, dice=alone.dice, tags=())
    return replace(view, harm=None, dice=None, tags=())


def _row(
    view: ActionView,
    notes: Sequence[Figure],
    cells: Cells | None,
    words: HitTableWords,
    is_save: bool = False,
    is_rider: bool = False,
) -> Row:
    action = view.action
    said = [_note_text(tag, view) for tag in notes]
    if isinstance(action, Card) and action.cast_by not in (None, action.name) and not is_rider:
        said.insert(0, words.cast_by.format(action=action.cast_by))
    sentences = [tag.text.rstrip(".") + "." for tag in view.tags if tag.id in _OF_THE_OCCASION]
    if view.text and _needs_its_text(view, notes, is_save, has_cells=bool(cells)):
        sentences.append(view.text if ems(view.text) <= _LONGEST_EFFECT_EMS else words.more)
    effect = " ".join(sentences) or None
    return Row(
        action_name=action.name,
        name=words.rider.format(when=action.rider_when or words.on_a_hit) if is_rider else action.name,
        is_save=is_save,
        is_rider=is_rider,
        roll=None if is_save else view.roll,
        dc=action.dc if is_save else None,
        save=as_text(action.save).capitalize() if is_save else None,
        harm=view.harm,
        dice=view.dice,
        notes=" · ".join(said) or None,
        cells=cells,
        effect=None if cells else effect,
        under=effect if cells else None,
    )


def _note_text(tag: Figure, view: ActionView) -> str:
    speaks_for_itself = tag.id in _WITH_NO_LABEL or (tag.id == "uses" and bool(view.allowance))
    return tag.value if speaks_for_itself and tag.value else tag.text


def _needs_its_text(view: ActionView, notes: Sequence[Figure], is_save: bool, has_cells: bool) -> bool:
    """A row with odds has no room to spare, so it prints its text only if its figures give no hint of it."""
    action, said = view.action, {tag.id for tag in notes}
    # With no save, only the text says how long a status lasts.
    is_told = "half" in said or ("applies" in said and has_cells and is_save)
    is_left_to_its_rider = not is_save and action.dc is not None and view.roll is not None
    is_a_plain_spell = action.spell and view.harm is not None and has_cells
    return bool(action.trigger or action.adds_to) or not (is_told or is_left_to_its_rider or is_a_plain_spell)
