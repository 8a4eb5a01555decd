"""A campaign's keys in the studio's forms, in a real browser."""

from form_tab import studio
from playwright.sync_api import expect

FIGHT = """system: 5e-2024
party: [{name: Fern, class: Druid 4, hp: 27, spells: [Find Familiar]}]
npcs: [Ogre]
"""


def test_forms_companions_summons_wounds_and_pencil_have_their_fields():
    with studio(FIGHT) as tab:
        tab.row("Ogre").locator(".line b").click()
        tab.press("More details")
        tab.type("HP left", "31")
        tab.show("Party")
        tab.row("Fern").locator(".line b").first.click()
        tab.press("Find monsters")
        tab.page.keyboard.type("black bear")
        tab.page.get_by_role("dialog").get_by_text("Black Bear", exact=True).click()
        tab.keys("Escape")
        expect(tab.row("Black Bear")).to_contain_text("HP 27")
        tab.add("Make your own companion", "Owl")
        tab.row("Find Familiar").locator(".line b").click()
        tab.row("Find Familiar").get_by_role("button", name="More details").click()
        tab.type("Creatures that it summons", "Cat")
        tab.show("Kit")
        tab.field("Boxes to pencil in").click()
        expect(tab.field("Level sheet")).to_be_checked()
        encounter = tab.settled()
    (fern,) = encounter.party
    assert [fern[key][0]["name"] for key in ("forms", "companions", "summons")] == ["Black Bear", "Owl", "Cat"]
    assert encounter.npcs[-1]["current_hp"] == 31 and encounter.evening.options.pencil
