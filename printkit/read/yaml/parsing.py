"""YAML to positioned nodes. Every scalar stays text, so `No`, `010` and `1:30` arrive as typed."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml

from printkit import limits
from printkit.diagnostics import Fault, Report, Span, Where, quoted
from printkit.files.filesystem import Files
from printkit.migrations import versions
from printkit.read.text import read_text
from printkit.read.yaml.events import Event, kind_of, parser_of
from printkit.read.yaml.syntax_faults import QUOTE_IT, syntax_fault, too_deep
from printkit.schema.nodes import Map, Scalar, Seq, as_list, plain_key, where_of

_Read = TypeVar("_Read")
Value = Scalar | Seq | Map | None

_ODD_INDENT = re.compile(r"^[ \-]*[\t\xa0][ \t\xa0\-]*", re.M)
_CUT_AT_HASH = re.compile(r"\s+#(?:[^\s#]\S*| \d+\s*$)")
_PAIR = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|\\ud[89a-f][0-9a-f]{2}", re.I)
EMPTY = ("", "~", "null")


def read_document(path: Path, files: Files, report: Report, kind: versions.Format = versions.ENCOUNTER) -> Map:
    """A file that users keep: one mapping, brought up to today's format version for its kind."""
    name = str(path)
    document = parse(read_text(path, files, report), name, report)
    if not isinstance(document, Map):
        what = "is empty" if document is None else "is not a list of `key: value` lines"
        raise Fault(f"this file {what}", "`printkit new` and `printkit eject` write files to start from", Where(name))
    kind.migrate(document, path.stem)
    return document


def parse(text: str, name: str, report: Report, first_line: int = 1) -> Any:
    """A user's YAML as a `Map`, a `Seq`, a `Scalar` or None."""
    return leniently(lambda tidy: TreeBuilder(tidy, name, report, first_line).document(), text, name, first_line)


def leniently(read: Callable[[str], _Read], text: str, name: str, first_line: int = 1) -> _Read:
    """Reads the text once what YAML refuses in it is mended, line for line. Tabs are tried at each usual width."""
    if len(text) > 2 * limits.NODES and _surely_too_many_nodes(text):
        raise _too_many_nodes(Where(name, first_line))
    if "\xa0" in text:
        text = re.sub("(?<=:)\xa0|\xa0(?=:)", " ", text)
    text, faults = with_pairs_joined(text), []
    for width in (2, 4, 8) if ("\t" in text or "\xa0" in text) and _ODD_INDENT.search(text) else (0,):
        spaced = _spaced(text, width) if width else text
        try:
            return read(spaced)
        except yaml.YAMLError as error:
            faults.append(syntax_fault(error, spaced, name, first_line))
    raise faults[0]


def with_pairs_joined(text: str) -> str:
    """JSON escapes an emoji as two halves, which YAML refuses. Half of one alone is no character at all."""

    def joined(found: re.Match[str]) -> str:
        if found[1]:
            return bytes.fromhex(found[1] + found[2]).decode("utf-16-be")
        return found[0] if len(found[0]) == 2 else "\ufffd"

    return _PAIR.sub(joined, text) if "\\ud" in text or "\\uD" in text else text


def _surely_too_many_nodes(text: str) -> bool:
    """libyaml counts its events far faster than they can be built. Only a list or a mapping has two."""
    start = text[: text.rfind("\n", 0, limits.ENCOUNTER_BYTES) + 1] if len(text) > limits.ENCOUNTER_BYTES else text
    try:
        return parser_of(start).raw_parse() - sum(map(start.count, ("[", "{", ":\n", "- -"))) > limits.NODES
    except (yaml.YAMLError, AttributeError):
        return False


def _too_many_nodes(where: Where) -> Fault:
    return Fault(
        f"with its aliases spelt out, this file is over the limit of {limits.NODES:,} nodes", "split it up", where
    )


def _spaced(text: str, tab: int) -> str:
    return _ODD_INDENT.sub(lambda indent: indent[0].replace("\xa0", " ").expandtabs(tab), text)


