"""A user's rule set with a `library` and a `module` of its choice."""

import pytest
from paper import lacking, text

from printkit import pipeline

RULES = "name: Acts\ncredit: Acts by Ann.\nstats: {guard: number, hp: number}\nfrom_5e: [hp]\n"


def fight(desk, encounter):
    return pipeline.load(desk.write("fight.yaml", encounter)).fights[0]


def credits_of(entry):
    return [credit.short for credit in entry.credits]


@pytest.mark.parametrize(
    ("library", "files", "credit"),
    [
        ("own.yaml", {"own.yaml": "- {name: Sneak, guard: 16}"}, "Acts by Ann."),
        ("own.yaml", {"own.yaml": "Sneak: {guard: 16}"}, "Acts by Ann."),
        ("own.csv", {"own.csv": "name,guard\nSneak,16"}, "Acts by Ann."),
        ("own.yaml", {"own.yaml": "credit: By Bo.\nmonsters: [{name: Sneak, guard: 16}]"}, "By Bo."),
        (
            "own",
            {"own/library.yaml": "credit: By Bo.", "own/README.md": "Ours.", "own/a/s.csv": "name,guard\nSneak,16"},
            "By Bo.",
        ),
    ],
)
def test_a_library_is_a_file_or_a_folder_beside_its_rule_set(desk, library, files, credit):
    for name, content in {"acts.yaml": f"{RULES}library: {library}", **files}.items():
        desk.write(f"rulesets/{name}", content)
    (sneak,) = fight(desk, "system: acts\nnpcs: [2 sneaks]").npcs
    assert (sneak.stats["guard"], sneak.count, credits_of(sneak)) == (16, 2, [credit])
    assert "Acts" in desk.run("list", "systems").output
    assert desk.run("schema").exit_code == 0


def test_a_path_comes_before_what_is_extended_and_a_built_in_name_replaces_it(desk):
    desk.write("a.yaml", "extends: 5e\nlibrary: a.csv")
    desk.write("a.csv", "name,hp\nWolf,1\nSneak,2")
    desk.write("b.yaml", "extends: a.yaml\nlibrary: b.csv")
    desk.write("b.csv", "name,hp\nSneak,3")
    desk.write("c.yaml", "extends: b.yaml\nlibrary: srd-5.2")
    npcs = fight(desk, "system: b.yaml\nnpcs: [sneak, wolf, goblin]").npcs
    assert [(npc.stats["hp"], len(npc.credits)) for npc in npcs] == [(3, 0), (1, 0), (7, 1)]
    assert "no creature called `sneak`" in desk.fault("system: c.yaml\nnpcs: [sneak]")


def test_an_entry_may_start_from_its_namesake_and_never_from_the_bestiary(desk):
    desk.write("acts.yaml", f"{RULES}library: own.yaml")
    desk.write("own.yaml", "- {name: Wolf, from: Wolf, guard: 13}\n- {name: Alpha, from: Wolf, hp: +9}")
    encounter = "system: acts.yaml\nbestiary: [{name: Wolf, hp: 1}]\nnpcs: [alpha]"
    (alpha,) = fight(desk, encounter).npcs
    assert (alpha.stats["guard"], alpha.stats["hp"]) == (13, 20)
    assert credits_of(alpha) == ["Acts by Ann.", "SRD 5.1 · Wizards of the Coast · CC-BY-4.0"]
    cards = desk.build(encounter, aid="stat-cards")["stat-cards"]
    assert not lacking(cards, "Acts by Ann.", "Wizards of the Coast")


def test_a_librarys_card_is_no_spell_and_prints_its_own_credit(desk):
    desk.write("acts.yaml", f"{RULES}library: own")
    desk.write("own/items.yaml", "- {name: Smoke Pot, text: It smokes.}")
    desk.write("own/spells/a.yaml", "- {name: Spark, text: It sparks.}")
    encounter = "system: acts.yaml\ncards: [smoke pot, spark]"
    assert [(card.name, card.spell) for card in fight(desk, encounter).cards] == [("Smoke Pot", False), ("Spark", True)]
    printed = text(desk.build(encounter, aid="ability-cards")["ability-cards"])
    assert "Acts by Ann." in printed and "Wizards" not in printed


def test_a_library_that_is_missing_or_out_of_bounds_is_refused_on_its_line(desk, tmp_path_factory):
    desk.write("acts.yaml", "name: Acts\nlibrary: srd-5.3")
    fault = desk.fault("system: acts.yaml")
    assert "acts.yaml:2:" in fault and "did you mean" in fault
    outside = tmp_path_factory.mktemp("elsewhere") / "own.yaml"
    outside.write_text("- {name: Sneak}")
    desk.write("acts.yaml", f"name: Acts\nlibrary: {outside.as_posix()}")
    assert "--allow" in desk.fault("system: acts.yaml")


def test_any_rule_set_can_name_spellcasting(desk):
    desk.write("acts.yaml", f"{RULES}module: spellcasting")
    party = "party: [{name: Wren, spell_attack: 5, spells: [Fire Bolt]}]"
    wren, mage = fight(desk, f"system: acts.yaml\n{party}\nnpcs: [mage]").creatures
    assert (wren.spells[0].to_hit, wren.spells[0].is_instant) == (5, True)
    assert "Fireball" in [spell.name for spell in mage.spells]


def test_an_old_rule_set_that_takes_less_of_5e_has_no_spellcasting(desk):
    desk.write("less.yaml", "version: 1\nextends: 5e\nfrom_5e: [hp]")
    (mage,) = fight(desk, "system: less.yaml\nnpcs: [mage]").npcs
    assert not mage.spells and any("fireball" in (action.text or "") for action in mage.actions)


def test_a_bare_name_in_the_treasure_is_a_librarys_card_but_never_its_spell(desk):
    desk.write("acts.yaml", f"{RULES}library: own.yaml")
    desk.write("own.yaml", "items: [{name: Smoke Pot, text: It smokes.}]\nspells: [{name: Spark, text: It sparks.}]")
    treasure = fight(desk, "system: acts.yaml\ntreasure: [smoke pot, Spark]").treasure
    assert [item.text for item in treasure] == ["It smokes.", None]
