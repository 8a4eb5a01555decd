"""The libraries in the systems' folders. An entry is parsed only when it is asked for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import yaml

from printkit.diagnostics import Fault, Report, Where, quoted
from printkit.files import shipped
from printkit.model.module import Written
from printkit.read.library.library import KINDS, Kind, Library, credit_in, kind_of
from printkit.read.library.name_index import Index
from printkit.read.yaml.parsing import parse
from printkit.schema.nodes import Map, mapping

_Loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_ENTRY_START = re.compile(r"^(?=-\s)", re.M)
_PLAIN_NAME = re.compile(r"- name: (\w[^#:\n]*?) *\n(?!   )")  # YAML would read it just as it stands
_NO_COMMENT = re.compile(r"^[ \t]*(?!---)[^#\s]", re.M)
_ENTRY_HINT = "start each entry with `- name:` at the left margin"
_ABOUT, _TAGS, _EQUIPMENT = _NO_SHELVES = "library.yaml", "tags.yaml", "equipment.yaml"
_POSSESSIVE = re.compile(r"(\w+?)['’]?s (.+)")


@cache
def built_in_folders() -> dict[str, Path]:
    """Each built-in library's folder, by its name."""
    return {about.parent.name: about.parent for about in shipped.matching(shipped.SYSTEMS, f"*/libraries/*/{_ABOUT}")}


@cache
def built_in_library(name: str) -> Library:
    folder = built_in_folders()[name]
    about = _parsed(shipped.text(folder / _ABOUT)) or {}
    return Library(
        id=name,
        shelves={kind: _Shelf(folder, kind, about) for kind in KINDS.values()},
        credit=credit_in(about),
        is_built_in=True,
        written_for=about.get("written_for"),
        edition=about.get("edition"),
        system=about.get("system"),
        summary=tuple(about.get("summary", ())),
        tags=partial(_tags, folder / _TAGS),
        equipment=partial(_mapping_in, folder / _EQUIPMENT),
    )


def _parsed(text: str) -> Any:
    return yaml.load(text, _Loader)


@cache
def _mapping_in(path: Path) -> Written:
    return dict(_parsed(shipped.text(path))) if shipped.exists(path) else {}


@cache
def _tags(path: Path) -> dict[str, list[str]]:
    tags: dict[str, list[str]] = {}
    for tag, names in _mapping_in(path).items():
        for name in names:
            tags.setdefault(name, []).append(tag)
    return tags


@dataclass(frozen=True, eq=False)
class _Lines:
    """The lines of one entry, under one of its names."""

    name: str
    text: str
    where: Where
    written_for: str | None

    @cached_property
    def entry(self) -> Written:
        own = {"name": self.name, **({"written_for": self.written_for} if self.written_for else {})}
        entry = mapping(self.where, {})
        entry.update(_entry_in(self.text, self.where) | own)
        return entry


def _entries_of(path: Path, written_for: str | None) -> Iterator[_Lines]:
    """A file cut into its entries. Only one whose name is not plain text is parsed now."""
    head, *texts = _ENTRY_START.split(shipped.text(path))
    if stray := _NO_COMMENT.search(head):
        raise Fault("this line is in no entry", _ENTRY_HINT, Where(str(path), head.count("\n", 0, stray.start()) + 1))
    line = head.count("\n") + 1
    for text in texts:
        where, plain = Where(str(path), line), _PLAIN_NAME.match(text)
        yield _Lines(plain[1] if plain else str(_entry_in(text, where)["name"]), text, where, written_for)
        line += text.count("\n")


def _entry_in(text: str, where: Where) -> Map:
    faults = Report()
    (entry,) = parse(text, where.file, faults, where.line)
    for fault in (each for each in faults.diagnostics if each.severity == "error"):
        raise Fault(fault.message, fault.hint, fault.where)
    if not (isinstance(entry, Map) and isinstance(entry.get("name"), str)):
        raise Fault(f"the entry {quoted(text)} has no name", _ENTRY_HINT, where)
    return entry


class _Shelf:
    def __init__(self, folder: Path, kind: Kind, about: dict[str, Any]) -> None:
        self._folder, self._kind = folder, kind
        self._written_for: str | None = about.get("written_for") if kind == "creatures" else None
        self._fighting_forms: list[str] = about.get("fighting_forms", [])
        self._owners: list[str] = about.get("owners", [])
        self._renamed: dict[str, str] = about.get("renamed", {})
        self._other_names: dict[str, list[str]] = about.get("other_names", {})

    @property
    def names(self) -> list[str]:
        return self._index.names

    def __iter__(self) -> Iterator[Written]:
        return (lines.entry for lines in self._entries)

    def find(self, name: str) -> Written | None:
        lines = self._index.find(name)
        if lines is None and (owned := _POSSESSIVE.fullmatch(name.casefold())) and owned[1] in self._owners:
            lines = self._index.find(self._renamed.get(owned[2], owned[2]))
        return lines.entry if lines else None

    @cached_property
    def _entries(self) -> list[_Lines]:
        paths = [path for path in shipped.matching(self._folder, "**/*.yaml") if path.name not in _NO_SHELVES]
        own = [path for path in paths if kind_of(path.relative_to(self._folder)) == self._kind]
        return [lines for path in own for lines in _entries_of(path, self._written_for)]

    @cached_property
    def _index(self) -> Index:
        index = Index()
        for lines in self._entries:
            index.add(lines.name, lines)
        for lines in self._entries:
            for other in self._other_names.get(lines.name, ()):
                index.add_other_name(other, lines)
            kind, _, form = lines.name.partition(", ")
            if form in self._fighting_forms:
                index.add(kind, replace(lines, name=kind))
            for other in lines.name.partition(" (")[0].split("/"):
                index.add(other, lines)
        return index
