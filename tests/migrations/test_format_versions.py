"""Format versions, the steps between them, and retired parts."""

import re
from pathlib import Path

import paper
import pytest
import yaml

import printkit
from printkit.files import shipped
from printkit.migrations import versions

TEMPLATES = shipped.BUILT_IN["templates"]
AIDS = [TEMPLATES / path.name for path in shipped.BUILT_IN["layouts"].glob("*.yaml")]
PARTS = {path.stem: path for path in TEMPLATES.glob("parts/*.yaml")}
RETIRED = {path.stem: path for path in shipped.RETIRED_PARTS.glob("*.yaml")}
FIGHT = "system: 5e\nparty: [Wren]\nnpcs: [Young Red Dragon]\naids: [tags]"


def parts_used_by(paths):
    return {name for path in paths for name in re.findall(r"\buse: ([\w-]+)", path.read_text("utf-8"))}


def write_aid(desk, front, head=""):
    desk.write("templates/tags.yaml", f"{head}pieces:\n  - front: {front}\n")
    desk.write("layouts/tags.yaml", "size: 120x60mm")


def printed(desk, fight=FIGHT):
    return " ".join(paper.text(desk.build(fight)["tags"]).split())


@pytest.mark.parametrize(
    ("kind", "paths"),
    [
        (versions.TEMPLATE, AIDS),
        (versions.PART, [*PARTS.values()]),
        (versions.LAYOUT, [*shipped.BUILT_IN["layouts"].glob("*.yaml")]),
        (versions.THEME, [TEMPLATES / "theme.yaml", *TEMPLATES.glob("themes/*.yaml")]),
    ],
)
def test_built_in_files_are_at_todays_version(kind, paths):
    assert {yaml.safe_load(path.read_text("utf-8")).get("version") for path in paths} == {kind.version}


@pytest.mark.parametrize("system", [*paper.SYSTEMS, "base"])
def test_an_ejected_rule_set_is_at_todays_version(desk, system):
    desk.run("eject", system)
    assert yaml.safe_load(Path(f"rulesets/{system}.yaml").read_text("utf-8"))["version"] == versions.RULESET.version


def test_built_in_aids_use_every_live_part_and_no_retired_one():
    used = parts_used_by(AIDS)
    while more := parts_used_by(PARTS[name] for name in used & PARTS.keys()) - used:
        used |= more
    assert used == PARTS.keys()
    assert not used & RETIRED.keys()


def test_every_part_that_a_stored_or_a_retired_file_uses_is_still_there():
    files = [*paper.ROOT.glob("tests/stored/*/templates/**/*.yaml"), *RETIRED.values()]
    assert parts_used_by(files) - PARTS.keys() - RETIRED.keys() == set()


def test_a_retired_part_can_be_ejected_and_the_users_copy_wins(desk):
    write_aid(desk, "{use: name, with: {who: 'party[0]', name: \"'Wren'\", caption: \"'Rogue'\"}}")
    assert "Wren Rogue" in printed(desk)
    assert desk.run("eject", "name").exit_code == 0
    assert Path("templates/parts/name.yaml").read_bytes() == RETIRED["name"].read_bytes()
    desk.write("templates/parts/name.yaml", "text: My own {{ name }}")
    assert "My own Wren" in printed(desk)


def test_each_kind_of_file_has_its_own_latest_version(desk):
    write_aid(desk, "{text: Hello}", "version: 2\n")
    assert "Hello" in printed(desk)
    assert "format version 2, and this printkit reads up to 1" in desk.fault(f"version: 2\n{FIGHT}")
    write_aid(desk, "{text: Hello}", "version: 3\n")
    assert re.search(r"tags.yaml:1:1.*format version 3, and this printkit reads up to 2", desk.fault(FIGHT))


