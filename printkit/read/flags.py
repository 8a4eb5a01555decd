"""What the command line, a Python program or the studio asks of one build, checked once."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from printkit.diagnostics import Report, quoted, suggest
from printkit.schema.fields import read_record
from printkit.schema.keys import PRINT
from printkit.schema.record import Record


@dataclass(frozen=True)
class Flags:
    printing: Record = field(default_factory=lambda: read_record(None, PRINT, Report()))  # as under `print:`
    aids: tuple[object, ...] = ()  # the only aids to print, each written as under `aids:`
    allow: tuple[Path, ...] = ()  # further folders that the encounter may read


NO_FLAGS = Flags()


def read_flags(*, aid: object = None, aids: object = None, allow: object = None, **printing: object) -> Flags:
    """A flag that is None is not given. Raises `PrintkitError` with every unknown name and bad value."""
    report, given = Report(), {name: value for name, value in printing.items() if value is not None}
    for name in given:
        if PRINT.key_for(name) is None:
            report.error(None, f"there is no option {quoted(name)}", suggest(name, [*PRINT, "aids"]))
    checked = read_record({name: value for name, value in given.items() if PRINT.key_for(name)}, PRINT, report)
    report.stop_if_failed()
    folders = tuple(Path(str(folder)) for folder in _one_or_several(allow) if str(folder).strip())
    return Flags(checked, (*_one_or_several(aid), *_one_or_several(aids)), folders)


def _one_or_several(value: object) -> tuple[object, ...]:
    if isinstance(value, Iterable) and not isinstance(value, str | dict):
        return tuple(value)
    return () if value is None else (value,)
