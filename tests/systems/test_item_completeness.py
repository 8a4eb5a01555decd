"""What an item brings to the kit besides its own rule: its spells, its creature's figures and its statuses."""

import json
import re

import pytest
from paper import lacking, text

from printkit.tools.catalogue import catalogue

editions = pytest.mark.parametrize("system", ["5e", "5e-2024"])


def printed(desk, system, name, aid="ability-cards"):
    return desk.build(f"system: {system}\nnpcs: [Ogre]\ntreasure: {json.dumps([name])}", aids=[aid])[aid]


@pytest.mark.parametrize(("system", "dc", "count"), [("5e", 17, 14), ("5e-2024", 18, 17)])
def test_a_ring_of_no_chosen_element_has_the_spells_of_all_four(desk, system, dc, count):
    deck = printed(desk, system, "Ring of Elemental Command", aid="spell-cards")
    assert not lacking(deck, "Chain Lightning", "Wall of Stone", "Burning Hands", "Wall of Ice")
    assert text(deck).count("Cast from") == count
    assert set(re.findall(r"SAVE\W*DC (\d+)", text(deck))) == {str(dc)}


@editions
def test_every_horn_of_valhalla_gives_its_berserkers_figures(desk, system):
    horns = [row[0] for row in catalogue("items", "Valhalla", system)]
    assert len(horns) == 5
    for horn in horns:
        assert not lacking(printed(desk, system, horn), "AC 13, 67 HP", "+5 to hit, 1d12+3 slashing")


@editions
@pytest.mark.parametrize("name", ["Bird Feather Token", "Feather Token"])
def test_a_feather_tokens_bird_has_its_figures(desk, system, name):
    assert not lacking(printed(desk, system, name), "AC 15, 248 HP, fly 120 ft")


@editions
@pytest.mark.parametrize(
    ("name", "statuses"),
    [
        ("Wand of Paralysis", ["Paralyzed."]),
        ("Horn of Blasting", ["Deafened."]),
        ("Rod of Lordly Might", ["Paralyzed.", "Frightened."]),
    ],
)
def test_the_cheat_sheet_explains_what_an_item_inflicts(desk, system, name, statuses):
    assert not lacking(printed(desk, system, name, aid="cheat-sheet"), *statuses)


@pytest.mark.parametrize(
    ("system", "name", "limit"),
    [
        ("5e", "Ring of Water Elemental Command", "Only then can you cast"),
        ("5e", "Sphere of Annihilation", "2 ft across"),
        ("5e-2024", "Shield of the Cavalier", "5 ft emanation from you"),
        ("5e-2024", "Potion of Mind Reading", "seen or sensed within 30 ft"),
    ],
)
def test_an_item_says_where_and_when_its_power_works(desk, system, name, limit):
    assert not lacking(printed(desk, system, name), limit)
