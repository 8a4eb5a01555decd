"""Times every feature through each interface. Run `make bench`, or name some parts: `bench.py decks studio`."""

from __future__ import annotations

import compileall
import sys
import tempfile
from contextlib import chdir

from bench_site import site
from benchmarks.command import command
from benchmarks.decks import decks
from benchmarks.library import python
from benchmarks.studio import studio

from printkit.files.shipped import PACKAGE

PARTS = {part.__name__: part for part in (decks, command, python, studio, site)}

if __name__ == "__main__":
    compileall.compile_dir(PACKAGE, quiet=1)  # as an install does
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}")
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            PARTS[name]()
