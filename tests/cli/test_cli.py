import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import paper
import pypdf
import pytest
import yaml
from paper import SYSTEMS, example

from printkit import pipeline

FIGHT = "system: scs\naids: [hit-table, cheat-sheet]\nnpcs: [Orc]"


def files():
    return {path: path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}


def test_build_prints_a_table(desk):
    desk.write("ford.yaml", FIGHT)
    result = desk.run("build", "ford.yaml", "-a", "hit-table", "-o", "kits")
    assert result.exit_code == 0 and "hit-table  1" in result.stdout and result.stderr == ""
    assert [path.as_posix() for path in Path("kits").rglob("*.pdf")] == ["kits/ford/hit-table.pdf"]


def test_a_fault_shows_its_line_and_a_fix(desk):
    desk.write("ford.yaml", "system: scs\nnpcs:\n  - name: Orc\n    hpp: 15")
    shown = (
        "ford.yaml:4:5: warning: unknown key `hpp`\n    4 |     hpp: 15\n      |     ^\n  fix: did you mean `hp`?\n\n"
    )
    result = desk.run("check", "ford.yaml")
    assert (result.exit_code, result.stderr) == (0, shown) and not Path("out").exists()
    assert desk.run("build", "ford.yaml", "--strict").exit_code == 1


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("build missing.yaml", 1),
        ("demo nope", 1),
        ("new nope", 1),
        ("eject nope", 1),
        ("build", 2),
        ("demo --ink pink", 2),
        ("list cats", 2),
    ],
)
def test_exit_statuses(desk, arguments, status):
    assert desk.run(*arguments.split()).exit_code == status


def test_check_json_is_one_object_on_failure_too(desk):
    desk.write("a.yaml", FIGHT)
    good = json.loads(desk.run("check", "a.yaml", "--json").stdout)
    assert good["aids"] == [{"name": name, "pages": 1, "pieces": 0} for name in ("hit-table", "cheat-sheet")]
    axe = good["npcs"][0]["actions"][0]
    assert (axe["damage"], axe["damage_type"], axe["flat_damage"]) == ("1d12+3", "slashing", 9)
    desk.write("a.yaml", "system: sccs")
    result = desk.run("check", "a.yaml", "--json")
    (fault,) = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == 1
    assert [fault[key] for key in ("severity", "file", "line", "column", "hint")] == [
        "error",
        "a.yaml",
        1,
        9,
        "did you mean `scs`?",
    ]


def test_a_flag_beats_the_file_which_beats_the_config(desk):
    def height(line, **flags):
        return round(pypdf.PdfReader(desk.build(f"{FIGHT}\n{line}", **flags)["hit-table"]).pages[0].mediabox.height)

    desk.write("config/printkit/config.yaml", "paper: a4")
    assert [height(""), height("print: {paper: legal}"), height("print: {paper: legal}", paper="letter")] == [
        842,
        1008,
        792,
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# mine\nprint: {offset: [1, 1], paper: a4}  # keep\n", '# mine\nprint: {offset: "%s", paper: a4}  # keep\n'),
        ("Print:\n\tpaper: a4\n\tOffset: 1,1  # old\n", "Print:\n\tpaper: a4\n  Offset: %s  # old\n"),
        ("{paper: a4}\n", '{paper: a4, offset: "%s"}\n'),
        ("# mine\n", "# mine\nversion: 1\noffset: %s\n"),
    ],
)
def test_saving_the_offset_keeps_the_rest_of_the_config(desk, before, after):
    config = desk.write("config/printkit/config.yaml", before)
    desk.run("calibrate", "--save", "-1.5,2mm")
    assert config.read_text() == after % "-1.5mm,2mm"


@pytest.mark.parametrize("failure", ["bad input", "interrupt", "locked file"])
def test_a_failed_build_leaves_the_earlier_output(desk, monkeypatch, failure):
    desk.build(FIGHT)
    before, real_pdf, real_replace = files(), pipeline.Kit.pdf, Path.replace

    def interrupted(kit, aid):
        if aid.name == "cheat-sheet":
            raise KeyboardInterrupt
        return real_pdf(kit, aid)

    def locked(path, target):
        if target.name == "cheat-sheet.pdf":
            raise PermissionError(13, "in use")
        return real_replace(path, target)

    if failure != "bad input":
        monkeypatch.setattr(
            *((pipeline.Kit, "pdf", interrupted) if failure == "interrupt" else (Path, "replace", locked))
        )
    desk.write("fight.yaml", FIGHT.replace("Orc", "Orcc" if failure == "bad input" else "Ogre"))
    assert desk.run("build", "fight.yaml").exit_code != 0
    assert files() == before


@pytest.mark.parametrize(
    ("command", "path"),
    [
        ("new scs a.yaml", "a.yaml"),
        ("eject hit-table", "layouts/hit-table.yaml"),
        ("import in.csv -o a.yaml", "a.yaml"),
    ],
)
def test_only_force_overwrites(desk, command, path):
    desk.write("in.csv", "name\nOrc")
    mine = desk.write(path, "mine")
    assert desk.run(*command.split()).exit_code == 1 and mine.read_text() == "mine"
    assert not Path("templates").exists()
    assert desk.run(*command.split(), "--force").exit_code == 0 and "version: " in mine.read_text("utf-8")


@pytest.mark.parametrize("system", SYSTEMS)
def test_starters_build_and_fit_the_schema_as_do_the_examples(desk, system):
    desk.run("new", system, "night/one.yaml")
    starter = Path("night/one.yaml").read_text("utf-8")
    assert starter.startswith(f"# yaml-language-server: $schema={system}.schema.json")
    assert desk.run("check", "night/one.yaml", "--strict").exit_code == 0
    for schema in (json.loads(Path(f"night/{system}.schema.json").read_text()), json.loads(desk.run("schema").stdout)):
        for document in (starter, example(system)):
            jsonschema.validate(yaml.safe_load(document), schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate({"system": system, "npcs": [{"name": "Orc", "hpp": 3}]}, schema)


def test_every_key_in_the_schema_has_a_description(desk):
    def undescribed(node):
        if not isinstance(node, dict):
            return [key for item in node for key in undescribed(item)] if isinstance(node, list) else []
        own = node.get("properties", {})  # a weapon has a key of this name too
        inside = [*own.values(), *(value for key, value in node.items() if key != "properties")]
        return [key for key, value in own.items() if not value.get("description")] + undescribed(inside)

    assert undescribed(json.loads(desk.run("schema").stdout)) == []


@pytest.mark.parametrize(
    ("arguments", "count", "word"),
    [("systems", 7, "illevar"), ("aids", 20, "hit-table"), ("layouts cards", 6, "poker"), ("papers", 6, "210x297mm")]
    + [("icons sword-cross", 1, "sword-cross"), ("monsters", 334, "Zombie"), ("monsters WOLVES", 1, "AC 13")],
)
def test_list(desk, arguments, count, word):
    listed = desk.run("list", *arguments.split()).stdout
    assert len(listed.splitlines()) == count and word in listed


def test_help_starts_without_the_heavy_imports():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "printkit", "--help"], capture_output=True, text=True
    )
    assert "printkit demo scs" in result.stdout
    assert [name for name in ("reportlab", "jinja2", "yaml", "PIL") if name in result.stderr] == []


def test_demo_builds_the_example(desk):
    assert desk.run("demo", "scs", "-a", "ac-sign").exit_code == 0
    assert paper.spots(Path("out/scs/ac-sign.pdf"), "14")[0][2] > 72
