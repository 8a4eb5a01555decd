"""The statuses that a fight's actions apply, though neither its rule set nor its `statuses:` lists them."""

from __future__ import annotations

from collections.abc import Iterable

from printkit.formulas import as_text
from printkit.model.fight import BaseFight
from printkit.model.rules_in_play import Status
from printkit.read.status_names import status_names

_MOST_LETTERS_IN_A_KEY = 160


def undeclared_statuses(applies: Iterable[str], fight: BaseFight) -> list[Status]:
    """A name that holds a declared one, as `Bad Poison` holds `Poison`, is marked with that one's tokens."""
    known = [f" {status.name}".casefold() for status in fight.statuses]
    names: dict[str, str] = {}
    for name in (name for words in dict.fromkeys(applies) for name in status_names(words)):
        if not any(each in f" {name}".casefold() for each in known):
            names.setdefault(name.casefold(), name)
    texts = _texts_from_party(fight)
    return [
        Status(
            name=name, icon=None, color=None, text=texts.get(key), count=None, stacks=False, timing=None, marker=None
        )
        for key, name in names.items()
    ]


def _texts_from_party(fight: BaseFight) -> dict[str, str]:
    """By status, the words of the PCs' actions that apply it. An NPC's words may hold a secret."""
    quotes: dict[str, list[str]] = {}
    for action in (each.by_key for pc in fight.party if not pc.is_secret for each in pc.actions):
        if text := as_text(action.get("text")):
            for name in status_names(as_text(action.get("applies"))):
                quotes.setdefault(name.casefold(), []).append(f"From {action['name']}: {text}")
    texts = {key: " ".join(dict.fromkeys(each)) for key, each in quotes.items()}
    return {key: text for key, text in texts.items() if len(text) <= _MOST_LETTERS_IN_A_KEY}
