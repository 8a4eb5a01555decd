import re
from pathlib import Path

import pytest
import yaml
from paper import ROOT, squeezed, text

from printkit.read.paper_words import WORDS

BUILT_IN = yaml.safe_load((ROOT / "templates/words.yaml").read_text("utf-8"))
DECK = "system: 5e\naids: [ability-cards]\ncards: [{from: Fireball}, {name: Axe, damage: 1d6, uses: 2, per: long rest}]"


def test_the_built_in_file_gives_every_phrase():
    given = {name: set(phrases) for name, phrases in BUILT_IN.items() if name != "version"}
    assert given == {name: set(section.of) for name, section in WORDS.items()}


def test_a_users_file_changes_only_its_own_lines(desk):
    words = """
        ordinals: {third: "3."}
        actions: {damage: Schaden, allowance: "{uses}-mal pro {period}"}
        periods: {long_rest: Rast}
        spells: {level: "{school} des {ordinal} Grades", higher_slots: "**Höher:** {text}"}
        sheets: {page: "Seite {number} von {count}", inches: "{number} Zoll"}
    """
    desk.write("templates/words.yaml", words)
    printed = squeezed(text(desk.build(DECK)["ability-cards"]))
    for phrase in ("schaden", "2-mal pro rast", "evocation des 3. grades", "höher:", "seite 1 von 1", "zoll", "range"):
        assert squeezed(phrase) in printed
    assert not re.search("higherslots|page1|3rd-level", printed)


def test_the_file_beside_the_encounter_wins_over_that_of_the_current_folder(desk):
    desk.write("templates/words.yaml", "actions: {damage: Schaden}\ncards: {range: Reichweite}")
    desk.write("week/templates/words.yaml", "actions: {damage: Wunden}")
    assert desk.run("build", str(desk.write("week/fight.yaml", DECK))).exit_code == 0
    printed = squeezed(text("out/fight/ability-cards.pdf"))
    assert ("wunden" in printed, "reichweite" in printed, "schaden" in printed) == (True, True, False)


def test_ejected_words_print_the_same(desk):
    before = desk.build(DECK)["ability-cards"].read_bytes()
    desk.run("eject", "words")
    assert Path("templates/words.yaml").is_file()
    assert desk.build(DECK)["ability-cards"].read_bytes() == before


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("actions: {damge: Schaden}", "did you mean `damage`?"),
        ("sheet: {page: Seite}", "did you mean `sheets`?"),
        ('sheets: {page: "Seite {numbr}"}', "did you mean `number`?"),
        ('sheets: {page: "Seite {}"}', "it takes {number}, {count}"),
        ('sheets: {page: "{number.real}"}', "no placeholder `number.real`"),
        ('sheets: {page: "{number:>9}"}', "no placeholder `number:>9`"),
        ('sheets: {page: "Seite {number"}', "a brace that is no part of a placeholder"),
        ('sheets: {page: "Seite {{ number }}"}', "a brace that is no part of a placeholder"),
        ('actions: {damage: "Schaden {dice}"}', "it takes none"),
        ("actions: {damage: {a: b}}", "damage:"),
        ("actions: Schaden", "`key: value` pairs"),
        ("version: 2", "upgrade printkit"),
    ],
)
def test_a_fault_in_the_words_is_told_with_its_line(desk, line, said):
    desk.write("templates/words.yaml", f"# mine\n{line}")
    fault = desk.fault(DECK)
    assert "words.yaml:2" in fault
    assert said in fault


def test_a_ruler_in_a_script_that_no_font_has_is_told_of(desk):
    desk.write("templates/words.yaml", 'sheets: {inches: "{number} \U00013000"}')
    assert "no font has" in desk.fault(DECK)


def test_an_aid_may_be_called_words(desk):
    desk.write("templates/words.yaml", "pieces: [{front: {text: Abracadabra}}]")
    desk.write("layouts/words.yaml", "size: 50mm")
    assert "Abracadabra" in text(desk.build("system: 5e\naids: [words]")["words"])
