"""The JSON that the page draws a kit from."""

from __future__ import annotations

from typing import Any

from printkit import units
from printkit.diagnostics import Diagnostic
from printkit.files.filesystem import Files
from printkit.model.evening import Evening
from printkit.output.kit import Aid, Kit
from printkit.read.text import excerpts

SWITCHES = ("paper", "ink", "duplex", "large_print")
_MOST_FAULTS = 50


def of_evening(evening: Evening) -> dict[str, Any]:
    options = evening.options
    papers = {size: name for name, size in units.PAPERS.items()}
    switches = {key: getattr(options, key) for key in SWITCHES}
    switches["large_print"] = str(options.large_print).lower()
    switches["paper"] = papers.get(options.paper) or units.in_mm(options.paper)
    return {"title": evening.title, "system": evening.rules.name, "options": switches}


def aids(kit: Kit, digests: dict[str, str]) -> list[dict[str, Any]]:
    return [
        {
            "name": aid.name,
            "title": aid.title,
            "audience": aid.audience,
            "advice": aid.advice,
            "digest": digests[aid.name],
            "pages": [
                {"width": sheet.page_size[0], "height": sheet.page_size[1], "back": sheet.is_back, "fight": fight}
                for sheet, fight in zip(aid.sheets, _fights_on(aid, kit.evening), strict=True)
            ],
        }
        for aid in kit.aids
    ]


def _fights_on(aid: Aid, evening: Evening) -> list[int | None]:
    """The index of each sheet's fight. Only an aid of whole pages keeps its fights apart."""
    if len(aid.pieces) != len(aid.sheets) or not all(piece.is_page for piece in aid.pieces):
        return [None] * len(aid.sheets)
    places = {fight.title: at for at, fight in enumerate(evening.fights) if fight.title}
    return [places.get(piece.fight or "") for piece in aid.pieces]


def faults(diagnostics: list[Diagnostic], files: Files) -> list[dict[str, Any]]:
    first = sorted(diagnostics, key=lambda each: each.severity != "error")[:_MOST_FAULTS]
    lines = excerpts([each.where for each in first], files)
    return [{**each.as_json(), "source": line and line[0]} for each, line in zip(first, lines, strict=True)]
