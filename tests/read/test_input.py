"""The encounter file as people type and save it, and its errors."""

import zipfile

import pytest
from PIL import Image

import printkit

CLEAN = "system: scs\nparty:\n  - name: Zoë d’Arc\n    ac: 15\n    hp: 24\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("  ", "\t").encode(),
        CLEAN.replace("  ", "\xa0\xa0").replace("ac: ", "ac:\xa0").encode(),
        CLEAN.replace("ë", "e\u0308").encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        "System: SCS\nPlayers:\n- {Name: Zoë d’Arc, Armour Class: 15 (mail), Hit-Points: '+24'}\n-\n".encode(),
    ],
)
def test_saved_forms_read_alike(desk, saved):
    assert desk.load(saved).as_json() == desk.load(CLEAN).as_json()


@pytest.mark.parametrize("name", ["No", "1:30", "010", "1e3", "D&D", "<b>", "null x", 'Grik "the Bold"'])
def test_text_is_text(desk, name):
    assert desk.load(f"system: scs\nparty:\n  - name: {name}").party[0].name == name


@pytest.mark.parametrize(
    ("typed", "hp"),
    [("010", 10), ("1,310", 1310), ("15 (2d8 + 6)", 15), ("'?'", None), ("12.0", 12), ("15 at best", 15)],
)
def test_numbers(desk, typed, hp):
    assert desk.load(f"system: scs\nparty:\n  - name: A\n    hp: {typed}").party[0].hp == hp


def test_other_movement_is_kept(desk):
    bat = desk.load("system: 5e\nnpcs:\n  - name: Bat\n    speed: 5 ft., fly 30 ft.").npcs[0]
    assert (bat.speed, bat.movement) == (5, "fly 30 ft.")


def test_entries_of_one_name_go_on_with_the_numbering(desk):
    encounter = desk.load("""
        system: scs
        party: [{name: Wren, ac: 10}]
        npcs: [{name: Orc, count: 2}, {name: Imp}, {name: Orc, actions: [{name: Axe, to_hit: 1}]}]""")
    assert [npc.labels for npc in encounter.npcs] == [["Orc 1", "Orc 2"], ["Imp"], ["Orc 3"]]
    assert len({npc.id for npc in encounter.npcs}) == 3
    assert encounter.odds[0]["attacker_id"] == encounter.npcs[2].id


def test_every_fault_comes_in_one_run(desk):
    faults = desk.faults("""
        system: scs
        npcs:
          - name: Orc
            ac: high
            count: -2
            hpp: 3
            actions: [{name: Axe, damage: 1d+3}]
            portrait: nobody.png
          - Hobgobiln
        aids: [hit-tabel]""")
    assert [fault.where.line for fault in faults] == [4, 5, 6, 7, 8, 9, 10]
    assert [faults[index].hint for index in (2, 5, 6)] == [
        f"did you mean `{word}`?" for word in ("hp", "Hobgoblin", "hit-table")
    ]


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("npcs:\n  - name: Orc #2", 3, "comment"),
        ("npcs:\n  - name: Orc\n    hp: 1\n    hp: 2", 5, "twice"),
        ("npcs:\n  - name: Orc\n    hp: 1\n    Hit Points: 2", 5, "twice"),
        ("notes: Hit: 5 damage", 2, "quotes"),
        ("notes: **Bold** start", 2, "quotes"),
        ("npcs: [{name: Orc\n\nnotes: x", 2, "bracket"),
        ("cards: [{name: A, text: Duck, then run}]", 2, "comma"),
        ("npcs: [{name: A, hp: 2d8}]", 2, "average"),
        ("npcs: [{hp: 3}]", 2, "no `name`"),
        ("party: heroes.yaml", 2, "heroes.yaml does not exist"),
        ("party: fight.yaml", 2, "includes itself"),
        ("paper: a4", 2, "under `print:`"),
        ("options: {standard_ac: lots}", 2, "`auto`"),
        ("version: 2", 2, "version 2"),
        ("npcs: [{name: A, color: blurple}]", 2, "not a colour"),
        ("npcs: [{name: A, icon: skul}]", 2, "`skull`"),
        ("print: {margin: 5}", 2, "no unit"),
        ("aids: [{status-tokens: {sise: 1in}}]", 2, "`size`"),
        ("aids: [ac-sign]", 2, "nothing to print"),
        ("statuses:\n  " + "Very long " * 24 + ": 1", 3, "does not fit"),
    ],
)
def test_a_fault_names_its_line_and_cause(desk, lines, line, words):
    fault = desk.fault(f"system: scs\n{lines}")
    assert fault.startswith(f"fight.yaml:{line}:") and words in fault


def test_an_old_code_page_gets_a_note_that_advises_utf_8(desk):
    (note,) = desk.load("system: scs\ntitle: Łucja".encode("cp1250")).diagnostics
    assert note.severity == "note" and "Windows-1252" in note.message and "UTF-8" in note.hint


def test_own_keys_get_no_warning(desk):
    assert desk.load("system: scs\nx-mood: grim\nnpcs: [{name: A, x-loot: 3 gp}]").npcs[0]["x-loot"] == "3 gp"


