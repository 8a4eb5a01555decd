"""Faults in what users wrote: where each is, what is wrong, and a fix."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

_MOST_REPEATS = 20


class Where(NamedTuple):
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class LentPlace(Where):
    """The user's line that asks for a built-in creature, as the place of a key that the library gives."""


class Span(Where):
    """A place that also knows the line and column just past the value's last character."""

    end: tuple[int, int] | None = None


class Diagnostic(NamedTuple):
    """`severity` is error, warning, or note. A note is no fault, and `--strict` lets it pass."""

    severity: str
    where: Where | None
    message: str
    hint: str = ""

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where else ""
        return f"{place}{self.severity}: {self.message}" + (f"\n  fix: {self.hint}" if self.hint else "")

    def as_json(self) -> dict[str, object]:
        file, line, column = self.where or (None, None, None)
        end_line, end_column = (isinstance(self.where, Span) and self.where.end) or (None, None)
        place = {"file": file, "line": line, "column": column, "end_line": end_line, "end_column": end_column}
        return {"severity": self.severity, **place, "message": self.message, "hint": self.hint or None}


class PrintkitError(Exception):
    """Bad input. `diagnostics` lists every fault found, warnings included."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Fault(Exception):
    """One fault, raised where it is found; a `Report` catches it and supplies the place if it has none."""

    def __init__(self, message: str, hint: str = "", where: Where | None = None) -> None:
        super().__init__(message)
        self.message, self.hint, self.where = message, hint, where

    def at(self, where: Where | None) -> Fault:
        """The same fault, with a place if it had none."""
        self.where = self.where or where
        return self

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [Diagnostic("error", self.where, self.message, self.hint)]


class Overrun(Fault):
    """A fault after which nothing more is worth trying. It ends the run with the faults found so far."""


class Report:
    """Collects a run's diagnostics, so that all of a file's faults come at once."""

    def __init__(self, earlier: Iterable[Diagnostic] = ()) -> None:
        self._found = dict.fromkeys(earlier)
        self._told: Counter[object] = Counter()

    def error(self, where: Where | None, message: str, hint: str = "") -> None:
        self._found[Diagnostic("error", where, message, hint)] = None

    def warn(self, where: Where | None, message: str, hint: str = "") -> None:
        self._tell(Diagnostic("warning", where, message, hint))

    def note(self, where: Where | None, message: str, hint: str = "") -> None:
        self._tell(Diagnostic("note", where, message, hint))

    def _tell(self, found: Diagnostic) -> None:
        """What would be said of every row of a long file is said a few times only."""
        self._told[key := (found.where and found.where.file, found.message)] += 1
        if self._told[key] <= _MOST_REPEATS:
            self._found[found] = None

    def add(self, fault: Fault, where: Where | None = None) -> None:
        self.error(fault.where or where, fault.message, fault.hint)
        if isinstance(fault, Overrun):
            self.stop_if_failed()

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    @contextmanager
    def catching(self, where: Where | None = None) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.add(fault, where)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda found: found.where or Where(""))

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self._found)

    def stop_if_failed(self, strict: bool = False) -> None:
        if strict and any(found.severity == "warning" for found in self._found):
            raise PrintkitError(
                found._replace(severity="error") if found.severity == "warning" else found for found in self.diagnostics
            )
        if self.failed:
            raise PrintkitError(self.diagnostics)


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A fix that names the nearest choice, or else lists the choices."""
    from difflib import get_close_matches

    known = {choice.casefold(): choice for choice in choices}
    if near := get_close_matches(word.casefold()[:80], known, n=1, cutoff=0.65):
        return f"did you mean `{known[near[0]]}`?"
    return otherwise or "use one of: " + ", ".join(known.values())


def quoted(value: object) -> str:
    text = " ".join(str(value)[:200].split())
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"
