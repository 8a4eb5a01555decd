"""Times decks beside a bare reportlab script and Typst, which draw the same words plainly."""

from __future__ import annotations

import json
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks import inputs
from benchmarks.timing import PRINTKIT, run
from printkit.files.shipped import package_folder

_TURNS = {18: 7, 1_800: 7, 18_000: 3}
_BARE = """
import json, sys
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

for weight in ("Regular", "Bold"):
    registerFont(TTFont(weight, f"{sys.argv[2]}/FiraSans-{weight}.ttf"))
pdf, deck = Canvas("bare.pdf", (612, 792), initialFontName="Regular"), json.load(open(sys.argv[1]))
for first in range(0, len(deck), 9):
    pdf.grid(range(36, 577, 180), range(18, 775, 252))
    for place, card in enumerate(deck[first : first + 9]):
        left, top = 48 + 180 * (place % 3), 752 - 252 * (place // 3)
        pdf.rect(left - 6, top - 228, 168, 244)
        pdf.setFont("Bold", 14)
        pdf.drawString(left, top, card["name"])
        pdf.setFont("Regular", 10)
        for column, key in enumerate(("ap", "check", "damage")):
            pdf.drawString(left + 50 * column, top - 20, f"{key} {card[key]}")
        body = pdf.beginText(left, top - 40)
        body.textLines(simpleSplit(card["text"], "Regular", 10, 156))
        pdf.drawText(body)
    pdf.showPage()
pdf.save()
"""
_STAGES = """
import gc, json, sys, time
gc.disable()  # as the command does
laps, last = {}, time.perf_counter()
def lap(name):
    global last
    laps[name], last = time.perf_counter() - last, time.perf_counter()
from pathlib import Path
from printkit import cli, pipeline
lap("import")
evening = pipeline.load(Path(sys.argv[1]))
lap("read")
kit = pipeline.make(evening)
lap("typeset")
pipeline.write([kit], Path("out"))
lap("write")
print(json.dumps(laps))
"""
_TYPST = """
#set page("us-letter", margin: (x: 0.5in, y: 0.25in))
#set text(font: "Fira Sans", size: 10pt)
#let face(card) = rect(width: 100%, height: 100%, inset: 6pt)[
  #text(14pt, strong(card.name))

  ap #card.ap #h(1fr) check #card.check #h(1fr) damage #card.damage

  #card.text
]
#for sheet in json("deck.json").chunks(9) {
  page(grid(columns: (2.5in,) * 3, rows: 3.5in, stroke: 1pt, inset: 6pt, ..sheet.map(face)))
}
"""


def decks() -> None:
    for count, turns in _TURNS.items():
        _beside_the_others(file := inputs.deck(count), count, turns)
        _stages(file, min(turns, 3))
    _stages(inputs.evening(3), 3)


def _beside_the_others(file: str, count: int, runs: int) -> None:
    Path("deck.json").write_text(json.dumps(inputs.cards(count)))
    fonts = package_folder("fontpkg_fira_sans") / "files"
    others = {"bare": [sys.executable, "-c", _BARE, "deck.json", str(fonts)]}
    if typst := shutil.which("typst"):
        Path("deck.typ").write_text(_TYPST)
        others["Typst"] = [typst, "compile", "--ignore-system-fonts", "--font-path", str(fonts), "deck.typ"]
    commands = {**others, "ours": [*PRINTKIT, "build", file]}
    turns = [{name: run(each) for name, each in commands.items()} for _ in range(runs)]
    seconds = statistics.median(turn["ours"].seconds for turn in turns)
    ratios = "  ".join(
        f"{statistics.median(turn['ours'].seconds / turn[name].seconds for turn in turns):4.2f} x {name}"
        for name in others
    )
    size = next(Path("out").glob("*/ability-cards.pdf")).stat().st_size / 1e6
    print(f"{count:>6,} cards  {seconds:5.2f} s  {ratios}  {turns[0]['ours'].mebibytes:4.0f} MiB  {size:5.2f} MB")


def _stages(file: str, runs: int) -> None:
    """Where the time goes. A library that is imported on first use counts for the stage that needs it."""
    laps = [json.loads(subprocess.check_output([sys.executable, "-c", _STAGES, file])) for _ in range(runs)]
    stages = (f"{name} {statistics.median(lap[name] for lap in laps):.2f} s" for name in laps[0])
    print(f"  {file}:", *stages, sep="  ")
