"""YAML's events, replayed where they are known. A browser has no libyaml, and PyYAML's own parser is far slower."""

from __future__ import annotations

import hashlib
import pickle
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, cast

import yaml

from printkit.read.yaml.events import Event, Parser

_LONGEST_REMEMBERED = 200_000


class ReplayingParser:
    """A parser for `read.yaml.events`. `ahead` holds what `packed` made of the built-in texts, by `key_of`."""

    def __init__(self, ahead: Mapping[bytes, bytes]) -> None:
        self._ahead = ahead
        self._events = lru_cache(maxsize=64)(self._all_events)

    def __call__(self, text: str) -> Parser:
        events = self._events(text) if len(text) <= _LONGEST_REMEMBERED else None
        return _Replay(iter(events)) if events else vars(yaml)["BaseLoader"](text)

    def _all_events(self, text: str) -> list[Event] | None:
        """None for a text with a fault, which must strike at its own place among the reader's other faults."""
        if known := self._ahead.get(key_of(text)):
            return [_unpacked(*row) for row in pickle.loads(known)]
        try:
            return cast("list[Event]", list(yaml.parse(text, yaml.BaseLoader)))
        except yaml.YAMLError:
            return None


class _Replay:
    def __init__(self, events: Iterator[Event]) -> None:
        self._events = events

    def get_event(self) -> Event:
        return next(self._events)

    def raw_parse(self) -> int:
        return sum(1 for _ in self._events)


class _Mark:
    __slots__ = ("column", "index", "line")

    def __init__(self, index: int, line: int, column: int) -> None:
        self.index, self.line, self.column = index, line, column


def key_of(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()


def packed(text: str) -> bytes:
    rows = []
    for event in yaml.parse(text, yaml.BaseLoader):
        own = dict(vars(event))
        marks = [(mark.index, mark.line, mark.column) for mark in (own.pop("start_mark"), own.pop("end_mark"))]
        rows.append((type(event), own, *marks))
    return pickle.dumps(rows)


def _unpacked(kind: type, own: dict[str, Any], start: tuple[int, int, int], end: tuple[int, int, int]) -> Any:
    event: Any = object.__new__(kind)
    event.__dict__ = own
    event.start_mark, event.end_mark = _Mark(*start), _Mark(*end)
    return event
