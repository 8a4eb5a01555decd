"""What the preview knows: the last good kit, the current faults, and the files to watch."""

from __future__ import annotations

import hashlib
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from printkit import pipeline, readers, units
from printkit.aid import Aid
from printkit.diagnostics import Diagnostic, Fault, PrintkitError
from printkit.export.png import png_pages
from printkit.loader.encounter import load_encounter
from printkit.model.options import config_path
from printkit.resources import Library
from printkit.source.text import excerpts

SWITCHES = ("paper", "ink", "duplex")
_DPI = 110


class Session:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.flags: dict[str, str] = {}
        self.kit: pipeline.Kit | None = None
        self.pdfs: dict[str, bytes] = {}
        self.state: dict[str, Any] = {"revision": 0, "aids": [], "file": path.name}
        self.changed = threading.Condition()
        self._building = threading.RLock()
        self._stamps: dict[Path, Any] = {}
        self.rebuild()

    def rebuild(self, flags: dict[str, str] | None = None) -> None:
        """A fault keeps the last good pages."""
        with self._building:
            self.flags |= flags or {}
            library, before = Library(self.path.parent), {path: _stamp(path) for path in {self.path, *self._stamps}}
            library.used.add(config_path())
            try:
                kit = pipeline.make(load_encounter(self.path, library), self.flags)
                same = self._unchanged_aids(kit, before)
                pdfs = {aid.name: self.pdfs[aid.name] if aid in same else kit.pdf(aid) for aid in kit.aids}
                self.kit, self.pdfs = kit, pdfs
                update = {**_described(kit, pdfs), "diagnostics": _shown(kit.diagnostics), "failed": False}
            except (PrintkitError, Fault) as error:
                update = {"diagnostics": _shown(error.diagnostics), "failed": True}
            except Exception as error:  # a bug must not end the watching
                update = {
                    "diagnostics": _shown(Fault(f"printkit failed: {error!r}", "please report it").diagnostics),
                    "failed": True,
                }
            # Stamps from before the build, so that a save made during it is still noticed.
            self._stamps = {path: before[path] if path in before else _stamp(path) for path in library.used}
            with self.changed:
                self.state = {**self.state, **update, "revision": self.state["revision"] + 1}
                self.changed.notify_all()

    def _unchanged_aids(self, kit: pipeline.Kit, stamps: dict[Path, Any]) -> list[Aid]:
        """The last kit's aids, whose PDFs serve again for equal sheets; unless a picture's own pixels may differ."""
        changed = {path for path, stamp in stamps.items() if stamp != self._stamps.get(path)}
        only_words = (
            self.kit and self.kit.options == kit.options and not self.state["failed"] and changed <= {self.path}
        )
        return self.kit.aids if self.kit and only_words else []

    def is_stale(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in list(self._stamps.items()))

    def state_after(self, revision: int, wait: float) -> dict[str, Any]:
        with self.changed:
            self.changed.wait_for(lambda: self.state["revision"] != revision, wait)
            return self.state

    def picture(self, aid: str, page: int) -> bytes | None:
        pdf, pages = self.pdfs.get(aid), {each["name"]: len(each["pages"]) for each in self.state["aids"]}
        return b"".join(png_pages(pdf, _DPI, [page - 1])) if pdf and 1 <= page <= pages.get(aid, 0) else None

    def merged(self) -> bytes | None:
        with self._building:
            return self.kit.merged_pdf() if self.kit and self.kit.aids else None


def _stamp(path: Path) -> Any:
    """Polling a short list of paths also catches editors that save by renaming, and files that do not exist yet."""
    with suppress(OSError, ValueError):
        if path.is_dir():
            return [(file, _stamp(file)) for file in readers.files_in(path)]
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


def _described(kit: pipeline.Kit, pdfs: dict[str, bytes]) -> dict[str, Any]:
    papers = {size: name for name, size in units.PAPERS.items()}
    options = {key: kit.options[key] for key in SWITCHES}
    aids = [
        {
            "name": aid.name,
            "title": aid.title,
            "audience": aid.audience,
            "advice": aid.advice,
            "digest": hashlib.sha256(pdfs[aid.name]).hexdigest()[:16],
            "pages": [{"width": sheet.width, "height": sheet.height, "back": sheet.is_back} for sheet in aid.sheets],
        }
        for aid in kit.aids
    ]
    options["paper"] = papers.get(options["paper"]) or units.in_mm(options["paper"])
    return {"title": kit.encounter.title, "system": kit.encounter.rules.name, "options": options, "aids": aids}


def _shown(diagnostics: list[Diagnostic]) -> list[dict[str, Any]]:
    first = sorted(diagnostics, key=lambda each: each.severity != "error")[:50]
    lines = excerpts([each.where for each in first])
    return [{**each.as_json(), "source": line and line[0]} for each, line in zip(first, lines, strict=True)]
