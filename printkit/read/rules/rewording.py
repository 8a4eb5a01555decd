"""Swaps phrases in the library's text for a rule set's own, as a game with no turns must."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from printkit import limits
from printkit.diagnostics import Report, quoted
from printkit.schema.record import Record

_TEXT_KEYS = ("text", "upcast", "limit", "trigger", "rider_when", "curse", "regains")
_A_WORD_OR_TWO = r"[\w'’]+(?: [\w'’]+)??"


class Rewording:
    """Phrases match whole words in any case. Where two start at one place, the longer wins."""

    def __init__(self, swaps: Sequence[Record], report: Report) -> None:
        self._swaps: dict[str, str] = {}
        if len(swaps) > limits.PHRASES:
            message = f"{len(swaps):,} phrases are over the limit of {limits.PHRASES:,}"
            report.error(swaps[limits.PHRASES].where, message, "list fewer under `reword`")
            return
        for swap in swaps:
            words = (swap["phrase"] or "").casefold().split()
            if words.count("*") > 1 or words == ["*"]:
                message = f"{quoted(swap['phrase'])} must have words of its own, and one `*` at most"
                report.error(swap.place("phrase"), message, "write it like `the end of * turn`")
            elif words:
                self._swaps[" ".join(words)] = swap["becomes"] or ""

    @cached_property
    def _longest_first(self) -> list[str]:
        return sorted(self._swaps, key=len, reverse=True)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        choices = (
            " ".join(_A_WORD_OR_TWO if word == "*" else re.escape(word) for word in phrase.split())
            for phrase in self._longest_first
        )
        return re.compile(r"\b(?:" + "|".join(f"({choice})" for choice in choices) + r")\b", re.I)

    def text(self, text: str) -> str:
        return self._pattern.sub(self._swapped, text) if self._swaps else text

    def _swapped(self, found: re.Match[str]) -> str:
        new = self._swaps[self._longest_first[(found.lastindex or 1) - 1]]
        return new[:1].upper() + new[1:] if found[0][0].isupper() else new

    def entry(self, value: Any) -> Any:
        """A copy of a library entry, with the text of its actions, traits and spells reworded."""
        if not self._swaps:
            return value
        if isinstance(value, list):
            return [self.entry(item) for item in value]
        if not isinstance(value, dict):
            return value
        return type(value)((key, self._value(key, item)) for key, item in value.items())

    def _value(self, key: str, value: Any) -> Any:
        if key == "rows":
            return [list(map(self.text, row)) for row in value]
        return self._words(key, value) if isinstance(value, str) else self.entry(value)

    def _words(self, key: str, text: str) -> str:
        """A name stays as it is but for a limit in brackets. `per` is read with its key, as in "per turn"."""
        if key == "name" and "(" in text:
            name, bracket, limit = text.partition("(")
            return name + bracket + self.text(limit)
        if key == "per":
            return self.text(f"per {text}").removeprefix("per ")
        return self.text(text) if key in _TEXT_KEYS else text
