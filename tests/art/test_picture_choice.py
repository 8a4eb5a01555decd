"""Which picture and colour each creature and thing gets."""

import json
import os
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import ROOT, views_of

from printkit.art import game_icons, word_lists
from printkit.art.pictures import Picture, for_creature, for_hero, for_thing

CREATURES = ("peoples", "creatures", "roles")
LISTS = (*CREATURES, "types", "heroes", "spells", "things", "qualities", "kinds")
HUES = "red blue teal amber purple green rose navy brown slate oxblood orange olive sky plum charcoal bronze"


def built_in(what):
    files = (ROOT / "printkit/systems/dnd5e/libraries").glob(f"*/{what}/*.yaml")
    return {name.strip("\"'") for file in files for name in re.findall(r"^- name: (.*)", file.read_text("utf-8"), re.M)}


def entries(*lists):
    return [entry for each in word_lists.table(*lists).values() for entry in each]


def picture(written):
    icon, color = written.split()
    return Picture(f"game:{icon}", color)


def looks(desk, text, key="npcs"):
    desk.write("fight.yaml", f"system: 5e\n{text}")
    result = desk.run("check", "fight.yaml", "--json")
    return [(each["icon"], each["color"]) for each in json.loads(result.stdout)[key]]


def test_the_lists_hold_real_icons_theme_colours_and_phrases_that_can_match():
    assert {entry.icon for entry in entries(*LISTS)} <= set(game_icons.artists())
    assert {color for entry in entries(*LISTS, "tints", "statures") for color in entry.colors} == set(HUES.split())
    assert [phrase for phrase in word_lists.table(*LISTS) if " ".join(word_lists.words_of(phrase)) != phrase] == []


@pytest.mark.parametrize("lists", [CREATURES, ("things", "qualities"), ("spells",), ("tints", "statures")])
def test_no_phrase_is_listed_twice(lists):
    assert [phrase for phrase, each in word_lists.table(*lists).items() if len(each) > 1] == []


def test_white_text_can_be_read_on_every_colour(desk):
    theme = desk.load("system: 5e").evening.theme
    for name in HUES.split():
        assert name in theme.colors
        red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in theme.color(name))
        contrast = 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
        assert contrast >= (3.8 if name == "amber" else 4.5), name


def test_every_built_in_monster_and_spell_has_a_picture_of_its_own_choosing():
    monsters, spells = built_in("monsters"), built_in("spells")
    assert len(monsters) > 350 and len(spells) > 330
    assert [name for name in monsters if not word_lists.exactly(word_lists.words_of(name), *CREATURES)] == []
    assert [name for name in spells if not word_lists.exactly(word_lists.words_of(name), "spells")] == []
    assert len({for_creature(name).icon for name in monsters}) > 230


@pytest.mark.parametrize(
    ("name", "base", "type", "expected"),
    [
        ("Owlbear", "Owlbear", "monstrosity", "owl brown"),
        ("Giant Spider", None, "beast", "spider-alt charcoal"),
        ("Adult Green Dragon", None, None, "dragon-head green"),
        ("Elder Green Wyrm", None, None, "dragon-head green"),
        ("Orc Shaman", "Priest", "humanoid", "orc-head purple"),
        ("Orc Eye of Doom", None, None, "orc-head navy"),
        ("Sporeling", None, None, "grass-mushroom purple"),
        ("Ratling", None, None, "rat brown"),
        ("FROSTWOLVES", None, None, "wolf-head sky"),
        ("Harpies", None, None, "harpy plum"),
        ("Goblin 2", None, None, "goblin-head green"),
        ("Captain Vex", "Goblin", None, "goblin-head red"),
        ("Goblin Wolf Rider", None, None, "goblin-head red"),
        ("Dragon Cultist", None, None, "cowled plum"),
        ("Priest of the Spider Queen", None, None, "sun-priest amber"),
        ("Swarm of Angry Bees", None, None, "bee navy"),
        ("Zed", None, "Humanoid (goblinoid)", "goblin-head green"),
        ("Ash Stalker", None, "beast", "paw-print slate"),
    ],
)
def test_a_creatures_picture(name, base, type, expected):
    assert for_creature(name, base, type) == picture(expected)


