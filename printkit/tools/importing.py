"""Other tools' creatures, written out as printkit YAML."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import yaml

from printkit.diagnostics import Diagnostic, Report
from printkit.files.filesystem import Files
from printkit.files.search import SearchPath
from printkit.migrations import versions
from printkit.read import formats
from printkit.read.rules.ruleset import load_ruleset, ruleset_names
from printkit.schema import values
from printkit.schema.fields import Keys
from printkit.schema.keys import CARD, CARD_WORDS
from printkit.schema.nodes import as_list, plain_key

_A_PARTY_FILE = re.compile(r"party|players|\bpcs\b|heroes", re.I)
_A_DECK_FILE = re.compile(r"cards|deck", re.I)


def as_yaml(named: list[str], destination: Path, files: Files) -> tuple[str, list[Diagnostic]]:
    """The text of a file to be kept in `destination`, and the warnings."""
    report, importer = Report(), _Importer(files)
    for path, part in (formats.split_path(name, files) for name in named):
        for file in formats.files_in(path, files) if files.is_folder(path) else [path]:
            faults = Report()
            with faults.catching():
                importer.add(file, part, faults, required=file == path)
            if file == path or formats.mentions_stats(file, files):
                report.extend(faults.diagnostics)
    if not any(importer.lists.values()) and not report.failed:
        report.error(None, "there are no creatures in these files", "see the manual for what printkit reads")
    report.stop_if_failed()
    document = {"version": versions.ENCOUNTER.version, **{role: each for role, each in importer.lists.items() if each}}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    plain = _plain(document, destination, files, importer.creature)
    return yaml.dump(plain, Dumper=dumper, sort_keys=False, allow_unicode=True, width=110), report.diagnostics


class _Importer:
    """With no system named, a column counts if any rule set knows it."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.lists: dict[str, list[Any]] = {"party": [], "npcs": [], "cards": [], "bestiary": []}
        search, self.creature, self.action = SearchPath(files), Keys(), Keys()
        for name in ruleset_names(search):
            rules = load_ruleset(name, search, Report())
            self.creature, self.action = rules.creature.plus(self.creature), rules.action.plus(self.action)

    def add(self, file: Path, part: str, report: Report, required: bool) -> None:
        """A file that does not say what it holds is read as foes first, to see whether it looks like them."""
        listing = self._read(file, part, "npcs", first := Report())
        role = "npcs" if listing.by_role else self._role_of(listing.entries, file)
        if role == "npcs":
            report.extend(first.diagnostics)
        else:
            listing = self._read(file, part, role, report)
        if listing.entries and not any(map(self._is_named, listing.entries)):
            listing = formats.Listing()  # some other program's data
        if not listing.by_role and (required or listing.entries):
            self.lists[role] += listing.for_role(role, file)
        for own_role, listed in listing.by_role.items():
            self.lists[own_role] += as_list(listed)
        self.lists["bestiary"] += listing.defined
        report.extend(remark for entry in listing.imported() for remark in entry.remarks)

    def _read(self, file: Path, part: str, role: str, report: Report) -> formats.Listing:
        keys = self.action.plus(CARD).plus(CARD_WORDS) if role == "cards" else self.creature
        return formats.read(file, part, self.files, formats.Reading(keys, self.action, report, role, keep_unknown=True))

    def _is_named(self, entry: Any) -> bool:
        is_short = not isinstance(entry, dict) or len(entry) == 1
        return is_short or not {"name", "from"}.isdisjoint(map(self.creature.key_for, entry))

    def _role_of(self, entries: list[Any], file: Path) -> str:
        typed = {key for entry in entries if isinstance(entry, dict) for key in entry}
        keys = set(map(self.creature.key_for, typed))
        if "written_for" in keys:
            return "npcs"
        if "player" in keys or _A_PARTY_FILE.search(file.stem):
            return "party"
        inner = {
            key
            for entry in entries
            if isinstance(entry, dict)
            for each in as_list(entry.get("actions"))
            for key in each
        }
        has_card_keys = {plain_key(key).removeprefix("x_") for key in typed | inner} & {"kind", "text"}
        return (
            "cards" if (has_card_keys or _A_DECK_FILE.search(file.stem)) and not keys & {"hp", "ac", "rank"} else "npcs"
        )


def _plain(value: Any, destination: Path, files: Files, keys: Keys, key: str | None = None) -> Any:
    """Without positions, with digits as numbers, and with files found from the new folder."""
    if isinstance(value, dict):
        return {
            name[:]: _plain(item, destination, files, keys, keys.key_for(name) or name) for name, item in value.items()
        }
    if isinstance(value, list):
        return [_plain(item, destination, files, keys, key) for item in value]
    if not isinstance(value, str):
        return value
    names_a_file = key in ("icon", "party", "npcs", "cards") and re.search(r"\.[a-z]{2,4}(#.*)?$", value, re.I)
    if key in ("portrait", "bestiary") or names_a_file:
        return files.way_to(Path(values.path(value) or ""), destination)
    return int(value) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value) else value[:]
