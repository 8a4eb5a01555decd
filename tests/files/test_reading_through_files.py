"""A kit built from memory, the spans of what was written, and names worked out on demand."""

import ast
import io
import json
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import openpyxl
import paper
import pytest
from PIL import Image
from plain import aid_files, font, write_aid

import printkit
from printkit.diagnostics import Report
from printkit.files.filesystem import DiskFiles, MemoryFiles
from printkit.present.template_names import DmNames
from printkit.read.yaml.parsing import parse

FIGHT = """
system: house
party: party.xlsx
bestiary: [book]
npcs: [2 goblins, {from: Grub, portrait: art/grub.png}, {name: 火, hp: 9, icon: art/mark.svg}]
print: {fonts: [art/squares.ttf]}
"""
# An audit hook sees each file that Python opens or lists. It cannot be removed, so it gets a process of its own.
WATCHED_BUILD = """
import hashlib, json, os, sys
import openpyxl, reportlab.pdfgen.canvas  # each looks for settings of its own as it loads
from pathlib import Path
from printkit import pipeline
from printkit.read.flags import read_flags
from printkit.files.filesystem import MemoryFiles

contents = {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}
os.chdir(sys.argv[1])
touched = []
EVENTS = ("open", "os.listdir", "os.scandir", "os.mkdir", "os.rename", "os.remove")
sys.addaudithook(lambda event, values: touched.append(str(values[0])) if event in EVENTS else None)
stat = os.stat
os.stat = lambda path, **named: touched.append(str(path)) or stat(path, **named)
each_flags = read_flags(strict=True), read_flags(strict=True, aid="tags")
kits = [pipeline.make(pipeline.load(Path("fight.yaml"), MemoryFiles(contents), flags)) for flags in each_flags]
made = {output.name: hashlib.sha256(data).hexdigest() for kit in kits for output, data in kit.outputs()}
print(json.dumps({"made": made, "touched": touched}))
"""


def users_files():
    book = openpyxl.Workbook()
    for row in ("name", "ac", "hp"), ("Wren", 15, 24):
        book.active.append(row)
    book.save(workbook := io.BytesIO())
    Image.new("RGB", (60, 60), "teal").save(picture := io.BytesIO(), "PNG")
    return {
        "fight.yaml": FIGHT,
        "party.xlsx": workbook.getvalue(),
        "book/deep/grub.md": "```statblock\nname: Grub\nac: 12\nhp: 5\n```\n",
        "art/grub.png": picture.getvalue(),
        "art/mark.svg": '<svg viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>',
        "art/squares.ttf": font("火"),
        "rulesets/house.yaml": "extends: 5e\nname: House rules",
        **aid_files("tags", "{for: who in npcs, front: {text: '{{ who.name }}'}}"),
    }


def test_a_whole_kit_builds_from_memory_and_leaves_the_disk_alone(desk, tmp_path_factory):
    for name, content in users_files().items():
        desk.write(name, content)
    empty = tmp_path_factory.mktemp("empty")
    done = subprocess.run([sys.executable, "-P", "-c", WATCHED_BUILD, empty], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    watched = json.loads(done.stdout)
    installed = (sys.prefix, sys.base_prefix, str(paper.ROOT), *filter(None, sys.path))
    assert any(path.endswith("5e.yaml") for path in watched["touched"])
    assert [path for path in watched["touched"] if not path.startswith(installed)] == []
    on_disk = [*printkit.build("fight.yaml"), *printkit.build("fight.yaml", aid="tags")]
    assert len(on_disk) > 5
    assert watched["made"] == {path.name: sha256(path.read_bytes()).hexdigest() for path in on_disk}
    assert paper.lacking("out/fight/tags.pdf", "Grub", "Goblin", "火") == []


def test_memory_hides_the_disk_unless_it_is_laid_over_it(desk):
    desk.write("book/a.yaml", "on disk")
    desk.write("book/b.yaml", "on disk")
    held = {"book/b.yaml": "unsaved", "book/c.yaml": "new"}
    assert not MemoryFiles(held).exists(Path("book/a.yaml"))
    files = MemoryFiles(held, DiskFiles())
    assert [files.read(path, 99) for path in files.files_in(Path("book"))] == [b"on disk", b"unsaved", b"new"]


WRITTEN = """\
title: "Zoë 😀: a tale"  # quoted
party:
  - {name: 😀 Wren, hp: 24}
  - name: Corvane
    saves: [str, dex]  # good ones

# the end
notes: two
  lines
"""


@pytest.mark.parametrize(
    ("keys", "typed"),
    [
        (["title"], '"Zoë 😀: a tale"'),
        (["party", 0], "{name: 😀 Wren, hp: 24}"),
        (["party", 0, "hp"], "24"),
        (["party", 1], "name: Corvane\n    saves: [str, dex]"),
        (["party", 1, "saves", 1], "dex"),
        (["party"], "- {name: 😀 Wren, hp: 24}\n  - name: Corvane\n    saves: [str, dex]"),
        (["notes"], "two\n  lines"),
    ],
)
def test_a_span_covers_just_what_was_typed(keys, typed):
    value = parse(WRITTEN, "fight.yaml", Report())
    for key in keys:
        value = value[key]

    def offset(line, column):
        return sum(map(len, WRITTEN.splitlines(keepends=True)[: line - 1])) + column - 1

    assert WRITTEN[offset(value.where.line, value.where.column) : offset(*value.where.end)] == typed


@pytest.mark.parametrize("part", ["tête", "two words", "頭"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_part_of_any_name_sees_every_name(desk, part, encoding):
    write_aid(desk, "tags", f"front: {{use: {part}}}")
    desk.write(f"templates/parts/{part}.yaml", "text: '{{ notes }} for {{ party|length }}'".encode(encoding))
    assert "Slick for 2" in paper.text(desk.build("system: 5e\naids: [tags]\nparty: [A, B]\nnotes: Slick")["tags"])


def test_a_name_is_worked_out_only_when_a_template_asks(desk, monkeypatch):
    asked = []
    monkeypatch.setattr(DmNames.briefing, "func", lambda names: asked.append(1) or ["one"])
    for condition, times in ("false", 0), ("true", 1):
        box = f"{{if: {condition}, text: '{{{{ briefing }}}} {{{{ briefing|length }}}}'}}"
        write_aid(desk, "tags", f"front: {{column: [{{text: briefing}}, {box}]}}")
        desk.build("system: 5e\naids: [tags]")
        assert len(asked) == times


NAMED_TUPLES_OWN = {"_replace", "_asdict", "_fields", "_make"}


def names_used(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") != "self":
            yield node.attr
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for name in node.names:
                yield from f"{getattr(node, 'module', '')}.{name.name}".split(".")


def test_no_private_name_of_jinja_or_openpyxl_is_used():
    sources = [path.read_text("utf-8") for path in (paper.ROOT / "printkit").rglob("*.py")]
    users = [ast.parse(text) for text in sources if "jinja2" in text or "openpyxl" in text]
    used = {name for tree in users for name in names_used(tree) if name[:1] == "_" and name[:2] != "__"}
    assert len(users) >= 3 and used - NAMED_TUPLES_OWN == set()
