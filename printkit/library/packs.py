"""The packs of built-in monsters and spells. An entry is parsed only when it is asked for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

from printkit.files import shipped
from printkit.library.names import Index

_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ENTRY_START = "\n- name:"
# The rule books name these spells after a wizard, and the SRDs do not.
_WIZARD = re.compile(r"(bigby|drawmij|evard|leomund|melf|mordenkainen|nystul|otiluke|otto|rary|tasha|tenser)['’]?s ")
_RENAMED = {"hand": "Arcane Hand", "sword": "Arcane Sword", "magic aura": "Arcanist's Magic Aura"}


class BuiltIn(dict[str, Any]):
    """An entry whose use calls for its pack's credit."""


@dataclass(frozen=True, eq=False)
class _Block:
    """The lines of one entry, under one of its names."""

    name: str
    text: str

    @cached_property
    def entry(self) -> BuiltIn:
        (entry,) = yaml.load(self.text, _Loader)
        if "armor" in entry:  # in an encounter file, `armor` is another name for `ac`
            entry["ac_note"] = entry.pop("armor")
        return BuiltIn(entry, name=self.name, **({"written_for": "5e"} if "hp" in entry else {}))


class Shelf:
    """One folder of a pack."""

    def __init__(self, pack: str, folder: str) -> None:
        self._blocks = list(_blocks(pack, folder))
        self._index = Index()
        for block in self._blocks:
            self._index.add(block.name, block)
        for block in self._blocks:
            # A shapechanger is listed once for each form; its plain name means the form that it fights in.
            kind, _, form = block.name.partition(", ")
            if form in ("Hybrid Form", f"{kind} Form"):
                self._index.add(kind, _Block(kind, block.text))
            if (plain := block.name.partition(" (")[0]) != block.name or "/" in plain:
                for other in plain.split("/"):
                    self._index.add(other, block)
        self.names = self._index.names

    def __iter__(self) -> Iterator[BuiltIn]:
        return (block.entry for block in self._blocks)

    def find(self, name: str) -> BuiltIn | None:
        block = self._index.find(name)
        if block is None and (wizard := _WIZARD.match(name.casefold())):
            rest = name.casefold()[wizard.end() :]
            block = self._index.find(_RENAMED.get(rest, rest))
        return block and block.entry


def _blocks(pack: str, folder: str) -> Iterator[_Block]:
    for path in shipped.matching(shipped.PACKAGE / "library" / pack / folder, "*.yaml"):
        for rest in ("\n" + shipped.text(path)).split(_ENTRY_START)[1:]:
            yield _Block(rest[: rest.index("\n")].strip().strip('"'), _ENTRY_START + rest)


@dataclass(frozen=True, eq=False)
class Pack:
    id: str
    source: str
    edition: str
    system: str  # the plain rule set that plays it

    @property
    def credit(self) -> str:
        return f"Figures from the {self.source} by Wizards of the Coast LLC, licensed CC-BY-4.0."

    @property
    def short_credit(self) -> str:
        return f"{self.source} · Wizards of the Coast · CC-BY-4.0"

    @cached_property
    def monsters(self) -> Shelf:
        return Shelf(self.id, "monsters")

    @cached_property
    def spells(self) -> Shelf:
        return Shelf(self.id, "spells")


PACKS = {
    pack.id: pack
    for pack in (Pack("srd-5.1", "SRD 5.1", "2014", "5e"), Pack("srd-5.2", "SRD 5.2.1", "2024", "5e-2024"))
}


def elsewhere(name: str, shelf: str, own: str, has_editions: bool) -> str | None:
    """A fix that says how to reach a name that only another pack has."""
    for pack in PACKS.values():
        if pack.id != own and (entry := getattr(pack, shelf).find(name)):
            line = f"options: {{edition: {pack.edition}}}" if has_editions else f"system: {pack.system}"
            return f"`{entry['name']}` is in the {pack.edition} game ({pack.system}), which `{line}` plays"
    return None
