"""What the page asks of a workspace and what it gets back, whichever way the two are joined."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from printkit.diagnostics import Fault


@dataclass(frozen=True)
class Call:
    query: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""

    def __getitem__(self, key: str) -> str:
        return self.query.get(key, "")

    def number(self, key: str, otherwise: int) -> int:
        return int(self[key]) if self[key].isascii() and self[key].isdigit() and len(self[key]) < 10 else otherwise

    def json(self, *texts: str) -> dict[str, Any]:
        """The body, which must be a mapping with text under each of these keys."""
        try:
            read = json.loads(self.body)
        except (ValueError, RecursionError):
            read = None
        if not (isinstance(read, dict) and all(isinstance(read.get(key), str) for key in texts)):
            raise Fault(f"this request should be JSON with {' and '.join(texts)}", "load the page again")
        return read


@dataclass(frozen=True)
class Media:
    """An answer that is a picture or a PDF. Any other answer is plain values, ready for JSON."""

    data: bytes
    media_type: str
    name: str = ""


class NotThere(Fault):
    """The kit has no such aid, job or page."""


Answerer = Callable[[Call], object]


@dataclass(frozen=True)
class Calls:
    """A workspace's calls by name. Each raises `Fault` or `PrintkitError` to refuse.

    Those under `kit/` use the fonts and the PDF writer, so a caller with threads must make them one at a time.
    """

    questions: Mapping[str, Answerer]  # they need no body and write nothing, so a link can ask them
    commands: Mapping[str, Answerer]