def test_differently_named_creatures_of_one_kind_share_a_picture_and_no_colour(desk):
    names = ["Orc", "Large Orc", "Medium Orc", "Small Orc", "Orc Shaman"]
    together = looks(desk, f"npcs: {json.dumps([{'from': 'Orc', 'name': name} for name in names])}")
    assert {icon for icon, _ in together} == {"game:orc-head"}
    assert len({color for _, color in together}) == len(names)
    assert looks(desk, "npcs: [{name: Small Orc}]") == [together[3]]


def test_one_with_a_name_of_its_own_is_never_in_its_kinds_colour():
    names = ["Grok", "Thokk", "Ugga", "Scarred Orc", "Shagrat", "Orc Drummer", "Mog", "Ярослава"]
    colors = [for_creature(name, "Orc").color for name in names]
    assert for_creature("Orc").color not in colors and len(set(colors)) >= 5
    assert for_creature("Old Grumble", "Adult Red Dragon").color == "red"


@pytest.mark.parametrize("name", ["Remnant", "Brat", "Anthony", "Ярослава", "", "7"])
def test_a_name_that_tells_nothing_leaves_it_to_the_type(name):
    assert for_creature(name, None, "undead").icon == "game:raise-zombie"
    assert for_creature(name, None, "swarm of tiny beasts").icon == "game:cigale"


@pytest.mark.parametrize(
    ("class_", "player", "icon"),
    [
        ("Wizard", "Sam the bard", "wizard-face"),
        (None, "Sam (Magic-user 3)", "wizard-face"),
        ("Fighter 3 / Wizard 2", None, "visored-helm"),
        ("Gardener", "Half-elf rogue", "hood"),
    ],
)
def test_a_heros_picture(class_, player, icon):
    assert for_hero("Wren", class_, player).icon == f"game:{icon}"


def test_heroes_with_no_class_vary_and_look_like_no_enemy():
    assert len({for_hero(name, None, "Sam") for name in ["Wren", "Odo", "Ysa", "Tobb", "Αριάδνη", "明"]}) == 6
    assert not {each.icon for each in entries("heroes")} & {each.icon for each in entries(*CREATURES, "types")}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("Fireball", "card"), "fireball red"),
        (("Shield", "spell"), "magic-shield blue"),
        (("Shield", "item"), "checked-shield blue"),
        (("Ulric's Tiny Hut", "spell"), "hut blue"),
        (("Zap", "spell", "evocation", "lightning"), "focused-lightning blue"),
        (("Zap", "spell", "illusion"), "domino-mask purple"),
        (("Zap", "spell"), "magic-swirl purple"),
        (("Potion of Fire Breath", "item"), "standing-potion rose"),
        (("Flaming Longsword +1", "item"), "broadsword red"),
        (("Poison needle trap", "hazard"), "dart green"),
        (("42 gp", "treasure"), "coins amber"),
        (("Burning Zone", "zone"), "flame red"),
    ],
)
def test_a_things_picture(arguments, expected):
    assert for_thing(*arguments) == picture(expected)


@given(st.text(), st.text())
def test_any_text_gets_a_real_picture(name, other):
    for each in (for_creature(name, other, other), for_hero(name, other, None), for_thing(name, other, other, None)):
        assert each.icon.removeprefix("game:") in game_icons.artists() and each.color in HUES.split()


def test_a_choice_is_the_same_in_another_process():
    program = "from printkit.art.pictures import *; print(for_creature('Zed'), for_hero('Zed'))"
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONPATH": str(ROOT)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == f"{for_creature('Zed')} {for_hero('Zed')}"


