"""Odd streams, links and file names. Each works, or names its cause."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from plain import write_aid

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems lack /dev/full and such names")

FIGHT = "system: 5e\naids: [tags]\nnpcs: [Goblin]\n"
NOT_UTF_8 = os.fsdecode(b"caf\xe9") if sys.platform == "linux" else ""
TOO_LONG = "x" * 300


@pytest.fixture(autouse=True)
def fight(desk):
    write_aid(desk, "tags", "{for: who in npcs, front: {text: '{{ who.name }}'}}")
    desk.write("fight.yaml", FIGHT)


def shell(arguments):
    buffered = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    command = f"'{sys.executable}' -m printkit {arguments}"
    return subprocess.run(command, shell=True, env=buffered, capture_output=True, text=True)


@pytest.mark.parametrize("closed", [">&-", ">&- 2>&-"])
def test_a_build_needs_no_standard_output(closed):
    done = shell(f"build fight.yaml {closed}")
    assert (done.returncode, done.stderr) == (0, "") and Path("out/fight/tags.pdf").exists()


@pytest.mark.parametrize("command", ["build fight.yaml", "check fight.yaml --json", "--version"])
def test_full_standard_output_is_named(command):
    done = shell(f"{command} >/dev/full")
    assert done.returncode == 1
    assert done.stderr == "error: No space left on device\n  fix: check the drive, and where the output is sent\n"


def test_a_reader_that_stops_early_is_no_fault():
    assert shell("list icons | true").stderr == ""


def test_loops_of_links_in_a_bestiary(desk):
    desk.write("book/grub.yaml", "npcs: [{name: Grub, hp: 3}]")
    Path("book/again").symlink_to(".")
    Path("book/loop.yaml").symlink_to("loop.yaml")
    encounter = desk.load("system: 5e\nbestiary: [book]\nnpcs: [Grub]", warnings=1)
    assert encounter.npcs[0]["hp"] == 3 and "leads back to itself" in encounter.diagnostics[0].message
    fault = desk.fault(FIGHT + "bestiary: [book/loop.yaml]")
    assert fault.startswith("fight.yaml:4:") and "leads back to itself" in fault
    assert "leads back to itself" in desk.faults(FIGHT, out="book/loop.yaml")[0].hint


@pytest.mark.parametrize(
    "line",
    [
        "bestiary: [%s]",
        "party: %s.csv",
        "party: [{name: A, portrait: %s.png}]",
        "party: [{name: A, icon: %s.svg}]",
        "print: {fonts: [%s.ttf]}",
    ],
)
def test_an_overlong_path_in_a_file(desk, line):
    fault = desk.fault(FIGHT + line % TOO_LONG)
    assert fault.startswith("fight.yaml:4:") and "too long" in fault


@pytest.mark.parametrize("command", ["build %s.yaml", "build fight.yaml --out %s", "import %s.md", "new scs %s.yaml"])
def test_an_overlong_path_in_a_command(desk, command):
    result = desk.run(*(command % TOO_LONG).split())
    assert result.exit_code == 1 and "too long" in result.stderr and "viewer" not in result.stderr


def test_the_longest_name_that_a_drive_allows(desk):
    path = desk.write("x" * 250 + ".yaml", FIGHT)
    assert desk.run("build", str(path), "--merge").exit_code == 0
    assert Path("out", path.stem + ".pdf").exists()


def test_an_encounter_whose_name_is_not_utf_8(desk):
    desk.write(f"{NOT_UTF_8}.yaml", FIGHT)
    assert shell("build caf*.yaml --merge").returncode == 0
    assert pypdf.PdfReader(f"out/{NOT_UTF_8}.pdf").metadata.title == "café"
    assert json.loads(shell("check caf*.yaml --json").stdout)["npcs"][0]["name"] == "Goblin"


@pytest.mark.parametrize("note", ["```statblock\nac: 12\nhp: 3\n```\n", "**Armor Class** 12\n**Hit Points** 3\n"])
def test_a_note_whose_name_is_not_utf_8_names_its_creature(desk, note):
    desk.write(f"book/{NOT_UTF_8}.md", note)
    assert desk.load("system: 5e\nbestiary: [book]\nnpcs: [café]").npcs[0]["hp"] == 3
    assert shell("import book/*.md -o monsters.yaml").returncode == 0
    assert "name: café" in Path("monsters.yaml").read_text("utf-8")
