"""Finds each written-out stat block, in Homebrewery, plain Markdown or pasted text: its figures, name and end."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.diagnostics import Fault, Where, quoted
from printkit.files.filesystem import title_of
from printkit.read.formats.listing import Imported
from printkit.read.formats.markdown import foreign
from printkit.read.formats.markdown.block import written_creature
from printkit.read.formats.markdown.lines import Line, lines_of
from printkit.read.formats.markdown.paragraphs import LORE, is_title_case

_ARMOR = re.compile(r"\b(AC|Armou?r ?Class)(?![a-z])", re.I)
_STATED_ONCE = ("ac", "hp", "type", "speed", "cr")
_LONGEST_GAP = 8  # lines between two figures of one block
_LOOK_BACK = 16  # lines between the name and the first sure figure
_NAMES_NOBODY = re.compile(r"legacy|.*learn more|(?:source|pg?\.? ?\d|page \d).*|[\W\d]+[^\W\d]?", re.I)


class _Found(NamedTuple):
    start: int
    figures: list[int]
    name: str


def find_stat_blocks(text: str, name: str, is_pasted: bool = False) -> list[Imported]:
    """The text's stat blocks. `AC 15, HP 20` alone makes one in a pasted file, but in a note it may be a door's."""
    lines = lines_of(text) if _ARMOR.search(text) else []
    blocks = list(_blocks(lines, title_of(name), is_pasted))
    if not blocks and (refusal := foreign.refusal(text, Where(name))):
        raise refusal
    found: list[Imported] = []
    refusals: list[Fault] = []
    for block, limit in zip(blocks, [*(each.start for each in blocks[1:]), len(lines)], strict=False):
        start, first, where = block.start, block.figures[0], Where(name, lines[block.start].number)
        head, whole = (" ".join(line.words for line in lines[start:end]) for end in (block.figures[-1] + 4, limit))
        if refusal := foreign.refusal(head, where, whole * is_pasted):
            refusals.append(refusal)
            continue
        frame = "".join(line.written[:20] for line in lines[max(0, start - 3) : first])
        is_framed = lines[first].is_quoted or "{{monster" in frame or "```ad-statblock" in frame
        end = _end(lines, start, first, limit, is_framed, is_fenced="```ad-" in frame)
        opening = [line for line in lines[start:first] if _name_in(line) != block.name or not line.words]
        found.append(written_creature(where, block.name or title_of(name), opening, lines[first:end], is_framed))
        if is_pasted and not block.name:
            message = f"this stat block has no name, so it is called {quoted(title_of(name))}"
            found[-1].warn(message, "type its name on a line above it")
    if refusals and not found:
        raise refusals[0]
    for refusal in refusals:
        found[0].remarks.append(refusal.diagnostics[0]._replace(severity="warning"))
    if is_pasted and found and (above := [line.words for line in lines[: blocks[0].start] if line.words]):
        message = f"what stands above the name {quoted(found[0]['name'])} is left out: {quoted(' '.join(above))}"
        found[0].note(message, "if the name is in there, put it just above the figures")
    return found


def _runs(lines: list[Line]) -> Iterator[list[int]]:
    """The places of figures that stand together, in any order. A sentence, or a second AC, parts two runs."""
    run: list[int] = []
    gap = 0
    for index, line in enumerate(lines):
        gap += bool(line.words) and not line.label and any(map(str.isalpha, line.words))
        is_repeated = line.figure in _STATED_ONCE and any(lines[each].figure == line.figure for each in run[-200:])
        is_a_break = line.ends_sentence or (line.level and not line.heads_figures) or gap > _LONGEST_GAP
        if run and (is_repeated or (is_a_break and not line.figure and not line.label)):
            yield run
            run = []
        if line.figure:
            run.append(index)
            gap = 0
    if run:
        yield run


def _blocks(lines: list[Line], title: str, is_pasted: bool) -> Iterator[_Found]:
    floor = 0
    for run in _runs(lines):
        stated = {lines[index].figure for index in run}
        is_bold = any(lines[index].figure == "ac" and lines[index].lead for index in run)
        is_whole = bool(stated & {"ac", "hp"}) and len(stated & {"ac", "hp", "type", "speed", "scores"}) > 2
        if not (is_bold or is_whole or (is_pasted and stated >= {"ac", "hp"})):
            continue
        start = _name_line(lines, floor, run, may_be_plain=is_pasted or "type" in stated)
        name = "" if start is None else _name_in(lines[start])
        if start is not None and (own := _under_its_own_heading(lines, start, run)) is not None:
            start, name = own, _owner(lines[:start], lines[own].level, title)
        is_sure = is_bold or is_whole or is_title_case(name)
        if not floor or (name and is_sure) or (is_whole and lines[run[0]].figure == "type"):
            yield _Found(run[0] if start is None else start, run, name)
            floor = run[-1] + 1


def _under_its_own_heading(lines: list[Line], start: int, run: list[int]) -> int | None:
    """A note's `## Statistics`, if what seemed the name is only the section before it, such as `## Plot Hooks`."""
    own = next((index for index in range(start + 4, run[0]) if lines[index].heads_figures), None)
    is_a_section = own and 0 < lines[own].level <= lines[start].level
    return own if is_a_section and not _chance(lines[start], _prose_after(lines, run), False) else None


