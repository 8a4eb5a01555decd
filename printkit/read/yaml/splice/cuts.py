"""Ways to make each kind of change, the gentlest first. `document.py` keeps the first that reads back rightly."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from printkit.read.yaml.splice import writing
from printkit.read.yaml.splice.marks import Node, column, line_end, line_start, starts_its_line

_COMMENTS_ABOVE = re.compile(r"(?:^[ \t]*#.*\n)*\Z", re.M)


def replaced(text: str, parent: Node, at: int, value: object) -> Iterator[str]:
    old = parent.items[at]
    if parent.flow or (old.flow and isinstance(value, dict | list)):
        yield _in_place(text, parent, at, writing.inline(value, parent.flow, old.style))
        return
    indent = column(text, parent.heads[at])
    if isinstance(value, str):
        if "\n" in value:
            yield _in_place(text, parent, at, writing.paragraphs(value, indent + 2))
        yield _in_place(text, parent, at, writing.inline(value, False, old.style))
    if parent.kind == "list":
        yield _in_place(text, parent, at, writing.inline(value, False))
        return
    written, colon = writing.after_key(value, indent), text.index(":", parent.keys[at].end) + 1
    if written.startswith("\n") and "\n" not in text[colon : old.end]:
        # A comment on the key's line stays on it.
        end = line_end(text, old.end)
        yield text[:colon] + text[old.end : end] + written + text[end:]
    if old.kind == "scalar" and written.startswith(" "):
        yield _in_place(text, parent, at, written[1:])
    yield text[:colon] + written + text[old.end :]


def _in_place(text: str, parent: Node, at: int, written: str) -> str:
    old = parent.items[at]
    if old.start == old.end:
        has_colon = parent.kind == "list" or ":" in text[parent.keys[at].end : old.start]
        written = (" " if has_colon else ": ") + written
    return text[: old.start] + written + text[old.end :]


def with_pair(text: str, node: Node, key: str, value: object) -> Iterator[str]:
    if node.flow:
        yield _in_brackets(text, node, len(node.items), f"{writing.scalar(key, True)}: {writing.inline(value, True)}")
        return
    indent, end = column(text, node.heads[0]), line_end(text, node.end)
    written = writing.after_key(value, indent)
    before = "\n\n" if not indent and written.startswith("\n") else "\n"
    start = f"{text[:end]}{before}{' ' * indent}{writing.scalar(key, False)}:"
    if isinstance(value, str) and "\n" in value:
        yield f"{start} {writing.paragraphs(value, indent + 2)}{text[end:]}"
    yield start + written + text[end:]


def with_item(text: str, node: Node, at: int, value: object) -> Iterator[str]:
    if node.flow:
        yield _in_brackets(text, node, at, writing.inline(value, True))
        return
    indent, neighbour = column(text, node.heads[0]), node.items[max(at - 1, 0)]
    written = "- " + writing.item(value, indent + 2, as_lines=neighbour.kind == "map" and not neighbour.flow)
    if at:
        end = line_end(text, neighbour.end)
        yield f"{text[:end]}\n{' ' * indent}{written}{text[end:]}"
    else:
        yield f"{text[: node.heads[0]]}{written}\n{' ' * indent}{text[node.heads[0] :]}"


def _in_brackets(text: str, node: Node, at: int, written: str) -> str:
    if not node.items:
        return text[: node.start + 1] + written + text[node.start + 1 :]
    if not at:
        return f"{text[: node.heads[0]]}{written}, {text[node.heads[0] :]}"
    end = node.items[at - 1].end
    return f"{text[:end]}{' ' * (text[end - 1] == ':')}, {written}{text[end:]}"


def without(text: str, node: Node, at: int) -> Iterator[str]:
    """The comment at the end of a key's line stays. An item of a list takes its own comments with it."""
    head, end = node.heads[at], node.items[at].end
    if node.flow:
        yield from _out_of_brackets(text, node, at)
        return
    stop = line_end(text, end)
    comment = text[end:stop].strip() if node.kind == "map" else ""
    if comment:
        yield text[:head] + comment + text[stop:]
    if starts_its_line(text, head):
        before, after = text[: line_start(text, head)], text[stop + 1 :]
        # A block that was set apart takes its blank line along, unless the next key needs it.
        is_last = at + 1 == len(node.items)
        stood_apart = node.kind == "map" and before.endswith("\n\n") and (is_last or after.startswith("\n"))
        yield (before[:-1] if stood_apart else before) + after
    elif at + 1 < len(node.items):  # it shares its line with a dash, which the next one takes over
        yield text[:head] + text[stop:].lstrip()
    else:
        yield text[:head] + ("{}" if node.kind == "map" else "[]") + text[end:]


def _out_of_brackets(text: str, node: Node, at: int) -> Iterator[str]:
    head, end = node.heads[at], node.items[at].end
    if at and "#" not in text[node.items[at - 1].end : head]:
        yield text[: node.items[at - 1].end] + text[end:]
    yield text[:head] + re.sub(r"^\s*,[ \t]*", "", text[end:])


def swapped(text: str, node: Node, at: int) -> Iterator[str]:
    """An item changes places with the next."""
    spans = [(node.heads[each], node.items[each].end) for each in (at, at + 1)]
    (a, b), (c, d) = spans if node.flow else [(start, line_end(text, end)) for start, end in spans]
    yield text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]


def as_a_list(text: str, node: Node) -> Iterator[str]:
    """A value becomes the only item of a list."""
    if node.kind == "map" and not node.flow:
        yield f"{text[: node.start]}- {writing.indented(text[node.start : node.end], 2).lstrip()}{text[node.end :]}"
    else:
        yield f"{text[: node.start]}[{text[node.start : node.end]}]{text[node.end :]}"


def nested(text: str, root: Node, moving: list[int], key: str, first: Mapping[str, object]) -> Iterator[str]:
    """Some of the file's own keys, with the comments above them, go into the first item of a new list."""
    if root.flow or column(text, root.heads[0]):
        return
    text += "" if text.endswith("\n") else "\n"
    moved = ""
    for at in reversed(moving):
        above = _COMMENTS_ABOVE.search(text, root.items[at - 1].end, root.heads[at]) if at else None
        start, end = above.start() if above else root.heads[at], line_end(text, root.items[at].end) + 1
        moved, text = text[start:end] + moved, text[:start] + text[end:]
    opening = f"{key}:\n  - {writing.item(dict(first), 4, as_lines=True)}\n"
    yield text[:start] + opening + writing.indented(moved, 4) + text[start:]