class TreeBuilder:
    """Builds values from the parser's events, so that nesting and aliases are bounded before they cost anything."""

    def __init__(self, text: str, name: str, report: Report, first_line: int) -> None:
        self.next_event = parser_of(text).get_event
        self.name, self.report, self.first_line = name, report, first_line
        self.lines = text.split("\n") if "#" in text else []
        self.anchors: dict[str, tuple[Value, int, int]] = {}
        self.unused: dict[str, Where] = {}  # anchors on plain text, to which no alias has referred
        self.nodes = self.deepest = 0
        self.last_end: tuple[int, int] | None = None

    def document(self) -> Value:
        found = None
        while kind_of(event := self.next_event()) is not yaml.StreamEndEvent:
            if kind_of(event) is yaml.DocumentStartEvent:
                value = self.node(self.next_event(), 0)
                if value is not None and found is not None:
                    raise Fault("`---` starts a second document", "keep one to a file", self.place(event))
                found = found if value is None else value
        for anchor, where in self.unused.items():
            self.report.note(where, f"YAML takes {quoted('&' + anchor)} as a label, so it is left out", QUOTE_IT)
        return found

    def with_tag(self, event: Event) -> str:
        """YAML takes a first word that starts with `!` as a type, and printkit has no use for types."""
        if event.style or not (event.tag or "").startswith("!"):
            return event.value
        message = f"YAML takes {quoted(event.tag)} as a tag; it is kept as the start of the text"
        self.report.note(self.place(event), message, QUOTE_IT)
        return f"{event.tag} {event.value}".strip()

    def place(self, event: Event) -> Span:
        start, end = event.start_mark, event.end_mark
        span = Span(self.name, start.line + self.first_line, start.column + 1)
        span.end = end.line + self.first_line, end.column + 1
        return span

    def node(self, event: Event, depth: int) -> Value:
        kind, where, before = kind_of(event), self.place(event), self.nodes
        self.nodes += 1
        value: Value = None
        height = 0
        if kind is yaml.ScalarEvent:
            typed = self.with_tag(event) if event.tag else event.value
            if event.style or typed not in EMPTY:
                value = Scalar(typed)
                value.where = where
            if self.lines and not event.style:
                self.notice_hash(event)
        elif kind is yaml.AliasEvent:
            self.last_end = where.end
            return self.alias(event.anchor or "", where, depth)
        else:
            self.bound(depth + 1, where)
            outer, self.deepest = self.deepest, depth + 1
            value = self.sequence(depth + 1) if kind is yaml.SequenceStartEvent else self.mapping(depth + 1)
            value.where, where.end = where, self.last_end
            height, self.deepest = self.deepest - depth, max(outer, self.deepest)
        if event.anchor:
            if kind is yaml.ScalarEvent and not event.style and not event.value[:1].isdigit():
                self.unused[event.anchor] = where
            self.anchors[event.anchor] = value, self.nodes - before, height
        if self.nodes > limits.NODES:
            self.bound(depth, where)
        self.last_end = where.end
        return value

    def key(self, event: Event, depth: int) -> Value:
        """A mapping's key. Most are plain words, of which only the start is ever pointed at."""
        is_scalar = kind_of(event) is yaml.ScalarEvent
        if not is_scalar or event.anchor or event.value in EMPTY:
            return self.node(event, depth)
        self.nodes += 1
        key, start = Scalar(event.value), event.start_mark
        key.where = Where(self.name, start.line + self.first_line, start.column + 1)
        return key

    def close(self, event: Event) -> None:
        """A list or mapping ends at its bracket, or else with its last value, ahead of any comment."""
        if event.end_mark.index > event.start_mark.index:
            self.last_end = self.place(event).end

    def bound(self, depth: int, where: Where) -> None:
        if depth > limits.NESTING:
            raise too_deep(where)
        if self.nodes > limits.NODES:
            raise _too_many_nodes(where)

    def alias(self, anchor: str, where: Where, depth: int) -> Value:
        if anchor not in self.anchors:
            message = f"`*{anchor}` is an alias that refers to itself or to nothing"
            raise Fault(message, f"if it is text, {QUOTE_IT}", where)
        value, nodes, height = self.anchors[anchor]
        self.unused.pop(anchor, None)
        self.nodes += nodes
        self.deepest = max(self.deepest, depth + height)
        self.bound(depth + height, where)
        return value

    def sequence(self, depth: int) -> Seq:
        items = Seq()
        while kind_of(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth))
        self.close(event)
        return items

    def mapping(self, depth: int) -> Map:
        pairs, merged = Map(), []
        while kind_of(event := self.next_event()) is not yaml.MappingEndEvent:
            key, value = self.key(event, depth), self.node(self.next_event(), depth)
            if not isinstance(key, str):
                self.report.error(self.place(event), "YAML reads the brackets here as a key", QUOTE_IT)
            elif key == "<<":
                merged += self.bases(key, value)
            elif key in pairs:
                self.report.error(where_of(key), f"the key {quoted(key)} is given twice", "remove one of the two")
            else:
                pairs[key] = value
        self.close(event)
        given = set(map(plain_key, pairs)) if merged else set()
        for base in merged:
            pairs.update({key: value for key, value in base.items() if plain_key(key) not in given})
            given.update(map(plain_key, base))
        return pairs

    def bases(self, key: str, value: Value) -> list[Map]:
        for base in as_list(value):
            if not isinstance(base, Map):
                hint = f"put a star before the name, like `<<: *{base if isinstance(base, str) else 'base'}`"
                self.report.error(where_of(key), "`<<:` needs a mapping to take keys from", hint)
        return [base for base in as_list(value) if isinstance(base, Map)]

    def notice_hash(self, event: Event) -> None:
        end = event.end_mark
        if end.line < len(self.lines) and (cut := _CUT_AT_HASH.match(self.lines[end.line], end.column)):
            message = f"YAML takes `#` as the start of a comment, so {quoted(cut[0])} is left out"
            self.report.warn(self.place(event), message, QUOTE_IT)
