"""Joins a stat block's wrapped lines into paragraphs, and tells which of them open with a name."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from printkit.read.formats.markdown.lines import Line
from printkit.read.formats.shared import markup

AN_ATTACK = re.compile(r"\W*(?:(?:magical )?(?:melee|ranged)\b.{0,25}attack|[+-]\d+ to hit)", re.I)
LORE = re.compile(r"(description|about|lore|background|notes?|tactics|appearance|personality):?", re.I)
CATALOGUE = re.compile(r"(monster tags|habitat|environment|treasure|source):.*", re.I)
_PART_OF_A_PASSAGE = re.compile(
    r"(Hit|Miss|Hit or Miss|(\w+ )?Failures?( by .*| or Success)?|Success|Trigger|Response|(\w+ )?Saving Throw|DC \d.*"
    r"|((Melee|Ranged|or|Weapon|Spell) )+Attack( Roll)?|(Attack|Attack Roll|Roll):|Legendary Action Uses(:.*)?)[:.]?",
    re.I,
)
_SPELL_LIST = re.compile(
    r"(at[- ]will|cantrips?|\d ?/ ?(day|\w* ?rest)( each)?|\d\w\w(-\d\w\w)?[- ]level|level \d)( \(.{1,40}\))?(:|$)",
    re.I,
)
_TITLE = re.compile(
    r"(?P<name>(?P<words>(?:[^\W\d_]|\+\d|[\"“])[^.:!?()]{0,60}?)(?:\.? ?\([^()]{1,120}\)){0,2})"
    r"(?:[.:!?]|(?: [-–—]|(?<=\)))(?= (?:Melee|Ranged|The)\b))(?:(?: |(?=[A-Z][a-z]))(?P<text>.*)|$)",
    re.S,
)
_A_SHAPE = re.compile("cone|line|cube|sphere|cylinder|emanation", re.I)
_SMALL_WORDS = {"of", "the", "and", "or", "in", "to", "a", "an", "with", "from", "on", "for", "by", "at", "into", "as"}
_OPENS_A_SENTENCE = re.compile(r"(The|It|If|When|While|Once|An?|On|Each|This|He|She|They|You|Its|Half|DC)\b", re.I)
_RULES = re.compile(
    r"\b(?:targets?|sav(?:es?|ing)|damage|hit points?|HP|(?:its|their|his|her|next|each|per) turns?|(?:re)?actions?"
    r"|(?:dis)?advantage|attack rolls?|makes \w+ (?:\w+ ){0,3}attacks?|condition|casts?|spells?|effects?|\d*d\d+|to hit"
    r"|(?:a|the|each|one|that|any) (?:\w+ )?creature|(?:the|this) attack|speed|AC|failure|success|grappled?"
    r"|must|pulled|pushed|prone|restrained|poisoned|frightened|charmed)\b",
    re.I,
)
_KEEPS_ITS_HYPHEN = re.compile(r"(\d|\b(two|one|half|self|non|foot|well|\dth))-$", re.I)


@dataclass
class Paragraph:
    lines: list[Line]
    is_named: bool = False
    is_heading: bool = False
    after_rule: bool = False

    @cached_property
    def parts(self) -> tuple[str, str]:
        """Its name, if it has one, and its text."""
        first, *rest = self.lines
        name, start = first.lead if self.is_named and first.lead else ("", first.prose)
        text = joined([start, *(each.prose for each in rest)])
        if self.is_named and not name and (found := _TITLE.match(text) or _TITLE.match(markup.words(text))):
            return re.sub(r"\. ?\(", " (", found["name"]), found["text"] or ""
        return name, text


def is_title_case(name: str) -> bool:
    words = re.sub(r"\(.*", "", name).split()
    is_titled = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
    return 0 < len(words) < 8 and is_titled and not words[0].islower()


def has_rules(text: str) -> bool:
    return bool(_RULES.search(text[:2_000]))


def is_listed(line: Line) -> bool:
    """Whether it is a row of a list or a table, and so keeps a line to itself."""
    return line.is_bullet or line.written[:1] in "|<&" or bool(_SPELL_LIST.match(line.words))


def joined(lines: list[str]) -> str:
    """Wrapped lines as one, with the words whole again that a hyphen had parted."""
    text = lines[:1]
    for line in lines[1:]:
        last = text[-1]
        if re.search(r"[^\W\d][-\xad]$", last[-2:]) and (line[:1].islower() or last[-4:].isupper()):
            text[-1] = last if _KEEPS_ITS_HYPHEN.search(last[-8:]) else last[:-1]
        elif not re.search(r"\w[-–/]$", last[-2:]):
            text.append(" ")
        text.append(line)
    return re.sub(r"(?<=[a-z]{2})- (?!(?:and|or|to)\b)(?=[a-z]{2})|\xad ?", "", "".join(text)).strip()


def paragraphs_of(lines: list[Line]) -> list[Paragraph]:
    # Where the first name is bold, every name is.
    is_marked = next((bool(line.lead) for line in lines if line.lead or (line.words and _title_in(line))), False)
    found: list[Paragraph] = []
    after_blank = after_rule = False
    for line in lines:
        above = found[-1] if found and not found[-1].is_heading else None
        if not line.words:
            after_blank, after_rule = after_blank or not line.written or line.is_layout, after_rule or line.is_rule
            continue
        is_afresh = not above or after_blank or above.lines[-1].ends_sentence
        if line.level or line.section or CATALOGUE.fullmatch(line.words):
            found.append(Paragraph([line], is_heading=True))
        elif _is_named(line, above, after_blank, is_marked):
            found.append(Paragraph([line], is_named=True))
        elif line.words.isdigit() and (not above or above.lines[-1].ends_sentence):
            continue  # a page's number
        elif is_afresh and (LORE.fullmatch(line.words) or (not is_marked and _is_a_heading(line))):
            found.append(Paragraph([line], is_heading=True))
        elif above and _goes_on(line, above, after_blank, is_marked):
            above.lines.append(line)
        else:
            found.append(Paragraph([line], after_rule=after_rule))
        after_blank = after_rule = False
    return found


def _title_in(line: Line) -> re.Match[str] | None:
    """The name that opens a plain line, if it is one by its looks. Its brackets may run over the line's end."""
    found = _TITLE.match(joined([line.words[:400], line.after[:400]]))
    if not found or len(name := found["words"]) > len(line.words) or _SPELL_LIST.match(line.words):
        return None
    if _PART_OF_A_PASSAGE.fullmatch(found[0][: found.end("name") + 1]):
        return None
    if name.split()[0].islower() and not found[0].islower():
        return None
    opens_a_sentence = _OPENS_A_SENTENCE.match(name)
    is_short = len(name.split()) < 5 and "," not in name and found.end("name") + 1 < len(line.words)
    is_titled = is_title_case(name) and not (name.isupper() and opens_a_sentence)
    return found if is_titled or (is_short and not opens_a_sentence) or AN_ATTACK.match(found["text"] or "") else None


