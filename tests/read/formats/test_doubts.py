"""A figure that cannot be right is named, whichever format it came in."""

import json

import pytest
from format_samples import note

SOUND = {"name": "Marl", "ac": 15, "hp": 30, "hit_dice": "4d10+8", "speed": 30, "con": 14}
WRITERS = {
    "Marl.md": note,
    "marl.txt": "{name}\nAC {ac}\nHP {hp} ({hit_dice})\nSpeed {speed} ft.".format_map,
    "marl.csv": lambda stated: ",".join(stated) + "\n" + ",".join(map(str, stated.values())),
    "marl.json": lambda stated: json.dumps(
        {"name": stated["name"], "index": "marl", "armor_class": stated["ac"], "hit_points": stated["hp"]}
        | {"hit_dice": stated["hit_dice"], "speed": {"walk": f"{stated['speed']} ft."}}
    ),
}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"ac": 1}, "1 for AC"),
        ({"speed": 0}, "speed of 0"),
        ({"hp": 3}, "far from its hit dice"),
        ({"hp": 300}, "far from its hit dice"),
    ],
)
def test_a_figure_that_cannot_be_right_is_named(desk, name, change, words):
    desk.write(name, WRITERS[name](SOUND | change))
    assert words in desk.load(f"system: 5e\nparty: {name}", warnings=1).diagnostics[0].message


def test_what_is_surely_wrong_is_a_blank_and_not_a_default(desk):
    desk.write("Marl.md", note(SOUND | {"ac": 1, "speed": 0, "name": "17"}))
    loaded = desk.load("system: 5e\nparty: Marl.md", warnings=3)
    assert (loaded.party[0]["ac"], loaded.party[0]["speed"]) == (None, None)
    assert "`17` is a number" in str(loaded.diagnostics)


@pytest.mark.parametrize(
    "change", [{"ac": 5, "speed": 0, "type": "plant"}, {"hp": 48}, {"hp": 80, "hit_dice": "10d4", "con": 20}]
)
def test_an_odd_creature_raises_no_alarm(desk, change):
    desk.write("Marl.md", note(SOUND | change))
    assert not desk.load("system: 5e\nnpcs: Marl.md").diagnostics


@pytest.mark.parametrize(
    ("text", "words"), [("+S4 to hit. Hit: 4 (1d6 + 1)", "attack bonus"), ("+4 to hit. Hit: 7 (IdlO 2)", "damage")]
)
def test_an_attack_that_cannot_be_read_is_named(desk, text, words):
    action = {"name": "Pin", "desc": f"Melee Weapon Attack: {text} piercing damage."}
    desk.write("Marl.md", note(SOUND | {"actions": [action]}))
    assert f"{words} of `Pin`" in desk.load("system: 5e\nnpcs: Marl.md", warnings=1).diagnostics[0].message
