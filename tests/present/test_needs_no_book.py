"""What the DM would otherwise look up is on the aid that is in hand."""

import pytest
from paper import lacking, pages, squeezed, text

HERO = "party: [{name: Ada, ac: 14, hp: 27}]\n"
GRID = "{round-tracker: {style: grid}}"
TOKENS = "{status-tokens: {key: false}}"


def ram(*actions, **keys):
    return f"{HERO}npcs: [{dict(name='Ram', actions=list(actions), **keys)}]"


def printed(desk, system, aid, lines):
    (path,) = desk.build(f"system: {system}\naids: [{aid}]\n{lines}", strict=False).values()
    return path


@pytest.mark.parametrize(
    ("system", "aid", "lines", "phrases"),
    [
        ("5e", "stat-cards", "npcs: [Ettercap, Spy]", ["DC 11", "AC 10", "Stealth", "Bonus actions Cunning Action"]),
        ("5e", "initiative-tents", "npcs: [Young Red Dragon, Priest]", ["Breath", "Guiding Bolt"]),
        ("5e", "cheat-sheet", "npcs: [Ghast]", ["Fails Str and Dex saves"]),
        ("5e", "creature-tokens", "npcs: [Boar]", ["game-icons.net"]),
        ("5e", "spell-cards", "party: [{name: Ada, level: 11, spells: [Ray of Frost, Shatter]}]", ["Ada", "3d8"]),
        ("5e-2024", "screen-insert", "", ["Influence", "Study"]),
        ("scs", "hit-table", ram({"name": "Hail", "dc": 19, "save": "con", "damage": "5d4"}), ["Hail", "19", "5d4"]),
        ("scs", "hit-table", f"{HERO}npcs: [Wyvern, Priest]", ["7d6", "Guiding Bolt", "4d6", "Death saves", "27"]),
        ("scs", "cheat-sheet", "npcs: [Aboleth]", ["Legendary uses: 3 in each round"]),
        ("scs", "cheat-sheet", "options: {edition: 2024}\nnpcs: [Troll]", ["SRD 5.2.1"]),
        ("scs", "screen-insert", "options: {standard_ac: 13}\nnpcs: [Troll]", ["†"]),
        ("quick-combat", "hit-table", ram({"name": "Rockslide", "hits": 3}), ["Rockslide"]),
        (
            "quick-combat",
            "hit-table",
            "party: [{name: Ada, surges: 7}]\nnpcs: [{name: Kid, count: 11, rank: minion}]",
            ["Surges", "Kid 11"],
        ),
        ("quick-combat", "screen-insert", "", ["power"]),
        (
            "illevar",
            "hit-table",
            ram({"name": "Bleat", "applies": "Stun 3", "check": 7}).replace("ac: 14, ", ""),
            ["Stun 3", "7"],
        ),
        ("illevar", "hit-table", "terrain: [Freezing]\nparty: [{name: Ada, hp: 27}]", ["Freezing failures"]),
        ("illevar", "ability-cards", "cards: [{name: Hop, shift: 1}]", ["up or down"]),
        ("illevar", "turn-order-cards", "npcs: [{name: Ram, count: 2}, {name: Rat, count: 12}]", ["Ram", "Rat", "12"]),
        (
            "illevar",
            "cheat-sheet",
            "fights: [{title: Pass, zones: [{position: 1, effect: Burning Zone, text: 5d4 fire}]}, "
            "{title: Peak, terrain: [Freezing]}]",
            ["Pass", "5d4", "Peak", "Freezing"],
        ),
        ("world-of-roleplay", GRID, "npcs: [{name: Ram, count: 7}, {name: Kid, count: 5}]", ["Ram 7", "Kid 5"]),
        (
            "world-of-roleplay",
            "action-cycle",
            "cycles: [{name: Climb, rounds: 9}, {name: Fall, rounds: 7}]",
            ["15", "16"],
        ),
        (
            "world-of-roleplay",
            "hit-table",
            ram({"name": "Hail", "kind": "save", "damage": "5d4 frost"}, int=14),
            ["Hail", "5d4"],
        ),
        (
            "world-of-roleplay",
            "cheat-sheet",
            "hazards: [{name: Scree, notice: 23}]\ntreasure: [88 sp]",
            ["Scree", "23", "88 sp"],
        ),
        ("ultra-bastard", GRID, f"options: {{initiative: group}}\n{ram()}", ["modifier"]),
        (
            "ultra-bastard",
            "hit-table",
            ram({"name": "Hail", "kind": "spell", "dc": 12, "damage": "5d4"}),
            ["Hail", "5d4"],
        ),
    ],
)
def test_the_aid_has_what_its_moment_needs(desk, system, aid, lines, phrases):
    assert lacking(printed(desk, system, aid, lines), *phrases) == []


