"""`extends`: follows a file to those that it starts from, and lays each document over the last."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, Report, Where, quoted
from printkit.files.filesystem import Files
from printkit.migrations import versions
from printkit.read.yaml.parsing import read_document
from printkit.schema.nodes import Map, as_list, mapping, plain_key, where_of


class Ancestor(NamedTuple):
    path: Path
    document: Map


def named_parent(file: Ancestor) -> object:
    """What the file's `extends` says, if anything."""
    return next((value for key, value in file.document.items() if plain_key(key) == "extends"), None)


def lineage(
    name: object,
    find: Callable[[object], list[Path]],
    files: Files,
    report: Report,
    parent_of: Callable[[Ancestor], object] = named_parent,
    kind: versions.Format = versions.ENCOUNTER,
) -> list[Ancestor]:
    """The named file and all that it extends, the oldest first.

    `find` gives each file of a name, the one that wins first, and raises a `Fault` if there is none.
    """
    line: dict[Path, Ancestor] = {}
    while not line or name:
        try:
            # A user's copy may extend the built-in file that it shadows.
            path = next((path for path in find(name) if files.identity(path) not in line), None)
            if path is None or len(line) > limits.NESTING:
                raise Fault(f"{quoted(name)} extends itself", "remove one `extends:`")
            file = line[files.identity(path)] = Ancestor(path, read_document(path, files, report, kind))
        except Fault as fault:
            raise fault.at(where_of(name)) from None
        name = parent_of(file)
    return list(reversed(line.values()))


def merged(base: object, own: object) -> Any:
    """`own` laid over `base`.

    Mappings merge key by key, and an empty value removes one. `key+` adds to a list, replacing items by name.
    """
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    result = mapping(where_of(own) or Where(""), {})
    result.update(base)
    spelt = {plain_key(key): key for key in base}
    for key, value in own.items():
        earlier = spelt.get(plain_key(key.removesuffix("+")), key.removesuffix("+") if key.endswith("+") else key)
        if key.endswith("+"):
            items = [*as_list(result.get(earlier)), *as_list(value)]
            result[earlier] = list({_name_of(item): item for item in items}.values())
        else:
            result[earlier] = merged(result.get(earlier), value)
    return result


def _name_of(item: object) -> str | int:
    name = (item.get("name") or item.get("label")) if isinstance(item, dict) else item
    return name.casefold() if isinstance(name, str) else id(item)
