"""A library of blocks for the DM screen: the file in `rulesets/blocks/` that a rule set's `screen` names."""

from __future__ import annotations

from functools import cache

from printkit import limits
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.files import shipped
from printkit.files.filesystem import DiskFiles
from printkit.files.search import SearchPath
from printkit.formulas.items import Items
from printkit.read.rules.keys import BLOCK_LIBRARY
from printkit.read.yaml.merging import merged
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import read_record
from printkit.schema.nodes import Map, where_of
from printkit.schema.record import Record

_FORMER_WORDINGS = shipped.PACKAGE / "read" / "rules" / "former_wordings.yaml"


def load_blocks(name: str, search: SearchPath, report: Report, where: Where | None) -> Items:
    return read_record(_with_ancestors(name, search, report, where, []), BLOCK_LIBRARY, report)["blocks"]


def _with_ancestors(name: str, search: SearchPath, report: Report, where: Where | None, seen: list[object]) -> Map:
    found = search.find_all("rulesets", f"blocks/{name}")
    if not found:
        hint = suggest(name, search.names("rulesets", "blocks"))
        raise Fault(f"there is no library of blocks called {quoted(name)}", hint, where)
    # A user's file may extend the built-in one that it shadows.
    path = next((path for path in found if search.files.identity(path) not in seen), None)
    if path is None or len(seen) > limits.NESTING:
        raise Fault(f"{quoted(name)} extends itself", "remove one `extends:`", where)
    raw = read_document(path, search.files, report)
    parent = next((value for key, value in raw.items() if BLOCK_LIBRARY.key_for(key) == "extends"), None)
    if parent is None:
        return raw
    seen = [*seen, search.files.identity(path)]
    return merged(_with_ancestors(str(parent), search, report, where_of(parent, where), seen), raw)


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
