import paper
import pytest

import printkit

FIGHT = "system: 5e\naids: [creature-tokens, cheat-sheet]\nnpcs: foes.yaml"


def contents(paths):
    return [path.read_bytes() for path in paths]


@pytest.mark.parametrize("options", [{}, {"theme": "tome"}, {"paper": "a4", "aids": ["cheat-sheet"]}])
def test_building_prints_what_was_loaded_though_the_files_have_changed(desk, options):
    foes, fight = desk.write("foes.yaml", "- Goblin"), desk.write("fight.yaml", FIGHT)
    expected, loaded = contents(printkit.build(fight, "before", **options)), printkit.load(fight)
    desk.write("foes.yaml", "- Ogre")
    assert contents(printkit.build(loaded, "changed", **options)) == expected
    foes.unlink()
    fight.unlink()
    assert contents(printkit.build(loaded, "gone", **options)) == expected


def test_a_fault_in_how_to_print_stops_the_build_but_not_the_loading(desk):
    loaded = desk.load("system: 5e\naids: [round-tracker]\nprint: {paper: 40x40mm, margin: 10mm}")
    with pytest.raises(printkit.PrintkitError, match="the margin leaves no room"):
        printkit.build(loaded)
    assert paper.text(printkit.build(loaded, paper="a4")[0])
