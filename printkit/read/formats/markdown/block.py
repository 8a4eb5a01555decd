"""Reads one written-out stat block: takes its figures out, wherever they stand, and leaves the rest as prose."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from printkit.diagnostics import Where, quoted
from printkit.read.formats.listing import Imported
from printkit.read.formats.markdown import passages, scores
from printkit.read.formats.markdown.lines import Line, mark_full_lines
from printkit.read.formats.markdown.paragraphs import joined, paragraphs_of
from printkit.read.formats.shared import figures, statblock
from printkit.read.formats.shared.statblock import Passage

_FINISHED = re.compile(r"(?:[\d)—–-]|ft\.?)$", re.I)
_CANNOT_DIFFER = ("ac", "hp", "speed", "cr")


@dataclass
class _Figures:
    """What a block's lines state, and the lines that are left."""

    stated: list[tuple[str, list[Line]]] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)
    unknown: list[list[Line]] = field(default_factory=list)
    rest: list[Line] = field(default_factory=list)


def written_creature(where: Where, name: str, opening: list[Line], lines: list[Line], is_framed: bool) -> Imported:
    """`opening` is what stands between the name and the first sure figure."""
    first = next((index for index, line in enumerate(opening) if line.label or line.figure), len(opening))
    mark_full_lines(block := [*opening[first:], *lines])
    found = _take_figures(block)
    prose = passages.sort(paragraphs_of(found.rest), is_framed)
    above = [line.prose for line in opening[:first] if line.words and not (line.level or line.words.isdigit())]
    stated, twice = _values(found)
    stated["image"] = next((line.picture for line in (*opening, *lines) if line.picture), None) or ""
    stated |= {"description": "\n".join([*above, *prose.lore]), "x-description": "\n".join(prose.stray)}
    is_plain = not any(line.lead for line in lines[:10])
    name = _without_small_capitals(name) if is_plain else name
    entry = statblock.creature(where, name, stated, [*twice, *map(_unknown, found.unknown), *prose.passages])
    for each in twice:
        message = f"{quoted(name)} has two figures for {each.name}, so it is a blank"
        entry.warn(message, "if two stat blocks have run together, paste them one at a time")
    _check_figures(entry, [*stated, *(each.name for each in twice)], found.cells)
    if prose.stray:
        message = f"this is taken for no part of {quoted(name)}, and is not printed: {quoted(' '.join(prose.stray))}"
        entry.note(message, "if it is, give it a name like an action's, or put it under a line `Description`")
    return entry


def _without_small_capitals(name: str) -> str:
    """They come out of a PDF as `OWL WIDOW` or `owL wiDow`."""
    has_them = name.isupper() or name.islower() or re.search(r"\b[a-z]+[A-Z]|[A-Z]{2}[a-z]", name)
    return name.title().replace("'S", "'s") if has_them and len(name) > 3 else name


def _check_figures(entry: Imported, stated: list[str], cells: list[str]) -> None:
    """Names the figures that were not found. Those that were found but not read have been named already."""
    name, found = quoted(entry["name"]), {figures.field_for(label) for label in stated}
    if missing := [key.upper() for key in ("ac", "hp", *figures.SCORES * bool(cells)) if key not in found]:
        entry.warn(f"I could not read the {', '.join(missing)} of {name}", "correct the text, or fill it in")
    elif entry.keys() >= {*figures.SCORES} and not scores.is_sound(cells, [entry[key] for key in figures.SCORES]):
        entry.warn(f"the ability scores of {name} do not match their modifiers", "check them and the saves")


