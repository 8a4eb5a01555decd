"""World of Roleplay's own creatures, and what its pages tell."""

import pytest
from paper import lacking, text, views_of

import printkit

SYSTEM = "system: world-of-roleplay\n"
DAVE = "party: [{name: Dave, str: 16, int: 13, base_move: 20, gear: [light armor, medium weapon, shield, small bag]}]\n"


def own_creatures(desk):
    listed = desk.run("list", "monsters", "--system", "world-of-roleplay").stdout.splitlines()
    return [line.split("  ")[0] for line in listed[:20]]


def test_its_own_creatures_come_first_and_are_complete(desk):
    names = own_creatures(desk)
    assert {"Goblin", "Orc", "Wolf", "Skeleton", "Bandit", "Ogre", "Mage", "Young Dragon"} <= set(names)
    for npc in desk.load(f"{SYSTEM}npcs: [{', '.join(names)}]").npcs:
        assert None not in [npc[key] for key in ("ac", "hp", "str", "dex", "int", "wil", "initiative", "move_per_ap")]
        assert {"arcane", "willpower"} <= npc["saves"].keys()
        assert all((action["ap"] or 1) <= npc["ap"] for action in npc["actions"])


@pytest.mark.parametrize(
    ("name", "ac", "hp", "attacks"),
    [
        ("Goblin", 15, 7, {"Scimitar": -2, "Shortbow": 4}),
        ("Orc", 13, 15, {"Greataxe": 6, "Javelin": 6}),
        ("Wolf", 13, 11, {"Bite": 2}),
        ("Skeleton", 13, 13, {"Shortsword": 0, "Shortbow": 4}),
        ("Bandit", 12, 11, {"Scimitar": 1, "Light Crossbow": 2}),
        ("Ogre", 11, 59, {"Greatclub": 9, "Javelin": 9}),
        ("Mage", 12, 40, {"Spellcasting": 7, "Dagger": -1}),
    ],
)
def test_a_namesake_of_a_5e_monster_has_its_figures(desk, name, ac, hp, attacks):
    (npc,) = desk.load(f"{SYSTEM}npcs: [{name}]").npcs
    assert (npc["ac"], npc["hp"], npc["ap"]) == (ac, hp, 1)
    assert {action["name"]: action["to_hit"] for action in npc["actions"] if action["to_hit"] is not None} == attacks


def test_a_namesake_is_listed_with_the_figures_that_it_takes(desk):
    listed = desk.run("list", "monsters", "goblin", "--system", "world-of-roleplay").stdout.splitlines()
    assert listed[0].split() == ["Goblin", "AC", "15", "7", "HP", "small", "humanoid"]


def test_gear_beside_a_ready_creature_sets_its_initiative(desk):
    assert desk.load(SYSTEM + "npcs: [{from: Ogre, gear: [shield]}]").npcs[0]["initiative"] == 3


def test_ready_creatures_are_marked_as_untested_and_credited(desk):
    sheet = desk.build(SYSTEM + "aids: [cheat-sheet]\nnpcs: [Goblin]")["cheat-sheet"]
    assert not lacking(sheet, "printkit's own, and untested", "Wizards of the Coast")


def test_a_borrowed_monster_brings_no_rule_of_5e(desk):
    desk.write("fight.yaml", SYSTEM + "aids: [cheat-sheet]\nnpcs: [Spy, Adult Red Dragon, Priest, Ghoul]")
    (sheet,) = printkit.build("fight.yaml")
    foreign = ["advantage", "bonus action", "legendary", "slot", "Disengage", "paralyzed"]
    assert lacking(sheet, *foreign) == foreign
    assert not lacking(sheet, "A helpless creature has no turn", "A save with no DC", "roll a d6")


def test_dice_that_name_a_score_add_all_of_it_above_ten(desk):
    (pc,) = desk.load(SYSTEM + "party: [{name: Dave, str: 16, actions: [{name: Axe, damage: 1d8+STR}]}]").party
    assert str(pc["actions"][0]["damage"]) == "1d8+6"


def test_a_hero_card_has_the_players_own_rolls_and_the_rules(desk):
    card = desk.build(SYSTEM + DAVE + "aids: [hero-cards]")["hero-cards"]
    assert not lacking(card, "1d10 +8", "120 ft", "360 ft", "d20 +6 against AC", "DC 13 (mind 23)")
    assert not lacking(card, "15 or more over AC", "natural 1", "Talk with someone unsurprised")


def test_only_a_hero_who_may_cast_is_offered_a_spell(desk):
    fighter = "party: [{name: Dave, int: 13, actions: [{name: Axe, damage: 1d8}]}]\n"
    assert "DC 13" not in text(desk.build(SYSTEM + fighter + "aids: [hero-cards]")["hero-cards"])


def test_the_ambush_is_not_part_of_every_round(desk):
    phases = views_of(desk.load(SYSTEM)).fight.rules.phases.value
    assert [phase.name for phase in phases if phase.track] == ["Initiative", "Turn"]


