"""Lists the entries of bestiaries, spellbooks and libraries. They stay unchecked: only those in use can be at fault."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Report, Where
from printkit.files.filesystem import Files
from printkit.frozen import frozen_value
from printkit.model.ruleset import RuleSet
from printkit.read import formats
from printkit.read.library.name_index import shorthand
from printkit.read.short_forms import keys_for, listed_entries
from printkit.schema import values
from printkit.schema.nodes import where_of

_NAMES_A_FILE = re.compile(r".+\.(ya?ml|csv|tsv|txt|xls[xm]?|ods|json|xml|db|md|markdown)(#.*)?", re.I | re.S)


@frozen_value
class Books:
    """A `role` is `party`, `npcs` or `cards`. `open_files` are those that led here, which must not be named again."""

    rules: RuleSet
    files: Files
    report: Report
    knows: Callable[[str], bool]  # whether there is a creature of this name

    def names_a_file(self, entry: str) -> bool:
        return bool(_NAMES_A_FILE.fullmatch(entry)) or (
            len(entry) < 200
            and self.files.may_read(path := Path(values.path(entry) or ""))
            and self.files.is_file(path)
        )

    def file_named(self, entry: str, open_files: list[Path]) -> tuple[Path, str]:
        """The file, and the part of it that follows a `#`."""
        path, part = formats.split_path(values.path(entry) or "", self.files)
        if self._is_open(path, open_files) or len(open_files) > limits.NESTING:
            raise Fault(f"{path.name} includes itself", "remove this line")
        return path, part

    def read(self, path: Path, part: str, role: str, report: Report) -> formats.Listing:
        return formats.read(
            path, part, self.files, formats.Reading(keys_for(role, self.rules), self.rules.action, report, role)
        )

    def creatures(self, raw: object, open_files: list[Path]) -> Iterator[Any]:
        """The creatures of a bestiary: written out, or in the files and folders that it names."""
        for entry in listed_entries(raw, "npcs", self.rules):
            if isinstance(entry, dict):
                yield shorthand(entry, self.rules.creature.key_for, self.knows)
            elif isinstance(entry, str) and (len(open_files) == 1 or self.names_a_file(entry)):
                with self.report.catching(where_of(entry)):
                    path, part = self.file_named(entry, open_files)
                    if not self.files.is_folder(path):
                        yield from self._creatures_in_file(path, part, open_files)
                        continue
                    for file in formats.files_in(path, self.files):
                        yield from () if self._is_open(file, open_files[:1]) else self._creatures_in_note(file)

    def creatures_in(self, file: Path, in_folder: bool) -> Iterator[Any]:
        return self._creatures_in_note(file) if in_folder else self._creatures_in_file(file, "", [file])

    def cards(self, raw: object, open_files: list[Path]) -> Iterator[Any]:
        """The cards of a spellbook: written out, or in the files and folders that it names."""
        for entry in listed_entries(raw, "cards", self.rules):
            if not isinstance(entry, str):
                yield entry
                continue
            with self.report.catching(where_of(entry)):
                path, part = self.file_named(entry, open_files)
                in_folder = self.files.is_folder(path)
                for file in formats.files_in(path, self.files) if in_folder else [path]:
                    yield from self.cards_in(file, in_folder, part)

    def cards_in(self, file: Path, in_folder: bool, part: str = "") -> Iterator[Any]:
        """A folder holds notes of every kind, so the faults of its files are not told."""
        if not in_folder:
            yield from listed_entries(_cards_of(self.read(file, part, "cards", self.report), file), "cards", self.rules)
            return
        with (untold := Report()).catching():
            yield from listed_entries(_cards_of(self.read(file, part, "cards", untold), file), "cards", self.rules)

    def _creatures_in_file(self, path: Path, part: str, open_files: list[Path]) -> Iterator[Any]:
        for listed in self.read(path, part, "npcs", self.report).definitions(path):
            yield from self.creatures(listed, [*open_files, path])

    def _creatures_in_note(self, file: Path) -> Iterator[Any]:
        """A folder holds notes of every kind, so a fault is only a warning, and only in a file with stats in it."""
        faults = Report()
        with faults.catching(Where(str(file))):
            for listed in self.read(file, "", "npcs", faults).definitions(None):
                entries = listed_entries(listed, "npcs", self.rules)
                yield from self.creatures([each for each in entries if isinstance(each, dict)], [])
        for fault in faults.diagnostics if faults.failed and formats.mentions_stats(file, self.files) else ():
            self.report.warn(fault.where, f"in the bestiary: {fault.message}", fault.hint)

    def _is_open(self, path: Path, open_files: list[Path]) -> bool:
        return self.files.identity(path) in map(self.files.identity, open_files)


def _cards_of(listing: formats.Listing, path: Path) -> Any:
    """A mapping with no list of `cards` has them under `spells`, or keyed by name."""
    keyed = listing.by_role.get("npcs")
    if "cards" in listing.by_role or not isinstance(keyed, dict):
        return listing.for_role("cards", path)
    return next((value for key, value in keyed.items() if key.casefold() in ("spells", "spellbook")), keyed)
