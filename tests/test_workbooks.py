"""What spreadsheets do to a file."""

import datetime
import zipfile

import openpyxl
import pytest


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
