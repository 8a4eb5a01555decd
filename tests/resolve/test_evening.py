"""Several fights in one file, and printing only what is new."""

import json
from pathlib import Path

import paper
import pytest
from paper import SYSTEMS

PARTY = "system: 5e\nparty: [{name: Wren, ac: 16, hp: 38, cha: 8}, {name: Odo, ac: 18, hp: 43}]\n"
AIDS = "aids: [action-cycle, round-tracker, status-tokens, hit-table, cheat-sheet, screen-insert, initiative-tents, "
AIDS += "stat-cards, creature-tokens]\n"


@pytest.fixture
def printed(desk):
    desk.write("one.yaml", f"{PARTY}{AIDS}title: Gate\nnpcs: [3 goblins, Ghoul]")
    desk.run("build", "one.yaml")
    assert desk.run("printed", "one.yaml").exit_code == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_what_is_shared_is_printed_once_in_every_system(desk, system):
    fights = "[{title: Ford, npcs: [{name: Imp, count: 2}]}, {title: Camp, npcs: [{name: Imp, count: 3}]}]"
    aids = ["action-cycle", "cheat-sheet", "turn-order-cards"]
    kit = desk.build(f"system: {system}\nparty: [{{name: Wren}}]\nfights: {fights}", aids=aids)
    assert [("Ford" in page, "Camp" in page) for page in paper.pages(kit["cheat-sheet"])] == [(1, 0), (0, 1)]
    assert len(paper.pages(kit["action-cycle"])) == 1
    assert [paper.text(kit["turn-order-cards"]).count(name) for name in ("Wren", "Imp 1", "Imp 3")] == [1, 1, 1]


def test_a_fights_lists_add_to_the_evenings(desk):
    encounter = desk.load("system: 5e\nnpcs: [Imp]\nrounds: 4\nfights: [{npcs: [Orc]}, {rounds: 6}]")
    fights = [(fight["title"], [npc["name"] for npc in fight["npcs"]], fight["rounds"]) for fight in encounter.fights]
    assert fights == [("Fight 1", ["Imp", "Orc"], 4), ("Fight 2", ["Imp"], 6)]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("fights: [{system: scs}]", "one `system`"),
        ("fights: [The ford]", "no file called"),
        ("fights: [" + "{title: A}, " * 101 + "]", "limit of 100"),
        ("hazards: [" + "{name: A}, " * 201 + "]", "limit of 200"),
    ],
)
def test_a_faulty_evening_names_its_line(desk, lines, words):
    assert "fight.yaml:2" in (fault := desk.fault(f"system: 5e\n{lines}")) and words in fault


def test_treasure_with_a_text_is_a_card_and_a_latecomer_has_its_pieces(desk):
    fight = "system: 5e\nnpcs: [Orc, {from: Ogre, arrives: 2}]\ntreasure: [42 gp, {name: Key, text: Opens the crypt.}]"
    kit = desk.build(fight)
    assert paper.lacking(kit["ability-cards"], "Opens the crypt", "42 gp") == ["42 gp"]
    assert paper.lacking(kit["initiative-tents"], "Ogre") == paper.lacking(kit["cheat-sheet"], "Ogre arrives") == []


def test_nothing_is_new_once_it_is_printed_and_old_jobs_go(desk, printed):
    desk.run("build", "one.yaml", "--pack")
    assert Path("out/one/card-stock.pdf").exists()
    assert "all on paper already" in desk.run("build", "one.yaml", "--new").stdout
    assert [job for job in ("card-stock", "plain-paper") if Path(f"out/one/{job}.pdf").exists()] == []


def test_a_new_small_fight_takes_four_sheets_at_most(desk, printed):
    desk.write("two.yaml", f"{PARTY}{AIDS}title: Road\nnpcs: [3 bandits, Wolf, 2 goblins]")
    report = json.loads(desk.run("check", "two.yaml", "--new", "--json").stdout)
    assert sum(job["sheets"] for job in report["jobs"]) <= 4
    assert [each["name"] for each in report["changes"] if "tent" in each["name"]] == ["Bandit's tent", "Wolf's tent"]


def test_a_change_is_named_with_its_reason(desk, printed):
    desk.write("one.yaml", Path("one.yaml").read_text().replace("hp: 38", "hp: 41"))
    lines = [line.strip() for line in desk.run("build", "one.yaml", "--new").stdout.splitlines()]
    assert "Wren's tent: HP" in lines and not [line for line in lines if "Odo" in line or "'s token" in line]


def test_it_is_the_last_build_that_is_recorded_whatever_was_edited_since(desk):
    desk.write("one.yaml", f"{PARTY}aids: [initiative-tents]")
    desk.run("build", "one.yaml")
    desk.write("one.yaml", f"{PARTY}aids: [initiative-tents]\nnpcs: [Orc]")
    desk.run("printed", "one.yaml")
    assert [each["name"] for each in json.loads(Path("printed.json").read_text())["pieces"]] == [
        "Wren's tent",
        "Odo's tent",
    ]


@pytest.mark.parametrize(
    ("text", "words"), [("{", "damaged"), ('{"version": 1, "pieces": [3]}', "damaged"), ('{"version": 2}', "upgrade")]
)
def test_a_damaged_record_is_reported_and_kept(desk, text, words):
    desk.write("one.yaml", f"{PARTY}aids: [initiative-tents]")
    desk.run("build", "one.yaml")
    desk.write("printed.json", text)
    for command in (["printed", "one.yaml"], ["build", "one.yaml", "--new"]):
        done = desk.run(*command)
        assert (done.exit_code, words in done.stderr, Path("printed.json").read_text()) == (1, True, text)
