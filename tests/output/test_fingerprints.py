"""A piece counts as printed only while it would come out the same."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image as Picture

from printkit.art import drawing
from printkit.files.filesystem import Blob
from printkit.typeset.pieces.fingerprint import fingerprint

RED = (1.0, 0.0, 0.0)
LINE = drawing.polyline((0, 0), (9.5, 3), closed=True)
MARKS = [
    drawing.Text(1, 2, "Wren's “tent”", SimpleNamespace(name="Barlow"), 9.0, RED, 0.5, 11),
    drawing.Rect(0, 0, 10, 20, 2, RED),
    drawing.Path(LINE, None, RED),
    drawing.Icon(3, 4, 12, "wolf", (drawing.Outline(LINE),), RED, drawing.WHITE),
    drawing.Image(5, 6, 30, 40, 0, Blob.of("wren.png", b"picture"), "color"),
]


def test_fingerprints_are_those_that_earlier_releases_recorded():
    front = [*MARKS, drawing.moved([], 1, 1), drawing.turned([drawing.moved(MARKS, 2, 3, 0.5)], 90, 0, 0, 50, 70)]
    assert fingerprint((50, 70), False, drawing.Path(LINE, role="cut"), front, MARKS) == "c81873c6378e31e3b329d819"


@pytest.mark.parametrize("aid", ["creature-tokens", "initiative-tents"])
def test_another_picture_under_the_same_name_is_printed_again(desk, aid):
    def changed():
        result = json.loads(desk.run("check", "fight.yaml", "--new", "--json").stdout)
        return [each["name"].split("'")[0] for each in result["changes"]]

    Picture.new("RGB", (400, 400), "red").save("wren.png")
    desk.build(f"system: 5e\naids: [{aid}]\nparty: [{{name: Wren, portrait: wren.png}}, {{name: Odo}}]")
    desk.run("printed", "fight.yaml")
    assert Path("printed.json").exists() and changed() == []
    Picture.new("RGB", (400, 400), "blue").save("wren.png")
    assert changed() == ["Wren"]
