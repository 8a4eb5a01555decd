"""Game Master's campaigns and Fight Club's characters, whose figures are saved as codes."""

import pytest

import printkit

SCORES = "<abilities>15,12,14,8,10,16,</abilities>"


def load(desk, xml, line="npcs: camp.xml"):
    desk.write("camp.xml", f'<?xml version="1.0"?><data version="5"><campaign><name>Fen</name>{xml}</campaign></data>')
    encounter = printkit.load(desk.write("fight.yaml", f"system: 5e\n{line}"))
    return encounter.as_json(), " ".join(map(str, encounter.diagnostics))


def npc(name, more="", tag="npc"):
    return (
        f"<{tag}><label>{name}</label><name>Tough</name>{SCORES}<hpMax>30</hpMax><hpCurrent>4</hpCurrent>{more}</{tag}>"
    )


@pytest.mark.parametrize(("code", "rating"), [(-3, "0"), (-2, "1/8"), (-1, "1/4"), (0, "1/2"), (7, "7")])
def test_a_challenge_is_decoded(desk, code, rating):
    assert load(desk, npc("Brute", f"<cr>{code}</cr>"))[0]["npcs"][0]["cr"] == rating


def test_a_zero_among_fractions_is_a_blank(desk):
    fight, said = load(desk, npc("Brute", "<cr>0</cr>") + npc("Rat", "<cr>0.25</cr>"))
    assert [each["cr"] for each in fight["npcs"]] == [None, "1/4"] and "Brute" in said


def test_scores_saves_skills_attacks_and_spells_are_decoded(desk):
    more = """<size>1</size><savingThrow><modifier>4</modifier></savingThrow>
    <skill><id>16</id><modifier>5</modifier></skill>
    <action><name>Club</name><text>It swings.</text><attack><atk>4</atk><dmg>1d6+2</dmg></attack></action>
    <slots>3,4,2,0,0,0,0,0,0,0,</slots><spell><name>Mud Dart</name><school>2</school><text>Mud flies.</text></spell>"""
    (brute,) = load(desk, npc("Brute", more))[0]["npcs"]
    assert (brute["hp"], brute["cha"], brute["size"], brute["traits"]) == (30, 16, "small", [])
    assert (brute["saves"]["str"], brute["skills"], brute["slots"]) == (4, {"stealth": 5}, [4, 2])
    assert (brute["actions"][0]["to_hit"], brute["actions"][0]["damage"]) == (4, "1d6+2")
    assert (brute["spells"][0]["school"], brute["spells"][0]["level"]) == ("conjuration", 0)


CAMPAIGN = f"""{npc("Widow", "<uid>5</uid>")}{npc("Absent")}
<pc><uid>1</uid><label>Wren</label><name>Dwarf Cleric 5</name>{SCORES}<hpMax>38</hpMax></pc>
<encounter><name>Ford</name><combatant>{npc("Thug 1", tag="monster")}</combatant>
<combatant>{npc("Thug 2", tag="monster")}</combatant><combatant><monster><uid>1</uid></monster></combatant>
<combatant><hidden>1</hidden><monster><uid>5</uid></monster></combatant></encounter>"""


def test_a_campaign_lists_each_creature_once(desk):
    fight, _ = load(desk, CAMPAIGN, "npcs: camp.xml\nparty: camp.xml")
    assert [(each["name"], each["count"]) for each in fight["npcs"]] == [("Widow", 1), ("Absent", 1), ("Thug", 1)]
    assert [(each["class"], each["level"], each["hp"]) for each in fight["party"]] == [("Dwarf Cleric", 5, 38)]


def test_an_encounter_is_picked_by_name(desk):
    fight, _ = load(desk, CAMPAIGN, "npcs: camp.xml#ford")
    assert [(each["name"], each["count"], each["hidden"]) for each in fight["npcs"]] == [
        ("Thug", 2, False),
        ("Widow", 1, True),
    ]
    with pytest.raises(printkit.PrintkitError, match="Ford"):
        load(desk, CAMPAIGN, "npcs: camp.xml#Fort")


def test_a_players_sheet_has_blanks_for_what_the_app_works_out(desk):
    xml = f"""<pc><character><name>Wren</name>{SCORES}<hpMax>31</hpMax><race><name>Elf</name><speed>30</speed>
    <mod><category>1</category><type>1</type><value>2</value></mod></race><class><name>Paladin</name><level>4</level>
    <feat><name>Smite</name><text>Add 2d8 damage.</text></feat></class>
    <item><name>Rope</name></item></character></pc>"""
    fight, said = load(desk, xml, "party: camp.xml")
    (wren,) = fight["party"]
    assert [wren[key] for key in ("level", "hp", "str", "dex", "ac", "gear")] == [4, 31, 15, 14, None, "Rope"]
    assert wren["traits"][0]["text"] == "Add 2d8 damage." and "AC, skills, attacks" in said


def test_what_an_item_or_a_features_text_may_change_is_a_blank(desk):
    xml = f"""<pc><character><name>Wren</name>{SCORES}<race><name>Elf</name><speed>30</speed></race>
    <class><name>Monk</name><feat><name>Fleet</name><text>Your speed increases by 10 feet.</text></feat></class>
    <item><name>Belt</name><mod><category>1</category><value>2</value></mod></item></character></pc>"""
    fight, said = load(desk, xml, "party: camp.xml")
    assert [fight["party"][0][key] for key in ("speed", "str", "dex")] == [None, None, 12] and "speed, Str" in said


def test_a_combatant_that_is_only_a_name_is_looked_up(desk):
    xml = f"<encounter><name>Raid</name>{'<combatant><monster>Ogre</monster></combatant>' * 2}"
    xml += "<combatant><monster><name>Wolf</name><label>Fang</label></monster></combatant></encounter>"
    found = load(desk, xml, "npcs: camp.xml#Raid")[0]["npcs"]
    assert [(each["name"], each["count"], each["hp"]) for each in found] == [("Ogre", 2, 59), ("Fang", 1, 11)]
