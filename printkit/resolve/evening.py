"""Resolves an encounter file to an `Evening`: each of its fights, and all of them merged."""

from __future__ import annotations

from collections.abc import Iterator

from printkit import limits
from printkit.diagnostics import Overrun, Report
from printkit.frozen import replace
from printkit.model.evening import Evening
from printkit.model.fight import Fight
from printkit.read.encounter import EncounterFile
from printkit.read.fight_entries import FightEntries
from printkit.resolve.art_checks import ArtChecker
from printkit.resolve.fight import resolve_fight
from printkit.resolve.merged_fights import merged_fights


def resolve_evening(file: EncounterFile, report: Report) -> Evening:
    """Raises `PrintkitError` with every fault, those of reading too."""
    art = ArtChecker(file.theme, file.search.files, report)
    art.check_rule_set(file.rules)
    fights = tuple(_fights(file, art, report))
    report.stop_if_failed()
    pencilled = _in_pencil(file, art) if file.options.pencil and any(fight.party for fight in fights) else ()
    return Evening(
        path=file.path,
        search=file.search,
        rules=file.rules,
        theme=file.theme,
        words=file.words,
        options=file.options,
        aids=file.aids,
        title=file.entry["title"],
        lists_fights=file.lists_fights,
        fights=fights,
        merged_fights=merged_fights(fights, file.entry, file.rules),
        pencilled_fights=pencilled,
        pencilled_merged_fights=merged_fights(pencilled, file.entry, file.rules) if pencilled else (),
        tables=file.tables,
        diagnostics=tuple(report.diagnostics),
        printing_faults=file.printing_faults,
    )


def _in_pencil(file: EncounterFile, art: ArtChecker) -> tuple[Fight, ...]:
    unheard = Report()  # whatever there is to say has been said of the fights in ink
    return tuple(resolve_fight(each, len(file.fights), art, unheard, in_pencil=True) for each in file.fights)


def _with_map(fight: Fight, entries: FightEntries, file: EncounterFile, report: Report) -> Fight:
    if entries.battle_map:
        from printkit.resolve.battle_map import resolve_map

        with report.catching(entries.battle_map.keys.place("image")):
            return replace(fight, battle_map=resolve_map(entries.battle_map, file.options, report))
    return fight


def _fights(file: EncounterFile, art: ArtChecker, report: Report) -> Iterator[Fight]:
    combatants = 0
    for entries in file.fights:
        with report.catching(entries.entry.where):
            fight = resolve_fight(entries, len(file.fights), art, report)
            combatants += sum(len(creature.labels) for creature in fight.creatures)
            yield _with_map(fight, entries, file, report)
        if combatants > limits.COMBATANTS:
            message = f"the fights have over the limit of {limits.COMBATANTS:,} creatures in all"
            raise Overrun(message, "split the evening into several files", entries.entry.where)
