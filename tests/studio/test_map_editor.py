"""A map is dropped on a fight, measured, and cut down to a part, with a mouse and with a finger."""

from pathlib import Path

from form_tab import studio
from PIL import Image
from playwright.sync_api import expect


def test_a_map_with_no_grid_is_dropped_measured_and_cut_down():
    Image.new("RGB", (1200, 800), "tan").save("Old Inn.png")
    with studio("system: 5e\naids: [battle-map]\n") as tab:
        page, browser = tab.page, tab.page.context.new_cdp_session(tab.page)
        (section := page.get_by_text("Drop a picture or a Universal VTT file")).scroll_into_view_if_needed()
        box, dragged = section.bounding_box(), {"items": [], "files": [str(Path("Old Inn.png").resolve())]}
        for step in ("dragEnter", "dragOver", "drop"):
            at = {"x": box["x"] + 9, "y": box["y"] + 9}
            browser.send("Input.dispatchDragEvent", {"type": step, **at, "data": dragged | {"dragOperationsMask": 1}})
        tab.saved("maps/old-inn.png")
        tab.press("Open the map")
        dialog = page.get_by_role("dialog")
        expect(dialog.get_by_role("status")).to_contain_text("cannot tell the scale")

        def on_screen(x, y):
            box = dialog.get_by_alt_text("The map").bounding_box()
            return {"x": box["x"] + x / 1200 * box["width"], "y": box["y"] + y / 800 * box["height"]}

        def drag(start, end):
            page.mouse.move(**on_screen(*start))
            page.mouse.down()
            page.mouse.move(**on_screen(*end), steps=3)
            page.mouse.up()

        drag((102, 99), (598, 302))
        page.keyboard.type("10")
        expect(dialog.get_by_role("status")).to_contain_text("24x16 squares")
        tab.press("Choose the part")
        expect(dialog.locator("text")).to_have_count(8)
        for step, points in ("touchStart", [(120, 170)]), ("touchMove", [(470, 420)]), ("touchEnd", []):
            browser.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": [on_screen(*at) for at in points]})
        expect(dialog.get_by_role("status")).to_contain_text("the part C4:J9 takes 1 sheet")
        tab.press("Move the grid")
        drag((300, 300), (305, 300))  # a nudge, of less than four pixels of the screen
        tab.saved("corner")
        expect(dialog.locator("svg[viewBox^='-0.']")).to_be_visible()
        drag((300, 300), (310, 290))
        tab.saved(", -")
        tab.press("Done")
        (fight,) = tab.settled().evening.fights
    assert fight.battle_map.part.name == "C4:J9"
    assert [round(each, 1) for each in fight.battle_map.source.grid] == [24, 16, 0.3, -0.2]
