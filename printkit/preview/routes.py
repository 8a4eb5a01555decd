"""A kit's routes: its state, its pages and its downloads. The preview has one kit, and the studio one for each file."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from printkit.diagnostics import Fault, PrintkitError, Report
from printkit.kit import Aid, Kit
from printkit.loader.options import read_flags
from printkit.preview import printing
from printkit.preview.answers import as_json, found, named_pdf
from printkit.preview.session import BUILDING, Session
from printkit.preview.state import SWITCHES

_LONGEST_WAIT = 20.0
_USUAL_DPI, _LEAST_DPI = 110, 12


class KitRoutes:
    def __init__(self, session_for: Callable[[Request], Session], is_stopping: Callable[[], bool]) -> None:
        self.session_for, self.is_stopping = session_for, is_stopping

    def routes(self) -> list[Route]:
        return [
            Route("/state", self._state),
            Route("/aids/{aid}/{page}.png", self._picture),
            Route("/aids/{aid}.pdf", self._last_good),
            Route("/kit.pdf", self._last_good),
            Route("/jobs", self._jobs),
            Route("/download/aids/{aid}.pdf", self._download),
            Route("/download/{job}.pdf", self._download),
        ]

    def switches(self) -> Route:
        return Route("/options", self._switch, methods=["POST"])

    async def _state(self, request: Request) -> Response:
        """With `after`, it waits until there is a later revision."""
        after, deadline = _number(request.query_params.get("after"), -1), time.monotonic() + _LONGEST_WAIT
        session = await run_in_threadpool(self.session_for, request)
        while True:
            await run_in_threadpool(session.refresh)
            is_over = time.monotonic() > deadline or self.is_stopping() or await request.is_disconnected()
            if session.state["revision"] != after or is_over:
                return as_json(session.state)
            await asyncio.sleep(session.pause)

    def _picture(self, request: Request) -> Response:
        aid, page = request.path_params["aid"], _number(request.path_params["page"], 0)
        dpi = max(_number(request.query_params.get("dpi"), _USUAL_DPI), _LEAST_DPI)
        return found(self.session_for(request).picture(aid, page, dpi), "image/png")

    def _last_good(self, request: Request) -> Response:
        """While the file has a fault, these routes go on giving the kit that is shown."""
        session = self.session_for(request)
        with BUILDING:
            kit = session.kit
            with suppress(Fault, PrintkitError):
                kit = session.as_built()
            return _pdf(kit, request.path_params)

    def _download(self, request: Request) -> Response:
        with BUILDING:
            return _pdf(self._as_asked(request), request.path_params)

    def _jobs(self, request: Request) -> Response:
        with BUILDING:
            return as_json(printing.offer(self._as_asked(request)))

    def _as_asked(self, request: Request) -> Kit:
        only_new = {"0": False, "1": True}.get(request.query_params.get("new", ""))
        return self.session_for(request).as_built(new=only_new)

    def _switch(self, request: Request) -> Response:
        flags, report = dict(request.query_params), Report()
        read_flags({name: value for name, value in flags.items() if value}, report)
        if report.failed or flags.keys() - set(SWITCHES):
            raise HTTPException(400)
        self.session_for(request).rebuild(flags)
        return as_json({})


def _pdf(kit: Kit | None, wanted: dict[str, Any]) -> Response:
    if kit is None or not kit.aids:
        raise HTTPException(404)
    stem, name = kit.evening.path.stem, wanted.get("aid") or wanted.get("job", "kit")
    if "aid" not in wanted and name == "kit":
        return named_pdf(kit.merged_pdf(), f"{stem}.pdf")
    choices: list[Aid] | list[Any] = kit.aids if "aid" in wanted else kit.jobs
    chosen = next((each for each in choices if each.name == name), None)
    return named_pdf(chosen and kit.pdf(chosen), f"{stem}-{name}.pdf")


def _number(text: str | None, otherwise: int) -> int:
    return int(text) if text and re.fullmatch(r"[0-9]{1,9}", text) else otherwise
