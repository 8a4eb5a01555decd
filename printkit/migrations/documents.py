"""Reads and changes a YAML document that has not been checked yet, so any key may be misspelt or of the wrong shape."""

from __future__ import annotations

from collections.abc import Iterator

from printkit.diagnostics import Where
from printkit.schema.nodes import Map, Seq, as_list, plain_key, scalar, where_of


def key_in(document: Map, *names: str) -> str | None:
    """One of these keys, as the user spelt it."""
    return next((key for key in document if plain_key(key) in names), None)


def value_in(document: object, *names: str) -> object:
    return document[key] if isinstance(document, Map) and (key := key_in(document, *names)) else None


def text_in(document: object, name: str) -> str:
    return value if isinstance(value := value_in(document, name), str) else ""


def items_in(document: object, name: str) -> list[Map]:
    """The mappings listed under `name`, and under `name+`."""
    listed = [*as_list(value_in(document, name)), *as_list(value_in(document, f"{name}+"))]
    return [item for item in listed if isinstance(item, Map)]


def texts_in(node: object) -> Iterator[str]:
    """Every text value at any depth."""
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from texts_in(child)


def mappings_in(node: object) -> list[Map]:
    """Every mapping at any depth."""
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    inside = [found for child in children for found in mappings_in(child)]
    return [node, *inside] if isinstance(node, Map) else inside


def fill_in(document: Map, name: str, value: object, source: object = None) -> None:
    """Sets a key that has no value, as if it were written where `source` is, or else at the top of the mapping."""
    if value_in(document, name) is None:
        where = where_of(source) or document.where
        document[key_in(document, name) or scalar(name, where)] = placed(value, where)


def placed(value: object, where: Where) -> object:
    """A value as the YAML reader would give it. Whatever has a position already keeps it."""
    if where_of(value):
        return value
    made: Map | Seq
    if isinstance(value, dict):
        made = Map((scalar(key, where), placed(child, where)) for key, child in value.items())
    elif isinstance(value, list):
        made = Seq(placed(child, where) for child in value)
    else:
        return scalar(str(value), where)
    made.where = where
    return made
