"""The XML of Fight Club 5 and Game Master 5, as a tree that knows its lines."""

from __future__ import annotations

import html
import re
from dataclasses import dataclass, field
from functools import cached_property
from xml.parsers import expat

from printkit import limits
from printkit.diagnostics import Fault, Where
from printkit.read.yaml.syntax_faults import too_deep

_EDITION = re.compile(r" ?\[(?:5\.5e|5e|20[12]4|legacy)\]", re.I)
_LOOSE_AMPERSAND = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)(\w{1,30};)?", re.S
)


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    children: list[Element] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        whole = "".join(self.pieces).strip() or "\n".join(child.text for child in self.children).strip()
        return _EDITION.sub("", whole)

    @cached_property
    def fields(self) -> dict[str, str]:
        """The text of its children by tag; those of one tag are paragraphs."""
        found: dict[str, list[str]] = {}
        for child in self.children:
            found.setdefault(child.tag, []).append(child.text)
        return {tag: "\n".join(texts).strip() for tag, texts in found.items()}

    def all(self, *tags: str) -> list[Element]:
        return [child for child in self.children if child.tag in tags]


def parsed(text: str, name: str) -> Element:
    """A bare `&`, or one of HTML's entities, is common in files that people edit."""
    skipped = text.count("\n", 0, text.find("<"))
    mended = _LOOSE_AMPERSAND.sub(
        lambda found: html.escape(html.unescape(found[0])) if found[0][0] == "&" else found[0], text
    )
    if text.count("<") > 2 * limits.NODES:
        raise Fault(f"this file is over the limit of {limits.NODES:,} nodes", "split it up", Where(name))
    parser, open_elements = expat.ParserCreate(), [Element("", {}, 1)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag.rpartition(":")[2].lower(), attributes, parser.CurrentLineNumber + skipped)
        if len(open_elements) > limits.NESTING:
            raise too_deep(Where(name, element.line))
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def end(tag: str) -> None:
        closed = open_elements.pop()
        if closed.tag in ("b", "i", "em", "strong", "u", "br"):  # inside a text, which goes on after it
            open_elements[-1].pieces.append("\n" if closed.tag == "br" else "".join(closed.pieces))

    def refuse_entity(*_: object) -> None:
        raise Fault("this XML defines entities of its own", "export it again without them", Where(name))

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.EntityDeclHandler = start, end, refuse_entity
    parser.CharacterDataHandler = lambda piece: open_elements[-1].pieces.append(piece)
    try:
        parser.Parse(mended.lstrip(), True)
    except expat.ExpatError as error:
        where = Where(name, error.lineno + skipped, error.offset + 1)
        raise Fault(
            f"this XML is damaged: {expat.ErrorString(error.code)}", "check the tags on this line", where
        ) from None
    return open_elements[0]