LIMITS = {
    "10 MB": "#" * 10_000_001,
    "50 deep": "x-a: " + "[" * 5_000,
    "1,000,000 nodes": "x-0: &a0 [1]\n" + "".join(f"x-{n}: &a{n} [{f'*a{n - 1},' * 10}]\n" for n in range(1, 9)),
    "limit of 1,000": "npcs: [{name: Rat, count: 1001}]",
    "rounds": "rounds: 1001",
    "1,000 dice": "cards: [{name: A, damage: 1001d6}]",
    "50,000 in a build": "cards:\n" + "- {name: A, text: B, count: 1000}\n" * 51,
    "10,000 in a fight": "npcs:\n" + "- {name: A, count: 1000}\n" * 11,
    "kinds of creature": "rounds: 1000\nnpcs:\n" + "- {name: A}\n" * 101,
    "itself": "npcs: &a [*a]",
}


@pytest.mark.parametrize("name", LIMITS)
def test_limits_are_refused_by_name(desk, name):
    assert name in desk.fault("system: scs\n" + LIMITS[name])


def test_limits_on_other_files(desk):
    with zipfile.ZipFile("big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("sheet.xml", bytes(100_000_001))
    Image.new("1", (10_001, 10_000)).save("big.png")
    desk.write("deep.json", "[" * 60 + "]" * 60)
    desk.write("long.csv", "name\n" + "a\n" * 50_001)
    faults = desk.faults("system: scs\nnpcs: [big.xlsx, deep.json, long.csv, {name: A, portrait: big.png}]")
    assert all(
        any(name in fault.message for fault in faults)
        for name in ("100 MB", "50 deep", "50,000 rows", "100 megapixels")
    )


def test_the_public_api(desk):
    encounter = desk.load("system: scs\ntitle: Ford")
    paths = printkit.build(encounter, out="kits", aid="ac-sign", aids=["hit-table"], paper="A4")
    assert [path.as_posix() for path in paths] == ["kits/fight/hit-table.pdf"]
    assert encounter.title == "Ford" and callable(printkit.load) and callable(printkit.build)
    with pytest.raises(printkit.PrintkitError, match="did you mean `paper`"):
        printkit.build("fight.yaml", papr="a4")


def test_short_forms_of_actions_and_creatures(desk):
    orc, goblin, ogre = desk.load("""
        system: 5e
        npcs:
          - name: Orc
            actions:
              - Bite +4 (1d6+2)
              - Axe: "Melee Weapon Attack: +5 to hit. Hit: 9 (1d12 + 3) slashing damage."
              - {name: Roar, save: DC 13 Wis}
          - Goblin: {hp: 12}
          - monster: Ogre""").npcs
    figures = [(action.name, action.to_hit, action.dc, action.save) for action in orc.actions]
    assert figures == [("Bite", 4, None, None), ("Axe", 5, None, None), ("Roar", None, 13, "wis")]
    assert (goblin.hp, goblin.ac, ogre.hp) == (12, 15, 59)


def test_words_behind_a_number_give_the_key_that_they_name(desk):
    encounter = desk.load("""
        system: quick-combat
        party: [{name: A, ac: 20, ref: 12, will: 15}]
        npcs:
          - {name: B, level: 5 Solo Brute, actions: [{name: Bite, to_hit: +8 vs. Reflex}, Gaze +8 vs Will]}
          - {name: C, level: 5 Elite, rank: minion}""")
    assert [(npc.level, npc.hits) for npc in encounter.npcs] == [(5, 11), (5, 1)]
    assert [matchup.figures["needs"] for matchup in encounter.matchups] == [4, 7]
    (imp,) = desk.load(
        "system: 5e\nnpcs: [{name: Imp, actions: [{name: Web, dc: 13 (Dex)}, {name: B, dc: 9 (8 + Wis)}]}]"
    ).npcs
    assert [(action.dc, action.save) for action in imp.actions] == [(13, "dex"), (9, None)]


@pytest.mark.parametrize("speed", ["9 meters", "7,5 m", "6 squares"])
def test_a_speed_in_other_units_is_not_taken_for_feet(desk, speed):
    desk.write("imp.md", f"```statblock\nname: Imp\nspeed: {speed}\n```")
    npcs = desk.load(f'system: 5e\nnpcs: [{{name: Elf, speed: "{speed}"}}, imp.md]').npcs
    assert [(npc.speed, npc.movement) for npc in npcs] == [(None, speed)] * 2


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("dex: +3", "looks like a modifier"),
        ("str: -1", "looks like a modifier"),
        ("actions: [{name: Axe, damage: 2-7}]", "looks like a range"),
        ("color: #ff0000", "`#` as the start of a comment"),
    ],
)
def test_what_could_be_misread_stops_the_build_on_its_line(desk, keys, words):
    fault = desk.fault(f"system: 5e\nnpcs:\n  - {{name: Imp, {keys}}}\n  - Ogre")
    assert fault.startswith("fight.yaml:3:") and words in fault


def test_a_party_may_be_bare_names(desk):
    party = desk.load("system: 5e\nparty: [Wren, Raven, 2 guards]").party
    assert [(pc.name, pc.ac) for pc in party] == [("Wren", None), ("Raven", None), ("Guard", 16)]
    assert desk.load("system: 5e\nparty: [Knight]").party[0].ac == 18