def _owner(above: list[Line], level: int, title: str) -> str:
    """The higher heading that a section belongs to. One that shares a word with the file's name is the likeliest."""
    names = [_name_in(line) for line in reversed(above) if 0 < line.level < level and not LORE.fullmatch(line.words)]
    return next((name for name in names if set(name.split()) & set(title.split())), next(iter(names), title))


def _prose_after(lines: list[Line], run: list[int]) -> str:
    below = lines[run[0] : run[-1] + 40]
    return " ".join(line.words for line in below if not (line.label or is_title_case(line.words))).casefold()


def _name_in(line: Line) -> str:
    return re.sub(r"^name ?: ?|[ :,(–—-]+$", "", line.words[:300], flags=re.I)


def _name_line(lines: list[Line], floor: int, run: list[int], may_be_plain: bool) -> int | None:
    """The likeliest of the titles above the figures, or else the last heading."""
    above = [index for index in range(run[0] - 1, floor - 1, -1) if lines[index].words]
    above = [index for index in above if not (lines[index].section or lines[index].heads_figures)]
    titles: list[int] = []
    for index in above[:_LOOK_BACK]:
        line = lines[index]
        if _may_be_a_name(line, may_be_plain):
            titles.append(index)
        if line.level or (line.ends_sentence and titles) or (floor and line.opens_passage):
            break
    prose = _prose_after(lines, run)
    chances = {
        index: _chance(lines[index], prose, any(lines[each].label for each in titles if each < index))
        for index in titles
    }
    best = max(titles, key=chances.__getitem__, default=None)
    heading = next((index for index in above if lines[index].level), None)
    if best is None or (heading is not None and chances[best] < -1):
        return heading
    # A book names the creature above its description too.
    same = [index for index in above[:60] if lines[index].words.casefold() == lines[best].words.casefold()]
    return best if lines[best].level else min(same)


def _may_be_a_name(line: Line, may_be_plain: bool) -> bool:
    is_bold = line.lead is not None and not line.lead[1]
    is_short = len(line.words) < 70 and (len(line.words.split()) < 6 or is_title_case(line.words))
    is_title = is_short and not line.ends_sentence and (is_bold or (may_be_plain and line.prose == line.words))
    return bool(line.level or is_title) and not _NAMES_NOBODY.fullmatch(line.words)


def _chance(line: Line, prose: str, is_below_a_label: bool) -> int:
    """A name is one that the block's own sentences use. `Family: Raiders` and a label's second line are none."""
    name = _name_in(line)
    words = set(re.findall(r"\w{3,}", name.casefold())) - {"the", "and"}
    is_used = any(f"the {word}" in prose or f". {word} " in prose for word in words)
    if line.level:
        return 2 * is_used
    is_label = bool(line.label or line.figure) and not (is_used and is_title_case(name) and "," not in name)
    is_odd = ":" in name or name.startswith("(") or not is_title_case(name) or (len(name) < 5 and name.isupper())
    return 2 * is_used - is_odd - 4 * is_label - 3 * is_below_a_label


def _end(lines: list[Line], start: int, figures_at: int, limit: int, is_framed: bool, is_fenced: bool) -> int:
    """A block ends with its frame, or at a heading as high as its own that names no part of a stat block."""
    open_braces, is_quoted = 0, lines[figures_at].is_quoted
    index = figures_at + 1
    while index < limit:
        line = lines[index]
        open_braces += line.written.count("{{") - line.written.count("}}")
        is_as_high = 0 < line.level <= lines[start].level and not (is_framed and lines[start].level == 6)
        is_another = is_as_high and not (line.section or line.label or line.heads_figures)
        if open_braces < 0 or (is_fenced and line.written == "```") or is_another:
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
            is_more = line.is_quoted and not line.level and (line.lead or line.label or line.figure)
            has_rule = any(each.is_rule for each in lines[index:place])
            is_section = line.section and len(line.words) < 20
            return place if is_section or (is_more and not has_rule) else None
    return None
