"""A form's edit changes only the characters that it must."""

import json
import re
from itertools import takewhile
from pathlib import Path

import paper
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.diagnostics import Fault
from printkit.files.folder import DiskFolder
from printkit.studio import editing, uploads
from printkit.studio.forms import forms_for

FOLDER = DiskFolder(Path())
HAND_WRITTEN = """# Tuesday's game
System: 5e   # the old one
title: 'The ford'

party:
- Name: Wren   # rogue
  Armor Class: 15 (leather)

  hp: 24
- {name: Odo, hp: 31}   # cleric

npcs:
  # the first wave
  - 3 goblins   # or four
  - Wolf x2
  - from: Ogre
    notes: |
      Big.
      Slow.
    actions+: [{name: Stomp, damage: 1d6}]
statuses: {Prone: 6}   # lots
aids: [cheat-sheet, {status-tokens: {size: 20mm}}]
# the end
"""
FILES = [HAND_WRITTEN, *map(paper.example, [*paper.SYSTEMS, "evening"])]
WORDS = ["7", "Jo", "No", "a: b", "x, y", "# not", "{z}", "*star", "it's", '"q"', "- dash", "Жук", "null", "two\nlines"]


def edited(text, *edits):
    return editing.edited(FOLDER, Path("fight.yaml"), "fight.yaml", "", {"text": text, "edits": list(edits)})


def value_at(form, path):
    for step in path:
        form = form[step]
    return form


def leaves(value, path=()):
    if isinstance(value, str):
        return {path: value}
    inside = value.items() if isinstance(value, dict) else enumerate(value)
    return {found: text for key, item in inside for found, text in leaves(item, (*path, key)).items()}


def changed_lines(before, after):
    """The first and last line of `before` that `after` does not have as they were, counted from 1."""
    old, new = before.split("\n"), after.split("\n")
    same_start = next((n for n, pair in enumerate(zip(old, new, strict=False)) if len(set(pair)) > 1), len(old))
    ends = zip(old[same_start:][::-1], new[same_start:][::-1], strict=False)
    same_end = len(list(takewhile(lambda pair: pair[0] == pair[1], ends)))
    return same_start + 1, len(old) - same_end


def comments(text):
    return re.findall(r"(?:^|\s)(# (?!not)[^\n]*)", text)


def lines_of(outline, path):
    """Those of the innermost value around the path that has a place of its own."""
    around = [place for place in outline["places"] if path[: len(place[0])] == tuple(place[0])]
    _, (first, _), (last, _) = max(around, key=lambda place: len(place[0]))
    return first, last


@settings(max_examples=300)
@given(st.sampled_from(FILES), st.integers(0, 10_000), st.sampled_from(WORDS))
def test_setting_a_value_leaves_every_other_value_and_line_as_it_was(text, choice, word):
    before = edited(text)
    paths = [path for path in leaves(before["form"]) if isinstance(path[-1], str) and path[0] not in ("system", "aids")]
    path = paths[choice % len(paths)]
    after = edited(text, {"op": "set", "path": path, "value": word})
    others = {key: value for key, value in leaves(before["form"]).items() if key != path}
    assert others.items() <= leaves(after["form"]).items() and comments(after["text"]) == comments(text)
    if path[-1] in ("name", "notes", "text", "title"):
        assert value_at(after["form"], path) == word
    (first, last), (start, end) = changed_lines(text, after["text"]), lines_of(before, path)
    assert after["text"] == text or (start <= first and last <= end)


@settings(max_examples=150)
@given(
    st.sampled_from(FILES),
    st.sampled_from(["party", "npcs", "events", "hazards"]),
    st.integers(0, 9),
    st.sampled_from(WORDS),
)
def test_adding_an_item_and_taking_it_away_gives_the_same_text(text, key, choice, word):
    at = choice % (len(edited(text)["form"].get(key, [])) + 1)
    item = (
        {"round": "2", "text": word}
        if key == "events"
        else {"name": word, "notes" if key != "hazards" else "text": "x"}
    )
    added = edited(text, {"op": "insert", "path": [key, at], "value": item})
    assert added["form"][key][at] == item and comments(added["text"]) == comments(text)
    assert edited(added["text"], {"op": "remove", "path": [key, at]})["text"] == text


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (["npcs", 0, "count"], "5", "3 goblins", "5 goblins"),
        (["npcs", 1, "count"], "4", "Wolf x2", "Wolf x4"),
        (["npcs", 0, "hp"], "9", "3 goblins", "{from: goblins, count: 3, hp: 9}"),
        (["party", 0, "ac"], "16", "15 (leather)", "16"),
        (["title"], "Weir", "'The ford'", "'Weir'"),
        (["statuses", 0, "count"], "2", "Prone: 6", "Prone: 2"),
    ],
)
def test_short_forms_and_spellings_survive(path, value, old, new):
    assert edited(HAND_WRITTEN, {"op": "set", "path": path, "value": value})["text"] == HAND_WRITTEN.replace(old, new)


