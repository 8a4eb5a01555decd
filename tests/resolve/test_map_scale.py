"""A map's scale is right, or it is asked for."""

import base64
import json
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import printkit


def draw(name, size, pitch=None, first=(0, 0)):
    picture = Image.new("L", size, 150)
    for line in range(max(size) // int(pitch) + 1) if pitch else ():
        x, y = (round(start + line * pitch) for start in first)
        ImageDraw.Draw(picture).line((x, 0, x, size[1]), 90)
        ImageDraw.Draw(picture).line((0, y, size[0], y), 90)
    picture.save(name, "PNG")


def fight(battle_map):
    return f"system: 5e\nmap: {json.dumps(battle_map)}\naids: [battle-map]"


def scale(desk, battle_map):
    found = desk.load(fight(battle_map)).as_json()["map"]
    return found["columns"], found["rows"], found["scale_from"]


def vtt(desk, resolution, size=(600, 400)):
    draw("inside.png", size)
    image = base64.b64encode(Path("inside.png").read_bytes()).decode()
    desk.write("a.dd2vtt", "\ufeff" + json.dumps({"resolution": resolution, "image": image, "portals": [{}]}))


@pytest.mark.parametrize(
    ("name", "size", "squares"),
    [
        ("Crypt 22x30.png", (1540, 2100), (22, 30)),
        ("crypt_[30 × 22]_night.png", (1540, 2100), (22, 30)),
        ("crypt_140ppi.png", (1400, 980), (10, 7)),
        ("crypt-1400x980-70px.png", (1400, 980), (20, 14)),
        ("crypt 100x50 ft.png", (2000, 1000), (20, 10)),
        ("crypt [100x50] 100ppi.png", (2000, 1000), (20, 10)),
        ("crypt 20x10 at 140ppi, halved.png", (1000, 500), (20, 10)),
        ("inn 30x20.png", (2100, 1400), (30, 20)),
    ],
)
def test_a_name_that_can_mean_one_thing_gives_the_scale(desk, name, size, squares):
    draw(name, size)
    assert scale(desk, name) == (*squares, "name")


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("crypt.png", (1000, 1500)),
        ("crypt_1000x1500.png", (1000, 1500)),
        ("resized_1000x1500.png", (500, 750)),
        ("feet [100x50].png", (2000, 1000)),
        ("feet [50x25].png", (3000, 1500)),
        ("feet [40x20].png", (2048, 1024)),
        ("other shape 22x30.png", (1500, 1500)),
        ("wallpaper 16x9.png", (1920, 1080)),
        ("metres 30x20m.png", (2100, 1400)),
        ("resized 140ppi.png", (1000, 750)),
        ("both 20x10 70ppi.png", (2800, 1400)),
        ("400px-crypt.png", (400, 400)),
        ("poster 2x2.png", (800, 800)),
        ("export 72dpi.png", (1300, 1150)),
        ("0x0 00ppi.png", (500, 500)),
    ],
)
def test_a_name_that_may_mislead_is_not_believed(desk, name, size):
    draw(name, size)
    fault = desk.fault(fight(name))
    assert fault.startswith("fight.yaml:2") and "`squares`" in fault


@pytest.mark.parametrize("name", ["a.png", "a 20x10.png", "feet [100x50].png", "a 1000x500.png", "a 22x30.png"])
def test_a_drawn_grid_gives_the_scale(desk, name):
    draw(name, (1000, 500), pitch=50)
    assert scale(desk, name) == (20, 10, "grid")


def test_lines_that_the_name_contradicts_may_be_tiles(desk):
    draw("hall 10x5.png", (1000, 500), pitch=50)
    assert "make 20x10 squares, but its name says 10x5" in desk.fault(fight("hall 10x5.png"))


@pytest.mark.parametrize("keys", [{}, {"squares": "12x8"}, {"across": 12}])
def test_the_drawn_grid_places_the_lines_of_a_map_with_slivers_at_its_edges(desk, keys):
    draw("a.png", (650, 440), pitch=51.3, first=(15, 12))
    grid = desk.load(fight({"image": "a.png", **keys})).evening.fights[0].battle_map.source.grid
    assert grid == pytest.approx((650 / 51.3, 440 / 51.3, 15.5 / 51.3, 12.5 / 51.3), abs=0.03)


