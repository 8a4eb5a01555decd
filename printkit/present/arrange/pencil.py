"""Puts blanks in place of the figures that a player is to pencil in.

Any rule set's `display` serves: it is asked with those figures and without, and what differs gets the blanks.
"""

from __future__ import annotations

from collections.abc import Sequence

from printkit.formulas import as_text
from printkit.formulas.mechanics.dice import damage_types
from printkit.frozen import replace
from printkit.model.action import Action
from printkit.model.pencil import BLANK, with_blanks
from printkit.model.words import Words
from printkit.present.arrange.figures import figure
from printkit.present.arrange.left_out import Shown
from printkit.present.views.figures import Figure, Pool


def figures_in_pencil(whole: Sequence[Figure], lasting: Sequence[Figure]) -> tuple[Figure, ...]:
    return tuple(each if each in lasting else _blank(each) for each in whole)


def pools_in_pencil(whole: Sequence[Pool], lasting: Sequence[Pool]) -> tuple[Pool, ...]:
    return tuple(each if each in lasting else replace(each, value=None, ticks=()) for each in whole)


def action_in_pencil(action: Action, whole: Shown, lasting: Shown, words: Words) -> Shown:
    """A blank may also stand for a figure that nobody gave, such as the bonus of a summoned creature."""
    roll, harm, dice, _ = whole
    tags = figures_in_pencil(whole.tags, lasting.tags)
    if "to_hit" in action.blanks:
        roll = with_blanks(as_text(roll)) or BLANK
    if "damage" in action.blanks and action.damage:
        harm, dice = None if harm is None else BLANK, damage_types(action.damage)
    if "dc" in action.blanks and action.dc is None:
        tags = tuple(figure("dc", words.keys.dc, f"{BLANK} {tag.value}") if tag.id == "save" else tag for tag in tags)
    return Shown(roll, harm, dice, tags)


def _blank(each: Figure) -> Figure:
    value = each.value and with_blanks(each.value).replace(f" {BLANK}", f"\u00a0{BLANK}")
    return figure(each.id, each.label, value, each.note, each.corner)
