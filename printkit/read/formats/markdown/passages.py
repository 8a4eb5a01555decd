"""Sorts a stat block's paragraphs into passages of rules, its description, and what was only copied along with it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from printkit.read.formats.markdown.paragraphs import AN_ATTACK, CATALOGUE, LORE, Paragraph, has_rules, is_listed
from printkit.read.formats.shared.statblock import Passage

_NOT_ITS_OWN = re.compile(
    r"\b(?:room|chamber|door|corridor|hall|cave|treasure|characters|adventurers|party"
    r"|let me know|want me to|would you)s?\b",
    re.I,
)
_A_DEED = re.compile(
    r"(?:The (?:[\w'’-]+ ){1,3}?|S?[Hh]e |It |[A-Z]\w+ )(?:magically )?(?!is|was|has|does)\w+[^\Ws]s\b"
)
_MECHANICS = re.compile(
    r"\dd\d|\d+[ -]f(?:ee|oo)?t|\b(?:DC|AC|turn|(?:re)?action|saving throw|hit points?|(?:dis)?advantage|damage|check"
    r"|speed|condition|trigger|teleports|polymorphs|casts|uses|HP|the target|(?:one|each) creature"
    r"|(?:one|an?|the|two|three) (?:[\w-]+ ){0,2}attacks?)\b",
    re.I,
)


@dataclass
class Prose:
    passages: list[Passage] = field(default_factory=list)
    lore: list[str] = field(default_factory=list)
    stray: list[str] = field(default_factory=list)


def sort(paragraphs: list[Paragraph], is_framed: bool) -> Prose:
    prose, section = Prose(), "trait"
    last_rules = len(paragraphs) if is_framed else _last_with_rules(paragraphs)
    aside: list[str] | None = None  # where the text goes while it is no part of any passage
    has_headings = any(each.is_heading for each in paragraphs)
    is_open = False  # whether the last passage may go on
    for index, paragraph in enumerate(paragraphs):
        line, (name, text), headed = paragraph.lines[0], paragraph.parts, _text_under(paragraphs, index)
        is_lore = bool(LORE.fullmatch(line.words) or CATALOGUE.fullmatch(line.words))
        if line.section:
            section, aside, is_open = line.section, None, False
            if section == "legendary" and (uses := re.search(r"\((\d)\b", line.words)):
                prose.passages.append(Passage(section, "", f"Uses: {uses[1]}."))
            continue
        if not paragraph.is_heading:
            if name and AN_ATTACK.match(text):
                aside = None
            elif aside is None and is_open and index > last_rules:
                is_more = (
                    section == "trait" or not _is_lore(paragraph)
                    if name
                    else _is_more_of(prose.passages[-1], paragraph)
                )
                aside = None if is_more else prose.stray
        elif line.level and (is_framed or not (prose.passages or is_lore or section != "trait")):
            section, aside, name, text = "trait", None, line.words * bool(headed), ""
        elif LORE.fullmatch(line.words):
            aside, text = prose.lore, ""
        elif line.level:
            aside, text = prose.lore, f"**{text}**"
        elif aside is None and not is_lore and _opens_with_rules(headed):
            name, text = line.words, ""
        elif index > last_rules:
            aside = prose.stray if aside is None else aside
        else:  # a page's heading, between two passages
            prose.stray.append(text)
            continue
        if not (name or text):
            continue
        if aside is not None:
            aside.append(f"**{name.rstrip('.:')}.** {text}" if name else text)
        elif name or not is_open or (section in ("lair", "regional") and line.is_bullet):
            prose.passages.append(Passage(own := _section_of(name, text, section), name, text))
            section = own if own == "action" and not has_headings else section  # the rest follow its first attack
            is_open = True
        else:
            last = prose.passages[-1]
            prose.passages[-1] = last._replace(text=f"{last.text}\n{'• ' * line.is_bullet}{text}".strip())
    return prose


def _section_of(name: str, text: str, section: str) -> str:
    """A copy may lack the heading of its actions, and a variant follows whichever section is the last."""
    if section == "trait" and name and (AN_ATTACK.match(text) or re.search(r"^multiattack|\(recharge \d", name, re.I)):
        return "action"
    return "trait" if name.lower() == "variant" else section


def _text_under(paragraphs: list[Paragraph], index: int) -> str:
    """The text under a heading, unless that has a name of its own."""
    following = paragraphs[index + 1 : index + 2] if paragraphs[index].is_heading else []
    return "".join(each.parts[1] for each in following if not (each.is_named or each.is_heading))


def _last_with_rules(paragraphs: list[Paragraph]) -> int:
    """The place of the last section or passage of rules. Only below it can a description begin without a heading."""
    last, has_ended = -1, False
    for index, each in enumerate(paragraphs):
        (name, text), headed = each.parts, _text_under(paragraphs, index)
        is_rules = name and not _is_lore(each) and (_opens_with_rules(text) or "(" in name or last == index - 1)
        if each.lines[0].section or (name and AN_ATTACK.match(text)):
            last, has_ended = index, False
        elif headed and not _opens_with_rules(headed):
            has_ended = True
        elif is_rules and not has_ended:
            last = index
    return last


def _is_lore(paragraph: Paragraph) -> bool:
    """Plain text does not show where a block ends, and lore has names too: `Old Grudges. They never forget a fare.`"""
    name, text = paragraph.parts
    is_a_story = text.endswith((".", '"', "”")) and not (_A_DEED.match(text) or _MECHANICS.search(text[:2_000]))
    return is_a_story and "(" not in name and not paragraph.lines[0].lead


def _is_more_of(passage: Passage, paragraph: Paragraph) -> bool:
    """Whether a paragraph with no name, below the last passage, is more of its rules and no lore."""
    text = paragraph.parts[1]
    if passage.text[-1:] in ("", ":") or passage.section == "lair" or is_listed(paragraph.lines[0]):
        return True
    if paragraph.after_rule or _NOT_ITS_OWN.search(text.partition(". ")[0]):
        return False
    may_go_on = text[:1].isdigit() or not passage.text.endswith("damage.")
    return text.startswith("If ") or _opens_with_rules(text) or (has_rules(text) and may_go_on)


def _opens_with_rules(text: str) -> bool:
    return has_rules(re.split(r"(?<!ft)\. ", text[:2_000], maxsplit=1)[0])
