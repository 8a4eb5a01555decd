"""Times printkit beside a bare reportlab script and Typst, which draw the same words plainly. Run `make bench`."""

from __future__ import annotations

import compileall
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from printkit.files.shipped import EXAMPLES, PACKAGE, package_folder

RUNS = 7
PRINTKIT = [sys.executable, "-m", "printkit"]
_SENTENCE = "each foe beside you makes a check and those who fail drop one place in the order until your next turn ends"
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
import gc, json, time
gc.disable()  # as the command does
laps, last = {}, time.perf_counter()
def lap(name):
    global last
    laps[name], last = time.perf_counter() - last, time.perf_counter()
from pathlib import Path
from printkit import cli, pipeline
lap("import")
evening = pipeline.load(Path("deck.yaml"))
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


def run(command: list[str]) -> tuple[float, float]:
    """Seconds, and peak memory in MiB."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(command)}")
    return time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def write_encounter(name: str, head: str, items: list[dict[str, object]]) -> list[str]:
    lines = ("  - " + "\n    ".join(f"{key}: {value}" for key, value in item.items()) for item in items)
    Path(f"{name}.yaml").write_text(head + "\n".join(lines) + "\n")
    return [*PRINTKIT, "build", f"{name}.yaml"]


def deck(count: int, runs: int) -> None:
    dice, words = random.Random(7), _SENTENCE.split()
    cards: list[dict[str, object]] = [
        {"name": f"Ember Lash {number}", "ap": dice.randint(1, 4), "check": dice.randint(2, 9)}
        | {"damage": f"{dice.randint(1, 4)}d8+{dice.randint(1, 5)}", "text": " ".join(dice.choices(words, k=40))}
        for number in range(count)
    ]
    ours = write_encounter("deck", "system: illevar\naids: [ability-cards]\ncards:\n", cards)
    Path("deck.json").write_text(json.dumps(cards))
    fonts = package_folder("fontpkg_fira_sans") / "files"
    others = {"bare": [sys.executable, "-c", _BARE, "deck.json", str(fonts)]}
    if typst := shutil.which("typst"):
        Path("deck.typ").write_text(_TYPST)
        others["Typst"] = [typst, "compile", "--ignore-system-fonts", "--font-path", str(fonts), "deck.typ"]
    turns = [{name: run(each) for name, each in {"ours": ours, **others}.items()} for _ in range(runs + 1)][1:]
    seconds = statistics.median(turn["ours"][0] for turn in turns)
    ratios = "  ".join(
        f"{statistics.median(turn['ours'][0] / turn[name][0] for turn in turns):4.2f} x {name}" for name in others
    )
    size = Path("out/deck/ability-cards.pdf").stat().st_size / 1e6
    print(f"{count:>6,} cards  {seconds:5.2f} s  {ratios}  {turns[0]['ours'][1]:4.0f} MiB  {size:5.2f} MB")
    if runs > 1:
        stages()


def stages() -> None:
    """Where the deck's time goes. A library that is imported on first use counts for the stage that needs it."""
    laps = [json.loads(subprocess.check_output([sys.executable, "-c", _STAGES])) for _ in range(RUNS)]
    print(" " * 14 + "  ".join(f"{name} {statistics.median(lap[name] for lap in laps):.2f} s" for name in laps[0]))


def fight(count: int) -> None:
    npcs: list[dict[str, object]] = [
        {"name": f"Beast {n}", "ac": 10 + n % 9, "hp": 5 + n % 60, "actions": "[{name: Bite, to_hit: 4, damage: 1d8}]"}
        for n in range(count)
    ]
    command = write_encounter("fight", "system: scs\nparty: [{name: A, ac: 12}, {name: B, ac: 16}]\nnpcs:\n", npcs)
    print(f"{count:>6,} NPCs   {statistics.median(run(command)[0] for _ in range(3)):5.2f} s")


def evening() -> None:
    head = "system: 5e\nparty: [{name: A, ac: 12}, {name: B, ac: 16}]\nfights:\n"
    casts = ["[Young Green Dragon, Mage, 4 cultists]", "[6 goblins, Bugbear, 2 worgs]", "[Ogre, 4 wolves]"]

    commands = [
        write_encounter(f"evening-{count}", head, [{"title": f"F{n}", "npcs": casts[n % 3]} for n in range(count)])
        for count in (1, 3, 30)
    ]
    turns = [[run(command)[0] for command in commands] for _ in range(RUNS)]
    for at, (count, beside) in enumerate(((3, "its largest alone"), (30, "three")), 1):
        seconds = statistics.median(turn[at] for turn in turns)
        ratio = statistics.median(turn[at] / turn[at - 1] for turn in turns)
        print(f"{count:>6} fights {seconds:5.2f} s  {ratio:4.2f} x {beside}")


def redraw() -> None:
    """From saving the file until the browser could show the first changed page."""
    file, source = Path("live.yaml"), (EXAMPLES / "scs.yaml").read_text("utf-8")
    file.write_text(source, "utf-8")
    cold = statistics.median(run([*PRINTKIT, "build", file.name])[0] for _ in range(RUNS))
    server = subprocess.Popen([*PRINTKIT, "preview", file.name, "--no-open"], stdout=subprocess.PIPE, text=True)
    try:
        assert server.stdout
        url, times = next(word for word in server.stdout.readline().split() if word.startswith("http")), []
        for turn in range(RUNS):
            revision, started = json.load(urlopen(f"{url}api/kit/state"))["revision"], time.perf_counter()
            file.write_text(source.replace("hp: 24", f"hp: {30 + turn}"), "utf-8")
            urlopen(f"{url}api/kit/state?after={revision}").read()
            urlopen(f"{url}api/kit/page?aid=cheat-sheet&page=1").read()
            times.append(time.perf_counter() - started)
    finally:
        server.terminate()
    warm = statistics.median(times)
    print(f"redraw {warm:5.2f} s  {warm / cold:4.2f} x a cold build of {cold:.2f} s")


if __name__ == "__main__":
    compileall.compile_dir(PACKAGE, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for cards_in_deck, turns in ((18, RUNS), (1_800, RUNS), (18_000, 1)):
            deck(cards_in_deck, turns)
        fight(50)
        fight(500)
        evening()
        redraw()
