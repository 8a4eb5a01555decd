"""Reads one written-out stat block, line by line. Bold words open a passage, or else a short title does."""

from __future__ import annotations

import re

from printkit.diagnostics import Where
from printkit.read.formats.listing import Imported
from printkit.read.formats.markdown import scores
from printkit.read.formats.markdown.lines import Line
from printkit.read.formats.shared import figures, prose, statblock
from printkit.read.formats.shared.statblock import Passage

_PART_OF_A_PASSAGE = re.compile(
    r"(Hit|Miss|Hit or Miss|(\w+ )?Failures?( by .*| or Success)?|Success|Trigger|Response|\w+ Saving Throw"
    r"|(Melee|Ranged) (or Ranged )?((Weapon|Spell) Attack|Attack Roll)|Legendary Action Uses:.*)[:.]?",
    re.I,
)
_SPELL_LIST = re.compile(
    r"(at[- ]will|cantrips?|\d ?/ ?(day|\w* ?rest)( each)?|\d\w\w(-\d\w\w)?[- ]level|level \d)( \(.{1,40}\))?(:|$)",
    re.I,
)
_TITLE = re.compile(r"([^\W\d_a-z][^.:!?(),]{0,60}?(?: ?\([^()]{1,80}\))?)(?:[.:]|(?<=[!?])|[!?])(?: (.*)|$)")
_AN_ATTACK = re.compile(r"(melee|ranged)\b.{0,25}attack|\w+ saving throw:", re.I)
_SMALL_WORDS = {"of", "the", "and", "or", "in", "to", "a", "an", "with", "from", "on", "for", "by", "at", "into", "as"}
_OPENS_A_SENTENCE = re.compile("The|It|If|An?|On|Each|This|He|She|They|You|Its|Half|DC")
_OF_FIGURES = re.compile(
    r"(ability )?scores|stats|statistics|attributes|defen[cs]es|proficiencies|combat( stats)?", re.I
)
_LORE = re.compile(r"description|lore|monster tags:.*|habitat:.*|environment:.*", re.I)
_KEEPS_ITS_HYPHEN = re.compile(r"(\d|\b(two|one|half|self|non|foot|well))-$", re.I)


def belongs_to_block(heading: Line) -> bool:
    """Whether a heading names a part of a stat block."""
    return bool(heading.section or heading.labelled or _OF_FIGURES.fullmatch(heading.words))


def written_creature(where: Where, name: str, lines: list[Line], first_figures: Line, is_framed: bool) -> Imported:
    block = _Block(is_framed, is_marked=any(line.lead and not line.labelled and line.lead[1] for line in lines))
    has_figures = False
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        has_figures |= line is first_figures
        if line.picture:
            block.stated.setdefault("image", [line.picture])
        if not line.words:
            block.pause(line)
        elif has_figures or line.labelled:
            block.add(line, following)
        else:
            block.add_opening(line)
    stated = {label: " ".join(parts) for label, parts in block.stated.items()}
    stated |= {label: value for label, value in scores.read(block.cells).items() if value and label not in stated}
    passages = [Passage(section, title, "".join(text)) for section, title, text in block.passages]
    shown = name.title().replace("'S", "'s") if name.isupper() and not block.is_marked and len(name) > 3 else name
    return statblock.creature(where, shown, {**stated, "description": "\n".join(block.lore)}, passages)


