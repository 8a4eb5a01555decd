import pytest

from printkit.read.formats.shared.prose import add_multiattack_counts, read_action

MELEE = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: "


@pytest.mark.parametrize(
    ("text", "to_hit", "damage", "rest"),
    [
        (MELEE + "6 (1d6 + 3) piercing damage.", 5, "1d6+3 piercing", None),
        ("_Melee Attack Roll:_ +6, reach 5 ft. _Hit:_ 2 (1d6 − 1) Cold damage.", 6, "1d6-1 cold", None),
        ("*Ranged Weapon Attack:* −1 to hit, range 20/60 ft. *Hit:* 1 acid damage.", -1, "1 acid", None),
        (MELEE + "6 (1d6 + 3) piercing damage plus 4 (1d8) cold damage.", 5, "1d6+3 piercing plus 1d8 cold", None),
        (
            MELEE + "3 (1d6) fire damage, or 4 (1d8) fire damage if raging.",
            5,
            "1d6 fire",
            "Or 4 (1d8) fire damage if raging.",
        ),
        (
            MELEE + "3 (1d6) fire damage, or 4 (1d8) if raging, plus 2 (1d4) acid damage.",
            5,
            "1d6 fire plus 1d4 acid",
            "Or 4 (1d8) if raging.",
        ),
        (
            MELEE + "3 (1d6) fire damage plus 2 (1d4) acid damage if it charged.",
            5,
            "1d6 fire",
            "Plus 2 (1d4) acid damage if it charged.",
        ),
        (MELEE + "3 (1d6).", 5, "1d6", None),
        (MELEE + "3 (1d6) fire or cold damage plus 2 (1d4) acid damage.", 5, "1d6 fire/cold plus 1d4 acid", None),
        (
            MELEE + "3 (1d6) magical fire damage plus 1 acid damage, if wet.",
            5,
            "1d6 fire",
            "Plus 1 acid damage, if wet.",
        ),
        (
            MELEE + "1 fire damage plus 1 acid damage on a failed save.",
            5,
            "1 fire",
            "Plus 1 acid damage on a failed save.",
        ),
        (MELEE + "the target is stuck fast.", 5, None, "Hit: the target is stuck fast."),
        (
            "Melee Weapon Attack: your spell bonus to hit. Hit: lots.",
            None,
            None,
            "Melee Weapon Attack: your spell bonus to hit. Hit: lots.",
        ),
    ],
)
def test_attacks(text, to_hit, damage, rest):
    action = read_action("Strike", text)
    assert (action.get("to_hit"), action.get("damage"), action.get("text")) == (to_hit, damage, rest)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        (
            "All in a 15-foot cone make a DC 13 Wisdom saving throw, taking 7 (2d6) psychic damage on a failed save.",
            (13, "wis", "2d6 psychic"),
        ),
        (
            "Dexterity Saving Throw: DC 12, each creature nearby. Failure: 9 (2d8) Fire damage. Success: Half.",
            (12, "dex", "2d8 fire"),
        ),
        ("A DC 11 Strength saving throw, then a DC 15 Constitution saving throw.", (None, None, None)),
        (
            MELEE + "2 (1d4) piercing damage, and a DC 11 Constitution saving throw or take 7 (2d6) poison damage.",
            (11, "con", "1d4 piercing"),
        ),
    ],
)
def test_saves(text, figures):
    action = read_action("Blast", text)
    assert (action.get("dc"), action.get("save"), action.get("damage")) == figures


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("Fog (Recharge 5–6)", {"name": "Fog", "recharge": 5}),
        ("Fog (Recharge 6).", {"name": "Fog", "recharge": 6}),
        ("Fog (3/Day)", {"name": "Fog", "uses": 3, "per": "day"}),
        ("Fog (Costs 2 Actions)", {"name": "Fog", "points": 2}),
        ("Fog (Bat Form Only; 1/day)", {"name": "Fog (Bat Form Only)", "uses": 1, "per": "day"}),
        ("Fog (Recharges after a Rest)", {"name": "Fog (Recharges after a Rest)"}),
    ],
)
def test_figures_move_out_of_the_name(name, fields):
    assert read_action(name, "") == fields


@pytest.mark.parametrize(
    ("text", "makes"),
    [
        ("It makes three attacks: one with its bite and two with its claws.", {"Bite": 1, "Claw": 2}),
        ("It makes two Claw attacks and one Bite attack.", {"Claw": 2, "Bite": 1}),
        ("It makes two Claw attacks or one Bite attack.", None),
        ("It makes 2 Claw attacks and a Bite attack.", {"Claw": 2, "Bite": 1}),
        ("It makes two Claw attacks and a Tail attack.", None),
        ("It makes two melee attacks.", None),
    ],
)
def test_multiattack(text, makes):
    actions = [{"name": "Multiattack", "text": text}, {"name": "Bite"}, {"name": "Claw"}]
    add_multiattack_counts(actions)
    assert actions[0].get("makes") == makes


@pytest.mark.parametrize(
    ("hit", "damage"),
    [
        ("2 (1d4) acid damage plus an additional 7 (2d6) fire damage.", "1d4 acid plus 2d6 fire"),
        ("2 (1d4) acid damage plus an extra 7 (2d6) fire damage if it charged.", "1d4 acid"),
        ("2 (1d4) acid damage, 7 (2d6) fire damage, and 3 (1d6) cold damage.", "1d4 acid plus 2d6 fire plus 1d6 cold"),
        ("2 (1d4) acid damage, 7 (2d6) acid damage in bear form.", "1d4 acid"),
    ],
)
def test_further_damage_adds_only_when_it_always_applies(hit, damage):
    assert read_action("Bite", MELEE + hit)["damage"] == damage
