"""What `display` leaves out prints alike, wherever the rule set's file lies."""

import paper
import pytest

from printkit.files import shipped


def unshown(desk, system):
    return dict(desk.load(f"system: {system}").evening.rules.unshown)


def test_a_stat_that_display_leaves_out_prints_in_a_built_in_rule_set_too(desk, monkeypatch):
    desk.write("own.yaml", "stats: {grit: number, luck: {hidden: true}}")
    monkeypatch.setattr(shipped, "is_built_in", lambda file: True)
    monkeypatch.setattr("printkit.read.rules.display.is_built_in", shipped.is_built_in, raising=False)
    assert unshown(desk, "own.yaml") == {"grit": "Grit"}


@pytest.mark.parametrize("system", paper.SYSTEMS)
def test_an_ejected_rule_set_shows_the_same_stats(desk, system):
    built_in = unshown(desk, system)
    assert desk.run("eject", system).exit_code == 0
    assert unshown(desk, system) == built_in == {}


def test_an_heir_adds_a_stat_that_its_parents_formulas_spell_and_drops_others(desk):
    desk.write("own.yaml", "extends: 5e\nstats: {hero: number}\ndisplay: {details: []}")
    assert unshown(desk, "own.yaml") == {"hero": "Hero"}
