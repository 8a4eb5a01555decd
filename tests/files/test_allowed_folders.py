"""An encounter reads only below its own folder, the current one, and those that the user allows."""

import os
import unicodedata
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

import printkit
from printkit.cli import app, asking
from printkit.files import shipped
from printkit.files.filesystem import DiskFiles
from printkit.studio.live_kit import LiveKit

FIGHT = "Downloads/crypt/fight.yaml"
CONFIG = "config/printkit/config.yaml"
START = "aids: [cheat-sheet, initiative-tents]\nnpcs: [{name: Imp, hp: 3}]\n"
FONT = shipped.package_folder("fontpkg_barlow") / "files/Barlow-Regular.ttf"
PRIVATE = {
    "party.csv": "Name,HP\nWren,9\n",
    "notes/orc.yaml": "- {name: Orc, hp: 7}",
    "spells.yaml": "- {name: Zap, text: Zaps.}",
    "fight.yaml": "system: 5e\nnpcs: [Orc]",
    "loot.csv": "Item,Cost\nAle,4\n",
    "icon.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z"/></svg>',
    "theme.yaml": "extends: slate",
    "rules.yaml": "extends: 5e",
}
# What an encounter says, and the files beside it. AWAY is the way to the private folder.
NAMINGS = {
    "party": ("party: AWAY/party.csv", {}),
    "a part of a file": ("party: AWAY/party.csv#Sheet", {}),
    "bestiary file": ("bestiary: AWAY/notes/orc.yaml", {}),
    "bestiary folder": ("bestiary: AWAY/notes", {}),
    "spellbook": ("spellbook: AWAY/spells.yaml", {}),
    "cards": ("cards: AWAY/spells.yaml", {}),
    "fight": ("fights: [AWAY/fight.yaml]", {}),
    "table": ("tables: [{name: Loot, rows: AWAY/loot.csv}]", {}),
    "portrait": ("party: [{name: Wren, portrait: AWAY/face.png}]", {}),
    "icon": ("party: [{name: Wren, icon: AWAY/icon.svg}]", {}),
    "font": ("print: {fonts: [AWAY/font.ttf]}", {}),
    "theme": ("print: {theme: AWAY/theme.yaml}", {}),
    "theme's parent": ("print: {theme: own.yaml}", {"own.yaml": "extends: AWAY/theme.yaml"}),
    "theme's font": ("print: {theme: own.yaml}", {"own.yaml": "fonts: {body: AWAY/font.ttf}"}),
    "rule set": ("system: AWAY/rules.yaml", {}),
    "rule set's parent": ("system: own.yaml", {"own.yaml": "extends: AWAY/rules.yaml"}),
    "a file's file": ("party: own.yaml", {"own.yaml": "- AWAY/party.csv"}),
    "a note's picture": ("party: own.md", {"own.md": "```statblock\nname: Wren\nhp: 9\nimage: AWAY/face.png\n```"}),
}


