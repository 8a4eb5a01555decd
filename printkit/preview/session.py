"""What is known of one encounter file: its last good kit, its faults, and the files to watch."""

from __future__ import annotations

import math
import secrets
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from printkit import pipeline
from printkit.diagnostics import Diagnostic, Fault, PrintkitError, Report
from printkit.export.png import png_page
from printkit.files.door import DiskFiles
from printkit.kit import Kit
from printkit.loader.options import resolve
from printkit.model.evening import Evening
from printkit.pieces.workbench import Workbench
from printkit.preview import state

BUILDING = threading.RLock()  # the fonts and the PDF writer are not safe across threads
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.02, 1.0
_MOST_PIXELS = 36_000_000


class Session:
    def __init__(self, path: Path, allow: Sequence[Path] = ()) -> None:
        self.path, self.allow = path, allow
        self.flags: dict[str, str] = {}
        self.evening: Evening | None = None  # the last that loaded
        self.kit: Kit | None = None  # the last that built
        self._pdfs: dict[str, bytes] = {}  # by digest, of the aids that were looked at
        self.state: dict[str, Any] = {"revision": 0, "aids": [], "file": path.name}
        self.pause = _SHORTEST_PAUSE  # between two looks at the files
        self._files, self._bench = DiskFiles(), Workbench(DiskFiles())
        self._in_the_file: dict[str, Any] = {}
        self.rebuild()

    def refresh(self) -> None:
        """Polling what a build asked for also catches editors that save by renaming, and files that are yet to come."""
        with BUILDING:
            started = time.perf_counter()
            changed = self._files.changed() or self._bench.files.changed()
            # A large bestiary folder is slow to look through, so it is looked at less often.
            self.pause = min(max(_SHORTEST_PAUSE, 10 * (time.perf_counter() - started)), _LONGEST_PAUSE)
            if changed:
                self.rebuild()

    def rebuild(self, flags: dict[str, str] | None = None) -> None:
        """A fault keeps the last good pages. An empty flag hands its switch back to the file."""
        with BUILDING:
            self.flags = {name: value for name, value in (self.flags | (flags or {})).items() if value}
            self._files, update = DiskFiles(), {}
            if self._bench.files.changed():
                self._bench = Workbench(DiskFiles())
            try:
                self.evening = pipeline.load(self.path, self._files, {"allow": self.allow})
                self._let_the_file_win(self.evening)
                update = self._built(pipeline.make(self.evening, self.flags, bench=self._bench))
            except (PrintkitError, Fault) as error:
                update = _failure(error.diagnostics)
            except Exception as error:  # a bug must not end the watching
                update = _failure(Fault(f"printkit failed: {error!r}", "please report it").diagnostics)
            if self.evening:
                update |= self._described(self.evening)
            update |= {"overridden": sorted(self.flags), "revision": self.state["revision"] + 1}
            self.state = self._published(self.state | update)

    def _published(self, state: dict[str, Any]) -> dict[str, Any]:
        return state

    def _described(self, evening: Evening) -> dict[str, Any]:
        return state.of_evening(evening, resolve(evening.printing, self.flags, self._files, Report()))

    def _let_the_file_win(self, evening: Evening) -> None:
        """A switch holds only until the file's own choice changes."""
        written = evening.printing
        now = {name: written[name] for name in state.SWITCHES if written and name in written.places}
        self.flags = {name: value for name, value in self.flags.items() if now.get(name) == self._in_the_file.get(name)}
        self._in_the_file = now

    def _built(self, kit: Kit) -> dict[str, Any]:
        """An aid keeps its digest while its sheets stay the same, so the browser keeps its pictures."""
        before = {aid.name: aid.sheets for aid in self.kit.aids} if self.kit else {}
        known = {each["name"]: each["digest"] for each in self.state["aids"]}
        digests = {
            aid.name: known[aid.name] if before.get(aid.name) == aid.sheets else secrets.token_hex(8)
            for aid in kit.aids
        }
        self.kit, self._pdfs = kit, {digest: pdf for digest, pdf in self._pdfs.items() if digest in digests.values()}
        return {"aids": state.aids(kit, digests), "diagnostics": state.faults(kit.diagnostics), "failed": False}

    def picture(self, name: str, page: int, dpi: int) -> bytes | None:
        with BUILDING:
            aid = next((each for each in self.kit.aids if each.name == name), None) if self.kit else None
            if not (self.kit and aid and 1 <= page <= len(aid.sheets)):
                return None
            digest = next(each["digest"] for each in self.state["aids"] if each["name"] == name)
            pdf = self._pdfs[digest] = self._pdfs.get(digest) or self.kit.pdf(aid)
        area = aid.sheets[page - 1].width * aid.sheets[page - 1].height / 72**2
        return png_page(pdf, page - 1, min(dpi, int(math.sqrt(_MOST_PIXELS / area))))

    def as_built(self, **flags: Any) -> Kit:
        """The kit that `printkit build` would make of the files as they are now."""
        with BUILDING:
            self.refresh()
            return pipeline.make(pipeline.load(self.path, flags={"allow": self.allow}), self.flags | flags)


def _failure(diagnostics: list[Diagnostic]) -> dict[str, Any]:
    return {"diagnostics": state.faults(diagnostics), "failed": True}
