"""Small aids and fonts of the tests' own, which stay the same when the built-in ones are redrawn."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def aid_files(name, piece, layout="size: 2x1in", audience="dm"):
    return {
        f"templates/{name}.yaml": f"title: Plain\naudience: {audience}\npieces:\n  - {piece}\n",
        f"layouts/{name}.yaml": layout,
    }


def write_aid(desk, *arguments, **named):
    for path, text in aid_files(*arguments, **named).items():
        desk.write(path, text)


def font(drawn, empty=""):
    """A square for each `drawn` character. The `empty` ones have no outline, as a colour font's emoji have none."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in (100, 700), (900, 700), (900, 0):
        pen.lineTo(corner)
    pen.closePath()
    square = pen.glyph()
    glyphs = {".notdef": square, "square": square, "empty": TTGlyphPen(None).glyph()}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, drawn), "square") | dict.fromkeys(map(ord, empty), "empty"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    name = "Plain" + "".join(f"{ord(character):x}" for character in f"{drawn}-{empty}")
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()
