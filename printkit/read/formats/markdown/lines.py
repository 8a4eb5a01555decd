"""The lines of a Markdown or plain-text file, each with what it may be in a stat block."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from printkit.read.formats.markdown import labels, mending, scores
from printkit.read.formats.shared import figures, markup, statblock

_HEADING = re.compile(r"(#{1,6})(?:\s+|(?=[A-Z*]))(.+)|(?:title:|\[![\w|-]+\][+-]?) +(.+)")
_LAYOUT = re.compile(r"[-_*:=| ]+|\\(column|page)\w*|\{\{\S*|\}+|(`{3,}|~{3,}).*|\^[\w-]+|\[![\w|-]+\][+-]?")
_HOMEBREWERY = re.compile(r"\{\{[\w,:#.%-]{0,200} ?|\}\}|\\(?:column|page)\w*")
# A sign before dice that a wrap has parted is no bullet.
_BULLET = re.compile(r"[*•] +|[-+] +(?!\d+(?:d\d+)? ?[)+]|\d+ \w+ damage|\d+$)|\d\d?\. +(?=\*\*)")
_PICTURE = re.compile(r"!\[\[([^\[\]]{1,300})\]\]|!\[[^\[\]]{0,300}\]\(([^()]{1,500})\)(?: ?\{[^{}]{0,300}\})?")
_SECTION = re.compile(
    r"(bonus|legendary|mythic|villain|lair)?actions?|reactions?|(special)?(traits|abilities)|regionaleffects|features"
)
_OF_FIGURES = re.compile(
    r"((combat|quick|game|basic|core|ability) )?(stat ?blocks?|statistics|stats|scores|attributes|defen[cs]es?"
    r"|proficiencies|combat):?",
    re.I,
)
_NAME_AND_SENTENCE = re.compile(r"[^\W\d][^.,:(\d]{1,60}(?:\([^()]*\)?)?(?<!\bft)(?:\. |: (?:\S+ ){3})", re.I)
_UNFINISHED = re.compile(
    r"(?:[,;:+/\xad]|\S-|\([^()]*|\b(?:and|or|of|from|but|with|that|in|to|by|an?|the|its|his|her|their|uses?|casts?"
    r"|passive|hit|nonmagical))$",
    re.I,
)
_UNPARSED_BOLD = re.compile(r"[*_]{2,3} ?([^*_]{1,120})[*_]{2,3}(.*)", re.S)


@dataclass
class Line:
    number: int
    written: str  # without its quote marks
    is_quoted: bool
    is_cut: bool = False  # from the line before it
    after: str = ""  # the words of the next line that has any
    is_full: bool = False  # whether it may have ended only for lack of room

    @cached_property
    def level(self) -> int:
        """The level of a heading, or 0 for any other line. A callout's title counts as a low heading."""
        found = _HEADING.match(self.written)
        return 0 if not found else len(found[1] or "######")

    @cached_property
    def is_bullet(self) -> bool:
        return bool(_BULLET.match(self.written)) and not self.is_layout

    @cached_property
    def is_layout(self) -> bool:
        return bool(_LAYOUT.fullmatch(self.written))

    @cached_property
    def is_rule(self) -> bool:
        return self.is_layout and self.written.startswith(("___", "---", "***"))

    @cached_property
    def picture(self) -> str | None:
        found = _PICTURE.search(self.written) if "![" in self.written else None
        return found and (found[1] or found[2])

    @cached_property
    def runs(self) -> list[markup.Run]:
        if self.is_layout:
            return []
        title = _HEADING.match(self.written)
        text = (title[2] or title[3]).rstrip("# ") if title else self.written
        text = _BULLET.sub("", text, count=1) if self.is_bullet else text
        return markup.runs(_HOMEBREWERY.sub("", _PICTURE.sub("", text) if self.picture else text))

    @cached_property
    def prose(self) -> str:
        return markup.as_prose(self.runs)

    @cached_property
    def words(self) -> str:
        text = re.sub(r"\*+|__+", "", "".join(run.text for run in self.runs))
        return " ".join(text.split()).strip("| ")

    @cached_property
    def lead(self) -> tuple[str, str] | None:
        """The emphasised words that open it, and the rest."""
        runs = [run for index, run in enumerate(self.runs) if index or run.text.strip()]
        if opening := list(takewhile(lambda run: run.style & markup.BOLD, runs)):
            name, rest = "".join(run.text for run in opening), markup.as_prose(runs[len(opening) :])
        elif len(runs) > 1 and runs[0].style and runs[0].text.rstrip().endswith(".") and len(runs[0].text) < 60:
            name, rest = runs[0].text, markup.as_prose(runs[1:])
        elif found := _UNPARSED_BOLD.match(self.prose):  # Homebrewery takes `**Bite.**Text`, which CommonMark does not
            name, rest = found[1], found[2]
        else:
            return None
        if limit := re.match(r"\([^()]{1,60}\)[.:]", rest):
            name, rest = f"{name.rstrip('. ')} {limit[0]}", rest[limit.end() :]
        return name.strip(), rest.lstrip(".: ")

    @cached_property
    def label(self) -> tuple[str, str] | None:
        """The label that opens it, and its value. `Speed Burst. It runs.` has none."""
        if not (found := labels.opening(self.words)):
            return None
        if self.lead:
            name = labels.opening(self.lead[0].rstrip("."))
            return found if name and re.match(r"$|[+-]?\d", name[1]) else None
        is_a_passage = re.match(r"[^.,:(\d]{1,50}(?:\([^()]*\))?\. \S+ \S", self.words)
        return None if is_a_passage and not labels.fits(*found) else found

    @cached_property
    def figure(self) -> str | None:
        """The field that it states beyond doubt, as no line of prose would."""
        if self.label:
            name, value = self.label
            is_sure = self.lead or labels.fits(name, f"{value} {self.after}".strip())
            return figures.field_for(name) if is_sure else None
        if not self.level and labels.is_kind(self.words, is_italic=self.prose == f"*{self.words}*"):
            return "type"
        return "scores" if scores.opens(self.words) and scores.cells(self.words) else None

    @cached_property
    def heads_figures(self) -> bool:
        return bool(_OF_FIGURES.fullmatch(self.words))

    @cached_property
    def opens_passage(self) -> bool:
        """Whether it starts with a name and a sentence, as no figure does."""
        return bool(_NAME_AND_SENTENCE.match(self.words))

    @cached_property
    def is_unfinished(self) -> bool:
        return bool(_UNFINISHED.search(self.words[-100:]))

    @cached_property
    def ends_sentence(self) -> bool:
        return bool(re.search(r"(?<!\bft)[.!?][\"”’)]?$", self.words[-6:], re.I))

    @cached_property
    def section(self) -> str | None:
        """The section that it opens."""
        if len(self.words) > 60:
            return None
        if self.level:
            return None if "score" in self.words.lower() else statblock.section_named(self.words)
        title = re.sub(r"\(.*\)|[\s:]", "", self.words.lower())  # small capitals come out of a PDF as `A CTIONS`
        if not (found := _SECTION.fullmatch(title)):
            return None
        return statblock.section_named(f"{found[1]} action" if found[1] else title.removeprefix("special"))


