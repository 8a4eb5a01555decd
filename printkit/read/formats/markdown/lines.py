"""The lines of a Markdown or plain-text file, each with what it may be in a stat block."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from printkit.read.formats.shared import figures, markup, statblock

_HEADING = re.compile(r"(#{1,6})(?:\s+|(?=[A-Z*]))(.+)|(?:title:|\[![\w|-]+\][+-]?) +(.+)")
_LAYOUT = re.compile(r"[-_*:= ]+|\\(column|page)\w*|\{\{\S*|\}+|(`{3,}|~{3,}).*|\^[\w-]+|\[![\w|-]+\][+-]?")
_HOMEBREWERY = re.compile(r"\{\{[\w,:#.%-]{0,200} ?|\}\}|\\(?:column|page)\w*")
_BULLET = re.compile(r"[-*+•] +")
_PICTURE = re.compile(r"!\[\[([^\[\]]{1,300})\]\]|!\[[^\[\]]{0,300}\]\(([^()]{1,500})\)(?: ?\{[^{}]{0,300}\})?")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\u200b": None})
_NAMES = sorted((name.replace("_", " ") for key, more in figures.LABELS.items() for name in (key, *more)), key=len)
_LABEL = re.compile(rf"({'|'.join(reversed(_NAMES))})(?:\s*:+\s*|\.? (?=[+-]?\d)|\s+|$|(?=[+\d]))", re.I)
# A further label on the same line, outside any brackets.
_NEXT_LABEL = re.compile(
    r"(?<=[ ,;|])(?:(?=[A-Z])(?i:armou?r class|hit points|speed|initiative|challenge|proficiency bonus|ac|hp|cr)"
    rf"(?=:* ?[+-]?\d)|(?=[A-Z])(?i:{'|'.join(reversed(_NAMES))})(?=:))(?![^()]{{0,200}}\))"
)
_SECTION = re.compile(
    r"(bonus|legendary|mythic|villain|lair)?actions?|reactions?|(special)?(traits|abilities)|regionaleffects|features"
)
_UNPARSED_BOLD = re.compile(r"[*_]{2,3} ?([^*_]{1,120})[*_]{2,3}(.*)", re.S)


@dataclass
class Line:
    number: int
    written: str  # without its quote marks
    is_quoted: bool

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
    def labelled(self) -> list[tuple[str, str]]:
        """Each label on the line, with its value."""
        first = _LABEL.match(self.words)
        if not first or (
            self.lead and not _LABEL.fullmatch(self.lead[0].rstrip(".")) and not self.lead[0][-1:].isdigit()
        ):
            return []
        starts = [0, *(found.start() for found in _NEXT_LABEL.finditer(self.words[:2_000], first.end()))]
        parts = (self.words[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
        return [(found[1], part[found.end() :].strip(" ,;|•")) for part in parts if (found := _LABEL.match(part))]

    @cached_property
    def section(self) -> str | None:
        """The section that it opens."""
        if len(self.words) > 60:
            return None
        if self.level:
            return None if "score" in self.words.lower() else statblock.section_named(self.words)
        title = re.sub(r"\(.*\)|[\s:]", "", self.words.lower())  # small capitals come out of a PDF as `A CTIONS`
        if not (self.words[:1].isupper() and (found := _SECTION.fullmatch(title))):
            return None
        return statblock.section_named(f"{found[1]} action" if found[1] else title.removeprefix("special"))


def lines_of(text: str) -> Iterator[Line]:
    for number, line in enumerate(text.translate(_LIGATURES).split("\n"), 1):
        is_quoted, written = line.lstrip().startswith(">"), line.lstrip("> \t\xa0").rstrip()
        # Exported blocks part their labelled lines with <br> alone.
        for part in re.split(r"<br ?/?> ?(?=\*\*|__|<strong|<b>)", written) if "<br" in written else [written]:
            yield Line(number, part, is_quoted)
