"""Other tools' files. Each holds the same creature, so each must give the same figures."""

import json

import openpyxl
import pytest

SPEAR = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) piercing damage."
STYLED = SPEAR.replace("Melee Weapon Attack:", "*Melee Weapon Attack:*").replace("Hit:", "*Hit:*")
STATS = "name: Reed Warden\nac: 16\nhp: 58\nstats: [14, 17, 14, 10, 15, 11]\nactions:\n"
BLOCK = f'{STATS}  - name: Spear\n    desc: "{SPEAR}"\n'
SCORES = "|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|14 (+2)|17 (+3)|14 (+2)|10 (+0)|15 (+2)|11 (+0)|\n"
LEGACY = (
    f"## Reed Warden\n*Medium fey, neutral*\n___\n- **Armor Class** 16 (bark)\n- **Hit Points** 58(9d8 + 18)\n{SCORES}"
)
CELLS = "".join(
    f"<td><strong>{name}</strong></td>\n<td>17</td>\n<td>+3</td>\n<td>+3</td>\n"
    for name in ("STR", "DEX", "CON", "INT", "WIS", "CHA")
)


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


FILES = {
    "list.yaml": "- {name: Reed Warden, ac: 16, hp: 58, dex: 17, "
    "actions: [{name: Spear, to_hit: 5, damage: 1d6+3 piercing}]}",
    "pasted.yaml": f"npcs: [{{name: Reed Warden, ac: 16, hp: 58, dex: 17, "
    f'attacks: [{{name: Spear, desc: "{SPEAR}"}}]}}]',
    "flat.csv": "Name,AC,HP,Dex,Attack,To hit,Damage\nReed Warden,16,58,17,Spear,+5,1d6+3 piercing\n",
    "titled.csv": "Marsh folk;;\n;;\nNAME ;Armor Class;Hit Points;DEX;Actions\n\n"
    "Reed Warden;16;58;17;Spear +5 (1d6+3 piercing)\n",
    "numbered.txt": "name\tac\thp\tdex\tAttack 1\tAttack 1 To Hit\tAttack 1 Damage\n"
    "Reed Warden\t16\t58\t17\tSpear\t5\t1d6+3 piercing",
    "fenced.md": f"# Notes\n```statblock\n{BLOCK}```\nMore notes.",
    "callout.md": "> [!note]\n" + quoted(f"```statblock\n{BLOCK}```"),
    "front.md": f"---\nstatblock: true\n{BLOCK}---\nA note.",
    "pairs.md": f'```statblock\n{STATS}  - [Spear, "{SPEAR}"]\n```',
    "legacy.md": "Some lore.\n\n___\n" + quoted(f"{LEGACY}### Actions\n***Spear.*** {STYLED}") + "\n***Lore.*** More.",
    "v3.md": "{{monster,frame\n"
    + LEGACY.replace("- **", "**").replace("** ", "** :: ")
    + f"### Actions\n***Spear.*** {STYLED}\n:\n}}}}\n***Lore.*** More.",
    "2024.md": "## Reed Warden\n_Medium Fey, Neutral_\n\n**AC** 16 **Initiative** +3 (13) <br>\n"
    f"**HP** 58 <br>\n<table>\n{CELLS}</table>\n"
    "### Actions\n<hr>\n**_Spear._** _Melee Attack Roll:_ +5, reach 5 ft. _Hit:_ 6 (1d6 + 3) Piercing damage.",
    "tools.json": json.dumps(
        {
            "monster": [
                {"name": "Reed Warden", "ac": [{"ac": 16, "from": ["bark"]}], "hp": {"average": 58}, "dex": 17}
                | {
                    "action": [
                        {
                            "name": "Spear",
                            "entries": [
                                "{@atk mw} {@hit 5} to hit, reach 5 ft. {@h}6 ({@damage 1d6 + 3}) piercing damage."
                            ],
                        }
                    ]
                }
            ]
        }
    ),
    "api.dat": json.dumps(
        [
            {"name": "Reed Warden", "armor_class": [{"type": "natural", "value": 16}], "hit_points": 58, "strength": 14}
            | {"dexterity": 17, "actions": [{"name": "Spear", "desc": SPEAR}]}
        ]
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_each_reader_gives_the_same_creature(desk, name):
    desk.write(name, FILES[name])
    for lines in (f"npcs: {name}", f"bestiary: [{name}]\nnpcs: [reed wardens]"):
        (npc,) = desk.load(f"system: scs\n{lines}").npcs
        assert (npc.name, npc.ac, npc.hp, npc.dex, npc.traits) == ("Reed Warden", 16, 58, 17, [])
        assert [(action.name, action.to_hit, action.damage) for action in npc.actions] == [
            ("Spear", 5, "1d6+3 piercing")
        ]


@pytest.mark.parametrize("name", FILES)
def test_imported_yaml_builds_the_same_kit(desk, name):
    desk.write(name, FILES[name])
    assert desk.run("import", name, "-o", "elsewhere/made.yaml").exit_code == 0
    kits = [
        desk.build(f"system: scs\naids: [cheat-sheet]\nnpcs: {file}")["cheat-sheet"].read_bytes()
        for file in (name, "elsewhere/made.yaml")
    ]
    assert kits[0] == kits[1]


def test_a_workbook_with_powers_filler_rows_and_a_second_sheet(desk):
    book = openpyxl.Workbook()
    power = [
        f"Power {n} - {part}"
        for n in (1, 2)
        for part in ("Name", "Action", "Frequency", "Attack Bonus", "Defense", "Effect")
    ]
    book.active.append(["Name", "Rank", "Role", "Level", "AC", "Lore", "Art", *power])
    book.active.append(["x"] * 7)
    bite = ["Bite", "standard", "refresh 5, 6", 9, "Reflex", "1d8+2 acid damage, and it is slowed."]
    book.active.append(
        ["Bog King", "Boss", "Wrecker", 6.0, 22, "Old", None, *bite, "Stench", None, None, None, None, "Reeks."]
    )
    book.create_sheet("Undead").append(["name"])
    book["Undead"].append(["Wisp"])
    book.save("book.xlsx")
    encounter = desk.load("system: quick-combat\nnpcs: [book.xlsx, 'book.xlsx#undead']", warnings=2)
    king, wisp = encounter.npcs
    assert (king.hits, king.level, king.traits[0].name, wisp.name) == (11, 6, "Stench", "Wisp")
    assert [king.actions[0][key] for key in ("to_hit", "vs", "recharge", "damage")] == [9, "ref", 5, "1d8+2 acid"]
    assert "`Lore`, `Art`" in encounter.diagnostics[0].message


@pytest.mark.parametrize(
    ("sheet", "line", "words"),
    [
        ("Wren, 3, 0\nTobb, 2, 1\n", 1, "header"),
        ("name,hp\nWren,lots\n", 2, "whole number"),
        ("name,hp\nWren, the Bold,3\n", 2, "more cells"),
        ('name,notes\nWren,"never closed\nTobb,x\n', 2, "never closed"),
        ("name,hp,Hit Points\nWren,1,2\n", 1, "both give"),
    ],
)
def test_a_sheet_whose_meaning_is_unsure_stops(desk, sheet, line, words):
    desk.write("party.csv", sheet)
    fault = str(desk.faults("system: scs\nparty: party.csv")[-1])
    assert fault.startswith(f"party.csv:{line}:") and words in fault


def test_cards_from_a_sheet(desk):
    desk.write("deck.csv", 'name,ap,text,count\nTrip,1,"Down, and out.",2\nTotal,1,,2\n')
    (card,) = desk.load("system: illevar\ncards: deck.csv", warnings=1).cards
    assert (card.name, card.ap, card.text, card.count) == ("Trip", 1, "Down, and out.", 2)


def test_statblocks_inherit(desk):
    desk.write(
        "a.md",
        "```statblock\nmonster: Goblin\nname: Snag\nactions+:\n  - [Jeer, Rude.]\n```\n"
        "```statblock\nextends: Snag\nname: Boss\nhp: 30\n```",
    )
    snag, boss = desk.load("system: 5e\nnpcs: a.md").npcs
    assert (snag.hp, boss.hp, boss.ac) == (7, 30, 15)
    assert [action.name for action in boss.actions] == ["Scimitar", "Shortbow", "Jeer"]


def test_initiative_tracker_encounters(desk):
    desk.write(
        "Crypt.md",
        """
        ```encounter
        name: Door
        creatures: [Rat]
        ```
        ```encounter
        name: Cave
        creatures:
          - 2: Bone Hound, 31, 14, 1, 200
          - 1d4+1: [[Skeleton]]
          - Guard, 20, friendly
        ```""",
    )
    encounter = desk.load("system: 5e\nnpcs: Crypt.md#cave", warnings=1)
    figures = [(npc.name, npc.count, npc.hp, npc.ac, npc.initiative, npc.ally) for npc in encounter.npcs]
    assert figures == [
        ("Bone Hound", 2, 31, 14, 1, False),
        ("Skeleton", 5, 13, 13, 2, False),
        ("Guard", 1, 20, 16, 1, True),
    ]
    assert encounter.diagnostics[0].where[:2] == ("Crypt.md", 9)
    assert "Crypt.md#Door" in desk.fault("system: 5e\nnpcs: Crypt.md")


def test_initiative_tracker_players(desk):
    desk.write(
        "data.json", json.dumps({"players": [{"name": "Wren", "hp": 24, "ac": "15", "modifier": 3}], "parties": []})
    )
    (wren,) = desk.load("system: 5e\nparty: data.json").party
    assert (wren.hp, wren.ac, wren.initiative) == (24, 15, 3)
    assert "party:" in desk.run("import", "data.json").stdout


def test_no_5etools_tag_survives(desk):
    entries = [
        "{@b {@spell fog cloud|xyz}} near {@creature toad|xyz|toads}, {@dc 12} {@new tag}",
        {"type": "list", "items": ["{@i wet}"]},
    ]
    monster = {
        "name": "Mist",
        "hp": {"special": "half its maker's"},
        "action": [{"name": "Roll In {@recharge 4}", "entries": entries}],
    }
    desk.write("a.json", json.dumps({"monster": [monster]}))
    (mist,) = desk.load("system: 5e\nnpcs: a.json", warnings=1).npcs
    assert [mist.actions[0][key] for key in ("name", "recharge", "text")] == [
        "Roll In",
        4,
        "fog cloud near toads, DC 12 tag\nwet",
    ]
    assert (mist.hp, mist.traits[0].text) == (None, "half its maker's")


def actions_of(creature):
    return [(action.name, action.cost, action.to_hit, action.damage) for action in creature.actions]


@pytest.mark.parametrize("wrap", [str, quoted, lambda block: "{{monster\n" + block + "}}\n"])
def test_markdown_headings_and_wrapped_lines_drop_no_action(desk, wrap):
    block = wrap(
        "## Hag\n**Armor Class:** 17\n**HP** 9\n### Habits\n***Sly.*** Lies.\n### Actions:\n"
        "***Claw.*** *Melee Weapon Attack:* +6 to hit.\n**Hit**: 5 (1d8 + 1) acid damage.\n"
        "### Bonus Action\n***Hop.*** It hops\nfar.\n### Villain Actions\nIt can take two legendary actions.\n"
        "***Cackle.*** Loud.\n"
    )
    desk.write("hag.md", block.replace("> far.", "far.") + "\n## Her hut\n***Door.*** Locked.")
    (hag,) = desk.load("system: 5e\nnpcs: hag.md").npcs
    expected = [("Claw", "action", 6, "1d8+1 acid"), ("Hop", "bonus", None, None), ("Cackle", "legendary", None, None)]
    assert (actions_of(hag), hag.legendary, hag.traits[0].name) == (expected, 2, "Sly")


@pytest.mark.parametrize(
    ("sheet", "actions"),
    [
        ("Name,Attack,To Hit,Damage,Attack,To Hit,Damage\nOrc,Axe,+5,7,Dart,+4,2", [("Axe", 5, "7"), ("Dart", 4, "2")]),
        ("Name,Attack,Damage\nOrc,+5,7", [("Attack", 5, "7")]),
        ("Name,Weapon,To Hit,Damage\nOrc,Axe,+5,7", [("Axe", 5, "7")]),
        ("Name,Attack 1,Damage 1,Attack 2,Damage 2\nOrc,Axe,7,-,-", [("Axe", None, "7")]),
    ],
)
def test_layouts_of_action_columns(desk, sheet, actions):
    desk.write("a.csv", sheet)
    desk.run("import", "a.csv", "-o", "a.yaml")
    for file in ("a.csv", "a.yaml"):
        (orc,) = desk.load(f"system: 5e\nnpcs: {file}").npcs
        assert [(action.name, action.to_hit, action.damage) for action in orc.actions] == actions


def test_a_column_that_two_things_have_goes_to_the_right_one(desk):
    desk.write("party.csv", "Name,DC,To Hit,Damage\nWren,14,+9,1d8")
    (wren,) = desk.load("system: scs\nparty: party.csv").party
    assert (wren.to_hit, wren.dc) == (9, 14)
    desk.write("foes.csv", "Name,Rank,Attack,To Hit,Vs,Hits\nOrc,Elite,Axe,+7,Ref,2")
    (orc,) = desk.load("system: quick-combat\nnpcs: foes.csv").npcs
    assert (orc.hits, orc.actions[0].hits, orc.actions[0].vs) == (4, 2, "ref")


def test_a_second_table_has_its_own_header(desk):
    desk.write("a.csv", "Name,AC,HP\nImp,13,10\nCultist,,\nCultist,,\nCultist,,\n\nBig ones\nName,HP,AC\nOgre,59,11")
    npcs = desk.load("system: 5e\nnpcs: a.csv").npcs
    assert [(npc.name, npc.ac) for npc in npcs] == [("Imp", 13), *[("Cultist", None)] * 3, ("Ogre", 11)]


def test_a_formula_with_no_saved_result_is_not_a_blank(desk):
    book = openpyxl.Workbook()
    book.active.append(["Name", "HP"])
    book.active.append(["Orc", "=5*3"])
    book.save("a.xlsx")
    assert "a.xlsx:2:1: error: a formula" in desk.fault("system: 5e\nnpcs: a.xlsx")


def test_a_card_sheet_imports_as_cards(desk):
    desk.write("a.csv", "Name,Kind,AP,Damage,Text\nTrip,ability,1,1d4,Down.")
    desk.run("import", "a.csv", "-o", "a.yaml")
    assert desk.load("system: illevar\ncards: a.yaml").cards == desk.load("system: illevar\ncards: a.csv").cards


def test_an_encounter_block_uses_its_notes_own_creatures_and_display_names(desk):
    desk.write(
        "a.md",
        """
        ---
        statblock: true
        name: Goblin
        hp: 99
        alias: Small shape
        ---
        ```statblock
        creature: Goblin
        ```
        ```statblock
        extends: Goblin
        name: Boss
        ```
        ```encounter
        creatures:
          - Goblin, 5
          - 2: Goblins
          - Boss
          - [[Hobgoblin, Bob]]
        ```""",
    )
    desk.run("import", "a.md", "-o", "sub/a.yaml")
    for file in ("a.md", "sub/a.yaml"):
        npcs = desk.load(f"system: 5e\nnpcs: {file}").npcs
        assert [(npc.name, npc.hp) for npc in npcs] == [("Goblin", 5), ("Goblin", 99), ("Boss", 99), ("Bob", 11)]
        assert npcs[1].alias == "Small shape"


def test_a_section_replaces_only_its_own_kind(desk):
    desk.write("a.md", "```statblock\nmonster: Knight\nreactions: [[Parry, Mine.], [Duck, Low.]]\n```")
    (knight,) = desk.load("system: 5e\nnpcs: a.md").npcs
    assert [action.text for action in knight.actions if action.cost == "reaction"] == ["Mine.", "Low."]
    assert "Greatsword" in [action.name for action in knight.actions]


def test_a_broken_note_in_a_bestiary_folder_gets_a_warning(desk):
    desk.write("vault/a.md", "```statblock\nname: Goblin\ndesc: Hit: 5 damage\n```")
    (warning,) = desk.load("system: 5e\nbestiary: vault\nnpcs: [Goblin]", warnings=1).diagnostics
    assert warning.where.line == 3 and "colon" in warning.message


MAUL = {"name": "Maul", "entries": ["{@atk mw} {@hit 4} to hit. {@h}7 ({@damage 2d6}) bludgeoning damage."]}
CHANGES = [{"mode": "replaceArr", "replace": "Scimitar", "items": MAUL}, {"mode": "removeArr", "names": "Shortbow"}]
CHANGED_GOBLINS = {
    "own.yaml": "- {from: Goblin, actions-: [scimitar, Shortbow], traits-: Nimble Escape, actions+: [Maul +4 (2d6)]}",
    "note.md": "```statblock\nmonster: Goblin\nactions-: [{name: Scimitar}, Shortbow]\n"
    "traits-: [{name: Nimble Escape}]\nactions+: [{name: Maul, attack_bonus: 4, damage_dice: 2d6}]\n```",
    "copy.json": json.dumps(
        {
            "monster": [
                {
                    "name": "Cinder",
                    "_copy": {
                        "name": "Goblin",
                        "_mod": {"action": CHANGES, "trait": {"mode": "removeArr", "names": ["Nimble Escape"]}},
                    },
                }
            ]
        }
    ),
}


@pytest.mark.parametrize("name", CHANGED_GOBLINS)
def test_inherited_actions_and_traits_can_be_taken_away(desk, name):
    desk.write(name, CHANGED_GOBLINS[name])
    assert desk.run("import", name, "-o", "imported.yaml").exit_code == 0
    for goblin in desk.load(f"system: 5e\nnpcs: [{name}, imported.yaml]").npcs:
        assert [(each.name, each.to_hit, each.average_damage) for each in goblin.actions] == [("Maul", 4, 7)]
        assert (goblin.ac, goblin.traits) == (15, [])


def test_taking_away_what_is_not_there_gets_a_warning(desk):
    (warning,) = desk.load("system: 5e\nnpcs: [{from: Goblin, actions-: [Shortbw]}]", warnings=1).diagnostics
    assert "Shortbow" in warning.hint


def test_a_copy_names_the_changes_that_are_not_made(desk):
    copy = {"name": "Goblin", "_mod": {"_": {"mode": "scalarAddHit", "scalar": 2}}}
    desk.write("a.json", json.dumps({"monster": [{"name": "Cinder", "_copy": copy}]}))
    assert "scalarAddHit" in desk.load("system: 5e\nnpcs: a.json").npcs[0].traits[-1].text


def test_dice_roller_code_and_thousands_are_read(desk):
    text = (
        "*Melee Weapon Attack:* `dice:1d20+5|noform|text(+5)` to hit. *Hit:* `dice:1d6+3|avg|text(6)` (`1d6 + 3`) fire"
    )
    desk.write("a.md", f'```statblock\nname: Ember\nhp: "1,020 (120d10)"\nactions: [[Claw, "{text} damage."]]\n```')
    (ember,) = desk.load("system: 5e\nnpcs: a.md").npcs
    assert (ember.hp, ember.actions[0].to_hit, ember.actions[0].damage) == (1020, 5, "1d6+3 fire")


def test_a_row_with_only_an_attack_belongs_to_the_creature_above(desk):
    rows = "Name,AC,Attack,Atk Bonus,Damage\nThug,11,Mace,4,1d6+2\n,,Crossbow,2,1d10\nRat,10,,,\nAverage,10.5,,,"
    desk.write("a.csv", rows)
    thug, rat = desk.load("system: 5e\nnpcs: a.csv", warnings=1).npcs
    assert [(each.name, each.to_hit) for each in thug.actions] == [("Mace", 4), ("Crossbow", 2)] and not rat.actions


def test_a_sheet_on_its_side_is_refused(desk):
    desk.write("a.csv", "Name,Wren,Odo\nAC,15,18\nHP,24,30")
    assert "a.csv:1:1: error: this sheet has its headings down the side" in desk.fault("system: 5e\nparty: a.csv")


def test_import_refuses_data_with_no_creature_in_it(desk):
    desk.write("a.json", '[{"model": "spell", "pk": 1}]')
    result = desk.run("import", "a.json")
    assert result.exit_code == 1 and "no creatures in a.json" in result.output


def test_a_workbooks_accents_join_their_letters(desk):
    book = openpyxl.Workbook()
    book.active.append(["name", "hp"])
    book.active.append(["Z\u030cofie", 3])
    book.save("a.xlsx")
    assert desk.load("system: 5e\nnpcs: a.xlsx").npcs[0].name == "\u017dofie"
