"""A PC's classes give its level, its spell slots and its spell DC."""

import pytest
from paper import lacking

from printkit.systems.dnd5e.classes import without_level

OF_2014 = ["system: 5e", "system: scs"]
OF_2024 = ["system: 5e-2024", "system: scs\noptions: {edition: 2024}"]


def hero(desk, keys, system="system: 5e"):
    encounter = desk.load(f"{system}\nparty: [{{name: Tam, {keys}}}]")
    return encounter.party[0], [each.message for each in encounter.diagnostics]


@pytest.mark.parametrize("system", OF_2014 + OF_2024)
@pytest.mark.parametrize(
    ("written", "slots"),
    [
        ("Wizard 1", [2]),
        ("Life Cleric 5", [4, 3, 2]),
        ("Bard 10", [4, 3, 3, 3, 2]),
        ("Sorcerer 18", [4, 3, 3, 3, 3, 1, 1, 1, 1]),
        ("Druid 20", [4, 3, 3, 3, 3, 2, 2, 1, 1]),
        ("Paladin 5", [4, 2]),
        ("Ranger 19", [4, 3, 3, 3, 2]),
        ("Artificer 1", [2]),
        ("Fighter 7", []),
        ("Fighter 7 (Eldritch Knight)", [4, 2]),
        ("Arcane Trickster 2", []),
        ("Arcane Trickster Rogue 19", [4, 3, 3, 1]),
        ("Paladin 5 / Fighter 2", [4, 2]),
        ("Ranger 4 / Wizard 3", [4, 3, 2]),
        ("Eldritch Knight 5 / Wizard 2", [4, 2]),
    ],
)
def test_slots_follow_the_class_and_its_level(desk, system, written, slots):
    assert hero(desk, f"class: {written}", system)[0]["slots"] == slots


@pytest.mark.parametrize(
    ("written", "in_2014", "in_2024"),
    [("Paladin 1", [], [2]), ("Ranger 1 / Druid 2", [3], [4, 2]), ("Paladin 5 / Sorcerer 2", [4, 3], [4, 3, 2])],
)
def test_half_casters_start_and_round_by_the_edition(desk, written, in_2014, in_2024):
    for systems, slots in ((OF_2014, in_2014), (OF_2024, in_2024)):
        assert [hero(desk, f"class: {written}", each)[0]["slots"] for each in systems] == [slots, slots]


def test_a_rule_set_that_takes_all_of_5e_has_the_slots_too(desk):
    desk.write("own.yaml", "from_5e: all\nstats: {level: number, class: text}")
    assert hero(desk, "class: Cleric 3", "system: own.yaml")[0]["slots"] == [4, 2]


def test_a_rule_set_with_its_own_pact_slots_keeps_them_and_its_spells(desk):
    desk.write("own.yaml", "extends: 5e\nstats: {pact_slots: number}")
    fight = "system: own.yaml\nparty: [{name: Tam, class: Warlock 5, pact_slots: 7, spells: [Hellish Rebuke]}]"
    assert desk.load(fight).party[0]["pact_slots"] == 7 and "spell-cards" in desk.build(fight, pencil=True)


@pytest.mark.parametrize(
    "written",
    ["Fighter 2 / Wizard 3", "Wizard 3, Fighter 2", "Fighter2/Wizard3", "Fighter 2 Wizard 3", "Fighter/Wizard 2/3"]
    + ["2 Fighter & 3 Wizard", "Ftr 2 + Wiz 3", "Level 2 fighter and level 3 wizard", "Fighter (2), Wizard (3)"]
    + ["Fighter 2 (Champion) / Wizard 3, School of Evocation", "3rd-level Wizard; 2nd-level Fighter"],
)
def test_two_classes_as_people_write_them(desk, written):
    tam, messages = hero(desk, f"class: '{written}', int: 16")
    assert (tam["level"], tam["slots"], tam["dc"], messages) == (5, [4, 2], 14, [])


@pytest.mark.parametrize("keys", ["class: Fighter 2 / Wizard, level: 5", "class: Wizard 3 / Evoker, level: 3"])
def test_the_whole_level_settles_what_the_class_leaves_open(desk, keys):
    assert hero(desk, keys)[0]["slots"] == [4, 2]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("class: Fighter/Wizard, level: 5", "level in each casting class is not known"),
        ("class: Fighter/Wizard 5", "does not give each class's level"),
        ("class: Fighter 2 / Wizard 3, level: 6", "makes level 5, but `level` is 6"),
        ("class: Blood Hunter 3 / Wizard 2", "not in the books"),
        ("class: Wizard, level: 21", "end at level 20"),
    ],
)
def test_slots_that_are_not_sure_stay_blank_with_a_message(desk, keys, cause):
    tam, messages = hero(desk, keys)
    assert tam["slots"] == [] and any(cause in message for message in messages)


