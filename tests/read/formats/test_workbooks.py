"""What spreadsheets do to a file."""

import datetime
import zipfile

import openpyxl
import paper
import pytest
from openpyxl.styles import PatternFill
from openpyxl.styles.numbers import BUILTIN_FORMATS


def save(rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save("book.xlsx")


def rewrite(old, new):
    with zipfile.ZipFile("book.xlsx") as book:
        parts = {name: book.read(name).replace(old, new) for name in book.namelist()}
    with zipfile.ZipFile("book.xlsx", "w") as book:
        for name, data in parts.items():
            book.writestr(name, data)


FIGHT = "system: 5e\nnpcs: book.xlsx"


@pytest.mark.parametrize("stored", [b"<v />", b"<v>0</v>"])
def test_a_formula_that_was_never_worked_out_is_no_zero(desk, stored):
    save([["Name", "HP"], ["Eel", "=4+5"]])
    rewrite(b"<v></v>", stored)
    rewrite(b"<v />", stored)
    assert "book.xlsx:2" in (fault := desk.fault(FIGHT)) and "no saved result" in fault


def test_a_challenge_that_became_a_date_is_not_printed(desk):
    save([["Name", "CR", "HP"], ["Eel", datetime.datetime(2026, 1, 4), 9]])
    (eel,) = desk.run("import", "book.xlsx").stdout.split("- name")[1:]
    assert "2026" not in eel and "hp: 9" in eel


def test_a_windows_line_break_is_a_line_break(desk):
    save([["Name", "Notes"], ["Eel", "Slips._x000D_\nBites."]])
    assert desk.load(FIGHT).npcs[0]["notes"] == "Slips.\nBites."


def test_a_cell_merged_down_holds_for_each_row(desk):
    save([["Name", "AC"], ["Eel", 12], ["Pike", None]], lambda sheet: sheet.merge_cells("B2:B3"))
    assert [npc["ac"] for npc in desk.load(FIGHT).npcs] == [12, 12]


def test_hidden_rows_are_read_with_a_note(desk):
    save([["Name", "AC"], ["Eel", 12], ["Pike", 13]], lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True))
    encounter = desk.load(FIGHT)
    assert len(encounter.npcs) == 2 and [(each.severity, each.where.line) for each in encounter.diagnostics] == [
        ("note", 3)
    ]


def test_too_many_columns_are_refused_by_name(desk):
    desk.write("wide.csv", "name,hp," + "a," * 7_000 + "\nEel,9")
    assert "limit of 1,000 columns" in desk.fault("system: 5e\nnpcs: wide.csv")


def test_a_note_pasted_with_no_break_spaces_can_wrap(desk):
    save([["Name", "Notes"], ["Eel", "Slips,\xa0then\xa0bites."]])
    assert desk.load(FIGHT).npcs[0]["notes"] == "Slips, then bites."


SHOWN = [
    (0.25, "0%", "25%"),
    (0.125, "0.0%", "12.5%"),
    (0.1 + 0.2, "General", "0.3"),
    (2.5, "0", "3"),
    (1.005, "0.00", "1.01"),
    (1500, '#,##0 "gp"', "1,500 gp"),
    (4.5, "[$€-407]\\ #,##0.00", "€ 4.50"),
    (-1200, '"$"#,##0_);[Red]\\("$"#,##0\\)', "($1,200)"),
    (4.5, BUILTIN_FORMATS[44], "$ 4.50"),
    (3, "+0;-0;0", "+3"),
    (-3, "+0;-0;0", "-3"),
    (0, "+0;-0;—", "—"),
    (7, "00", "07"),
    (1.5, "# ?/?", "1 1/2"),
    (0.125, "# ?/?", "1/8"),
    (12_000, '0,"k"', "12k"),
    (1, '[=1]0 "day";0 "days"', "1 day"),
    (30, 'General "ft."', "30 ft."),
    (12_345, "0.00E+00", "1.23E+04"),
    ("Ale", '@"!"', "Ale!"),
    (True, "General", "TRUE"),
    (datetime.datetime(1992, 3, 4), "d mmm yyyy", "4 Mar 1992"),
    (datetime.time(18, 5), "h:mm AM/PM", "6:05 PM"),
    (datetime.timedelta(hours=30), "[h]:mm", "30:00"),
]


def formatted(*codes, column="B"):
    def change(sheet):
        for row, code in enumerate(codes, 2):
            sheet[f"{column}{row}"].number_format = code

    return change


def test_a_table_prints_each_cell_as_the_spreadsheet_shows_it(desk):
    rows = [[f"Row{number}", value] for number, (value, _, _) in enumerate(SHOWN)]
    save([["Item", "Value"], *rows], formatted(*(code for _, code, _ in SHOWN)))
    kit = desk.build("system: 5e\ntables: [{name: Odds, rows: book.xlsx}]\naids: [screen-insert]")
    printed = "".join(paper.text(kit["screen-insert"]).split())
    wanted = [f"Row{number}{shown}".replace(" ", "") for number, (_, _, shown) in enumerate(SHOWN)]
    assert [each for each in wanted if each not in printed] == []


@pytest.mark.parametrize(
    ("key", "value", "code", "read"),
    [
        ("notes", 0.25, "0%", "25%"),
        ("cr", 0.25, "0", "0.25"),
        ("cr", 0.25, "# ?/?", "1/4"),
        ("xp", 1800, '#,##0.000 "XP"', 1800),
        ("initiative", -1, "0;(0)", -1),
        ("initiative", 0, '+0;-0;"-"', 0),
        ("hp", 7.5, "0", 8),
    ],
)
def test_a_format_dresses_text_and_never_changes_a_figure(desk, key, value, code, read):
    save([["Name", key], ["Eel", value]], formatted(code))
    assert desk.load(FIGHT).npcs[0][key] == read


@pytest.mark.parametrize(("column", "rows"), [("XFD", 1), ("XFD", 200), ("ALL", 1_200)])
def test_shading_in_a_far_column_is_no_content(desk, column, rows):
    def shade(sheet):
        for row in range(1, rows + 2):
            sheet[f"{column}{row}"].fill = PatternFill("solid", fgColor="DDDDDD")

    save([["Name", "HP"], ["Eel", 9]], shade)
    encounter = desk.load(FIGHT + "\ntables: [{name: Fish, rows: book.xlsx}]")
    assert [(npc["name"], npc["hp"]) for npc in encounter.npcs] == [("Eel", 9)]
