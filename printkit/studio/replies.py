"""A call's answer as the page receives it, whether from the local server or from the browser's worker."""

from __future__ import annotations

import json
from dataclasses import dataclass
from urllib.parse import quote

from printkit.diagnostics import Fault, PrintkitError
from printkit.files.folder import Outside
from printkit.studio.calls import Media, NotThere


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes


class TooLarge(Fault):
    def __init__(self, limit: int, hint: str = "save a smaller copy") -> None:
        super().__init__(f"this is over the limit of {limit // 10**6} MB", hint)


def reply_with(answer: object, status: int = 200) -> Reply:
    if not isinstance(answer, Media):
        return Reply(status, {"Content-Type": "application/json"}, json.dumps(answer).encode())
    named = {"Content-Disposition": f"inline; filename*=UTF-8''{quote(answer.name, errors='replace')}"}
    return Reply(status, {"Content-Type": answer.media_type} | (named if answer.name else {}), answer.data)


def refusal_of(error: Exception) -> Reply:
    found = error.diagnostics if isinstance(error, Fault | PrintkitError) else []
    status = 413 if isinstance(error, TooLarge) else 404 if isinstance(error, Outside | NotThere) else 422
    return reply_with({"diagnostics": [each.as_json() for each in found if each.severity == "error"]}, status)
