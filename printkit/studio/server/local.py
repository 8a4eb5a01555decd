"""A server on 127.0.0.1."""

from __future__ import annotations

import socket
import threading
from collections.abc import Sequence
from typing import Self

import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute

from printkit.diagnostics import Fault, PrintkitError
from printkit.studio.server.guard import Guard
from printkit.studio.server.routes import refusal


class LocalServer:
    def __init__(self, port: int) -> None:
        try:
            self._socket = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            cause = (error.strerror or "").partition(" (")[0]
            hint = "choose another with --port, or leave it out"
            raise Fault(f"port {port} is taken or not allowed ({cause})", hint) from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.server_address = self._socket.getsockname()
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self._stopped = threading.Event()

    def answer_with(self, routes: Sequence[BaseRoute], token: str | None = None) -> None:
        app = Starlette(routes=routes, exception_handlers={Fault: refusal, PrintkitError: refusal})
        app.router.redirect_slashes = False
        config = uvicorn.Config(
            Guard(app, self.server_address[1], token),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        self._uvicorn = uvicorn.Server(config)

    def is_stopping(self) -> bool:
        return self._uvicorn.should_exit

    def serve_forever(self) -> None:
        try:
            self._uvicorn.run([self._socket])
        finally:
            self._stopped.set()

    def shutdown(self) -> None:
        """From another thread."""
        self._uvicorn.should_exit = True
        self._stopped.wait()

    def server_close(self) -> None:
        self._socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.server_close()
