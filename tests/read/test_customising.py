"""Users' themes, templates, layouts and rule sets."""

from pathlib import Path

import paper
import pytest

import printkit
from printkit.files.search import SearchPath

SEVENTH = """
    name: Embers
    stats:
      nerve: {about: Roll this or under.}
      cover: {default: 0}
      size: {about: A number here.}
    attack: damage
    figures:
      creature: {vigour: size * 4}
      action: {phase: "'strike'"}
      odds: {needs: creature.nerve - target.cover, chance: "chance_at_most('2d6', needs)"}
    phases: [{name: Kindle}, {name: Strike}, {name: Smoulder}]
    statuses: [{name: Scorched, text: Loses 1 nerve.}]
"""


def own_aid(desk, front):
    desk.write("layouts/mine.yaml", "size: poker")
    desk.write("templates/mine.yaml", f"pieces:\n  - front:\n      {front}")
    return "system: scs\naids: [mine]\nx-mood: grim\nparty: [{name: Wren}]"


def test_a_seventh_system_gets_a_full_kit(desk):
    desk.write("embers.yaml", SEVENTH)
    fight = """
        system: embers.yaml
        party: [{name: Isk, cover: 2}, {name: Oda}]
        npcs: [{name: Ashling, nerve: 9, size: 3, count: 2, actions: [{name: Claw, damage: 1d6}]}]"""
    encounter = desk.load(fight)
    assert encounter.npcs[0].vigour == 12
    assert [(row["needs"], row["chance"]) for row in encounter.odds] == [(7, 21 / 36), (9, 30 / 36)]
    kit = desk.build(fight)
    assert {"hero-cards", "cheat-sheet", "status-tokens"} < kit.keys() and not any(
        map(paper.print_faults, kit.values())
    )
    assert (
        paper.lacking(kit["hit-table"], "58%", "83%") == paper.lacking(kit["action-cycle"], "Kindle", "Smoulder") == []
    )
    assert paper.lacking(kit["cheat-sheet"], "Vigour", "12") == paper.lacking(kit["status-tokens"], "Scorched") == []
    assert len(desk.build(fight, aids=["creature-tokens", "stat-cards", "initiative-tents"])) == 3
    assert desk.run("new", "embers.yaml", "sub/a.yaml").exit_code == desk.run("check", "sub/a.yaml").exit_code == 0


def test_a_rule_set_may_extend_the_one_that_it_shadows(desk):
    desk.write("rulesets/scs.yaml", "extends: scs\nfigures: {action: {flat_damage: highest(damage)}}")
    action = desk.load("system: scs\nnpcs: [Orc]").npcs[0].actions[0]
    assert (action.flat_damage, action.phase) == (15, "attacks")


@pytest.mark.parametrize("system", paper.SYSTEMS)
def test_ejected_files_build_the_same_kit(desk, system):
    before = [pdf.read_bytes() for pdf in desk.build(paper.example(system)).values()]
    for name in (*SearchPath().aids(), *paper.SYSTEMS, "theme", "masthead"):
        assert desk.run("eject", name).exit_code == 0
    assert [pdf.read_bytes() for pdf in desk.build(paper.example(system)).values()] == before


def test_files_beside_the_encounter_beat_those_in_the_current_folder(desk):
    fight = desk.write("night/a.yaml", own_aid(desk, "text: here"))
    desk.write("night/templates/mine.yaml", "pieces: [{front: {text: 'beside, {{ x_mood }}'}}]")
    assert "beside, grim" in paper.text(printkit.build(fight)[0])


def test_a_theme_changes_the_whole_kit_in_two_lines(desk):
    desk.write("templates/theme.yaml", "colours: {accent: '#00a000'}\nfonts: {heading: FiraSans-Black}")
    for pdf in desk.build("system: scs", aids=["action-cycle", "cheat-sheet", "round-tracker"]).values():
        assert (0, 160, 0) in {color for _, color in paper.picture(pdf).getcolors(1 << 20)}
        assert b"FiraSans-Black" in pdf.read_bytes() and b"Condensed" not in pdf.read_bytes()


