"""Treasure, a PC's items and a card's table in the studio, with real keys and clicks."""

from form_tab import studio
from playwright.sync_api import expect

START = "system: 5e\naids: [ability-cards]\n"


def pick(tab, words, name):
    tab.press("Find items")
    tab.page.keyboard.type(words)
    tab.press(f"Add {name}")


def test_items_are_picked_for_the_treasure_and_for_a_hero():
    with studio(f"{START}party: [{{name: Wren}}]\n") as tab:
        pick(tab, "healing potion", "Potion of Healing")
        tab.press("Add Potion of Healing")
        tab.press("Done")
        tab.show("Party")
        tab.open("Wren")
        pick(tab, "longsword +1", "+1 Longsword")
        tab.press("Done")
        expect(tab.row("\\+1 Longsword")).to_contain_text("uncommon")
        found = tab.settled().as_json()
        assert [(item["count"], item["name"]) for item in found["treasure"]] == [(2, "Potion of Healing")]
        assert found["party"][0]["items"][0]["equipment"]["dice"] == "1d8+1"


def test_an_item_typed_with_its_count_stays_that_item_when_it_is_changed():
    with studio(f"{START}treasure: [2 Potions of Healing]\n") as tab:
        expect(tab.row("2 Potions of Healing")).to_contain_text("common")
        tab.open("2 Potions of Healing")
        tab.press("More details")
        tab.type("Flavour text", "Minty.")
        tab.saved("Minty.")
        (item,) = tab.settled().cards
        assert (item["count"], item["name"], item["healing"]) == (2, "Potion of Healing", "2d4+2")


def test_a_table_that_is_only_rows_keeps_them_when_it_gets_a_die():
    with studio(f"{START}treasure: [{{name: Sky, table: [Rain, Fog]}}]\n") as tab:
        tab.open("Sky")
        expect(tab.field("Rows")).to_have_value("Rain\nFog")
        tab.type("Die", "d4")
        tab.saved("d4")
        assert tab.settled().cards[0]["table"]["rows"] == [["1–2", "Rain"], ["3–4", "Fog"]]


def test_a_remark_typed_with_an_item_is_kept_when_the_item_is_changed():
    with studio(f"{START}treasure: [Wand of Web (3 charges)]\n") as tab:
        expect(tab.row("Wand of Web \\(3 charges\\)")).to_contain_text("uncommon")
        tab.open("Wand of Web")
        tab.shows("Attunement", "by a spellcaster")
        tab.type("Curse, for your eyes only", "Sticky.")
        tab.saved("Sticky.")
        (item,) = tab.settled().as_json()["treasure"]
        assert (item["name"], item["remark"], item["charges"]) == ("Wand of Web", "3 charges", 7)


def test_a_spell_among_the_cards_is_offered_no_field_of_an_item_nor_an_item_a_spells():
    with studio(f"{START}cards: [Fireball, Cloak of Protection]\n") as tab:
        tab.show("Extras")
        for name, figure, own, other in (
            ("Fireball", "evocation", "School", "Charges"),
            ("Cloak of Protection", "uncommon", "Charges", "School"),
        ):
            expect(row := tab.row(name)).to_contain_text(figure)
            tab.open(name)
            row.get_by_role("button", name="More details").click()
            expect(row.get_by_label(own, exact=True)).to_be_visible()
            expect(row.get_by_label(other, exact=True)).to_have_count(0)
        tab.shows("Attunement", "yes")
