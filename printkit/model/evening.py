"""All that one encounter file describes, and how it is to be printed."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from printkit.art.theme import Theme
from printkit.diagnostics import Diagnostic
from printkit.files.search import SearchPath
from printkit.frozen import frozen
from printkit.model.aids import AidChoice
from printkit.model.fight import Fight
from printkit.model.options import PrintOptions
from printkit.model.ruleset import RuleSet
from printkit.model.table import Table
from printkit.model.words import Words


@frozen
class Evening:
    path: Path
    search: SearchPath
    rules: RuleSet
    theme: Theme
    words: Words
    options: PrintOptions
    aids: AidChoice
    title: str | None
    lists_fights: bool  # its file has `fights:`
    fights: tuple[Fight, ...]
    merged_fights: tuple[Fight, ...]  # all the fights as one, for each set of options that they have
    pencilled_fights: tuple[Fight, ...]  # with `pencil`: the fights again, less what a new level changes
    pencilled_merged_fights: tuple[Fight, ...]
    tables: tuple[Table, ...]
    diagnostics: tuple[Diagnostic, ...]
    printing_faults: tuple[Diagnostic, ...]  # in its options or flagged aids; they stop a build, but not loading

    @property
    def merged_fight(self) -> Fight:
        return self.merged_fights[0]

    @property
    def pencil_kit(self) -> list[str]:
        """What `pencil` adds to the rule set's kit."""
        return ["level-sheet"] if self.pencilled_fights else []

    def has_in_kit(self, aid: str) -> bool:
        """Whether the file's own kit holds that aid. A flag that prints a part of the kit does not change this."""
        asked = [request.name for request in self.aids.listed] or list(self.usual_kit())
        return aid in (*asked, *(request.name for request in self.aids.added)) and aid not in self.aids.left_out

    def usual_kit(self) -> Iterable[str]:
        """The aids that the rule set prints for any of the fights, and their maps."""
        yield from (name for fight in self.fights for name in fight.rules.kit.value)
        if any(fight.battle_map for fight in self.fights):
            yield "battle-map"
        yield from self.pencil_kit
