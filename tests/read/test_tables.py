"""The user's own tables, as people type and save them."""

import datetime
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit import limits
from printkit.read.tables.rolls import read_die

PRICES = (("Item", "Cost"), (("Eel pie", "3 cp"), ("Café, large", "2 sp")))


def table(desk, entry, warnings=0):
    (only,) = desk.load(f"system: illevar\ntables:\n  - {entry}\n", warnings).evening.tables
    return only


def cells(desk, entry, warnings=0):
    read = table(desk, entry, warnings)
    return read.heading, read.rows


def fault(desk, entry):
    return desk.fault(f"system: illevar\naids: [screen-insert]\ntables:\n  - {entry}\n")


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, shown_as = cell if isinstance(cell, tuple) else (cell, None)
                made = sheet.cell(number, column, value)
                made.number_format = shown_as or made.number_format
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "rows",
    [
        '[[Item, Cost], [Eel pie, 3 cp], ["Café, large", 2 sp]]',
        '[{Item: Eel pie, Cost: 3 cp}, {Cost: 2 sp, Item: "Café, large"}]',
        r'"| Item | Cost |\n|---|--:|\n| Eel pie | 3 cp |\n| Café, large | 2 sp |"',
        r'"Item\tCost\nEel pie\t3 cp\nCafé, large\t2 sp"',
    ],
)
def test_typed_rows(desk, rows):
    assert cells(desk, f"{{name: Prices, rows: {rows}}}") == PRICES


@pytest.mark.parametrize(
    "saved",
    [
        'Item,Cost\nEel pie,3 cp\n"Café, large",2 sp'.encode(),
        '\ufeffItem, Cost\r\nEel pie , 3 cp\r\n\r\n"Café, large",2 sp\r\n,\r\n'.encode(),
        "Item;Cost\r\nEel pie;3 cp\r\nCafé, large;2 sp\r\n".encode("cp1252"),
        "sep=;\nItem;Cost\nEel pie;3 cp\nCafé, large;2 sp\n".encode(),
        "Item\tCost\r\nEel pie\t3 cp\r\nCafé, large\t2 sp\r\n".encode("utf-16"),
        ',Prices,,\n,,,\n,Item,Cost,\n,Eel pie,3 cp,\n,"Café, large",2 sp,\n'.encode(),
        workbook(A=[[], [None, "Prices"], [None, "Item", "Cost"], *([None, *row] for row in PRICES[1])]),
    ],
    ids=range(7),
)
def test_saved_rows(desk, saved):
    desk.write("prices.csv", saved)
    read = table(desk, "{name: Prices, rows: prices.csv}")
    assert (read.heading, read.rows, read.text) == (*PRICES, None)


def test_a_named_sheet_keeps_what_its_cells_show(desk):
    rows = [
        ["At the weir"],
        ["Fish", "Odds", "Price"],
        ["Eel", 0.25, 0.1 + 0.2],
        ["Pike", 0.125, 12.0],
    ]
    desk.write("book.xlsx", workbook(First=[["a", "b"]], Fish=rows))
    read = table(desk, "{name: Catch, rows: book.xlsx#fish}")
    assert (read.rows, read.text) == ((("Eel", "0.25", "0.3"), ("Pike", "0.125", "12")), "At the weir")


@pytest.mark.parametrize(
    ("entry", "rows"),
    [
        ("{name: A, rows: [No, 007, 1.50, 'Trap: spikes']}", [["No"], ["007"], ["1.50"], ["Trap: spikes"]]),
        ("{name: A, rows: {Ale: 4 cp, Pie: 3 cp}}", [["Ale", "4 cp"], ["Pie", "3 cp"]]),
        ("{name: A, rows: [[Ale, 4 cp], [Pie, 3 cp]]}", [["Ale", "4 cp"], ["Pie", "3 cp"]]),
        ("{name: A, heading: no, rows: [[Ale, cheap], [Pie]]}", [["Ale", "cheap"], ["Pie", ""]]),
        ("{name: A, rows: [Rain, {Trap: spikes}, Fog]}", [["Rain"], ["Trap: spikes"], ["Fog"]]),
        ("{name: A, rows: 'Rain, Fog'}", [["Rain"], ["Fog"]]),
        ("Weather: [Rain, Fog]", [["Rain"], ["Fog"]]),
        ("Prices: {Ale: 4 cp, Pie: 3 cp}", [["Ale", "4 cp"], ["Pie", "3 cp"]]),
        ("Weather: {die: d2, rows: [Rain, Fog]}", [["1", "Rain"], ["2", "Fog"]]),
        ("names.csv", [["Ann, the bold"], ["Bo"], ["Cy"]]),
        ("Names: names.txt", [["Ann, the bold"], ["Bo, the shy"]]),
    ],
)
def test_rows_with_no_heading(desk, entry, rows):
    desk.write("names.csv", "Ann, the bold\nBo\nCy\n")
    desk.write("names.txt", "- Ann, the bold\n\n- Bo, the shy\n")
    assert cells(desk, entry) == (None, tuple(map(tuple, rows)))


