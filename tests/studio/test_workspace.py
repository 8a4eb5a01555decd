"""The studio's workspace, called with no server."""

import json
import subprocess
import sys
from pathlib import Path

import paper
import pytest

import printkit
from printkit.diagnostics import Fault
from printkit.files.folder import DiskFolder, MemoryFolder
from printkit.read.yaml.splice.config import remember_folder
from printkit.studio.calls import Call
from printkit.studio.workspace import Workspace

FIGHT = "system: 5e\ntitle: Ford\nnpcs: [Orc]\naids: [cheat-sheet, initiative-tents]\n"


class Page:
    def __init__(self, folder, **host):
        self.folder, self.calls = folder, Workspace(folder, **host).calls

    def __call__(self, call, body=None, **query):
        answerer = {**self.calls.questions, **self.calls.commands}[call]
        return answerer(Call({"file": "fight.yaml", "name": "fight.yaml"} | query, json.dumps(body).encode()))

    def replace(self, old, new, name="fight.yaml", **more):
        seen = self("file", name=name)
        assert old in seen["text"]
        return self("save", {"text": seen["text"].replace(old, new), "based_on": seen["digest"]} | more, name=name)


def in_memory(files=None):
    return Page(MemoryFolder(Path("/camp"), {"fight.yaml": FIGHT.encode()} | (files or {})))


def test_an_evening_is_prepared_with_no_disk(desk):
    page = Page(MemoryFolder(Path("/camp"), {}))
    examples = [each["file"] for each in page("examples")]
    copied = page("new", example=examples[0])["file"]
    assert not page("kit/state", file=copied)["failed"]
    name = page("new", {"system": "5e", "title": "Fight"})["file"]
    before = page("kit/state")["revision"]
    page.replace("title: Fight\n", FIGHT.removeprefix("system: 5e\n"), name)
    assert page("kit/state")["revision"] != before and page("kit/page", aid="cheat-sheet", page="1").data[1:4] == b"PNG"
    assert list(Path().iterdir()) == []
    assert page("kit/download", aid="cheat-sheet").data == desk.build(FIGHT)["cheat-sheet"].read_bytes()


def test_a_save_never_replaces_a_version_that_was_not_seen():
    page = in_memory()
    seen = page("file")
    page.replace("Ford", "Weir")
    assert page("save", {"text": "system: scs", "based_on": seen["digest"]}) == {"saved": None}
    assert b"Weir" in page.folder.contents["fight.yaml"]


ADD_LINES = """
import sys
from pathlib import Path
from printkit.files.folder import DiskFolder
from printkit.studio.saving import TextFile
input("ready\\n")
for number in range(40):
    saved = None
    while not saved:
        file = TextFile(DiskFolder(Path()), "a.txt")
        saved = file.save(f"{file.version.text}{sys.argv[1]}{number}\\n", file.version.digest)
"""


def test_two_studios_on_one_folder_lose_no_save(desk):
    desk.write("a.txt", "")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    studios = [subprocess.Popen([sys.executable, "-c", ADD_LINES, name], **pipes) for name in "AB"]
    for studio in studios:
        studio.stdout.readline()
    for studio in studios:
        studio.stdin.write(b"\n")
        studio.stdin.flush()
    for studio in studios:
        studio.communicate()
    assert len(set(Path("a.txt").read_text().split())) == 80 and list(Path().iterdir()) == [Path("a.txt")]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1251", "Ярослава Мудрая"), ("cp1252", "Zoë"), ("cp1250", "Łucja"), ("utf-8-sig", "Zoë"), ("utf-16", "Жук")],
)
def test_a_sheet_is_written_back_as_it_was_read(encoding, name):
    """The Polish name is misread, as nothing names its code page, and still comes to no harm."""
    sheet = f'Name,HP,Notes\r\n{name},9,"one\ntwo"\r\nOdo,7,\r\n'
    page = in_memory({"party.csv": sheet.encode(encoding)})
    page.replace('9,"one', '12,"nought\none', "party.csv")
    assert page.folder.contents["party.csv"] == sheet.replace('9,"one', '12,"nought\none').encode(encoding)


def test_only_the_user_turns_an_old_code_page_into_unicode():
    page = in_memory({"party.csv": (old := "Name\nZoë\nOdo\n".encode("cp1252"))})
    assert "Ж" in page.replace("Odo", "Жук", "party.csv")["needs_unicode"]["message"]
    assert page.folder.contents["party.csv"] == old
    page.replace("Odo", "Жук", "party.csv", as_unicode=True)
    assert page.folder.contents["party.csv"] == "Name\nZoë\nЖук\n".encode("utf-8-sig")


