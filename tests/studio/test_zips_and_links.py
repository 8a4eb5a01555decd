"""The site's ways to take the user's files out and bring others in, called with no browser."""

import base64
import io
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

import printkit
from printkit.diagnostics import Fault
from printkit.files.folder import DiskFolder
from printkit.studio.browser import links, own_files
from printkit.studio.calls import Call
from printkit.studio.workspace import Workspace

FIGHT = "system: 5e\nparty: ../party.yaml\nnpcs: [Orc]\naids: [initiative-tents]\n"


@pytest.fixture
def folder(desk):
    desk.write("camp/fight.yaml", FIGHT)
    desk.write("party.yaml", "[Wren]")
    desk.write("diary.yaml", "[Secret]")
    return DiskFolder(Path())


def zip_of(files):
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def state_of(folder, name):
    return Workspace(folder).calls.questions["kit/state"](Call({"file": name}))


def test_the_zip_is_a_folder_that_the_desktop_opens(desk, folder):
    desk.write("templates/théme.yaml", "colors: {}")
    ZipFile(io.BytesIO(own_files.zipped(folder, own_files.names_in(folder)))).extractall("copy")
    assert [hero.name for hero in printkit.load("copy/camp/fight.yaml").party] == ["Wren"]
    assert Path("copy/templates/théme.yaml").read_text() == "colors: {}"


def test_a_zip_replaces_nothing_and_brings_only_the_users_own_files(folder):
    (link := ZipInfo("link.yaml")).external_attr = 0o120777 << 16
    clutter = dict.fromkeys([".git/config", "__MACOSX/a.yaml", "out/a.pdf", "empty/", "new\\", link], "x")
    assert (
        own_files.take_in(folder, "a.zip", zip_of({"party.yaml": "[Wren]", "new\\b.yaml": "b"} | clutter))["count"] == 1
    )
    for clash in ("party.yaml", "camp", "diary.yaml/c.yaml"):
        home = own_files.take_in(folder, "Old camp.zip", zip_of({clash: "[Odo]"}))["folder"]
        assert home.startswith("old-camp") and Path(home, clash).read_text() == "[Odo]"
    assert Path("party.yaml").read_text() == "[Wren]"
    others = [name for name in own_files.names_in(folder) if not name.startswith("old-camp")]
    assert others == ["diary.yaml", "party.yaml", "camp/fight.yaml", "new/b.yaml"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        *((zip_of({"a.yaml": "", name: ""}), "outside") for name in ("../b", "/b", "a/../../b", "..\\b", "C:\\b")),
        (zip_of({"a.yaml": "x" * 99})[:-30], "not a whole zip"),
        (zip_of(dict.fromkeys(map(str, range(5_001)), "")), "more than the limit of 5,000 files"),
        (zip_of({}), "no files"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_zip_is_refused_whole(folder, data, words):
    with pytest.raises(Fault, match=words):
        own_files.take_in(folder, "a.zip", data)
    assert len(own_files.names_in(folder)) == 3


def test_a_link_holds_what_its_encounter_uses_and_makes_a_copy(folder):
    link = links.link_for(folder, "camp/fight.yaml")
    assert link["files"] == ["camp/fight.yaml", "party.yaml"]
    first, second = (links.copy_from_link(folder, link["words"].encode()) for _ in range(2))
    assert (first, second) == ("from-links/fight/camp/fight.yaml", "from-links/fight-2/camp/fight.yaml")
    assert not (state := state_of(folder, first))["failed"] and "Wren" in json.dumps(state)
    with pytest.raises(Fault, match="cut short"):
        links.copy_from_link(folder, link["words"][:-40].encode())


@pytest.mark.parametrize("line", ["party: ../../diary.yaml", "bestiary: ../..", "party: {here}/diary.yaml"])
def test_an_encounter_from_a_link_reads_none_of_the_users_files(folder, line):
    data = zip_of({"fight.yaml": f"system: 5e\n{line.format(here=Path.cwd())}\n"})
    name = links.copy_from_link(folder, base64.urlsafe_b64encode(data))
    state = json.dumps(state_of(folder, name))
    assert "is outside the folders" in state and "Secret" not in state
    assert links.link_for(folder, name)["files"] == [name]
