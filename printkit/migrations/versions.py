"""Each kind of file that users keep, with its format version and the steps that lead up to that."""

from __future__ import annotations

import re
from collections.abc import Callable

from printkit.diagnostics import Fault, Where, quoted
from printkit.frozen import frozen_value
from printkit.migrations import layouts, rulesets, templates, themes
from printkit.schema.nodes import Map, plain_key, where_of

Step = Callable[[Map, str], None]  # changes a document in place, given its file's name without the suffix


@frozen_value
class Format:
    """The first step leads from version 1 to version 2, and so on."""

    steps: tuple[Step, ...] = ()

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def refuse_if_newer(self, version: int, where: Where | None) -> None:
        if version > self.version:
            message = f"this file is format version {version}, and this printkit reads up to {self.version}"
            raise Fault(message, "upgrade printkit", where)

    def migrate(self, document: Map, name: str = "") -> None:
        """Takes the `version` out of a document, and brings the rest up to date. With no `version` it is at 1."""
        version = 1
        for key in [key for key in document if plain_key(key) == "version"]:
            written = str(document.pop(key) or "1")
            if not re.fullmatch(r"[1-9]\d{0,8}(\.0)?", written):
                hint = f"write `version: {self.version}`"
                raise Fault(f"{quoted(written)} is not a format version", hint, where_of(key))
            self.refuse_if_newer(version := int(float(written)), where_of(key))
        for step in self.steps[version - 1 :]:
            step(document, name)


ENCOUNTER = Format()  # and the parties, bestiaries and decks that it names
CONFIG = Format()
PRINT_HISTORY = Format()
RECEIPT = Format()
SCREEN_BLOCKS = Format()
WORDS = Format()
RULESET = Format((rulesets.to_version_2,))
TEMPLATE = Format((templates.to_version_2,))
PART = Format((templates.part_to_version_2,))
LAYOUT = Format((layouts.to_version_2,))
THEME = Format((themes.to_version_2,))
