"""The studio's forms in a real browser: they write what was typed and nothing else, and show what prints."""

import re
from pathlib import Path

import paper
import pytest
from form_tab import studio
from PIL import Image
from playwright.sync_api import expect

import printkit

ONE_AID = "aids: [hit-table]\n"


def built():
    return {path.stem: path for path in printkit.build("fight.yaml", strict=True)}


def test_a_new_entry_holds_only_what_was_typed_or_picked():
    with studio(f"system: world-of-roleplay\n{ONE_AID}") as tab:
        tab.press("Add event")
        tab.keys("Escape")
        tab.show("Party")
        tab.add("Add hero", "Aldric", "16", "34")
        tab.press("Add gear")
        tab.press("Shield (3)")
        tab.add("Add gear", "large weapon")
        tab.shows("Initiative", "3")
        expect(tab.page.get_by_label("Initiative", exact=True).first).to_have_attribute("placeholder", "6")
        hero = "{name: Aldric, ac: 16, hp: 34, gear: [Shield, large weapon]}"
        assert tab.text() == f"system: world-of-roleplay\n{ONE_AID}\nparty:\n  - {hero}\n"


def test_options_are_saved_as_typed_and_the_kit_goes_on_following_the_fight():
    with studio("system: illevar\nnpcs: [{name: Imp, hp: 5}]\n") as tab:
        tab.show("Kit")
        tab.page.get_by_text("Options for the screen insert").click()
        tab.type("Size", "8x10in")
        tab.choose("Orientation", "P")
        tab.choose("Paper", "A4")
        tab.field("Hit table").click()
        assert "{screen-insert: {size: 8x10in, orientation: portrait}}" in tab.text()
        tab.type("Size", "7x10in")
        tab.show("Fight")
        tab.add("Add treasure", "Ring")
        tab.type("Text", "It hums.")
        tab.settled()
    kit = built()
    assert {"ability-cards", "screen-insert", "cheat-sheet"} <= set(kit) and "hit-table" not in kit


def test_with_a_fault_in_the_file_a_tick_changes_one_aid():
    with studio("system: 5e\nnpcs: [Gobblin]\n") as tab:
        tab.show("Kit")
        expect(tab.field("Cheat sheet")).to_be_checked()
        tab.field("Stat cards").click()
        tab.field("Hit table").click()
        assert tab.text().endswith("[Gobblin]\naids+: [stat-cards]\naids-: [hit-table]\n")
        tab.field("Stat cards").click()
        tab.field("Hit table").click()
        assert tab.text() == "system: 5e\nnpcs: [Gobblin]\n"


def test_panels_are_built_and_ordered_by_keyboard_and_outlive_an_unticked_screen():
    with studio("system: 5e\naids: [hit-table, screen-insert]\n") as tab:
        tab.show("Kit")
        tab.page.get_by_text("Options for the screen insert").click()
        for blocks in (["Conditions", "Cover"], ["Dying"], ["Falling"]):
            tab.press("Add a panel")
            for block in blocks:
                tab.page.get_by_role("dialog").get_by_label(re.compile(f"^{block}")).press("Space")
            tab.keys("Escape")
        tab.page.get_by_role("button", name="Move panel 3 up").focus()
        tab.keys("Enter", "Enter")
        tab.page.get_by_role("button", name=re.compile("Move Cover.* down")).focus()
        tab.keys("Enter", "Enter")
        assert "panels: [[falling], [conditions], [dying, cover]]" in (ordered := tab.text())
        tab.field("Screen insert").click()
        assert tab.text() == ordered + "aids-: [screen-insert]\n"
        tab.field("Screen insert").click()
        assert tab.text() == ordered


def test_panels_follow_a_table_that_is_renamed_or_removed():
    tables = "tables: [{name: Prices, rows: [[Item, Cost], [Ale, 4 cp]]}, {name: Weather, rows: [Rain]}]"
    with studio(f"system: 5e\n{tables}\naids: [{{screen-insert: {{panels: [[prices, cover], [Weather]]}}}}]\n") as tab:
        tab.show("Extras")
        tab.open("Prices")
        expect(tab.field("The first row is a heading")).to_be_checked()
        tab.field("The first row is a heading").click()
        tab.field("Name").click()
        tab.keys("ControlOrMeta+a", "ArrowRight", *["Backspace"] * 6)
        tab.page.keyboard.type("Inn, cheap")
        tab.press("Remove Weather")
        assert "heading: false" in tab.text()
    assert paper.lacking(built()["screen-insert"], "Inn, cheap", "Ale", "Rain") == ["Rain"]


