"""The cheat sheet: each kind of creature once, and what it does in the order in which its game is played."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from printkit.formulas import as_text
from printkit.present import kinds
from printkit.schema.record import Record, record

_IN_A_TURN = {"action": 0, "bonus": 1, "reaction": 2, "legendary": 3, "lair": 4}
_PARTICULARS = ("details", "spell_names", "passives", "notes", "pool_lines", "refills", "lines")
_MOST_BOXES_BESIDE = 4
_BOXES_TO_A_LINE = 27
_LETTERS_TO_A_BOX = 4
_MOST_PIPS = 5
_LINES_OF_A_SHORT_BAND = 5
_UNIT = re.compile(r"(?<=\d) (?=ft|min|h\b)| (?=\d+(?:-6| ft)?$)")  # spaces at which a line should not break


def run_sheet(
    views: Sequence[Record], phases: Sequence[Record], by_turns: bool, events: Sequence[Record], other: Record
) -> Record:
    """`other` stands for the phase of an action that the rule set puts in none."""
    cast = [creature_block(kinds.merged(kind), by_turns) for kind in kinds.same_kinds(views)]
    bands = _bands(cast, [*phases, other])
    party, npcs = [who for who in cast if who["pc"]], [who for who in cast if not who["pc"]]
    if by_turns:
        bands = [band for band in bands if band["actors"] and band.get("together")]
    else:  # a kit with no foes has lines to write them in
        bands = [band for band in bands if band["actors"] or (band["track"] and not npcs)]
    return record(
        party=party,
        is_party_brief=len(npcs) > 1 and bool(party) and all(map(_has_only_main_stats, party)),
        npcs=npcs,
        bands=bands,
        timeline=_timeline(views, events),
    )


def _has_only_main_stats(who: Record) -> bool:
    """A table of such PCs would be mostly blanks, in room that the foes need."""
    is_bare = not (who["has_particulars"] or who["caption"])
    return is_bare and all(stat["main"] == (stat["value"] is not None) for stat in who["stats"])


def creature_block(who: Record, by_turns: bool) -> Record:
    """`lines` is what prints under its name: in a game of phases, its actions stand in their phases instead."""
    deeds = [deed_line(deed, who) for deed in sorted(who["deeds"], key=lambda deed: _IN_A_TURN.get(deed["cost"], 0))]
    pools = [pool for pool in who["pools"] if not pool.get("each_round")]
    slots = _listed(who, "slots")
    slots[:1] = [slot.changed(label=f"Slots: {slot['label']}") for slot in slots[:1]]
    spent = [pool.changed(ticks=kinds.boxes(pool["value"], who)) for pool in (*pools, *slots)]
    shares_a_line = by_turns and bool(deeds) and sum(map(_room_for, spent)) <= _BOXES_TO_A_LINE // 2
    block = who.changed(
        heading=kinds.heading(who),
        caption=" · ".join(_captions(who)),
        passives=[trait for trait in who["traits"] if not trait["cost"]],
        spell_names=", ".join(spell["name"] for spell in _listed(who, "spells") if who["pc"]),
        spent=spent,
        pool_lines=[] if shares_a_line else _in_lines(spent),
        pools_beside=spent if shares_a_line else [],
        refills=list(_refills(who)),
        deeds=deeds,
        lines=deeds if by_turns else [],
    )
    return block.changed(has_particulars=any(block[key] for key in _PARTICULARS))


def _listed(who: Record, key: str) -> list[Record]:
    return [item for item in who[key] if isinstance(item, Record)] if isinstance(who[key], list) else []


def _captions(who: Record) -> Iterator[str]:
    if who["player"]:
        yield as_text(who["player"])
    if who["ally"]:
        yield "ally"
    yield from kinds.secrets(who)


def _in_lines(pools: list[Record]) -> list[list[Record]]:
    lines: list[list[Record]] = []
    room = 0
    for pool in pools:
        needs = _room_for(pool)
        if needs > room:
            lines.append([])
            room = _BOXES_TO_A_LINE
        lines[-1].append(pool)
        room -= needs
    return lines


def _room_for(pool: Record) -> int:
    return len(pool["ticks"]) + 1 + len(as_text(pool["label"])) // _LETTERS_TO_A_BOX


def _refills(who: Record) -> Iterator[Record]:
    """Each copy's pools that come back every round. `pips` is 0 where the uses are too many to draw."""
    for pool in who["pools"]:
        if pool.get("each_round") and isinstance(uses := pool["value"], int):
            for label in who["labels"]:
                owner = label if who["count"] > 1 else None
                yield pool.changed(owner=owner, pips=uses if uses <= _MOST_PIPS else 0)


