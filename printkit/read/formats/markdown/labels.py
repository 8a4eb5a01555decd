"""A stat block's labels, wherever they stand on a line and in any letter case."""

from __future__ import annotations

import re

from printkit.read.formats.markdown import scores
from printkit.read.formats.shared import figures

_NUMBER = r"[+\-−–]? ?[\d⅛¼½]"
# How the value starts, for each label that is known by it. The others take any words.
_VALUES = {
    **dict.fromkeys(("ac", "hp", "hit_dice", "initiative", "passive_perception", "cr", "xp", "proficiency"), _NUMBER),
    **dict.fromkeys(("saves", "skills"), r"[a-z .]{3,20}:? ?[+\-−–] ?\d"),
    "speed": r"(?:(?:walk|fly|swim|climb|burrow)\w*:? )?\d",
    "senses": r"darkvision|blindsight|truesight|tremorsense|passive",
    "size": rf"(?:{figures.SIZE})\b",
}
_NAMES = [name for key, more in figures.LABELS.items() for name in (key, *more)] + ["size", "type"]
_ANY = "|".join(re.sub("[_ ]", " ?", name) for name in sorted(_NAMES, key=len, reverse=True))
_LABEL = re.compile(rf"\b({_ANY})(?:\s*[:|=][:| ]*|\.? (?=[+-]?\d)|\s+|$|(?=[+\d]))", re.I)
_TYPE = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead|swarm"
)
_ALIGNMENT = r"\b(?:unaligned|alignment|(?:lawful|neutral|chaotic)(?: good| evil)?)"
_KIND = re.compile(
    rf"(?:{figures.SIZE})\b(?! or (?:smaller|larger))(?:[^.]{{0,30}}\b(?:{_TYPE})[^.]*|[^.]{{3,40}}[,(][^.]*)"
    rf"|[^.:]{{3,80}}, [^.:,]{{0,20}}{_ALIGNMENT}",
    re.I,
)
# A line with one of these holds figures, whatever it starts with.
_AMONG_FIGURES = re.compile(
    r"(?<!its )(?<!has )(?<!\()(?i:\b(?:AC|armou?r class):? \d.{0,80}\b(?:HP|hit points):? \d)|Passive Perception \d"
    r"|(?:Challenge|CR) [\d/]+ (?:\w+ )?\((?:XP|[\d,]+ XP)| (?:CR|CHALLENGE) [\d/]+(?: [A-Z]\w+)?$"
    r"|(?:Immunities|Resistances|Languages) [A-Z]"
    r"|(?:Damage|Condition) Immunities |Senses (?i:darkvision|blindsight|truesight|passive)|STR DEX CON"
)
_OTHER_BREAKS = re.compile(
    rf"(?<= )(?=(?:STR|Str):? (?:DEX|\d)|MOD SAVE|(?=[A-Z])(?i:(?:{figures.SIZE}) (?:{_TYPE})))"
    r"|(?:(?<=XP\) )|(?<=PB \+\d\) ))(?=[A-Z])"
)
_IN_BRACKETS = re.compile(r"^((?:[A-Z][\w'’-]* ){0,3}[A-Z][\w'’-]*) \((AC \d.*)\)$")  # `Thug (AC 11, HP 32)`
_XP_BESIDE = re.compile(r"(.{5,100}[^\W\d]) (\d[\d,]{0,8}) XP")
_LONGEST_CUT = 20_000


def opening(words: str) -> tuple[str, str] | None:
    """The label that opens a line, and its value."""
    found = _LABEL.match(words)
    if not found or (found[1].lower() in ("size", "type") and not _is_set_off(found) and not fits(found[1], words[5:])):
        return None
    return found[1], words[found.end() :].strip(" |•")


def headings(row: str) -> list[str]:
    """The cells of a table's row, if it names figures as `| AC | HP | Speed |` does."""
    cells = cells_of(row)
    keys = {figures.field_for(cell) for cell in cells}
    is_a_header = len(keys & {"ac", "hp", "speed", "cr"}) > 1 and not any(map(str.isdigit, row))
    return cells if is_a_header and figures.field_for(cells[0]) else []


def cells_of(row: str) -> list[str]:
    return [cell.strip(" *_:") for cell in re.split(r"\t|(?<!\\)\|", row.lstrip("> ").strip().strip("|"))]


def fits(label: str, value: str) -> bool:
    """Whether the value is one that only this label can have, so that the two are no part of a sentence."""
    start = _VALUES.get(figures.field_for(label) or "")
    return bool(start and re.match(start, value, re.I))


def is_kind(words: str, is_italic: bool) -> bool:
    """Whether it is a line like `Medium humanoid (elf), chaotic good`."""
    return len(words) < 150 and bool(_KIND.fullmatch(words.rstrip(".")) or (is_italic and fits("size", words)))


def cut(words: str) -> list[str]:
    """A line of several figures, cut before each label that stands outside brackets."""
    words, tail = _IN_BRACKETS.sub(r"\1 \2", words[:_LONGEST_CUT]), words[_LONGEST_CUT:]
    if (beside := _XP_BESIDE.fullmatch(words)) and is_kind(beside[1], is_italic=False):
        return [beside[1], f"XP {beside[2]}"]
    if not (opening(words) or _AMONG_FIGURES.search(words) or scores.opens(words)):
        return [words + tail]
    starts = {found.start() for found in _OTHER_BREAKS.finditer(words)}
    starts |= {found.start() for found in _LABEL.finditer(words) if _stands_alone(found)}
    parts, last = [], 0
    for start in sorted(starts - {0}):
        before = words[last:start]
        is_in_table = scores.cells(before) is not None and scores.opens(words[start:])
        is_a_header = "|" in before and not any(map(str.isdigit, words))
        if before.count("(") <= before.count(")") and not is_in_table and not is_a_header:
            parts.append(before.strip())
            last = start
    return [*parts, words[last:] + tail]


def _is_set_off(label: re.Match[str]) -> bool:
    return ":" in label[0] or "|" in label[0] or label[0] == label.string


def _stands_alone(label: re.Match[str]) -> bool:
    """Whether a label in the middle of a line is one. `Common plus one language` has none."""
    name, value = label[1], label.string[label.end() : label.end() + 40]
    key = figures.field_for(name)
    if key in ("passive_perception", "xp", "size", "type", "alignment") or name.lower() in ("pb", "health", "movement"):
        return ":" in label[0] and key != "passive_perception"
    if key in _VALUES:
        return fits(name, value) or (name.istitle() and (":" in label[0] or key == "senses" or not value))
    is_plural = name.lower().endswith(("ies", "ces", "ges", "gear"))
    return ":" in label[0] or (is_plural and name.istitle() and bool(value))
