"""The panels of the DM screen: those that the user lists, or a default that holds every rule."""

from __future__ import annotations

from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.formulas import as_text
from printkit.present.blocks import all_blocks, block_id, statuses_block
from printkit.present.plan import Plan
from printkit.schema.nodes import as_list, scalar, where_of
from printkit.schema.record import Record, record

PLAYERS = "players"


def screen(plan: Plan, wanted: Any) -> list[Record]:
    blocks = all_blocks(plan)
    if wanted is None:
        return [_panel(_usual(blocks)), _panel([], players=True)]
    if not (listed := as_list(wanted)) or len(listed) > limits.SCREEN_PANELS:
        hint = "write it like `panels: [[round, statuses], players]`, with a list of blocks for each panel"
        raise Fault(f"a screen takes from 1 to {limits.SCREEN_PANELS} `panels`", hint, where_of(wanted))
    panels = [panel for names in listed for panel in _chosen(names, blocks, plan.report)]
    shown = {block["id"] for panel in panels for block in panel["blocks"]}
    for table, block in zip(plan.evening.tables, (each for each in blocks if each["source"] == "table"), strict=True):
        if block["id"] not in shown and not plan.report.failed:
            plan.report.note(table.where, f"the table {quoted(table.name)} is on no panel", "name it in `panels`")
    return panels


def _panel(blocks: list[Record], players: bool = False) -> Record:
    return record(players=players, blocks=blocks)


def _usual(blocks: list[Record]) -> list[Record]:
    """Every block, with nothing said twice. A library's block gives way to a user's own rule on its subject."""
    sections = [block for block in blocks if block["source"] == "rule set" and block["kind"] == "rules"]
    house_rules = {line["name"] for block in sections for line in block["lines"] if not line["ours"]}
    kept = [block for block in blocks if block["kind"] == "statuses" or not house_rules & set(block["replaces"])]
    library = [block for block in kept if block["source"] == "library" and not block["spare"]]
    replaced = {name for block in library for name in block["replaces"]}
    conditions = {line["name"] for block in library if block["kind"] == "statuses" for line in block["lines"]}
    usual = []
    for block in kept:
        left = block["lines"]
        if block["source"] == "rule set" and block["kind"] != "steps":
            left = [line for line in left if not (line["ours"] and line["name"] in replaced)]
            left = [line for line in left if not (block["kind"] == "statuses" and line["name"] in conditions)]
        if len(left) == len(block["lines"]):
            usual.append(block)
        elif left:
            is_statuses = block["kind"] == "statuses"
            usual.append(
                statuses_block("Other statuses", block["id"], left) if is_statuses else block.changed(lines=left)
            )
    places = ["spare" if block["spare"] else "any" if index else "next" for index, block in enumerate(usual)]
    return [block.changed(place=place) for block, place in zip(usual, places, strict=True)]


def _chosen(names: Any, blocks: list[Record], report: Report) -> list[Record]:
    """One panel, or none if it is at fault."""
    typed = [name for item in as_list(names) for name in _names_in(item, blocks)]
    where = where_of(names)
    if not typed or len(typed) > limits.PANEL_BLOCKS:
        report.error(where, f"a panel takes from 1 to {limits.PANEL_BLOCKS} blocks", "list them like [round, party]")
        return []
    if any(block_id(name) == PLAYERS for name in typed):
        if len(typed) > 1:
            message = "`players` is a whole panel, which faces away from you"
            report.error(where, message, "take it out of this list, like `panels: [[round, party], players]`")
        return [_panel([], players=True)]
    found = [_find(name, blocks, report) for name in typed]
    return [_panel([block.changed(place="next") for block in found if block])]


def _names_in(item: Any, blocks: list[Record]) -> list[Any]:
    """`- dcs, cover` with no brackets is two names, unless a block is called just that."""
    if not isinstance(item, str) or "," not in item or _named(item, blocks):
        return [item]
    where = where_of(item)
    return [scalar(name.strip(), where) if where else name.strip() for name in item.split(",") if name.strip()]


def _named(name: object, blocks: list[Record]) -> Record | None:
    """By id, or else by the heading that is printed."""
    wanted = block_id(name)
    by_id = (block for block in blocks if block["id"] == wanted)
    return next(by_id, None) or next((block for block in blocks if block_id(block["name"]) == wanted), None)


def _find(name: Any, blocks: list[Record], report: Report) -> Record | None:
    if isinstance(name, list | dict):
        hint = "write it like [round, party]; a table of your own goes under `tables:`"
        report.error(where_of(name), "a panel is a plain list of the names of blocks", hint)
        return None
    if not (block := _named(name, blocks)):
        known = [each["name"] if each["source"] == "table" else each["id"] for each in blocks] + [PLAYERS]
        holding = [each for each in known if len(block_id(name)) > 2 and block_id(name) in block_id(each)]
        nearest = suggest(as_text(name), known, f"use one of: {', '.join(known)}")
        hint = f"did you mean `{holding[0]}`?" if holding else nearest
        report.error(where_of(name), f"there is no block or table called {quoted(name)}", hint)
    return block
