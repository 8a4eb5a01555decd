"""YAML's events, replayed where they are known. A browser has no libyaml, and PyYAML's own parser is far slower."""

from __future__ import annotations

import hashlib
import pickle
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import starmap, tee
from typing import Any, cast

import yaml

from printkit.read.yaml.events import Event, Parser
from printkit.studio.browser.yaml_scanner import LikeLibyaml

_LONGEST_REMEMBERED = 200_000


class ReplayingParser:
    """A parser for `read.yaml.events`. `ahead` holds what `packed` made of the built-in texts, by `key_of`."""

    def __init__(self, ahead: Mapping[bytes, bytes]) -> None:
        self._ahead = ahead
        self._recent = lru_cache(maxsize=64)(self._events)  # an edit reads its text several times

    def __call__(self, text: str) -> Parser:
        return _Replay(tee(self._recent(text), 2)[1] if len(text) <= _LONGEST_REMEMBERED else _parsed(text))

    def _events(self, text: str) -> Iterator[Any]:
        """A `tee` keeps each event for its copies, and parses no further than one of them has read."""
        known = self._ahead.get(key_of(text))
        return tee(starmap(_unpacked, pickle.loads(known)) if known else _parsed(text), 1)[0]


def _parsed(text: str) -> Iterator[object]:
    """A text's events, and after them its fault, if it has one."""
    try:
        yield from yaml.parse(text, LikeLibyaml)
    except yaml.YAMLError as fault:
        yield fault


class _Replay:
    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events

    def get_event(self) -> Event:
        if isinstance(event := next(self._events), yaml.YAMLError):
            raise event
        return cast("Event", event)

    def raw_parse(self) -> int:
        return 0  # counting ahead would save no time here, and reading stops at the limit anyway


class _Mark:
    __slots__ = ("column", "index", "line")

    def __init__(self, index: int, line: int, column: int) -> None:
        self.index, self.line, self.column = index, line, column


def key_of(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()


def packed(text: str) -> bytes:
    rows = []
    for event in yaml.parse(text, LikeLibyaml):
        own = dict(vars(event))
        marks = [(mark.index, mark.line, mark.column) for mark in (own.pop("start_mark"), own.pop("end_mark"))]
        rows.append((type(event), own, *marks))
    return pickle.dumps(rows)


def _unpacked(kind: type, own: dict[str, Any], start: tuple[int, int, int], end: tuple[int, int, int]) -> Any:
    event: Any = object.__new__(kind)
    event.__dict__ = own
    event.start_mark, event.end_mark = _Mark(*start), _Mark(*end)
    return event
