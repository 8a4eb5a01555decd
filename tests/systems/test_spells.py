"""Every built-in monster and spell prints, and area templates are true to size."""

import json

import paper
import pytest

from printkit import pipeline
from printkit.formulas.mechanics.areas import read_area
from printkit.read.flags import read_flags
from printkit.read.library.built_in import built_in_library

EDITIONS = [("5e", "srd-5.1"), ("5e-2024", "srd-5.2")]


def pieces(desk, fight):
    return pipeline.make(
        pipeline.load(desk.write("fight.yaml", json.dumps(fight)), flags=read_flags(strict=True))
    ).pieces


@pytest.mark.parametrize(("system", "pack"), EDITIONS)
def test_nine_in_ten_spells_take_one_poker_card(desk, system, pack):
    names = [spell["name"] for spell in built_in_library(pack).shelves["spells"]]
    cards = [piece.subject.name for piece in pieces(desk, {"system": system, "aids": "ability-cards", "cards": names})]
    assert set(cards) == set(names)
    assert sum(cards.count(name) == 1 for name in names) >= 0.9 * len(names)


@pytest.mark.parametrize(("system", "pack"), EDITIONS)
def test_every_monster_has_a_stat_card(desk, system, pack):
    names = [monster["name"] for monster in built_in_library(pack).shelves["creatures"]]
    cards = pieces(desk, {"system": system, "aids": "stat-cards", "npcs": names})
    assert {piece.subject.name for piece in cards} == set(names)


@pytest.mark.parametrize("name", ["Vampire", "Aboleth", "Dryad", "Otyugh", "Succubus"])
def test_no_save_is_repeated_each_turn_where_the_rules_allow_none(name):
    assert "save again at each turn" not in str(built_in_library("srd-5.1").shelves["creatures"].find(name))


@pytest.mark.parametrize(
    ("typed", "area"),
    [("20 ft sphere", ("sphere", 20)), ("15-foot cone", ("cone", 15)), ("60x5 ft line", ("line", 60))],
)
def test_an_area_is_read_as_people_type_it(typed, area):
    assert (read_area(typed).shape, read_area(typed).feet) == area


def test_an_area_has_one_template_at_an_inch_to_five_feet(desk):
    cards = [{"name": name, "area": "20 ft cube"} for name in "AB"] + [{"name": "C", "area": "10 ft sphere"}]
    templates = pieces(desk, {"system": "5e", "aids": "area-templates", "cards": cards})
    assert sorted((piece.size, piece.round) for piece in templates) == [((288, 288), False), ((288, 288), True)]


def test_a_large_area_comes_in_parts_that_fit_the_paper(desk):
    pdf = desk.build("system: 5e\ncards: [Fireball, Cone of Cold]\naids: [area-templates]")["area-templates"]
    assert paper.text(pdf).count("60 ft") > 1 and paper.print_faults(pdf) == []
