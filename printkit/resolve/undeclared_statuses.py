"""The statuses that a fight's actions apply, though neither its rule set nor its `statuses:` lists them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from printkit.model.rules_in_play import Status
from printkit.read.status_names import status_names


def undeclared_statuses(applies: Iterable[str], declared: Sequence[Status]) -> list[Status]:
    """A name that holds a declared one, as `Bad Poison` holds `Poison`, is marked with that one's tokens."""
    known = [f" {status.name}".casefold() for status in declared]
    names: dict[str, str] = {}
    for name in (name for words in dict.fromkeys(applies) for name in status_names(words)):
        if not any(each in f" {name}".casefold() for each in known):
            names.setdefault(name.casefold(), name)
    return [
        Status(name=name, icon=None, color=None, text=None, count=None, stacks=False, timing=None, marker=None)
        for name in names.values()
    ]