@pytest.mark.parametrize(
    ("die", "rows", "rolls"),
    [
        ("d4", "[a, b, c, d]", "1 2 3 4"),
        ("1D6", "[a, b, c]", "1–2 3–4 5–6"),
        ("d%", "[a, b]", "1–50 51–100"),
        ("2d2", "[a, b, c]", "2 3 4"),
        ("d66", "[a, b, c]", "11–26 31–46 51–66"),
        ("2", "[[Name, Job], [Ann, smith], [Bo, cook]]", "1 2"),
        ("2", "[[Ann, smith], [Bo, cook]]", "1 2"),
        ("2", "[[50, gp], [70, sp]]", "1 2"),
        ("d6", "{1-3: a, 4 to 5: b, 6: c}", "1-3 4 to 5 6"),
        ("d100", "[[d100, Loot], [01–95, a], [96-00, b]]", "01–95 96-00"),
        ("d4", "[1. a, 2. b, 3-4. c]", "1 2 3-4"),
    ],
)
def test_a_die_numbers_the_rows(desk, die, rows, rolls):
    read = table(desk, f"{{name: A, die: {die}, rows: {rows}}}")
    assert " ".join(row[0] for row in read.rows) == rolls


@pytest.mark.parametrize("saved", ["Tavern\nOx\nHen\n", "Ox\nHen\n", "d2,Name\n1,Ox\n2,Hen\n", "1,Ox\n2,Hen\n"])
def test_a_die_tells_a_sheets_heading_from_its_rows(desk, saved):
    desk.write("inns.csv", saved)
    assert table(desk, "{name: Inns, die: d2, rows: inns.csv}").rows == (("1", "Ox"), ("2", "Hen"))


@given(st.integers(2, 120), st.integers(1, 130))
def test_every_result_has_one_row(sides, rows):
    die = read_die(f"d{sides}")
    assert die.fault_in(die.labels(rows)) is None


@pytest.mark.parametrize(
    ("die", "rows", "said", "last"),
    [
        ("d6", "[a, b, c, d]", "has 4 rows and a d6 has 6 results", ("5–6", "Roll again")),
        ("d2", "[a, b, c]", "the last have no roll", ("", "c")),
        ("2d6", "[a]", "has 1 row and a 2d6 has 11 results", ("3–12", "Roll again")),
        ("d6", "{1-2: a, 2-4: b}", "no row for 5, 6, and more than one row for 2", ("2-4", "b")),
        ("d4", "{1-2: a, 3-5: b}", "a row that a d4 cannot roll: 5", ("3-5", "b")),
    ],
)
def test_a_count_that_does_not_suit_the_die_is_reported_on_its_line(desk, die, rows, said, last):
    entry = f"name: A\n    die: {die}\n    rows: {rows}"
    assert table(desk, entry, warnings=1).rows[-1] == last
    assert "fight.yaml:5:" in (message := fault(desk, entry)) and said in message


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("{name: A}", "has no rows"),
        ("{name: A, rows: empty.csv}", "has no rows"),
        ("{rows: [a]}", "has no `name`"),
        ("{name: A, rows: gone.csv}", "gone.csv"),
        ("{name: A, rows: book.xlsx#Fsh}", "did you mean `Fish`"),
        ("{name: A, die: d4, rows: book.xlsx}", "into the date"),
        ("{name: A, die: d4, rows: dates.csv}", "into the date `2-Jan`"),
        ("{name: A, die: many, rows: [a]}", "is not a die"),
        ("{name: A, die: d5000, rows: [a]}", "limit of 1,000 results"),
        ("{name: A, icon: nope-nope, rows: [a]}", "nope-nope"),
        ("{name: A, color: nope, rows: [a]}", "nope"),
        ("{name: A, rows: long.csv}", "limit of 1,000 in a table"),
        ("{name: A, rows: wide.csv}", "limit of 20 in a table"),
        ("{name: A, rows: large.csv}", "limit of 10,000 cells"),
    ],
)
def test_bad_tables(desk, entry, said):
    desk.write("empty.csv", "\n")
    desk.write("book.xlsx", workbook(Fish=[["d4", "Fish"], [datetime.datetime(2024, 1, 2), "Eel"], [3, "Pike"]]))
    desk.write("dates.csv", "2-Jan,Eel\n4-Mar,Pike\n")
    desk.write("long.csv", "Eel\n" * (limits.TABLE_ROWS + 1))
    desk.write("wide.csv", "a," * (limits.TABLE_COLUMNS + 1))
    desk.write("large.csv", ("a," * 15 + "\n") * 700)
    assert "fight.yaml:4:" in (message := fault(desk, entry)) and said in message


def test_tables_need_names_of_their_own_and_have_a_limit(desk):
    assert "fight.yaml:5:" in fault(desk, "Inns: [a]\n  - inns: [b]")
    assert "limit of 100" in fault(desk, "\n  - ".join(f"T{n}: [a]" for n in range(limits.TABLES + 1)))


def test_a_rule_set_keeps_its_own_key_called_tables(desk):
    desk.write("rulesets/inn.yaml", "keys: {tables: {type: number}}")
    encounter = desk.load("system: inn\ntables: 4")
    assert (encounter.as_json()["tables"], encounter.evening.tables) == (4, ())
