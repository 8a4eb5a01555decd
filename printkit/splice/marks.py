"""A YAML text as nodes that know their first and last character."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import yaml

Steps = tuple[str | int, ...]  # keys and indexes, from the top of the file

_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\]}]*(?:\s|(?<=\s)#.*)*)*")
_UP_TO_DASH = re.compile(r"(?:\s|#.*)*")
EMPTY = ("", "~", "null")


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


def marked(text: str) -> Node:
    """The first document that holds anything. Raises `yaml.YAMLError`."""
    next_event = _Loader(text).get_event
    while type(event := next_event()) is not yaml.StreamEndEvent:
        if type(event) is yaml.DocumentStartEvent and (root := _node(next_event(), next_event, text)).end > root.start:
            return root
    return Node("scalar", len(text), len(text), len(text))


def _node(event: Any, next_event: Any, text: str) -> Node:
    outer, end = event.start_mark.index, event.end_mark.index
    if type(event) is yaml.AliasEvent:
        return Node("alias", outer, outer, end, value=event.anchor)
    start = _past(_ANCHOR_AND_TAG, text, outer) if event.anchor or event.tag else outer
    if type(event) is yaml.ScalarEvent:
        start, value = min(start, end), event.value if event.style or event.value not in EMPTY else None
        return Node("scalar", outer, start, start + len(text[start:end].rstrip()), False, event.style or "", value)
    node = Node("list" if type(event) is yaml.SequenceStartEvent else "map", outer, start, start, event.flow_style)
    while not isinstance(event := next_event(), yaml.CollectionEndEvent):
        item = _node(event, next_event, text)
        if node.kind == "map":
            node.keys.append(item)
            node.heads.append(item.outer)
            item = _node(next_event(), next_event, text)
            if item.start == item.end:
                item.outer = item.start = item.end = _after_colon(text, node.keys[-1].end, item)
        else:
            node.heads.append(item.outer if node.flow else _past(_UP_TO_DASH, text, node.end))
        node.items.append(item)
        node.end = item.end
    if node.flow and text[start] in "[{":
        node.end = event.end_mark.index if event.end_mark else node.end
    return node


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
