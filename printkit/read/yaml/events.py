"""PyYAML's parser, which gives a text as a stream of events. libyaml's is used wherever it is installed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

import yaml


class Mark(Protocol):
    """A position in the text. All three count from 0."""

    index: int
    line: int
    column: int


class Event(Protocol):
    """Every event has its marks. Which of the rest it has depends on its class, such as `yaml.ScalarEvent`."""

    start_mark: Mark
    end_mark: Mark
    anchor: str | None
    tag: str | None
    value: str
    style: str | None
    flow_style: bool


class Parser(Protocol):
    def get_event(self) -> Event: ...

    def raw_parse(self) -> int:
        """How many events there are. Only libyaml's parser has this."""


kind_of: Callable[[Event], type[object]] = type
_new_parser: Callable[[str], Parser] = getattr(yaml, "CBaseLoader", None) or vars(yaml)["BaseLoader"]


def parser_of(text: str) -> Parser:
    return _new_parser(text)


def use_parser(new_parser: Callable[[str], Parser]) -> None:
    """For a host that has no libyaml, and something quicker than PyYAML's own parser."""
    global _new_parser
    _new_parser = new_parser
