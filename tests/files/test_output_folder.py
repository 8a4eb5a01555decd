"""What a build removes from its folder, and what it must leave."""

import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from plain import write_aid

import printkit
from printkit.output.export import png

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
    assert "a folder has that name" in kept[0].message
    with ThreadPoolExecutor(1) as other_thread:
        assert other_thread.submit(png._PDFIUM.acquire, blocking=False).result()
        other_thread.submit(png._PDFIUM.release).result()
    assert sorted(desk.build(fight(pages=2), format=["png"], out="other")) == ["tags-1", "tags-2"]


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("options", [{}, {"pack": True}])
def test_nothing_that_is_not_printed_is_kept(desk, options):
    desk.write("vault/diary.md", "Dear diary, a PRIVATE thought.")
    desk.build(fight() + "\nbestiary: vault\nnotes: A PRIVATE plan.\n# a PRIVATE remark", **options)
    assert [path for path, data in contents("out").items() if b"PRIVATE" in data] == []


def test_a_build_removes_the_copies_that_the_last_release_kept_of_every_kit(desk):
    old = {"version": 1, "pieces": None, "flags": {}, "inputs": {"diary.md": "PRIVATE"}, "outputs": {}}
    for name in ("fight", "other"):
        desk.write(f"out/.printkit/{name}/last-build.json", json.dumps({**old, "file": f"../../../{name}.yaml"}))
    desk.write("out/.printkit/damaged/last-build.json", json.dumps(old)[:-9])
    desk.write(f"out/.printkit/killed/.printkit-999999999-{'0' * 16}.new", json.dumps(old))
    assert desk.build(fight())["tags"].parent == OUT
    assert [path for path, data in contents("out").items() if b"PRIVATE" in data] == []
    desk.write("out/other/tags.pdf", "another encounter's")
    assert printkit.build(desk.write("week2/other.yaml", fight()))[0].parent.name == "week2-other"


@pytest.mark.parametrize("second", ["week2/fight.yaml", "week1/fight.yml", "week2/Fight.yaml"])
@pytest.mark.parametrize("first_is_deleted", [False, True])
def test_two_encounters_of_one_name_keep_a_kit_each(desk, second, first_is_deleted):
    first = desk.write("week1/fight.yaml", fight("tags, signs"))
    kit = {path: path.read_bytes() for path in printkit.build(first, merge=True)}
    if first_is_deleted:
        first.unlink()
    desk.write(second, fight(pages=2))
    folder = Path("out", f"{Path(second).parent}-{Path(second).stem}")
    for _ in range(2):
        assert f": {folder}\n" in desk.run("build", second, "--merge").stdout
    assert {path: path.read_bytes() for path in kit} == kit and (folder / "tags.pdf").exists()
    assert "Recorded 2 pieces" in desk.run("printed", second).stdout


def test_encounters_of_one_name_can_be_built_in_one_run(desk):
    names = [str(desk.write(f"{folder}/fight.yaml", fight())) for folder in ("a/week", "b/week", "c/week")]
    for _ in range(2):
        assert desk.run("build", *names).exit_code == 0
        names.reverse()
    assert sorted(path.parent.name for path in Path("out").glob("*/tags.pdf")) == [
        "fight",
        "week-fight",
        "week-fight-2",
    ]


def test_a_kit_follows_an_encounter_that_is_moved(desk):
    desk.build(fight())
    Path("campaign").mkdir()
    assert printkit.build(Path("fight.yaml").rename("campaign/fight.yaml"))[0].parent == OUT


@pytest.mark.parametrize("options", [{}, {"aids": ["signs"]}, {"format": ["svg"]}])
def test_a_merged_pdf_does_not_outlive_its_figures(desk, options):
    merged = desk.build(fight("tags, signs"), merge=True)["fight"]
    desk.build(fight("tags, signs"))
    assert merged.exists()
    desk.build(fight("tags, signs", pages=2), **options)
    assert not merged.exists()


def test_a_merged_pdf_that_the_user_changed_stays(desk):
    merged = desk.build(fight(), merge=True)["fight"]
    merged.write_bytes(b"annotated")
    desk.build(fight(pages=2))
    assert merged.read_bytes() == b"annotated"


def test_a_deleted_kit_frees_its_name(desk):
    desk.build(fight())
    shutil.rmtree(OUT)
    assert printkit.build(desk.write("week2/fight.yaml", fight()))[0].parent == OUT