def deed_line(deed: Record, who: Record) -> Record:
    """An action, a spell or a hazard, with `notes` to run after its name and its boxes `beside` or `below` it."""
    ticks = [] if "own_text" in deed and not deed["ticks"] else kinds.boxes(deed["boxes"], who)
    notes = [
        record(id=tag["id"], text=tag["value"] if tag["id"] in ("range", "area", "uses") else tag["text"])
        for tag in deed["tags"]
        if tag["id"] != "uses" or deed["allowance"]
    ]
    notes += [record(id="spell", text=text) for text in _spell_notes(deed)]
    notes = [note.changed(text=_UNIT.sub("\u00a0", note["text"])) for note in notes]
    is_few = len(ticks) <= _MOST_BOXES_BESIDE
    return deed.changed(
        notes=notes,
        words=" ".join(as_text(part) for part in (deed["text"], deed.get("upcast")) if part),
        beside=ticks if is_few else [],
        below=[] if is_few else ticks,
    )


def _spell_notes(deed: Record) -> Iterator[str]:
    if not deed.get("in_full"):
        return
    if deed["level"] == 0 or deed["at_will"]:
        yield "At will"
    if deed["level"] and (not deed["at_will"] or deed["level"] != (deed["base_level"] or deed["level"])):
        yield f"Level {deed['level']}"
    if deed["concentration"]:
        yield " ".join(filter(None, ("Concentration", deed["duration"])))
    elif deed["duration"] and not as_text(deed["duration"]).casefold().startswith("instant"):
        yield as_text(deed["duration"])
    if deed["limit"] and deed["limit"] != f"by {deed['name']}":
        yield as_text(deed["limit"])


def _bands(cast: Sequence[Record], phases: Sequence[Record]) -> list[Record]:
    """Who can do what in each phase. What comes in two phases has its boxes in the first alone."""
    bands = {phase["id"]: phase.changed(actors=[]) for phase in phases}
    for who in cast:
        by_phase: dict[str | None, list[Record]] = {}
        for deed in who["deeds"]:
            phase, second = as_text(deed["phase"]), as_text(deed.get("second_phase"))
            again = deed.changed(beside=[], below=[])
            by_phase.setdefault(phase if phase in bands else None, []).append(again if who["lines"] else deed)
            if second in bands:
                by_phase.setdefault(second, []).append(again)
        for key, deeds in by_phase.items():
            bands[key]["actors"].append(who.changed(lines=sorted(deeds, key=_comes_later)))
    for band in bands.values():
        band["actors"].sort(key=lambda actor: _comes_later(actor["lines"][0]))
        band["is_short"] = sum(len(actor["lines"]) for actor in band["actors"]) <= _LINES_OF_A_SHORT_BAND
    return list(bands.values())


def _comes_later(deed: Record) -> bool:
    """Lair and legendary actions open the phase that they fall in."""
    return deed["cost"] not in ("lair", "legendary")


def _timeline(views: Sequence[Record], events: Sequence[Record]) -> list[Record]:
    """Arrivals and events by round. An arrival has `who`."""
    moments = [record(round=view["arrives"], who=view, text=_arrival(view)) for view in views if kinds.is_late(view)]
    moments += [record(round=event["round"], who=None, text=event["text"]) for event in events]
    return sorted(moments, key=lambda moment: moment["round"])


def _arrival(view: Record) -> str:
    if view["count"] == 1:
        return f"{view['labels'][0]} arrives."
    return f"{view['name']} {view['numbers'][0]}–{view['numbers'][-1]} arrive."
