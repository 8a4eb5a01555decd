"""Bytes to text: short and long files, in each encoding that editors save."""

import codecs
from pathlib import Path

import pytest

import printkit
from printkit.diagnostics import Fault, Report
from printkit.read.text import decode, decode_exactly

SHAPES = {
    "tiny": "name: NAME",
    "short": "name: NAME\n",
    "markup": "|**NAME**|:--:|[[{{}}]]|<>|\n" * 30,
    "long": "- {name: Orc, hp: 7}\n" * 5_000 + "- NAME\n",
    "declared": "# coding: cp1252\n- NAME\n",
}
WESTERN = [
    "Wren",
    "Zoé",
    "Björn",
    "Ægir",
    "François",
    "Iñigo",
    "Weiß",
    "João",
    "Zoë",
    "Zoë d’Arc",
    "Þórr",
    "Muñoz — “el Niño”",
]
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
    ("data", "page"),
    [
        ("name: Zoë\n".encode(), None),
        ("name: Zoë\n".encode("utf-16"), None),
        (codecs.BOM_UTF16_BE + "name: Zoë\n".encode("utf-16-be"), None),
        ("name: Zoë\n".encode("cp1252"), "Windows-1252"),
        (codecs.BOM_UTF8 + "name: Zoë\n".encode("cp1252"), "Windows-1252"),
    ],
)
def test_only_an_old_code_page_gets_a_note(data, page):
    assert read(data) == ("name: Zoë\n", [("note", f"this file is read as {page}, which gives `Zoë`")] if page else [])


@pytest.mark.parametrize(
    ("names", "page"),
    [("Варвара Добрыня", "cp1251"), ("Νίκος Ελένη", "cp1253"), ("さくら 火球術", "cp932"), ("김민준 이서연", "cp949")],
)
def test_a_sheet_in_another_script_is_read_unaided(names, page):
    text = "Name;AC\n" + "".join(f"{name};12\n" for name in names.split())
    assert read(text.encode(page))[0] == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_text_is_written_back_as_it_was_read(encoding, mark):
    mark *= encoding != "cp1252"
    before = decode_exactly(f"{mark}name: Zoë\r\nhp: 7\r\n".encode(encoding), "file")
    assert before.text == "name: Zoë\r\nhp: 7\r\n"
    assert before.encode("name: Zoé\r\n") == f"{mark}name: Zoé\r\n".encode(encoding)


@pytest.mark.parametrize("old", ["name: Wren", "name: Zoë"])
def test_a_letter_that_the_old_encoding_lacks_is_not_lost(old):
    assert read(decode_exactly(old.encode("cp1252"), "file").encode("name: Łucja")) == ("name: Łucja", [])


def test_windows_reads_in_its_own_code_page(monkeypatch):
    data = "name: Łucja\n".encode("cp1250")
    assert read(data)[0] == "name: £ucja\n"
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("locale.getencoding", lambda: "cp1250")
    assert read(data)[0] == "name: Łucja\n"


def test_a_picture_is_not_text():
    with pytest.raises(Fault, match="not a plain text file"):
        read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x81\0")


def test_an_imported_polish_sheet_gets_the_note_and_still_builds_strictly(desk):
    desk.write("party.csv", "name,hp\nŁucja,12\n".encode("cp1250"))
    desk.write("fight.yaml", "system: 5e\naids: [cheat-sheet]\nparty: party.csv")
    result = desk.run("build", "fight.yaml", "--strict")
    assert result.exit_code == 0
    assert "party.csv:2:1: note: this file is read as Windows-1252, which gives `£ucja`" in result.stderr
    assert "--encoding" in result.stderr and "UTF-8" in result.stderr


@pytest.mark.parametrize(
    ("flag", "in_file", "in_config"),
    [("cp1250", "cp1254", "cp1257"), (None, "Windows 1250", "cp1257"), (None, "", "1250")],
)
def test_a_named_code_page_holds_for_the_encounter_and_all_that_it_reads(desk, flag, in_file, in_config):
    desk.write("config/printkit/config.yaml", f"encoding: {in_config}")
    desk.write("party.csv", "name,hp\nŁucja,12\n".encode("cp1250"))
    desk.write("loot.csv", "item,cost\nłuk,12\n".encode("cp1250"))
    text = "system: 5e\ntitle: Łódź\naids: [cheat-sheet]\nparty: party.csv\ntables: [{name: Loot, rows: loot.csv}]\n"
    desk.write("fight.yaml", f"{text}print:\n  encoding: {in_file}".encode("cp1250"))
    said = desk.run("check", "fight.yaml", *(["--encoding", flag] if flag else [])).stderr
    assert all(f"Windows-1250, which gives `{word}`" in said for word in ("Łódź", "Łucja", "łuk"))
    assert "| Łucja,12" in said and said.count("note:") == 3


def test_import_takes_a_code_page(desk):
    desk.write("party.csv", "name,hp\nŁucja,12\n".encode("cp1250"))
    assert "name: Łucja" in desk.run("import", "party.csv", "--encoding", "cp1250").stdout


@pytest.mark.parametrize("name", ["polish", "hex"])
def test_an_unknown_encoding_is_refused(desk, name):
    assert "not an encoding that I know" in desk.fault(f"system: 5e\nprint: {{encoding: {name}}}")


def test_a_file_that_is_not_in_the_named_encoding_is_refused(desk):
    desk.write("fight.yaml", "system: 5e\ntitle: Zoë\n".encode("cp1252"))
    with pytest.raises(printkit.PrintkitError, match="encoding is not one that I can read"):
        printkit.build(Path("fight.yaml"), encoding="utf-8")
