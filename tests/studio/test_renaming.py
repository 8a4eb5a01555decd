"""An entry that is renamed or changed in a form keeps its figures, and all that names it follows."""

import json
from pathlib import Path

from form_tab import studio
from playwright.sync_api import expect

from printkit import pipeline
from printkit.files.folder import DiskFolder
from printkit.read.library.built_in import built_in_library
from printkit.studio.built_entries import BuiltEntries

ONE_AID = "aids: [hit-table]\n"

FIGHT = """\
system: 5e
npcs:
  - {name: Boss, from: Bandit, hp: 30}
  - {name: Lackey, from: boss}
  - 2 bosses
  - {name: Wolf, ac: 20, hp: 99}
  - {name: Cub, from: Wolf}
  - name: Bull
    hp: 40
    actions: [{name: Gore, to_hit: 4, damage: 1d8, applies: Hexed}]
    traits: [{name: Charge, damage: 2d6, adds_to: Gore}]
statuses: {Hexed: {text: It rolls twice.}}
"""


def test_what_names_a_creature_an_action_or_a_status_follows_it():
    with studio(FIGHT + ONE_AID) as tab:
        expect(tab.row("Lackey")).to_contain_text("HP 30")
        tab.open("Boss")
        tab.type("Name", "Orc chief")  # on the way, it is a built-in monster's name
        tab.open("Wolf")
        tab.type("Name", "Alpha")
        tab.open("Bull")
        tab.row("Gore").locator(".opener").click()
        tab.type("Name", "Horns")
        tab.show("Extras")
        tab.open("Hexed")
        tab.type("Name", "Jinxed")
        *others, bull = tab.settled().npcs
    assert [(each.name, each.hp) for each in others] == [
        *[("Orc chief", 30), ("Lackey", 30), ("Orc chief", 30)],
        *[("Alpha", 99), ("Cub", 11)],
    ]
    assert (bull.traits[0].adds_to, bull.actions[0].applies) == ("Horns", "Jinxed")


def test_a_found_card_is_a_heros_action_and_keeps_its_figures_when_it_is_changed():
    party = "party: [{name: Maren, str: 2, weapon: 1d8, actions: [Zap]}]"
    with studio(f"system: illevar\n{party}\ncards: [{{name: Zap, ap: 3}}]\n{ONE_AID}") as tab:
        tab.show("Party")
        tab.open("Maren")
        tab.press("Find cards")
        tab.page.keyboard.type("lunge\n")
        expect(tab.page.locator(".found .badge")).to_have_text("1")
        tab.press("Done")
        tab.open("Lunge")
        tab.shows("Damage", "1d8+2")
        tab.type("Name", "Thrust")
        tab.show("Extras")
        tab.open("Zap")
        tab.type("Name", "Spark")
        actions = {each.name: each for each in tab.settled().party[0].actions}
        assert "WEAPON+STR" in tab.text()
    assert (actions["Thrust"].damage, actions["Thrust"].ap, actions["Spark"].ap) == ("1d8+2", 2, 3)


def test_every_library_card_gives_the_same_action_once_it_is_spelt_out():
    def parts(actions):
        hero = {"name": "Maren", "str": 2, "dex": 1, "weapon": "1d8", "actions": actions}
        Path("fight.yaml").write_text(json.dumps({"system": "illevar", "party": [hero]}), "utf-8")
        entries = BuiltEntries(pipeline.load(Path("fight.yaml")), DiskFolder(Path())).fights()[0]["entries"]
        return [part for part in entries[0]["parts"] if part["name"] != "Attack"]

    bare = parts([str(name) for name in built_in_library("illevar").shelves["cards"].names])
    spelt_out = parts([{"name": part["name"], **part["lent"]} for part in bare])
    assert len(bare) >= 30
    for before, after in zip(bare, spelt_out, strict=True):
        assert before["values"].items() <= after["values"].items()
