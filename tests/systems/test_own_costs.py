"""A rule set's `costs`, and the key `standard`."""

from pathlib import Path

import pytest
import yaml
from paper import ROOT, lacking, squeezed, text

from printkit.read.rules.standard import checksum

SNEAK = "{name: Sneak, actions: [{name: Sling, cost: %s, damage: 1d6}, {name: Kick, damage: 1}]}"


def cards(desk, rules, npc, **options):
    desk.write("acts.yaml", f"name: Trio\nstats: {{hp: number}}\n{rules}")
    return squeezed(text(desk.build(f"system: acts.yaml\nnpcs: [{npc}]", aid="stat-cards", **options)["stat-cards"]))


def test_a_plain_cost_prints_once_and_an_action_with_none_prints_none(desk):
    printed = cards(desk, "costs: [free, reaction]", SNEAK % "Reaction").casefold()
    assert (printed.count("reaction"), printed.count("free")) == (1, 0)
    assert [action.cost for action in desk.load(Path("fight.yaml").read_text()).npcs[0].actions] == ["reaction", None]


def test_a_cost_has_aliases_and_a_label_and_the_default_prints_nothing(desk):
    costs = "costs: [{name: main, default: true}, {name: quick, aliases: [fast], label: Swiftly}]"
    printed = cards(desk, costs, SNEAK % "fast").casefold()
    assert "swiftly" in printed and "main" not in printed


def test_another_games_cost_is_an_error_only_in_the_users_own_entry(desk):
    assert "legendary" in cards(desk, "costs: [free]", "aboleth", strict=False).casefold()
    assert "is not one of free" in desk.fault(f"system: acts.yaml\nnpcs: [{SNEAK % 'legendary'}]")


def test_actions_are_in_the_order_of_their_costs(desk):
    desk.write("acts.yaml", "name: Trio\ncosts: [early, late]\nround: {by_turns: true}")
    npc = "{name: Sneak, actions: [{name: Sling, cost: late, damage: 1}, {name: Kick, cost: early, damage: 1}]}"
    sheet = text(desk.build(f"system: acts.yaml\nnpcs: [{npc}]", aid="cheat-sheet")["cheat-sheet"])
    assert sheet.index("Kick") < sheet.index("Sling")


def test_there_is_one_default_cost(desk):
    desk.write("acts.yaml", "costs:\n  - {name: a, default: true}\n  - {name: b, default: true}")
    assert "acts.yaml:3:" in desk.fault("system: acts.yaml")


@pytest.mark.parametrize("file", sorted((ROOT / "printkit/systems").glob("*/*.yaml")), ids=lambda path: path.stem)
def test_each_built_in_standard_mark_is_that_of_its_text(file):
    nodes = [yaml.load(file.read_text("utf-8"), yaml.BaseLoader)]
    for node in nodes:
        nodes += node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    marked = [node for node in nodes if isinstance(node, dict) and "standard" in node]
    assert [node["standard"] for node in marked] == [checksum(node["text"]) for node in marked]


def test_a_status_reworded_in_an_ejected_copy_is_a_house_rule(desk):
    desk.run("eject", "5e")
    copy = Path("rulesets/5e.yaml")
    copy.write_text(copy.read_text("utf-8").replace("Fails checks that need sight", "Walks into walls"), "utf-8")
    assert not lacking(desk.build("system: 5e", aid="screen-insert")["screen-insert"], "Walks into walls")
