"""The libraries in the systems' folders. An entry is parsed only when it is asked for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import yaml

from printkit.files import shipped
from printkit.model.module import Written
from printkit.read.library.library import KINDS, Kind, Library, credit_in, kind_of
from printkit.read.library.names import Index

_Loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_ENTRY_START = "\n- name:"
_ABOUT, _TAGS = "library.yaml", "tags.yaml"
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
    )


def _parsed(text: str) -> Any:
    return yaml.load(text, _Loader)


@cache
def _tags(path: Path) -> dict[str, list[str]]:
    tags: dict[str, list[str]] = {}
    for tag, names in _parsed(shipped.text(path)).items() if shipped.exists(path) else ():
        for name in names:
            tags.setdefault(name, []).append(tag)
    return tags


@dataclass(frozen=True, eq=False)
class _Lines:
    """The lines of one entry, under one of its names."""

    name: str
    text: str
    written_for: str | None

    @cached_property
    def entry(self) -> Written:
        (entry,) = _parsed(self.text)
        return {**entry, "name": self.name, **({"written_for": self.written_for} if self.written_for else {})}


class _Shelf:
    def __init__(self, folder: Path, kind: Kind, about: dict[str, Any]) -> None:
        self._folder, self._kind = folder, kind
        self._written_for: str | None = about.get("written_for") if kind == "creatures" else None
        self._fighting_forms: list[str] = about.get("fighting_forms", [])
        self._owners: list[str] = about.get("owners", [])
        self._renamed: dict[str, str] = about.get("renamed", {})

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
        paths = [path for path in shipped.matching(self._folder, "**/*.yaml") if path.name not in (_ABOUT, _TAGS)]
        texts = [shipped.text(path) for path in paths if kind_of(path.relative_to(self._folder)) == self._kind]
        return [
            _Lines(rest.partition("\n")[0].strip().strip('"'), _ENTRY_START + rest, self._written_for)
            for text in texts
            for rest in ("\n" + text).split(_ENTRY_START)[1:]
        ]

    @cached_property
    def _index(self) -> Index:
        index = Index()
        for lines in self._entries:
            index.add(lines.name, lines)
        for lines in self._entries:
            kind, _, form = lines.name.partition(", ")
            if form in self._fighting_forms:
                index.add(kind, _Lines(kind, lines.text, lines.written_for))
            for other in lines.name.partition(" (")[0].split("/"):
                index.add(other, lines)
        return index
