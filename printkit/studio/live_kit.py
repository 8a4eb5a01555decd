"""One encounter's kit, built again whenever a file that it uses changes."""

from __future__ import annotations

import math
import secrets
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from printkit import pipeline
from printkit.diagnostics import Diagnostic, Fault, PrintkitError
from printkit.files.filesystem import Files
from printkit.model.evening import Evening
from printkit.output.export.png import png_page
from printkit.output.kit import Kit
from printkit.read.flags import read_flags
from printkit.studio import kit_state
from printkit.studio.calls import NotThere
from printkit.typeset.pieces.cache import TypesetCache
from printkit.typeset.pieces.piece import Piece

_MOST_PIXELS = 36_000_000
_REVISIONS = count(1)  # shared, so that a kit that is closed and opened again never repeats one


class _Build(NamedTuple):
    flags: dict[str, object]
    files: Files
    kit: Kit


class LiveKit:
    """`state` is what the page draws. Its `revision` changes with it, and its `build` with each build."""

    def __init__(self, path: Path, new_files: Callable[[], Files], allow: Sequence[Path] = ()) -> None:
        self.path, self._new_files, self._allow = path, new_files, allow
        self.flags: dict[str, str] = {}
        self.evening: Evening | None = None  # the last that loaded
        self.kit: Kit | None = None  # the last that built
        self._pdfs: dict[str, bytes] = {}  # by digest, of the aids that were looked at
        self.state: dict[str, Any] = {"aids": [], "file": path.name}
        self._files, self._cache = new_files(), TypesetCache(new_files())
        self._in_the_file: dict[str, Any] = {}
        self._as_built: _Build | None = None  # kept, as the Print dialog asks for it once for each download
        self._is_unfinished = True
        self.rebuild()

    def refresh(self) -> None:
        """Polling what a build asked for also catches editors that save by renaming, and files that are yet to come."""
        if self._is_unfinished or self._files.changed() or self._cache.files.changed():
            self.rebuild()

    def rebuild(self, flags: dict[str, str] | None = None) -> None:
        """A fault keeps the last good pages. An empty flag hands its switch back to the file."""
        self.flags = {name: value for name, value in (self.flags | (flags or {})).items() if value}
        self._files, self._is_unfinished = self._new_files(), True  # a host may interrupt it
        if self._cache.files.changed():
            self._cache = TypesetCache(self._new_files())
        try:
            self.evening = self._load(self._files)
            if self._let_the_file_win(self.evening):
                self.evening = self._load(self._files)
            kit = pipeline.make(self.evening, cache=self._cache)
            update = {"aids": self._keep(kit), "diagnostics": self._faults(kit.diagnostics), "failed": False}
        except Exception as error:  # a bug must not end the watching
            bug = Fault(f"printkit failed: {error!r}", "please report it")
            fault = error if isinstance(error, PrintkitError | Fault) else bug
            update = {"diagnostics": self._faults(fault.diagnostics), "failed": True}
        self._publish(update | self._described() | {"overridden": sorted(self.flags), "build": next(_REVISIONS)})
        self._is_unfinished = False

    def picture(self, name: str, page: int, dpi: int) -> bytes:
        aid = next((each for each in self.kit.aids if each.name == name), None) if self.kit else None
        if not (self.kit and aid and 1 <= page <= len(aid.sheets)):
            raise NotThere("the kit has no such page")
        digest = next(each["digest"] for each in self.state["aids"] if each["name"] == name)
        pdf = self._pdfs[digest] = self._pdfs.get(digest) or self.kit.pdf(aid)
        area = aid.sheets[page - 1].width * aid.sheets[page - 1].height / 72**2
        return png_page(pdf, page - 1, min(dpi, int(math.sqrt(_MOST_PIXELS / area))))

    def as_built(self, **flags: object) -> Kit:
        """The kit that `printkit build` would make of the files as they are now."""
        self.refresh()
        if not (last := self._as_built) or last.flags != self.flags | flags or last.files.changed():
            self._as_built, files = None, self._new_files()
            self._as_built = last = _Build(self.flags | flags, files, pipeline.make(self._load(files, **flags)))
        return last.kit

    def note_download(self, title: str, kit: Kit, pieces: Sequence[Piece]) -> None:
        """Only the studio keeps track of them."""

    def _load(self, files: Files, **flags: object) -> Evening:
        return pipeline.load(self.path, files, read_flags(allow=self._allow, **{**self.flags, **flags}))

    def _publish(self, update: dict[str, Any]) -> None:
        self.state = self.state | update | {"revision": next(_REVISIONS)}

    def _faults(self, diagnostics: list[Diagnostic]) -> list[dict[str, Any]]:
        return kit_state.faults(diagnostics, self._files)

    def _described(self) -> dict[str, Any]:
        if self.evening is None:
            return {}
        return kit_state.of_evening(self.evening)

    def _let_the_file_win(self, evening: Evening) -> bool:
        """A switch holds only until the file's own choice changes. True if one was dropped."""
        written, before = evening.merged_fight.entry["print"], self.flags
        now = {name: written[name] for name in kit_state.SWITCHES if written and name in written.places}
        self.flags = {name: value for name, value in self.flags.items() if now.get(name) == self._in_the_file.get(name)}
        self._in_the_file = now
        return self.flags != before

    def _keep(self, kit: Kit) -> list[dict[str, Any]]:
        """An aid keeps its digest while its sheets stay the same, so the browser keeps its pictures."""
        before = {aid.name: aid.sheets for aid in self.kit.aids} if self.kit else {}
        known = {each["name"]: each["digest"] for each in self.state["aids"]}
        digests = {
            aid.name: known[aid.name] if before.get(aid.name) == aid.sheets else secrets.token_hex(8)
            for aid in kit.aids
        }
        self.kit, self._pdfs = kit, {digest: pdf for digest, pdf in self._pdfs.items() if digest in digests.values()}
        return kit_state.aids(kit, digests)
