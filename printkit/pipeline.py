"""The one way through: read, resolve, present, typeset, output. Bad input raises `PrintkitError`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from printkit.diagnostics import Report, Where
from printkit.files.filesystem import DiskFiles, Files
from printkit.model.evening import Evening
from printkit.output.assembling import assemble_kit
from printkit.output.kit import Kit
from printkit.output.writing import write_kit_files
from printkit.present.evening_views import present_evening
from printkit.read.encounter import read_encounter
from printkit.read.flags import NO_FLAGS, Flags
from printkit.resolve.evening import resolve_evening
from printkit.typeset.pieces.cache import TypesetCache, compiler_for
from printkit.typeset.pieces.evening import Progress, typeset_evening


def load(path: Path, files: Files | None = None, flags: Flags = NO_FLAGS) -> Evening:
    """Reads an encounter file and works out its figures. The print options and the theme are settled here."""
    report = Report()
    with report.catching(Where(str(path))):
        entries = read_encounter(path, files or DiskFiles(), flags, report)
        evening = resolve_evening(entries, report)
    report.stop_if_failed()
    return evening


def make(evening: Evening, progress: Progress | None = None, cache: TypesetCache | None = None) -> Kit:
    """Makes an evening's sheets, and writes nothing.

    With a `cache` the pages are the same and come sooner, but their bytes may differ from those of a first build.
    """
    report = Report((*evening.diagnostics, *evening.printing_faults))
    report.stop_if_failed()
    with report.catching(Where(str(evening.path))), compiler_for(evening, report, cache) as compiler:
        views = present_evening(evening, report)
        pieces = typeset_evening(evening, views, compiler, progress)
        cards = []
        if evening.options.deck_formats and not report.failed:
            from printkit.typeset.pieces.decks import typeset_decks

            cards = typeset_decks(evening, views, pieces, compiler)
        kit = assemble_kit(evening, pieces, cards, report)
    report.stop_if_failed()
    return kit


def write(kits: Sequence[Kit], out: Path) -> list[Path]:
    """Writes each kit to a folder of its own in `out`, and returns the files."""
    return write_kit_files(kits, out)
