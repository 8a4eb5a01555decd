"""Diagnostics, tables and progress, on a terminal or in a pipe."""

from __future__ import annotations

import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, TextIO

import typer

from printkit.diagnostics import Diagnostic, Fault, PrintkitError

_MOST_SHOWN = 200
_MOST_LIKE_NOTES = 5
_COLORS = {"error": "red", "warning": "yellow", "note": "blue"}
_LONG_WORK = 0.7  # seconds before a progress bar appears


def _styled(text: str, stream: TextIO, color: str | None = None) -> str:
    wanted = stream.isatty() and not os.environ.get("NO_COLOR")
    return typer.style(text, fg=color, bold=True) if wanted else text


def printable(text: str) -> str:
    """A file's own text must not be able to send codes to the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def show(diagnostics: Iterable[Diagnostic], code_page: str | None = None) -> None:
    """`code_page` is the one in which the files were read, so that their lines are quoted as they were read."""
    from printkit.files.filesystem import DiskFiles
    from printkit.read.text import excerpts

    found, files = list(diagnostics), DiskFiles()
    files.code_page = code_page
    shown = _without_floods(found)
    if len(shown) > _MOST_SHOWN:
        shown = sorted(shown, key=lambda each: each.severity != "error")[:_MOST_SHOWN]
    for each, excerpt in zip(shown, excerpts([each.where for each in shown], files), strict=True):
        severity = _styled(each.severity, sys.stderr, _COLORS[each.severity])
        lines = [f"{printable(f'{each.where}: ') if each.where else ''}{severity}: {printable(each.message)}"]
        if excerpt and each.where:
            lines += [f"{each.where.line:>5} | {printable(excerpt[0])}", f"      | {' ' * excerpt[1]}^"]
        lines += [f"  fix: {printable(each.hint)}"] if each.hint else []
        typer.echo("\n".join(lines) + "\n", err=True)
    if len(found) > len(shown):
        typer.echo(f"... and {len(found) - len(shown):,} more; `printkit check --json` lists them all.", err=True)


def _without_floods(found: list[Diagnostic]) -> list[Diagnostic]:
    """A bestiary can earn the same kind of note for each of its hundreds of entries."""
    told = Counter[str]()
    kept = []
    for each in found:
        told[each.hint] += each.severity == "note"
        if each.severity != "note" or told[each.hint] <= _MOST_LIKE_NOTES:
            kept.append(each)
    return kept


@contextmanager
def reporting() -> Iterator[None]:
    """Bad input ends the command with its faults and exit status 1."""
    try:
        yield
    except (Fault, PrintkitError) as error:
        show(error.diagnostics)
        raise typer.Exit(1) from None


def lines(texts: Iterable[str]) -> None:
    for text in texts:
        typer.echo(printable(text))


def table(rows: Sequence[Sequence[object]], heading: bool = True) -> None:
    cells = [[printable("" if cell is None else str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for index, row in enumerate(cells):
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        typer.echo(_styled(line, sys.stdout) if heading and not index else line)


@contextmanager
def progress(name: str) -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    started = time.monotonic()
    bars: list[Any] = []
    with ExitStack() as stack:

        def update(done: int, total: int) -> None:
            if not bars and time.monotonic() - started > _LONG_WORK:
                from rich.console import Console
                from rich.markup import escape
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                bars.append((bar, bar.add_task(escape(name), total=total)))
            for bar, task in bars:
                bar.update(task, completed=done)

        yield update
