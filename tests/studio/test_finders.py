"""The studio's searches for monsters and spells."""

from pathlib import Path

import pytest

from printkit.files.folder import DiskFolder
from printkit.read.library.built_in import built_in_library
from printkit.studio import finding
from printkit.studio.forms import forms_for


def find(kind, words, system="5e", **keys):
    tree = {"system": system, **keys}
    return finding.find(kind, words, Path("fight.yaml"), tree, forms_for(DiskFolder(Path()), Path("fight.yaml"), tree))


def names(kind, words, system="5e", **keys):
    return [each["name"] for each in find(kind, words, system, **keys)["found"]]


@pytest.mark.parametrize(
    ("kind", "words", "best"),
    [
        ("spells", "firebolt", "Fire Bolt"),
        ("spells", "fire", "Fire Bolt"),
        ("spells", "shield", "Shield"),
        ("spells", "magic misile", "Magic Missile"),
        ("spells", "hunters mark", "Hunter's Mark"),
        ("spells", "3rd level wizard fire", "Fireball"),
        ("monsters", "owl bear", "Owlbear"),
        ("monsters", "wolves", "Wolf"),
        ("monsters", "gob", "Goblin"),
        ("monsters", "rat", "Rat"),
        ("monsters", "wizard cr6", "Mage"),
    ],
)
def test_the_best_match_is_first(kind, words, best):
    assert names(kind, words)[0] == best


@pytest.mark.parametrize(
    ("kind", "spellings", "figure"),
    [
        ("spells", ["3rd level", "3rd-level spells", "level 3", "lvl3", "third level", "3"], "Level 3"),
        ("spells", ["cantrip", "cantrips", "level 0"], "Cantrip"),
        ("monsters", ["cr2", "CR 2", "cr: 2", "challenge rating 2"], "CR 2"),
        ("monsters", ["cr1/2", "cr .5", "cr 0,5", "cr ½"], "CR 1/2"),
    ],
)
def test_a_level_or_a_rating_is_found_however_it_is_spelt(kind, spellings, figure):
    first, *others = (find(kind, words) for words in spellings)
    assert first["total"] > 20 and {each["figures"][0] for each in first["found"]} == {figure}
    assert others == [first] * len(others)


@pytest.mark.parametrize("system", ["5e", "5e-2024"])
def test_a_class_finds_its_spells_and_the_rest_are_counted(system):
    everything = names("all-spells", "wizard", system)
    assert "Magic Missile" in everything and "Cure Wounds" not in everything
    first = find("spells", "wizard", system)
    assert len(first["found"]) < first["total"] == len(everything)


@pytest.mark.parametrize("pack", ["srd-5.1", "srd-5.2"])
def test_every_built_in_spell_has_a_class(pack):
    assert set(built_in_library(pack).tags()) == {spell["name"] for spell in built_in_library(pack).shelves["spells"]}


def test_your_own_come_first_and_figures_that_would_not_print_are_not_shown():
    assert names("monsters", "cr 2", bestiary=[{"name": "Zorn", "cr": "2"}])[0] == "Zorn"
    assert find("monsters", "gnoll", "quick-combat")["found"][0]["figures"] == ["CR 1/2"]


def test_a_systems_own_cards_are_found_with_their_cost_and_picture():
    lunge = find("cards", "lunge", "illevar")["found"][0]
    assert (lunge["name"], lunge["figures"], lunge["icon"]) == ("Lunge", ["2 AP"], "game:piercing-sword")
    assert "Shield Bash" in names("cards", "stun", "illevar")


def test_items_are_found_apart_from_spells_and_in_any_form():
    assert names("items", "+1 longsword")[0] == "+1 Longsword"
    assert names("items", "scroll of fireball")[0] == "Scroll of Fireball"
    assert "Wand of Fireballs" in names("items", "rare wand") and "Fireball" not in names("items", "fireball")
    assert "Wand of Fireballs" not in names("spells", "fireball")
    assert {"Fireball", "Wand of Fireballs"} <= set(names("cards", "fireball"))
