import paper
import pytest

PARTY = "system: 5e\nparty: [{name: Quill, ac: 12, hp: 26, slots: [4, 3], spells: [Web], notes: Fears moths}]\n"
EVENING = PARTY + "fights: [{title: Gate, npcs: [Wolf]}, {title: Keep, npcs: [Orc]}]\n"


@pytest.mark.parametrize(("fight", "has_one"), [(EVENING, True), (PARTY + "npcs: [Wolf]", False)])
def test_only_an_evening_has_a_party_sheet(desk, fight, has_one):
    assert desk.load(fight).evening.has_in_kit("party-sheet") is has_one


def test_an_evening_gives_slots_once_and_each_fight_a_line(desk):
    built = desk.build(EVENING + "aids: [cheat-sheet, party-sheet]")
    assert paper.lacking(built["party-sheet"], "Quill", "Slots", "Web", "Fears moths", "Death saves") == []
    assert len(paper.pages(built["party-sheet"])) == 1
    assert paper.lacking(built["cheat-sheet"], "Quill", "Slots", "Fears moths") == ["Slots", "Fears moths"]


def test_with_no_party_sheet_each_fight_gives_the_party_whole(desk):
    pdf = desk.build(EVENING + "aids-: [party-sheet]", aid="cheat-sheet")["cheat-sheet"]
    assert all("Fears moths" in page for page in paper.pages(pdf))