def test_naming_the_code_page_makes_a_new_version_of_the_same_bytes():
    page = in_memory({"party.csv": "Name\nŁucja\n".encode("cp1250")})
    garbled = page("file", name="party.csv")
    page.replace("title: Ford", "print: {encoding: cp1250}")
    assert page("file", name="party.csv")["text"] == "Name\nŁucja\n" != garbled["text"]
    late = {"text": garbled["text"] + "Odo\n", "based_on": garbled["digest"]}
    assert page("save", late, name="party.csv") == {"saved": None}


def test_a_party_file_is_merged_as_a_list_of_heroes():
    texts = {"base": "[Wren]", "mine": "[{name: Wren, hp: 9}]", "theirs": "[{name: Wren, ac: 15}, Odo]"}
    assert in_memory()("merge", texts, name="party.yaml", role="party")["text"] == "[{name: Wren, hp: 9, ac: 15}, Odo]"


def test_a_renamed_file_is_found_by_what_it_held():
    page = in_memory({"old/weir.yaml": FIGHT.replace("Ford", "Weir").encode(), "other.yaml": b"system: 5e\n"})
    assert page("renamed", {"text": FIGHT}, name="gone.yaml") == ["fight.yaml", "old/weir.yaml"]


def printed(page):
    return {(each["aid"], each["name"]) for each in json.loads(page.folder.contents["printed.json"])["pieces"]}


def test_only_what_was_downloaded_is_marked_as_printed_and_that_can_be_undone():
    page = in_memory()
    with pytest.raises(Fault, match="nothing has been downloaded"):
        page("kit/mark")
    page("kit/download", aid="initiative-tents")
    page.replace("[Orc]", "[Orc, Wolf]")
    page("kit/mark")
    assert printed(page) == {("initiative-tents", "Orc's tent")}
    first = page.folder.contents["printed.json"]
    fresh = page("kit/download", job="card-stock", new="1").data
    assert paper.lacking(fresh, "Bite", "Greataxe") == ["Greataxe"]
    page("kit/mark")
    assert printed(page) == {("initiative-tents", "Orc's tent"), ("initiative-tents", "Wolf's tent")}
    page("kit/unmark")
    assert page.folder.contents["printed.json"] == first and page("kit/state")["downloaded"] == ["Card stock"]


def test_undoing_a_mark_takes_nothing_from_another_encounters():
    page = in_memory({"next.yaml": FIGHT.replace("Orc", "Wolf").encode()})
    for file in ("fight.yaml", "next.yaml"):
        page("kit/download", aid="initiative-tents", file=file)
        page("kit/mark", file=file)
    with pytest.raises(Fault, match="more has been marked"):
        page("kit/unmark")
    page("kit/unmark", file="next.yaml")
    page("kit/unmark")
    assert "printed.json" not in page.folder.contents


def test_the_start_page_lists_every_encounter_with_the_newest_first():
    page = in_memory({f"a{number}.yaml": b"system: none" for number in range(600)})
    page.folder.write("z/deep/down/in/here.yaml", FIGHT.encode())
    listed = [each["file"] for each in page("home")["encounters"]]
    assert len(listed) == 602 and listed[0] == "z/deep/down/in/here.yaml"


def test_another_folder_is_read_only_once_the_user_allows_it(desk, monkeypatch):
    desk.write("private/beasts.yaml", "- {name: Zzyzx, hp: 7}")
    desk.write("camp/fight.yaml", FIGHT + "bestiary: ../private/beasts.yaml")
    private = Path("private").resolve()
    monkeypatch.chdir("camp")
    page = Page(DiskFolder(Path()), remember_folder=remember_folder)
    assert page("kit/state")["wantedFolders"] == [str(private)]
    assert page("find", kind="monsters", words="zzyzx")["found"] == []
    with pytest.raises(Fault, match="does not ask"):
        page("kit/allow", folder=str(private.parent))
    page("kit/allow", folder=str(private))
    assert page("kit/state")["wantedFolders"] == [] and printkit.load("fight.yaml").npcs
    assert page("find", kind="monsters", words="zzyzx")["found"][0]["name"] == "Zzyzx"


def test_the_start_page_can_load_one_encounter_at_a_time_and_follows_the_files_that_they_use():
    page = in_memory({"weir.yaml": b"system: 5e\ntitle: Weir\nparty: party.yaml\n", "party.yaml": b"[Wren]"})
    first, second = page("home", stepwise="1"), page("home", stepwise="1")
    assert (first["isPartial"], second["isPartial"]) == (True, False)
    assert {each["title"]: each["party"] for each in second["encounters"]} == {"Ford": [], "Weir": ["Wren"]}
    page.replace("Wren", "Odo", "party.yaml")
    assert {each["title"]: each["party"] for each in page("home")["encounters"]} == {"Ford": [], "Weir": ["Odo"]}
