"""Ultra-Bastard, as it is played from the paper."""

import pytest
from paper import lacking, text

from printkit import pipeline
from printkit.read.library.built_in import built_in_library
from printkit.read.round_end import acts_at_round_end

OWN = built_in_library("ultra-bastard").shelves["creatures"].names
GROUP = "options: {initiative: group}\n"


def fight(desk, rest):
    return pipeline.load(desk.write("fight.yaml", f"system: ultra-bastard\n{rest}")).fights[0]


def printed(desk, aid, rest):
    desk.write("fight.yaml", f"system: ultra-bastard\n{rest}")
    assert desk.run("build", "fight.yaml", "--aid", aid, "--strict", "-o", "out").exit_code == 0
    return desk.write("out/.keep", "").parent / "fight" / f"{aid}.pdf"


def test_its_own_creatures_are_whole_and_say_that_they_are_untested(desk):
    assert len(OWN) == 20
    for creature in fight(desk, f"npcs: [{', '.join(OWN)}]").npcs:
        assert None not in [creature.stats[key] for key in ("ac", "hp", "initiative", "alertness", "speed", "saves")]
        assert any(action.to_hit for action in creature.actions)
    assert not lacking(printed(desk, "cheat-sheet", f"npcs: [{', '.join(OWN)}]"), "untested", "Wizards of the Coast")


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Goblin", (15, 7, "Scimitar", 4, "1d6+2 slashing")),
        ("Wolf", (13, 11, "Bite", 4, "2d4+2 piercing")),
        ("Ogre", (11, 59, "Greatclub", 6, "2d8+4 bludgeoning")),
        ("Mage", (12, 40, "Dagger", 5, "1d4+2 piercing")),
    ],
)
def test_a_namesake_keeps_the_figures_of_5e(desk, name, figures):
    (creature,) = fight(desk, f"npcs: [{name}]").npcs
    attack = next(action for action in creature.actions if action.to_hit)
    assert (creature.stats["ac"], creature.stats["hp"], attack.name, attack.to_hit, attack.damage) == figures


def test_a_trait_that_a_namesake_no_longer_has_can_still_be_left_out(desk):
    assert "Goblin" in text(printed(desk, "hit-table", "npcs: [{from: Goblin, traits-: [Nimble Escape]}]"))


def test_a_borrowed_spear_is_in_the_ranged_phase_too(desk):
    (guard,) = fight(desk, GROUP + "npcs: [Guard]").npcs
    assert (guard.actions[0].phase_ids, guard.stats["initiative"]) == (("melee", "ranged"), 1)


@pytest.mark.parametrize(("options", "phase"), [("", "Resolution"), (GROUP, "Follow-up")])
def test_a_round_end_trait_is_in_the_last_phase(desk, options, phase):
    troll = "npcs: [{name: Troll, traits: [{name: Mending, text: Regains 3 HP at the end of each round.}, Stench]}]"
    last = text(printed(desk, "cheat-sheet", options + troll)).partition(phase)[2]
    assert ("Mending" in last, "Stench" in last) == (True, False)


@pytest.mark.parametrize(
    ("words", "acts"),
    [
        ("At round’s end it burns.", True),
        ("Regenerates 2 HP per round.", True),
        ("It is hidden until the end of the round.", False),
        ("Once a round it may parry.", False),
    ],
)
def test_which_words_mean_the_rounds_end(words, acts):
    assert acts_at_round_end(words) == acts


def test_a_hero_sees_her_saves_and_her_options(desk):
    party = "party: [{name: Hild, saves: {dex: 2}, speed: 35, stealth: 7}]"
    wanted = ("Dex +2", "35", "+7", "Help", "All-out defense", "Flanking", "Provoking", "No shooting")
    assert not lacking(printed(desk, "hero-cards", party), *wanted)


def test_the_hit_table_gives_the_roll_to_save(desk):
    rest = "party: [{name: Hild, ac: 10, saves: {dex: 2}}]\nnpcs: [Hedge Witch]"
    assert not lacking(printed(desk, "hit-table", rest), "11+", "to save: 50%")


@pytest.mark.parametrize("options", ["", GROUP])
def test_the_screen_says_how_to_throw(desk, options):
    assert not lacking(printed(desk, "screen-insert", options), "throw while closing")


def test_a_heros_card_is_the_same_whatever_the_foes(desk):
    alone = text(printed(desk, "hero-cards", "party: [{name: Hild}]"))
    assert text(printed(desk, "hero-cards", "party: [{name: Hild}]\nnpcs: [Hedge Witch, Reaver]")) == alone


@pytest.mark.parametrize("options", ["", GROUP])
def test_a_heros_card_keeps_each_rules_conditions(desk, options):
    actions = "[{name: Axe, kind: thrown}, {name: Bow, kind: ranged, again: true}, {name: Hex, delayed: true}]"
    card = printed(desk, "hero-cards", options + f"party: [{{name: Hild, actions: {actions}}}]")
    assert not lacking(card, "Attack or cast once", "or both", "in hand", "Again*", "Allies in melee", "wastes it")


@pytest.mark.parametrize("options", ["", GROUP])
def test_the_cheat_sheet_explains_morale_and_interruption(desk, options):
    sheet = printed(desk, "cheat-sheet", options + "npcs: [Mage]")
    assert not lacking(sheet, "steadier", "interrupts", "in hand", "Allies in melee")


@pytest.mark.parametrize("aid", ["action-cycle", "screen-insert"])
def test_with_group_initiative_movement_is_in_phase_2_only(desk, aid):
    page = printed(desk, aid, GROUP)
    assert not lacking(page, "phase 2 only")
    assert lacking(page, "Before or after your attack")


def test_the_cheat_sheet_rules_on_what_the_source_leaves_open(desk):
    sheet = printed(desk, "cheat-sheet", GROUP + "npcs: [Ogre]")
    assert not lacking(sheet, "At 0 HP", "Two ranges", "weapons cancel", "own Init")


def test_a_wolfs_bite_and_a_spent_out_of_turn_attack_have_tokens(desk):
    assert not lacking(printed(desk, "status-tokens", "npcs: [Wolf]"), "Floored", "Out-of-turn attack used")


def test_a_hero_with_a_short_weapon_is_told_of_reach(desk):
    assert not lacking(printed(desk, "hero-cards", "party: [{name: Hild}]"), "strikes first")


@pytest.mark.parametrize("options", ["", GROUP])
def test_the_kit_has_a_token_to_show_where_each_creature_stands(desk, options):
    path = desk.write("fight.yaml", f"system: ultra-bastard\n{options}party: [{{name: Hild}}]\nnpcs: [2 orcs]")
    assert desk.run("build", "fight.yaml", "--strict", "-o", "out").exit_code == 0
    assert not lacking(path.parent / "out" / "fight" / "creature-tokens.pdf", "Hild", "Orc")


def test_monsters_are_surprised_only_if_the_stealth_roll_succeeds(desk):
    assert not lacking(printed(desk, "screen-insert", ""), "on a success")


@pytest.mark.parametrize(("asked", "prints"), [("", False), ("aids+: [round-tracker]", True)])
def test_the_round_tracker_prints_only_when_asked_for(desk, asked, prints):
    path = desk.write("fight.yaml", f"system: ultra-bastard\n{asked}")
    assert desk.run("build", "fight.yaml", "-o", "out").exit_code == 0
    assert (path.parent / "out" / "fight" / "round-tracker.pdf").exists() == prints
