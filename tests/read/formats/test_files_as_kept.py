"""Other tools' files, with the slips and habits that people's own copies have."""

import json

import pytest
from format_samples import FIVETOOLS, JAB, OTHERS, QUOTED, RAMS, SHORT, SPELLS, STATBLOCK, SURE, note

import printkit


def load(desk, files, line=None):
    for name, text in files.items():
        desk.write(name, text.encode())
    return printkit.load(desk.write("fight.yaml", f"system: 5e\n{line or 'npcs: ' + next(iter(files))}"))


def only(desk, files, line=None):
    (creature,) = load(desk, files, line).as_json()["npcs"]
    return creature


def actions(creature):
    return {action["name"]: action for action in creature["actions"]}


def words(entry):
    return json.dumps(entry, default=str).casefold()


def assert_is_the_ram(ram):
    jab, hail = actions(ram)["Jab"], actions(ram)["Hail"]
    assert [ram[key] for key in ("name", "size", "ac", "hp", "speed")] == ["Crag Ram", "large", 15, 51, 45]
    assert ({key: ram[key] for key in SHORT}, ram["saves"]["con"]) == (SHORT, 6)
    assert (jab["to_hit"], jab["damage"], jab["cost"]) == (7, "2d8+4", "action")
    assert (hail["dc"], hail["save"], hail["damage"], hail["recharge"]) == (14, "dex", "3d6", 5)
    assert ram["traits"][0]["text"].startswith(SURE)


OWN_FIGURES = {
    "pdf-2014.txt": lambda ram: (ram["passive_perception"], actions(ram)["Brace"]["cost"]) == (11, "reaction"),
    "pdf-2024.txt": lambda ram: (ram["initiative"], actions(ram)["Leap"]["cost"]) == (5, "bonus"),
    "club.xml": lambda ram: actions(ram)["Leap"]["cost"] == "bonus",
    "improved.json": lambda ram: ram["initiative"] == 5,
    "open5e.json": lambda ram: (actions(ram)["Bound"]["points"], ram["movement"]) == (2, None),
    "foundry.json": lambda ram: "[[/" not in words(ram) and "<p>" not in words(ram),
}


@pytest.mark.parametrize("name", RAMS)
def test_each_format_gives_the_whole_creature(desk, name):
    ram = only(desk, {name: RAMS[name]})
    assert_is_the_ram(ram)
    assert ram["cr"] == ("5" if name == "foundry.json" else "4")
    assert name not in OWN_FIGURES or OWN_FIGURES[name](ram)


@pytest.mark.parametrize(
    "text",
    [
        QUOTED.replace("Crag Ram", "Crag Ram <!-- a spy -->").replace(JAB, f"{JAB} <!-- a spy? -->"),
        QUOTED.replace(">\n> ###", "\n> ###"),
        QUOTED.replace("> ###", "```\n```\n> ###"),
        QUOTED.replace("> |STR|DEX|CON|INT|WIS|CHA|", "> STR | DEX | CON | INT | WIS | CHA").replace("|19", "19"),
        QUOTED.replace("> ", "").replace(">", "").replace("- **Armor", "**Crag Ram** is a *Large beast*.\n**Armor"),
    ],
    ids=["comments", "blank line", "column break", "no outer pipes", "bold sentence"],
)
def test_untidy_markdown_gives_the_same_creature(desk, text):
    ram = only(desk, {"ram.md": text})
    ram["traits"] = [trait for trait in ram["traits"] if trait["name"] == "Sure Feet"]
    assert_is_the_ram(ram)
    assert "a spy" not in words(ram)


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [(SURE, f"{SURE}\n<br>Nor on ice.", "nor on ice"), ("Class** 15", "Class** 15 (18 when braced)", "18 when braced")],
)
def test_markdown_keeps_an_afterthought(desk, old, new, kept):
    ram = only(desk, {"ram.md": QUOTED.replace(old, new)})
    assert_is_the_ram(ram)
    assert kept in words(ram)


@pytest.mark.parametrize(("written", "challenge"), [("¼ (50 XP)", "1/4"), ("CR 7 (2,900 XP)", "7")])
def test_a_challenge_is_read_however_it_is_written(desk, written, challenge):
    assert only(desk, {"ram.md": QUOTED.replace("4 (1,100 XP)", written)})["cr"] == challenge


