"""Kinds of answer that several routes give."""

from __future__ import annotations

import json
from typing import Any
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from printkit.diagnostics import Fault, PrintkitError
from printkit.files.folder import Outside


class TooLarge(Fault):
    pass


def as_json(value: Any, status: int = 200) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")


def refusal(request: Request, error: Exception) -> Response:
    found = error.diagnostics if isinstance(error, Fault | PrintkitError) else []
    errors = [each.as_json() for each in found if each.severity == "error"]
    return as_json(
        {"diagnostics": errors}, 413 if isinstance(error, TooLarge) else 404 if isinstance(error, Outside) else 422
    )


def found(data: bytes | None, kind: str, **headers: str) -> Response:
    if data is None:
        raise HTTPException(404)
    return Response(data, media_type=kind, headers={name.replace("_", "-"): value for name, value in headers.items()})


def named_pdf(data: bytes | None, name: str) -> Response:
    return found(
        data, "application/pdf", Content_Disposition=f"inline; filename*=UTF-8''{quote(name, errors='replace')}"
    )
