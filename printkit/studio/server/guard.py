"""Who gets an answer: only our own page, at our own address."""

from __future__ import annotations

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# The text editor writes style elements of its own. No script but the bundle can run.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """With a `token`, every write and all under /api needs it too."""

    def __init__(self, app: ASGIApp, port: int, token: str | None) -> None:
        self.app, self.token = app, token
        self.hosts = [f"127.0.0.1:{port}", f"localhost:{port}", *(("127.0.0.1", "localhost") if port == 80 else ())]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if headers.get("Content-Type") != "application/pdf":  # a policy would block the browser's viewer
                    headers["Content-Security-Policy"] = _POLICY
            await send(message)

        reason = self._reason_to_refuse(Request(scope))
        await (PlainTextResponse(reason, 403) if reason else self.app)(scope, receive, with_headers)

    def _reason_to_refuse(self, request: Request) -> str | None:
        """Another site may point a name of its own at 127.0.0.1, or post to it; neither gets an answer."""
        origins = [None, *(f"http://{host}" for host in self.hosts)]
        if request.headers.get("Host", "").lower() not in self.hosts or request.headers.get("Origin") not in origins:
            return f"printkit answers only at http://{self.hosts[0]}/"
        reads = request.method in ("GET", "HEAD")
        if self.token is None or (reads and not request.scope["path"].startswith("/api")):
            return None
        # A picture or a link cannot send a header.
        given = request.headers.get("X-Printkit-Token") or (request.query_params.get("token", "") if reads else "")
        if secrets.compare_digest(given.encode(), self.token.encode()):
            return None
        return "Open the address that `printkit studio` printed."