def test_a_score_that_is_missing_from_a_table_is_not_made_of_its_modifier(desk):
    rows = ["STR -2 -2 DEX 18 +4 +4 CON 12 +1 +1", "INT 6 -2 -2 WIS 10 +0 +0 CHA 8 -1 -1"]
    table = "".join(f"<tr><td>{row.replace(' ', '</td><td>')}</td></tr>\n" for row in rows)
    loaded = load(desk, {"imp.md": f"## Imp\n\n_Tiny Fiend_\n\n**AC** 14\n**HP** 7\n\n<table>\n{table}</table>\n"})
    assert (loaded.npcs[0]["str"], loaded.npcs[0]["dex"], loaded.diagnostics[0].severity) == (None, 18, "warning")


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Wisdom save DC 15. Those who watch must succeed on a DC 10 Charisma save.", {"save": "wis", "dc": 15}),
        ("Strength Saving Throw: DC 17. Failure: It must succeed on a DC 9 Wisdom saving throw.", {"dc": 17}),
        (
            JAB.replace("piercing damage", "piercing (cold at night) damage plus 7 (2d6) acid damage"),
            {"average_damage": 20},
        ),
        (JAB.replace("13 (2d8 + 4)", "20 (2d8 + 4 plus 2d6)"), {"average_damage": 20}),
        (JAB.replace("piercing", "plus 7 (2d6) acid"), {"average_damage": 20}),
        (JAB.replace("damage.", "damage—or 8 (1d8 + 4) if lame—plus 7 (2d6) acid damage."), {"average_damage": 20}),
        (JAB.replace("Attack:", "Attack."), {"to_hit": 7}),
        (JAB.replace("Hit:", "*Hit*"), {"damage": "2d8+4"}),
        (JAB.replace("13 (2d8 + 4)", "2 (2)"), {"average_damage": 2}),
    ],
)
def test_loose_wordings_give_their_figures(desk, text, figures):
    ram = only(desk, {"ram.md": note({**STATBLOCK, "actions": [{"name": "Jab", "desc": text}]})})
    assert {key: ram["actions"][0][key] for key in figures} == figures


@pytest.mark.parametrize(
    "rest",
    [
        note("name: Sample\ncreatures:\n - 2: Guard", "encounter-table"),
        note("name: Crag Ram", "encounter-table"),
        f"%%\n{note({'name': 'Draft', 'hp': 1})}%%\n",
    ],
)
def test_what_is_left_over_in_a_note_adds_no_creature(desk, rest):
    assert_is_the_ram(only(desk, {"Crag Ram.md": f"{note(STATBLOCK)}\n{rest}"}))


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        ("spells: ['At will: light']\nspellsNotes: Only at dusk.", "only at dusk"),
        ("regional_effects: [{name: Thin Air, desc: Fires gutter.}]", "fires gutter"),
        ("villain_actions: [{name: Rockfall, desc: The path is shut.}]", "the path is shut"),
        ("traits: [{name: Lore, desc: 'Knows _[[light]]_ and __fears__ it.'}]", "knows light and fears it"),
        ("skillsaves: [{athletics: 8}]", '"athletics": 8'),
        ("languages: Giant", '"languages": "giant"'),
        ("damage_immunities: '&mdash;'", '"immunities": null'),
        ("cr: -", '"cr": null'),
    ],
)
def test_a_notes_rarer_keys_are_read(desk, lines, kept):
    assert kept in words(only(desk, {"kid.md": note(f"name: Kid\nac: 11\n{lines}\nhp: 4")})).replace("*", "")


KICK = {"name": "Kick", "desc": JAB.replace("+7", "+2")}


