"""What a build removes from its folder, and what it must leave."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from plain import write_aid

from printkit.export import png

OUT = Path("out/fight")
KILLED_WHILE_WRITING = """
import os, pathlib, printkit
pathlib.Path.replace = lambda *paths: os._exit(9)
printkit.build("fight.yaml", merge=True)
"""


def fight(aids="tags", pages=1):
    return f"system: 5e\naids: [{aids}]\nparty: [{', '.join('ABC'[:pages])}]"


def listed():
    return sorted(path.name for path in OUT.iterdir())


def everything():
    return {path for path in Path("out").rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def two_aids(desk):
    for name in ("tags", "signs"):
        write_aid(desk, name, "{for: who in party, front: {text: '{{ who.name }}'}}", "size: 7x9in")


def test_files_that_no_build_wrote_stay(desk):
    names = "tags-2024.png tags-2.svg tags-3.png signs.pdf notes.txt .tags.pdf.999999999.old"
    own = [desk.write(OUT / name, name) for name in names.split()]
    desk.build(fight(), format=["pdf", "svg"])
    desk.build(fight(), format=["pdf", "svg", "png"])
    assert [path.read_text() for path in own] == names.split()


def test_a_dropped_aid_and_surplus_pages_go(desk):
    desk.build(fight("tags, signs", pages=3), format=["pdf", "svg"])
    desk.build(fight("tags", pages=2))
    assert listed() == ["tags-1.svg", "tags-2.svg", "tags.pdf"]


def test_a_file_that_the_user_changed_has_become_theirs(desk):
    desk.build(fight("tags, signs"))
    (OUT / "signs.pdf").write_bytes(b"annotated")
    desk.build(fight("tags"))
    assert (OUT / "signs.pdf").read_bytes() == b"annotated"


def test_a_copy_under_a_name_that_was_once_ours_stays(desk):
    saved = desk.build(fight("tags, signs"))["signs"].read_bytes()
    desk.build(fight("tags"))
    desk.build(fight("tags"))
    desk.write(OUT / "signs.pdf", saved)
    desk.build(fight("tags"))
    assert listed() == ["signs.pdf", "tags.pdf"]


def test_choosing_aids_by_flag_removes_no_others(desk):
    desk.build(fight("tags"))
    desk.build(fight("tags"), aids=["signs"])
    assert listed() == ["signs.pdf", "tags.pdf"]
    desk.build(fight("tags"))
    assert listed() == ["signs.pdf", "tags.pdf"]


@pytest.mark.parametrize("name", ["../mine.pdf", "ABSOLUTE", "x" * 300, "a\0b", 7, None, ["a"]])
def test_a_damaged_ledger_reaches_nothing_outside_the_folder(desk, name):
    mine = desk.write("out/mine.pdf", desk.build(fight("tags, signs"))["signs"].read_bytes())
    (ledger,) = Path("out").rglob("written.json")
    record = json.loads(ledger.read_text())
    for entry in record["files"]:
        entry["name"] = str(mine.absolute()) if name == "ABSOLUTE" else name
    ledger.write_text(json.dumps(record))
    desk.build(fight("tags"))
    assert mine.exists() and listed() == ["signs.pdf", "tags.pdf"]


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot be asked there whether a build is running")
def test_temporaries_go_once_their_build_is_dead(desk):
    desk.build(fight(), merge=True)
    before = everything()
    with subprocess.Popen([sys.executable, "-c", KILLED_WHILE_WRITING]) as killed:
        assert killed.wait() == 9
    left = everything() - before
    assert len({path.parent for path in left}) == 3
    name = min(left).name.replace(f"-{killed.pid}-", f"-{os.getppid()}-")
    running = desk.write(OUT / name, "of a build that is still running")
    desk.build(fight())
    assert everything() == before | {running}


def failing(number):
    def fail(*arguments, **named):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize(
    ("step", "number", "advice"),
    [
        ("replace", errno.EACCES, "viewer"),
        ("replace", errno.EBUSY, "viewer"),
        ("replace", errno.EIO, "another folder"),
        ("write_bytes", errno.ENOSPC, "free some space"),
        ("write_bytes", errno.EACCES, "may write to"),
        ("write_bytes", errno.EROFS, "may write to"),
        ("mkdir", errno.EACCES, "may write to"),
    ],
)
def test_only_a_locked_file_advises_closing_a_viewer(desk, monkeypatch, step, number, advice):
    desk.write("fight.yaml", fight())
    monkeypatch.setattr(Path, step, failing(number))
    said = desk.run("build", "fight.yaml").stderr
    assert advice in said and os.strerror(number) in said and ("viewer" in said) == (advice == "viewer")


def test_a_failed_png_write_frees_the_renderer(desk):
    Path("out/fight/tags-1.png").mkdir(parents=True)
    kept = desk.faults(fight(pages=2), format=["png"])
    assert "a folder has that name" in kept[0].message and not png._PDFIUM.locked()
    assert sorted(desk.build(fight(pages=2), format=["png"], out="other")) == ["tags-1", "tags-2"]
