"""A spreadsheet is edited in the forms, and stays as its program wrote it."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.diagnostics import Fault
from printkit.files.folder import DiskFolder
from printkit.studio import editing

SHEET = """Tuesday's group;;;;;
Name;Armor Class;HP;Snack;Notes;Spells
Zoë;15;24;"Crisps; salt";"Says ""hi""
to all";Light, Bless
Odo;;31;Figs;;
;;;;;
Total;15;55;;;
"""


@pytest.fixture(autouse=True)
def encounter(desk):
    desk.write("fight.yaml", "system: 5e\nparty: party.csv")


def edited(text, *edits):
    asked = {"text": text, "edits": list(edits)}
    return editing.edited(DiskFolder(Path()), Path("fight.yaml"), "party.csv", "party", asked)


def setting(*path, to):
    return {"op": "set", "path": ["party", *path], "value": to}


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (setting(0, "ac", to="16"), "Zoë;15", "Zoë;16"),
        (setting(1, "ac", to="+2"), "Odo;;", "Odo;+2;"),
        (setting(0, "hp", to=None), "15;24", "15;"),
        (setting(1, "name", to="Odo; the Stout"), "Odo", '"Odo; the Stout"'),
        (setting(0, "spells", 0, "name", to="Aid"), "Light", "Aid"),
        ({"op": "insert", "path": ["party", 0, "spells", 2], "value": {"name": "Aid"}}, "Bless", "Bless, Aid"),
        ({"op": "insert", "path": ["party", 2], "value": {"name": "Pip"}}, "Figs;;\n", "Figs;;\nPip;;;;;\n"),
        ({"op": "remove", "path": ["party", 1]}, "Odo;;31;Figs;;\n", ""),
    ],
)
def test_an_edit_changes_only_its_cell(edit, old, new):
    assert edited(SHEET, edit)["text"] == SHEET.replace(old, new)


def test_rows_change_places_whole():
    swap = {"op": "swap", "path": ["party", 0]}
    once = edited(SHEET, swap)
    assert [hero["name"] for hero in once["form"]["party"]] == ["Odo", "Zoë"]
    assert edited(once["text"], swap)["text"] == SHEET


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("name,hp\nAl,9\nBo,8", "name,hp,AC\nAl,9,12\nBo,8,"),
        ("name\nAl\nBo\n", "name,AC\nAl,12\nBo,\n"),
        ("sep=;\nname;hp\nAl;9\n", "sep=;\nname;hp;AC\nAl;9;12\n"),
        ("name\thp\nAl\t9\n", "name\thp\tAC\nAl\t9\t12\n"),
        ('"name","hp"\n"Al","9"\n', '"name","hp","AC"\n"Al","9","12"\n'),
        ('"name","hp"\n"Al",9\n', '"name","hp","AC"\n"Al",9,12\n'),
    ],
)
def test_a_value_with_no_column_gets_one_in_the_sheets_own_manner(before, after):
    assert edited(before, setting(0, "ac", to="12"))["text"] == after


@pytest.mark.parametrize("words", ["=1+1", "+cmd|x", "-fast", "@SUM(A1)", "1/4", "3-4", "12:30", "1e5"])
def test_text_that_a_spreadsheet_would_work_out_stays_text(desk, words):
    text = edited("name,notes\nAl,\n", setting(0, "notes", to=words))["text"]
    assert text == f'name,notes\nAl," {words}"\n'
    desk.write("party.csv", text)
    assert desk.load("system: 5e\nparty: party.csv").party[0].notes == words


@pytest.mark.parametrize(
    "sheet",
    [
        "name,hp\nAl,9\n",
        "name,hp,attack,damage\nAl,9,Bow,1d8\n",
        "name,actions\nAl,Bow +4 (1d8); Knife +2 (1d4)\n",
        "name,attack,damage\nAl,Bow,1d8\n,Knife,1d4\nBo,Axe,1d6\n",
        "name,attack 1,damage 1,attack 2,damage 2\nAl,,,Knife,1d4\n",
    ],
)
def test_actions_are_added_changed_and_removed_however_the_sheet_holds_them(desk, sheet):
    party = edited(sheet)["form"]["party"]
    had = [action["name"] for action in party[0].get("actions", [])]
    added = {"op": "insert", "path": ["party", 0, "actions", len(had)], "value": {"name": "Kick"}}
    after = edited(sheet, added, setting(0, "actions", 0, "to_hit", to="7"))
    desk.write("party.csv", after["text"])
    actions = desk.load("system: 5e\nparty: party.csv").party[0].actions
    assert ([action.name for action in actions], actions[0].to_hit) == ([*had, "Kick"], 7)
    shorter = edited(after["text"], {"op": "remove", "path": ["party", 0, "actions", 0]})["form"]["party"]
    assert shorter[0].get("actions", []) == after["form"]["party"][0]["actions"][1:] and shorter[1:] == party[1:]


@pytest.mark.parametrize("edit", [setting(1, "name", to="Total"), setting(0, "spells", 0, "damage", to="1d4")])
def test_what_a_sheet_cannot_hold_is_refused(edit):
    with pytest.raises(Fault, match="spreadsheet"):
        edited(SHEET, edit)


@settings(max_examples=60)
@given(st.sampled_from(",;\t"), st.integers(0, 1), st.text("ab ,;\t\"'\né=", min_size=1, max_size=8))
def test_any_note_is_read_back_by_another_reader_and_no_other_cell_moves(separator, at, note):
    rows, written = [["Name", "Notes", "HP", "Pet"], ["Al", "", "9", "a, b"], ["Bo", 'x"y', "8", ""]], io.StringIO()
    csv.writer(written, delimiter=separator, lineterminator="\n").writerows(rows)
    text = edited(written.getvalue(), setting(at, "notes", to=note))["text"]
    rows[at + 1][1] = note.strip()
    assert [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text), delimiter=separator)] == rows
