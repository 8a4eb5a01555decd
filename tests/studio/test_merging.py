"""Two versions of a file become one, and only a value that both changed is asked about."""

import random
from pathlib import Path

import paper
import pytest

from printkit.files.folder import MemoryFolder
from printkit.studio.editing import edited
from printkit.studio.forms import forms_for
from printkit.studio.identity import matches
from printkit.studio.merge.clashes import Clash, Sides
from printkit.studio.merge.files import merged_file

FOLDER, FILE = MemoryFolder(Path("/camp"), {}), Path("/camp/fight.yaml")
SHAPE = forms_for(FOLDER, FILE, {"system": "5e"}).shape


def merged(base, mine, theirs, *choices, name="fight.yaml"):
    result = merged_file(name, Sides(base, mine, theirs), SHAPE, choices=choices)
    return result.clashes or result.text


# Each is the base, the two sides, and what they make together.
MERGES = {
    "two entries on one line": (
        "npcs: [{from: Orc, hp: 1}, {from: Wolf, hp: 2}]  # all\n",
        "npcs: [{from: Orc, hp: 10}, {from: Wolf, hp: 2}]  # all\n",
        "npcs: [{from: Orc, hp: 1}, {from: Wolf, hp: 20}]  # all\n",
        "npcs: [{from: Orc, hp: 10}, {from: Wolf, hp: 20}]  # all\n",
    ),
    "two short forms that are spelt out": (
        "npcs: [3 orcs, 2 wolves]\n",
        "npcs: [{from: orcs, count: 3, hp: 9}, 2 wolves]\n",
        "npcs: [3 orcs, {from: wolves, count: 2, hp: 5}]\n",
        "npcs: [{from: orcs, count: 3, hp: 9}, {from: wolves, count: 2, hp: 5}]\n",
    ),
    "a count, and a figure that spells its entry out": (
        "npcs: [3 orcs]\n",
        "npcs: [4 orcs]\n",
        "npcs: [{from: orcs, count: 3, hp: 9}]\n",
        "npcs: [{from: orcs, count: 4, hp: 9}]\n",
    ),
    "a key added where an entry is added": (
        "npcs:\n- from: Orc\n- from: Wolf\n",
        "npcs:\n- from: Orc\n  hp: 9\n- from: Wolf\n",
        "npcs:\n- from: Orc\n- from: Troll\n- from: Wolf\n",
        "npcs:\n- from: Orc\n  hp: 9\n- from: Troll\n- from: Wolf\n",
    ),
    "a move and a change": (
        "npcs:\n- Orc\n- Wolf\n- Bat\n",
        "npcs:\n- Wolf\n- Orc\n- Bat\n",
        "npcs:\n- 2 Orc\n- 5 Wolf\n- Bat\n",
        "npcs:\n- 5 Wolf\n- 2 Orc\n- Bat\n",
    ),
    "twins": (
        "npcs: [Orc, Orc]\n",
        "npcs: [{from: Orc, hp: 9}, Orc]\n",
        "npcs: [Orc, {from: Orc, ac: 5}]\n",
        "npcs: [{from: Orc, hp: 9}, {from: Orc, ac: 5}]\n",
    ),
    "a new name and a figure": (
        "party: [{name: Wren, ac: 15}]\n",
        "party: [{name: Oda, ac: 15}]\n",
        "party: [{name: Wren, ac: 16}]\n",
        "party: [{name: Oda, ac: 16}]\n",
    ),
    "the last entry removed, and one added": (
        "a: b\nnpcs: [Orc]\n",
        "a: b\n",
        "a: b\nnpcs: [Orc, Bat]\n",
        "a: b\nnpcs: [Bat]\n",
    ),
    "entries by name, moved and changed": (
        "npcs: {Orc: 1, Wolf: 2}\n",
        "npcs: {Wolf: 2, Orc: 1}\n",
        "npcs: {Orc: 7, Wolf: 2}\n",
        "npcs: {Wolf: 2, Orc: 7}\n",
    ),
    "two slots": [f"party: [{{name: A, slots: [{each}, 2]}}]\n" for each in ("4, 3", "3, 3", "4, 2", "3, 2")],
    "a comment and a value": ("title: A\n", "title: A  # wet\n", "title: B\n", "title: B  # wet\n"),
    "a text that is half typed": ("a: 1\nb: 2\n", "a: [1\nb: 2\n", "a: 1\nb: 3\n", "a: [1\nb: 3\n"),
    "a fight that is made an evening": (
        "npcs: [Orc]\n",
        "fights:\n- {title: A, npcs: [Orc]}\n- {title: B}\n",
        "npcs: [2 Orc]\n",
        "fights:\n- {title: A, npcs: [2 Orc]}\n- {title: B}\n",
    ),
}


