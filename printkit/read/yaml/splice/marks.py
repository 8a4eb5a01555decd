"""Where each part of a YAML text starts and ends, noted while printkit's one reader reads it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import yaml

from printkit.diagnostics import Fault, Report
from printkit.read.yaml.events import Event, kind_of
from printkit.read.yaml.parsing import EMPTY, TreeBuilder, Value, leniently
from printkit.schema.nodes import Scalar, scalar

Steps = tuple[str | int, ...]  # keys and indexes, from the top of the file

_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\]}]*(?:\s|(?<=\s)#.*)*)*")
_UP_TO_DASH = re.compile(r"(?:\s|#.*)*")


class Alias(NamedTuple):
    anchor: str


@dataclass
class Node:
    kind: Literal["scalar", "list", "map", "alias"]
    outer: int  # where its anchor starts, if it has one
    start: int
    end: int
    flow: bool = False  # it is written in brackets
    style: str = ""  # a scalar's quote, or `|` or `>`
    value: str | None = None
    keys: list[Node] = field(default_factory=list)
    items: list[Node] = field(default_factory=list)
    heads: list[int] = field(default_factory=list)  # where each item begins: at its key, or its dash

    def index(self, step: str | int) -> int | None:
        if self.kind == "list":
            return step if isinstance(step, int) and 0 <= step < len(self.items) else None
        return next((at for at, key in enumerate(self.keys) if key.value == step), None)

    def child(self, step: str | int) -> Node | None:
        return None if (at := self.index(step)) is None else self.items[at]

    def at(self, steps: Steps) -> Node | None:
        node: Node | None = self
        for step in steps:
            node = node and node.child(step)
        return node

    def data(self) -> Any:
        """Plain values, with aliases left as they are."""
        if self.kind == "list":
            return [item.data() for item in self.items]
        if self.kind == "map":
            return {key.value: item.data() for key, item in zip(self.keys, self.items, strict=True)}
        return Alias(self.value or "") if self.kind == "alias" else self.value


class Marked(NamedTuple):
    text: str  # as it was read, with spaces for tabs. The marks count its characters.
    tree: Value  # as printkit reads it, with aliases spelt out
    root: Node


def marked(text: str) -> Marked:
    """Reads a text, and raises the first error in it as a `Fault`."""
    return leniently(lambda tidy: _MarkingBuilder(tidy).marked(), text, "")


class _MarkingBuilder(TreeBuilder):
    def __init__(self, text: str) -> None:
        super().__init__(text, "", Report(), 1)
        self.text = text
        self.roots: list[Node] = []
        self.open: list[Node] = []  # the lists and mappings that the reader is inside

    def marked(self) -> Marked:
        tree, end = self.document(), len(self.text)
        for found in self.report.diagnostics:
            if found.severity == "error":
                raise Fault(found.message, found.hint, found.where)
        written = (root for root in self.roots if root.end > root.start)
        return Marked(self.text, tree, next(written, Node("scalar", end, end, end)))

    def node(self, event: Event, depth: int) -> Value:
        self.open.append(_started(event, self.text))
        value = super().node(event, depth)
        node = self.open.pop()
        if self.open:
            _add(self.open[-1], node, self.text)
        else:
            self.roots.append(node)
        return value

    def key(self, event: Event, depth: int) -> Value:
        """A key is marked like any other node, but its tag is no part of it."""
        key = self.node(event, depth)
        return scalar(event.value, key.where) if isinstance(key, Scalar) and event.tag and not event.anchor else key

    def close(self, event: Event) -> None:
        super().close(event)
        if (node := self.open[-1]).flow and self.text[node.start] in "[{":
            node.end = event.end_mark.index


def _started(event: Event, text: str) -> Node:
    """The node that an event starts. A list or a mapping is still empty."""
    kind, outer, end = kind_of(event), event.start_mark.index, event.end_mark.index
    if kind is yaml.AliasEvent:
        return Node("alias", outer, outer, end, value=event.anchor)
    start = _past(_ANCHOR_AND_TAG, text, outer) if event.anchor or event.tag else outer
    if kind is yaml.ScalarEvent:
        start, value = min(start, end), event.value if event.style or event.value not in EMPTY else None
        return Node("scalar", outer, start, start + len(text[start:end].rstrip()), False, event.style or "", value)
    return Node("list" if kind is yaml.SequenceStartEvent else "map", outer, start, start, event.flow_style)


def _add(parent: Node, child: Node, text: str) -> None:
    if parent.kind == "list":
        parent.heads.append(child.outer if parent.flow else _past(_UP_TO_DASH, text, parent.end))
    elif len(parent.keys) == len(parent.items):
        parent.keys.append(child)
        parent.heads.append(child.outer)
        return
    elif child.start == child.end:
        child.outer = child.start = child.end = _after_colon(text, parent.keys[-1].end, child)
    parent.items.append(child)
    parent.end = child.end


def _after_colon(text: str, key_end: int, empty: Node) -> int:
    """Inside brackets, the parser puts a missing value wherever the next thing starts."""
    if empty.outer < empty.start:
        return empty.start
    return _past(re.compile(r"(?:[ \t]*:)?"), text, key_end)


def _past(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


def line_start(text: str, position: int) -> int:
    return text.rfind("\n", 0, position) + 1


def line_end(text: str, position: int) -> int:
    return len(text) if (found := text.find("\n", position)) < 0 else found


def column(text: str, position: int) -> int:
    return position - line_start(text, position)


def starts_its_line(text: str, position: int) -> bool:
    return not text[line_start(text, position) : position].strip()