def test_a_second_fight_takes_the_first_under_fights_with_its_comments():
    nest = {"op": "nest", "path": [], "keys": ["npcs"], "value": {"title": "One"}}
    after = edited(HAND_WRITTEN, nest, {"op": "insert", "path": ["fights", 1], "value": {"title": "Two"}})
    assert [len(fight.get("npcs", [])) for fight in after["form"]["fights"]] == [3, 0]
    assert comments(after["text"]) == comments(HAND_WRITTEN)


def test_a_pasted_stat_block_becomes_the_creature_that_its_file_would_be(desk):
    block = """Eel: "the Long"
Large beast
Armor Class 12 (slime)
Hit Points 19 (3d10 + 3)
Saving Throws Dex +4
Actions
Multiattack. It makes two Bite attacks.
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) acid damage.
Jolt (Recharge 5-6). A DC 12 Constitution saving throw, taking 7 (2d6) lightning damage, or half as much on a success.
"""
    (entry,) = uploads.pasted(block, "npcs", forms_for(FOLDER, Path("fight.yaml"), {"system": "5e"}).rules)["entries"]
    desk.write("pasted.yaml", edited("system: 5e\n", {"op": "insert", "path": ["npcs", 0], "value": entry})["text"])
    desk.write("eel.txt", block.replace("Eel:", "Eel"))
    desk.write("filed.yaml", "system: 5e\nnpcs: eel.txt")
    pasted, filed = (json.loads(desk.run("check", name, "--json").stdout) for name in ("pasted.yaml", "filed.yaml"))
    (eel,), (same,) = pasted["npcs"], filed["npcs"]
    assert [key for key in same if eel[key] != same[key]] == ["name", "id", "labels"]
    assert eel["name"] == 'Eel: "the Long"' and eel["actions"][2]["half"] is True


def test_a_pasted_stat_block_with_no_name_asks_for_one():
    rules = forms_for(FOLDER, Path("fight.yaml"), {"system": "5e"}).rules
    with pytest.raises(Fault, match="has no name"):
        uploads.pasted("Large beast\nArmor Class 12\nHit Points 19", "npcs", rules)


@pytest.mark.parametrize("name", ["Rain, then Hail", "Rise; Fall"])
def test_a_spell_whose_name_looks_like_a_list_stays_one_spell(desk, name):
    text = "system: 5e\nparty: [{name: Wren, hp: 9, spells: [Light]}]\n"
    added = {"op": "insert", "path": ["party", 0, "spells", 1], "value": {"name": name}}
    renamed = {"op": "set", "path": ["party", 0, "spells", 0, "name"], "value": name}
    for edit, expected in ((added, ["Light", name]), (renamed, [name])):
        desk.write("fight.yaml", edited(text, edit)["text"])
        (wren,) = json.loads(desk.run("check", "fight.yaml", "--json").stdout)["party"]
        assert sorted(spell["name"] for spell in wren["spells"]) == expected


@pytest.mark.parametrize(
    ("key", "keyed", "added", "names"),
    [
        ("npcs", "\n  Orc: 2  # big\n  Wolf: {hp: 3}\n", {"from": "Orc", "arrives": "2"}, ["Orc", "Wolf", "Orc"]),
        ("npcs", " {Orc: }\n", {"from": "Orc", "arrives": "2"}, ["Orc", "Orc"]),
        (
            "cards",
            " {Trip: They fall., Hex: {count: 2}}\n",
            {"name": "Trip", "text": "Again."},
            ["Trip", "Hex", "Trip"],
        ),
    ],
)
def test_a_list_that_is_keyed_by_name_takes_a_namesake(desk, key, keyed, added, names):
    before = f"system: 5e\n{key}:{keyed}"
    after = edited(before, {"op": "insert", "path": [key, len(names) - 1], "value": added})["text"]
    assert [each.name for each in getattr(desk.load(after), key)] == names and comments(after) == comments(before)
