"""Stat blocks written out in Markdown: both Homebrewery dialects, and the plain 2024 form."""

from __future__ import annotations

import html
import re
from typing import Any

from printkit.diagnostics import Where
from printkit.model.keys import SIZES
from printkit.readers import statblock
from printkit.readers.statblock import SCORES, Passage
from printkit.source.nodes import Map

_LABELS = {
    **{"armor class": "ac", "armour class": "ac", "ac": "ac", "hit points": "hp", "hp": "hp", "speed": "speed"},
    **{"initiative": "initiative", "saving throws": "saves", "senses": "senses", "challenge": "cr", "cr": "cr"},
    **{f"{prefix}{key}": key for key in ("resistances", "immunities", "vulnerabilities") for prefix in ("", "damage ")},
    **{"condition immunities": "immunities", "challenge rating": "cr", "saves": "saves"},
    **dict.fromkeys(("skills", "languages", "gear", "proficiency bonus", "source", "habitat", "treasure"), ""),
}
_SECTIONS = {
    **{"traits": "trait", "actions": "action", "bonus actions": "bonus", "reactions": "reaction"},
    **{"special abilities": "trait", "special traits": "trait", "features": "trait", "spellcasting": "action"},
    **{"legendary actions": "legendary", "mythic actions": "legendary", "lair actions": "lair"},
}
_HEADING = re.compile(r"(#{1,6})\s*(.+)")
_LABEL = re.compile(rf"(?:\*\*|__)({'|'.join(_LABELS)}):?(?:\*\*|__)\s*(?::+\s*)?", re.I)
_ARMOR = re.compile(r"(?:[-*] +)?(?:\*\*|__)(?:AC|Armou?r Class):?(?:\*\*|__)", re.I)
_PASSAGE = re.compile(r"[*_]{2,3}([^*_]{1,120})[*_]{2,3}[.:]?\s*(.*)")
_LAYOUT = re.compile(r"[-_*:]+|\\(column|page)\w*|\{\{.*|`{3,}.*|!\[.*")


def creatures(text: str, name: str) -> list[Map]:
    raw = text.split("\n")
    lines = [line.lstrip("> \t").rstrip() for line in raw]
    starts, heading = [], None
    for index, line in enumerate(lines):
        if _HEADING.match(line):
            heading = index
        elif heading is not None and _ARMOR.match(line):
            starts.append(heading)
            heading = None
    ends = [_end(raw, lines, start, limit) for start, limit in zip(starts, [*starts[1:], len(lines)], strict=False)]
    return [_creature(lines[start:end], Where(name, start + 1)) for start, end in zip(starts, ends, strict=True)]


def _end(raw: list[str], lines: list[str], start: int, limit: int) -> int:
    """A block ends with its quote, its `}}`, or the next heading that is not one of its own sections."""
    is_quoted, open_braces = raw[start].lstrip().startswith(">"), 0
    for index in range(start + 1, limit):
        heading = _HEADING.match(lines[index])
        open_braces += lines[index].count("{{") - lines[index].count("}}")
        left_quote = is_quoted and not raw[index].lstrip().startswith(">")
        if left_quote or open_braces < 0 or (heading and _words(heading[2]).lower() not in _SECTIONS):
            return index
    return limit


def _creature(lines: list[str], where: Where) -> Map:
    stats: dict[str, Any] = {"name": _words(lines[0].lstrip("#"))}
    passages: list[Passage] = []
    cells: list[str] = []
    cost, in_passage = "trait", False
    for written in lines[1:]:
        line = _untagged(written)
        if not passages and cost == "trait" and (written.startswith("|") or re.match(r"<t[dhr]", written)):
            cells += [_words(cell) for cell in re.split(r"\||</t[dh]>", written) if _words(cell).strip(":- ")]
        elif not line or _LAYOUT.fullmatch(line):
            continue
        elif (title := _words(line.lstrip("#")).lower()) in _SECTIONS:
            cost, in_passage = _SECTIONS[title], False
        elif not passages and _LABEL.match(labelled := re.sub(r"^[-*] +", "", line)):
            parts = _LABEL.split(labelled)
            for label, value in zip(parts[1::2], parts[2::2], strict=True):
                if key := _LABELS[label.lower()]:
                    stats[key] = ", ".join(filter(None, [stats.get(key), _words(value)]))
        elif "ac" not in stats and (kind := re.match(rf"({'|'.join(SIZES)})(?: or \w+)? (\w+)", _words(line), re.I)):
            stats.update(size=kind[1], type=kind[2].lower())
        elif (passage := _PASSAGE.match(re.sub(r"^[-*] +", "", line))) and not (
            in_passage and passage[1].endswith(":")
        ):
            passages.append(Passage(cost, passage[1], passage[2]))
            in_passage = True
        elif cost == "lair" and re.match(r"[-*] ", line):
            passages.append(Passage(cost, "", line[2:]))
        elif in_passage:
            passages[-1] = passages[-1]._replace(text=f"{passages[-1].text}\n{line}")
        elif cost == "legendary":
            if uses := re.search(r"take (\d) legendary|Uses: (\d)", line):
                stats["legendary"] = uses[1] or uses[2]
        elif "ac" in stats:
            plain = re.match(r"([A-Z][^.:]{0,50})\. (.*)", line)
            passages.append(Passage(cost, *(plain.groups() if plain else ("", line))))  # type: ignore[arg-type]
    scores, saves = _scores(cells)
    stats.update(scores, saves=statblock.saves_in(stats.get("saves", "")) or saves)
    italics = [
        passage._replace(text=re.sub(r"(?<!\w)_(?=\S)|(?<=\S)_(?!\w)", "*", passage.text)) for passage in passages
    ]
    return statblock.creature(where, stats, italics)


def _scores(cells: list[str]) -> tuple[dict[str, str], dict[str, int]]:
    """Six headings and then six scores, or each name followed by its score, modifier and save."""
    places = {cell.lower(): index for index, cell in enumerate(cells) if cell.lower() in SCORES}
    if len(places) < len(SCORES):
        return {}, {}
    if max(places.values()) - min(places.values()) == len(SCORES) - 1:
        return dict(
            zip(places, (cell for cell in cells[max(places.values()) + 1 :] if cell[0].isdigit()), strict=False)
        ), {}
    rows = {name: (cells[index + 1 : index + 4] + [""] * 3)[:3] for name, index in places.items()}
    saves = ", ".join(f"{name} {row[2]}" for name, row in rows.items() if row[2] != row[1] and row[2][:1] in "+-−–")
    return {name: row[0] for name, row in rows.items()}, statblock.saves_in(saves)


def _untagged(line: str) -> str:
    line = re.sub(r"</?(?:br|hr|p|div|span|strong|em|b|i|table|thead|tbody|t[rdh])\b[^<>]{0,200}>|<!--|-->", "", line)
    return html.unescape(
        re.sub(r"\[([^\[\]]*)\]\([^()\s]*\)|\{\{\w\S* |\}\}", lambda link: link[1] or "", line)
    ).strip()


def _words(text: str) -> str:
    return " ".join(re.sub(r"[*_]+", "", _untagged(text)).split())