def test_a_save_that_nobody_has_a_bonus_for_has_a_box_for_each_target(desk):
    fight = "party: [{name: Ann}, {name: Bo}]\nnpcs: [{name: Hag, int: 15, actions: [{name: Hold, kind: save}]}]"
    assert text(desk.build(f"{SYSTEM}aids: [hit-table]\n{fight}")["hit-table"]).count("to save") == 2


def test_a_thrown_weapon_is_aimed_with_dexterity(desk):
    pages = desk.build(SYSTEM + "aids: [cheat-sheet, hit-table]\nparty: [{name: Hew, ac: 16}]\nnpcs: [Mage, Orc]")
    assert not lacking(pages["cheat-sheet"], "Thrown d20 +4 instead", "Thrown d20 +2 instead")
    assert not lacking(pages["hit-table"], "17+", "thrown 12+", "thrown 14+")


@pytest.mark.parametrize(("dealt", "listed"), [("cold", "frost"), ("frost", "cold")])
def test_cold_and_frost_are_one_type(desk, dealt, listed):
    party = f"party: [{{name: Ann, ac: 12, saves: {{{listed}: 7}}, defense: {{{listed}: 3}}}}]\n"
    spells = f"{{name: Bolt, kind: spell, damage: 1d6 {dealt}}}, {{name: Nova, kind: save, damage: 1d6 {dealt}}}"
    pages = desk.build(
        f"{SYSTEM}aids: [cheat-sheet, hit-table]\n{party}npcs: [{{name: Hag, int: 12, actions: [{spells}]}}]"
    )
    assert not lacking(pages["hit-table"], "13+", "+7")
    assert not lacking(pages["cheat-sheet"], "same as frost")


@pytest.mark.parametrize(("bonus", "hopeless"), [(6, True), (7, False)])
def test_a_save_beyond_the_die_is_marked(desk, bonus, hopeless):
    fight = f"party: [{{name: Ann, ac: 12, saves: {{willpower: {bonus}}}}}]\nnpcs: [Mage]"
    assert ("cannot save" in text(desk.build(f"{SYSTEM}aids: [hit-table]\n{fight}")["hit-table"])) == hopeless


def test_only_a_spell_with_no_range_has_a_blank_for_it(desk):
    actions = "{name: Bolt, kind: spell}, {name: Ray, kind: spell, range: 60 ft}, {name: Staff, damage: 1d6}"
    pages = desk.build(f"{SYSTEM}aids: [hero-cards]\nparty: [{{name: Ann, int: 16, actions: [{actions}]}}]")
    assert text(pages["hero-cards"]).count("_____") == 1
    assert not lacking(pages["hero-cards"], "60 ft")


@pytest.mark.parametrize(
    ("foe", "ruling"),
    [("Ogre", "reaches the longer"), ("{name: Hag, actions: [{name: Boo, applies: Fleeing}]}", "on moving away")],
)
def test_a_ruling_is_on_the_cheat_sheet_only_if_the_fight_needs_it(desk, foe, ruling):
    assert not lacking(desk.build(f"{SYSTEM}aids: [cheat-sheet]\nnpcs: [{foe}]")["cheat-sheet"], ruling)
    assert lacking(desk.build(f"{SYSTEM}aids: [cheat-sheet]\nnpcs: [Wolf]")["cheat-sheet"], ruling)


def test_a_casters_card_tells_how_her_spell_is_saved_and_how_long_it_lasts(desk):
    nova = "{name: Nova, kind: save, damage: 1d6 cold, applies: Frozen}"
    card = desk.build(f"{SYSTEM}aids: [hero-cards]\nparty: [{{name: Ann, int: 16, actions: [{nova}]}}]")["hero-cards"]
    assert not lacking(card, "Counts as frost", "next turn ends", "no turn, reactions, spells or abilities")


def test_players_are_told_whose_talk_ends_surprise(desk):
    assert not lacking(desk.build(SYSTEM + "aids: [action-cycle]")["action-cycle"], "someone unsurprised")


def test_each_creature_has_one_box_for_its_position(desk):
    pages = desk.build(f"{SYSTEM}{DAVE}aids: [cheat-sheet, hit-table]\nnpcs: [3 goblins, Wolf]")
    assert text(pages["hit-table"]).lower().count("position") == 5
    assert "position" not in text(pages["cheat-sheet"]).lower()


def test_with_no_hit_table_the_foes_positions_are_on_the_cheat_sheet(desk):
    pages = desk.build(f"{SYSTEM}aids: [cheat-sheet]\nnpcs: [3 goblins, Wolf]")
    assert text(pages["cheat-sheet"]).lower().count("position") == 4


@pytest.mark.parametrize(("saves", "bonus"), [("{}", "+13"), ("{willpower: 0}", "+0"), ("{willpower: 17}", "+17")])
def test_a_will_save_is_the_wil_score_unless_one_is_listed(desk, saves, bonus):
    fight = f"system: world-of-roleplay\nparty: [{{name: Ann, ac: 12, wil: 13, saves: {saves}}}]\n"
    fight += "npcs: [{name: Hag, int: 10, actions: [{name: Daze, mind: true}]}]"
    kit = desk.build(fight, aids=["hero-cards", "hit-table"])
    assert lacking(kit["hero-cards"], f"Will save {bonus}") == []
    assert lacking(kit["hit-table"], f"{bonus} to save") == []
