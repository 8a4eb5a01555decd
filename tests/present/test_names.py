import json
import re
import subprocess
import sys

import pytest
import yaml
from paper import ROOT, views_of

from printkit.formulas import value_of
from printkit.present.template_names import DmNames, PlayerNames

FIGHT = """
    system: 5e
    title: Hush title
    notes: Hush notes
    party:
      - {name: Hush hero, alias: Ann, notes: Hush past, hp: 20, dc: 13, slots: [2, 1], spells: [Shield, Scorching Ray]}
    npcs:
      - {name: Hush twin, alias: Ann, hp: 9, actions: [{name: Hush stab, to_hit: 4, damage: 1d4, area: 15 ft cone}]}
      - {name: Goblin, count: 2, notes: Hush plan, traits: [{name: Hush trick (2/Day), text: Slips away.}]}
      - {name: Hush lurker, from: Mage, hidden: true}
      - {name: Hush wave, from: Wolf, arrives: 2}
    hazards: [{name: Hush pit, damage: 2d6}]
    treasure: [{name: Hush wand, text: Zaps.}]
    events: [{round: 2, text: Hush bell}]
    cards: [{from: Healing Word}, {name: Axe, to_hit: 5, damage: 1d8, uses: 2, per: day}]
"""


def read(names):
    scope = names.scope()
    return {name: value_of(name, scope) for name in scope}


def test_no_name_for_players_leads_to_a_secret(desk):
    views = views_of(desk.load(FIGHT))
    assert "Hush" not in json.dumps(read(PlayerNames(views)), default=str)
    assert {"Hush title", "Hush stab", "Hush pit"} <= set(
        re.findall(r"Hush \w+", json.dumps(read(DmNames(views)), default=str))
    )


def test_an_npc_has_for_players_only_the_keys_of_its_look(desk):
    goblins = read(PlayerNames(views_of(desk.load(FIGHT))))["npcs"][-1]
    assert {key for key, value in goblins.items() if value is not None} == {
        *("name", "label", "shown", "known_as", "brief", "mark", "count"),
        *("pc", "ally", "icon", "color", "squares"),
    }


@pytest.mark.parametrize(("name", "value"), [("stat_cards", 7), ("hazards", 7), ("turns", [])])
def test_a_rule_sets_figure_takes_any_name_but_a_reserved_one(desk, name, value):
    desk.write("mine.yaml", f"figures: {{encounter: {{{name}: 3 + 4}}}}")
    scope = DmNames(views_of(desk.load("system: mine.yaml"))).scope()
    assert value_of(name, scope) == value


def test_a_blank_has_no_name_to_print(desk):
    blank = read(PlayerNames(views_of(desk.load("system: 5e"))))["blank_pc"]
    assert [blank[key] for key in ("name", "label", "shown", "known_as", "brief", "mark")] == [None] * 6


def test_other_words_change_no_choice_of_what_prints(desk):
    def shape(value):
        if isinstance(value, dict):
            return {key: item if key == "id" else shape(item) for key, item in value.items()}
        return list(map(shape, value)) if isinstance(value, list) else bool(value) if isinstance(value, str) else value

    def views():
        names = read(DmNames(views_of(desk.load(FIGHT))))
        return [names[name] for name in ("cards", "spell_decks", "turns", "groups", "areas", "hazards")]

    english, words = views(), yaml.safe_load((ROOT / "templates/words.yaml").read_text("utf-8"))
    del words["version"]
    for section in words.values():
        section.update({key: " ".join(["Wort", *re.findall(r"\{\w+\}", text)]) for key, text in section.items()})
    desk.write("templates/words.yaml", yaml.safe_dump(words))
    other = views()
    assert {figure["label"] for figure in other[0][1]["figures"]} == {"Wort", "Uses"}
    assert shape(other) == shape(english)


def test_a_deck_loads_no_other_aid(desk):
    desk.write("deck.yaml", "system: 5e\naids: [ability-cards]\ncards: [{name: Axe}]")
    script = "import sys, printkit; printkit.build('deck.yaml'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "printkit.present.template_names" in loaded
    assert [name for name in loaded if name.startswith("printkit.present.aids.")] == []
