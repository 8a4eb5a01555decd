"""`aids+` and `aids-` change a kit without fixing it, and next week's file goes on with it."""

from pathlib import Path

import paper

import printkit
from printkit.files.folder import DiskFolder
from printkit.studio import home

CHANGED = """
    system: illevar
    npcs: [{name: Imp, hp: 5}]
    aids+: [creature-tokens, {cheat-sheet: {orientation: landscape}}]
    aids-: [hit-table, screen-insert, action-cycle]
"""


def is_landscape(path):
    page = paper.picture(path, dpi=10)
    return page.width > page.height


def test_a_changed_kit_still_follows_the_fight(desk):
    built = desk.build(CHANGED)
    assert "creature-tokens" in built and not {"hit-table", "ability-cards"} & set(built)
    assert is_landscape(built["cheat-sheet"])
    assert set(desk.build(CHANGED + "    treasure: [{name: Ring, text: It hums.}]")) == {*built, "ability-cards"}


def test_an_aid_that_is_left_out_keeps_its_options_for_a_flag(desk):
    text = "system: 5e\naids: [hit-table, {cheat-sheet: {orientation: landscape}}]\naids-: [Cheat sheet]"
    assert list(desk.build(text)) == ["hit-table"]
    assert is_landscape(desk.build(text, aids=["cheat-sheet"])["cheat-sheet"])


def test_slips_are_named(desk):
    assert "did you mean `hit-table`" in desk.fault("system: 5e\naids-: [hit-tabel]")
    assert "nothing to print" in desk.fault("system: 5e\naids: [hit-table]\naids-: [hit-table]")


def test_next_week_has_the_aids_the_panels_and_every_fights_tables(desk):
    desk.write(
        "old.yaml",
        """
        system: 5e
        party: [{name: Odo}]
        tables: {Weather: [Rain, Fog]}
        fights: [{npcs: [Orc], tables: [{name: Prices, rows: [[Ale, 4 cp], [Stew, 1 sp]]}]}]
        aids+: [ability-cards, {screen-insert: {panels: [[Weather, Prices]]}}]
        aids-: [hit-table, action-cycle, status-tokens, round-tracker]
        """,
    )
    name = home.new_file(DiskFolder(Path()), "5e", "Next", follows="old.yaml")
    built = {path.stem: path for path in printkit.build(name, strict=True)}
    assert "hit-table" not in built and paper.lacking(built["screen-insert"], "Fog", "Stew", "Dying") == ["Dying"]
