"""A library of blocks for the DM screen: the file in `rulesets/blocks/` that a rule set's `screen` names."""

from __future__ import annotations

from functools import cache, reduce
from pathlib import Path

from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.files import shipped
from printkit.files.filesystem import DiskFiles
from printkit.files.search import SearchPath
from printkit.formulas import Formula, Scope, as_text
from printkit.formulas.items import Items
from printkit.read.rules.keys import BLOCK_LIBRARY
from printkit.read.yaml.merging import lineage, merged
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import read_record
from printkit.schema.nodes import where_of
from printkit.schema.record import Record

_FORMER_WORDINGS = shipped.PACKAGE / "read" / "rules" / "former_wordings.yaml"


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

    documents = (file.document for file in lineage(name, find, search.files, report))
    blocks: Items = read_record(reduce(merged, documents), BLOCK_LIBRARY, report)["blocks"]
    return blocks


def has_our_wording(item: Record) -> bool:
    """False for a user's own rule or status, which a library's block must not replace. An ejected copy is ours."""
    where = item.place("text")
    return bool(where and shipped.is_built_in(where.file)) or (str(item["name"]), str(item["text"])) in _our_wordings()


@cache
def _our_wordings() -> set[tuple[str, str]]:
    paths = [*shipped.matching(shipped.BUILT_IN["rulesets"], "*.yaml"), _FORMER_WORDINGS]
    nodes: list[object] = [read_document(path, DiskFiles(), Report()) for path in paths]
    for node in nodes:
        nodes += node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return {(str(node.get("name")), str(node["text"])) for node in nodes if isinstance(node, dict) and "text" in node}