class _Block:
    def __init__(self, is_framed: bool, is_marked: bool) -> None:
        self.is_framed, self.is_marked = is_framed, is_marked
        self.stated: dict[str, list[str]] = {}
        self.cells: list[str] = []
        self.passages: list[tuple[str, str, list[str]]] = []
        self.lore: list[str] = []
        self.section = "trait"  # or `lore`
        self.label: str | None = None  # whose value the next line may go on with
        self.text: list[str] | None = None  # of the passage that it may go on with
        self.after_blank = self.in_sections = False

    def state(self, label: str, value: str) -> None:
        parts = self.stated.setdefault(label, [])
        parts += [";", value] if any(parts) else [value]

    def pause(self, line: Line) -> None:
        self.after_blank = self.after_blank or not line.written or line.is_layout
        if line.is_rule and self.text and self.section != "trait" and not self.is_framed:
            self.text = None

    def add_opening(self, line: Line) -> None:
        """What stands between the name and the figures."""
        if "type" not in self.stated and figures.KIND_LINE.fullmatch(line.words):
            self.state("type", line.words)
        elif not line.level:
            self.lore.append(line.prose)

    def add(self, line: Line, following: Line | None) -> None:
        if not self._add_figures(line):
            if line.level or line.section or (not self.is_marked and _LORE.fullmatch(line.words)):
                self._add_heading(line)
            else:
                self._add_prose(line, following)
        self.after_blank = False

    def _add_figures(self, line: Line) -> bool:
        in_figures = not self.passages and not self.in_sections
        if line.labelled and (in_figures or self._is_late_label(line)):
            for self.label, value in line.labelled:
                self.state(self.label, value)
            self.text = None
            return True
        awaited = self.label is not None and not any(self.stated[self.label])
        cells = None if awaited or (self.text and line.written[:1] not in "|<") else scores.cells(line.words)
        if cells is None or (not self.cells and not any(cell.isalpha() for cell in cells)):
            return False
        self.cells += cells
        self.label = None
        return True

    def _is_late_label(self, line: Line) -> bool:
        """A bold label counts after a passage too, unless it is a trait's name, as in `Speed. It runs.`"""
        is_new = figures.field_for(line.labelled[0][0]) not in map(figures.field_for, self.stated)
        return is_new and self.section in ("trait", "lore") and line.lead is not None and line.lead[0][-1:] != "."

    def _add_heading(self, line: Line) -> None:
        self.label = self.text = None
        if line.section:
            self.section, self.in_sections = line.section, line.section != "trait" or bool(self.cells)
            if uses := re.search(r"\((\d)\b", line.words) if line.section == "legendary" else None:
                self.state("legendary", uses[1])
        elif _OF_FIGURES.fullmatch(line.words):
            return
        elif self.is_framed or (line.level and not self.passages and self.section == "trait"):
            self.section = "trait"
            self._open(line.words, "")
        else:
            self.section = "lore"
            self.lore.append(f"**{line.words}**")

    def _add_prose(self, line: Line, following: Line | None) -> None:
        title = self._title(line, following)
        if self.section == "lore" and not (title and "to_hit" in prose.read_action("", title[1])):
            self.lore.append(line.prose)
        elif self.label and not line.lead and (not any(self.stated[self.label]) or not (title or self.after_blank)):
            self.stated[self.label].append(line.words)
        elif title:
            self._open(*title)
        elif self.text is None or (self.section in ("lair", "regional") and line.is_bullet):
            self._open("", line.prose)
        elif not (line.words.isdigit() and self.text[-1].endswith(".")):  # a page's number
            self._go_on(line, self.text)

    def _open(self, name: str, text: str) -> None:
        if self.text == [""] and name and self.is_marked and self.section == "trait":
            self.passages.pop()  # a heading that only gathers the passages under it
        self.label, self.text = None, [text]
        self.passages.append((self.section.replace("lore", "action"), name, self.text))

    def _go_on(self, line: Line, text: list[str]) -> None:
        if self.after_blank or line.is_bullet or line.written[:1] in "|<&" or _SPELL_LIST.match(line.words):
            text.append("\n")
        elif re.search(r"[^\W\d][-\xad]$|\d-$", text[-1][-2:]) and line.words[:1].islower():
            text[-1] = text[-1] if _KEEPS_ITS_HYPHEN.search(text[-1][-8:]) else text[-1][:-1]
        else:
            text.append(" ")
        text.append("• " * line.is_bullet + line.prose)

    def _title(self, line: Line, following: Line | None) -> tuple[str, str] | None:
        if _SPELL_LIST.match(line.words):
            return None
        found = line.lead or self._plain_title(line, following)
        is_a_part = found and _PART_OF_A_PASSAGE.fullmatch(found[0])
        if is_a_part and (self.text or "uses" in line.words[:25].lower()):
            return None
        return found

    def _plain_title(self, line: Line, following: Line | None) -> tuple[str, str] | None:
        words = line.words
        if (
            following
            and re.fullmatch(r"[^.(]{1,60}\([^()]*", words)
            and re.match(r"[^()]{0,60}\)[.:]", following.words)
        ):
            # The brackets of a name run over the line's end.
            rest, _, after = following.words.partition(")")
            words, following.words, following.prose = f"{words} {rest}).", after[1:].strip(), after[1:].strip()
        if not (found := _TITLE.match(words)):
            return None
        name, text = found[1], found[2] or ""
        if _AN_ATTACK.match(text) and not _PART_OF_A_PASSAGE.fullmatch(name):
            return name, text
        last = self.text[-1] if self.text else "."
        in_a_list = self.text is not None and any(map(_SPELL_LIST.match, self.text[-7:])) and not last.endswith(",")
        has_ended = last.endswith((".", ")", "!", "”")) and not re.search(r"\d\)$", last[-3:])  # dice go on
        starts_afresh = self.after_blank or in_a_list or (not self.is_marked and has_ended)
        first, *others = name.partition("(")[0].split()
        is_title_case = len(others) < 7 and all(word[0].isupper() or word in _SMALL_WORDS for word in others)
        is_short = len(others) < 3 and not _OPENS_A_SENTENCE.fullmatch(first) and bool(text)
        is_name = (is_title_case and first != "DC" and bool(text or not self.label)) or (
            is_short and not self.is_marked
        )
        return (name, text) if is_name and (starts_afresh or self.text is None) else None
