"""Reads all that one fight lists: its options, creatures, cards, statuses, hazards and treasure."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.frozen import frozen
from printkit.model.ruleset import RuleSet
from printkit.read.entry_lists import EntryLister, ListedEntry
from printkit.read.fights import ListedFight
from printkit.read.scene import as_items, read_hazards, read_treasure
from printkit.read.sources import Sources
from printkit.read.statuses import read_statuses
from printkit.schema.fields import read_record
from printkit.schema.record import Record

if TYPE_CHECKING:
    from printkit.read.battle_map import MapEntry


@frozen
class FightEntries:
    """A `ListedEntry` may start from another, so its keys are checked when `resolve` follows its `from:`."""

    entry: Record  # the fight's own keys, with those that it shares with the evening
    path: Path  # the file that it is written in
    sources: Sources
    options: Record
    party: list[ListedEntry]
    npcs: list[ListedEntry]
    cards: list[ListedEntry]
    statuses: list[Record]
    battle_map: MapEntry | None
    hazards: list[Record]
    treasure: list[ListedEntry]


def read_fight(fight: ListedFight, sources: Sources, files: Files, report: Report) -> FightEntries:
    entry, rules, lister = fight.entry, sources.rules, EntryLister(sources, fight.path, report)
    options = read_record(entry["options"], rules.options, report, entry.where)
    _check_edition(options, rules, report)
    return FightEntries(
        entry=entry,
        path=fight.path,
        sources=sources,
        options=options,
        party=lister.party(entry["party"]),
        npcs=lister.entries(entry["npcs"], "npcs"),
        cards=lister.entries(as_items(cards) if isinstance(cards := entry["cards"], list) else cards, "cards"),
        statuses=read_statuses(entry["statuses"], report),
        battle_map=_map(entry, rules, files, report),
        hazards=read_hazards(entry, rules, report),
        treasure=read_treasure(entry, lister, report),
    )


def _map(entry: Record, rules: RuleSet, files: Files, report: Report) -> MapEntry | None:
    if "map" in rules.encounter.declared or not entry["map"]:
        return None
    from printkit.read.battle_map import read_map

    return read_map(entry, files, report)


def _check_edition(options: Record, rules: RuleSet, report: Report) -> None:
    if "edition" in options.places and rules.editions:
        asked = str(options["edition"])
        if (asked if asked in rules.editions else None) != rules.edition:
            hint = "give `edition` once, under the `options:` beside `system:`"
            report.error(options.place("edition"), "all of a file's fights are of one edition", hint)
