"""The order track, read back from the paper."""

import paper
import pytest
from held_back import held_back, in_the_open

from printkit.present.template_names import PlayerNames

ORCS = """
    system: quick-combat
    party:
      - {name: Cleric, actions: [{name: Prayer, cost: minor, healing: 1}]}
      - {name: Ranger, actions: [{name: Bow, to_hit: 8}, {name: Twin Strike, makes: {Bow: 2}}]}
    npcs: [{name: Orc, count: 2, rank: minion, actions: [{name: Club, to_hit: 9}]}]
"""
OWN_GAME = """
    name: Duel
    order_track: {title: Draw, text: Roll 2d6., lowest: %s, highest: %s, low_first: true, chits: %s}
"""


def track(desk, fight):
    return PlayerNames(paper.views_of(desk.load(fight))).order_track


def totals(stops):
    return [stop.total for stop in stops]


def pages(desk, fight, **options):
    return paper.pages(desk.build(fight, aid="order-track", **options)["order-track"])


def test_quick_combat_has_a_stop_for_each_roll_of_the_sources_examples(desk):
    pdf = desk.build(ORCS, aid="order-track")["order-track"]
    rolls = ["27", "26", "24", "23", "22", "16"]
    assert [word for word in paper.pages(pdf)[0].split() if word in rolls] == rolls
    assert paper.lacking(pdf, "Group A", "Group C", "initiative roll", "together") == []


def test_quick_combat_has_a_chit_for_each_roll(desk):
    chits = [(chit.who.shown, chit.roll) for chit in track(desk, ORCS).chits]
    assert chits == [
        *(("Cleric", 1), ("Cleric", 2), ("Ranger", 1), ("Ranger", 2), ("Ranger", 3), ("Orc 1", 1), ("Orc 2", 1))
    ]


def test_world_of_roleplay_runs_upward_through_all_that_the_party_can_roll(desk):
    fight = "system: world-of-roleplay\nparty: [{name: Ox, initiative: 17}, {name: Fly, initiative: -9}]"
    assert totals(track(desk, fight).stops) == list(range(-8, 28))
    assert "+17" in " ".join(pages(desk, fight))


@pytest.mark.parametrize(("system", "bandits"), [("world-of-roleplay", 6), ("ultra-bastard", 1)])
def test_a_crowd_rolls_one_by_one_or_as_a_group_and_takes_one_sheet(desk, system, bandits):
    (sheet,) = pages(desk, f"system: {system}\nparty: [{{name: Hild}}]\nnpcs: [{{name: Bandit, count: 6}}]")
    assert sheet.count("Bandit") == bandits
    assert ("Morale" in sheet) == (system == "ultra-bastard")


def test_sides_get_a_card_and_no_chits_of_their_own(desk):
    (sheet,) = pages(desk, "system: ultra-bastard\noptions: {initiative: group}\nparty: [{name: Hild}]")
    assert [word for word in ("Their foes", "modifiers", "Goes first", "Hild", "Total") if word not in sheet] == [
        *("Hild", "Total")
    ]


def test_the_ladder_of_scs_has_only_the_npcs(desk):
    (sheet,) = pages(desk, "system: scs\nparty: [{name: Wren}]\nnpcs: [2 goblins]")
    assert (sheet.count("Goblin"), sheet.count("Wren")) == (2, 0)


@pytest.mark.parametrize(
    ("system", "secret", "kept"),
    [
        ("world-of-roleplay", "initiative: 19", "29"),
        ("ultra-bastard", "initiative: 19", "39"),
        ("quick-combat", "actions: [{name: Claw, to_hit: 19}, {name: Flurry, makes: {Claw: 3}}]", "3rd"),
    ],
)
def test_what_lies_in_the_open_is_the_same_whatever_the_secrets(desk, system, secret, kept):
    fight = f"system: {system}\nparty: [{{name: Wren}}]\nnpcs: [{{name: Ogre, %s}}%s]"
    plain, tricky = (
        desk.build(fight % own, aid="order-track", out=out)["order-track"]
        for out, own in (("plain", ("ac: 10", "")), ("tricky", (secret, ", {name: Rider, arrives: 2}")))
    )
    assert in_the_open(tricky) == in_the_open(plain)
    assert [word for word in ("Rider", kept) if word not in held_back(tricky)] == []


def test_latecomers_join_the_group_of_their_name(desk):
    fight = "system: ultra-bastard\nnpcs: [{name: Bandit, count: 2, arrives: 3}, {name: Bandit, count: 2}]"
    assert [sheet.count("Bandit") for sheet in pages(desk, fight)] == [1]


def test_an_evening_shares_one_track(desk):
    fights = "fights: [{title: Gate, npcs: [{name: Orc, count: 2}]}, {title: Hall, npcs: [{name: Orc, count: 3}]}]"
    (sheet,) = pages(desk, f"system: world-of-roleplay\n{fights}")
    assert (sheet.count("Orc"), sheet.count("Gate")) == (3, 0)


@pytest.mark.parametrize(("sheet", "size"), [("letter", 18), ("a4", 18), ("a5", 18), ("letter", 25)])
def test_a_chit_fits_between_the_stops_on_any_paper(desk, sheet, size):
    fight = f"system: quick-combat\naids: [{{order-track: {{size: {size}mm}}}}]"
    pdf = desk.build(fight, paper=sheet)["order-track"]
    assert paper.spots(pdf, "32")[0][1] - paper.spots(pdf, "31")[0][1] > size * paper.MM
    lanes = [paper.spots(pdf, f"Group{lane}")[0][0] for lane in "AB"]
    assert lanes[1] - lanes[0] > size * paper.MM
    assert {str(total) for total in range(1, 34)} <= set(paper.text(pdf).split())
    assert paper.print_faults(pdf) == []
    assert size > 18 or sheet == "a5" or len(paper.pages(pdf)) <= 2


def test_a_rule_set_of_ones_own_can_have_a_track(desk):
    desk.write("rulesets/duel.yaml", OWN_GAME % (2, 12, "2 if pc else 1"))
    fight = "system: duel\nparty: [{name: Wren}]\nnpcs: [{name: Rook}]"
    assert totals(track(desk, fight).stops) == list(range(2, 13))
    (sheet,) = pages(desk, fight)
    assert [sheet.count(word) for word in ("Roll 2d6.", "Wren", "Rook")] == [1, 2, 1]


@pytest.mark.parametrize(
    ("keys", "message"), [((12, 2, 1), "low_first"), ((1, "\"'six'\"", 1), "`highest` gives"), ((1, 6, 0.5), "`chits`")]
)
def test_a_track_that_cannot_be_is_refused_at_its_line(desk, keys, message):
    desk.write("rulesets/duel.yaml", OWN_GAME % keys)
    fault = desk.fault("system: duel\nparty: [{name: Wren}]", aid="order-track")
    assert message in fault and "duel.yaml:2" in fault


def test_beside_a_track_the_round_tracker_has_its_grid_only_on_request(desk):
    fight = "system: world-of-roleplay\nparty: [{name: Wren}]\nrounds: 12\naids: [{round-tracker: {style: %s}}]"
    for style, lacks in (("mat", ["Wren"]), ("strip", ["Wren"]), ("grid", [])):
        assert paper.lacking(desk.build(fight % style)["round-tracker"], "Wren", "Cycle 2") == lacks