def test_a_goblin_looks_the_same_in_any_company_and_from_any_file(desk):
    goblin = ("game:goblin-head", "green")
    desk.write("mine.csv", "name,ac,hp\nGoblin,12,9\n")
    assert looks(desk, "npcs: [Goblin]") == looks(desk, "npcs: [mine.csv]") == [goblin]
    assert looks(desk, "npcs: [Troll, {from: Goblin, color: blue}, 3 goblins]")[1:] == [(goblin[0], "blue"), goblin]
    grik, zed = looks(desk, "npcs: [{name: Grik, from: Goblin}, {name: Zed, from: Grik}]")
    assert grik[0] == zed[0] == goblin[0] and looks(desk, "npcs: [{name: Zed, from: Goblin}]") == [zed]


def test_json_gives_what_the_templates_are_given(desk):
    text = "party: [{name: Wren, player: Rogue}]\nnpcs: [{from: Ogre, icon: cog, color: teal}]\ncards: [{name: Rope}]"
    views = views_of(desk.load(f"system: 5e\n{text}"))
    listed = [each for key in ("party", "npcs", "cards") for each in looks(desk, text, key)]
    assert listed == [(each.icon, each.color) for each in (*views.creatures, *views.cards)]
    assert listed[1:] == [("cog", "teal"), ("game:rope-coil", "bronze")] and listed[0][0] == "game:hood"


def test_a_disguise_looks_like_its_alias_alone(desk):
    desk.write("book.yaml", "- {name: Varo, from: Vampire, icon: skull, color: red}")
    disguised = "bestiary: book.yaml\nnpcs: [{from: Varo, alias: %s}, {from: Wolf, alias: %s}]"
    assert looks(desk, disguised % ("Goblin", "Goblin")) == looks(desk, "npcs: [Goblin]") * 2
    assert len(set(looks(desk, disguised % ("Zed", "Zed")))) == 1


def test_a_disguise_matches_the_creature_that_it_poses_as(desk):
    assert (
        looks(desk, "npcs: [{from: Spy, alias: Guard}, {from: Guard, icon: cog, color: red}]") == [("cog", "red")] * 2
    )


def test_spells_are_coloured_by_what_they_do_and_other_cards_by_kind(desk):
    cards = "cards: [{name: Ice Storm, kind: spell}, {name: Dagger, kind: item}]"
    assert looks(desk, cards, "cards") == [("game:snowing", "sky"), ("game:plain-dagger", "item")]


def test_a_users_theme_overrules_the_choice(desk):
    desk.write("templates/theme.yaml", "icons: {undead: cog, spell: star}\ncolors: {spell: teal}\npalette: [navy]")
    assert looks(desk, "npcs: [Zombie, Wolf]") == [("cog", "navy"), ("game:wolf-head", "navy")]
    assert looks(desk, "cards: [{name: Ice Storm, kind: spell}]", "cards") == [("star", "spell")]


def test_an_ejected_theme_keeps_the_creatures_looks(desk):
    before = looks(desk, "party: [{name: Wren}]\nnpcs: [Adult Black Dragon, Wolf]")
    desk.run("eject", "theme")
    assert looks(desk, "party: [{name: Wren}]\nnpcs: [Adult Black Dragon, Wolf]") == before


def test_a_users_status_and_zone_get_pictures(desk):
    views = views_of(
        desk.load(
            "system: illevar\nstatuses: {Webbed: 2}\nparty: [{name: Wren}]\nzones: [{position: 1, effect: Deep swamp}]"
        )
    )
    shown = {each.name: each.icon for each in (*views.fight.rules.statuses.value, *views.fight.rules.tiles.value)}
    assert shown["Webbed"] == "game:spider-web"
    assert shown["Deep swamp"] == "game:swamp"


def test_a_hazard_gets_a_picture(desk):
    (pit,) = views_of(desk.load("system: 5e\nhazards: [{name: Spiked pit, damage: 2d10 piercing}]")).hazards
    assert (pit.icon, pit.color) == ("game:spiky-pit", "oxblood")
