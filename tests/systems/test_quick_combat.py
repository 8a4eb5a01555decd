"""Quick Combat: its costs, its creatures, and the rules on its paper."""

import re

import pytest
import yaml
from paper import ROOT, lacking, squeezed, text

SYSTEM = "system: quick-combat\n"
CREATURES = ROOT / "printkit/systems/quick_combat/libraries/quick-combat/creatures.yaml"
CLERIC = "party: [{name: Ilse, ac: 17, will: 17, actions: [{name: Prayer, cost: minor, healing: 1}]}]\n"


def printed(desk, fight, aid, **options):
    return desk.build(SYSTEM + fight, aid=aid, **options)[aid]


def test_costs_are_in_its_own_words_and_set_the_step(desk):
    typed = ["action", "bonus", "minor", "interrupt", "free", "lair"]
    actions = ", ".join(f"{{name: Deed {cost}, cost: {cost}}}" for cost in typed)
    (npc,) = desk.load(f"{SYSTEM}npcs: [{{name: N, actions: [{actions}]}}]").npcs
    assert [action.cost for action in npc.actions] == ["standard", "minor", "minor", "reaction", "free", "free"]
    assert [action.phase for action in npc.actions] == ["execution"] * 3 + ["initiation"] * 3


def test_the_screen_has_the_rules_of_the_source(desk):
    screen = printed(desk, "", "screen-insert")
    rules = [
        "Roll for each attack or opposed action",
        "Both can succeed",
        "−2 to all its rolls",
        "spent recharge power",
    ]
    assert lacking(screen, *rules) == []


def test_a_player_is_told_of_saves_and_of_actions_with_no_roll(desk):
    card = printed(desk, CLERIC, "hero-cards")
    assert lacking(card, "Heals 1 hit", "Minor action", "initiative if its order matters", "10 or more") == []


def test_the_hit_table_says_how_long_a_status_lasts(desk):
    hexer = "npcs: [{name: Hexer, actions: [{name: Glare, to_hit: 8, vs: will, applies: dazed, text: Save ends.}]}]"
    assert lacking(printed(desk, CLERIC + hexer, "hit-table"), "Save ends") == []


@pytest.mark.parametrize(("foes", "has_boxes"), [("[Young Dragon]", True), ("[Young Dragon, Hedge Witch]", False)])
def test_hits_are_crossed_off_only_if_nothing_can_heal_them(desk, foes, has_boxes):
    table = squeezed(text(printed(desk, f"{CLERIC}npcs: {foes}", "hit-table")))
    assert (squeezed("10 9 8 7 6 5 4 3 2 1") in table, table.count(squeezed("4 3 2 1"))) == (has_boxes, has_boxes)


def test_make_contact_is_not_on_the_wheel_of_the_round(desk):
    desk.write(
        "templates/parts/cycle.yaml",
        (ROOT / "templates/parts/cycle.yaml")
        .read_text("utf-8")
        .replace('emblem: "{{ phase.icon }}"', 'text: "wheel{{ phase.number }}"'),
    )
    assert set(re.findall(r"wheel(\d)", text(printed(desk, "", "action-cycle")))) == set("2345")


def test_every_creature_can_be_run_and_is_marked_as_untested(desk):
    fight = f"npcs: {[entry['name'] for entry in yaml.safe_load(CREATURES.read_text('utf-8'))]}"
    for npc in desk.load(SYSTEM + fight).npcs:
        assert None not in (npc.ac, npc.fort, npc.ref, npc.will, npc.initiative, npc.stealth, npc.passive_perception)
        assert any(action.to_hit and action.hits for action in npc.actions), npc.name
    assert lacking(printed(desk, fight, "cheat-sheet"), "own, and untested", "Wizards") == ["Wizards"]