def _is_named(line: Line, above: Paragraph | None, after_blank: bool, is_marked: bool) -> bool:
    if line.lead:
        name, text = line.lead
        is_subject = text[:1].islower() and not re.search(r"[.:]", line.words[len(name) - 1 : len(name) + 2])
        is_a_part = _PART_OF_A_PASSAGE.fullmatch(name) and (above or "uses" in name.lower())
        return not (is_subject or is_a_part or _SPELL_LIST.match(line.words))
    if not (title := _title_in(line)) or above is None:
        return bool(title)
    first, last = above.lines[0], above.lines[-1]
    if line.is_bullet and (last.words.endswith(":") if above.is_named else first.is_bullet):
        return False  # one of that passage's options
    is_titled = is_title_case(title["words"])
    has_figures = "(recharge" in title["name"].lower() or re.match(r"\w+ saving throw:", title["text"] or "", re.I)
    if AN_ATTACK.match(title["text"] or "") or (is_titled and has_figures):
        return True
    if is_marked:
        return is_titled and after_blank
    lacks_its_stop = not last.is_unfinished and (_SPELL_LIST.match(first.words) or (is_titled and not last.is_full))
    ends_in_feet = is_titled and last.words.lower().endswith("ft.") and not _A_SHAPE.fullmatch(title["name"])
    return bool(after_blank or last.ends_sentence or lacks_its_stop or ends_in_feet)


def _is_a_heading(line: Line) -> bool:
    """A few capitalised words on a line of their own, like `Multiattack` or `4. Boathouse`."""
    words = re.sub(r"^\w?\d+\w?[.:] ", "", line.words)
    stands_alone = not (is_listed(line) or line.is_full or line.after[:1].islower() or re.search(r"[.;:]$|,", words))
    return stands_alone and is_title_case(words)


def _goes_on(line: Line, above: Paragraph, after_blank: bool, is_marked: bool) -> bool:
    last = above.lines[-1]
    if is_listed(line):
        return False
    if after_blank:  # a column may end in the middle of a sentence
        is_whole = last.ends_sentence or last.words.endswith(":") or is_listed(above.lines[0]) or is_marked
        return not is_whole and (last.is_unfinished or not line.words[0].isupper())
    if is_marked or line.is_cut or not last.ends_sentence or _PART_OF_A_PASSAGE.match(line.words):
        return True
    return last.is_full and (has_rules(f"{line.words} {line.after}") or not last.words.endswith("damage."))
