"""Times each feature as a command, on a small input and a large one."""

from __future__ import annotations

import subprocess

from benchmarks import inputs
from benchmarks.timing import PRINTKIT, usual_cost


def command() -> None:
    evenings, decks = [inputs.evening(3), inputs.evening(30)], [inputs.deck(18), inputs.deck(1_800)]
    _row("3 and 30 fights", "build", evenings)
    _row("50 and 500 different NPCs", "build", [inputs.crowd(50), inputs.crowd(500)])
    _row("3 and 30 fights, --pack", "build", evenings, "--pack")
    _row("3 and 30 fights, --pencil", "build", evenings, "--pencil")
    for file in evenings:
        for verb in ("build", "printed"):
            subprocess.run([*PRINTKIT, verb, file], check=True, capture_output=True)
    _row("3 and 30 fights, --new", "build", evenings, "--new")
    _row("3 and 30 fights, --format png", "build", evenings, "--format", "png")
    _row("3 and 30 fights, check", "check", evenings, "--json")
    _row("18 and 1,800 cards, two-sided with bleed", "build", decks, "--duplex", "long", "--bleed", "3mm")
    _row("18 and 1,800 cards, for a cutter", "build", decks, "--marks", "silhouette", "--format", "svg")
    _row("18 and 1,800 cards, --format cards", "build", decks, "--format", "cards")
    _row("18 and 1,800 cards, --format tabletop", "build", decks, "--format", "tabletop")
    maps = [inputs.battle_map(20, 15, 70), inputs.battle_map(50, 36, 140)]
    _row("maps of 1,400 x 1,050 and 7,000 x 5,040 px", "build", maps)
    _row("1 and 500 pasted blocks", "import", [inputs.pasted_blocks(1), inputs.pasted_blocks(500)])
    _row("sheets of 10 and 2,000 rows", "import", [inputs.sheet(10), inputs.sheet(2_000)])
    _row("finding monsters, and items", "list", ["monsters", "items"], "dragon")
    named = {"npcs": ["Orc", "Ghoul", "Wolf"], "treasure": ["Potion of Healing", "+1 Longsword", "Bag of Tricks"]}
    files = [inputs.encounter(key, system="5e", aids=["ac-sign"], **{key: names}) for key, names in named.items()]
    _row("naming three monsters, and three items", "check", files)


def _row(what: str, verb: str, small_and_large: list[str], *more: str) -> None:
    small, large = (usual_cost([*PRINTKIT, verb, each, *more]) for each in small_and_large)
    print(f"{what:44} {small.seconds:5.2f} s  {large.seconds:5.2f} s  {large.mebibytes:4.0f} MiB")
