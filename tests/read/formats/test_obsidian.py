"""Obsidian's notes and plugin files, as people's vaults have them."""

import json

import pytest
from format_samples import note

import printkit


def load(desk, name, text, key="npcs"):
    desk.write(name, text if isinstance(text, str) else json.dumps(text))
    return printkit.load(desk.write("fight.yaml", f"system: 5e\n{key}: {name}"))


def told(encounter):
    return " ".join(map(str, encounter.diagnostics))


@pytest.mark.parametrize("mark", ["<STATBLOCK-WIKI-LINK>", "<STATBLOCK-MARKDOWN-LINK>"])
def test_the_plugins_link_marks_show_only_their_words(desk, mark):
    block = {"name": "Kid", "monster": f"{mark}Beasts/Giant%20Goat.md{mark}", "senses": f"{mark}Rules#Sight|keen{mark}"}
    saved = {"monsters": [["Kid", {**block, "stats": [9] * 6, "hp": 4}]], "layouts": []}
    for name, text in (("Kid.md", note(block)), ("data.json", saved)):
        (kid,) = load(desk, name, text).npcs
        assert (kid["senses"], kid["ac"]) == ("keen", 11)


@pytest.mark.parametrize(("named", "base"), [("Old Marl", "Guard"), ("Individual", "Commoner")])
def test_a_renamed_creature_is_not_replaced_by_its_templates_encounter(desk, named, base):
    text = note(f"name: {named}\nmonster: {base}") + note(f"creatures:\n - 1: {base}", "encounter-table")
    assert [each["name"] for each in load(desk, "Old Marl.md", text).npcs] == ["Old Marl"]


def test_a_renamed_creature_that_a_fight_leaves_out_is_named(desk):
    text = note("name: Old Marl\nmonster: Guard") + note("creatures:\n - 3: Guard", "encounter")
    gate = load(desk, "Gate.md", text)
    assert [each["count"] for each in gate.npcs] == [3] and "Old Marl" in told(gate)


@pytest.mark.parametrize(
    "second",
    [
        note("name: Marl\nhp: 30\nspeed: 25 ft."),
        note("name: Marl\nmonster: Marl\nspeed: 25 ft."),
        note("monster: Marl\nspeed: 25 ft."),
        "## Marl\n**Armor Class** 15\n**Hit Points** 30\n**Speed** 25 ft.",
    ],
)
def test_a_creature_that_a_note_states_twice_comes_once(desk, second):
    (marl,) = load(desk, "Marl.md", f"---\nstatblock: true\nname: Marl\nac: 15\nhp: 30\n---\n{second}").npcs
    assert (marl["name"], marl["ac"], marl["hp"], marl["speed"]) == ("Marl", 15, 30, 25)


def test_two_blocks_of_one_name_that_differ_both_come_with_a_note(desk):
    both = load(desk, "Marl.md", note("name: Marl\nac: 15\nhp: 30") + note("name: Marl\nac: 15\nhp: 60"))
    assert [each["hp"] for each in both.npcs] == [30, 60] and "two different" in told(both)


@pytest.mark.parametrize("line", ["level: Creature 2", "rank: Sergeant", "will: Iron"])
def test_a_key_of_ours_with_another_meaning_is_printed(desk, line):
    (marl,) = load(desk, "Marl.md", note(f"name: Marl\nac: 15\nhp: 30\n{line}")).npcs
    assert [f"{each['name'].lower()}: {each['text']}" for each in marl["traits"]] == [line]


@pytest.mark.parametrize(
    ("bonus", "damage"),
    [("+5 to hit", "2 (1d6 + -1)"), ("`dice: d20+5` (+5 to hit)", "`dice: 1d6 - 1|avg` (`1d6 - 1`)")],
)
def test_generated_notes_give_their_attacks(desk, bonus, damage):
    desc = f"Melee Weapon Attack: {bonus}, reach 5 ft. Hit: {damage} piercing damage."
    (marl,) = load(desk, "Marl.md", note({"name": "Marl", "actions": [{"name": "Pin", "desc": desc}]})).npcs
    assert (marl["actions"][0]["to_hit"], marl["actions"][0]["damage"]) == (5, "1d6-1 piercing")


def test_a_fights_state_in_the_plugins_bestiary_is_no_base(desk):
    marl = {"name": "Marl", "ac": 15, "hp": 30, "stats": [9] * 6, "creature": {"name": "Marl", "max": 45}}
    assert load(desk, "data.json", {"monsters": [["Marl", marl]], "layouts": []}).npcs[0]["hp"] == 30


TRACKER = {
    "players": [{"name": "Ana", "ac": 12, "hp": 9}, {"name": "Bo", "ac": 14, "hp": 11}],
    "parties": [{"name": "Early", "players": ["Ana"]}, {"name": "Late", "players": ["Bo", "Cy"]}],
}


@pytest.mark.parametrize("default", [None, "Gone"])
def test_a_tracker_with_several_parties_and_no_default_asks_for_one(desk, default):
    with pytest.raises(printkit.PrintkitError, match="Early, Late"):
        load(desk, "data.json", TRACKER | {"defaultParty": default}, "party")


def test_a_trackers_member_with_no_figures_is_kept_and_named(desk):
    loaded = load(desk, "data.json", TRACKER | {"defaultParty": "Late"}, "party")
    assert [each["name"] for each in loaded.party] == ["Bo", "Cy"] and "`Cy`" in told(loaded)


@pytest.mark.parametrize(("heading", "name"), [("# Old Marl", "Old Marl"), ("", "Marl")])
def test_a_section_before_a_notes_statistics_is_not_its_name(desk, heading, name):
    text = f"{heading}\n## Plot Hooks\n\nHe owes money.\n\n## Combat Statistics\n**AC** 15\n**HP** 30\n**Speed** 25 ft."
    assert [(each["name"], each["hp"]) for each in load(desk, "Marl.md", text).npcs] == [(name, 30)]


def test_a_table_of_several_creatures_is_named_and_not_read(desk):
    table = "| Name | AC | HP |\n|---|---|---|\n| Orc | 13 | 15 |\n| Wolf | 13 | 11 |\n"
    with pytest.raises(printkit.PrintkitError, match="table of creatures"):
        load(desk, "Camp.md", table)
    camp = load(desk, "Camp.md", f"{table}\n## Marl\n**AC** 15\n**HP** 30")
    assert [each["name"] for each in camp.npcs] == ["Marl"] and "table of creatures" in told(camp)
