"""Print options: a flag beats the file, which beats the user's config file, which beats the default."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from printkit import limits, units
from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.files.filesystem import Files
from printkit.files.system import config_path
from printkit.migrations import versions
from printkit.model.options import PrintOptions
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import Field, Keys, read_record
from printkit.schema.keys import PRINT
from printkit.schema.nodes import Map, plain_key
from printkit.schema.record import Record

_READS_ANY_BYTE = "cp437"
_CONFIG = PRINT.plus(
    Keys(
        print=Field("record", "", of=PRINT),
        folders=Field("path", "Folders that any encounter may read from.", many=True),
    )
)


def read_flags(flags: dict[str, Any], report: Report) -> Record:
    for name in flags:
        if PRINT.key_for(name) is None:
            report.error(None, f"there is no option {quoted(name)}", suggest(name, [*PRINT, "aids"]))
    return read_record({name: value for name, value in flags.items() if PRINT.key_for(name)}, PRINT, report)


def resolve(from_file: Record | None, flags: dict[str, Any], files: Files, report: Report) -> PrintOptions:
    options = read_record(None, PRINT, report)
    for layer in filter(None, (*_config(files, report), from_file, read_flags(flags, report))):
        for key in PRINT.keys() & layer.places:
            options[key], options.places[key] = layer[key], layer.places[key]
    options["paper"] = tuple(sorted(options["paper"]))
    if options["paper"][0] - 2 * options["margin"] < units.INCH:
        where = options.place("margin") or options.place("paper")
        report.error(where, "the margin leaves no room on this paper", "use a smaller margin or larger paper")
    if options["bleed"] > units.INCH / 2:
        report.error(options.place("bleed"), "bleed is over the limit of 0.5in", "3mm is usual")
    if options["gap"] > 2 * units.INCH:
        report.error(options.place("gap"), "the gap is over the limit of 2in", "3mm is usual")
    options["pack"] = options["pack"] or options["new"]
    values: dict[str, Any] = {key: tuple(options[key]) if field.many else options[key] for key, field in PRINT.items()}
    return PrintOptions(**values, places=options.places)


def early_option(key: str, from_file: Record | None, flags: dict[str, Any], files: Files) -> str | None:
    """Loading needs `encoding` and `theme` before `resolve` runs, which reports the faults of the config file."""
    flagged = read_flags({key: flags.get(key)}, Report())
    layers = filter(None, (flagged, from_file, *reversed(_config(files, Report()))))
    return next((layer[key] for layer in layers if key in layer.places), None)


def read_encounter(path: Path, flags: dict[str, Any], files: Files, report: Report) -> Map:
    """Reads an encounter file, and sets `files.code_page`. The file may name its own, and is then read again."""
    files.code_page = usual = early_option("encoding", None, flags, files)
    first_reading = Report()
    document = _document_if_sound(path, files, first_reading)
    files.code_page = _READS_ANY_BYTE  # only to find `encoding` in a file that the usual page cannot read
    legible: dict[str, Any] = document or _document_if_sound(path, files, Report()) or {}
    printing = next((value for key, value in legible.items() if plain_key(key) == "print"), None)
    files.code_page = usual
    files.code_page = early_option("encoding", read_record(printing, PRINT, Report()), flags, files)
    if document is None or files.code_page != usual:
        return read_document(path, files, report)
    report.extend(first_reading.diagnostics)
    return document


def code_page_of(encounter: Path | None, files: Files) -> str | None:
    """The code page that an encounter names, or else the config file. It is also set on `files`."""
    files.code_page = early_option("encoding", None, {}, files)
    if encounter:
        with Report().catching():
            read_encounter(encounter, {}, files, Report())
    return files.code_page


def configured_folders(files: Files) -> list[str]:
    return [folder for layer in _config(files, Report()) if layer for folder in layer.get("folders", ())]


def users_own_layers(flags: dict[str, Any], files: Files) -> list[Record]:
    """The options of the flags and the config file, which no encounter can set."""
    return list(filter(None, (read_flags(flags, Report()), *_config(files, Report()))))


def _document_if_sound(path: Path, files: Files, report: Report) -> Map | None:
    try:
        return read_document(path, files, report)
    except Fault:
        return None


def _config(files: Files, report: Report) -> list[Record | None]:
    path = config_path()
    with report.catching():
        if files.is_file(path) and files.read(path, limits.ENCOUNTER_BYTES):
            config = read_record(read_document(path, files, report, versions.CONFIG), _CONFIG, report)
            return [config, config["print"]]
    return []
