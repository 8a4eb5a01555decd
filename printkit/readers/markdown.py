"""Stat blocks written out in Markdown: both Homebrewery dialects, and the plain 2024 form."""

from __future__ import annotations

import html
import re
from typing import Any

from printkit.diagnostics import Where
from printkit.readers import prose, statblock
from printkit.readers.statblock import SCORES, Passage
from printkit.schema.keys import SIZES
from printkit.source.nodes import Map

_LABELS = {
    **{"armor class": "ac", "armour class": "ac", "ac": "ac", "hit points": "hp", "hp": "hp", "speed": "speed"},
    **{"initiative": "initiative", "saving throws": "saves", "senses": "senses", "challenge": "cr", "cr": "cr"},
    **{f"{prefix}{key}": key for key in ("resistances", "immunities", "vulnerabilities") for prefix in ("", "damage ")},
    **{"condition immunities": "immunities", "challenge rating": "cr", "saves": "saves"},
    **dict.fromkeys(("skills", "languages", "gear", "proficiency bonus", "source", "habitat", "treasure"), ""),
}
_SECTIONS = {
    **{"bonus": "bonus", "reaction": "reaction", "legendary|mythic|villain": "legendary", "lair": "lair"},
    **{"action|attack|spell": "action", "trait|abilit|feature": "trait"},
}
_HEADING = re.compile(r"(#{1,6})\s*(.+)")
_LABEL = re.compile(rf"(?:\*\*|__)({'|'.join(_LABELS)}):?(?:\*\*|__)\s*(?::+\s*)?", re.I)
_ARMOR = re.compile(r"(?:[-*] +)?(?:\*\*|__)(?:AC|Armou?r Class):?(?:\*\*|__)", re.I)
_PASSAGE = re.compile(r"[*_]{2,3}([^*_]{1,120})[*_]{2,3}[.:]?\s*(.*)")
_PART_OF_A_PASSAGE = re.compile(
    r"(Hit|Miss|(\w+ )?Failure|Success|Trigger|Response|At Will|\d/Day( Each)?|(Melee|Ranged) .*Attack( Roll)?):?", re.I
)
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
    """A block ends with its quote, its `}}`, or a heading as high as its own that names no section."""
    is_quoted, open_braces = raw[start].lstrip().startswith(">"), 0
    level = len(lines[start]) - len(lines[start].lstrip("#"))
    for index in range(start + 1, limit):
        heading = _HEADING.match(lines[index])
        open_braces += lines[index].count("{{") - lines[index].count("}}")
        # Markdown lets a quoted paragraph's later lines go without their `>`.
        wrapped = lines[index - 1] and re.match(r"[\w(+]", lines[index]) and not _LAYOUT.fullmatch(lines[index])
        left_quote = is_quoted and not raw[index].lstrip().startswith(">") and not wrapped
        if left_quote or open_braces < 0 or (heading and len(heading[1]) <= level and not _section(lines[index])):
            return index
    return limit


def _section(line: str) -> str | None:
    """The cost of what stands under this heading, if it is the heading of a section."""
    title = _words(line.lstrip("#")).lower().rstrip(":")
    if line.startswith("#") or re.fullmatch(r"(\w+ )?(actions|reactions|traits)", title):
        return next((cost for words, cost in _SECTIONS.items() if re.search(rf"\b({words})", title)), None)
    return None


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
        elif section := _section(line):
            cost, in_passage = section, False
        elif line.startswith("#"):
            cost, in_passage = "trait" if not passages and cost == "trait" else "lore", False
        elif cost == "lore" and not (_PASSAGE.match(line) and "to_hit" in prose.read_action("", line)):
            continue
        elif not passages and _LABEL.match(labelled := re.sub(r"^[-*] +", "", line)):
            _add_labelled(labelled, stats)
        elif "ac" not in stats and (kind := re.match(rf"({'|'.join(SIZES)})(?: or \w+)? (\w+)", _words(line), re.I)):
            stats.update(size=kind[1], type=kind[2].lower())
        elif (passage := _PASSAGE.match(re.sub(r"^[-*] +", "", line))) and not (
            in_passage and _PART_OF_A_PASSAGE.fullmatch(passage[1])
        ):
            passages.append(Passage(cost.replace("lore", "action"), passage[1], passage[2]))
            in_passage = True
        elif cost == "lair" and re.match(r"[-*] ", line):
            passages.append(Passage(cost, "", line[2:]))
        elif in_passage:
            passages[-1] = passages[-1]._replace(text=f"{passages[-1].text}\n{line}")
        elif cost == "legendary":
            stats["legendary"] = stats.get("legendary") or prose.legendary_uses(line)
        elif "ac" in stats:
            plain = re.match(r"([A-Z][^.:]{0,50})\. (.*)", line)
            passages.append(Passage(cost, *(plain.groups() if plain else ("", line))))  # type: ignore[arg-type]
    scores, saves = _scores(cells)
    stats.update(scores, saves=statblock.saves_in(stats.get("saves", "")) or saves)
    italics = [
        passage._replace(text=re.sub(r"(?<!\w)_(?=\S)|(?<=\S)_(?!\w)", "*", passage.text)) for passage in passages
    ]
    return statblock.creature(where, stats, italics)


def _add_labelled(line: str, stats: dict[str, Any]) -> None:
    parts = _LABEL.split(line)
    for label, value in zip(parts[1::2], parts[2::2], strict=True):
        if key := _LABELS[label.lower()]:
            stats[key] = ", ".join(filter(None, [stats.get(key), _words(value)]))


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
