"""Reads an encounter file. Every stage goes on after a fault, so that all of them come in one run."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from printkit.art.theme import load_theme
from printkit.diagnostics import Fault, Report, Where
from printkit.files.door import Files
from printkit.files.search import SearchPath
from printkit.loader.aids import read_aids
from printkit.loader.art_checks import check_art
from printkit.loader.creatures import Roster
from printkit.loader.fight import read_fight
from printkit.loader.looks import with_looks
from printkit.loader.tables import read_tables
from printkit.model.evening import Evening
from printkit.rules.ruleset import RuleSet, load_ruleset
from printkit.schema.fields import read_record
from printkit.schema.keys import ENCOUNTER
from printkit.source.nodes import Map
from printkit.source.tree import read_document


def load_evening(path: Path, files: Files) -> Evening:
    report = Report()
    with report.catching(Where(str(path))):
        evening = _read(path, SearchPath(files, path.parent), report)
    report.stop_if_failed()
    return replace(evening, diagnostics=tuple(report.diagnostics))


def _read(path: Path, search: SearchPath, report: Report) -> Evening:
    raw = read_document(path, search.files, report)
    rules = _rules_of(raw, search, report)
    theme = load_theme(search, report, rules.color)
    written = read_record(raw, rules.encounter, report)
    roster = Roster(rules, written["bestiary"], path, search.files, report, written["spellbook"])
    fight = read_fight(written, rules, roster, report)
    check_art(rules, fight, theme, search.files, report)
    fight = with_looks(fight, theme)
    aids = read_aids(written["aids"], search, report)
    tables = read_tables([written], rules, theme, search.files, report)
    return Evening(path, search, rules, theme, written["title"], (fight,), aids, written["print"], tables=tables)


def _rules_of(raw: Map, search: SearchPath, report: Report) -> RuleSet:
    system = next((value for key, value in raw.items() if ENCOUNTER.key_for(key) == "system"), None)
    if system is None:
        hint = f"add a line like `system: scs`; the systems are {', '.join(search.names('rulesets'))}"
        raise Fault("this file does not say which `system` it is for", hint, raw.where)
    options = next((value for key, value in raw.items() if ENCOUNTER.key_for(key) == "options"), None)
    editions = [value for key, value in options.items() if key.lower() == "edition"] if isinstance(options, Map) else []
    return load_ruleset(system, search, report, str(editions[0]) if editions else None)