@pytest.fixture(autouse=True)
def home(desk, monkeypatch):
    """The current folder is the home folder, as in a new terminal."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(Path.cwd()))
    return Path.cwd()


def fill(desk, folder="private"):
    for name, text in PRIVATE.items():
        desk.write(f"{folder}/{name}", text)
    desk.write(f"{folder}/font.ttf", FONT.read_bytes())
    Image.new("RGB", (300, 300), "red").save(f"{folder}/face.png")


def write_fight(desk, text):
    return desk.write(FIGHT, START + "system: 5e\n" * ("system:" not in text) + text)


def refusal(**options):
    with pytest.raises(printkit.PrintkitError) as raised:
        printkit.build(FIGHT, **options)
    assert "--allow" in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("away", ["../../private", "link"])
@pytest.mark.parametrize("naming", NAMINGS)
def test_all_that_an_encounter_can_name_is_refused_alike_until_it_is_allowed(desk, home, naming, away):
    text, beside = NAMINGS[naming]
    write_fight(desk, text.replace("AWAY", away))
    for name, content in beside.items():
        desk.write(f"Downloads/crypt/{name}", content.replace("AWAY", away))
    Path("Downloads/crypt/link").symlink_to(home / "private")
    with_nothing_there = refusal()
    fill(desk)
    assert refusal() == with_nothing_there
    assert printkit.build(FIGHT, allow="private")


@pytest.mark.parametrize("way", ["~/private", "HOME/private", "BUILT_IN/ROOT/HOME/private", "loop/../link"])
def test_no_spelling_of_a_path_gets_out(desk, home, way):
    fill(desk)
    built_in = shipped.BUILT_IN["templates"]
    way = way.replace("HOME", str(home)).replace("BUILT_IN", str(built_in)).replace("ROOT", "../" * len(built_in.parts))
    write_fight(desk, f"party: {way}/party.csv")
    Path("Downloads/crypt/link").symlink_to(home / "private")
    Path("Downloads/crypt/loop").symlink_to("loop")
    refusal()


def test_a_way_out_and_back_does_not_tell_what_it_passed(desk):
    desk.write("Downloads/crypt/party.csv", PRIVATE["party.csv"])
    write_fight(desk, "party: ../../nowhere/../Downloads/crypt/party.csv")
    assert printkit.load(FIGHT).party[0]["name"] == "Wren"


@pytest.mark.parametrize(
    ("link", "target", "text"),
    [
        ("notes/orc.yaml", "notes/orc.yaml", "bestiary: notes"),
        ("notes/zap.yaml", "spells.yaml", "spellbook: notes"),
        ("templates/theme.yaml", "theme.yaml", ""),
        ("templates/cheat-sheet.yaml", "theme.yaml", ""),
        ("layouts/cheat-sheet.yaml", "theme.yaml", ""),
        ("rulesets/5e.yaml", "rules.yaml", ""),
        ("printed.json", "party.csv", "print: {new: true}"),
    ],
)
def test_a_link_among_the_files_that_are_found_unnamed_is_refused(desk, home, link, target, text):
    fill(desk)
    path = write_fight(desk, text).parent / link
    path.parent.mkdir(exist_ok=True)
    path.symlink_to(home / "private" / target)
    refusal()
    assert PRIVATE[target].split("\n")[0] not in desk.run("build", FIGHT).output


@pytest.mark.parametrize(
    "grant", ["allow: [../../private]", "folders: [../../private]", "print: {allow: ../../private, folders: /}"]
)
def test_nothing_in_an_encounters_folder_allows_anything(desk, grant):
    fill(desk)
    write_fight(desk, f"party: ../../private/party.csv\n{grant}")
    for name in ("config.yaml", "printkit/config.yaml", ".config/printkit/config.yaml"):
        desk.write(f"Downloads/crypt/{name}", "folders: [/]")
    refusal()


def test_a_folder_is_allowed_by_a_flag_the_config_file_or_being_in_it(desk, home, monkeypatch):
    fill(desk, "Downloads/shared")
    fill(desk, "Downloads/shared-not")
    write_fight(desk, "party: ../shared/party.csv")
    assert f"--allow {home / 'Downloads/shared'}`" in desk.run("build", FIGHT).stderr
    assert desk.run("check", FIGHT, "--allow", "~/Downloads/shared").exit_code == 0
    assert printkit.build(printkit.load(FIGHT, allow=[Path("Downloads")]))
    with monkeypatch.context() as there:
        there.chdir("Downloads")
        assert printkit.load("crypt/fight.yaml").party
    desk.write(CONFIG, "folders: [~/Downloads/shared]")
    assert printkit.build(FIGHT, strict=True)
    write_fight(desk, "party: ../shared-not/party.csv")
    refusal()


def test_a_folder_above_home_is_not_allowed_by_being_in_it(desk, home, monkeypatch):
    fill(desk)
    monkeypatch.setenv("HOME", str(home / "private"))
    write_fight(desk, "party: ../../private/party.csv")
    refusal()


def test_what_the_user_ejected_or_configured_needs_no_allowing(desk):
    fill(desk)
    desk.run("eject", "cheat-sheet")
    desk.write("private/own.yaml", "fonts: {body: font.ttf}")
    desk.write(CONFIG, "theme: ~/private/own.yaml\nfonts: [~/private/font.ttf]")
    write_fight(desk, "")
    assert printkit.build(FIGHT, strict=True)
    assert printkit.build(printkit.load(FIGHT), theme="private/theme.yaml")
    write_fight(desk, "party: ../../private/party.csv")
    refusal()


def test_the_preview_keeps_to_the_same_folders(desk):
    fill(desk)
    path = write_fight(desk, "print: {fonts: [../../private/font.ttf]}")
    assert "--allow" in str(LiveKit(path, DiskFiles).state["diagnostics"])
    assert not LiveKit(path, DiskFiles, [Path("private")]).state["failed"]


def answering(answer, *arguments):
    return CliRunner().invoke(app, list(arguments), input=answer, catch_exceptions=False)


@pytest.mark.parametrize("config", ["", "# mine\n", "# mine\npaper: a4\n", "# mine\nFolders: ~/other\n"])
def test_a_terminal_asks_once_and_remembers(desk, monkeypatch, config):
    fill(desk)
    desk.write(CONFIG, config)
    write_fight(desk, "party: ../../private/party.csv\nbestiary: ../../private/notes")
    assert "Allow" not in answering("y\n", "build", FIGHT).output  # a script is never asked
    monkeypatch.setattr(asking, "is_at_terminal", lambda: True)
    assert answering("\n", "build", FIGHT).exit_code == 1 and Path(CONFIG).read_text() == config
    agreed = answering("y\n", "build", FIGHT)
    assert agreed.exit_code == 0 and agreed.output.count("Allow that") == 1
    assert all(word in Path(CONFIG).read_text() for word in config.split())
    assert printkit.build(FIGHT, strict=True)


def test_one_yes_never_opens_the_home_folder(desk, monkeypatch):
    fill(desk, ".")
    monkeypatch.setattr(asking, "is_at_terminal", lambda: True)
    desk.write("heroes.yaml", "- {name: Wren}")
    write_fight(desk, "party: ~/heroes.yaml")
    assert answering("y\n", "build", FIGHT).exit_code == 0
    write_fight(desk, "party: ~/party.csv")
    refusal()
    write_fight(desk, "bestiary: ../..")
    assert "Allow" not in answering("y\n", "build", FIGHT).output


def vault_with(desk, picture):
    desk.write("disk/vault/.obsidian/app.json", "{}")
    desk.write("disk/vault/foes/orc.md", "```statblock\nname: Grük\nhp: 9\nimage: '[[grük.png]]'\n```")
    Path("disk/vault/art").mkdir()
    Image.new("RGB", (300, 300), "red").save(f"disk/vault/art/{picture}")


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_vault_behind_a_link_keeps_its_pictures(desk, home, form):
    vault_with(desk, picture := unicodedata.normalize(form, "grük.png"))
    write_fight(desk, "bestiary: foes\nparty: [{from: Grük}]")
    Path("Downloads/crypt/foes").symlink_to(home / "disk/vault/foes")
    assert f"--allow {home / 'disk/vault'}`" in refusal(allow="disk/vault/foes")
    portrait = printkit.load(FIGHT, allow="disk/vault").party[0]["portrait"]
    assert unicodedata.normalize(form, os.path.realpath(portrait)) == str(home / "disk/vault/art" / picture)


def test_the_picture_of_an_unused_entry_needs_no_allowing(desk):
    vault_with(desk, "grük.png")
    write_fight(desk, "bestiary: ~/disk/vault/foes")
    assert printkit.build(FIGHT, allow="disk/vault/foes", strict=True)


def test_a_note_from_a_mac_matches_the_creature_that_it_names(desk):
    desk.write(unicodedata.normalize("NFD", "Downloads/crypt/foes/Grük.md"), "---\nstatblock: true\nhp: 9\n---\n")
    write_fight(desk, "bestiary: foes\nparty: [{from: Grük}]")
    assert [(each["name"], each["hp"]) for each in printkit.load(FIGHT).party] == [("Grük", 9)]


def test_a_path_to_another_drive_is_written_whole(desk, home, monkeypatch):
    def across_drives(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    fill(desk)
    desk.write("private/heroes.yaml", "party: [{name: Wren, portrait: face.png}]")
    monkeypatch.setattr("os.path.relpath", across_drives)
    assert (home / "private/face.png").as_posix() in desk.run("import", "private/heroes.yaml").stdout
    desk.run("new", "private/rules.yaml", "new.yaml")
    assert (home / "private/rules.yaml").as_posix() in Path("new.yaml").read_text()
