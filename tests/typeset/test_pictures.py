"""A small picture of each aid, so that its look cannot slip unseen. `make pictures` accepts a change."""

import os

import paper
import pytest
from make_gallery import EXAMPLE_OF
from PIL import Image, ImageChops, ImageFilter

from printkit.files.search import SearchPath


@pytest.mark.parametrize("aid", SearchPath().aids())
def test_the_look(desk, aid):
    drawn = paper.picture(desk.build(paper.example(EXAMPLE_OF[aid]), aid=aid)[aid], dpi=120).reduce(4)
    kept = paper.ROOT / "tests" / "typeset" / "pictures" / f"{aid}.png"
    if os.environ.get("UPDATE_PICTURES"):
        drawn.save(kept, optimize=True)
    drawn.save("drawn.png")
    # The blur forgives a renderer's smoothing, and not a moved box or a changed colour.
    soft = [image.convert("RGB").filter(ImageFilter.GaussianBlur(1)) for image in (drawn, Image.open(kept))]
    assert drawn.size == soft[1].size
    assert max(high for _, high in ImageChops.difference(*soft).getextrema()) < 20, f"compare {kept} with drawn.png"
