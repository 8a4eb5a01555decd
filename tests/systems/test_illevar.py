"""Illevar's cards, markers and library."""

import pytest
from paper import lacking, print_faults, text

from printkit.read.library.built_in import built_in_library

TRIP = "{name: Trip, ap: 1, damage: 1d8+STR}"


def printed(desk, aid, encounter):
    return text(desk.build(f"system: illevar\n{encounter}", aid=aid)[aid])


def test_a_pcs_abilities_are_cards_in_the_kit_and_an_npcs_are_not(desk):
    party = f"party: [{{name: Bo, str: 2, weapon: 1d6, actions: [{TRIP}]}}]"
    kit = desk.build(f"system: illevar\n{party}\nnpcs: [Ogre]")
    cards = text(kit["ability-cards"])
    assert not lacking(kit["ability-cards"], "Trip", "Bo", "1d8+2", "2+", "crit deals 10")
    assert "Attack" not in cards and "Greatclub" not in cards


@pytest.mark.parametrize(
    ("listed", "copies"),
    [
        ("ap: 1", 1),
        ("damage: 1d8+2", 1),
        ("damage: 1d8+STR, count: 3", 3),
        ("damage: 2d6", 2),
    ],
)
def test_an_ability_that_is_listed_too_prints_once_unless_its_figures_differ(desk, listed, copies):
    encounter = f"party: [{{name: Bo, str: 2, actions: [{TRIP}]}}]\ncards: [{{name: Trip, text: It falls., {listed}}}]"
    cards = printed(desk, "ability-cards", encounter)
    assert cards.count("Trip") == copies and "It falls." in cards


def test_an_action_that_is_only_a_name_takes_the_card_of_that_name(desk):
    party = "party: [{name: Bo, str: 2, weapon: 1d8, actions: [Lunge, Zap]}]"
    party += "\ncards: [{name: Zap, damage: 1d4, magic: true}]"
    _, lunge, zap = desk.load(f"system: illevar\n{party}").party[0]["actions"]
    assert (lunge["damage"], lunge["ap"], zap["kind"]) == ("1d8+2", 2, "magic")
    cards = printed(desk, "ability-cards", party)
    assert cards.count("Zap") == cards.count("untested") == 1


@pytest.mark.parametrize(
    ("keys", "rolls"),
    [
        ("shift_target: 1", True),
        ("applies: Stun 2", True),
        ("applies: Regen 2", False),
        ("healing: 1d6", False),
        ("zone: Sap Zone", False),
        ("shift_target: 1, hit_roll: false", False),
    ],
)
def test_only_what_is_aimed_at_a_foe_rolls_to_hit(desk, keys, rolls):
    assert ("2+" in printed(desk, "ability-cards", f"cards: [{{name: Knack, {keys}}}]")) == rolls


def test_healing_prints_and_a_zone_brings_its_status(desk):
    witch = "npcs: [{name: Witch, actions: [{name: Knit, healing: 2d8}, {name: Wither, zone: Sap Zone}]}]"
    sheet = printed(desk, "cheat-sheet", witch)
    assert "2d8" in sheet and "less damage and takes" in sheet and "Zone Sap" not in sheet


def test_each_poisons_marker_says_its_die(desk):
    tokens = desk.build("system: illevar", aid="status-tokens")["status-tokens"]
    assert not lacking(tokens, "#d4 purple · end", "#d6 purple · end", "#d8 purple · end")


@pytest.mark.parametrize(
    ("ap", "track"), [(3, "3 AP 2 AP 1 AP 0 AP"), (10, "10 AP 9 AP"), (14, "14 13 12"), (40, "AP 40")]
)
def test_a_turn_order_card_has_a_pcs_figures_and_no_npcs(desk, ap, track):
    encounter = f"party: [{{name: Bo, hp: 23, dex: 4, ap: {ap}}}]\nnpcs: [{{name: Rat, hp: 77, dex: 66, ap: 55}}]"
    cards = desk.build(f"system: illevar\n{encounter}", aid="turn-order-cards")["turn-order-cards"]
    assert not lacking(cards, "HP 23", "DEX +4", track) and not print_faults(cards)
    assert lacking(cards, "77", "66", "55") == ["77", "66", "55"]


def test_the_whole_library_is_complete_and_marked_as_untested(desk):
    creatures, cards = (built_in_library("illevar").shelves[kind].names for kind in ("creatures", "cards"))
    assert (len(creatures), len(cards)) == (20, 30)
    encounter = f"system: illevar\nnpcs: [{', '.join(creatures)}]\ncards: [{', '.join(cards)}]"
    for npc in desk.load(encounter).npcs:
        assert None not in [npc[stat] for stat in ("hp", "ap", "agility", "dex", "str", "def", "mdef", "weapon")]
        assert sum(action["ap"] is not None for action in npc["actions"]) >= 1
    kit = desk.build(encounter, aid=["cheat-sheet", "ability-cards"])
    assert text(kit["ability-cards"]).count("untested") == 30
    assert "untested" in text(kit["cheat-sheet"]) and "Wizards" not in text(kit["cheat-sheet"])


