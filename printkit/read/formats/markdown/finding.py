"""Finds where each written-out stat block starts and ends, in Homebrewery, plain Markdown or pasted text."""

from __future__ import annotations

import re

from printkit.diagnostics import Where
from printkit.files.filesystem import title_of
from printkit.read.formats.listing import Imported
from printkit.read.formats.markdown.block import belongs_to_block, written_creature
from printkit.read.formats.markdown.lines import Line, lines_of
from printkit.read.formats.shared import figures

_ARMOR = re.compile(r"\b(AC|Armou?r Class)(?![a-z])", re.I)
_NAMES_NOBODY = re.compile(
    r"(combat |quick |game |basic |core )?(stat ?blocks?|statistics|stats|combat|defenses?):?", re.I
)
_LOOK_BACK, _LOOK_AHEAD = 40, 12


def find_stat_blocks(text: str, name: str, is_pasted: bool = False) -> list[Imported]:
    """The text's stat blocks. `AC 15, HP 20` alone makes one in a pasted file, but in a note it may be a door's."""
    if not _ARMOR.search(text):
        return []
    lines = list(lines_of(text))
    blocks: list[tuple[int, int, str]] = []
    floor = 0
    for index in range(len(lines)):
        if _opens_figures(lines, index, is_pasted):
            start, title = _start(lines, index, floor, is_pasted)
            if title or not blocks:
                blocks.append((start, index, title or title_of(name)))
                floor = index + 1
    found = []
    for (start, figures_at, title), (limit, _, _) in zip(blocks, [*blocks[1:], (len(lines), 0, "")], strict=False):
        is_framed = lines[figures_at].is_quoted or any(
            _opens_frame(line) for line in lines[max(0, start - 3) : figures_at]
        )
        end = _end(lines, start, figures_at, limit, is_framed)
        block = [line for line in lines[start:end] if line.words != title or line.number > lines[figures_at].number]
        where = Where(name, lines[start].number)
        found.append(written_creature(where, title, block, lines[figures_at], is_framed))
    return found


def _keys(line: Line) -> list[str | None]:
    return [figures.field_for(label) for label, _ in line.labelled]


def _opens_figures(lines: list[Line], index: int, is_pasted: bool) -> bool:
    line = lines[index]
    if not _ARMOR.search(line.written[:200]) or "ac" not in _keys(line):
        return False
    if line.lead:
        return True
    after = [each for each in lines[index : index + 2 * _LOOK_AHEAD] if each.words][:_LOOK_AHEAD]
    value = line.labelled[_keys(line).index("ac")][1] or "".join(each.words for each in after[1:2])
    before = [each for each in lines[max(0, index - 6) : index] if each.words]
    keys = {key for each in [*before[-2:], *after] for key in _keys(each)}
    has_a_kind = any(figures.KIND_LINE.fullmatch(each.words) for each in before)
    return value[:1].isdigit() and "hp" in keys and (is_pasted or has_a_kind or "speed" in keys)


def _start(lines: list[Line], figures_at: int, floor: int, is_pasted: bool) -> tuple[int, str]:
    """The line with the creature's name, and that name."""
    above = [
        index for index in range(figures_at - 1, max(floor, figures_at - _LOOK_BACK) - 1, -1) if lines[index].words
    ]
    while (
        above
        and not lines[above[0]].level
        and _keys(lines[above[0]])[:1] in (["hp"], ["initiative"], ["speed"], ["cr"])
    ):
        figures_at = above.pop(0)
    kind = next((place for place, index in enumerate(above[:3]) if _is_kind(lines[index])), None)
    titles = [index for index in above if not _NAMES_NOBODY.fullmatch(lines[index].words) and not lines[index].section]
    nearest = [index for index in titles if kind is None or index < above[kind]][:1]
    named = [index for index in nearest if _is_title(lines[index], is_pasted or kind is not None)]
    named += [index for index in titles if lines[index].level]
    if not named:
        # A long description may stand between a heading and its figures.
        far = (index for index in range(figures_at - 1, floor - 1, -1) if lines[index].level)
        named = [index for index in far if not lines[index].section and not _NAMES_NOBODY.fullmatch(lines[index].words)]
    if named:
        return named[0], lines[named[0]].words
    return (figures_at if kind is None else above[kind]), ""


def _is_kind(line: Line) -> bool:
    return not line.level and bool(figures.KIND_LINE.fullmatch(line.words))


def _is_title(line: Line, may_be_plain: bool) -> bool:
    if line.level:
        return True
    is_bold = line.lead is not None and not line.lead[1]
    is_short = len(line.words) < 70 and not line.words.endswith((".", ":"))
    return is_short and (is_bold or (may_be_plain and line.prose == line.words))


def _opens_frame(line: Line) -> bool:
    return line.written.startswith(("{{monster", "```ad-statblock"))


def _end(lines: list[Line], start: int, figures_at: int, limit: int, is_framed: bool) -> int:
    """A block ends with its frame, or at a heading as high as its own that names no section."""
    open_braces, is_quoted = 0, lines[figures_at].is_quoted
    is_fenced = any(line.written.startswith("```ad-") for line in lines[max(0, start - 3) : figures_at])
    index = figures_at + 1
    while index < limit:
        line = lines[index]
        open_braces += line.written.count("{{") - line.written.count("}}")
        is_as_high = 0 < line.level <= lines[start].level and not (is_framed and lines[start].level == 6)
        if open_braces < 0 or (is_fenced and line.written == "```") or (is_as_high and not belongs_to_block(line)):
            return index
        is_wrapped = lines[index - 1].words and line.words and not line.level  # Markdown needs no `>` on such a line
        if is_quoted and not line.is_quoted and not is_wrapped:
            if (resumed := _resumes(lines, index, limit)) is None:
                return index
            index = resumed
        index += 1
    return limit


def _resumes(lines: list[Line], index: int, limit: int) -> int | None:
    """Homebrewery's blocks go on after a blank line or a column break. Another quote, such as a sidebar, does not."""
    for place in range(index, limit):
        line = lines[place]
        if line.words:
            is_more = line.is_quoted and not line.level and (line.lead or line.labelled or line.words.startswith("STR"))
            has_rule = any(each.is_rule for each in lines[index:place])
            is_section = line.section and len(line.words) < 20
            return place if is_section or (is_more and not has_rule) else None
    return None