def test_a_players_template_is_not_given_secrets(desk):
    desk.write("layouts/mine.yaml", "size: poker")
    desk.write("templates/mine.yaml", "audience: players\npieces: [{for: npc in npcs, front: {text: '{{ npc.hp }}'}}]")
    assert "there is no `hp`" in desk.fault("system: scs\naids: [mine]\nnpcs: [Orc]")


@pytest.mark.parametrize(
    ("front", "words"),
    [
        ("txt: a", "did you mean `text`"),
        ('text: "{{ titel }}"', "did you mean `title`"),
        ('text: "{{ party[0].nam }}"', "did you mean `name`"),
        ("text: {{ title }}", "quotes"),
        ("{text: a, size: 3}", "6 or more"),
        ("{text: a, fill: blurple}", "not a colour"),
        ("{text: a, style: nme}", "did you mean `name`"),
        ("use: camoe", "did you mean `cameo`"),
        ('text: "{% for a in b %}"', "`for:`"),
        ('text: "{{ 1 + }}"', "cannot be read"),
        ("image: https://example.invalid/a.png", "web address"),
        ("text: \"{{ ''.__class__ }}\"", "only the encounter's data"),
        ('text: "{{ party.append(1) }}"', "only the encounter's data"),
        ('text: "{{ range.__globals__ }}"', "only the encounter's data"),
        ('text: "{{ self }}"', "only the encounter's data"),
        ("text: \"{{ 'a' * 10 ** 9 }}\"", "limit"),
        ('text: "{{ 9 ** 9 ** 9 }}"', "limit"),
        ('text: "{{ range(10 ** 9) }}"', "limit"),
        ("text: \"{{ range(9999)|join('a' * 99999) }}\"", "limit"),
        ("text: \"{{ '%999999999d' % 1 }}\"", "numbers only"),
        ("column: [{for: a in range(9999), column: [{for: b in range(9999), text: x}]}]", "runaway"),
        ("column: [{for: a in range(9999), text: \"{{ 'a ' * 9999 }}\"}]", "runaway"),
    ],
)
def test_a_templates_fault_names_its_line(desk, front, words):
    fault = str(desk.faults(own_aid(desk, front))[0])
    assert fault.startswith(f"{Path('templates/mine.yaml')}:3:") and words in fault


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("rules.yaml", "stats: {grit: numbr}", "did you mean `number`"),
        ("rules.yaml", "figures: {creature: {a: nme}}", "did you mean `name`"),
        ("rules.yaml", "extends: rules.yaml", "extends itself"),
        ("rules.yaml", "phases: [{name: A, icon: swrd}]", "did you mean `sword`"),
        ("rules.yaml", "stats: {labels: text}", "cannot be called"),
        ("rules.yaml", "version: 3", "version 3"),
        ("layouts/cheat-sheet.yaml", "kind: pagez", "did you mean `pages`"),
        ("layouts/cheat-sheet.yaml", "size: huge", "not a size"),
        ("templates/theme.yaml", "fonts: {body: Comic}", "no font"),
        ("templates/theme.yaml", "colors: {ink: blurple}", "not a colour"),
        ("templates/theme.yaml", "version: 3", "version 3"),
        ("config/printkit/config.yaml", "paper: a44", "did you mean `a4`"),
    ],
)
def test_faults_in_other_files_name_their_line(desk, name, text, words):
    desk.write("rules.yaml", "name: Mine")
    desk.write(name, f"# a comment\n{text}")
    fault = desk.fault("system: rules.yaml\naids: [cheat-sheet]\nnpcs: [{name: A}]")
    assert f"{Path(name)}:2:" in fault and words in fault


def test_declared_stats_print_with_no_word_of_display(desk):
    desk.write("mine.yaml", "extends: 5e\nstats: {sanity: number}\naction_stats: {power: number, damage: number}")
    fight = "system: mine.yaml\nnpcs: [{name: A, sanity: 77, actions: [{name: B, power: 88, damage: 5}]}]"
    assert paper.lacking(desk.build(fight)["cheat-sheet"], "Sanity", "77", "Power 88") == []
