"""Dice that name a stat, such as `1d8+STR`."""

import pytest
from paper import lacking, print_faults, text


def action(desk, damage, system="illevar", stats="str: 2, dex: -1, weapon: 1d6"):
    encounter = desk.load(
        f"system: {system}\nparty: [{{name: Bo, {stats}, actions: [{{name: Hit, damage: '{damage}'}}]}}]"
    )
    return encounter.party[0]["actions"][-1]


@pytest.mark.parametrize(
    ("typed", "rolled"),
    [
        ("1d8+STR", "1d8+2"),
        ("1d8 + str", "1d8+2"),
        ("1d8 + your Strength modifier", "1d8+2"),
        ("STR + 1d8", "1d8+2"),
        ("1d8+STR+3", "1d8+5"),
        ("1d8-DEX", "1d8+1"),
        ("1d8+STR+DEX magic", "1d8+1 magic"),
        ("1d8 fire + STR", "1d8+2 fire"),
        ("1d8+STR plus 1d4+DEX magic", "1d8+2 plus 1d4-1 magic"),
        ("1d8+STR or 1d10+STR", "1d8+2 or 1d10+2"),
        ("WEAPON+1d6+STR", "2d6+2"),
        ("STR", "2"),
        ("1d8+STR+MDEF", "1d8+MDEF+2"),
        ("1d6 anti-defence", "1d6 anti-defence"),
    ],
)
def test_an_owners_stats_are_added(desk, typed, rolled):
    assert action(desk, typed)["damage"] == rolled


def test_a_score_adds_its_modifier_or_what_the_rule_set_says(desk):
    assert action(desk, "1d8+STR slashing", "5e", "str: 17")["damage"] == "1d8+3 slashing"
    desk.write("own.yaml", "stats: {raw_might: {score: true}}\nscore_bonus: score - 10")
    assert action(desk, "d6 + Raw Might", "own.yaml", "raw_might: 17")["damage"] == "1d6+7"


def test_a_changed_stat_moves_inherited_dice_and_their_critical(desk):
    (ogre,) = desk.load("system: illevar\nnpcs: [{from: Ogre, str: 7}]").npcs
    club = next(each for each in ogre["actions"] if each["name"] == "Greatclub")
    assert (club["damage"], club["crit_damage"]) == ("1d10+7", 17)


@pytest.mark.parametrize("system", ["illevar", "scs", "5e", "world-of-roleplay"])
def test_a_card_with_no_owner_prints_the_name_and_no_figure_made_from_it(desk, system):
    encounter = f"system: {system}\ncards: [{{name: Lunge, damage: 1d8+STR, healing: 1d4+DEX}}]"
    cards = desk.build(encounter, aid="ability-cards")["ability-cards"]
    assert not lacking(cards, "1d8+STR", "1d4+DEX") and "crit deals" not in text(cards)
    assert not print_faults(cards)


def test_a_word_that_is_no_stat_is_refused_on_its_line(desk):
    fault = desk.fault("system: illevar\ncards: [{name: Lunge, damage: 1d8+WIS}]")
    assert "fight.yaml:2:" in fault and "1d8+WIS" in fault