def test_a_5e_name_keeps_its_figures_whatever_the_level_of_the_party(desk):
    npcs = "[Goblin, Orc, Wolf, Skeleton, Bandit, Ogre, Mage, {from: Ogre, name: Boss, role: elite brute}]"
    *plain, boss = desk.load(
        f"{SYSTEM}options: {{level_divisor: 2}}\nparty: [{{name: A, level: 12}}]\nnpcs: {npcs}"
    ).npcs
    assert [npc.passive_perception for npc in plain] == [9, 10, 13, 9, 10, 8, 11]
    assert ({(npc.hits, npc.bloodied) for npc in plain}, boss.hits) == ({(2, 1)}, 5)


def test_a_borrowed_monster_has_no_turns_or_bonus_actions(desk):
    sheet = text(printed(desk, "npcs: [Gnoll, Aboleth, Ghoul, Troll, Kobold]", "cheat-sheet", strict=False))
    assert re.findall(r"\bturns?\b|bonus action|legendary|disadvantage|Disengage", sheet, re.I) == []


def test_a_minor_action_has_a_chit_even_if_it_is_a_trait(desk):
    chits = text(printed(desk, "npcs: [2 goblins, Ogre]", "order-track"))
    assert (chits.count("Goblin"), chits.count("Ogre")) == (4, 1)


def test_each_copy_of_a_foe_has_a_row_for_what_it_declares(desk):
    tracker = printed(desk, "rounds: 3\nnpcs: [3 goblins]", "round-tracker")
    assert lacking(tracker, "Declared intents", "Deed, target", "Mod", "Goblin 1", "Goblin 2", "Goblin 3") == []


def test_a_movement_skill_is_a_figure_or_a_blank(desk):
    card = printed(desk, "party: [{name: Wren, acrobatics: 8, endurance: 0}]", "hero-cards")
    assert lacking(card, "Acrobatics +8", "Endurance +0", "Athletics …", "Acrobatics …") == ["Acrobatics …"]


def test_a_player_is_told_what_readying_and_healing_cost(desk):
    assert lacking(printed(desk, CLERIC, "hero-cards"), "take no action this round", "its target's surge") == []


def test_the_sources_examples_stay_examples(desk):
    screen = printed(desk, "", "screen-insert")
    assert lacking(screen, "a blow may deal", "For example", "Success may give", "a side is unaware") == []


@pytest.mark.parametrize("aid", ["cheat-sheet", "order-track", "action-cycle", "screen-insert"])
def test_an_action_with_no_roll_needs_initiative_only_if_its_order_matters(desk, aid):
    assert lacking(printed(desk, CLERIC + "npcs: [Orc]", aid), "its order matters") == []


@pytest.mark.parametrize("aid", ["cheat-sheet", "hero-cards"])
def test_combat_advantage_has_its_figure(desk, aid):
    assert lacking(printed(desk, CLERIC + "npcs: [Wolf]", aid), "combat advantage +2") == []


def test_a_hero_card_explains_only_the_statuses_that_its_powers_apply(desk):
    wizard = "party: [{name: Wren, actions: [{name: Sleep, to_hit: 5, applies: slowed}]}]"
    assert lacking(printed(desk, wizard, "hero-cards"), "Moves at a crawl", "Standing up") == ["Standing up"]


def test_an_attack_deals_hits_as_the_source_says(desk):
    sheet = printed(desk, CLERIC + "npcs: [Skeleton, Bandit]", "cheat-sheet")
    assert lacking(sheet, "radiant attacks deal it 1 more hit", "its attacks deal 1 more hit") == []
    assert re.findall(r"(?i)\btakes? (?:more than )?\d+ (?:more )?hit", CREATURES.read_text("utf-8")) == []


def test_a_screen_may_name_the_rules_from_intent_to_effect(desk):
    kit = desk.build("system: quick-combat\naids: [{screen-insert: {panels: [[Intent to effect]]}}]")
    assert lacking(kit["screen-insert"], "Declare", "Powers", "Rolls", "At once") == []
