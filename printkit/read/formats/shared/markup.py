"""Markdown and HTML inside a line, as printkit's prose: only `**bold**`, `*italic*` and line breaks are left."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

ITALIC, BOLD = 1, 2  # as many stars as mark each
_MAY_BE_MARKED = re.compile(r"[*_`<&\[\\~]|==|%%")
_LONGEST_PARSED = 4_000  # the parser slows down on a long run of marks that never close
_MOST_NESTED = 4  # brackets in brackets; each level costs another pass over them
_COMMENT = re.compile(r"<!--|%%|```(?:mermaid|dataview)|`[^`\n]{1,200}`(?!`)")
_CLOSINGS = {"<!--": "-->", "%%": "%%", "```mermaid": "```", "```dataview": "```"}  # such code has its own `%%`
_WIKILINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,300})\]\]")
_PLUGIN_LINK = re.compile(r"<STATBLOCK-(?:WIKI|MARKDOWN)-LINK>([^<\n]{1,300})<STATBLOCK-(?:WIKI|MARKDOWN)-LINK>")
_HIGHLIGHT = re.compile(r"==([^=\n]{1,300})==")
# A roll of Obsidian's Dice Roller, where brackets after it say the same.
_ROLL_REPEATED = re.compile(r"`dice:(?![^`]{0,200}text\()[^`]{1,200}` (?:\(`?([+-]\d+)`?( to hit)?\)|(?=\(`\d))")
_TAG_NAME = re.compile(r"<(/?)(\w+)")
_STYLES = {"strong": BOLD, "b": BOLD, "em": ITALIC, "i": ITALIC}
_BREAKS = {"br", "p", "div", "li", "tr", "hr", "ul", "ol", "section", "blockquote", "dt", *(f"h{n}" for n in "123456")}
_SILENT = {"span", "a", "u", "font", "small", "sup", "sub", "img", "center", "code", "mark", "big", "dl", "dd", "abbr"}
_TABLE = {"table", "thead", "tbody", "tfoot", "caption", "col", "colgroup", "td", "th"}


class Run(NamedTuple):
    text: str
    style: int = 0


def styled(text: str) -> str:
    return as_prose(runs(text)) if _MAY_BE_MARKED.search(text) else text.strip()


def words(text: str) -> str:
    """The text on one line, with no emphasis."""
    if _MAY_BE_MARKED.search(text):
        text = re.sub(r"\*{2,}+|(?<!\w)[*_]++|(?<![*_])[*_]++(?!\w)", "", "".join(run.text for run in runs(text)))
    return " ".join(text.split())


def runs(text: str) -> list[Run]:
    if not _MAY_BE_MARKED.search(text):
        return [Run(text)]
    text = _ROLL_REPEATED.sub(r"\1\2", with_wikilinks(without_comments(text)))
    text = _HIGHLIGHT.sub(r"\1", _WIKILINK.sub(_link_words, text))
    found = (run for piece in _pieces(text) for run in _parsed(piece) if run.text)
    return [Run("".join(run.text for run in same), style) for style, same in groupby(found, lambda run: run.style)]


def as_prose(found: list[Run]) -> str:
    text = "".join("\n".join(_starred(line, style) for line in part.split("\n")) for part, style in found)
    lines = (" ".join(line.split()).strip("| ") for line in text.split("\n"))
    return "\n".join(filter(None, lines))


def without_comments(text: str) -> str:
    """HTML's and Obsidian's. Their line breaks stay, so that line numbers do. One that never closes is text."""
    kept, position, never_closed = [], 0, set()
    for opening in _COMMENT.finditer(text):
        closing = _CLOSINGS.get(opening[0])
        if closing is None or opening.start() < position or opening[0] in never_closed:
            continue
        if (end := text.find(closing, opening.end())) < 0:
            never_closed.add(opening[0])
            continue
        kept += [text[position : opening.start()], "\n" * text.count("\n", opening.start(), end)]
        position = end + len(closing)
    return "".join([*kept, text[position:]])


def with_wikilinks(text: str) -> str:
    """Fantasy Statblocks saves links between marks of its own."""
    return _PLUGIN_LINK.sub(lambda link: f"[[{link[1].replace('%20', ' ')}]]", text)


def link_label(target: str) -> str:
    """What Obsidian shows for `[[Folder/Note#Heading|label]]`."""
    note, _, label = target.replace("\\|", "|").partition("|")
    return label or note.rpartition("/")[2].strip("#").partition("#")[0].removesuffix(".md")


def _link_words(link: re.Match[str]) -> str:
    return "" if link[1] else link_label(link[2])


def _starred(text: str, style: int) -> str:
    inside = text.strip()
    return text.replace(inside, f"{'*' * style}{inside}{'*' * style}", 1) if style and inside else text


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > _LONGEST_PARSED:
        limit = start + _LONGEST_PARSED
        breaks = (text.rfind(mark, limit - _LONGEST_PARSED // 2, limit) for mark in ("\n", "<p", " "))
        end = next((place for place in breaks if place > 0), limit)
        yield text[start:end]
        start = end
    yield text[start:]


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"maxNesting": _MOST_NESTED}).enable("strikethrough")


def _parsed(text: str) -> Iterator[Run]:
    depth = {BOLD: 0, ITALIC: 0}
    for token in _parser().parseInline(text)[0].children or ():
        tag, nesting, shown = token.tag, int(token.nesting), ""
        if token.type == "html_inline" and (found := _TAG_NAME.match(token.content)):
            tag, nesting = found[2].lower(), -1 if found[1] else 1
            shown = _tag_words(tag, nesting, token.content)
        elif token.type == "text":
            shown = token.content
        elif token.type == "code_inline":
            shown = _code_words(token.content)
        elif token.type.endswith("break"):
            shown = "\n"
        elif tag == "s":
            shown = "(struck out: " if nesting > 0 else ")"
        if tag in _STYLES:
            depth[_STYLES[tag]] = max(0, depth[_STYLES[tag]] + nesting)
        yield Run(shown, sum(style for style, level in depth.items() if level))


def _tag_words(tag: str, nesting: int, written: str) -> str:
    """Angle brackets that are no HTML, as in `<your name>`, are the writer's own words."""
    if tag in _BREAKS:
        return "\n"
    if tag in _TABLE:
        return " | " if nesting < 0 and tag in ("td", "th") else ""
    return "" if tag in _SILENT or tag in _STYLES else written


def _code_words(code: str) -> str:
    """Obsidian's Dice Roller shows `dice:1d20+5|text(+5)` as +5, and `dice: 1d6` as a roll of those dice."""
    if not (roll := re.match(r"dice(?:[+-]|-mod)?:(.*)", code, re.S)):
        return code
    label = re.search(r"\|text\((.{0,100}?)\)(?:\||$)", roll[1])
    return label[1] if label else roll[1].partition("|")[0].strip()
