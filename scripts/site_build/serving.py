"""Serves out/site as the plainest of hosts would: under a path, and with no header of its own. For tests and timing."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from site_build.libraries import ROOT

SITE = ROOT / "out" / "site"
PATH = "/some/path/"


class SiteServer(ThreadingHTTPServer):
    """`asked` holds the method and the path of each request. While it `is_down`, it hangs up on them all."""

    request_queue_size = 64

    def __init__(self, folder: Path, handler: type[SiteFiles]) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        self.folder, self.is_down = folder, False
        self.asked: list[tuple[str, str]] = []
        self.url = f"http://127.0.0.1:{self.server_address[1]}{PATH}"

    def verify_request(self, request: object, client_address: object) -> bool:
        return not self.is_down


class SiteFiles(SimpleHTTPRequestHandler):
    server: SiteServer

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(PATH) if path.startswith(PATH) else "/not-the-site")

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed
            super().handle()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        self.server.asked.append((self.command, self.path))

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(folder: Path = SITE, handler: type[SiteFiles] = SiteFiles) -> Iterator[SiteServer]:
    with SiteServer(folder, handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
