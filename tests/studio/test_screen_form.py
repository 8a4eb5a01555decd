"""The screen's count of panels and its outside, set in a real browser."""

import paper
from form_tab import studio
from PIL import Image

import printkit


def test_a_whole_screen_is_made_with_its_form():
    Image.new("RGB", (60, 40), "green").save("forest.png")
    with studio("system: 5e\naids: [screen-insert]\n") as tab:
        tab.show("Kit")
        tab.page.get_by_text("Options for the screen insert").click()
        tab.page.get_by_label("Panels on your side").select_option("4")
        tab.press("Round track")
        tab.press("Statuses")
        tab.page.locator("input[aria-label='Your own picture']").set_input_files("forest.png")
        tab.page.get_by_role("button", name="Move forest.png up").focus()
        tab.keys("Enter", "Enter")
        tab.press("Remove The round and their choices")
        assert "panels: 4, outside: [pictures/forest.png, rounds, statuses]" in tab.text()
    assert len(paper.pages(printkit.build("fight.yaml", strict=True)[0])) == 7


def test_the_last_outside_panel_can_be_removed():
    with studio("system: 5e\naids: [{screen-insert: {panels: 2}}]\n") as tab:
        tab.show("Kit")
        tab.page.get_by_text("Options for the screen insert").click()
        tab.press("Remove The round and their choices")
        tab.saved("outside")
    assert len(paper.pages(printkit.build("fight.yaml", strict=True)[0])) == 2
