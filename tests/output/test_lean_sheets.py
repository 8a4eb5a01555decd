"""No sheet is spent on a few pieces, and a build says how many there are to cut."""

import json
from pathlib import Path

import paper
import pytest
from held_back import held_back, in_the_open
from hypothesis import given
from hypothesis import strategies as st

from printkit import units
from printkit.files.system import config_path
from printkit.output.impose import grid

LETTER, MARGIN = units.PAPERS["letter"], units.Margin(18, 36)
STANDEE = 72, 274


def counts(*sizes):
    arranged = grid.arrange_thriftily([grid.Piece(size, []) for size in sizes], LETTER, MARGIN, 0)
    return [len(sheet) for each in arranged for sheet in each.sheets]


def test_no_standee_is_alone_on_a_sheet():
    assert counts(*[STANDEE] * 6, (144, 548)) == [7]
    assert min(counts(*[STANDEE] * 21)) > 5


def test_no_last_sheet_is_for_two_tokens():
    assert min(counts(*[(72, 72)] * 74)) > 10


@given(st.lists(st.tuples(st.floats(30, 260), st.floats(30, 260)), min_size=2, max_size=8), st.sampled_from([0, 9]))
def test_held_back_pieces_lie_below_the_line_and_above_the_ruler(sizes, bleed):
    first, *others = (grid.Piece(size, []) for size in sizes)
    (sheet,) = grid.arrange([first], LETTER, MARGIN, bleed)
    if below := grid.place_below(sheet, sheet.sheets[0], others, bleed):
        assert below.line > sheet.sheets[0][0].y + first.size[1] + bleed and len(below.placed) == len(others)
        for piece, x, y in below.placed:
            assert below.line + 16 < y - bleed and y + piece.size[1] + bleed < 792 - 36 - 12
            assert x - bleed > 17.9 and x + piece.size[0] + bleed < 594.1


@pytest.mark.parametrize(("present", "sheets"), [(3, 1), (70, 2)])
def test_a_few_held_back_pieces_share_a_sheet_that_has_room(desk, present, sheets):
    text = f"system: 5e\nnpcs: [{present} orcs, {{from: Spy, arrives: 2}}]"
    pdf = desk.build(text, aid="creature-tokens")["creature-tokens"]
    assert len(paper.pages(pdf)) == sheets
    assert "spy" in paper.squeezed(held_back(pdf)) and "spy" not in paper.squeezed(in_the_open(pdf))
    assert "orc" not in paper.squeezed(held_back(pdf)).replace("lorc", "")


def test_a_build_ends_with_the_pieces_to_cut(desk):
    desk.write("fight.yaml", "system: 5e\nnpcs: [5 orcs]\naids: [creature-tokens, cheat-sheet]")
    assert desk.run("build", "fight.yaml").stdout.splitlines()[-1] == "There are 5 pieces to cut."
    found = json.loads(desk.run("check", "fight.yaml", "--json", "--pack").stdout)
    assert [[each["pieces"] for each in found[key]] for key in ("aids", "jobs")] == [[5, 0], [5, 0]]


def test_calibrate_saves_the_printers_margin(desk):
    assert desk.run("calibrate", "--save-margin", "4mm,6mm").exit_code == 0
    assert "margin: 4mm,6mm" in Path(config_path()).read_text("utf-8")
    text = "system: illevar\ncards: [{name: Shove, text: Back you go., count: 9}]"
    assert len(paper.pages(desk.build(text, aid="ability-cards")["ability-cards"])) == 1
    assert desk.run("calibrate", "--save-margin", "9in").exit_code == 1
    assert "margin: 4mm,6mm" in Path(config_path()).read_text("utf-8")