@pytest.mark.parametrize(
    ("system", "aid", "lines", "counts"),
    [
        ("5e", "stat-cards", "npcs: [2 badgers, Ogre, Badger]", {"Keen Smell": 1}),
        ("5e", "stat-cards", "fights: [{npcs: [Badger]}, {npcs: [3 badgers]}]", {"Keen Smell": 1}),
        ("5e", "initiative-tents", "npcs: [4 boars]", {"Tusk": 1}),
        ("5e", "area-templates", "npcs: [Hell Hound]", {"15 ft": 1, "cone": 1, "Hound": 0, "Breath": 0}),
        ("scs", "cheat-sheet", "npcs: [Ghast]", {"each turn": 0}),
        ("illevar", "ability-cards", "cards: [{name: Butt, shift_target: 2, direction: up}]", {"up or down": 0}),
        ("illevar", "action-cycle", "terrain: [Freezing]", {"Poison terrain": 0}),
        ("ultra-bastard", "hit-table", ram({"name": "Butt", "to_hit": 4}), {"20 can miss": 0}),
    ],
)
def test_the_aid_says_nothing_twice_or_out_of_place(desk, system, aid, lines, counts):
    words = squeezed(text(printed(desk, system, aid, lines)))
    assert {phrase: words.count(squeezed(phrase)) for phrase in counts} == counts


@pytest.mark.parametrize(
    ("system", "aid", "lines", "phrase", "least"),
    [
        ("scs", "{status-tokens: {all: true, key: false}}", f"{HERO}npcs: [8 boars]", "Reaction spent", 9),
        ("illevar", TOKENS, "npcs: [{name: Kid, count: 11}]", "Acted", 11),
        (
            "ultra-bastard",
            "cheat-sheet",
            "options: {initiative: group}\n" + ram({"name": "Sling", "kind": "ranged", "again": "true", "to_hit": 1}),
            "Sling",
            2,
        ),
    ],
)
def test_there_is_one_for_each_who_needs_it(desk, system, aid, lines, phrase, least):
    assert squeezed(text(printed(desk, system, aid, lines))).count(squeezed(phrase)) >= least


def test_a_screen_has_the_panels_that_are_asked_for(desk):
    desk.write("tolls.csv", "Load,Toll\nMule,4 cp")
    aid = "{screen-insert: {panels: [[dcs], [conditions, Tolls]]}}"
    first, second = map(squeezed, pages(printed(desk, "5e", aid, "tables: [{name: Tolls, rows: tolls.csv}]")))
    assert "nearlyimpossible" in first and "mule" in second and "stunned" in second


def test_a_cards_own_back_and_a_gap_take_their_room(desk):
    deck = "system: 5e\naids: [ability-cards]\ncards: [{name: Map, text: Torn., %s}]"
    assert "Go north" in pages(desk.build(deck % "back: Go north.", duplex="long")["ability-cards"])[1]
    assert [len(pages(desk.build(deck % "count: 8", gap=gap)["ability-cards"])) for gap in ("0mm", "12mm")] == [1, 2]


def test_a_blank_kit_fits_small_paper_and_a_theme_has_other_scripts(desk):
    assert desk.build("system: scs", paper="a5", margin="10mm", strict=False)
    sheet = desk.build("system: 5e\naids: [cheat-sheet]\nparty: [{name: Ζωή}, {name: Фёдор}]", theme="tome")
    assert lacking(sheet["cheat-sheet"], "Фёдор") == []
