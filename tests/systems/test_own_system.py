"""A built-in system is one folder: these tests add one to a copy of the package, and change nothing else."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from paper import ROOT, lacking

FOLDER = {
    "three-acts.yaml": """
version: 2
name: Three Acts
about: Spend three acts.
credit: Three Acts by Ann Author.
library: [three-acts, srd-5.1]
from_5e: [hp]
costs: [free, one act, two acts]
stats: {guard: {about: The roll to beat.}, hp: {about: Hit points.}}
display: {stats: [{label: Guard, value: guard, main: true}, {label: HP, value: hp}]}
""",
    "starters/three-acts.yaml": "npcs: [2 tunnel sneaks, wolf]\ncards: [Smoke Pot]",
    "libraries/three-acts/library.yaml": "",
    "libraries/three-acts/creatures.yaml": """
- name: Tunnel Sneak
  guard: 16
  actions: [{name: Sling, cost: two acts, damage: 1d6}]
- name: Wolf
  from: Wolf
  guard: 13
""",
    "libraries/three-acts/cards/things.yaml": "- name: Smoke Pot\n  kind: item\n  text: Nobody sees through it.",
}
OFFER = """
import json
from pathlib import Path
from printkit.files.folder import DiskFolder
from printkit.files.search import SearchPath
from printkit.studio.finding import find
from printkit.studio.forms import forms_for, systems
tree, file = {"system": "three-acts"}, Path("encounter.yaml")
found = find("monsters", "", file, tree, forms_for(DiskFolder(Path()), file, tree))["found"]
print(json.dumps([[each["id"] for each in systems(SearchPath())], found[:3]]))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    shutil.copytree(ROOT / "printkit", home / "printkit")
    for shared in ("templates", "layouts", "examples"):
        shutil.copytree(ROOT / shared, home / shared)
    for name, text in FOLDER.items():
        path = home / "printkit/systems/three_acts" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(home)}
        done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_it_is_listed_with_its_own_creatures_first(python):
    assert "Spend three acts." in python("-m", "printkit", "list", "systems")
    rows = [
        line.split() for line in python("-m", "printkit", "list", "monsters", "--system", "three-acts").splitlines()
    ]
    assert rows[:2] == [["Tunnel", "Sneak", "Guard", "16"], ["Wolf", "Guard", "13", "HP", "11", "medium", "beast"]]
    assert rows[2][:3] == ["Aboleth", "CR", "10"]
    assert [row[0] for row in rows].count("Wolf") == 1
    assert python("-m", "printkit", "list", "cards", "--system", "three-acts").split() == ["Smoke", "Pot", "item"]


def test_its_starter_builds_and_so_does_an_ejected_copy(python):
    python("-m", "printkit", "new", "three-acts")
    build = ("-m", "printkit", "build", "encounter.yaml", "--strict", "--aid", "stat-cards", "--aid", "ability-cards")
    python(*build, "--out", "first")
    (cards,), (deck,) = (Path("first").rglob(name) for name in ("stat-cards.pdf", "ability-cards.pdf"))
    assert not lacking(cards, "Tunnel Sneak", "Two acts", "Bite", "Ann Author", "Wizards of the Coast")
    assert not lacking(deck, "Nobody sees through it.", "Ann Author")
    python("-m", "printkit", "eject", "three-acts")
    assert [path.name for path in Path("rulesets").iterdir()] == ["three-acts.yaml"]
    python(*build, "--out", "second")
    assert next(Path("second").rglob("stat-cards.pdf")).read_bytes() == cards.read_bytes()


def test_the_studio_offers_it_and_its_creatures(python):
    systems, found = json.loads(python("-c", OFFER))
    assert "three-acts" in systems
    assert [each["name"] for each in found] == ["Tunnel Sneak", "Wolf", "Aboleth"]
    assert found[0]["figures"] == ["Guard 16"]


@pytest.mark.parametrize("name", ["scs", "blocks/srd-5.1"])
def test_eject_writes_to_the_users_rulesets_folder(desk, name):
    desk.run("eject", name)
    (original,) = (ROOT / "printkit/systems").glob(f"*/{name}.yaml")
    assert Path(f"rulesets/{name}.yaml").read_text("utf-8") == original.read_text("utf-8")
