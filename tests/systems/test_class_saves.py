"""A PC's class gives its proficient saves."""

import pytest

SCORES = "str: 17, dex: 10, con: 14, int: 8, wis: 11, cha: 15"


@pytest.mark.parametrize("system", ["5e", "5e-2024", "scs"])
@pytest.mark.parametrize(
    ("stated", "saves"),
    [
        ("class: Paladin, level: 4", [3, 0, 2, -1, 2, 4]),
        ("class: Rogue 1 / Life Cleric 8, level: 9", [3, 4, 2, 3, 0, 2]),
        ("class: Paladin, level: 4, saves: {con: 7}", [3, 0, 7, -1, 0, 2]),
        ("class: Paladin", [3, 0, 2, -1, 0, 2]),
        ("class: Cook, level: 4", [3, 0, 2, -1, 0, 2]),
    ],
)
def test_the_first_class_adds_proficiency_unless_saves_are_stated(desk, system, stated, saves):
    (hero,) = desk.load(f"system: {system}\nparty: [{{name: Tam, {SCORES}, {stated}}}]").party
    assert [hero["saves"][ability] for ability in ("str", "dex", "con", "int", "wis", "cha")] == saves
