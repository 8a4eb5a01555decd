"""A workspace's calls as routes under /api. The guard has checked the token before any of them runs."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from printkit import limits
from printkit.studio.calls import Answerer, Call, Calls
from printkit.studio.replies import Reply, TooLarge, refusal_of, reply_with

_BUILDING = threading.Lock()  # the fonts and the PDF writer are not safe across threads
_WATCHED = "kit/state"
_LONGEST_WAIT = 20.0
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.02, 1.0


def api_routes(calls: Calls, is_stopping: Callable[[], bool]) -> list[Route]:
    return [
        _watching(calls.questions[_WATCHED], is_stopping),
        *(_route("GET", name, answerer) for name, answerer in calls.questions.items() if name != _WATCHED),
        *(_route("POST", name, answerer) for name, answerer in calls.commands.items()),
    ]


def refusal(request: Request, error: Exception) -> Response:
    return _response(refusal_of(error))


def _route(method: str, name: str, answerer: Answerer) -> Route:
    def answer(call: Call) -> object:
        with _BUILDING if name.startswith("kit/") else nullcontext():
            return answerer(call)

    async def respond(request: Request) -> Response:
        result = await run_in_threadpool(answer, Call(dict(request.query_params), await _body(request)))
        return _response(reply_with(result))

    return Route(f"/api/{name}", respond, methods=[method])


def _watching(state_of: Answerer, is_stopping: Callable[[], bool]) -> Route:
    """With `after`, it waits until the kit has another revision."""

    def look(call: Call) -> tuple[Any, float]:
        with _BUILDING:
            started = time.perf_counter()
            return state_of(call), time.perf_counter() - started

    async def respond(request: Request) -> Response:
        call, deadline = Call(dict(request.query_params)), time.monotonic() + _LONGEST_WAIT
        while True:
            state, seconds = await run_in_threadpool(look, call)
            is_over = time.monotonic() > deadline or is_stopping() or await request.is_disconnected()
            if state["revision"] != call.number("after", -1) or is_over:
                return _response(reply_with(state))
            # A large bestiary folder is slow to look through, so it is looked at less often.
            await asyncio.sleep(min(max(_SHORTEST_PAUSE, 10 * seconds), _LONGEST_PAUSE))

    return Route(f"/api/{_WATCHED}", respond)


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, reply.headers)


async def _body(request: Request) -> bytes:
    """What is over the limit is read and thrown away, as a browser that is cut off shows no answer."""
    body, size = bytearray(), 0
    async for chunk in request.stream():
        if (size := size + len(chunk)) <= limits.UPLOAD_BYTES:
            body += chunk
    if size > limits.UPLOAD_BYTES:
        raise TooLarge(limits.UPLOAD_BYTES, "save a smaller copy, or put the file in the folder yourself")
    return bytes(body)
