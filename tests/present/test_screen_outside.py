"""The panels of the DM screen that face the players."""

import paper
import pypdf
import pytest
from paper import SYSTEMS
from PIL import Image

ALL = "[players, cycle, rounds, statuses]"


def aids(outside, panels="[party]"):
    return f"aids:\n  - screen-insert: {{panels: {panels}, outside: {outside}}}\n"


def test_the_outside_follows_the_inside_in_its_order(desk):
    Image.new("RGB", (60, 40), "red").save("my view, wide.png")
    pdf = desk.build("system: 5e\n" + aids('[Rounds, "my view, wide.png", conditions, cycle]', 4))["screen-insert"]
    *inside, rounds, _, statuses, cycle = paper.pages(pdf)
    assert len(inside) == 4 and "ROUNDS" in rounds and "Petrified" in statuses and "Bonus action" in cycle
    assert [len(page.images) for page in pypdf.PdfReader(pdf).pages] == [0, 0, 0, 0, 0, 1, 0, 0]


@pytest.mark.parametrize(("outside", "pages"), [("none", 2), ("[]", 2), ("cycle", 3), ("'cycle, rounds'", 4)])
def test_outside_replaces_the_players_panel(desk, outside, pages):
    assert len(paper.pages(desk.build("system: illevar\n" + aids(outside, 2))["screen-insert"])) == pages


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_outside_is_the_same_in_every_fight(desk, system):
    fight = """
title: Ambush
statuses: {Mummy rot: {text: Withers away.}}
npcs: [{name: Lich, hidden: true, actions: [{name: Touch, applies: Doomed}, {name: Trip, applies: Prone}]}]
events: [{round: 3, text: The roof falls.}]
"""
    blank = paper.pages(pdf := desk.build(f"system: {system}\n{aids(ALL)}")["screen-insert"])
    assert len(blank) == 5 and paper.print_faults(pdf) == []
    assert paper.pages(desk.build(f"system: {system}\n{aids(ALL)}{fight}")["screen-insert"]) == blank


def test_the_statuses_keep_a_house_rule(desk):
    text = "system: 5e\nstatuses: {Poisoned: {text: Turns green.}}\n" + aids("statuses")
    assert "Turns green" in paper.pages(desk.build(text)["screen-insert"])[1]


@pytest.mark.parametrize(("rounds", "last"), [(4, "10"), (18, "18"), (45, "+40")])
def test_the_track_reaches_the_last_round(desk, rounds, last):
    pdf = desk.build(f"system: 5e\nrounds: {rounds}\n{aids('rounds')}")["screen-insert"]
    assert last in paper.pages(pdf)[1].split() and paper.print_faults(pdf) == []


@pytest.mark.parametrize(
    ("outside", "said"),
    [
        ("[statusses]", "did you mean `statuses`?"),
        ("[party]", "`party` cannot go on the screen's outside"),
        ("[[cycle, rounds]]", "one word or one picture"),
        ("[gone.jpg]", "gone.jpg"),
        ("[words.png]", "words.png"),
        ("['https://example.com/view.png']", "web address"),
        (f"[{'cycle, ' * 25}]", "up to 24 panels"),
    ],
)
def test_a_bad_outside(desk, outside, said):
    desk.write("words.png", "no picture")
    message = desk.fault("system: 5e\n" + aids(outside))
    assert "fight.yaml:3:" in message and said in message


def test_a_picture_beyond_the_folder_is_read_only_if_allowed(desk, tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    Image.new("RGB", (60, 40), "red").save(folder / "view.png")
    text = "system: 5e\n" + aids(f"['{folder / 'view.png'}']")
    assert "--allow" in desk.fault(text)
    assert len(paper.pages(desk.build(text, allow=folder)["screen-insert"])) == 2
