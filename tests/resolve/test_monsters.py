import json

import paper
import pytest

from printkit.read.library.built_in import built_in_library

MONSTERS = built_in_library("srd-5.1").shelves["creatures"]


@pytest.mark.parametrize(
    ("entry", "name", "count"),
    [
        ("Wolf", "Wolf", 1),
        ("4 wolves", "Wolf", 4),
        ("WOLF x4", "Wolf", 4),
        ("4: Wolf", "Wolf", 4),
        ("'4: Wolf'", "Wolf", 4),
        ("2 harpies", "Harpy", 2),
        ("3 swarms of bats", "Swarm of Bats", 3),
        ("2 liches", "Lich", 2),
        ("2 werewolves", "Werewolf", 2),
        ("Will-o’-wisp", "Will-o'-Wisp", 1),
    ],
)
def test_shorthands(desk, entry, name, count):
    (npc,) = desk.load(f"system: 5e\nnpcs:\n  - {entry}").npcs
    assert (npc.name, npc.count) == (name, count)


def test_from_overrides_and_adds(desk):
    snag, plain = desk.load("system: scs\nnpcs: [{from: Goblin, name: Snag, hp: 12, actions+: [Jeer]}, Goblin]").npcs
    assert (snag.ac, snag.hp, plain.hp) == (15, 12, 7)
    assert [action.name for action in snag.actions] == ["Scimitar", "Shortbow", "Jeer"]
    assert len(plain.actions) == 2


def test_a_bestiary_comes_first_and_may_build_on_the_built_in_monster(desk):
    desk.write("book/a.yaml", "npcs: [{name: Goblin, from: Goblin, hp: 99}, {name: Broken, hp: lots}]")
    desk.write("book/b.yaml", "- {name: Goblin, hp: 1}")
    desk.write("book/shopping.md", "Rope: 50 ft: maybe")
    (goblin,) = desk.load("system: 5e\nbestiary: book\nnpcs: [goblins]").npcs
    assert (goblin.hp, goblin.ac) == (99, 15)


def test_riders_and_counts_are_figures(desk):
    wolf, dragon = desk.load("system: 5e\nnpcs: [Wolf, Adult Red Dragon]").npcs
    assert (wolf.actions[0].dc, wolf.actions[0].save, wolf.actions[0].applies) == (11, "str", "Prone")
    actions = {action.name: action for action in dragon.actions}
    assert actions["Multiattack"].makes == {"Frightful Presence": 1, "Bite": 1, "Claw": 2}
    assert (actions["Fire Breath"].recharge, actions["Fire Breath"].damage) == (5, "18d6 fire")
    assert (actions["Wing Attack"].cost, actions["Wing Attack"].points) == ("legendary", 2)


def test_settled_armor_classes():
    assert [int(MONSTERS.find(name)["ac"]) for name in ("Azer", "Lizardfolk", "Basilisk", "Giant Elk")] == [
        17,
        15,
        15,
        14,
    ]


@pytest.mark.parametrize(
    ("system", "kept", "dropped"), [("illevar", {}, "dex"), ("ultra-bastard", {"ac": 15, "hp": 22}, "cha")]
)
def test_another_system_takes_only_what_fits(desk, system, kept, dropped):
    encounter = desk.load(f"system: {system}\nnpcs: [Gnoll]", warnings=1)
    gnoll = encounter.npcs[0]
    assert {key: gnoll[key] for key in ("ac", "hp", "dex") if gnoll.get(key) is not None} == kept
    assert encounter.diagnostics[0].where.line == 2 and dropped in encounter.diagnostics[0].message


def test_all_monsters_print_as_stat_cards_with_the_credit(desk):
    names = [monster["name"] for monster in MONSTERS]
    pdf = desk.build(f"system: 5e\naids: [stat-cards]\nnpcs: {json.dumps(names)}")["stat-cards"]
    assert paper.lacking(pdf, *names, "SRD 5.1", "CC-BY") == []
    assert paper.print_faults(pdf) == []


def test_a_question_mark_blanks_an_inherited_figure(desk):
    (goblin,) = desk.load('system: 5e\nnpcs: [{from: Goblin, Hit Points: "?"}]').npcs
    assert (goblin.ac, goblin.hp) == (15, None)
