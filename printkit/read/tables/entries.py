"""Reads `tables:`, the user's own tables for the DM screen, and the `table` of a card."""

from __future__ import annotations

import re
from typing import Any

from printkit import limits
from printkit.art.gallery import Gallery
from printkit.art.theme import Theme
from printkit.diagnostics import Fault, Report, Where, quoted
from printkit.files.filesystem import Files
from printkit.model.item import CardTable
from printkit.model.ruleset import RuleSet
from printkit.model.table import Table
from printkit.model.words import Words
from printkit.read.tables.rolls import Die, read_die
from printkit.read.tables.rows import Rows, Sheet, read_sheet
from printkit.schema.fields import Field, read_record, read_value
from printkit.schema.keys import CARD_TABLE, TABLE
from printkit.schema.nodes import Map, as_list, mapping, plain_key, where_of
from printkit.schema.record import Record

_DIE_HEADING = re.compile(r"(\d*d(\d+|%)|roll|die|dice|#|no\.?)( roll)?", re.I)
_OWN_NUMBER = re.compile(r"(\d{1,4}(?:[-–]\d{1,4})?)[.:)] +([^\t]+)")  # as in `3-4. Fog`
_USUAL_HEADINGS = {"name", "result", "item", "entry", "effect", "description", "outcome", "event", "encounter"}
# What a spreadsheet makes of a range like 1-2.
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[-. ]+[^\W\d]{3,4}\.?|[^\W\d]{3}-\d\d?|\d\d?[/.]\d\d?[/.]\d{2,4}")


def read_tables(
    written: list[Record], rules: RuleSet, theme: Theme, words: Words, files: Files, report: Report
) -> tuple[Table, ...]:
    """Those of an evening and of each of its fights. A rule set may have taken the key for a use of its own."""
    if "tables" in rules.encounter.declared:
        return ()
    given = {where_of(each["tables"]): each["tables"] for each in written}
    field = Field("records", "", of=TABLE)
    entries = [entry for where, raw in given.items() for entry in read_value(_entries(raw), field, report, where)]
    if len(entries) > limits.TABLES:
        message = f"{len(entries):,} tables are over the limit of {limits.TABLES}"
        report.error(entries[limits.TABLES].where, message, "keep those that you will print")
        return ()
    tables: dict[str, Table] = {}
    for entry in entries:
        with report.catching(entry.place("rows")):
            if plain_key(entry["name"]) in tables:
                raise Fault(f"two tables are called {quoted(entry['name'])}", "rename one", entry.place("name"))
            _check_art(entry, theme, files, report)
            tables[plain_key(entry["name"])] = _table(entry, words, files, report)
        if sum(len(row) for table in tables.values() for row in table.rows) > limits.TABLE_CELLS:
            report.error(entry.where, f"the tables are over the limit of {limits.TABLE_CELLS:,} cells", "use fewer")
            return ()
    return tuple(tables.values())


def read_card_table(card: Record, is_built_in: bool, words: Words, files: Files, report: Report) -> CardTable:
    """A card's `table` is its rows, or has them beside other keys. A built-in one always has a heading."""
    raw, where = card["table"], card.place("table")
    has_keys = isinstance(raw, dict) and any(map(CARD_TABLE.key_for, raw))
    entry = read_record(raw if has_keys else {"rows": raw}, CARD_TABLE, report, where)
    entry.update(
        name=card["name"] or card["from"] or "", icon=None, color=None, heading=is_built_in or entry["heading"]
    )
    table = _table(entry, words, files, report)
    die_alone = (table.die, *[""] * (len(table.rows[0]) - 1)) if table.die else None
    return CardTable(heading=table.heading or die_alone, rows=table.rows, text=table.text)


def _entries(raw: Any) -> list[Any]:
    """Spells out the short forms: `Prices: prices.csv`, `Names: [Ann, Bo]`, and a file's path alone."""
    entries = []
    for item in as_list(raw):
        if isinstance(item, str) and (where := where_of(item)):
            name = re.split(r"[/\\#]", item)[-1].rsplit(".", 1)[0].replace("_", " ").replace("-", " ")
            rows = {"rows": item} if "." in item else {}
            entries.append(mapping(where, {"name": name[:1].upper() + name[1:], **rows}))
        elif isinstance(item, dict) and not any(map(TABLE.key_for, item)):
            entries += [_keyed(name, value) for name, value in item.items()]
        else:
            entries.append(item)
    return entries


def _keyed(name: str, value: Any) -> Map:
    """What follows a table's name is its other keys, or else its rows."""
    has_keys = isinstance(value, dict) and "rows" in map(TABLE.key_for, value)
    return mapping(where_of(name) or Where(""), {"name": name, **(value if has_keys else {"rows": value})})


def _check_art(entry: Record, theme: Theme, files: Files, report: Report) -> None:
    for key, check in (("color", theme.color), ("icon", Gallery(files).icon)):
        if entry[key]:
            with report.catching(entry.place(key)):
                check(entry[key])