@pytest.mark.parametrize(
    ("head", "expected"), [("", "30 ft cone"), ("version: 1\n", "30 ft cone"), ("version: 2\n", "")]
)
def test_only_a_template_of_version_1_finds_an_area_under_range(desk, head, expected):
    words = "a.range [{{ action.range or '' }}] {{ 'b.range' }}"
    front = f"{{for: 'action in npcs[0].actions', if: action.dc, text: \"{words}\"}}"
    write_aid(desk, front, head)
    assert f"a.range [{expected}] b.range" in printed(desk)


WORDED = """
tiles:
  - {name: Mud, kind: Terrain}
  - {name: Ice, kind: Terrain, round: false}
  - {for: "kind in ['Terrain', 'Zone']", name: Fog, kind: "{{ kind }}"}
statuses:
  - {name: Stun, marker: red die}
  - {name: Stop, marker: token}
  - {for: "thing in ['die', 'coin']", name: "Hex {{ thing }}", marker: "blue {{ thing }}"}
rules:
  - {name: Optional rules, items: [{name: A, text: B}]}
  - {name: "{{ 'Core' }} rules", items: [{name: A, text: B}]}
  - {name: "{{ 'OPTIONAL' }} too", items: [{name: A, text: B}]}
"""


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("", "round: y n y n; dice: red die, -, blue die, -,; optional: y n y"),
        ("version: 2", "round: n n n n; dice: -, -, -, -,; optional: n n n"),
    ],
)
def test_only_a_rule_set_of_version_1_is_read_by_its_wording(desk, head, expected):
    desk.write("rulesets/mine.yaml", head + WORDED)
    lines = [
        "{text: 'round:'}, {for: each in tiles, text: \" {{ 'y' if each.round else 'n' }}\"}",
        "{text: '; dice:'}, {for: each in statuses, text: \" {{ each.die or '-' }},\"}",
        "{text: '; optional:'}, {for: each in rules, text: \" {{ 'y' if each.optional else 'n' }}\"}",
    ]
    write_aid(desk, f"{{text: [{', '.join(lines)}]}}")
    assert expected in printed(desk, "system: mine\naids: [tags]")


def test_a_fault_in_a_migrated_formula_names_the_users_line(desk):
    desk.write("rulesets/mine.yaml", "name: Mine\ndisplay:\n  tags:\n    - {label: Range, value: range + nonsense}\n")
    fight = "system: mine\nnpcs: [{name: Imp, actions: [{name: Sting, range: 5 ft}]}]\naids: [cheat-sheet]"
    assert re.search(r"mine.yaml:4:.*nonsense", desk.fault(fight))


@pytest.mark.parametrize("shape", ["tiles: [[3]]", "statuses: [[1]]", "rules: {name: [x]}", "display: {tags: x}"])
def test_a_rule_set_of_the_wrong_shape_gets_the_same_answer_in_both_versions(desk, shape):
    def answer(version):
        desk.write("rulesets/mine.yaml", f"version: {version}\n{shape}")
        try:
            return printkit.load(desk.write("fight.yaml", "system: mine")).diagnostics
        except printkit.PrintkitError as error:
            return error.diagnostics

    assert answer(1) == answer(2) != []


@pytest.mark.parametrize("head", ["", "version: 2\n"])
@pytest.mark.parametrize("colour", ["teal", "purple"])
def test_a_themes_own_palette_and_spell_colour_hold_in_either_version(desk, head, colour):
    desk.write("templates/theme.yaml", f"{head}palette: [navy, brown]\ncolors: {{spell: {colour}}}")
    encounter = desk.load("system: 5e\nnpcs: [Goblin, Young Red Dragon]\ncards: [{from: Fireball}]")
    assert {npc.color for npc in encounter.npcs} <= {"navy", "brown"}
    assert encounter.cards[0].color == "spell"


@pytest.mark.parametrize(("head", "expected"), [("", "spell"), ("version: 2\n", "red")])
def test_the_colour_of_magic_colours_spells_only_in_version_1(desk, head, expected):
    desk.write("templates/theme.yaml", f"{head}colors: {{magic: teal}}")
    assert desk.load("system: 5e\ncards: [{from: Fireball}]").cards[0].color == expected
