"""A PC's companions, and the creatures that its spells summon."""

import json

import pytest
from paper import SYSTEMS, lacking, text

from printkit import limits

EVENING = """
system: 5e
party: [{name: Lia, level: 3, companions: [{from: Wolf, name: Ash, notes: Secretly a prince.}]}]
fights: [{npcs: [Orc]}, {npcs: [2 wolves]}]
"""


def test_a_companion_is_an_ally_in_every_fight_and_worth_no_xp(desk):
    fights = desk.load(EVENING).fights
    assert [(each["npcs"][0]["name"], each["npcs"][0]["ally"]) for each in fights] == [("Ash", True)] * 2
    assert [each["difficulty"]["xp"] for each in fights] == [100, 100]


def test_a_companion_has_one_card_a_tent_and_a_token(desk):
    kit = desk.build(EVENING)
    assert text(kit["hero-cards"]).count("2d4+2") == 1 and lacking(kit["hero-cards"], "prince")
    assert not lacking(kit["initiative-tents"], "Ash") and not lacking(kit["creature-tokens"], "Ash")
    assert not lacking(kit["cheat-sheet"], "prince", "Lia’s companion")


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_has_companions_and_forms(desk, system):
    fight = f"system: {system}\nparty: [{{name: Lia, companions: [{{name: Ash}}], forms: [{{name: Mistling}}]}}]"
    assert not lacking(desk.build(fight, aids=["hero-cards"], strict=False)["hero-cards"], "Ash", "Mistling")


@pytest.mark.parametrize("written", ["Wolf, Owl", "[wolf, {name: Owl}]", "{Wolf: {hp: 15}, Owl: }"])
def test_the_short_forms_name_creatures(desk, written):
    (lia,) = desk.load(f"system: 5e\nparty:\n  - name: Lia\n    companions: {written}").party
    assert [each["ac"] for each in lia["companions"]] == [13, 11]


@pytest.mark.parametrize("key", ["forms", "companions"])
def test_a_name_that_no_book_has_prints_as_text(desk, key):
    encounter = desk.load(f"system: 5e\nparty: [{{name: Lia, {key}: [Wolff]}}]", warnings=1)
    assert "Wolff" in encounter.party[0]["notes"] and "`Wolf`" in encounter.diagnostics[0].hint


def test_too_many_are_refused_and_an_npc_has_none(desk):
    owls = ", ".join(["Owl"] * (limits.RETINUE + 1))
    assert "over the limit" in desk.fault(f"system: 5e\nparty: [{{name: Lia, companions: [{owls}]}}]")
    assert "is no PC" in desk.fault("system: 5e\nnpcs: [{from: Druid, forms: [Wolf]}]")


def test_a_companions_card_tells_nothing_of_the_foes(desk):
    party = "system: 5e\naids: [hero-cards]\nparty: [{name: Lia, companions: [Wolf]}]\n"
    alone = text(desk.build(party)["hero-cards"])
    assert text(desk.build(party + "npcs: [{from: Wolf, count: 3, hidden: true}]")["hero-cards"]) == alone


def summoned(desk, system, spell):
    party = f"party: [{{name: Odo, class: Wizard 13, int: 20, spells: [{spell}]}}]"
    result = desk.run("check", "--json", str(desk.write("fight.yaml", f"system: {system}\n{party}")))
    report = json.loads(result.stdout)
    (creature,) = (report[0] if isinstance(report, list) else report)["party"][0]["summons"]
    return creature, {action["name"]: action for action in creature["actions"]}


@pytest.mark.parametrize(
    ("spell", "ac", "hp", "attack", "damage"),
    [
        ("{from: Find Steed, summons: Otherworldly Steed}", 12, 25, "Otherworldly Slam", "1d8+2"),
        ("{from: Summon Dragon, level: 6, summons: Draconic Spirit}", 20, 60, "Rend", "1d6+10"),
        ("{from: Giant Insect, summons: giant insect}", 15, 30, "Web Bolt (spider)", "1d10+7"),
        ("{from: Animate Objects, level: 7, summons: 5 Animated Objects}", 15, 10, "Slam", "3d4+3"),
        ("{from: Animate Objects, summons: Huge Animated Object}", 15, 40, "Slam", "2d12+8"),
    ],
)
def test_a_spells_own_creature_is_worked_out_for_its_slot_and_its_caster(desk, spell, ac, hp, attack, damage):
    creature, actions = summoned(desk, "5e-2024", spell)
    assert (creature["ac"], creature["hp"], actions[attack]["to_hit"], actions[attack]["damage"]) == (
        ac,
        hp,
        10,
        damage,
    )


def test_a_spell_changes_the_creature_that_it_brings(desk):
    assert summoned(desk, "5e", "{from: Find Steed, summons: Warhorse}")[0]["int"] == 6
    assert "cannot attack" in summoned(desk, "5e", "{from: Find Familiar, summons: Owl}")[0]["traits"][0]["text"]


def test_summoned_creatures_have_a_card_and_tokens_but_are_not_in_the_fight(desk):
    fight = "system: 5e\nparty: [{name: Odo, spells: [{from: Animate Dead, summons: 2 Skeletons}]}]"
    kit = desk.build(fight)
    assert desk.load(fight).npcs == []
    assert not lacking(kit["hero-cards"], "Odo’s Animate Dead", "Shortbow", "#2")
    assert text(kit["creature-tokens"]).replace(" ", "").upper().count("SKELETON") == 2


def test_the_dm_is_told_what_it_takes_to_hit_a_summoned_creature(desk):
    spells = "[{from: Conjure Animals, summons: 8 Wolves}]"
    kit = desk.build(f"system: 5e\nparty: [{{name: Lia, spells: {spells}}}]", aids=["cheat-sheet"])
    assert not lacking(kit["cheat-sheet"], "Summons Wolf ×8 (AC 13, HP 11)")


@pytest.mark.parametrize("system", ["5e", "5e-2024"])
def test_only_a_familiar_of_the_chain_can_attack(desk, system):
    (lia,) = desk.load(
        f"system: {system}\nparty: [{{name: Lia, spells: [{{from: Find Familiar, summons: [Imp, Owl]}}]}}]"
    ).party
    imp, owl = ([trait["name"] for trait in each["traits"]] for each in lia["summons"])
    assert "Pact of the Chain" in imp and "Pact of the Chain" not in owl and "Familiar" in owl
