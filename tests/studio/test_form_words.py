"""What the forms say is for someone who has never seen the file."""

import re
from pathlib import Path

import paper
import pytest

from printkit.diagnostics import Report
from printkit.files.folder import DiskFolder
from printkit.schema.fields import read_value
from printkit.studio.forms import forms_for
from printkit.studio.plain_messages import with_plain_words
from printkit.studio.shapes import keys_of

OF_THE_FILE = re.compile(
    r"[{}\[\]]|--\w|printkit \w+ |YAML|\bkeys?\b|\bTrue\b|quotes|`\w+:|this line|\w_\w|command line"
)


def forms(system):
    return forms_for(DiskFolder(Path()), Path("fight.yaml"), {"system": system})


def every_field(fields):
    for field in fields:
        yield field
        for inner in (field["of"], *field.get("variants", {}).values()):
            yield from every_field(inner)


def offered(system, *path):
    fields = forms(system).as_json["fields"]
    for key in path:
        fields = next(field["of"] for field in fields if field["key"] == key)
    return {field["key"]: field for field in fields if not field["idle"]}


@pytest.mark.parametrize("system", paper.SYSTEMS)
def test_no_label_or_tooltip_speaks_of_the_file(system):
    said = {field[part] for field in every_field(forms(system).as_json["fields"]) for part in ("label", "about")}
    assert [words for words in said if OF_THE_FILE.search(words)] == []


@pytest.mark.parametrize("system", paper.SYSTEMS)
def test_every_figure_has_an_example_that_its_field_takes(system):
    keys = keys_of(forms(system).shape)
    for path in (["party"], ["npcs"], ["npcs", "actions"], ["cards"], ["hazards"], ["options"], ["print"]):
        fields = keys_of(keys[path[0]]) if len(path) == 1 else keys_of(keys_of(keys[path[0]])[path[1]])
        for key, field in offered(system, *path).items():
            if field["type"] in ("number", "numbers", "dice", "length"):
                assert read_value(field["example"], fields[key], Report(), None) not in (None, {}), key


@pytest.mark.parametrize(
    ("system", "path", "has", "lacks"),
    [
        ("quick-combat", ["party"], {"surges", "player"}, {"rank", "role", "alias", "arrives"}),
        ("quick-combat", ["npcs"], {"rank", "alias"}, {"surges", "player"}),
        ("scs", ["party"], {"class", "level"}, {"cr", "xp"}),
        ("illevar", ["cards"], {"ap", "check", "zone", "back"}, {"level", "school", "ritual", "to_hit", "dc"}),
        ("5e", ["cards"], {"level", "school", "to_hit"}, {"ap", "shift", "at_will"}),
        ("5e", ["print"], {"margin"}, {"format", "strict"}),
    ],
)
def test_a_field_is_offered_only_where_it_means_something(system, path, has, lacks):
    assert offered(system, *path).keys() & (has | lacks) == has


def test_print_options_show_what_really_holds(desk):
    desk.write("config/printkit/config.yaml", "gap: 2mm\npaper: a4")
    usual = {key: field["default"] for key, field in offered("5e", "print").items()}
    assert usual.items() >= {"margin": "0.25in, 0.5in", "bleed": "0mm", "gap": "2mm", "paper": "a4"}.items()


@pytest.mark.parametrize(
    ("system", "text", "words"),
    [
        ("5e", "npcs: [Qqqq]", "Find monsters"),
        ("5e", "npcs: [Goblin Warrior]", "2024"),
        ("5e", "npcs: [{from: Orc, saves: lots}]", "Saves: "),
        ("5e", "npcs: [{from: Orc, arrives: 40}]", "Rounds to track"),
        ("5e", "npcs: [{from: Orc, qqqq: 4}]", "no field called"),
        ("5e", "npcs: [{from: Orc, icon: qqqq}]", "Pick a picture"),
        ("5e", "npcs: [{hp: 4}]", "needs its “Name”"),
        ("5e", "party: [{name: Al, spells: [Qqqq], slots: x}]", "4, 3, 2"),
        ("5e", "tables: [Prices]", "one row on each line"),
        ("5e", "tables: [{name: A, die: d8, rows: [a, b, c]}]", "1-2 | Rain"),
        ("5e", "aids: [ability-cards]", "under Extras"),
        ("5e", "aids: [{screen-insert: {panels: [[round, players]]}}]", "whole panel"),
        ("5e", "aids: [{stat-cards: {size: 9x12in}}]\nnpcs: [Orc]", "paper"),
        ("5e", "print: {offset: '40,0'}", "25mm"),
        ("quick-combat", "npcs: [Gnoll]", "type its own figures"),
        ("world-of-roleplay", "party: [{name: Al, gear: [cart]}]", "needs its “Initiative”"),
        ("world-of-roleplay", "options: {round_length: hlf}", "`half`"),
    ],
)
def test_a_fault_is_told_in_the_forms_words(desk, system, text, words):
    faults = desk.faults(f"system: {system}\n{text}")
    told = " ".join(
        " ".join(with_plain_words(each.as_json(), forms(system).labels)["plain"].values()) for each in faults
    )
    assert words in told and not OF_THE_FILE.search(told), told