def _table(entry: Record, words: Words, files: Files, report: Report) -> Table:
    name, die = entry["name"], None
    if entry["die"]:
        with report.catching(entry.place("die")):
            die = read_die(entry["die"])
    sheet = read_sheet(entry["rows"], files, report)
    if die and len(sheet.rows) > 1 and all(own := [_OWN_NUMBER.fullmatch("\t".join(row)) for row in sheet.rows]):
        sheet = sheet._replace(rows=[list(found.groups()) for found in own if found])
    stated = next((each for each in (entry["heading"], sheet.has_heading) if each is not None), None)
    has_heading = _has_heading(sheet, name, die) if stated is None else stated
    heading, rows = (sheet.rows[0], sheet.rows[1:]) if has_heading and sheet.rows else (None, sheet.rows)
    if not rows:
        raise Fault(f"the table {quoted(name)} has no rows", "write them like `rows: [Rain, Fog]`, or name a file")
    if len(rows) > limits.TABLE_ROWS:
        raise Fault(f"{len(rows):,} rows are over the limit of {limits.TABLE_ROWS:,} in a table", "split it up")
    if die and _is_numbered(rows, heading, die):
        _check_rolls(entry, [row[0] for row in rows], die, report)
        heading = heading and [heading[0] or die.name, *heading[1:]]
    elif die:
        heading, rows = heading and [die.name, *heading], _numbered(entry, rows, die, words.screen.roll_again, report)
    titles = [title for title in sheet.titles if plain_key(title) != plain_key(name)]
    return Table(
        name,
        tuple(heading) if heading else None,
        tuple(map(tuple, rows)),
        die=die.name if die else None,
        text="\n".join(filter(None, [*titles, entry["text"]])) or None,
        icon=entry["icon"],
        color=entry["color"],
        where=entry.where,
    )


def _has_heading(sheet: Sheet, name: str, die: Die | None) -> bool:
    if len(sheet.rows) < 2:
        return False
    first, *others = sheet.rows
    if len(first) > 1 and _DIE_HEADING.fullmatch(first[0]):
        return True
    if die and _is_numbered(others, None, die) != _is_numbered(sheet.rows, None, die):
        return _is_numbered(others, None, die)
    if die and _is_numbered(sheet.rows, None, die):
        return False
    if len(first) == 1:
        is_label = plain_key(first[0]).removesuffix("s") in {*_USUAL_HEADINGS, plain_key(name).removesuffix("s")}
        return sheet.is_file and (is_label or (die is not None and len(others) == len(die.results)))
    if die and len(sheet.rows) == len(die.results):
        return False
    if die and die.suits(len(others)) != die.suits(len(sheet.rows)):
        return die.suits(len(others))
    # A first row with figures just where the others have them is one of them.
    patterns = {tuple(cell[:1].isdigit() for cell in row) for row in sheet.rows}
    return not (len(patterns) == 1 and any(patterns.pop()))


def _is_numbered(rows: Rows, heading: list[str] | None, die: Die) -> bool:
    """True if the first column holds the user's own rolls."""
    if len(rows[0]) < 2:
        return False
    if heading and _DIE_HEADING.fullmatch(heading[0]):
        return True
    rolls = [die.rolls_in(row[0]) for row in rows if not _DATE.fullmatch(row[0])]
    return all(rolls) and (len(rolls) < len(rows) or any(die.results[0] in each for each in rolls if each))


def _check_rolls(entry: Record, cells: list[str], die: Die, report: Report) -> None:
    name = quoted(entry["name"])
    if date := next(filter(_DATE.fullmatch, cells), None):
        hint = "format that column as text and type the range again, or delete the column"
        raise Fault(f"in {name}, the spreadsheet has turned a range of rolls into the date {quoted(date)}", hint)
    if fault := die.fault_in(cells):
        report.warn(entry.place("die"), f"the table {name} has {fault}", "change its first column, or the `die`")


def _numbered(entry: Record, rows: Rows, die: Die, roll_again: str, report: Report) -> Rows:
    results = len(die.results)
    if not die.suits(len(rows)):
        count = f"{len(rows)} row{'s' * (len(rows) != 1)}"
        outcome = f"the other rolls say `{roll_again}`" if len(rows) < results else "the last have no roll"
        message = f"the table {quoted(entry['name'])} has {count} and a {die.name} has {results} results, so {outcome}"
        other = f", use `die: d{len(rows)}`," if len(rows) in (2, 3, 4, 6, 8, 10, 12, 20, 100) else ","
        hint = f"give it {results} rows{other} or begin each row with its rolls, like [1-2, Rain]"
        report.warn(entry.place("die"), message, hint)
    again = [roll_again, *[""] * (len(rows[0]) - 1)]
    return [[label, *row] for label, row in zip(die.labels(len(rows)), [*rows, again], strict=False)]