def test_a_borrowed_monster_brings_no_rule_of_5e(desk):
    encounter = "system: illevar\nnpcs: [Spy, Adult Red Dragon, Priest, Ghoul]"
    sheet = desk.build(encounter, aid="cheat-sheet", strict=False)["cheat-sheet"]
    foreign = ["5 ft", "cone", "Recharge", "Multiattack", "Legendary", "Disengage", "paralyzed", "cure wounds"]
    assert lacking(sheet, "Shortsword", "Fire Breath", *foreign) == foreign


def test_poison_terrain_says_who_takes_it_and_that_no_defence_counts(desk):
    encounter = "party: [{name: Bo, hp: 9}]\nnpcs: [Ogre]\nterrain: [{name: Poison, damage: 1}]"
    aids = ["cheat-sheet", "screen-insert"]
    kit = desk.build(f"system: illevar\n{encounter}", aid=aids)
    for aid in aids:
        assert not lacking(kit[aid], "Every combatant takes poison damage as each round ends, ignoring DEF and MDEF†")


def test_only_pcs_freeze_and_their_cards_say_how(desk):
    encounter = "party: [{name: Bo, hp: 9}]\nnpcs: [Ogre]\nterrain: [{name: Freezing, check: 5, failures: 3}]"
    kit = desk.build(f"system: illevar\n{encounter}", aid=["hit-table", "cheat-sheet", "hero-cards"])
    assert text(kit["hit-table"]).lower().count("failures") == 1
    for aid in ("cheat-sheet", "hero-cards"):
        assert not lacking(kit[aid], "d10 + DEX as each round ends†", "Safe on 5+", "Stop at 3 failed")
    assert "Check 5" not in text(kit["cheat-sheet"])


def test_target_draws_whatever_is_aimed_and_an_attack_keeps_its_other_effects(desk):
    screen = desk.build("system: illevar", aid="screen-insert")["screen-insert"]
    assert not lacking(screen, "attacked or targeted", "+ other effects", "even if swapped in†")


def test_a_tile_says_what_it_does(desk):
    encounter = "party: [{name: Bo, actions: [{name: Brand, zone: Burning Zone, text: Takes 3d12.}]}]"
    encounter += "\nzones: [{position: 1, effect: Sap Zone}]"
    kit = desk.build(f"system: illevar\n{encounter}", aid=["zone-cards", "cheat-sheet"])
    assert not lacking(kit["zone-cards"], "Brand: Takes 3d12.", "Zone 1: Applies Weak")
    assert not lacking(kit["cheat-sheet"], "Applies Weak.", "Its #")


@pytest.mark.parametrize(("wolf", "late"), [("Wolf", False), ("{from: Wolf, arrives: 2}", True)])
def test_the_cheat_sheet_says_where_a_latecomer_joins(desk, wolf, late):
    assert ("Latecomers" in printed(desk, "cheat-sheet", f"npcs: [Ogre, {wolf}]")) == late


def test_the_cheat_sheet_settles_a_death_a_tile_underfoot_and_when_a_status_drops(desk):
    encounter = "system: illevar\nnpcs: [Skeleton]\nzones: [{position: 1, effect: Sap Zone}]"
    sheet = desk.build(encounter, aid="cheat-sheet")["cheat-sheet"]
    assert not lacking(sheet, "At 0 HP", "closing a gap is not entering†", "drops by one as it ends†", "On each hit")


def test_silence_can_be_removed_and_a_full_tie_is_rolled_off(desk):
    screen = desk.build("system: illevar", aid="screen-insert")["screen-insert"]
    assert not lacking(screen, "or until removed", "then roll off†", "Healing stops at full HP†")


@pytest.mark.parametrize(("card", "dealt"), [("Salve", True), ("Lunge", False)])
def test_the_cheat_sheet_says_to_deal_out_the_items(desk, card, dealt):
    assert ("Item cards" in printed(desk, "cheat-sheet", f"party: [{{name: Bo}}]\ncards: [{card}]")) == dealt


def test_the_cheat_sheet_settles_a_second_tile_the_last_zones_tile_and_whom_target_binds(desk):
    party = "party: [{name: Bo, actions: [{name: Bellow, applies: Target}, {name: Brand, zone: Burning Zone}]}]"
    sheet = desk.build(f"system: illevar\n{party}", aid="cheat-sheet")["cheat-sheet"]
    assert not lacking(sheet, "replacing any there†", "the last zone, tile and all†", "by its foes†")


def test_a_hero_card_says_that_being_swapped_onto_a_tile_triggers_it(desk):
    cards = desk.build("system: illevar\nparty: [{name: Bo}]", aid="hero-cards")["hero-cards"]
    assert not lacking(cards, "even if swapped in†")


def test_a_hero_may_have_a_trait_with_no_figures(desk):
    kit = desk.build("system: illevar\nparty: [{name: Wren, traits: [Keen Nose]}]")
    assert not lacking(kit["hero-cards"], "Keen Nose")
