"""`current_hp`: a creature that starts the fight hurt."""

import re

import pytest
from paper import lacking, text

WITH_HP = ["5e", "5e-2024", "scs", "illevar", "ultra-bastard", "world-of-roleplay"]


def times(path, number):
    return len(re.findall(rf"(?<!\d){number}(?!\d)", text(path)))


@pytest.mark.parametrize("system", WITH_HP)
@pytest.mark.parametrize(("aid", "count"), [("cheat-sheet", 2), ("hit-table", 2), ("stat-cards", 1)])
def test_each_copy_starts_hurt_on_the_dms_pages(desk, system, aid, count):
    fight = f"system: {system}\nnpcs: [{{name: Mulch, count: 2, hp: 159, current_hp: 131}}]"
    page = desk.build(fight, aids=[aid], strict=False)[aid]
    assert times(page, 131) == count and times(page, 159)


def test_boxes_to_cross_off_start_at_what_is_left(desk):
    page = desk.build("system: 5e\nnpcs: [{name: Imp, hp: 9, current_hp: 3}]", aids=["hit-table"])["hit-table"]
    assert not lacking(page, "321") and lacking(page, "4321")


def test_only_the_dms_side_of_a_tent_tells_of_it(desk):
    kit = desk.build("system: 5e\nparty: [{name: Wren}]\nnpcs: [{from: Ogre, hp: 159, current_hp: 131}]")
    assert {aid for aid, path in kit.items() if times(path, 131)} == {"cheat-sheet", "hit-table", "initiative-tents"}
    assert not lacking(kit["initiative-tents"], "131/159")


@pytest.mark.parametrize("aid", ["hero-cards", "party-sheet", "hit-table"])
def test_a_pc_starts_hurt_too(desk, aid):
    fight = f"system: 5e\naids: [{aid}]\nparty: [{{name: Wren, hp: 159, current_hp: 131}}]"
    assert times(desk.build(fight)[aid], 131) == 1


def test_hit_points_that_are_traded_for_armor_keep_their_share(desk):
    fight = "system: scs\noptions: {standard_ac: 11}\nnpcs: [{name: Knight, ac: 16, hp: 100, current_hp: 50}]"
    (knight,) = desk.load(fight).npcs
    assert knight["table_hp"] == 150 and times(desk.build(fight, aids=["cheat-sheet"])["cheat-sheet"], 75) == 1


@pytest.mark.parametrize(
    ("system", "keys", "said"),
    [
        ("5e", "hp: 59, current_hp: 60", "60 is more than the 59 HP"),
        ("5e", "hp: 59, current_hp: -4", "below the least"),
        ("5e", "hp: 59, current_hp: half", "not a whole number"),
        ("quick-combat", "level: 3, current_hp: 4", "has no `hp`"),
    ],
)
def test_nonsense_is_refused(desk, system, keys, said):
    assert said in desk.fault(f"system: {system}\nnpcs: [{{name: Mulch, {keys}}}]")


def test_a_sheets_column_that_cannot_be_right_prints_as_text(desk):
    desk.write("foes.csv", "Name,HP,Current HP\nMulch,59,64\n")
    (mulch,) = desk.load("system: 5e\nnpcs: foes.csv", warnings=1).npcs
    assert mulch["current_hp"] is None and "64" in mulch["notes"]


def test_it_prints_where_the_rule_set_gives_a_pc_no_track(desk):
    desk.write("own.yaml", "version: 2\nstats: {hp: number}\ndisplay: {track: [{label: HP, value: hp, when: not pc}]}")
    kit = desk.build("system: own.yaml\nparty: [{name: Wren, hp: 159, current_hp: 131}]", aids=["hero-cards"])
    assert not lacking(kit["hero-cards"], "left 131")