@pytest.mark.parametrize(
    ("block", "to_hit", "figures"),
    [
        ({"extends": "Crag Ram", "actions": [KICK]}, {"Jab": 7, "Hail": None, "Kick": 2}, {"hp": 51}),
        ({"extends": "Crag Ram", "actions~": [{**KICK, "name": "Jab"}]}, {"Jab": 2, "Hail": None}, {}),
        ({"monster": "Crag Ram", "actions": [KICK]}, {"Kick": 2}, {"hp": 51}),
        (
            {"extends": ["Crag Ram", "Woolly"], "hp": 9},
            {"Jab": 7, "Hail": None},
            {"ac": 15, "immunities": "cold", "hp": 9},
        ),
        ({"extends": "Woolly", "damage_immunities+": "acid"}, {}, {"immunities": "cold, acid"}),
    ],
)
def test_a_note_builds_on_others(desk, block, to_hit, figures):
    blocks = [STATBLOCK, {"name": "Woolly", "damage_immunities": "cold"}, {"name": "Ewe", **block}]
    ewe = only(desk, {f"vault/{each['name']}.md": note(each) for each in blocks}, "bestiary: [vault]\nnpcs: [Ewe]")
    assert {name: action["to_hit"] for name, action in actions(ewe).items()} == to_hit
    assert {key: ewe[key] for key in figures} == figures


@pytest.mark.parametrize(
    ("text", "listed", "warned"),
    [
        (note("creatures:\n  - 4 Kobold", "encounter"), [("Kobold", 4, 5, 12)], ""),
        (note("creatures:\n  - 0: Troll\n  - Kobold, null, 17", "encounter"), [("Kobold", 1, 5, 17)], ""),
        ("Up top: `encounter: 2: Kobold, 1: Troll`.", [("Kobold", 2, 5, 12), ("Troll", 1, 84, 15)], ""),
        (note("creatures:\n  - 3: Cairn Warden", "encounter"), [("Cairn Warden", 3, None, None)], "Cairn Warden"),
        (note("name: Kid\nimage: [[kid.png]]\nac: 11\nhp: 4"), [("Kid", 1, 4, 11)], "kid.png"),
    ],
)
def test_a_note_lists_its_creatures_and_names_what_is_missing(desk, text, listed, warned):
    loaded = load(desk, {"Pass.md": text})
    assert [(each["name"], each["count"], each["hp"], each["ac"]) for each in loaded.npcs] == listed
    assert warned in "".join(each.message for each in loaded.diagnostics)


@pytest.mark.parametrize(("which", "hit_points"), [("", [31, 8]), ("#Old", [20])])
def test_a_trackers_party_is_its_usual_one_or_the_one_named(desk, which, hit_points):
    assert [each["hp"] for each in load(desk, OTHERS, f"party: tracker.json{which}").party] == hit_points


@pytest.mark.parametrize(
    ("change", "damage_types"),
    [
        ({"mode": "replaceTxt", "replace": "cold", "with": "fire"}, {"Jab": "piercing", "Hail": "fire"}),
        (
            {"mode": "replaceArr", "replace": "Jab", "items": {"name": "Kick", "entries": [JAB]}},
            {"Kick": "piercing", "Hail": "cold"},
        ),
        ({"mode": "renameArr", "renames": {"rename": "Jab", "with": "Butt"}}, {"Butt": "piercing", "Hail": "cold"}),
        ("remove", {}),
    ],
)
def test_a_5etools_copy_changes_its_actions(desk, change, damage_types):
    copy = {"name": "Ewe", "source": "Alp", "_copy": {"name": "Crag Ram", "source": "Alp", "_mod": {"action": change}}}
    ewe = only(desk, {"alp.json": json.dumps({"monster": [FIVETOOLS, copy]})}, "bestiary: [alp.json]\nnpcs: [Ewe]")
    assert (ewe["hp"], {name: each["damage_type"] for name, each in actions(ewe).items()}) == (51, damage_types)


@pytest.mark.parametrize(
    "change",
    [{"mode": "maxSize", "max": "S"}, {"mode": "appendArr", "items": {"name": "Roar", "entries": ["<$dc__con$>"]}}],
)
def test_a_rare_5etools_change_is_named_on_the_card(desk, change):
    copy = {"name": "Ewe", "source": "Alp", "_copy": {"name": "Crag Ram", "source": "Alp", "_mod": {"action": change}}}
    ewe = only(desk, {"alp.json": json.dumps({"monster": [FIVETOOLS, copy]})}, "bestiary: [alp.json]\nnpcs: [Ewe]")
    assert change["mode"] in ewe["traits"][-1]["text"] and "Roar" not in actions(ewe)


