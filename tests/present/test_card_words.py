"""A card's `flavor` and `footer`."""

import pytest
from paper import SYSTEMS, lacking


@pytest.mark.parametrize("system", SYSTEMS)
def test_flavor_and_footer_print_from_a_spreadsheets_columns(desk, system):
    desk.write("deck.csv", "Name,Text,Flavour Text,Footer\nLunge,Strike.,Mind the step.,Playtest v0.4")
    cards = desk.build(f"system: {system}\ncards: deck.csv", aid="ability-cards")["ability-cards"]
    assert not lacking(cards, "Strike. Mind the step.", "Playtest v0.4")
