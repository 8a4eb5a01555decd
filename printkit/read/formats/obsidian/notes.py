"""Markdown notes: finds the Obsidian blocks and the written-out stat blocks in them, and says which the note means."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.files.filesystem import title_of
from printkit.read.formats.listing import Imported, Listing, Reading
from printkit.read.formats.markdown.finding import find_stat_blocks
from printkit.read.formats.obsidian import statblocks, tracker
from printkit.read.formats.shared import figures, markup
from printkit.read.yaml.parsing import parse
from printkit.schema.nodes import Map, as_list

_FENCE = re.compile(r"([> \t]*+)(`{3,}+|~{3,}+)\s*+([\w-]*+)\s*")
_INLINE = re.compile(r"`encounter:\s([^`]{1,2000})`")
_ROSTER = re.compile(
    r"^[> ]*\|[ *]*(?:name|monster|creature|enemy|npc)s?\b[^\d\n]{0,100}\|[ *]*(?:AC|armou?r class)\b", re.I | re.M
)
_A_BLOCK = re.compile(r"```statblock|\*\*(?:AC|Armou?r Class)", re.I)


class Block(NamedTuple):
    kind: str
    text: str
    line: int
    heading: str


class Fight(NamedTuple):
    kind: str
    titles: list[str]
    blocks: list[Map]


def read(whole: str, name: str, part: str, reading: Reading) -> Listing:
    """A note with an encounter means that fight, unless it is a creature's note. Any other means its stat blocks."""
    text, faults = markup.without_comments(whole), Report()
    lines = text.split("\n")
    creatures, fights = _parsed(list(_blocks(lines)), name, reading.role, faults)
    try:
        creatures += find_stat_blocks("\n".join(lines), name)
    except Fault as refusal:
        if not (creatures or fights):
            raise
        faults.note(refusal.where, refusal.message, refusal.hint)
    creatures = _each_once(creatures)
    reading.report.extend(faults.diagnostics)
    if len(_A_BLOCK.findall(whole)) > len(_A_BLOCK.findall(text)):
        reading.report.note(Where(name), "a stat block inside a comment is left out", "move it out to use it")
    if roster := _ROSTER.search(text):
        where, message = Where(name, text.count("\n", 0, roster.start()) + 1), "a table of creatures is not read"
        hint = "copy it into a spreadsheet, or give each creature a stat block"
        if not (creatures or fights or faults.failed):
            return Listing(unclear=Fault(message, hint, where))
        reading.report.note(where, message, hint)
    if part:
        return _part(creatures, fights, name, part, reading.report)
    fenced = [fight for fight in fights if fight.kind != "inline"]
    if not fights or _is_about_its_creatures(creatures, fenced or fights, name):
        _note_left_out("encounter", [_title(fight) for fight in fights], name, reading)
        return Listing(creatures, is_damaged=faults.failed)
    if len(meant := fenced or fights) > 1 and not reading.keep_unknown:
        titles = list(map(_title, meant))
        hint = f"pick one, like `{Path(name).name}#{titles[0]}`; there are: {', '.join(titles[:30])}"
        return Listing(defined=creatures, unclear=Fault(f"{Path(name).name} has {len(meant)} encounters", hint))
    entries = _combatants(meant, reading.report)
    used = {name for entry in entries for name in _names(entry)}
    used |= {name for each in creatures if _own_name(each) in used for name in _names(each)}
    unused = [each["name"] for each in creatures if "name" in each and _own_name(each) not in used]
    _note_left_out("stat block", [] if reading.keep_unknown else unused, name, reading)
    _note_left_out("encounter", [_title(fight) for fight in fights if fenced and fight.kind == "inline"], name, reading)
    return Listing(entries, defined=creatures, is_damaged=faults.failed)


def _parsed(blocks: list[Block], name: str, role: str, report: Report) -> tuple[list[Imported], list[Fight]]:
    creatures: list[Imported] = []
    fights: list[Fight] = []
    properties = None
    for block in blocks:
        if block.kind == "properties" and role != "party":
            continue
        with report.catching(Where(name, block.line)):
            is_fight = block.kind.startswith(("encounter", "inline"))
            raw = parse(statblocks.repaired(block.text, is_fight), name, report, block.line)
            if not isinstance(raw, Map):
                continue
            if is_fight:
                _add_fight(fights, block, raw)
            elif block.kind == "properties":
                properties = raw
            else:
                creatures.append(statblocks.creature(raw, raw.where, title_of(name), block.kind == "front matter"))
    if properties and not creatures:
        named = {**properties, "name": properties.get("name") or title_of(name)}
        creatures.append(tracker.player(named, properties.where))
    return creatures, fights


def _each_once(creatures: list[Imported]) -> list[Imported]:
    """A note may state one creature in its properties and in a block, or have a block that only shows it."""
    kept: list[Imported] = []
    by_name: dict[str, Imported] = {}
    for each in sorted(creatures, key=lambda each: "name" not in each):
        name = str(each.get("name") or each.get("from")).casefold()
        if (first := by_name.setdefault(name, each)) is each:
            kept.append(each)
        elif _agree(first, each):
            for key, value in each.items():
                is_fuller = isinstance(value, list) and len(value) > len(first.get(key, ()))
                if (is_fuller or key not in first) and str(value).casefold() != name:
                    first[key] = value
            first.remarks += each.remarks
            first.picture = first.picture or each.picture
        else:
            kept.append(each)
            each.note(f"this note has two different stat blocks for {quoted(name.title())}", "rename or remove one")
    return sorted(kept, key=lambda each: each.where)