@pytest.mark.parametrize("case", MERGES)
def test_changes_to_different_values_are_both_kept(case):
    base, one, other, both = MERGES[case]
    assert (merged(base, one, other), merged(base, other, one)) == (both, both)


def test_what_both_sides_add_is_kept_once_each():
    assert merged("npcs: [Orc]", "npcs: [Orc, Bat, Rat]", "npcs: [Orc, Imp, Rat]") == "npcs: [Orc, Imp, Bat, Rat]"
    both = merged("title: A\n", "title: A\nprint: {ink: gray}\n", "title: A\nprint: {paper: a4}\n")
    assert both == "title: A\nprint: {ink: gray, paper: a4}\n"


def test_only_the_value_that_both_changed_is_asked_about():
    base = "npcs: [{from: Orc, hp: 1}, {from: Wolf, HP: 2, ac: 3}]\n"
    mine, theirs = base.replace("1", "10").replace("2", "20"), base.replace("2", "21").replace("3", "30")
    assert merged(base, mine, theirs) == [Clash(("Wolf", "HP"), "20", "21")]
    for choice, hp in (("mine", 20), ("theirs", 21)):
        assert (
            merged(base, mine, theirs, choice) == f"npcs: [{{from: Orc, hp: 10}}, {{from: Wolf, HP: {hp}, ac: 30}}]\n"
        )


def test_a_figure_never_lands_on_the_monster_that_took_its_place():
    base = "npcs:\n- from: Troll\n  ac: 9\n  hp: 5\n"
    sides = base, base.replace("5", "50"), base.replace("Troll", "Ghoul")
    assert merged(*sides) == [Clash(("Troll",), "Changed: hp 50", None)]
    assert merged(*sides, "theirs") == sides[2]
    assert merged(*sides, "mine") == sides[2] + sides[1].removeprefix("npcs:\n")


def test_no_comment_is_lost():
    both = merged("title: A\n", "title: A  # wet\n", "title: A  # cold\n")
    assert "# wet" in both and "# cold" in both


def test_a_sheet_is_merged_by_row_and_column():
    base = 'Name;HP;AC;Notes\n"Wren";;;"a\nb"\nOdo;;;\n'
    mine, theirs = base.replace("Odo;;", "Odo;9;"), 'Name;Level;HP;AC;Notes\nOdo;3;;12;\n"Wren";;;;"a\nb"\n'
    assert merged(base, mine, theirs, name="party.csv") == theirs.replace("3;;", "3;9;")
    assert merged(base, mine, base.replace("Odo;;", "Odo;8;"), name="party.csv") == [Clash(("Odo", "HP"), "9", "8")]


def test_lines_are_asked_about_while_a_text_does_not_parse():
    assert merged("a: 1\nb: 2\n", "a: 1\nb: [3\n", "a: 1\nb: 4\n") == [Clash(("Line 2",), "b: [3", "b: 4")]


def test_an_entry_is_recognised_wherever_it_goes():
    old = [{"from": "Orc"}, {"name": "Wren", "hp": "9"}, {"from": "Troll", "hp": "5"}, {"name": "Odo"}]
    new = [{"name": "Pike"}, {"from": "Ghoul", "hp": "5"}, {"name": "Oda", "hp": "9"}, {"from": "Orc", "hp": "3"}]
    assert matches(old, new) == {2: 1, 3: 0}


def entry_paths(value, path=()):
    for step, inner in (
        value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else ())
    ):
        if isinstance(step, int) and path[-1] in ("party", "npcs") and "$file" not in inner:
            yield (*path, step)
        yield from entry_paths(inner, (*path, step))


SHORT_FORMS = [
    "system: 5e\nparty: [Wren, Odo]  # ours\nnpcs: [3 goblins, Wolf x2, Orc, Orc]\n",
    "system: 5e\nnpcs:\n  Orc: 3   # big\n  Wolf: {hp: 5}\n  Bat:\n",
    "system: 5e\nnpcs: Orc\nparty: Wren\n",
]


@pytest.mark.parametrize("base", [*SHORT_FORMS, paper.example("5e"), paper.example("evening")], ids=range(5))
def test_two_form_edits_merge_into_what_they_make_in_turn(base):
    def after(text, *edits):
        return edited(FOLDER, FILE, FILE.name, "", {"text": text, "edits": edits})

    places = [(*path, key) for path in entry_paths(after(base)["form"]) for key in ("hp", "ac", "count", "notes")]
    chance = random.Random(0)
    for _ in range(10):
        one, other = ({"op": "set", "path": path, "value": "77"} for path in chance.sample(places, 2))
        text = merged(base, after(base, one)["text"], after(base, other)["text"])
        assert after(text)["form"] == after(base, one, other)["form"] and text.count("#") == base.count("#")
