"""A monster borrowed from 5e brings no rule that the system lacks."""

import re

import paper
import pytest

from printkit import pipeline
from printkit.read.library.built_in import built_in_library

RULES = """
version: 2
name: Lean
stats: {hp: number, edge: number, wits: number}
action_stats: {hurl: flag}
costs: [{name: deed, default: true}, swift]
from_5e: [hp, edge, wits, hurl, applies, dc]
borrowing:
  lacks: [bonus action, legendary, reaction, slot, Disengage, Hide]
  costs: [{name: bonus, becomes: swift}]
  conditions: [{name: Prone, becomes: Floored, text: It must get up.}]
  bonuses: [{stat: edge, of: dex}, {stat: wits, of: perception}]
  thrown: hurl
"""
OF_5E = re.compile(
    r"(?i:\b(bonus action|reactions?|legendary|lair|slots?|cantrips?|critical|concentrat\w+|opportunity|long rest|prone"
    r"|grappl\w+|restrained|incapacitated|poisoned|charmed|frightened|paralyzed|stunned|petrified|unconscious"
    r"|blinded|deafened)\b)|\b(Disengage|Dash|Dodge|takes Hide)\b|\d\w\w \(\d\)"
)


def loaded(desk, npcs, rules=RULES):
    desk.write("lean.yaml", rules)
    return pipeline.load(desk.write("fight.yaml", f"system: lean.yaml\nnpcs: {npcs}"))


def parts(desk, name):
    (monster,) = loaded(desk, f"[{name}]").fights[0].npcs
    return {part.name: part for part in (*monster.actions, *monster.traits)}


def test_what_rests_on_a_lacking_rule_is_left_out_and_named(desk):
    kept = parts(desk, "Adult Red Dragon")
    assert list(kept) == ["Multiattack", "Bite", "Claw", "Tail", "Frightful Presence", "Fire Breath"]
    told = " ".join(desk.run("check", "fight.yaml").output.split())
    assert "Lean lacks: Legendary Resistance (3/Day), Detect, Tail Attack, Wing Attack" in told


def test_only_the_sentence_with_a_lacking_rule_goes(desk):
    assert parts(desk, "Lion")["Pounce"].text == "Fail: floored."
    assert "part of Pounce" in " ".join(desk.run("check", "fight.yaml").output.split())


def test_a_name_that_only_sounds_like_a_rule_stays(desk):
    assert "Barbed Hide" in parts(desk, "Barbed Devil")


def test_a_cost_takes_the_games_name_and_a_thrown_weapon_its_flag(desk):
    orc = parts(desk, "Orc")
    assert orc["Aggressive"].cost == "swift"
    assert (orc["Javelin"].stats["hurl"], bool(orc["Greataxe"].stats["hurl"])) == (True, False)


def test_a_condition_is_renamed_and_explained(desk):
    wolf = parts(desk, "Wolf")
    assert (wolf["Bite"].applies, wolf["Floored"].text) == ("Floored", "It must get up.")


def test_bonuses_come_from_scores_and_skills(desk):
    (spy,) = loaded(desk, "[Spy]").fights[0].npcs
    assert (spy.stats["edge"], spy.stats["wits"]) == (2, 6)


def test_without_slots_each_spell_is_cast_once(desk):
    assert (
        "At will: fire bolt, light, mage hand, prestidigitation; 1/day each:"
        in parts(desk, "Mage")["Spellcasting"].text
    )


@pytest.mark.parametrize(("name", "warns"), [("Cunning Action", False), ("Cunning Plan", True)])
def test_leaving_out_what_is_gone_already_is_no_fault(desk, name, warns):
    loaded(desk, f"[{{from: Spy, traits-: [{name}]}}]")
    assert ("to leave out" in desk.run("check", "fight.yaml").output) == warns


def test_an_unknown_bonus_is_an_error(desk):
    desk.write("lean.yaml", RULES.replace("of: dex", "of: dax"))
    desk.write("fight.yaml", "system: lean.yaml")
    assert "5e has no bonus called `dax`" in desk.run("check", "fight.yaml").output


@pytest.mark.parametrize("system", ["ultra-bastard"])
def test_no_monster_of_the_srd_brings_a_word_of_5e(desk, system):
    names = built_in_library("srd-5.1").shelves["creatures"].names
    found = []
    for start in range(0, len(names), 100):
        npcs = "".join(f'\n  - from: "{name}"' for name in names[start : start + 100])
        for monster in pipeline.load(desk.write("fight.yaml", f"system: {system}\nnpcs:{npcs}")).fights[0].npcs:
            for part in (*monster.actions, *monster.traits):
                said = " | ".join(filter(None, (part.cost, part.text, part.trigger, part.rider_when, part.applies)))
                if OF_5E.search(said) or part.cost == "bonus":
                    found.append(f"{monster.name}: {said}")
    assert found == []


@pytest.mark.parametrize(
    ("system", "figure"),
    [("illevar", "def"), ("quick-combat", "hits"), ("ultra-bastard", "hp"), ("world-of-roleplay", "hp")],
)
def test_a_borrowed_monster_is_warned_of_until_it_has_figures_of_its_own(desk, system, figure):
    fight = f"system: {system}\naids: [cheat-sheet]\nnpcs: [{{from: Owlbear, %s}}]"
    assert any("5e figures" in fault.message for fault in desk.faults(fight % "count: 2"))
    assert "Owlbear" in paper.text(desk.build(fight % f"{figure}: 3")["cheat-sheet"])