def test_each_row_of_one_monster_shows_its_own_figures_and_a_wave_is_one_click():
    with studio(f"system: 5e\nnpcs: [2 goblins, {{from: Goblin, dex: 18, hp: +5}}]\n{ONE_AID}") as tab:
        expect(tab.page.locator(".opener")).to_contain_text(["HP 7", "HP 12"])
        tab.row("Goblin").last.locator(".opener").click()
        tab.shows("Initiative", "4")
        expect(tab.field("HP")).to_have_value("+5")
        expect(tab.page.get_by_text("= 12")).to_be_visible()
        tab.press("Add a later wave of Goblin")
        tab.press("Find monsters")
        tab.type("They arrive in round", "4")
        tab.type("Search monsters", "dire wolves")
        tab.keys("Enter")
        tab.saved("Dire Wolf")
        waves = [(each.name, each.count, each.arrives) for each in tab.settled().npcs[2:]]
    assert waves == [("Goblin", 2, 2), ("Dire Wolf", 1, 4)]


@pytest.mark.parametrize("changes", ["", ", actions+: [{name: Bite, to_hit: 6, damage: 1d8+4}]"])
def test_a_renamed_action_takes_the_old_ones_place_in_the_list_and_the_multiattack(changes):
    with studio(f"system: 5e\nnpcs: [{{from: Brown Bear{changes}}}]\n{ONE_AID}") as tab:
        tab.open("Brown Bear")
        expect(tab.page.get_by_text("Claws", exact=True)).to_be_visible()
        tab.open("Bite") if changes else tab.press("Change Bite")
        tab.type("Name", "Maw")
        actions = {action.name: action for action in tab.settled().npcs[0].actions}
    assert sorted(actions) == ["Claws", "Maw", "Multiattack"] and actions["Maw"].damage.startswith("1d8+4")
    assert actions["Multiattack"].makes == {"Maw": 1, "Claws": 1}


def test_a_spell_keeps_its_figures_when_it_is_renamed_or_changed():
    with studio(f"system: 5e\nparty: [{{name: Al, spells: [Fireball]}}]\ncards: [Cure Wounds]\n{ONE_AID}") as tab:
        tab.show("Party")
        tab.open("Al")
        tab.open("Fireball")
        tab.shows("Level", "3")
        tab.type("Name", "Big Boom")
        tab.show("Extras")
        tab.open("Cure Wounds")
        tab.type("Kind", "scroll")
        fight = tab.settled()
    assert [(spell.name, spell.damage) for spell in fight.party[0].spells] == [("Big Boom", "8d6 fire")]
    assert (fight.cards[0].kind, fight.cards[0].healing) == ("scroll", "1d8")


def test_an_inherited_text_is_changed_in_part_and_a_monsters_spell_keeps_its_uses():
    with studio(f"system: 5e\nnpcs: [Drow]\n{ONE_AID}") as tab:
        tab.open("Drow")
        tab.press("Change Darkness")
        expect(tab.field("Text")).to_have_class("inherits")
        tab.field("Text").click()
        assert "spells+: [{name: Darkness, uses: 1" in tab.text() and "text" not in tab.text()
        tab.keys("ControlOrMeta+a", "ArrowRight")
        tab.page.keyboard.type(" It smells.")
        (spell,) = [each for each in tab.settled().npcs[0].spells if each.name == "Darkness"]
    assert (spell.uses, spell.level) == (1, 2) and re.fullmatch(r".{40,}\. It smells\.", spell.text)


def test_a_5e_stat_block_that_is_in_the_file_already_takes_figures_of_this_game():
    eel = "{name: Eel, written_for: 5e, ac: 12, hp: 9, actions: [{name: Bite, to_hit: 4}]}"
    with studio(f"system: quick-combat\nnpcs: [{eel}]\n{ONE_AID}") as tab:
        tab.open("Eel")
        tab.press("Drop those, and type my own")
        tab.type("AC", "19")
        assert "[{name: Eel, actions: [{name: Bite}], ac: 19}]" in tab.text()


def test_a_second_fight_leaves_the_first_its_title_and_shows_the_evenings_options():
    options = "options: {flat_damage: false, standard_ac: 14}\n"
    with studio(f"system: scs\ntitle: Ford\nnpcs: [Orc]\n{options}{ONE_AID}") as tab:
        tab.add("Add a fight", "Mill")
        expect(tab.field("Title")).to_have_value("Mill")
        expect(tab.field("Flat damage")).not_to_be_checked()
        tab.shows("Standard AC", "14")
        tab.field("Flat damage").click()
        fights = tab.settled().fights
    assert [(fight["title"], fight["options"]["flat_damage"]) for fight in fights] == [("Ford", False), ("Mill", True)]


