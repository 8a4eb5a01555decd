"""What `printkit list panels` shows: the blocks that a rule set's screen can hold."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten

from printkit import pipeline
from printkit.diagnostics import Report
from printkit.files.filesystem import MemoryFiles
from printkit.files.search import SearchPath
from printkit.present.aids.screen.block import PLAYERS, Block
from printkit.present.aids.screen.blocks import all_blocks
from printkit.present.fight_views import TrueViews
from printkit.read.flags import read_flags
from printkit.read.rules.ruleset import load_ruleset

_BLANK = "blank encounter.yaml"
_LONGEST_GIST = 70


def panel_rows(search: SearchPath, system: str) -> Iterator[tuple[str, str, str]]:
    load_ruleset(system, search, Report())  # so that a wrong name is not blamed on the blank encounter
    files = MemoryFiles({_BLANK: f"system: {json.dumps(system)}"}, search.files)
    evening = pipeline.load(Path(_BLANK), files, read_flags(allow=Path(system).parent))
    for block in all_blocks(TrueViews(evening, evening.fights[0], Report())):
        yield block.id, block.name, _gist(block)
    yield PLAYERS, "The players' side", "A whole panel: the round, their choices and tips"


def _gist(block: Block) -> str:
    if block.kind == "party":
        return "Each character's figures"
    headings = [cell.text.strip() for table in block.tables for cell in table.heading if cell.text]
    named = [line.name or line.text.replace("*", "") for line in block.lines]
    return shorten(", ".join(dict.fromkeys(filter(None, headings + named))), _LONGEST_GIST, placeholder=" ...")
