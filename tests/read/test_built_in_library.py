"""A built-in library's files are YAML like any other, and a fault in one names its file and line."""

from pathlib import Path

import pytest

from printkit.read.library import built_in


@pytest.fixture
def shelve(desk, monkeypatch):
    """Makes the SRD's folder hold only these creatures."""

    def write(creatures):
        desk.write("srd-5.1/library.yaml", "credit: By Bo.")
        desk.write("srd-5.1/creatures.yaml", creatures)
        monkeypatch.setitem(built_in.built_in_folders(), "srd-5.1", Path("srd-5.1").resolve())
        built_in.built_in_library.cache_clear()

    yield write
    built_in.built_in_library.cache_clear()


@pytest.mark.parametrize(
    "entry",
    [
        "- name: 'Peat Wight'\n  hp: 9",
        '- name: "Peat Wight"\n  hp: 9',
        "- name: Peat Wight  # small\n  hp: 9",
        "- name: Peat\n    Wight\n  hp: 9",
        "- {name: Peat Wight, hp: 9}",
        "- hp: 9\n  name: Peat Wight",
    ],
)
def test_a_name_is_read_as_yaml_reads_it(desk, shelve, entry):
    shelve(f"# Ours.\n- name: Eel\n  hp: 2\n{entry}\n")
    npcs = desk.load("system: 5e\nnpcs: [Peat Wight, Eel]").npcs
    assert [(each["name"], each["hp"]) for each in npcs] == [("Peat Wight", 9), ("Eel", 2)]


@pytest.mark.parametrize(
    ("creatures", "line", "said"),
    [
        ("- name: Imp\n- name: Eel\n  ac: 9\n  speeed: 3\n", 4, "speeed"),
        ("- name: Imp\n- name: Eel\n  hp: 2\n  hp: 3\n", 4, "twice"),
        ("- name: Imp\n- name: Eel\n  hp: @2\n", 3, "error"),
        ("- name: Eel\n- {title: Imp}\n", 2, "`- {title: Imp}` has no name"),
        ("# Ours.\nImp: {hp: 2}\n- name: Eel\n", 2, "in no entry"),
    ],
)
def test_a_fault_names_the_librarys_file_and_line(desk, shelve, creatures, line, said):
    shelve(creatures)
    told = [str(each) for each in desk.faults("system: 5e\nnpcs: [Eel]\naids: [creature-tokens]")]
    assert [each for each in told if f"creatures.yaml:{line}:" in each and said in each], told


def test_a_bare_treasure_name_is_found_on_a_librarys_shelf_of_cards(desk):
    desk.write("own.yaml", "cards: [{name: Eel Charm, text: Eels will not bite you.}]")
    desk.write("rules.yaml", "extends: 5e\nlibrary: own.yaml")
    treasure = desk.load("system: rules.yaml\ntreasure: [eel charm, 40 gp]").as_json()["treasure"]
    assert [each["text"] for each in treasure] == ["Eels will not bite you.", None]