def test_phases_and_statuses_are_offered():
    with studio(f"system: scs\nnpcs: [{{name: Imp, actions: [Hex]}}]\n{ONE_AID}") as tab:
        tab.open("Imp")
        tab.open("Hex")
        expect(tab.row("Hex").locator('datalist [value="Prone"]')).to_have_count(1)
        tab.row("Hex").get_by_role("button", name="More details").click()
        tab.choose("Phase", "Mag")
        tab.show("Extras")
        tab.press("Add status")
        tab.press("Prone")
        tab.page.keyboard.type("9")
        assert "phase: magic" in tab.text() and "{name: Prone, count: 9}" in tab.text()


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("npcs: [{from: Goblin, hp: lots}]", "HP"),
        ("npcs: [Orc, 3 gobblins]", "Starts from"),
        ("fights: [{npcs: [Orc]}, {npcs: [{name: Imp, actions: [{name: Jab, uses: x}]}]}]", "Uses"),
        ("tables: [Prices]", "Rows"),
        ("aids+: [{round-tracker: {style: scroll}}]", "Style"),
        ("print: {bleed: lots}", "Bleed"),
        ("party: party.csv", "Speed (ft)"),
    ],
)
def test_show_me_lands_on_the_field(desk, text, label):
    desk.write("party.csv", "name,speed\nAl,30\nBo,fast\n")
    with studio(f"system: 5e\n{text}\n") as tab:
        tab.show("Party")
        tab.press("Show me")
        expect(tab.field(label)).to_be_focused()
        expect(tab.field(label)).to_be_in_viewport()
        expect(tab.field(label)).to_have_attribute("aria-invalid", "true")


def test_a_portrait_is_dropped_on_a_closed_row_and_a_picture_is_picked():
    Image.new("RGB", (40, 40), "red").save("me.png")
    with studio(f"system: 5e\nnpcs: [Orc, Wolf]\n{ONE_AID}") as tab:
        box = tab.row("Wolf").bounding_box()
        dragged = {"items": [], "files": [str(Path("me.png").resolve())], "dragOperationsMask": 1}
        browser = tab.page.context.new_cdp_session(tab.page)
        for step in ("dragEnter", "dragOver", "drop"):
            browser.send(
                "Input.dispatchDragEvent", {"type": step, "x": box["x"] + 99, "y": box["y"] + 20, "data": dragged}
            )
        tab.saved("pictures/me.png")
        tab.open("Orc")
        tab.press("Pick a picture")
        tab.type("Search pictures", "mushroom")
        tab.press("mushroom")
        orc, wolf = tab.settled().npcs
    assert (orc.portrait, orc.icon, Path(wolf.portrait).name) == (None, "game:mushroom", "me.png")


def test_a_finder_says_when_there_are_more_and_cards_that_the_kit_lacks_are_offered():
    with studio(f"system: 5e\n{ONE_AID}") as tab:
        tab.show("Extras")
        tab.press("Find spells")
        tab.type("Search spells", "wizard")
        expect(tab.page.get_by_text(re.compile("the first 60 of 20"))).to_be_visible()
        tab.press("Show them all")
        tab.press("Add Wish")
        tab.press("Done")
        tab.press("Print them as cards")
        assert "aids: [hit-table, ability-cards]" in tab.text()


@pytest.mark.parametrize(
    ("separator", "encoding"), [(";", "cp1252"), (",", "utf-8-sig"), ("\t", "utf-16")], ids=["csv", "utf-8", "unicode"]
)
def test_a_sheet_as_excel_saves_it_is_edited_in_the_forms_and_written_back_alike(desk, separator, encoding):
    sheet = 'Name;HP;Snack;Notes\r\nZoë;24;"Crisps; salt";"One\ntwo"\r\nOdo;31;Figs;\r\n'
    after = 'Name;HP;Snack;Notes;AC\r\nZoë;24;"Crisps; salt";"One\ntwo";\r\nOdo;35;Figs;;\r\n" =Éa";;;;12\r\n'
    desk.write("party.csv", sheet.replace(";", separator).encode(encoding))
    with studio(f"system: ultra-bastard\nparty: party.csv\n{ONE_AID}") as tab:
        tab.show("Party")
        tab.press("Edit party.csv")
        tab.open("Odo")
        tab.type("HP", "35")
        tab.add("Add hero", "=Éa", "12")
        assert [hero.name for hero in tab.settled().party] == ["Zoë", "Odo", "=Éa"]
    assert Path("party.csv").read_bytes() == after.replace(";", separator).encode(encoding)


def test_a_workbook_says_how_it_is_edited():
    with studio("system: 5e\nparty: party.xlsx\n") as tab:
        tab.show("Party")
        expect(tab.page.locator(".from-file")).to_contain_text("save it as CSV")


def test_next_weeks_encounter_says_that_the_party_file_is_shared(desk):
    desk.write("heroes.yaml", "[Odo]")
    with studio(f"system: 5e\nparty: [heroes.yaml, {{name: 'No', hp: 9}}]\nnpcs: [Orc]\n{ONE_AID}") as tab:
        tab.press("All encounters")
        tab.press(re.compile("^Fifth Edition The plain"))
        expect(tab.page.get_by_role("dialog")).to_contain_text("heroes.yaml are shared")
        tab.page.keyboard.type("Next\n")
        expect(tab.field("Title")).to_have_value("Next")
    fight = printkit.load("next.yaml")
    assert [(hero.name, hero.hp) for hero in fight.party] == [("Odo", None), ("No", 9)] and not fight.npcs
