"""Finds the code page of files that are not Unicode. It is the one option that is needed to read the options."""

from __future__ import annotations

from pathlib import Path

from printkit.diagnostics import Fault, Report
from printkit.files.filesystem import Files
from printkit.read.flags import NO_FLAGS, Flags
from printkit.read.options import print_options
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import read_record
from printkit.schema.keys import PRINT
from printkit.schema.nodes import Map, plain_key

_READS_ANY_BYTE = "cp437"


def users_code_page(flags: Flags, files: Files) -> str | None:
    """The code page that a flag names, or else the config file."""
    return print_options(None, flags, files, Report()).encoding


def read_in_its_code_page(path: Path, flags: Flags, files: Files, report: Report) -> Map:
    """Reads an encounter file, and sets `files.code_page`. The file may name its own, and is then read again."""
    files.code_page = usual = users_code_page(flags, files)
    first_reading = Report()
    document = _document_if_sound(path, files, first_reading)
    files.code_page = _READS_ANY_BYTE  # only to find `encoding` in a file that the usual page cannot read
    legible = document or _document_if_sound(path, files, Report()) or Map()
    printing = next((value for key, value in legible.items() if plain_key(key) == "print"), None)
    files.code_page = usual
    files.code_page = print_options(read_record(printing, PRINT, Report()), flags, files, Report()).encoding
    if document is None or files.code_page != usual:
        return read_document(path, files, report)
    report.extend(first_reading.diagnostics)
    return document


def code_page_of(encounter: Path | None, files: Files) -> str | None:
    """The code page that an encounter names, or else the config file. It is also set on `files`."""
    files.code_page = users_code_page(NO_FLAGS, files)
    if encounter:
        with Report().catching():
            read_in_its_code_page(encounter, NO_FLAGS, files, Report())
    return files.code_page


def _document_if_sound(path: Path, files: Files, report: Report) -> Map | None:
    try:
        return read_document(path, files, report)
    except Fault:
        return None
