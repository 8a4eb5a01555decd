"""Times the calls that the studio's page makes to its server."""

from __future__ import annotations

import json
import subprocess
from functools import partial
from pathlib import Path
from urllib.parse import urlencode, urlsplit
from urllib.request import urlopen

from benchmarks import inputs
from benchmarks.timing import PRINTKIT, seconds_for

_WORDS = ("dragon", "fire", "ring of", "gobin", "giant")


def studio() -> None:
    for file in (inputs.evening(3), inputs.evening(30)):
        with subprocess.Popen([*PRINTKIT, "studio", file, "--no-open"], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                _time(Path(file), next(word for word in server.stdout.readline().split() if word.startswith("http")))
            finally:
                server.terminate()


def _time(file: Path, address: str) -> None:
    parts, source = urlsplit(address), file.read_text("utf-8")

    def ask(name: str, **query: object) -> bytes:
        with urlopen(parts._replace(path=f"/api/{name}", query=f"{parts.query}&{urlencode(query)}").geturl()) as reply:
            return bytes(reply.read())

    def redraw(turn: int) -> None:
        """From saving the file until the browser could show the changed page."""
        revision = json.loads(ask("kit/state"))["revision"]
        file.write_text(source.replace("hp: 44", f"hp: {50 + turn}"), "utf-8")
        ask("kit/state", after=revision)
        ask("kit/page", aid="party-sheet", page=1)

    def find(kind: str, turn: int) -> None:
        ask("find", kind=kind, words=_WORDS[turn])

    times = {
        "first page": seconds_for(lambda _: (ask("kit/state"), ask("kit/page", aid="party-sheet", page=1)), 1),
        "redraw": seconds_for(redraw),
        "download": seconds_for(lambda _: ask("kit/download"), 1),
    }
    for kind in ("monsters", "spells", "items", "icons"):
        times[kind] = seconds_for(partial(find, kind))
    print(f"{file.name:16}", *(f"{name} {seconds:.2f} s" for name, seconds in times.items()), sep="  ")
