"""Runs under Pyodide when the site is built, to do once what would otherwise be done at every visit.

It compiles the bytecode and parses the built-in YAML. Then it makes a kit, and lists the files that this needed.
"""

from __future__ import annotations

import hashlib
import json
import marshal
import os
import pickle
import sys
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from typing import Any, cast

WORK = Path("/work")
DISK, KEPT = WORK / "disk", WORK / "kept"
PACKAGES = next(DISK.glob("lib/*/site-packages"))
_NEVER_CHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # a header that ties bytecode to no source


def kept(inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """What an earlier build made of the same inputs is used again."""
    path = KEPT / hashlib.sha256(inputs).hexdigest()
    if not path.exists():
        path.with_suffix(".draft").write_bytes(make())
        path.with_suffix(".draft").replace(path)
    return path.read_bytes()


def compile_module(path: Path) -> None:
    """Only printkit keeps its sources, as it finds a system's modules by their files."""
    source, name = path.read_bytes(), f"/{path.relative_to(DISK)}"
    optimize = 0 if path.is_relative_to(PACKAGES) else 2  # the standard library needs no docstrings
    code = kept(
        f"{sys.version}{name}{optimize}".encode() + source,
        lambda: _NEVER_CHECKED + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize)),
    )
    if path.is_relative_to(PACKAGES / "printkit"):
        (target := Path(cache_from_source(path))).parent.mkdir(exist_ok=True)
        target.write_bytes(code)
    else:
        path.with_suffix(".pyc").write_bytes(code)
        path.unlink()


def parse_ahead() -> None:
    """A library is left out, since it is parsed one entry at a time."""
    import yaml

    from printkit.files import shipped
    from printkit.studio.browser import parsed_yaml, starting

    def packed(text: str) -> bytes:
        return kept(parser + text.encode(), lambda: parsed_yaml.packed(text))

    parser = yaml.__version__.encode() + b"".join(
        map(Path.read_bytes, sorted(Path(parsed_yaml.__file__).parent.glob("*yaml*.py")))
    )
    paths = shipped.matching(shipped.PACKAGE, "**/*.yaml")
    texts = [shipped.text(path) for path in paths if {"libraries", "starters"}.isdisjoint(path.parts)]
    starting.PARSED_AHEAD.write_bytes(pickle.dumps({parsed_yaml.key_of(text): packed(text) for text in texts}))


def rehearse() -> None:
    from pyodide.ffi import to_js

    from printkit.files.shipped import EXAMPLES
    from printkit.studio.browser.starting import start

    def ask(address: str, body: object = None) -> None:
        reply = host.reply("GET" if body is None else "POST", f"/api/{address}", to_js(json.dumps(body).encode()))
        if not reply or reply["status"] != 200 or b'"failed": true' in reply["body"]:
            raise SystemExit(f"printkit does not work under Pyodide: {address} gave {reply}")

    Path("/folder").mkdir()
    os.chdir("/folder")
    host, named = start(cast("Any", None)), "file=fight.yaml&name=fight.yaml"
    text = (EXAMPLES / "5e.yaml").read_text("utf-8") + "# Zoë\n"  # a letter that makes the encoding matter
    ask(f"save?{named}", {"text": text, "based_on": ""})
    ask(f"edit?{named}", {"text": text, "edits": [{"op": "set", "path": ["title"], "value": "Ford"}], "before": {}})
    for question in ("state?", "page?aid=cheat-sheet&page=1&", "jobs?", "download?"):
        ask(f"kit/{question}{named}")


def list_needed(opened: list[str]) -> None:
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    zipped, folder = f"/lib/python3{sys.version_info.minor}.zip/", f"{PACKAGES.parent}/"
    paths = [name.replace(zipped, folder) + "c" if name.startswith(zipped) else name for name in files]
    needed = {Path(name).relative_to(DISK).as_posix() for name in (*paths, *opened) if name.startswith(f"{DISK}/")}
    (WORK / "needed.json").write_text(json.dumps(sorted(needed)))


if __name__ == "__main__":
    KEPT.mkdir(exist_ok=True)
    for each in sorted(DISK.rglob("*.py")):
        compile_module(each)
    sys.path.insert(0, str(PACKAGES))
    opened: list[str] = []
    sys.addaudithook(lambda event, given: opened.append(str(given[0])) if event in ("open", "ctypes.dlopen") else None)
    parse_ahead()
    rehearse()
    list_needed(opened)
