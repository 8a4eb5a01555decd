"""An action, a spell or a hazard as one line of the DM's pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printkit.formulas import as_text
from printkit.frozen import frozen, frozen_value, replace
from printkit.model.words import Words
from printkit.present.measuring import ems
from printkit.present.spacing import unbroken_note, unbroken_prose
from printkit.present.views.actions import ActionView, SpellView
from printkit.schema.keyed import Keyed

_MOST_BOXES_BESIDE = 4
_TAGS_WITH_NO_LABEL = ("range", "area", "uses")
_SAVES = ("dc", "save")
_LIMITS = ("recharge", "uses")


@frozen_value
class Note(Keyed):
    """A few words that run on after a deed's name."""

    id: str  # the id of the tag that it comes from, or `spell`, or `limit`
    text: str


@frozen
class DeedLine(Keyed, extends="deed"):
    """An action, a spell or a hazard, as one line."""

    deed: ActionView
    notes: tuple[Note, ...]  # its tags and other small figures
    words: str  # its text, and what a higher slot adds
    beside: tuple[str, ...]  # the labels of its boxes, if they are few
    below: tuple[str, ...]  # the labels of its boxes, if they are many
    # The same notes, sorted for a table:
    heading: str  # its name; for a spell that an action casts, both names
    save_to_make: str | None  # its save, like `DC 13 Dex`
    limits: tuple[str, ...]  # what it costs, and how soon it comes back
    remarks: tuple[Note, ...]  # its notes other than its save and its limits
    is_cast: bool = False  # it is one of several spells of the action above it

    @property
    def has_figures(self) -> bool:
        return bool(self.deed.roll or self.save_to_make or self.deed.harm is not None or self.deed.dice)


def deed_line(deed: ActionView, boxes: tuple[str, ...], words: Words) -> DeedLine:
    upcast = deed.upcast if isinstance(deed, SpellView) else None
    are_few = len(boxes) <= _MOST_BOXES_BESIDE
    notes = tuple(Note(key, unbroken_note(text, words.units)) for key, text in _notes(deed, words))
    save = next((note for note in notes if note.id in _SAVES), None)
    limits = (*_LIMITS, *(tag.id for tag in deed.tags if tag.corner))
    is_unlabelled = boxes and not (deed.allowance or deed.action.has_limit_in_name)
    bare_uses = [unbroken_note(tag.text, words.units) for tag in deed.tags if tag.id == "uses" and is_unlabelled]
    return DeedLine(
        deed=deed,
        notes=notes,
        words=unbroken_prose(" ".join(filter(None, (deed.text, upcast))), words.units),
        beside=boxes if are_few else (),
        below=() if are_few else boxes,
        heading=deed.action.name,
        save_to_make=save.text if save else None,
        limits=(*(note.text for note in notes if note.id in limits), *bare_uses),
        remarks=tuple(note for note in notes if note is not save and note.id not in limits),
    )


def ems_of_words(line: DeedLine) -> float:
    """The width of all that it says beside its figures."""
    return ems(" · ".join((line.deed.routine, *(note.text for note in line.remarks), line.words)))


def with_figures_of_spells(lines: Sequence[DeedLine]) -> Iterator[DeedLine]:
    """An action that only casts a spell which is listed elsewhere repeats that spell's roll, save and damage."""
    spells = {line.heading: line for line in lines if isinstance(line.deed, SpellView) and not line.deed.action.cast_by}
    for line in lines:
        if (spell := spells.get(line.deed.action.only_casts or "")) and not line.has_figures:
            deed = replace(line.deed, roll=spell.deed.roll, harm=spell.deed.harm, dice=spell.deed.dice)
            yield replace(line, deed=deed, save_to_make=spell.save_to_make)
        else:
            yield line


def with_spells_joined(lines: Sequence[DeedLine]) -> Iterator[DeedLine]:
    """An action that casts one spell is one line with it. One that casts several has them under it."""
    casters = {line.heading: line for line in reversed(lines) if not isinstance(line.deed, SpellView)}
    cast: dict[DeedLine, list[DeedLine]] = {}
    for line in lines:
        if isinstance(line.deed, SpellView) and (caster := casters.get(line.deed.action.cast_by or "")):
            cast.setdefault(caster, []).append(line)
    joined = {spell for spells in cast.values() for spell in spells}
    for line in lines:
        spells = cast.get(line, [])
        if len(spells) == 1 and not line.has_figures:
            yield _as_one(line, spells[0])
        elif line not in joined:
            yield line
            yield from (_under(line, spell) for spell in spells)


def _as_one(action: DeedLine, spell: DeedLine) -> DeedLine:
    remarks = (*action.remarks, *_under(action, spell).remarks)
    is_mere_casting = action.deed.action.only_casts == spell.heading
    names = (action.heading, spell.heading) if is_mere_casting else (action.heading,)
    return replace(
        spell,
        words=spell.words if is_mere_casting else " ".join(filter(None, (action.words, spell.words))),
        beside=action.beside,
        below=action.below,
        heading=": ".join(dict.fromkeys(names)),
        limits=action.limits,
        remarks=tuple(dict.fromkeys(remarks)),
    )


def _under(action: DeedLine, spell: DeedLine) -> DeedLine:
    """The action holds the limit and the boxes for its spells."""
    remarks = tuple(note for note in spell.remarks if note.id != "limit" and note not in action.remarks)
    return replace(spell, beside=(), below=(), limits=(), remarks=remarks, is_cast=True)


def _notes(deed: ActionView, words: Words) -> Iterator[tuple[str, str]]:
    for tag in deed.tags:
        if tag.id != "uses" or deed.allowance:
            yield tag.id, as_text(tag.value) if tag.id in _TAGS_WITH_NO_LABEL else tag.text
    if isinstance(deed, SpellView) and deed.in_full:
        yield from (("spell", text) for text in _spell_notes(deed, words))
        if deed.action.limit and deed.action.cast_by != deed.action.name:
            yield "limit", deed.action.limit


def _spell_notes(view: SpellView, words: Words) -> Iterator[str]:
    spell = view.action
    is_raised = spell.level != (spell.base_level or spell.level)
    if spell.level == 0 or spell.at_will:
        yield words.spell_lists.at_will
    if spell.level and (is_raised or not spell.at_will):
        yield words.cheat_sheet.spell_level.format(level=spell.level)
    if spell.concentration:
        yield " ".join(filter(None, (words.spell_lists.concentration, spell.duration)))
    elif spell.duration and not spell.is_instant:
        yield spell.duration
