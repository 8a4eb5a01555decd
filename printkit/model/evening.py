"""All that one encounter file describes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from printkit.art.theme import Theme
from printkit.diagnostics import Diagnostic, Where
from printkit.files.search import SearchPath
from printkit.model.fight import Fight
from printkit.model.ruleset import RuleSet
from printkit.model.table import Table
from printkit.model.words import Words
from printkit.schema.record import Record


class AidRequest(NamedTuple):
    name: str
    options: Any = None  # as the user wrote them; the aid's layout reads them
    where: Where | None = None
    is_added: bool = False  # by `aids+`, to whatever else prints


@dataclass(frozen=True)
class AidChanges:
    """What `aids+` and `aids-` do to the list of aids."""

    added: tuple[AidRequest, ...] = ()
    left_out: frozenset[str] = frozenset()

    def with_additions(self, aids: Sequence[AidRequest]) -> list[AidRequest]:
        """An added aid's options take the place of those that it had."""
        by_name = {request.name: request for request in aids}
        for request in self.added:
            if request.options or request.name not in by_name:
                by_name[request.name] = request._replace(is_added=True)
        return list(by_name.values())


@dataclass(frozen=True, eq=False)
class Evening:
    path: Path
    search: SearchPath
    rules: RuleSet
    theme: Theme
    words: Words
    title: str | None
    fights: tuple[Fight, ...]
    aids: tuple[AidRequest, ...]
    printing: Record | None  # the file's `print:`, which flags may override
    diagnostics: tuple[Diagnostic, ...] = ()
    tables: tuple[Table, ...] = ()
    lists_fights: bool = False  # its file has `fights:`
    wholes: tuple[Fight, ...] = ()  # all the fights as one, for each set of options that they have
    chosen_theme: str | None = None  # a name or a path
    aid_changes: AidChanges = AidChanges()

    @property
    def whole(self) -> Fight:
        return self.wholes[0]