@pytest.mark.parametrize(
    ("system", "classes", "slots", "more"),
    [("5e", "Paladin 3 / Ranger 3", [3], [4, 2]), ("5e-2024", "Ranger 3 / Paladin 3", [4, 2], [4, 3])],
)
def test_two_half_casters_get_the_slots_that_both_readings_give(desk, system, classes, slots, more):
    encounter = desk.load(f"system: {system}\nparty: [{{name: Tam, class: {classes}}}]")
    (note,) = encounter.diagnostics
    assert list(encounter.party[0]["slots"]) == slots and f"`slots: {more}`" in note.hint


def test_a_hero_with_two_casting_abilities_is_told_the_figures_of_both(desk):
    kit = desk.build("system: 5e\nparty: [{name: Tam, class: Cleric 1 / Wizard 4, int: 18, wis: 14}]")
    for aid in ("hero-cards", "cheat-sheet"):
        assert not lacking(kit[aid], "Spell DCs Wis 13, Int 15", "Spell attacks Wis +5, Int +7")


@pytest.mark.parametrize(
    ("keys", "passive"),
    [("skills: {Perception: 5}", 15), ("skills: {perception: 5}, passive_perception: 20", 20), ("wis: 14", None)],
)
def test_passive_perception_follows_a_stated_bonus(desk, keys, passive):
    assert hero(desk, keys)[0]["passive_perception"] == passive


def test_two_casting_abilities_leave_the_dc_and_the_attack_blank(desk):
    keys = "class: Cleric 1 / Wizard 4, int: 18, to_hit: 3, spells: [Fire Bolt]"
    tam, (message,) = hero(desk, f"{keys}, wis: 14")
    assert (tam["dc"], tam["spells"][0]["to_hit"]) == (None, None) and "wis and int" in message
    assert hero(desk, f"{keys}, wis: 18")[0]["dc"] == hero(desk, f"{keys}, wis: 14, casting: int")[0]["dc"] == 15


@pytest.mark.parametrize("stated", [[2], []])
def test_stated_slots_win(desk, stated):
    assert hero(desk, f"class: Wizard 5, slots: {stated}")[0]["slots"] == stated


@pytest.mark.parametrize(("level", "slots"), [(1, [1]), (2, [2]), (5, [0, 0, 2]), (17, [0, 0, 0, 0, 4])])
def test_a_warlocks_slots_are_of_one_level(desk, level, slots):
    tam, _ = hero(desk, f"class: Warlock, level: {level}")
    assert tam["slots"] == tam["pact_slots"] == slots


def test_a_warlock_casts_at_the_level_of_its_slots(desk):
    spells = "[Hellish Rebuke, Misty Step, {from: Burning Hands, damage: 5d6 fire}, {from: Shatter, uses: 1}]"
    tam, _ = hero(desk, f"class: Warlock 5, spells: {spells}")
    assert [(spell["level"], spell["damage"]) for spell in tam["spells"]] == [
        (3, "4d10 fire"),
        (2, None),
        (1, "5d6 fire"),
        (2, "3d8 thunder"),
    ]


def test_pact_slots_print_apart_from_the_others(desk):
    fight = "system: 5e\nparty: [{name: Tam, class: Paladin 5 (Devotion) + Warlock 2, cha: 16, spells: [Bless]}]"
    (tam,) = desk.load(fight).party
    assert (tam["level"], tam["dc"], tam["slots"], tam["pact_slots"]) == (7, 14, [4, 2], [2])
    kit = desk.build(fight, aids=["hero-cards", "spell-cards"])
    assert not lacking(kit["hero-cards"], "Slots: 1st", "Pact slots, short rest: 1st")
    assert not lacking(kit["spell-cards"], "back after a short rest")


@pytest.mark.parametrize(
    ("written", "shown"),
    [("Level 3 Wizard", "Wizard"), ("Paladin 5 (Devotion)", "Paladin (Devotion)"), ("Bard 2 / Monk 1",) * 2],
)
def test_a_caption_gives_the_level_once(written, shown):
    assert without_level(written) == shown
