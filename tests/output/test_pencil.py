"""With `--pencil`, a new level changes no piece of card."""

import re

import pytest
from paper import SYSTEMS, example, lacking, pages, text

import printkit

PARTY = """
party:
  - name: Wren
    class: Fighter {less} / Rogue 1
    ac: {ac}
    hp: {hp}
    speed: 30
    hit_dice: {level}d10
    passive_perception: {passive}
    initiative: {hit}
    dex: {score}
    skills: {{stealth: {hit}}}
    items: [{hp} gp{loot}]
    actions:
      - {{name: Rapier, to_hit: {hit}, damage: 1d8+DEX piercing}}
      - {{name: Trip, dc: {passive}, save: str, uses: {less}, per: rest}}
    traits: [{{name: Second Wind, uses: {less}}}]
  - name: Odo
    class: Wizard
    level: {level}
    to_hit: {less}
    hp: {hp}
    int: {score}{more}
    spells: [Fire Bolt, Shatter{new}]
  - {{name: Mab, class: Warlock {level}, hp: {hp}, cha: {score}, spells: [Eldritch Blast, Hellish Rebuke]}}
  - name: Fern
    class: Druid {level}
    hp: {hp}
    wis: {score}
    spells: [Cure Wounds]
    forms: [Wolf]
    companions:
      - Owl
      - from: Wolf
        name: Ash
        hp: 2{level}
        ac: +{less}
        actions+: [{{name: Maul, to_hit: {hit}, damage: 1d6+{less}}}]
  - {{name: Tam, class: Cleric 1 / Wizard {less}, wis: 16, int: {score}, spells: [Bless]}}
npcs: [2 Ogres]
"""
AT_4 = PARTY.format(level=4, less=3, ac=15, hp=131, hit=5, passive=13, score=16, new="", loot="", more="")
AT_5 = PARTY.format(
    level=5, less=4, ac=16, hp=147, hit=7, passive=14, score=18, new=", Fireball", loot=", rope", more="\n    con: 12"
)


@pytest.mark.parametrize("system", ["5e", "5e-2024", "scs", "scs\noptions: {edition: 2024}"])
def test_a_new_level_costs_the_level_sheet_and_the_new_spells_card(desk, system):
    head = f"system: {system}\nprint: {{pencil: true}}\naids-: [cheat-sheet, hit-table]\n"
    desk.build(head + AT_4, new=True)
    assert desk.run("printed", "fight.yaml").exit_code == 0
    kit = desk.build(head + AT_5, new=True)
    (card,), (sheet,) = pages(kit["card-stock"]), pages(kit["plain-paper"])
    assert "Fireball" in card and not re.search("Wren|Mab|Fern|Shatter|Fire Bolt|slots$", card)
    told = ("Level 5", "147", "Rapier +7, 1d8+4", "Trip DC 14 Str, 4/rest", "Second Wind ×4", "Stealth +7", "3rd ×2")
    assert not lacking(kit["plain-paper"], *told, "Spell attack +7", "Fire Bolt 2d10", "Eldritch Blast 2 × 1d10"), sheet
    assert not lacking(kit["plain-paper"], "Carries 147 gp, rope", "HP 25", "Maul +7, 1d6+4", "Wis 14, Int 15")
    assert "Owl" not in sheet


def test_a_new_feature_costs_its_heros_card_and_no_more(desk):
    fight = "system: 5e\nprint: {pencil: true}\naids-: [cheat-sheet, hit-table]\n" + AT_4
    desk.build(fight, new=True)
    assert desk.run("printed", "fight.yaml").exit_code == 0
    desk.write(
        "fight.yaml",
        fight.replace("traits: [", "traits: [{name: Sentinel, text: Foes stop.}, ").replace(
            "Rapier, to_hit: 5", "Rapier, to_hit: 6"
        ),
    )
    changes = desk.run("build", "fight.yaml", "--new").output.partition("Changed:")[2].partition("Left out")[0]
    assert [line.strip() for line in changes.strip().splitlines()] == [
        "Wren's hero card: Sentinel",
        "Level sheet: Wren",
    ]


def test_the_dms_own_pages_keep_their_figures(desk):
    kit = desk.build("system: 5e\n" + AT_4, pencil=True)
    assert {aid for aid, path in kit.items() if "131" in text(path)} == {"cheat-sheet", "hit-table", "level-sheet"}


def test_a_foes_figures_that_follow_the_partys_stay_right(desk):
    fight = "system: scs\noptions: {standard_ac: 15}\naids: [stat-cards]\n" + AT_5
    inked, pencilled = (
        text(desk.build(fight, pencil=each)["stat-cards"]).partition("Ogre")[2] for each in (False, True)
    )
    assert pencilled == inked != ""


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_prints_in_pencil(desk, system):
    path = desk.write("fight.yaml", example(system))
    kit = {
        each.stem: each for each in printkit.build(path, pencil=True, strict=True, aids=["hero-cards", "level-sheet"])
    }
    assert len(pages(kit["level-sheet"])) == 1
    inked = printkit.build(path, out="inked", aids=["hero-cards"])[0]
    assert len(re.findall(r"\d", text(kit["hero-cards"]))) < len(re.findall(r"\d", text(inked)))


def test_a_first_spell_changes_no_hero_card_and_a_wound_is_named(desk):
    fight = "system: 5e\nprint: {{pencil: true}}\naids: [hero-cards, initiative-tents]\n"
    fight += "party: [{{name: Fern, class: Druid 4, spells: [{}]}}]\nnpcs: [{{from: Ogre{}}}]"
    desk.build(fight.format("", ""), new=True)
    assert desk.run("printed", "fight.yaml").exit_code == 0
    desk.write("fight.yaml", fight.format("Moonbeam", ", current_hp: 20"))
    told = desk.run("build", "fight.yaml", "--new").output
    assert "Ogre's tent: HP left" in told and "Fern's hero card" not in told
