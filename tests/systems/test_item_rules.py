"""The rules that an item's cards must print for a table to play it with no book."""

import json
import re

import pytest
from paper import lacking, text

from printkit.tools.catalogue import catalogue

editions = pytest.mark.parametrize("system", ["5e", "5e-2024"])


def printed(desk, system, *names, aid="ability-cards"):
    return desk.build(f"system: {system}\ncards: {json.dumps(names)}", aids=[aid])[aid]


@editions
def test_no_scroll_sends_its_reader_to_their_own_dc_or_attack_bonus(desk, system):
    scrolls = [f"Scroll of {row[0]}" for row in catalogue("spells", "", system)]
    cards = desk.load(f"system: {system}\ncards: {json.dumps(scrolls)}").cards
    own = re.compile(r"your (own )?spell (DC|attack bonus)")
    assert len(cards) > 300 and [card["name"] for card in cards if own.search(card["text"])] == []


def test_a_summoned_creature_attacks_with_its_scrolls_bonus(desk):
    scroll = printed(desk, "5e-2024", "Scroll of Summon Dragon")
    assert not lacking(scroll, "+9 to hit", "save against DC 17", "Spell DC 17")


@pytest.mark.parametrize(("system", "dc"), [("5e", 15), ("5e-2024", 13)])
def test_a_web_is_escaped_against_the_dc_that_its_item_uses(desk, system, dc):
    assert not lacking(printed(desk, system, "Wand of Web", aid="spell-cards"), f"check against DC {dc}")
    assert not lacking(printed(desk, system, "Staff of the Magi", aid="spell-cards"), "check against your spell DC")


@editions
def test_a_scroll_of_a_higher_level_prints_what_that_adds(desk, system):
    fireball = printed(desk, system, "Scroll of Fireball (5th level)")
    assert lacking(fireball, "10d6", "DC 17", "rare", "pass a DC 15", "higher") == ["higher"]
    raised = text(printed(desk, system, "Scroll of Hold Person (3rd)"))
    assert "Cast at 3rd level" in raised and "Higher slots" not in raised


@pytest.mark.parametrize("name", ["Scroll of Fireball (2nd level)", "Scroll of Fire Bolt (3rd)"])
def test_a_scroll_has_no_level_that_its_spell_cannot_have(desk, name):
    found = desk.load(f"system: 5e\ntreasure: [{name}]")
    assert "there is no item" in found.diagnostics[0].message


@pytest.mark.parametrize(
    ("system", "name", "rules"),
    [
        ("5e", "Staff of Healing", ["1d8 more for each level"]),
        ("5e-2024", "Staff of Healing", ["2d8 more for each level"]),
        ("5e-2024", "Hammer of Thunderbolts", ["If that throw hits"]),
        ("5e-2024", "Folding Boat", ["AC 11, 50 HP", "AC 15, 100 HP"]),
        ("5e-2024", "Ioun Stone of Absorption", ["Charges: 20", "1 reaction"]),
        ("5e-2024", "Ioun Stone of Reserve", ["frees its room"]),
        ("5e-2024", "Half Plate of Etherealness", ["Half Plate Armor of Etherealness", "15 + Dex (max 2)"]),
    ],
)
def test_an_item_prints_its_rule(desk, system, name, rules):
    assert not lacking(printed(desk, system, name), *rules)


@pytest.mark.parametrize("name", ["Wand of Wonder", "Hat of Many Spells"])
def test_a_spell_that_a_table_casts_has_its_card(desk, name):
    deck = printed(desk, "5e-2024", name, aid="spell-cards")
    assert not lacking(deck, "Faerie Fire", "8d6", "Polymorph", "Stinking Cloud")