def lines_of(text: str) -> list[Line]:
    """The text's lines, cut so that each has one label, one heading or the start of one passage."""
    lines: list[Line] = []
    for number, line in _with_tables_turned(mending.characters(text).split("\n")):
        is_quoted, written = line.lstrip().startswith(">"), line.lstrip("> \t\xa0").rstrip()
        # Exported blocks part their labelled lines with <br> alone.
        for part in re.split(r"<br ?/?> ?(?=\*\*|__|<strong|<b>)", written) if "<br" in written else [written]:
            lines += _cut(Line(number, part, is_quoted))
    spoken = [line for line in lines if line.words]
    for earlier, later in pairwise(spoken):
        earlier.after = later.words
    return lines


def _with_tables_turned(rows: list[str]) -> Iterator[tuple[int, str]]:
    """Each line with its number. One row of figures under their labels becomes a line for each figure."""
    turned = set[int]()
    for index, row in enumerate(rows):
        heads = labels.headings(row) if len(row) < 300 and ("|" in row or "\t" in row) else []
        below = list(takewhile(lambda each: "|" in each or "\t" in each, rows[index + 1 : index + 4] if heads else ()))
        values = [each for each in below if re.search(r"\w", each)]
        if values and (len(values) == 1 or scores.opens(values[1].strip("|*> ").replace("\t", " "))):
            turned |= set(range(index + 1, index + 2 + below.index(values[0])))
            for head, cell in zip(heads, labels.cells_of(values[0]), strict=False):
                yield index + 1, "> " * row.startswith(">") + f"**{head}** {cell}"
        elif index not in turned:
            yield index + 1, row


def mark_full_lines(lines: list[Line]) -> None:
    """A block's lines were wrapped if a long one stops inside a sentence."""
    width = max(30, *(len(line.words) for line in lines))
    if any(len(line.words) > 0.7 * width and not line.ends_sentence for line in lines):
        for line in lines:
            line.is_full = len(line.words) + len(line.after.partition(" ")[0]) >= 0.8 * width


def _cut(line: Line) -> list[Line]:
    if not line.words or line.level:
        return [line]
    if mending.PAGE_FOOT.fullmatch(line.words) and line.written == line.words and not labels.opening(line.words):
        return []
    if line.prose != line.words:  # it has emphasis, so it is not from a PDF
        parts = labels.cut(line.words) if labels.opening(line.words) and line.label else []
        if len(parts) < 2:
            return [line]
        parts = [f"**{found[0]}** {found[1]}" if (found := labels.opening(part)) else part for part in parts]
    else:
        is_table = scores.cells(line.words) is not None
        first, *rest = mending.line_ends(line.words if is_table else mending.numbers(line.words))
        parts = [*labels.cut(first), *rest]
        if parts == [line.words]:
            return [line]
        parts[0] = "- " * line.is_bullet + parts[0]
    return [Line(line.number, part, line.is_quoted, is_cut=index > 0) for index, part in enumerate(parts)]