@pytest.mark.parametrize(
    ("keys", "squares"),
    [
        ({"squares": "10 by 5"}, (10, 5)),
        ({"squares": [10, 5]}, (10, 5)),
        ({"across": "12,2"}, (12, 6)),
        ({"across": 10.6, "corner": [30, 0]}, (10, 5)),
        ({"across": 10, "part": "j5 - c2"}, (8, 4)),
    ],
)
def test_what_is_given_beats_the_picture_and_the_name(desk, keys, squares):
    draw("a 20x10.png", (1000, 500), pitch=50)
    assert scale(desk, {"image": "a 20x10.png", **keys}) == (*squares, "given")


def test_a_vtt_file_knows_its_size_though_its_picture_was_shrunk(desk):
    vtt(desk, {"map_size": {"x": 6, "y": 4}, "pixels_per_grid": 256})
    assert scale(desk, "a.dd2vtt") == (6, 4, "file")


@pytest.mark.parametrize("size", [{"x": 6, "y": 9}, {"x": "NaN", "y": 4}, {"x": 0, "y": 0}, [6], None])
def test_a_vtt_file_whose_size_does_not_suit_its_picture_is_not_believed(desk, size):
    vtt(desk, {"map_size": size})
    assert "`squares`" in desk.fault(fight("a.dd2vtt"))


@pytest.mark.parametrize(
    ("battle_map", "words"),
    [
        ({"image": "a.png", "squares": "5x10"}, "write 10x5"),
        ({"image": "a.png", "squares": "10x8"}, "10 columns make 5.0 rows"),
        ({"image": "a.png", "squares": "10"}, "not columns and rows"),
        ({"image": "a.png", "squares": "1000x500"}, "limit of 200"),
        ({"image": "a.png", "across": 0}, "not from 1"),
        ({"image": "a.png", "squares": "10x5", "across": 11}, "disagree"),
        ({"image": "a.png", "across": 10, "part": "A1:K2"}, "the whole map is A1:J5"),
        ({"image": "a.png", "across": 10, "part": "A0:B2"}, "like C4:P18"),
        ({"image": "a.png", "across": 10, "corner": "left"}, "pixels right and down"),
        ({"image": "a.png", "across": 10, "square": "1mm"}, "5mm or more"),
        ({"image": "a.png", "across": 10, "square": "9in"}, "does not fit on"),
        ({"image": "a.png", "across": 200}, "limit of 150"),
        ({"squares": "10x5"}, "has no `image`"),
        (["a.png", "a.png"], "one map"),
        ("gone.png", "does not exist"),
        ("cut.jpg", "not a picture"),
        ("list.uvtt", "not a Universal VTT file"),
        ("walls.df2vtt", "has no picture"),
    ],
)
def test_a_bad_map_is_an_error_on_its_line(desk, battle_map, words):
    draw("a.png", (1000, 500))
    Image.effect_noise((300, 300), 50).save("cut.jpg")
    desk.write("cut.jpg", Path("cut.jpg").read_bytes()[:9000])
    desk.write("list.uvtt", "[]")
    desk.write("walls.df2vtt", "{}")
    fault = desk.fault(fight(battle_map))
    assert fault.startswith("fight.yaml:2") and words in fault


@pytest.mark.parametrize("words", ["The old mill, p. 12", "https://example.org/mill.png"])
def test_words_that_name_no_file_print_in_the_notes(desk, words):
    (own,) = desk.load(fight(words), warnings=1).evening.fights
    assert own.notes == f"Map: {words}" and own.battle_map is None


def test_the_build_tells_the_scale_and_warns_of_a_coarse_picture(desk):
    draw("a.png", (600, 300), pitch=30)
    note, warning = printkit.load(desk.write("fight.yaml", fight("a.png"))).diagnostics
    assert note.message == "the map is 20x10 squares, by the grid in the picture; it takes 3 sheets"
    assert warning.severity == "warning" and "30 pixels to the inch" in warning.message
