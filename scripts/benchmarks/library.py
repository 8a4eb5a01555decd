"""Times `printkit.load` and `printkit.build` in a program that has already built a kit."""

from __future__ import annotations

import printkit
from benchmarks import inputs
from benchmarks.timing import seconds_for


def python() -> None:
    printkit.build(inputs.evening(1))
    for file in (inputs.evening(3), inputs.evening(30), inputs.deck(18), inputs.deck(1_800)):
        _time(file)


def _time(file: str) -> None:
    loading, building = seconds_for(lambda _: printkit.load(file), 3), seconds_for(lambda _: printkit.build(file), 3)
    print(f"{file:16} load {loading:5.2f} s  build {building:5.2f} s")
