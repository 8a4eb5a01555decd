"""Files that users keep from an earlier release still build whole, with no warning."""

import shutil
from pathlib import Path

import paper
import pytest

import printkit
from printkit import pipeline
from printkit.files.filesystem import DiskFiles

V1 = paper.ROOT / "tests" / "stored" / "v1"
EJECTED = ["templates/stat-cards.yaml", "layouts/stat-cards.yaml", "templates/theme.yaml", "rulesets/scs.yaml"]


@pytest.mark.parametrize("kept", [EJECTED, EJECTED[:2], EJECTED[2:3], EJECTED[3:], []], ids=str)
def test_version_1_files_build_whole(kept):
    for name in ["fight.yaml", *kept]:
        Path(name).parent.mkdir(exist_ok=True)
        shutil.copy(V1 / name, name)
    kit = pipeline.make(pipeline.load(Path("fight.yaml"), files := DiskFiles()), {"strict": True})
    pdfs = {path.stem: path for path in pipeline.write([kit], Path("out"))}
    assert set(map(Path, kept)) <= set(files.sizes)
    assert pdfs.keys() == {"action-cycle", "cheat-sheet", "creature-tokens", "hit-table", "stat-cards"}
    on_cards = "Maud the Tollkeeper", "Boathook", "Undertow", "Spray", "Cannot be knocked off the bridge", "Scimitar"
    assert paper.lacking(pdfs["stat-cards"], *on_cards) == []
    assert paper.lacking(pdfs["cheat-sheet"], "The toll bridge", "Wren", "Corvane", "Maud", "Goblin") == []
    assert "Maud" not in paper.text(pdfs["creature-tokens"])
    assert paper.print_faults(pdfs["stat-cards"]) == []


def test_version_1_files_give_the_same_figures():
    goblin, maud = printkit.load(V1 / "fight.yaml").npcs
    assert [(npc["hp"], npc["table_hp"], npc["table_ac"]) for npc in (goblin, maud)] == [(7, 7, 14), (45, 54, 14)]
