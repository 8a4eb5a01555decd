"""Headings that say what a row is, as people's own sheets have them."""

import pytest


@pytest.mark.parametrize("heading", ["Party Member Name", "Hero", "PC Name", "NPCs", "Name of the Character", "Enemy"])
def test_a_creatures_name_may_be_headed_by_what_it_is(desk, heading):
    desk.write("folk.csv", f"Player Name,{heading},Character Level\nSam,Odo,3\n")
    (odo,) = desk.load("system: 5e\nparty: folk.csv").party
    assert (odo["name"], odo["player"], odo["level"]) == ("Odo", "Sam", 3)


@pytest.mark.parametrize("heading", ["Spell", "Spell Name", "Item", "Magic Item Name", "Card Title", "Title"])
def test_a_cards_name_may_be_headed_by_what_it_is(desk, heading):
    desk.write("deck.csv", f"{heading},Spell Description\nRime,Frost spreads.\n")
    (rime,) = desk.load("system: 5e\ncards: deck.csv").cards
    assert (rime["name"], rime["text"]) == ("Rime", "Frost spreads.")


def test_an_aside_in_a_heading_may_make_it_another_figure(desk):
    desk.write("folk.csv", "Name,A.C. (armour),HP （current）,HP (max),Speed (m),Str (mod)\nOdo,15,4,22,9,3\n")
    (odo,) = desk.load("system: 5e\nparty: folk.csv", warnings=1).party
    assert [odo[key] for key in ("ac", "current_hp", "hp", "str")] == [15, 4, 22, None] and odo["speed"] != 9


def test_a_plain_heading_wins_over_a_longer_one(desk):
    desk.write("folk.csv", "Hero,Name,Monster AC,AC\nyes,Odo,11,15\n")
    loaded = desk.load("system: 5e\nnpcs: folk.csv", warnings=1)
    assert (loaded.npcs[0]["name"], loaded.npcs[0]["ac"]) == ("Odo", 15)


def test_a_second_header_may_have_such_a_heading(desk):
    desk.write("folk.csv", "Hero,AC,HP\nOdo,15,9\nHero,HP,AC\nWren,8,12\n")
    assert [each["ac"] for each in desk.load("system: 5e\nparty: folk.csv").party] == [15, 12]
