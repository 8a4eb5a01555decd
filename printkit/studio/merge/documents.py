"""Merges YAML files. Their values decide what the result means, and their lines how it is laid out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from printkit.diagnostics import Fault
from printkit.read.yaml.splice.document import Document
from printkit.read.yaml.splice.marks import Node, Steps, marked
from printkit.schema.fields import Field
from printkit.studio.merge.clashes import Judge, Sides
from printkit.studio.merge.lines import merged_lines
from printkit.studio.merge.values import ABSENT, ByName, ValueMerge, with_fights_alike
from printkit.studio.shapes import keys_of


def merged_document(texts: Sides[str], shape: Field, role: str, judge: Judge) -> str:
    """Raises `Fault` if a version does not parse, or the result cannot be written."""
    trees = texts.each(lambda text: _plain(Document(text).tree))
    keys = keys_of(shape)
    top_keys = {keys.key_for(key) for tree in trees if isinstance(tree, dict) for key in tree}
    if role in keys and top_keys.isdisjoint((role, "system")):  # the file is only a list, such as a party's
        wanted = ValueMerge(judge).value(trees, keys[role], role, ())
    else:
        wanted = ValueMerge(judge).value(with_fights_alike(trees), shape, "", ())
    wanted = [] if wanted is ABSENT else wanted
    results = []
    for layout in _layouts(texts):
        with suppress(Fault):
            document = Document(layout)
            document.put((), _plain(wanted))
            _put_in_order(document, (), wanted)
            if not (lost := _comments_lost(texts, document.text)):
                return document.text
            results.append((len(lost), document.text.rstrip("\n") + "".join(f"\n{each}" for each in lost) + "\n"))
    if not results:
        raise Fault("these versions cannot be merged value by value")
    return min(results)[1]


def _layouts(texts: Sides[str]) -> Iterator[str]:
    """Texts to write the merged values into, those with most of both sides' comments and spacing first."""
    for by_word in (True, False):
        yield merged_lines(texts, lambda lines, number: lines.mine, by_word)
        yield merged_lines(texts, lambda lines, number: lines.theirs, by_word)
    yield from (texts.mine, texts.theirs)


def _put_in_order(document: Document, steps: Steps, wanted: Any) -> None:
    if isinstance(wanted, ByName):
        for at, name in enumerate(wanted):
            for earlier in reversed(list(document.get(steps))[at : list(document.get(steps)).index(name)]):
                document.swap((*steps, earlier))
    if isinstance(wanted, dict | list):
        for step, inner in wanted.items() if isinstance(wanted, dict) else enumerate(wanted):
            _put_in_order(document, (*steps, step), inner)


def _comments_lost(texts: Sides[str], merged: str) -> list[str]:
    """Those with a word that the merged text's comments lack, though neither side deleted it."""
    base, mine, theirs, kept = (set(" ".join(_comments(text)).split()) for text in (*texts, merged))
    known = kept | (base - (mine & theirs))
    lost = (comment for text in texts[1:] for comment in _comments(text) if not known.issuperset(comment.split()))
    return list(dict.fromkeys(lost))


def _comments(text: str) -> list[str]:
    spaced, _, root = marked(text)
    edges = [0, *(edge for node in _scalars(root) for edge in (node.start, node.end)), len(spaced)]
    between = (spaced[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [comment for gap in between for comment in re.findall(r"#.*", gap)]


def _scalars(node: Node) -> list[Node]:
    inner = (each for part in (*node.keys, *node.items) for each in _scalars(part))
    return [node] if node.kind == "scalar" else sorted(inner, key=lambda each: each.start)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key[:]: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value and value[:]
