"""In every system, each figure that a form shows is the one that prints, whether it was typed or worked out."""

import json
import re
from pathlib import Path

import paper
import pytest
from form_tab import studio
from playwright.sync_api import expect

import printkit
from printkit import pipeline
from printkit.files.folder import DiskFolder
from printkit.read.library.built_in import built_in_library
from printkit.studio.built_entries import BuiltEntries
from printkit.studio.typed import line

STAT_BLOCK = """Eel
Small beast
Armor Class 12
Hit Points 9
STR DEX CON INT WIS CHA
8 (-1) 14 (+2) 10 (+0) 2 (-4) 10 (+0) 4 (-3)
Actions
Bite. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) acid damage."""

# For each control: the names of the entries around it, its key, and the value that it shows. An example is no value.
SHOWN = """(row) => [...row.querySelectorAll("[name]")].map((each) => {
    const parts = [];
    for (let at = each.closest(".entry"); at !== row; at = at.parentElement.closest(".entry"))
        parts.push(at.querySelector("b").textContent);
    const usual = each.selectedOptions?.[0].text.match(/\\((.*)\\)/)?.[1]
        ?? (each.matches(".inherits") ? each.placeholder : "");
    return [parts, each.name, each.type === "checkbox" ? String(each.checked) : each.value || usual];
})"""
SHORT_BOXES = ":scope > .body > .fields .short input:not([name=count], [name=cr], [name=arrives], [name=current_hp])"


def open_up(row):
    """The entry, each item of its lists, and all their details."""
    row.locator(".opener").first.click()
    for closed in ('.opener[aria-expanded="false"]', '.more[aria-expanded="false"]'):
        while row.locator(closed).count():
            row.locator(closed).first.click()


def differences(row, creature):
    found = []
    for parts, key, shown in row.evaluate(SHOWN):
        record = creature.record if hasattr(creature, "record") else creature
        for name in parts:
            lists = [value for value in record.values() if isinstance(value, list)]
            items = [item for items in lists for item in items if isinstance(item, dict)]
            record = next(item for item in items if item["name"].casefold() == name.casefold())
        printed = line(record[key])
        # A phase and a monster have several spellings, and a typed list of bonuses is filled in by the rules.
        shown = re.sub(r"^d(?=\d)", "1d", shown) if key != "text" else shown
        is_same = key in ("phase", "from") or shown.casefold() in (printed.casefold(), printed or "false")
        if not (is_same or (key == "saves" and set(shown.split(", ")) <= set(printed.split(", ")))):
            found.append((creature["name"], parts, key, shown, printed))
    return found


def expect_the_same(tab, row, side, at):
    """The pages follow the file a moment later."""
    for _ in range(50):
        if not (found := differences(row, getattr(tab.settled(), side)[at])):
            return
        tab.page.wait_for_timeout(200)
    assert found == []


def type_over_every_figure(tab, row):
    typed = {}
    for box in row.locator(SHORT_BOXES).all():
        typed[box.get_attribute("name")] = figure = 11 + len(typed) % 9
        box.click()
        tab.keys("ControlOrMeta+a")
        tab.page.keyboard.type(str(figure))
    return typed


@pytest.mark.parametrize("system", paper.SYSTEMS)
def test_each_figure_in_a_form_is_the_one_that_prints(system):
    example = re.sub(r"(?m)^aids:.*\n", "", paper.example(system))
    with studio(example + "aids: [cheat-sheet, stat-cards]\n") as tab:
        tab.press("Paste a stat block")
        tab.page.keyboard.insert_text(STAT_BLOCK)
        tab.press("Add it")
        tab.saved("Eel")
        tab.keys("Escape")
        for name, side, at in (("Fight", "npcs", 1), ("Fight", "npcs", -1), ("Party", "party", 0)):
            tab.show(name)
            row = tab.page.locator(".section").first.locator(":scope > .list > ul > .entry").nth(at)
            open_up(row)
            expect_the_same(tab, row, side, at)
            if at < 1:
                typed = type_over_every_figure(tab, row)
                creature = getattr(tab.settled(), side)[at]
                assert len(typed) > 3 and {key: creature[key] for key in typed} == typed
                expect_the_same(tab, row, side, at)
            row.locator(".opener").first.click()
            expect(row.locator(".body")).to_have_count(0)
        eel = tab.settled().npcs[-1]
    cards = next(path for path in printkit.build("fight.yaml") if path.stem == "stat-cards")
    card = next(page for page in paper.pages(cards) if "Eel" in page)
    figures = [eel[key] for key in ("ac", "hp", "hits", "def", "fort") if key in eel]
    assert figures and all(re.search(rf"(?<!\d){figure}(?!\d)", card) for figure in figures)


@pytest.mark.parametrize("pack", ["srd-5.1", "srd-5.2"])
def test_every_built_in_monster_can_be_shown_and_each_of_its_parts_taken_over(desk, pack):
    names = [monster["name"] for monster in built_in_library(pack).shelves["creatures"]]
    fights = [{"npcs": [{"from": name} for name in names[at::2]]} for at in (0, 1)]
    evening = pipeline.load(
        desk.write("fight.yaml", json.dumps({"system": built_in_library(pack).system, "fights": fights}))
    )
    shown = [each for fight in BuiltEntries(evening, DiskFolder(Path())).fights() for each in fight["entries"]]
    monsters = [each for each in shown if each["role"] == "npcs"]
    assert len(monsters) == len(names)
    assert [part for each in monsters for part in each["parts"] if part["given"].get("name") != part["name"]] == []
