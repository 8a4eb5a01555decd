"""Print options: a flag beats the file, which beats the user's config file, which beats the default."""

from __future__ import annotations

from printkit import limits, units
from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.model.options import PrintOptions
from printkit.read.config import read_config
from printkit.read.flags import Flags
from printkit.schema.fields import read_record
from printkit.schema.keys import PRINT
from printkit.schema.record import Record


def print_options(in_the_file: Record | None, flags: Flags, files: Files, report: Report) -> PrintOptions:
    given = read_record(None, PRINT, report)
    for layer in filter(None, (*read_config(files, report).printing, in_the_file, flags.printing)):
        for key in PRINT.keys() & layer.places:
            given[key], given.places[key] = layer[key], layer.places[key]
    given["paper"], given["pack"] = tuple(sorted(given["paper"])), given["pack"] or given["new"]
    _check_lengths(given, report)
    given.update({key: tuple(given[key]) for key, field in PRINT.items() if field.many})
    return PrintOptions(**{key: given[key] for key in PRINT}, places=given.places)


def _check_lengths(given: Record, report: Report) -> None:
    if any(side - 2 * edge < units.INCH for side, edge in zip(given["paper"], given["margin"], strict=True)):
        where = given.place("margin") or given.place("paper")
        report.error(where, "the margin leaves no room on this paper", "use a smaller margin or larger paper")
    if given["bleed"] > limits.BLEED_INCHES * units.INCH:
        report.error(given.place("bleed"), f"bleed is over the limit of {limits.BLEED_INCHES}in", "3mm is usual")
    if given["gap"] > limits.GAP_INCHES * units.INCH:
        report.error(given.place("gap"), f"the gap is over the limit of {limits.GAP_INCHES}in", "3mm is usual")
