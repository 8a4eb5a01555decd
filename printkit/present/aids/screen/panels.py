"""The panels of the DM screen: the default ones or those that the user lists, and then its outside."""

from __future__ import annotations

import re
from collections.abc import Sequence

from printkit import limits
from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.formulas import as_text
from printkit.present.aids.screen.block import PLAYERS, Block, block_id
from printkit.present.aids.screen.blocks import all_blocks
from printkit.present.aids.screen.default_panel import default_blocks
from printkit.present.aids.screen.outside import outside_panels
from printkit.present.aids.screen.panel import Panel
from printkit.present.fight_views import TrueViews
from printkit.schema.nodes import as_list, scalar, where_of

_SHORTEST_PART_OF_A_NAME = 3
_FIGURES = re.compile(r"[+-]?[0-9.]{1,9}")


def screen_panels(views: TrueViews, inside: object, outside: object) -> list[Panel]:
    """`inside` and `outside` are the aid's options `panels` and `outside`, as the user wrote them."""
    blocks = all_blocks(views)
    count = None if inside is None else _count(inside, blocks)
    if inside is None or count:
        own = Panel(blocks=tuple(default_blocks(blocks, views.words.screen)), count=count or 0)
        return [own, *outside_panels(views, PLAYERS if outside is None else outside)]
    return [*_listed_panels(views, inside, blocks), *([] if outside is None else outside_panels(views, outside))]


def _count(wanted: object, blocks: Sequence[Block]) -> int | None:
    """None if `panels` names blocks."""
    if isinstance(wanted, list | dict) or not _FIGURES.fullmatch(typed := as_text(wanted).strip()):
        return None
    if typed.isdigit() and 1 <= int(typed) <= limits.SCREEN_PANELS:
        return int(typed)
    if _block_called(wanted, blocks):
        return None
    raise _wrong_number(wanted)


def _wrong_number(wanted: object) -> Fault:
    hint = "write a count, like `panels: 4`, or the blocks of each, like `panels: [[round, party], [statuses]]`"
    return Fault(f"a screen takes from 1 to {limits.SCREEN_PANELS} `panels`", hint, where_of(wanted))


def _listed_panels(views: TrueViews, wanted: object, blocks: Sequence[Block]) -> list[Panel]:
    report = views.report
    if not (listed := as_list(wanted)) or len(listed) > limits.SCREEN_PANELS:
        raise _wrong_number(wanted)
    panels = [panel for names in listed if (panel := _listed_panel(names, blocks, report))]
    shown = {block.id for panel in panels for block in panel.blocks}
    for table, block in zip(views.evening.tables, (each for each in blocks if each.source == "table"), strict=True):
        if block.id not in shown and not report.failed:
            report.note(table.where, f"the table {quoted(table.name)} is on no panel", "name it in `panels`")
    return panels


def _listed_panel(written: object, blocks: Sequence[Block], report: Report) -> Panel | None:
    names = [name for item in as_list(written) for name in _names_in(item, blocks)]
    where = where_of(written)
    if not names or len(names) > limits.PANEL_BLOCKS:
        report.error(where, f"a panel takes from 1 to {limits.PANEL_BLOCKS} blocks", "list them like [round, party]")
        return None
    if PLAYERS in map(block_id, names):
        if len(names) > 1:
            message = "`players` is a whole panel, which faces away from you"
            report.error(where, message, "take it out of this list, like `panels: [[round, party], players]`")
        return Panel(players=True, shows="players")
    return Panel(blocks=tuple(block for name in names if (block := _listed_block(name, blocks, report))))


def _names_in(item: object, blocks: Sequence[Block]) -> list[object]:
    """`- dcs, cover` with no brackets is two names, unless a block is called just that."""
    if not isinstance(item, str) or "," not in item or _block_called(item, blocks):
        return [item]
    where = where_of(item)
    return [scalar(name.strip(), where) if where else name.strip() for name in item.split(",") if name.strip()]


def _block_called(name: object, blocks: Sequence[Block]) -> Block | None:
    """A user may name a block by its id, or else by the heading that they see on paper."""
    wanted = block_id(name)
    by_id = (block for block in blocks if block.id == wanted)
    return next(by_id, None) or next((block for block in blocks if block_id(block.name) == wanted), None)


def _listed_block(name: object, blocks: Sequence[Block], report: Report) -> Block | None:
    if isinstance(name, list | dict):
        hint = "write it like [round, party]; a table of your own goes under `tables:`"
        report.error(where_of(name), "a panel is a plain list of the names of blocks", hint)
        return None
    if not (block := _block_called(name, blocks)):
        report.error(where_of(name), f"there is no block or table called {quoted(name)}", _hint(name, blocks))
    return block


def _hint(name: object, blocks: Sequence[Block]) -> str:
    known = [*(each.name if each.source == "table" else each.id for each in blocks), PLAYERS]
    part = block_id(name)
    if len(part) >= _SHORTEST_PART_OF_A_NAME and (holding := [each for each in known if part in block_id(each)]):
        return f"did you mean `{holding[0]}`?"
    return suggest(as_text(name), known, f"use one of: {', '.join(known)}")
