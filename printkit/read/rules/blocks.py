"""A library of blocks for the DM screen: the file in `rulesets/blocks/` that a rule set's `screen` names."""

from __future__ import annotations

from functools import reduce
from pathlib import Path

from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.files.search import SearchPath
from printkit.formulas import Formula, Scope, as_text
from printkit.formulas.items import Items
from printkit.migrations import versions
from printkit.read.rules.keys import BLOCK_LIBRARY
from printkit.read.yaml.merging import lineage, merged
from printkit.schema.fields import read_record
from printkit.schema.nodes import where_of


def screen_blocks(
    screen: Formula | None, where: Where | None, search: SearchPath, scope: Scope, report: Report
) -> Items:
    name = as_text(screen(scope)) if screen else ""
    return load_blocks(name, search, report, where) if name else []


def load_blocks(name: str, search: SearchPath, report: Report, where: Where | None) -> Items:
    def find(named: object) -> list[Path]:
        if not (found := search.find_all("rulesets", f"blocks/{named}")):
            hint = suggest(str(named), search.names("rulesets", "blocks"))
            raise Fault(f"there is no library of blocks called {quoted(named)}", hint, where_of(named, where))
        return found

    documents = (file.document for file in lineage(name, find, search.files, report, kind=versions.SCREEN_BLOCKS))
    blocks: Items = read_record(reduce(merged, documents), BLOCK_LIBRARY, report)["blocks"]
    return blocks
