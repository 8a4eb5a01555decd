"""Times whole processes and single calls."""

from __future__ import annotations

import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

PRINTKIT = [sys.executable, "-m", "printkit"]
_MOST_RUNS, _ENOUGH_SECONDS = 5, 4.0
# A process starts with its parent's peak memory as its own, so a small parent runs each command.
_STOPWATCH = """
import os, subprocess, sys, time
started = time.perf_counter()
process = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(process.pid, 0)
print(status, time.perf_counter() - started, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    mebibytes: float  # at its peak


def run(command: list[str]) -> Cost:
    shutil.rmtree("out", ignore_errors=True)
    status, seconds, peak = subprocess.check_output([sys.executable, "-S", "-c", _STOPWATCH, *command]).split()
    if int(status):
        raise SystemExit(f"failed: {' '.join(command)}")
    return Cost(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10))


def usual_cost(command: list[str]) -> Cost:
    """The median of a few runs. A slow command has fewer."""
    costs = [run(command)]
    while len(costs) < _MOST_RUNS and sum(cost.seconds for cost in costs) < _ENOUGH_SECONDS:
        costs.append(run(command))
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.mebibytes for cost in costs))


def seconds_for(call: Callable[[int], object], runs: int = _MOST_RUNS) -> float:
    """The median time of a call. It is given the number of its turn, so that it need not repeat itself."""
    times = []
    for turn in range(runs):
        started = time.perf_counter()
        call(turn)
        times.append(time.perf_counter() - started)
    return statistics.median(times)
