"""Each reader keeps what its file states, and survives any damage to that file."""

import json

import pytest
from format_samples import OTHERS, RAMS, SPELLS
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import ROOT

from printkit import PrintkitError, pipeline
from printkit.files.filesystem import MemoryFiles
from printkit.present.encounter import Encounter

BITE = "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) piercing damage."
# Each has a part that no field is for, with the word `Quince` in it.
ODD = {
    "note.md": "```statblock\nname: Eel\nac: 12\nhp: 9\nomen: Quince\n```",
    "brew.md": "## Eel\n**Armor Class** 12\n**Hit Points** 9\n**Omen** Quince\n",
    "paste.txt": f"Eel\nSmall beast\nArmor Class 12\nHit Points 9\nOmen. Quince grows here.\nActions\nBite. {BITE}",
    "club.xml": "<compendium><monster><name>Eel</name><ac>12</ac><hp>9</hp><omen>Quince</omen></monster></compendium>",
    "tools.json": {"monster": [{"name": "Eel", "source": "X", "ac": [12], "hp": {"average": 9}, "omen": "Quince"}]},
    "api.json": {"name": "Eel", "index": "eel", "armor_class": [{"value": 12}], "hit_points": 9, "omen": "Quince"},
    "open5e.json": {"name": "Eel", "ability_scores": {}, "armor_class": 12, "hit_points": 9, "omen": "Quince"},
    "improved.json": {"Name": "Eel", "AC": {"Value": 12}, "HP": {"Value": 9}, "Challenge": "0", "Omen": "Quince"},
    "foundry.json": {
        "name": "Eel",
        "type": "npc",
        "system": {"attributes": {"ac": {"flat": 12, "calc": "natural"}, "hp": {"max": 9}}},
        "items": [{"name": "Omen", "type": "feat", "system": {"description": {"value": "<p>Quince</p>"}}}],
    },
    "sheet.csv": "name,ac,hp,Quince\nEel,12,9,yes\n",
}
SAMPLES = list((RAMS | SPELLS | OTHERS).items())
SCRAPS = st.sampled_from(["", "{", "]", '"', "\n", ":", "null", "-1", "9" * 30, "[[", "**", "<", "|", "```", "{@hit "])


def load(name, text, key="npcs"):
    files = {str(ROOT / "fight.yaml"): f"system: 5e\n{key}: ['{name}']", str(ROOT / name): text}
    return Encounter(pipeline.load(ROOT / "fight.yaml", MemoryFiles(files)))


@pytest.mark.parametrize("name", ODD)
def test_what_has_no_field_is_printed_or_named(name):
    encounter = load(name, ODD[name] if isinstance(ODD[name], str) else json.dumps(ODD[name]))
    (eel,) = encounter.npcs
    kept = [each["text"] for each in (*eel["traits"], *eel["actions"])]
    assert (eel["ac"], eel["hp"]) == (12, 9)
    assert "Quince" in str([*kept, *(each.message for each in encounter.diagnostics)])


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.floats(0, 1), st.integers(0, 40), SCRAPS, st.sampled_from(["npcs", "cards"]))
def test_a_damaged_file_is_read_or_refused_with_a_message(sample, share, length, scrap, key):
    name, text = sample
    start = int(share * len(text))
    try:
        encounter = load(name, text[:start] + scrap + text[start + length :], key)
    except PrintkitError as error:
        assert all(each.message for each in error.diagnostics)
    else:
        assert all(each["name"] for each in (*encounter.npcs, *encounter.cards))


def values_in(data, path=()):
    yield path
    inside = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in inside:
        yield from values_in(value, (*path, key))


@settings(max_examples=400)
@given(
    st.sampled_from([each for each in SAMPLES if each[0].endswith(".json")]),
    st.integers(0, 1000),
    st.sampled_from([None, True, -3, 1e99, "x", [], [[]], [None], {}, {"a": {}}]),
)
def test_a_value_of_the_wrong_kind_is_no_crash(sample, choice, wrong):
    holder = part = [json.loads(sample[1])]
    paths = list(values_in(holder))[1:]
    *steps, last = paths[choice % len(paths)]
    for step in steps:
        part = part[step]
    part[last] = wrong
    for key in ("npcs", "cards"):
        try:
            assert load(sample[0], json.dumps(holder[0]), key).system == "5e"
        except PrintkitError as error:
            assert error.diagnostics


@pytest.mark.parametrize("text", ['{"settings": {"a": 1}}', '[{"name": "x", "a": 1, "b": 2, "c": 3}]', "<html></html>"])
def test_import_fails_when_it_understands_nothing(desk, text):
    desk.write("odd.json" if text[0] != "<" else "odd.xml", text)
    done = desk.run("import", "odd.json" if text[0] != "<" else "odd.xml")
    assert (done.exit_code, done.stdout) == (1, "")


def test_a_flood_of_like_notes_is_cut_short(desk):
    eels = [{**ODD["api.json"], "name": f"Eel {n}", "image": f"https://example.com/{n}.png"} for n in range(9)]
    desk.write("eels.json", json.dumps(eels))
    done = desk.run("import", "eels.json")
    assert done.stderr.count("is on the web") == 5 and "4 more" in done.stderr