def _take_figures(lines: list[Line]) -> _Figures:
    found = _Figures()
    value: list[Line] = []  # the lines of the figure that the next line may go on with
    section, last_figure = "trait", _last_figure(lines, 0)
    is_free = True  # whether no sentence is under way
    for index, line in enumerate(lines):
        if not line.words:
            found.rest.append(line)
            is_free = True
            continue
        if index > last_figure and (line.heads_figures or _is_late(line, found, section, is_free)):
            last_figure = max(index, _last_figure(lines, index + line.heads_figures))
        if value and _goes_on(value, line):
            value.append(line)
        elif index > last_figure:
            found.rest.append(line)
            value, section, is_free = [], line.section or section, line.ends_sentence or bool(line.section)
            continue
        elif line.label or line.figure == "type":
            found.stated.append((line.label[0] if line.label else "type", value := [line]))
        elif cells := scores.cells(line.words):
            found.cells += cells
            value = []
        elif not line.heads_figures:
            found.unknown.append(value := [line])
        found.rest.append(Line(line.number, "", line.is_quoted))
        is_free = True
    return found


def _last_figure(lines: list[Line], start: int) -> int:
    """The place of the last figure that no prose parts from the one at `start`."""
    last = start - 1
    for index in range(start, len(lines)):
        line = lines[index]
        if line.label or line.figure or (line.words and scores.cells(line.words)):
            last = index
        elif line.section or line.level or line.ends_sentence or line.opens_passage:
            break
    return last


def _is_late(line: Line, found: _Figures, section: str, is_free: bool) -> bool:
    """Whether a figure below a passage is the creature's own, and neither a trait's name nor a part of an action."""
    if line.figure == "scores":
        return sum(cell.isdigit() for cell in found.cells) < len(figures.SCORES) and (is_free or "|" in line.written)
    if not line.label or line.level:
        return False
    for label, _ in found.stated:
        if label.lower() == line.label[0].lower() or figures.field_for(label) == line.figure in _CANNOT_DIFFER:
            return False
    if line.lead:
        return section == "trait" and not line.lead[0].endswith(".")
    return is_free and not (line.is_bullet or line.ends_sentence) and bool(line.figure or line.label[0].istitle())


def _goes_on(value: list[Line], line: Line) -> bool:
    """Whether a line is more of the figure above it."""
    first, last = value[0], value[-1]
    if line.level or line.section or line.lead or line.heads_figures or line.figure in ("scores", "type"):
        return False
    if line.label:  # but for the second in `Languages all the languages that it knew in life`
        return all(each.words.lower().startswith("language") for each in (first, line))
    if line.opens_passage:
        return False
    if last.is_unfinished or (last is first and first.label and not first.label[1]):
        return True
    if last.number < line.number - 1 or re.match(r"[^(]*:", line.words):
        return False
    is_a_tail = not line.words[0].isupper() or line.words.startswith("FT")
    return is_a_tail or (last.is_full and not _FINISHED.search(last.words))


def _unknown(lines: list[Line]) -> Passage:
    """Lines among the figures with a label that we do not know, like `Tools Tinker's tools`."""
    text = joined([line.words for line in lines])
    label, _, value = text.partition(":" if ":" in text else " ")
    label, value = (lines[0].lead[0], text[len(lines[0].lead[0]) :]) if lines[0].lead else (label, value)
    return Passage("trait", label.strip(" :"), value.strip(" :")) if value else Passage("trait", "", text)


def _values(found: _Figures) -> tuple[dict[str, str], list[Passage]]:
    """Each label's value, and as passages the figures that are stated twice and differ."""
    values: dict[str, dict[str, str]] = {}
    names: dict[str | None, str] = {}
    for label, lines in found.stated:
        key = figures.field_for(label)
        label = names.setdefault(key, label) if key in (*_CANNOT_DIFFER, "type") else label
        start = lines[0].label[1] if lines[0].label else lines[0].words
        text = joined([start, *(line.words for line in lines[1:])]).strip(" ,;|•")
        same = str(figures.leading_number(text)) if key in _CANNOT_DIFFER else "" if key == "type" else text.casefold()
        if text:
            values.setdefault(label, {}).setdefault(same, text)
    stated = {label: "; ".join(texts.values()) for label, texts in values.items()}
    twice = [label for key, label in names.items() if key in _CANNOT_DIFFER and len(values.get(label, ())) > 1]
    unsure = [Passage("trait", statblock.heading(label), stated.pop(label)) for label in twice]
    return scores.read(found.cells) | stated, unsure
