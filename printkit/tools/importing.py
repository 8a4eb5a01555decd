"""Other tools' creatures, written out as printkit YAML."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any

import yaml

from printkit import limits, readers
from printkit.diagnostics import Diagnostic, Fault, Report
from printkit.model import values
from printkit.model.fields import Keys
from printkit.model.ruleset import load_ruleset
from printkit.resources import Library
from printkit.source.nodes import as_list

_A_PARTY_FILE = re.compile(r"party|players|\bpcs\b|heroes", re.I)


def as_yaml(named: list[str], destination: Path) -> tuple[str, list[Diagnostic]]:
    """The text of a file to be kept in `destination`, and the warnings."""
    report = Report()
    reading = readers.Reading(*_every_key(), report, keep_unknown=True)
    lists: dict[str, list[Any]] = {"party": [], "npcs": [], "cards": []}
    for path, part in map(readers.split_path, named):
        for file in readers.files_in(path) if path.is_dir() else [path]:
            try:
                _add(readers.read(file, part, reading), file, lists, reading.keys, required=file == path)
            except Fault as fault:
                if file == path or readers.mentions_stats(file):
                    report.add(fault)
    if not any(lists.values()) and not report.failed:
        report.error(None, "there are no creatures in these files", "see the manual for what printkit reads")
    report.stop_if_failed()
    document = {"version": limits.FORMAT_VERSION, **{role: listed for role, listed in lists.items() if listed}}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    plain = _plain(document, destination, reading.keys)
    return yaml.dump(plain, Dumper=dumper, sort_keys=False, allow_unicode=True, width=110), report.diagnostics


def _every_key() -> tuple[Keys, Keys]:
    """With no system named, a column counts if any rule set knows it."""
    library, creature, action = Library(), Keys(), Keys()
    for name in library.names("rulesets"):
        rules = load_ruleset(name, library, Report())
        creature, action = rules.creature.plus(creature), rules.action.plus(action)
    return creature, action


def _add(listing: readers.Listing, file: Path, lists: dict[str, list[Any]], keys: Keys, required: bool) -> None:
    if not listing.by_role and (required or listing.entries):
        entries = listing.for_role("npcs", file)
        has_players = any(isinstance(entry, dict) and "player" in map(keys.key_for, entry) for entry in entries)
        is_party = has_players or (
            _A_PARTY_FILE.search(file.stem) and not any("written_for" in entry for entry in entries)
        )
        lists["party" if is_party else "npcs"] += entries
    for role, listed in listing.by_role.items():
        lists[role] += as_list(listed)


def _plain(value: Any, destination: Path, keys: Keys, key: str | None = None) -> Any:
    """Without positions, with digits as numbers, and with pictures found from the new folder."""
    if isinstance(value, dict):
        return {name[:]: _plain(item, destination, keys, keys.key_for(name)) for name, item in value.items()}
    if isinstance(value, list):
        return [_plain(item, destination, keys) for item in value]
    if not isinstance(value, str):
        return value
    if key == "portrait" or (key == "icon" and value.lower().endswith(".svg")):
        return Path(os.path.relpath(values.path(value) or "", destination)).as_posix()
    return int(value) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value) else value[:]
