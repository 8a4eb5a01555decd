"""Reads an encounter file. Every stage goes on after a fault, so that all of them come in one run."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.art.theme import Theme
from printkit.diagnostics import Fault, Overrun, Report, Where
from printkit.files.filesystem import Files
from printkit.files.search import SearchPath
from printkit.model.evening import Evening
from printkit.model.fight import Fight
from printkit.model.ruleset import RuleSet
from printkit.model.table import Table
from printkit.read.access import confine
from printkit.read.aids import read_aid_changes, read_aids
from printkit.read.fights import Lineup, Listed
from printkit.read.options import early_option, read_encounter, read_flags
from printkit.read.rules.ruleset import load_ruleset
from printkit.read.theme import load_theme
from printkit.read.words import load_words
from printkit.resolve.art_checks import ArtChecker
from printkit.resolve.creatures import Roster
from printkit.resolve.fight import resolve_fight
from printkit.resolve.merged_fights import merged_fights
from printkit.schema.fields import read_record
from printkit.schema.keys import ENCOUNTER
from printkit.schema.nodes import Map
from printkit.schema.record import Record


def load_evening(path: Path, files: Files, flags: dict[str, Any] | None = None) -> Evening:
    """Of the `flags`, loading needs `allow`, `encoding` and `theme`."""
    report = Report()
    with report.catching(Where(str(path))):
        confine(files, path, flags)
        read_flags({"encoding": (flags or {}).get("encoding")}, report)
        evening = _read(path, SearchPath(files, path.parent), flags or {}, report)
    report.stop_if_failed()
    return replace(evening, diagnostics=tuple(report.diagnostics))


def _read(path: Path, search: SearchPath, flags: dict[str, Any], report: Report) -> Evening:
    raw = read_encounter(path, flags, search.files, report)
    rules = _rules_of(raw, search, report)
    written = read_record(raw, rules.encounter, report)
    chosen = early_option("theme", written["print"], flags, search.files)
    theme = _theme(chosen, rules, search, report)
    words = load_words(search, report)
    roster = Roster(rules, written["bestiary"], path, search.files, report, written["spellbook"])
    lineup = Lineup(roster, lambda own: _rules_of(own, search, report))
    ArtChecker(theme, search.files, report).check_rule_set(rules)
    fights: list[Fight] = []
    for listed in lineup.fights(written, path):
        with report.catching(listed.written.where):
            fights.append(resolve_fight(listed.written, rules, _roster_for(listed, written, roster), theme, report))
        if sum(fight.scope["combatant_count"] for fight in fights) > limits.COMBATANTS:
            message = f"the fights have over the limit of {limits.COMBATANTS:,} creatures in all"
            raise Overrun(message, "split the evening into several files", listed.written.where)
    aids, aid_changes = read_aids(written["aids"], search, report), read_aid_changes(written, search, report)
    tables = _tables([written, *lineup.met], rules, theme, search.files, report)
    report.stop_if_failed()
    return Evening(
        path,
        search,
        rules,
        theme,
        words,
        written["title"],
        tuple(fights),
        aids,
        written["print"],
        tables=tables,
        lists_fights=lineup.lists_fights(written),
        wholes=merged_fights(fights, written, rules),
        chosen_theme=chosen,
        aid_changes=aid_changes,
    )


def _tables(written: list[Record], rules: RuleSet, theme: Theme, files: Files, report: Report) -> tuple[Table, ...]:
    distinct = {repr(each["tables"]): each for each in written if each["tables"]}  # fights' files may repeat them
    if not distinct:
        return ()
    from printkit.read.tables.entries import read_tables

    return read_tables(list(distinct.values()), rules, theme, files, report)


def _theme(chosen: str | None, rules: RuleSet, search: SearchPath, report: Report) -> Theme:
    """After a fault in the chosen one, the usual theme lets the file's other faults come in the same run."""
    with report.catching():
        return load_theme(search, report, rules.color, chosen)
    return load_theme(search, report, rules.color)


def _roster_for(fight: Listed, outer: Record, shared: Roster) -> Roster:
    """The evening's books are read once, unless a fight adds its own."""
    bestiary, spellbook = fight.written["bestiary"], fight.written["spellbook"]
    if bestiary is outer["bestiary"] and spellbook is outer["spellbook"]:
        return shared.for_file(fight.path)
    return Roster(shared.rules, bestiary, fight.path, shared.files, shared.report, spellbook)


def _rules_of(raw: Map | Record, search: SearchPath, report: Report) -> RuleSet:
    system = next((value for key, value in raw.items() if ENCOUNTER.key_for(key) == "system"), None)
    if system is None:
        hint = f"add a line like `system: scs`; the systems are {', '.join(search.names('rulesets'))}"
        raise Fault("this file does not say which `system` it is for", hint, raw.where)
    options = next((value for key, value in raw.items() if ENCOUNTER.key_for(key) == "options"), None)
    editions = (
        [value for key, value in options.items() if key.lower() == "edition"] if isinstance(options, dict) else []
    )
    return load_ruleset(system, search, report, str(editions[0]) if editions else None)


def in_theme(evening: Evening, chosen: str | None, report: Report) -> Evening:  # PASSING
    if chosen == evening.chosen_theme:
        return evening
    files = evening.search.files
    return load_evening(evening.path, files, {"theme": chosen, "allow": [each.path for each in files.allowed or ()]})
