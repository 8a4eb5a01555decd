"""Reads what a fight holds besides its creatures: hazards and treasure."""

from __future__ import annotations

import re
from typing import Any, TypeVar

from printkit import limits
from printkit.diagnostics import Report, Span, Where
from printkit.model.ruleset import RuleSet
from printkit.read.entry_lists import EntryLister, ListedEntry
from printkit.schema import values
from printkit.schema.fields import Field, read_value
from printkit.schema.keys import HAZARD
from printkit.schema.nodes import as_list, scalar, where_of
from printkit.schema.record import Record

_Entry = TypeVar("_Entry")
_FILE = re.compile(r".+\.(ya?ml|csv|tsv|xls[xm]?|ods|json)(#.*)?", re.I)
_BETWEEN_ITEMS = re.compile(r"(?:[;\n]|(?<!\d),|,(?!\d{3}\b))(?![^(]*\))")
_A_BONUS_ALONE = re.compile(r"(or )?\+\d( ?[x×] ?\d+| \(.*\))?")


def read_hazards(fight: Record, rules: RuleSet, report: Report) -> list[Record]:
    field = Field("records", "", of=HAZARD.plus(rules.action))
    hazards = read_value(_entries("hazards", fight, rules), field, report, fight.place("hazards"))
    for hazard in hazards:
        if isinstance(disarm := hazard["disarm"], str) and re.fullmatch(r"[0-9]{1,6}", disarm):
            hazard["disarm"] = int(disarm)
        if _FILE.fullmatch(hazard["name"]):
            report.error(hazard.where, "hazards cannot be read from a file", "write them out here")
    return _within_limit("hazards", hazards, fight, report)


def read_treasure(fight: Record, lister: EntryLister, report: Report) -> list[ListedEntry]:
    treasure = listed_items(_entries("treasure", fight, lister.sources.rules), lister)
    return _within_limit("treasure", treasure, fight, report)


def listed_items(entries: list[Any], lister: EntryLister) -> list[ListedEntry]:
    """Treasure, or what a PC carries. Only a name that ends like a file's is taken for one."""
    listed: list[ListedEntry] = []
    for entry in entries:
        if isinstance(entry, str) and not _FILE.fullmatch(entry):
            listed += [] if values.is_blank(entry) else [ListedEntry(entry)]
        else:
            listed += lister.entries([entry], "cards")
    return listed


def _entries(key: str, fight: Record, rules: RuleSet) -> list[Any]:
    """A rule set may have taken the key for a use of its own."""
    return [] if key in rules.encounter.declared else as_items(fight[key])


def _within_limit(key: str, records: list[_Entry], fight: Record, report: Report) -> list[_Entry]:
    if len(records) > limits.SCENE:
        message = f"{key}: {len(records):,} are over the limit of {limits.SCENE:,} in a fight"
        report.error(fight.place(key), message, "list fewer, or split the fight")
        return []
    return records


def as_items(raw: object) -> list[Any]:
    """`1,200 gp` and `Longsword, +1` are each one item, though a list in [brackets] and a text are split at commas."""
    if isinstance(raw, str):
        raw = [scalar(part.strip(), where_of(raw) or Where("")) for part in _BETWEEN_ITEMS.split(raw)]
    items: list[Any] = []
    last = None
    for item in as_list(raw):
        if _runs_on(last, item):
            items[-1] = scalar(f"{items[-1]},{item}", items[-1].where)
        elif isinstance(last, str) and isinstance(item, str) and _A_BONUS_ALONE.fullmatch(item):
            items[-1] = scalar(f"{items[-1]}, {item}", items[-1].where)
        else:
            items.append(item)
        last = item
    return items


def _runs_on(first: Any, second: Any) -> bool:
    """True if only a comma stood between two runs of digits."""
    if not (isinstance(first, str) and isinstance(second, str) and first[-1:].isdigit()):
        return False
    before, after = where_of(first), where_of(second)
    adjacent = isinstance(before, Span) and after is not None and before.end == (after.line, after.column - 1)
    return adjacent and bool(re.match(r"\d{3}\b", second))
