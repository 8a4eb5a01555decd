import ast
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


def phrases_in_python():
    """Each text in the source that could be a printed phrase, but for docstrings."""
    for path in ROOT.glob("printkit/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) < 80:
                yield node.value.strip(" .,:;")


def with_marks(value):
    """A phrase in Greek letters, with its placeholders and its emphasis."""
    if isinstance(value, dict):
        return {key: each if key == "version" else with_marks(each) for key, each in value.items()}
    return re.sub(r"\{\w+\}|[A-Za-z]+", lambda word: word[0] if "{" in word[0] else "ωω", value)


OWN_FIGHT = """
    system: own.yaml
    title: Ζ
    party: [{name: Α, spells: [{name: Β, level: 1, damage: 1d4, text: β}], slots: [2]}]
    npcs:
      - name: Γ
        count: 2
        arrives: 2
        slots: [2]
        spell_attack: 4
        actions:
          - {name: Spellcasting}
          - {name: Δ, area: 60 ft cone}
          - {name: Θ, area: 20 ft sphere}
          - {name: Ξ, area: 60 ft sphere}
        spells:
          - {name: Λ, level: 0, attack: ranged, text: λ}
          - {name: Π, level: 1, text: π}
          - {name: Σ, at_will: true, text: σ}
          - {name: Φ, uses: 2, text: φ}
          - {name: Ψ, text: ψ}
    tables: [{name: Ω, die: d6, rows: [α, β, γ, δ]}]
"""


def test_no_word_on_the_paper_comes_from_python(desk):
    """With `words.yaml` in Greek, each Latin phrase left is a template's, a rule set's, or the icons' credit."""
    desk.write("templates/words.yaml", yaml.safe_dump(with_marks(BUILT_IN)))
    desk.write("own.yaml", "name: Η\nmodule: spellcasting")
    paths = desk.build(OWN_FIGHT, aids=[path.stem for path in ROOT.glob("layouts/*.yaml")], strict=False)
    desk.run("calibrate")
    printed = " ".join(map(text, [*paths.values(), *Path().rglob("calibration.pdf")]))
    (caster,) = desk.load(OWN_FIGHT, warnings=1).npcs
    printed += caster["actions"][0]["text"]
    files = [*ROOT.glob("templates/**/*.yaml"), ROOT / "printkit/systems/base/base.yaml"]
    data = " ".join(re.sub("#.*", "", path.read_text("utf-8")) for path in files if path.name != "words.yaml")
    unmarked = set(re.findall("[A-Za-z]{3,}", printed)) - set(
        re.findall("[A-Za-z]+", f"{data} {data.upper()} Spellcasting")
    )
    in_python = {word for phrase in phrases_in_python() for word in re.findall("[A-Za-z]+", phrase)}
    assert "ωω" in printed
    assert unmarked & in_python - {"game", "icons", "net", "cone", "sphere"} == set()  # credit, and input
    assert re.findall("[A-Za-z]+", caster["actions"][0]["text"]) == []


def test_an_aid_may_be_called_words(desk):
    desk.write("templates/words.yaml", "pieces: [{front: {text: Abracadabra}}]")
    desk.write("layouts/words.yaml", "size: 50mm")
    assert "Abracadabra" in text(desk.build("system: 5e\naids: [words]")["words"])
