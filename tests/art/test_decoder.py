"""What a host's decoder gives, and what is done to its pixels in plain Python."""

import io
import random

import pytest
from PIL import Image, ImageChops, ImageColor, ImageOps, ImageStat

from printkit.art import drawing, images
from printkit.art.decoder import Copy
from printkit.art.images import decoder
from printkit.art.sketch import sketch
from printkit.art.web_colors import web_color
from printkit.files.filesystem import Blob


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("size", [(200, 320), (25, 40)])
def test_a_crop_is_taken_from_the_upright_picture(kind, orientation, size):
    stored = Image.frombytes("RGB", (6, 4), random.Random(1).randbytes(72)).resize((600, 400), Image.Resampling.BICUBIC)
    exif = Image.Exif()
    exif[0x0112] = orientation
    data, crop = saved(stored, kind, exif=exif, quality=95), (30, 50, 230, 370)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    copy = Image.frombytes("RGB", size, decoder().pixels(data, Copy(crop, size)))
    assert decoder().size(data) == upright.size
    assert max(ImageStat.Stat(ImageChops.difference(copy, upright.resize(size, box=crop))).mean) < 3


@pytest.mark.parametrize("reach", [1, 5, 12])
def test_a_sketch_keeps_a_dark_line_where_it_is_and_drops_a_dark_ground(reach):
    picture = Image.new("L", (900, 700), 110)
    picture.paste(0, (400, 0, 401, 700))
    picture.paste(0, (0, 277, 900, 278))
    drawn = Image.frombytes("L", picture.size, sketch(picture.tobytes(), 900, reach))
    assert drawn.point(lambda level: 110 * (level == 255)).tobytes() == picture.tobytes()


@pytest.mark.parametrize(("box", "second_half"), [((200, 50), (0.5, 0)), ((50, 200), (0, 0.5))])
def test_the_room_beside_a_portrait_takes_the_colour_of_each_edge(box, second_half):
    picture = Image.new("RGB", (100, 100), "red")
    picture.paste("blue", (*(round(100 * share) for share in second_half), 100, 100))
    master = images.master(Blob.of("a.png", saved(picture)))
    first, second = images.printed(drawing.Image(0, 0, *box, 0, master, "color", keeps_face=True)).mats
    assert (*first.fill, *second.fill, *second[:2]) == pytest.approx((1, 0, 0, 0, 0, 1, *second_half), abs=0.03)


def test_every_web_colour_is_known():
    for text in [*ImageColor.colormap, "rgb(10, 20, 30)", "hsl(120, 100%, 25%)"]:
        assert ImageColor.getrgb(web_color(text)) == pytest.approx(ImageColor.getrgb(text), abs=4)


@pytest.mark.parametrize("text", ["", "transparent", "rgb(1, 2)", "rgb(", "blurple"])
def test_other_words_are_no_colour(text):
    assert web_color(text) is None
