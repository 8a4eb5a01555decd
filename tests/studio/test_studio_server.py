"""What the studio's server lets a page do, and what it refuses."""

import io
import json
from pathlib import Path

import pytest
from browser import ask, running
from PIL import Image

from printkit import limits
from printkit.studio.server.hosts import StudioServer

FIGHT = "system: 5e\r\ntitle: Ford  # wet\r\naids: [cheat-sheet]\r\n"


@pytest.fixture
def studio(desk):
    desk.write("camp/fight.yaml", FIGHT.encode())
    desk.write("secret.yaml", "system: 5e")
    with running(StudioServer(Path("camp"), 0)) as server:
        yield server


def api(studio, path, method="GET", body=None):
    data = json.dumps(body) if isinstance(body, dict) else body
    status, answer = ask(studio, f"/api{path}", method, data, X_Printkit_Token=studio.token)
    return status, json.loads(answer)


def test_it_answers_only_its_own_page_with_this_runs_token(studio):
    body = json.dumps({"system": "5e", "title": "A"})
    refused = [
        ask(studio, "/api/home"),
        ask(studio, "/api/new", "POST", body),
        ask(studio, "/api/new", "POST", body, X_Printkit_Token="guess"),
        ask(studio, f"/api/new?token={studio.token}", "POST", body),
        ask(studio, "/api/new", "POST", body, X_Printkit_Token=studio.token, Origin="http://example.invalid"),
        ask(studio, "/", Host="example.invalid"),
    ]
    assert {status for status, _ in refused} == {403} and studio.server_address[0] == "127.0.0.1"
    assert studio.token.encode() not in ask(studio, "/")[1] and not Path("camp/a.yaml").exists()


@pytest.mark.parametrize("name", ["../secret.yaml", "link.yaml", "out/secret.yaml", ".git/config.yaml", "run.py"])
def test_it_reads_and_writes_only_its_folders_own_text_files(studio, name):
    Path("camp/link.yaml").symlink_to("../secret.yaml")
    Path("camp/out").symlink_to("..")
    assert api(studio, f"/file?file=fight.yaml&name={name}")[0] == 404
    assert api(studio, f"/save?file=fight.yaml&name={name}", "POST", {"text": "x", "based_on": ""})[0] == 404
    assert Path("secret.yaml").read_text() == "system: 5e"


def test_an_upload_is_checked_bounded_and_replaces_nothing(studio):
    def upload(name, data):
        return api(studio, f"/upload?file=fight.yaml&beside=fight.yaml&role=portrait&name={name}", "POST", data)

    def picture(color):
        Image.new("RGB", (9, 9), color).save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    assert [upload("../../A.png", picture(color))[1]["path"] for color in ("red", "blue", "red")] == [
        "pictures/a.png",
        "pictures/a-2.png",
        "pictures/a.png",
    ]
    assert [upload("b.png", data)[0] for data in (b"no picture", bytes(limits.UPLOAD_BYTES + 1))] == [422, 413]
    assert len(list(Path("camp/pictures").iterdir())) == 2


def test_a_users_rule_set_gets_its_forms(desk, studio):
    desk.write("camp/rulesets/grit.yaml", "name: Grit\nstats: {nerve: {label: Nerve, about: How long it stands.}}")
    name = api(studio, "/new", "POST", {"system": "grit", "title": "Mud: part 1"})[1]["file"]
    text = Path("camp", name).read_text()
    shape = api(studio, f"/edit?file={name}&name={name}", "POST", {"text": text})[1]["shape"]
    party = next(field for field in shape["fields"] if field["key"] == "party")
    assert "Nerve" in [field["label"] for field in party["of"]] and "Mud: part 1" in text


def test_the_command_refuses_what_is_no_encounter(desk):
    desk.write("notes.txt", "x")
    assert [desk.run("studio", name, "--no-open").exit_code for name in ("notes.txt", "gone")] == [1, 1]