def _agree(one: Imported, other: Imported) -> bool:
    fewer, more = sorted(({action["name"] for action in each.get("actions", ())} for each in (one, other)), key=len)
    stated = one.keys() & other.keys() & {"ac", "hp", "cr", "speed", *figures.SCORES}
    return fewer <= more and all(one[key] == other[key] for key in stated)


def _add_fight(fights: list[Fight], block: Block, raw: Map) -> None:
    """Inline encounters under one heading are one fight. One with no creatures is a leftover of a template."""
    titles = [str(title) for title in (raw.get("name"), block.heading) if title]
    if not any(as_list(value) for key, value in raw.items() if key.lower() == "creatures"):
        return
    if block.kind == "inline" and fights and fights[-1][:2] == ("inline", titles):
        fights[-1].blocks.append(raw)
    else:
        fights.append(Fight(block.kind, titles, [raw]))


def _combatants(fights: list[Fight], report: Report) -> list[Imported]:
    return [entry for fight in fights for raw in fight.blocks for entry in tracker.encounter(raw, report)]


def _names(entry: Imported) -> set[str]:
    names = (str(entry[key]).casefold() for key in ("name", "from", "from_if_known") if key in entry)
    return {name.removesuffix("s") for name in names}


def _own_name(entry: Imported) -> str:
    return str(entry.get("name") or entry.get("from")).casefold().removesuffix("s")


def _is_about_its_creatures(creatures: list[Imported], fights: list[Fight], name: str) -> bool:
    """An NPC's note is often made from a template, whose encounter nobody filled in."""
    listed = {each for entry in _combatants(fights, Report()) for each in _names(entry)}
    if not creatures or any(_own_name(each) in listed for each in creatures):
        return False
    title = set(re.findall(r"\w{3,}", title_of(name).casefold())) - {"the"}
    is_named_for_one = any(title & set(re.findall(r"\w+", each.get("name", "").casefold())) for each in creatures)
    return is_named_for_one or listed <= {"commoner"} or all(fight.kind != "encounter" for fight in fights)


def _title(fight: Fight) -> str:
    return fight.titles[0] if fight.titles else "(unnamed)"


def _note_left_out(what: str, titles: list[str], name: str, reading: Reading) -> None:
    if titles and (not reading.keep_unknown or what == "encounter"):
        message = f"this note's {what} for {', '.join(map(quoted, titles[:8]))} is left out"
        reading.report.note(Where(name), message, f"to use one, write `{Path(name).name}#` and its name")


def _part(creatures: list[Imported], fights: list[Fight], name: str, part: str, report: Report) -> Listing:
    """The named part of a note. Of a fight and a creature with one name, the fight wins if it holds that creature."""
    wanted = part.casefold()
    entries = _combatants([fight for fight in fights if wanted in map(str.casefold, fight.titles)], report)
    chosen = [entry for entry in creatures if str(entry.get("name")).casefold() == wanted]
    if chosen and all(_names(entry) == {"commoner"} for entry in entries):
        entries = chosen
    if entries:
        return Listing(entries, defined=creatures)
    known = [title for fight in fights for title in fight.titles] + [str(entry.get("name")) for entry in creatures]
    raise Fault(f"{Path(name).name} has no part called {quoted(part)}", suggest(part, known))


def _blocks(lines: list[str]) -> Iterator[Block]:
    """Blanks the lines of each, so that they are not read a second time as a written-out stat block."""
    yield from _front_matter(lines)
    heading, numbered = "", enumerate(lines, 1)
    for number, line in numbered:
        if title := re.match(r"[> ]*#+ (.*)", line):
            heading = title[1].strip()
        elif (fence := _FENCE.fullmatch(line)) and fence[3].lower().startswith(("statblock", "encounter")):
            quoting, inside = re.compile(rf"(?: *> ?){{0,{min(fence[1].count('>'), 20)}}}"), []
            for place, content in numbered:
                lines[place - 1] = ""
                if content.strip("> \t").startswith(fence[2]):
                    break
                inside.append(quoting.sub("", content, count=1))
            start = 0
            for end in [*(index for index, content in enumerate(inside) if content.strip() == "---"), len(inside)]:
                if end > start:
                    yield Block(fence[3].lower(), "\n".join(inside[start:end]), number + 1 + start, heading)
                start = end + 1
        for inline in _INLINE.finditer(line):
            yield Block("inline", f"creatures: [{inline[1]}]", number, heading)


def _front_matter(lines: list[str]) -> Iterator[Block]:
    """A stat block if it says so. A player's note has only the tracker's few properties."""
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    last = next((index for index in range(first + 1, len(lines)) if lines[index].rstrip() == "---"), None)
    if lines[first].strip() != "---" or last is None or not re.match(r"[\"\w -]+:|#? *$", lines[first + 1]):
        return
    front = "\n".join(lines[first + 1 : last])
    if re.search(r"^\"?statblock\"?: *\"?(true|yes)\b", front, re.I | re.M):
        yield Block("front matter", front, first + 2, "")
    elif re.search(r"^(hp|ac): *\"?\d", front, re.M):
        yield Block("properties", front, first + 2, "")
    if "**" not in front:
        lines[first : last + 1] = [""] * (last + 1 - first)
