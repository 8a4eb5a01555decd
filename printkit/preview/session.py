"""What the preview knows: the last good kit, the current faults, and the files to watch."""

from __future__ import annotations

import hashlib
import threading
from pathlib import Path
from typing import Any

from printkit import pipeline, units
from printkit.diagnostics import Diagnostic, Fault, PrintkitError
from printkit.export.png import png_page
from printkit.files.door import DiskFiles
from printkit.kit import Aid, Kit
from printkit.source.text import excerpts

SWITCHES = ("paper", "ink", "duplex")
_DPI = 110


class Session:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.flags: dict[str, str] = {}
        self.kit: Kit | None = None
        self.pdfs: dict[str, bytes] = {}
        self.state: dict[str, Any] = {"revision": 0, "aids": [], "file": path.name}
        self.changed = threading.Condition()
        self._building = threading.RLock()
        self._files = DiskFiles()
        self.rebuild()

    def rebuild(self, flags: dict[str, str] | None = None) -> None:
        """A fault keeps the last good pages."""
        with self._building:
            self.flags |= flags or {}
            files = DiskFiles()
            try:
                kit = pipeline.make(pipeline.load(self.path, files), self.flags)
                same = self._unchanged_aids(kit)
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
            self._files = files
            with self.changed:
                self.state = {**self.state, **update, "revision": self.state["revision"] + 1}
                self.changed.notify_all()

    def _unchanged_aids(self, kit: Kit) -> list[Aid]:
        """The last kit's aids, whose PDFs serve again for equal sheets."""
        return self.kit.aids if self.kit and self.kit.options == kit.options and self.kit.font is kit.font else []

    def is_stale(self) -> bool:
        """Polling what a build asked for also catches editors that save by renaming, and files that are yet to come."""
        return bool(self._files.changed())

    def state_after(self, revision: int, wait: float) -> dict[str, Any]:
        with self.changed:
            self.changed.wait_for(lambda: self.state["revision"] != revision, wait)
            return self.state

    def picture(self, aid: str, page: int) -> bytes | None:
        pdf, pages = self.pdfs.get(aid), {each["name"]: len(each["pages"]) for each in self.state["aids"]}
        return png_page(pdf, page - 1, _DPI) if pdf and 1 <= page <= pages.get(aid, 0) else None

    def merged(self) -> bytes | None:
        with self._building:
            return self.kit.merged_pdf() if self.kit and self.kit.aids else None


def _described(kit: Kit, pdfs: dict[str, bytes]) -> dict[str, Any]:
    papers = {size: name for name, size in units.PAPERS.items()}
    options = {key: getattr(kit.options, key) for key in SWITCHES}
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
    return {"title": kit.evening.title, "system": kit.evening.rules.name, "options": options, "aids": aids}


def _shown(diagnostics: list[Diagnostic]) -> list[dict[str, Any]]:
    first = sorted(diagnostics, key=lambda each: each.severity != "error")[:50]
    lines = excerpts([each.where for each in first], DiskFiles())
    return [{**each.as_json(), "source": line and line[0]} for each, line in zip(first, lines, strict=True)]
