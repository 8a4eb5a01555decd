"""Serves the preview on 127.0.0.1. Every answer comes from memory, so no path in a request can reach the disk."""

from __future__ import annotations

import json
import re
import socketserver
import sys
import threading
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from printkit.diagnostics import Fault, Report
from printkit.files import shipped
from printkit.files.door import DiskFiles
from printkit.loader.options import read_flags
from printkit.preview.session import SWITCHES, Session

_HERE = Path(__file__).parent
_ASSETS = {
    "/": ("page.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}
_POLL_SECONDS = 0.02
_LONGEST_PAUSE = 1.0
_LONGEST_WAIT = 20.0


class PreviewServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # on Windows it would let two servers share a port

    def __init__(self, path: Path, port: int) -> None:
        if not DiskFiles().is_file(path):
            raise Fault(f"{path} does not exist", f"check the name, or start one with `printkit new scs {path}`")
        self._closing = threading.Event()
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise Fault(
                f"port {port} is taken or not allowed ({error.strerror})", "choose another with --port, or leave it out"
            ) from None
        port = self.server_address[1]
        self.url, self.hosts = f"http://127.0.0.1:{port}/", {f"127.0.0.1:{port}", f"localhost:{port}"}
        self.assets = {
            url: (shipped.data(_HERE / name), f"{kind}; charset=utf-8") for url, (name, kind) in _ASSETS.items()
        }
        self.session = Session(path)
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        pause = _POLL_SECONDS
        while not self._closing.wait(pause):
            started = time.perf_counter()
            stale = self.session.is_stale()
            # A large bestiary folder is slow to look through, so it is looked at less often.
            pause = min(max(_POLL_SECONDS, 10 * (time.perf_counter() - started)), _LONGEST_PAUSE)
            if stale:
                self.session.rebuild()

    def server_close(self) -> None:
        self._closing.set()
        super().server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A closed tab breaks its connection, and that is no news."""
        if not isinstance(error := sys.exception(), OSError):
            print(f"error: the preview could not answer a request: {error!r}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        if not self._is_our_page():
            return
        url, session = urlsplit(self.path), self.server.session
        path, after = unquote(url.path), dict(parse_qsl(url.query)).get("after", "")
        if path in self.server.assets:
            self._send(*self.server.assets[path])
        elif path == "/state":
            state = session.state_after(int(after) if re.fullmatch(r"[0-9]{1,9}", after) else -1, _LONGEST_WAIT)
            self._send(json.dumps(state).encode(), "application/json")
        elif path == "/kit.pdf":
            self._send(session.merged(), "application/pdf")
        elif found := re.fullmatch(r"/aids/([^/]+)\.pdf", path):
            self._send(session.pdfs.get(found[1]), "application/pdf")
        elif found := re.fullmatch(r"/aids/([^/]+)/([0-9]{1,6})\.png", path):
            self._send(session.picture(found[1], int(found[2])), "image/png")
        else:
            self._send(None, "")

    def do_POST(self) -> None:
        if not self._is_our_page():
            return
        url, report = urlsplit(self.path), Report()
        flags = dict(parse_qsl(url.query))
        read_flags(flags, report)
        if url.path != "/options" or report.failed or flags.keys() - set(SWITCHES):
            self.send_error(HTTPStatus.BAD_REQUEST)
        else:
            self.server.session.rebuild(flags)
            self._send(b"{}", "application/json")

    def _is_our_page(self) -> bool:
        """Another site may point a name of its own at 127.0.0.1, or post to it; neither gets an answer."""
        hosts, origin = self.server.hosts, self.headers.get("Origin")
        if self.headers.get("Host", "").lower() in hosts and (
            origin is None or origin.removeprefix("http://") in hosts
        ):
            return True
        self.send_error(HTTPStatus.FORBIDDEN, explain=f"The preview answers only at {self.server.url}")
        return False

    def _send(self, body: bytes | None, kind: str) -> None:
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""
