"""The blocks that a DM screen can hold: the rule set's own sections, its library, the party and the user's tables."""

from __future__ import annotations

import re
from typing import Any

from printkit.art.headings import heading_icon
from printkit.formulas import as_text
from printkit.formulas.items import fill, filled
from printkit.model.table import Table
from printkit.present.plan import Plan
from printkit.present.reference_tables import reference_table
from printkit.read.rules.blocks import load_blocks
from printkit.schema.nodes import as_list
from printkit.schema.record import Record, record

_MANY_STATUSES = 9
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(?:ft|HP)\b)|(?<=\bDC) (?=\d)")  # no line ends there


def block_id(name: object) -> str:
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", as_text(name).casefold()).replace("_", " "))) or as_text(name)


def all_blocks(plan: Plan) -> list[Record]:
    """In the order of the default screen. Each has an id of its own; the user's tables have first pick."""
    library = _library(plan)
    own = [*_round(plan), *map(_section, plan.rules), *map(_reference, plan.tables), *_statuses(plan)]
    tables = list(map(_users_table, plan.evening.tables))
    party = _block("Party", "party", "account-group", kind="party", wide=True)
    taken = {"players"}
    for block in (party, *tables, *library, *own):
        stem, number = block["id"], 1
        while block["id"] in taken:
            block["id"] = f"{stem}-{(number := number + 1)}"
        taken.add(block["id"])
    return [*own, *library, *tables, party]


def _block(name: Any, id_: str | None, icon: str | None, **parts: Any) -> Record:
    blank = record(kind="rules", source="rule set", color=None, lead=None, text=None, wide=False, spare=False)
    blank.update(tables=[], lines=[], replaces=[], die=None)
    block = blank.changed(name=as_text(name), id=block_id(id_ or name), icon=icon or _icon_for(name), **parts)
    block["color"] = block["color"] or "accent"
    block["wide"] = block["wide"] or any(table["wide"] for table in block["tables"])
    return block


def _icon_for(name: Any, otherwise: str = "book-open-page-variant") -> str:
    return heading_icon(as_text(name)) or otherwise


def _line(item: Record, **changes: Any) -> Record:
    line = record(**{key: item.get(key) for key in ("name", "text", "icon", "color")}, aside=None, ours=False)
    line.update({"ours": bool(item.get("standard")), **changes})
    return line.changed(text=_BEFORE_A_UNIT.sub("\xa0", as_text(line["text"])))


def _round(plan: Plan) -> list[Record]:
    round_ = plan.round
    phases = [_line(phase, text=phase["detail"] or phase["text"]) for phase in plan.phases]
    blocks = [
        _block(round_["title"] or "The round", "round", "sync", kind="steps", lead=round_["text"], lines=phases),
        _block("Choices", "choices", "gesture-tap", lines=[_line(each, icon=None) for each in round_["choices"]]),
    ]
    return [block for block in blocks if block["lines"]]


def _section(section: Record) -> Record:
    return _block(section["name"], section["id"], section["icon"], lines=list(map(_line, section["items"])))


def _rows(rows: Any) -> list[list[str]]:
    """A rule set's table, whose rows may be ragged."""
    cells = [[as_text(cell) for cell in (row if isinstance(row, list) else [row])] for row in as_list(rows)]
    return [row + [""] * (max(map(len, cells)) - len(row)) for row in cells if row]


def _tables(tables: list[Any]) -> list[Record]:
    return [reference_table(rows[0], rows[1:]).by_key for rows in map(_rows, tables) if rows]


def _reference(table: Record) -> Record:
    icon = table["icon"] or _icon_for(table["name"], "table")
    return _block(table["name"], table["id"], icon, tables=_tables([table["rows"]]), text=table["text"])


def _status(status: Record, **changes: Any) -> Record:
    aside = ", ".join(as_text(status[key]) for key in ("timing", "marker") if status[key]) or None
    return _line(status, name=as_text(status["name"]) + " #" * bool(status["stacks"]), aside=aside, **changes)


def _statuses(plan: Plan) -> list[Record]:
    return [statuses_block("Statuses", "statuses", list(map(_status, plan.statuses)))] if plan.statuses else []


def statuses_block(name: str, id_: str, lines: list[Record]) -> Record:
    return _block(name, id_, "game:knockout", kind="statuses", lines=lines, wide=len(lines) >= _MANY_STATUSES)


def _library(plan: Plan) -> list[Record]:
    rules, search = plan.ruleset, plan.evening.search
    if not (name := as_text(fill(rules.screen, plan.formulas))):
        return []
    scope = {**plan.formulas, "by_turns": plan.round["by_turns"]}
    entries = filled(load_blocks(name, search, plan.report, rules.places.get("screen")), scope)
    return [block for entry in entries if (block := _from_library(entry, plan))["lines"] or block["tables"]]


def _from_library(entry: Record, plan: Plan) -> Record:
    block = _block(
        entry["name"], entry["id"], entry["icon"], color=entry["color"], tables=_tables(entry["tables"] or [])
    )
    block.update(source="library", text=entry["text"], spare=not entry["always"], replaces=entry["replaces"])
    block["lines"] = list(map(_line, entry["items"]))
    if entry["statuses"]:
        lines = _as_in_play(block["lines"], plan.statuses)
        block.update(kind="statuses", lines=lines, wide=len(lines) >= _MANY_STATUSES)
    return block


def _as_in_play(lines: list[Record], statuses: list[Record]) -> list[Record]:
    """Each with its token's look, and with the user's own wording where there is one."""
    texts = {as_text(line["name"]).casefold(): line["text"] for line in lines}
    return [
        _status(status, text=texts[name]) if status.get("standard") else _status(status)
        for status in statuses
        if (name := as_text(status["name"]).casefold()) in texts
    ]


def _users_table(table: Table) -> Record:
    view = reference_table(table.heading, table.rows, rolled=table.die is not None).by_key
    icon = table.icon or _icon_for(table.name, "game:rolling-dices" if table.die else "game:scroll-unfurled")
    parts = {"source": "table", "color": table.color, "text": table.text, "die": table.die}
    return _block(table.name, None, icon, tables=[view], **parts)
