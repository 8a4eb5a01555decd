RULES = """
extends: base
phases:
  - {name: Reactions, track: false}
  - {name: "Round of {{ rounds }}", x-mood: grim}
statuses: [{name: Burning, icon: fire, color: red}, {name: Dazed}]
tiles: [{name: Burning floor, count: COUNT}]
"""
FIGHT = "system: mine.yaml\nrounds: 4\nparty: [A, B, C]\nnpcs: [{name: Imp, actions: [{name: Spit, applies: burning}]}]"


def rules_with(desk, count):
    desk.write("mine.yaml", RULES.replace("COUNT", count))
    return desk.load(FIGHT).evening.fights[0].rules


def test_phases_on_the_track_are_numbered_first_and_keep_the_users_keys(desk):
    phases = rules_with(desk, "1").phases.value
    assert [(phase.number, phase.id) for phase in phases] == [(1, "round_of_4"), (2, "reactions")]
    assert phases[0].by_key["x_mood"] == "grim"


def test_a_status_that_the_fight_applies_has_a_token_for_each_pc(desk):
    statuses = rules_with(desk, "1").statuses.value
    assert [(each.name, each.in_play, each.count) for each in statuses] == [("Burning", True, 3), ("Dazed", False, 2)]


def test_a_tile_looks_like_the_status_that_its_name_holds(desk):
    (tile,) = rules_with(desk, "rounds / 2").tiles.value
    assert (tile.icon, tile.color, tile.count) == ("fire", "red", 2)


def test_a_count_that_is_no_number_is_blamed_on_its_line_and_only_by_an_aid_that_needs_it(desk):
    rules_with(desk, "\"'many'\"")
    assert desk.build(FIGHT, aids=["status-tokens"])
    fault = desk.fault(FIGHT, aids=["zone-cards"])
    assert "mine.yaml:" in fault and "`many` is not a number of copies" in fault