ATTACK = {
    "type": "attack",
    "attackType": "MW",
    "attackEntries": ["{@hit 9} to hit."],
    "hitEntries": ["6 ({@damage 1d6 + 3})."],
}
STAGES = "{@actSave wis} {@dc 11}. {@actSaveFail 1} Dazed. {@actSaveFail 2} Asleep. {@actSaveFailBy 5} Lost."
CASTING = {"name": "Spellcasting", "restLong": {"1": ["{@spell sleep}"]}, "ritual": ["{@spell identify}"]}


@pytest.mark.parametrize(
    ("keys", "kept"),
    [
        ({"action": [{"name": "Butt", "entries": [ATTACK]}]}, ['"to_hit": 9', "1d6+3"]),
        ({"action": [{"name": "Bleat", "entries": [STAGES]}]}, ["first failure", "second failure", "failure by 5"]),
        ({"spellcasting": [{**CASTING, "recharge": {"6": ["{@spell slow}"]}}]}, ["sleep", "identify", "slow"]),
        ({"speed": {"walk": 45, "climb": True}}, ['"movement": "climb']),
        (
            {"mythicHeader": ["Once shorn."], "mythic": [{"name": "Rage", "entries": ["It charges."]}]},
            ["once shorn", "rage"],
        ),
    ],
)
def test_5etools_rarer_entries_are_read(desk, keys, kept):
    ram = words(only(desk, {"alp.json": json.dumps({"monster": [FIVETOOLS | keys]})}))
    assert [each for each in kept if each not in ram] == [] and "climb true" not in ram


@pytest.mark.parametrize("name", SPELLS)
def test_each_format_gives_the_whole_spell(desk, name):
    (rime,) = load(desk, SPELLS, f"cards: {name}").as_json()["cards"]
    assert (rime["level"], rime["range"][:4], rime["duration"], rime["text"][:14]) == (
        4,
        "90 f",
        "1 hour",
        "Frost spreads.",
    )
    if name == "api.json":
        assert rime["damage"] == "5d4" and "it bites" in words(rime) and "it widens" in words(rime)


def test_an_rpg_cards_deck_keeps_its_words_and_loses_its_markup(desk):
    (piton,) = load(desk, OTHERS, "cards: rpg-cards.json").as_json()["cards"]
    assert piton["count"] == 3 and "<i>" not in words(piton) and " | " not in words(piton)
    assert all(each in words(piton) for each in ("climbing gear", "weight", "two pounds", "holds", "in ice"))


@pytest.mark.parametrize(
    ("files", "line", "said"),
    [
        (OTHERS, "npcs: ram.monster", "(?s)Tetra-cube.*Markdown"),
        (OTHERS, "party: beyond.json", "D&D Beyond"),
        ({"Pass.md": note("note: Cairn Warden")}, None, "Cairn Warden"),
        ({}, "npcs:\n  - &ram {name: Ram}\n  - {<<: ram, name: Ewe}", "fight.yaml:4"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(desk, files, line, said):
    with pytest.raises(printkit.PrintkitError, match=said):
        load(desk, files, line)


@pytest.mark.parametrize(
    ("files", "line", "said"),
    [
        ({"rams.csv": "Name,HP,CR\nKid,4,2-Jan"}, None, "date"),
        ({}, "npcs:\n  - name: Ram\n    notes: !Mind the horns", "quotes"),
    ],
)
def test_what_another_program_has_changed_is_told(desk, files, line, said):
    try:
        told = load(desk, files, line).diagnostics
    except printkit.PrintkitError as error:
        told = error.diagnostics
    assert said in "".join(map(str, told))


def test_json_may_escape_an_emoji_and_yaml_may_override_a_merged_key_in_capitals(desk):
    assert only(desk, {"rams.json": json.dumps([{"name": "Ram", "hp": 4, "notes": "🐏"}])})["notes"] == "🐏"
    ewe = load(desk, {}, "npcs: [&ram {name: Ram, ac: 15, hp: 4}, {<<: *ram, name: Ewe, HP: 9}]").npcs[1]
    assert (ewe["ac"], ewe["hp"]) == (15, 9)


def test_a_plus_adds_a_second_base_and_more_words(desk):
    wight = only(desk, {}, "npcs: [{from: Zombie, from+: [Boar], name: Dead Boar, immunities+: acid}]")
    assert (wight["hp"], set(actions(wight)), wight["immunities"][-6:]) == (22, {"Slam", "Tusk"}, ", acid")
