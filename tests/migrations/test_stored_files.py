"""Files that the earlier releases wrote still build whole, with no warning."""

import shutil
from pathlib import Path

import paper
import pytest
from pypdf import PdfReader

import printkit
from printkit import pipeline
from printkit.files.system import config_path
from printkit.read.flags import read_flags

STORED = paper.ROOT / "tests" / "stored"
FIRST, SECOND = RELEASES = STORED / "8b76f13", STORED / "b554b9c"
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
STARTERS = [
    release / path.name for release in RELEASES for path in sorted(release.glob("rulesets/*")) if path.stem != "base"
]


def keep(release, *patterns):
    """Copies stored files to the desk."""
    for pattern in patterns:
        assert (found := list(release.glob(pattern))), pattern
        for path in found:
            (own := path.relative_to(release)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, own)


def build(encounter, *aids, out="out"):
    chosen = {"aids": list(aids)} if aids else {}
    return {path.stem: path for path in printkit.build(encounter, out=out, strict=True, **chosen)}


def figures(encounter):
    loaded = printkit.load(encounter)
    return [(each.name, each.get("hp"), each.get("ac")) for each in (*loaded.party, *loaded.npcs)], loaded.odds


@pytest.mark.parametrize("starter", STARTERS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_starter_builds_with_all_that_its_release_ejected(starter):
    keep(starter.parent, starter.name, "*/*.yaml", "templates/parts/*")
    creatures, _ = figures(starter.name)
    kit = build(starter.name)
    assert len(creatures) > 2
    assert paper.lacking(kit["cheat-sheet"], *(name for name, _, _ in creatures)) == []


@each_release
def test_an_ejected_5e_keeps_its_monsters_their_figures_and_their_credit(release):
    keep(release, "lair.yaml", "party.csv")
    built_in = figures("lair.yaml")
    keep(release, "rulesets/*")
    creatures, odds = figures("lair.yaml")
    assert creatures == built_in[0]
    assert creatures[:3] == [("Wren", 24, 15), ("Corvane", 31, 18), ("Young Red Dragon", 178, 18)]
    assert [each["needs"] for each in odds if each["action"] == "Bite"] == [5, 8]
    sheet = build("lair.yaml", "cheat-sheet")["cheat-sheet"]
    assert paper.lacking(sheet, "Fire Breath", "30 ft cone", "Wizards of the Coast") == []
    table = build("lair.yaml", "hit-table")["hit-table"]
    assert paper.lacking(table, "Fire Breath", "DC 17", "Half on a pass", "14+", "17+") == []


@each_release
@pytest.mark.parametrize("system", ["5e", "scs"])
def test_an_ejected_rule_set_keeps_spells_and_costs(desk, release, system):
    keep(release, "rulesets/*")
    kit = desk.build(f"system: {system}\nparty: [Wren]\nnpcs: [Mage, Knight, Aboleth]", aids=["stat-cards"])
    assert paper.lacking(kit["stat-cards"], "Fireball", "8d6", "Parry", "Reaction", "Legendary", "Tail Swipe") == []


@pytest.mark.parametrize("kept", [["templates/*.yaml"], ["layouts/*"], ["*/*.yaml"], []], ids=str)
def test_the_first_releases_aids_print_the_whole_fight(kept):
    keep(FIRST, "toll-bridge.yaml", *kept)
    kit = build("toll-bridge.yaml", *(path.stem for path in FIRST.glob("layouts/*") if "-cards" not in path.stem))
    kit |= build("toll-bridge.yaml", "stat-cards", "turn-order-cards", out="cards")
    on_cards = "Maud the Tollkeeper", "Boathook", "Undertow", "Spray", "Cannot be knocked off the bridge", "Scimitar"
    assert paper.lacking(kit["stat-cards"], *on_cards) == []
    assert paper.lacking(kit["cheat-sheet"], "The toll bridge", "Wren", "Corvane", "Maud", "Goblin") == []
    assert paper.lacking(kit["initiative-tents"], "Wren", "Old beggar") == []
    assert "Maud" not in paper.text(kit["creature-tokens"])
    assert paper.print_faults(kit["stat-cards"]) == []


def test_the_first_releases_encounter_gives_the_same_figures():
    goblin, maud = printkit.load(FIRST / "toll-bridge.yaml").npcs
    assert [(npc["hp"], npc["table_hp"], npc["table_ac"]) for npc in (goblin, maud)] == [(7, 7, 14), (45, 54, 14)]


def test_the_first_hit_table_gets_its_table_of_odds():
    keep(FIRST, "lair.yaml", "party.csv", "*/hit-table.yaml")
    table = build("lair.yaml", "hit-table")["hit-table"]
    assert paper.lacking(table, "Wren", "Corvane", "Bite", "5+", "8+", "Fire Breath", "DC 17", "12+", "15+") == []


def test_the_first_players_face_keeps_its_ten_rounds():
    keep(FIRST, "lair.yaml", "party.csv", "templates/parts/players-face.yaml")
    numbers = paper.text(build("lair.yaml", "action-cycle")["action-cycle"]).split()
    assert {"6", "7", "8", "9", "10"} <= set(numbers)


def test_the_first_rule_sets_print_an_area_with_no_tag_for_it():
    keep(FIRST, "lair.yaml", "party.csv", "rulesets/*", "*/stat-cards.yaml")
    assert paper.lacking(build("lair.yaml", "stat-cards")["stat-cards"], "30 ft cone") == []


@pytest.mark.parametrize("kept", [["*/hit-table.yaml"], ["templates/parts/threat.yaml"]], ids=str)
def test_an_ejected_hit_table_or_its_row_prints_a_rows_trigger(kept):
    keep(SECOND, "lair.yaml", "party.csv", *kept)
    trigger = printkit.load("lair.yaml").npcs[1].traits[0].trigger
    assert "20 ft" in trigger
    assert paper.text(build("lair.yaml", "hit-table")["hit-table"]).count("When:") == 1
    assert paper.lacking("out/lair/hit-table.pdf", trigger) == []


@each_release
def test_ejected_illevar_keeps_its_round_terrain_and_its_dice(release):
    keep(release, "illevar.yaml", "rulesets/illevar.yaml")
    aids = [{"zone-cards": {"shape": "round"}}, "status-tokens"]
    kit = pipeline.make(pipeline.load(Path("illevar.yaml"), flags=read_flags(aids=aids)))
    shapes = {piece.name: piece.round for piece in kit.pieces}
    assert (shapes["Obscured tile"], shapes["Burning Zone tile"]) == (True, False)
    statuses = {piece.subject.name: piece.subject.item["die"] for piece in kit.aids[1].pieces if piece.subject}
    assert (statuses["Stun"], statuses["Stop"]) == ("yellow die", None)


def test_the_words_of_an_ejected_5e_are_no_house_rules_until_they_are_changed():
    keep(SECOND, "lair.yaml", "party.csv", "rulesets/5e.yaml")
    ruleset, former = Path("rulesets/5e.yaml"), "Cannot harm its charmer, who has advantage on social checks with it."
    assert former in ruleset.read_text("utf-8")
    assert paper.lacking(build("lair.yaml", "screen-insert")["screen-insert"], former) == [former]
    ruleset.write_text(ruleset.read_text("utf-8").replace(former, "Sings along."), "utf-8")
    assert paper.lacking(build("lair.yaml", "screen-insert")["screen-insert"], "Sings along.") == []


@each_release
def test_an_ejected_theme_leaves_spells_and_creatures_their_own_colours(desk, release):
    text = "system: 5e\nnpcs: [Skeleton, Zombie, Vampire, Lion]\ncards: [{from: Fireball}, {from: Cure Wounds}]"

    def colours():
        encounter = desk.load(text)
        return [each.color for each in (*encounter.npcs, *encounter.cards)]

    usual = colours()
    keep(release, "templates/theme.yaml")
    assert colours() == usual
    assert "purple" not in usual[-2:]


def test_the_first_releases_layouts_go_in_the_same_print_jobs_under_the_same_names():
    keep(FIRST, "lair.yaml", "party.csv", "*/round-tracker.yaml", "*/initiative-tents.yaml")
    kit = pipeline.make(pipeline.load(Path("lair.yaml"), flags=read_flags(aids=["round-tracker", "initiative-tents"])))
    assert {(piece.aid, piece.stock) for piece in kit.pieces} == {
        ("round-tracker", "paper"),
        ("initiative-tents", "card"),
    }
    assert "Wren's tent" in [piece.name for piece in kit.pieces]


def test_the_first_releases_screen_is_made_once_for_an_evening():
    keep(SECOND, "evening.yaml")
    keep(FIRST, "*/screen-insert.yaml", "*/cheat-sheet.yaml")
    kit = pipeline.make(pipeline.load(Path("evening.yaml"), flags=read_flags(aids=["screen-insert", "cheat-sheet"])))
    assert [len({piece.fight for piece in aid.pieces}) for aid in kit.aids] == [1, 3]


def test_a_stored_config_still_sets_the_paper():
    keep(FIRST, "lair.yaml", "party.csv")
    config_path().parent.mkdir(parents=True)
    shutil.copy(FIRST / "config.yaml", config_path())
    page = PdfReader(build("lair.yaml", "action-cycle")["action-cycle"]).pages[0].mediabox
    assert sorted(map(round, (page.width, page.height))) == [595, 842]


def test_a_stored_print_history_still_knows_its_pieces():
    keep(SECOND, "lair.yaml", "party.csv", "printed.json", "*/name-tags.yaml", "templates/theme.yaml")
    aids = ["name-tags", "creature-tokens", "initiative-tents"]
    news = pipeline.make(pipeline.load(Path("lair.yaml"), flags=read_flags(aids=aids))).news
    assert news.left_out >= 2
    # A built-in aid may have been redesigned since, which makes its pieces changed, but never new.
    assert [change for change in news.changes if change.aid == "name-tags" or change.kind != "changed"] == []
