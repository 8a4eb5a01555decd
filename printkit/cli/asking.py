"""Asks at a terminal whether an encounter may read another folder, and remembers a yes."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from printkit.cli import output
from printkit.diagnostics import Fault, PrintkitError

if TYPE_CHECKING:
    from printkit.files.filesystem import Files
    from printkit.read.flags import Flags

Result = TypeVar("Result")


def with_folders_asked_for(work: Callable[[Flags], Result], file: Path, files: Files, flags: Flags) -> Result:
    """Does `work` again whenever the user allows the folders that `files` refused it, with those in its flags."""
    while True:
        try:
            return work(flags)
        except PrintkitError:
            refused = [folder for folder in files.refused if folder not in flags.allow]
            wanted = [folder for folder in refused if not any(other in folder.parents for other in refused)]
            if not (wanted and is_at_terminal() and all(_agreed(file, folder) for folder in wanted)):
                raise
            flags = replace(flags, allow=(*flags.allow, *wanted))
            files.refused.clear()


def is_at_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def _agreed(file: Path, folder: Path) -> bool:
    from printkit.read.yaml.splice.config import remember_folder

    question = f"{file} wants to read from {folder}. Allow that from now on, for any encounter?"
    if not typer.confirm(output.printable(question), default=False, err=True):
        return False
    try:
        typer.echo(f"It is now under `folders` in {remember_folder(folder)}.", err=True)
    except Fault as fault:
        output.show([fault.diagnostics[0]._replace(severity="note")])
    return True
