"""Reads an encounter file. Its rule set, print options and theme are settled first, since all else depends on them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from printkit.art.theme import Theme
from printkit.diagnostics import Diagnostic, Fault, Report
from printkit.files.filesystem import Files
from printkit.files.search import SearchPath
from printkit.frozen import frozen
from printkit.model.aids import AidChoice
from printkit.model.options import PrintOptions
from printkit.model.ruleset import RuleSet
from printkit.model.table import Table
from printkit.model.words import Words
from printkit.read.access import confine
from printkit.read.aids import read_aids
from printkit.read.code_page import read_in_its_code_page
from printkit.read.fight_entries import FightEntries, read_fight
from printkit.read.fights import FightLister, ListedFight
from printkit.read.flags import Flags
from printkit.read.options import print_options
from printkit.read.paper_words import load_words
from printkit.read.rules.ruleset import load_ruleset, ruleset_names
from printkit.read.sources import Sources
from printkit.read.theme import load_theme
from printkit.schema.fields import read_record
from printkit.schema.keys import ENCOUNTER
from printkit.schema.nodes import Map
from printkit.schema.record import Record


@frozen
class EncounterFile:
    """All that `resolve` makes an `Evening` from."""

    path: Path
    search: SearchPath
    rules: RuleSet
    theme: Theme
    words: Words
    options: PrintOptions
    aids: AidChoice
    printing_faults: tuple[Diagnostic, ...]
    entry: Record  # the keys at the top of the file
    lists_fights: bool
    fights: tuple[FightEntries, ...]
    tables: tuple[Table, ...]


def read_encounter(path: Path, files: Files, flags: Flags, report: Report) -> EncounterFile:
    """Reading goes on after a fault wherever it can, so that all of them come in one run."""
    confine(files, path, flags)
    search, printing_faults = SearchPath(files, path.parent), Report()
    document = read_in_its_code_page(path, flags, files, report)
    rules = _rules_of(document, search, report)
    entry = read_record(document, rules.encounter, report)
    options = print_options(entry["print"], flags, files, printing_faults)
    theme = _theme(options.theme, rules, search, report)
    lister = FightLister(rules, lambda fight: _rules_of(fight, search, report), files, report)
    fights = tuple(_fights(lister.fights(entry, path), entry, path, rules, files, report))
    aids = AidChoice(
        listed=read_aids(entry["aids"], search, report),
        added=read_aids(entry["aids+"], search, report),
        left_out=frozenset(request.name for request in read_aids(entry["aids-"], search, report)),
        flagged=read_aids(list(flags.aids), search, printing_faults),
    )
    words = load_words(search, report)
    return EncounterFile(
        path=path,
        search=search,
        rules=rules,
        theme=theme,
        words=words,
        options=options,
        aids=aids,
        printing_faults=tuple(printing_faults.diagnostics),
        entry=entry,
        lists_fights=lister.lists_fights(entry),
        fights=fights,
        tables=_tables([entry, *lister.own_entries], rules, theme, words, files, report),
    )


def _fights(
    listed: list[ListedFight], evening: Record, path: Path, rules: RuleSet, files: Files, report: Report
) -> Iterator[FightEntries]:
    """The evening's books are read once, unless a fight adds its own."""
    shared = Sources(rules, evening["bestiary"], evening["spellbook"], path, files, report)
    for fight in listed:
        bestiary, spellbook = fight.entry["bestiary"], fight.entry["spellbook"]
        adds_none = bestiary is evening["bestiary"] and spellbook is evening["spellbook"]
        with report.catching(fight.entry.where):
            sources = shared if adds_none else Sources(rules, bestiary, spellbook, fight.path, files, report)
            yield read_fight(fight, sources, files, report)


def _rules_of(entry: Map | Record, search: SearchPath, report: Report) -> RuleSet:
    system = next((value for key, value in entry.items() if ENCOUNTER.key_for(key) == "system"), None)
    if system is None:
        hint = f"add a line like `system: scs`; the systems are {', '.join(ruleset_names(search))}"
        raise Fault("this file does not say which `system` it is for", hint, entry.where)
    options = next((value for key, value in entry.items() if ENCOUNTER.key_for(key) == "options"), None)
    editions = (
        [value for key, value in options.items() if key.lower() == "edition"] if isinstance(options, dict) else []
    )
    return load_ruleset(system, search, report, str(editions[0]) if editions else None)


def _theme(chosen: str | None, rules: RuleSet, search: SearchPath, report: Report) -> Theme:
    """After a fault in the chosen theme, the usual one lets the file's other faults come in the same run."""
    with report.catching():
        return load_theme(search, report, rules.color, chosen)
    return load_theme(search, report, rules.color)


def _tables(
    entries: list[Record], rules: RuleSet, theme: Theme, words: Words, files: Files, report: Report
) -> tuple[Table, ...]:
    distinct = {repr(each["tables"]): each for each in entries if each["tables"]}  # fights' files may repeat them
    if not distinct:
        return ()
    from printkit.read.tables.entries import read_tables

    return read_tables(list(distinct.values()), rules, theme, words, files, report)
