import paper


def test_a_dragons_cards_lead_with_its_attacks_and_are_numbered(desk):
    pdf = desk.build("system: 5e\nnpcs: [Adult Green Dragon, Ogre]", aid="stat-cards")["stat-cards"]
    printed = paper.squeezed(paper.text(pdf))
    order = ["Immune", "Poison Breath", "1 of 2", "Legendary uses: 3 in each round", "Amphibious", "Speaks", "2 of 2"]
    places = [printed.index(paper.squeezed(words)) for words in order]
    assert places == sorted(places)
    assert "1of1" not in printed.partition("ogre")[2].partition("statcards")[0]
