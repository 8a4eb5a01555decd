"""The built-in monsters: figures from the 5e SRD 5.1, made by `scripts/make_monsters.py`."""

from __future__ import annotations

import json
from functools import cache
from typing import Any

from printkit.files import shipped
from printkit.library.names import Index

CREDIT = "Monster figures from the SRD 5.1 by Wizards of the Coast LLC, licensed CC-BY-4.0."


class _BuiltIn(dict):
    """Marks an entry whose use calls for the credit."""


@cache
def table() -> list[dict[str, Any]]:
    lines = shipped.text(shipped.PACKAGE / "library" / "monsters.jsonl").splitlines()
    return [_BuiltIn(json.loads(line), written_for="5e") for line in lines]


@cache
def monsters() -> Index:
    index = Index()
    for monster in table():
        index.add(monster["name"], monster)
    for monster in table():
        # A shapechanger is listed once for each form; its plain name means the form that it fights in.
        kind, _, form = monster["name"].partition(", ")
        if form in ("Hybrid Form", f"{kind} Form"):
            index.add(kind, _BuiltIn(monster, name=kind))
        for other in monster["name"].partition(" (")[0].split("/"):
            index.add(other, monster)
    return index


def is_built_in(entry: Any) -> bool:
    return isinstance(entry, _BuiltIn)
