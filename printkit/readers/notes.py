"""Markdown notes: finds the Obsidian blocks and the written-out stat blocks in them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from printkit.diagnostics import Fault, Where, quoted, suggest
from printkit.files.door import readable
from printkit.readers import markdown, obsidian
from printkit.readers.listing import Listing, Reading
from printkit.source import tree
from printkit.source.nodes import Map

_FENCE = re.compile(r"([> \t]*)(`{3,}|~{3,})\s*([\w-]*)\s*")


class Block(NamedTuple):
    kind: str
    text: str
    line: int
    heading: str


def read(text: str, name: str, part: str, reading: Reading) -> Listing:
    """A note with an `encounter` block means that fight; any other note means all its stat blocks."""
    creatures: list[Map] = []
    fights: list[tuple[list[str], Any]] = []
    for block in _blocks(text):
        with reading.report.catching(Where(name, block.line)):
            raw = tree.parse(
                obsidian.repaired(block.text, block.kind.startswith("encounter")), name, reading.report, block.line
            )
            if not isinstance(raw, Map):
                continue
            if block.kind.startswith("encounter"):
                fights.append(([str(title) for title in (raw.get("name"), block.heading) if title], raw))
            elif block.kind == "statblock" or str(raw.get("statblock")).lower() in ("true", "yes"):
                creatures.append(obsidian.creature(raw, readable(Path(name).stem)))
    # A block that only names one of the note's own creatures shows it, and is no second creature.
    own = {str(each["name"]).casefold() for each in creatures if "name" in each}
    creatures = [each for each in creatures if len(each) > 2 or str(each.get("from")).casefold() not in own]
    creatures += markdown.creatures(text, name)
    if fights and (part or len(fights) == 1 or reading.keep_unknown):
        chosen = [raw for titles, raw in fights if not part or part.casefold() in map(str.casefold, titles)]
        if chosen:
            entries = [entry for raw in chosen for entry in obsidian.encounter(raw, reading.report)]
            return Listing(entries, defined=creatures)
    if part:
        if chosen := [entry for entry in creatures if str(entry.get("name")).casefold() == part.casefold()]:
            return Listing(chosen, defined=creatures)
        known = [title for titles, _ in fights for title in titles] + [str(entry.get("name")) for entry in creatures]
        raise Fault(f"{Path(name).name} has no part called {quoted(part)}", suggest(part, known))
    if fights:
        titles = [titles[0] if titles else "(unnamed)" for titles, _ in fights]
        hint = f"pick one, like `{Path(name).name}#{titles[0]}`; there are: {', '.join(titles)}"
        return Listing(defined=creatures, unclear=Fault(f"{Path(name).name} has {len(fights)} encounters", hint))
    return Listing(creatures)


def _blocks(text: str) -> Iterator[Block]:
    lines = text.split("\n")
    if lines[0].strip() == "---" and "---" in (rest := [line.rstrip() for line in lines[1:]]):
        front = rest[: rest.index("---")]
        if any(line.startswith("statblock:") for line in front):
            yield Block("front matter", "\n".join(front), 2, "")
    heading, numbered = "", enumerate(lines, 1)
    for number, line in numbered:
        if title := re.match(r"[> ]*#+ (.*)", line):
            heading = title[1].strip()
        elif fence := _FENCE.fullmatch(line):
            quoting, inside = re.compile(rf"(?: *> ?){{0,{fence[1].count('>')}}}"), []
            for _, content in numbered if fence[3].lower().startswith(("statblock", "encounter")) else ():
                if content.strip("> \t").startswith(fence[2]):
                    break
                inside.append(quoting.sub("", content, count=1))
            start = 0
            for end in [*(index for index, content in enumerate(inside) if content.strip() == "---"), len(inside)]:
                if end > start:
                    yield Block(fence[3].lower(), "\n".join(inside[start:end]), number + 1 + start, heading)
                start = end + 1
