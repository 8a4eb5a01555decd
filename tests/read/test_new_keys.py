"""A key that printkit has gained may be a column that a user's sheet always had."""

import pytest
from paper import lacking

import printkit


def built(desk, text, aid):
    encounter = printkit.load(desk.write("fight.yaml", text))
    (warning,) = [each for each in encounter.diagnostics if each.severity == "warning"]
    assert "prints as text" in warning.message and warning.where.line == 2
    return encounter, printkit.build(encounter, aids=[aid])[0]


@pytest.mark.parametrize(
    ("column", "value"),
    [("Slots", "four first"), ("Arrives", "at dawn"), ("Arrives", "0"), ("Skills", "Lockpicking"), ("XP", "lots")]
    + [("Spell attack", "fire bolt"), ("Hidden", "in the well")],
)
def test_a_creatures_column_that_cannot_be_read_prints_in_its_notes(desk, column, value):
    desk.write("foes.csv", f"Name,HP,{column},Notes\nRaider,11,{value},Limps.\n")
    encounter, sheet = built(desk, "system: 5e\nnpcs: foes.csv", "cheat-sheet")
    assert encounter.npcs[0]["hp"] == 11
    assert not lacking(sheet, "Limps.", f"{column}: {value}")


@pytest.mark.parametrize("column", ["Arrives", "Hidden"])
def test_one_whose_coming_cannot_be_read_is_kept_from_the_players(desk, column):
    desk.write("foes.csv", f"Name,{column}\nRaider,at dawn\n")
    _, tracker = built(desk, "system: world-of-roleplay\nnpcs: foes.csv", {"round-tracker": {"style": "grid"}})
    assert lacking(tracker, "Raider")


@pytest.mark.parametrize(
    ("column", "value"),
    [("Level", "uncommon"), ("Healing", "a little"), ("Ritual", "at midnight"), ("From", "the old well")],
)
def test_a_cards_column_that_cannot_be_read_prints_in_its_text(desk, column, value):
    desk.write("cards.csv", f"Name,Text,{column}\nShield,Dented.,{value}\n")
    _, cards = built(desk, "system: 5e\ncards: cards.csv", "ability-cards")
    assert not lacking(cards, "Dented.", f"{column}: {value}")
    assert lacking(cards, "abjuration")


def test_a_key_that_was_always_read_is_still_refused(desk):
    assert "not a whole number" in desk.fault("system: 5e\nnpcs: [{name: Raider, hp: lots}]")
