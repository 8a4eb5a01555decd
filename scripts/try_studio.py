"""Starts the `printkit studio` that is on the PATH, and checks that it serves its page and a kit's first picture."""

from __future__ import annotations

import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

SIGNS = {
    "/": b"page.js",
    "/page.js": b"/api/edit",
    "/page.css": b".sheet",
    "/fonts/heading.ttf": b"glyf",
    "/api/examples": b"The drowned abbey",
    "/api/kit/page": b"PNG",
}

with subprocess.Popen(["printkit", "studio", sys.argv[1], "--no-open"], stdout=subprocess.PIPE, text=True) as studio:
    try:
        assert studio.stdout
        address = urlsplit(next(word for word in studio.stdout.readline().split() if word.startswith("http")))
        address = address._replace(query=f"{address.query}&aid=cheat-sheet&page=1")
        for path, sign in SIGNS.items():
            if sign not in build_opener(ProxyHandler({})).open(address._replace(path=path).geturl(), timeout=60).read():
                raise SystemExit(f"{path} does not hold {sign!r}")
    finally:
        studio.terminate()
