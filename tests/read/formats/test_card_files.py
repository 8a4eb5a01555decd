"""Cards from 5etools and rpg-cards."""

import json

import pytest

import printkit
from printkit.read.formats.fivetools.text import words


def load(desk, data):
    desk.write("deck.json", json.dumps(data))
    encounter = printkit.load(desk.write("fight.yaml", "system: 5e\ncards: deck.json"))
    return encounter.as_json()["cards"], " ".join(map(str, encounter.diagnostics))


@pytest.mark.parametrize(
    ("tag", "shown"),
    [
        ("{@deity Orlun|Marsh|BOOK}", "Orlun"),
        ("{@card Moon|Deck|BOOK|the moon}", "the moon"),
        ("{@subclass Tide|Druid|BOOK|BOOK}", "Tide"),
        ("{@classFeature Rage|Barbarian|BOOK|1}", "Rage"),
        ("{@subclassFeature Surge|Druid|BOOK|Tide|BOOK|3||its surge}", "its surge"),
        ("{@spell light|BOOK|a glow}", "a glow"),
        ("{@scaledamage 2d6|1-9|1d6}", "1d6"),
        ("{@savingThrow con -1}", "-1"),
        ("{@help word|a hint|more}", "word"),
    ],
)
def test_a_5etools_tag_shows_its_words_and_never_its_book(tag, shown):
    assert words(tag) == shown


def copy(name, base, **change):
    return {"name": name, "source": "HB", "_copy": {"name": base, "source": "HB", "_mod": change}}


def test_spells_and_items_are_copied_with_their_changes(desk):
    dart = {"name": "Dart", "source": "HB", "level": 2, "entries": ["Mud flies."]}
    horn = {"name": "Horn", "source": "HB", "entries": ["It wakes all."]}
    swap, more = {"mode": "replaceTxt", "replace": "Mud", "with": "Ice"}, {"mode": "appendArr", "items": "It is loud."}
    spells = [dart, copy("Ice Dart", "Dart", **{"*": swap})]
    cards, _ = load(desk, {"spell": spells, "item": [copy("Big Horn", "Horn", entries=more)], "baseitem": [horn]})
    assert (cards[1]["level"], cards[1]["text"], cards[2]["text"]) == (2, "Ice flies.", "It wakes all.\nIt is loud.")


def test_shared_text_is_filled_in_and_what_is_in_another_file_is_named(desk):
    shared = {"name": "Ward", "source": "HB", "entriesTemplate": ["It stops {{getFullImmRes item.resist}} damage."]}
    items = [
        {"name": "Ring", "resist": ["fire"], "entries": [f"{{#itemEntry {each}|HB}}"]} for each in ("Ward", "Gone")
    ]
    cards, said = load(desk, {"item": [*items, copy("Horn", "Elsewhere")], "itemEntry": [shared]})
    assert [each["text"] for each in cards] == ["It stops fire damage.", "See Gone.", "See Elsewhere."]
    assert "Gone" in said and "Elsewhere" in said


SAVE = "must make a Dexterity saving throw, taking"


@pytest.mark.parametrize(
    ("text", "area", "damage"),
    [
        (f"Each creature in a 20-foot cube {SAVE} 2d6 fire damage and 1d6 cold damage.", "20 ft cube", "2d6 + 1d6"),
        (f"It sheds bright light in a 10-foot radius. A creature within reach {SAVE} 2d6 fire damage.", None, "2d6"),
        (f"A 60-foot-radius cloud forms. Each creature within 5 feet of a bolt {SAVE} 3d6 cold damage.", None, "3d6"),
    ],
)
def test_a_spells_area_and_damage_come_from_its_prose_only_where_it_is_plain(desk, text, area, damage):
    (card,), _ = load(desk, {"spell": [{"name": "Sleet Fire", "level": 2, "entries": [text]}]})
    assert (card["area"], card["damage"]) == (area, damage)


def test_a_5etools_card_keeps_each_of_its_figures(desk):
    times = [{"number": 1, "unit": "bonus"}, {"number": 8, "unit": "hour"}]
    ward = {"name": "Ward", "level": 1, "time": times, "duration": [{"type": "permanent", "ends": ["dispel"]}]}
    bow = {"name": "Reed Bow", "dmg1": "1d6", "dmgType": "O", "range": "80/320", "property": ["2H|XPHB"], "value": 2550}
    (ward, bow), _ = load(desk, {"spell": [ward], "item": [bow]})
    assert (ward["casting_time"], ward["duration"]) == ("1 bonus action or 8 hours", "until dispelled")
    assert all(each in json.dumps(bow) for each in ("force", "80/320 ft", "two-handed", "25.5 gp"))


def test_an_rpg_card_keeps_its_blanks_and_names_its_pictures(desk):
    lines = ["subtitle | Weight: ____lb, cost ____", "text | ______", 'text | Pay <img src="a/three.svg" alt="3"> now']
    (card,), said = load(
        desk, [{"title": "Coin", "background_image": "https://example.org/back.png", "contents": lines}]
    )
    assert card["text"] == "*Weight: ____lb, cost ____*\n______\nPay (3) now"
    assert "three.svg" in said and "back.png" in said
