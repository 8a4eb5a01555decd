"""Bytes to text: short and long files, in each encoding that editors save."""

import codecs

import pytest

from printkit.diagnostics import Fault, Report
from printkit.source.text import decode

SHAPES = {
    "tiny": "a: NAME",
    "short": "name: NAME\n",
    "markup": "|**NAME**|:--:|[[{{}}]]|<>|\n" * 30,
    "long": "- {name: Orc, hp: 7}\n" * 5_000 + "- NAME\n",
    "declared": "# coding: cp1252\n- NAME\n",
}
WESTERN = ["Wren", "é", "Zoë", "Zoë d’Arc", "Þórr", "Ñu — “x” €"]
OTHERS = ["Łucja", "Дракон", "龍", "😀"]


def read(data):
    report = Report()
    return decode(data, "file", report), [(each.severity, each.message) for each in report.diagnostics]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16-le", "utf-16-be", "cp1252"])
def test_text_comes_back_as_it_was_typed(shape, encoding):
    names = WESTERN if encoding == "cp1252" else WESTERN + OTHERS
    texts = [SHAPES[shape].replace("NAME", name) for name in names]
    assert [read(text.encode(encoding))[0] for text in texts] == texts


@pytest.mark.parametrize(
    ("data", "guess"),
    [
        ("name: Zoë\n".encode(), None),
        ("name: Zoë\n".encode("utf-16"), None),
        (codecs.BOM_UTF16_BE + "name: Zoë\n".encode("utf-16-be"), None),
        ("name: Zoë\n".encode("utf-16-le"), "UTF-16"),
        ("name: Zoë\n".encode("cp1252"), "Windows-1252"),
        (codecs.BOM_UTF8 + "name: Zoë\n".encode("cp1252"), "Windows-1252"),
    ],
)
def test_only_a_guess_gets_a_note(data, guess):
    assert read(data) == ("name: Zoë\n", [("note", f"this file is read as {guess}")] if guess else [])


@pytest.mark.parametrize("padding", ["", " "])
def test_a_code_page_that_cannot_be_read_is_not_taken_for_utf_16(padding):
    with pytest.raises(Fault, match="encoding"):
        read(f"name: 火球術、{padding}\n".encode("shift-jis"))


def test_a_picture_is_not_text():
    with pytest.raises(Fault, match="not a plain text file"):
        read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x81\0")


def test_an_imported_polish_sheet_gets_the_note_and_still_builds_strictly(desk):
    desk.write("party.csv", "name,hp\nŁucja,12\n".encode("cp1250"))
    desk.write("fight.yaml", "system: 5e\naids: [cheat-sheet]\nparty: party.csv")
    result = desk.run("build", "fight.yaml", "--strict")
    assert result.exit_code == 0
    assert "party.csv:1:1: note: this file is read as Windows-1252" in result.stderr and "UTF-8" in result.stderr
