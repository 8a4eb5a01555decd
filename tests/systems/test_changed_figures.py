"""What follows from a figure follows a change to it."""

import pytest

from printkit.systems.dnd5e.challenge import challenge_xp


def npc(desk, entry, system="5e", warnings=0):
    return desk.load(f"system: {system}\nnpcs: [{entry}]", warnings).npcs[0]


def action(creature, name):
    return next(each for each in creature["actions"] if each["name"] == name)


@pytest.mark.parametrize(
    ("entry", "xp"),
    [
        ("{from: Ogre, cr: 6}", 2300),
        ("{from: Ogre, cr: 6, xp: 1000}", 1000),
        ("{from: Ogre, cr: tough}", None),
        ("{from: Frog, cr: 0}", 0),
        ("{name: Imp king, cr: 30}", 155_000),
        ("{name: Rat king, cr: 0.25}", 50),
        ("{name: Rat king, cr: ½}", 100),
    ],
)
def test_xp_follows_the_challenge_rating(desk, entry, xp):
    assert npc(desk, entry)["xp"] == xp


@pytest.mark.parametrize("system", ["5e", "5e-2024"])
def test_the_table_of_xp_agrees_with_the_monsters(desk, system):
    names = "Kobold Warrior" if system == "5e-2024" else "Kobold"
    fight = desk.load(f"system: {system}\nnpcs: [{names}, Wolf, Ogre, Troll, Aboleth, Vampire, Balor, Lich, Kraken]")
    assert [challenge_xp(each["cr"]) for each in fight.npcs] == [each["xp"] for each in fight.npcs]


@pytest.mark.parametrize(
    ("system", "xp", "rating"),
    [("5e", 1124, "medium"), ("5e", 1125, "hard"), ("5e", 1500, "deadly"), ("5e", 374, "trivial"), ("5e", 375, "easy")]
    + [("5e-2024", 750, "low"), ("5e-2024", 751, "moderate"), ("5e-2024", 1500, "high"), ("5e-2024", 1501, "beyond")],
)
def test_a_fight_exactly_at_a_threshold_has_that_rating(desk, system, xp, rating):
    text = f"system: {system}\nparty: [{{name: Wren, level: 4, count: 3}}]\nnpcs: [{{name: Foe, xp: {xp}}}]"
    assert desk.load(text).as_json()["difficulty"]["rating"] == rating


def test_a_sign_adds_to_an_amount_but_not_to_a_bonus(desk):
    wolf = npc(desk, "{from: Wolf, Armor Class: +1, hp: −4, speed: +10 ft, initiative: +5}")
    assert [wolf[key] for key in ("ac", "hp", "speed", "initiative")] == [14, 7, 50, 5]


def test_signs_add_up_through_a_bestiary_and_the_short_form(desk):
    desk.write("beasts.yaml", "- {name: Alpha, from: Wolf, hp: +10}")
    fight = desk.load("system: scs\nbestiary: beasts.yaml\nnpcs: [{Alpha: {hp: +5}}, {name: Cub, hp: +5}]")
    assert [each["hp"] for each in fight.npcs] == [26, 5]


def test_a_sign_with_nothing_to_add_to_leaves_a_blank(desk):
    desk.write("beasts.yaml", "- {name: Wisp}")
    assert desk.load("system: 5e\nbestiary: beasts.yaml\nnpcs: [{from: Wisp, hp: +10}]", 1).npcs[0]["hp"] is None


def test_a_sign_cannot_take_a_figure_below_nothing(desk):
    assert "fight.yaml:2:25: error: hp: `-20` takes its own 11 to -9" in desk.fault(
        "system: 5e\nnpcs: [{from: Wolf, hp: -20}]"
    )


def test_strength_moves_the_attacks_that_use_it(desk):
    ogre = npc(desk, "{from: Ogre, str: 24, actions+: [{name: Kick, to_hit: 6, damage: 1d4+4}]}")
    assert [(each["to_hit"], each["damage"]) for each in ogre["actions"]] == [
        (9, "2d8+7 bludgeoning"),
        (9, "2d6+7 piercing"),
        (6, "1d4+4"),
    ]
    veteran = npc(desk, "{from: Veteran, str: 20}")
    assert (action(veteran, "Longsword")["to_hit"], action(veteran, "Heavy Crossbow")["to_hit"]) == (7, 3)
    assert "1d10+5" in str(dict(action(veteran, "Longsword")))


@pytest.mark.parametrize(("name", "ac"), [("Goblin", 18), ("Orc", 14), ("Knight", 18), ("Wolf", 16)])
def test_dexterity_moves_ac_as_far_as_armor_allows(desk, name, ac):
    assert npc(desk, f"{{from: {name}, dex: 20}}")["ac"] == ac


def test_scores_move_saves_skills_initiative_and_perception(desk):
    dragon = npc(desk, "{from: Young Red Dragon, dex: 14, wis: 18}", "5e-2024")
    assert (dragon["initiative"], dragon["saves"]["dex"], dragon["saves"]["wis"]) == (6, 6, 8)
    assert (dragon["skills"], dragon["passive_perception"]) == ({"perception": 12, "stealth": 6}, 22)
    assert npc(desk, "{from: Ogre, skills: {perception: 3}}")["passive_perception"] == 13


def test_constitution_moves_hit_points_and_a_breath(desk):
    dragon = npc(desk, "{from: Young Red Dragon, con: 25}")
    assert (dragon["hp"], dragon["hit_dice"], action(dragon, "Fire Breath")["dc"]) == (212, "17d10+119", 19)


def test_hit_points_and_hit_dice_agree(desk):
    assert npc(desk, "{from: Ogre, hit_dice: 10d10}")["hp"] == 85
    assert npc(desk, "{from: Ogre, hp: 80}")["hit_dice"] is None
    assert npc(desk, "{from: Ogre, ac: 15}")["hit_dice"] == "7d10+21"


@pytest.mark.parametrize("change", ["int: 20", "dc: +2, to_hit: 8"])
def test_a_casters_spells_follow(desk, change):
    mage = npc(desk, f"{{from: Mage, {change}, ac: +1}}")
    spells = {spell["name"]: spell for spell in mage["spells"]}
    assert (spells["Fireball"]["dc"], action(mage, "Spellcasting")["dc"], spells["Fire Bolt"]["to_hit"]) == (16, 16, 8)
    assert mage["ac_note"] == "16 with mage armor"


def test_a_dc_that_two_scores_could_explain_stays_and_says_so(desk):
    fight = desk.load("system: 5e\nnpcs: [{from: Ghoul, con: 18}]")
    assert action(fight.npcs[0], "Claws")["dc"] == 10
    assert "could come from con or wis" in fight.diagnostics[0].message


def test_a_routine_loses_the_attack_that_is_left_out(desk):
    assert action(npc(desk, "{from: Owlbear, actions-: [Beak]}"), "Multiattack")["makes"] == {"Claws": 1}
    assert npc(desk, "{from: Unicorn, actions: [{name: Horn, to_hit: 7}]}")["legendary"] is None
