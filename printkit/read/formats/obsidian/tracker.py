"""Obsidian's Initiative Tracker: its `encounter` blocks, and the parties and fights in its `data.json`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.formulas.mechanics import dice
from printkit.read.formats.listing import Imported, Listing
from printkit.read.formats.shared import figures, markup
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.nodes import Map, as_list, plain_key, where_of

_FRIENDLY = ("friendly", "friend", "ally")
_FIGURES = ("hp", "ac", "initiative", "xp")
_COUNTED = re.compile(r"(-?\d{1,9}(?:d\d{1,4}(?: ?[+-] ?\d{1,4})?)?)(?: ?: ?| ?[x×] | )(.+)", re.S)


def encounter(block: Map, report: Report) -> list[Imported]:
    listed = next((value for key, value in block.items() if plain_key(key) == "creatures"), None)
    entries = []
    for item in as_list(listed):
        with report.catching(where := where_of(item) or block.where):
            count, creature = _counted(item)
            if count is None or not re.fullmatch(r"0+|-\d+", count):  # the plugin adds none of those
                entries.append(_combatant(creature, count, where))
    if entries and (party := text_of(block.get("party"))) and party.lower() not in ("none", "false"):
        hint = f"for that party, write `party: .obsidian/plugins/initiative-tracker/data.json#{party[:60]}`"
        entries[0].note(f"this encounter names the party {quoted(party)}, and only its creatures are read", hint)
    return entries


def _counted(item: object) -> tuple[str | None, Any]:
    if isinstance(item, dict) and (count := next((key for key in item if re.match(r"-?\d|d\d", key)), None)):
        return count.strip(), item[count] if item[count] is not None else {**item}
    found = _COUNTED.fullmatch(item) if isinstance(item, str) else None
    return (found[1], found[2]) if found else (None, item)


def _combatant(item: object, count: str | None, where: Where) -> Imported:
    """`Name, HP, AC, initiative, XP`, with `friendly` or `hidden` anywhere after the name."""
    if isinstance(item, dict):
        base, name = item.get("creature") or item.get("name"), item.get("name")
        stated = [item.get("hp"), item.get("ac"), item.get("mod", item.get("modifier")), item.get("xp")]
        marks = {key for key, value in item.items() if str(value).lower() == "true"}
    else:
        head, *fields = (item or [None]) if isinstance(item, list) else re.split(r",\s*", str(item))
        base, name = (*head, None, None)[:2] if isinstance(head, list) else (head, None)
        marks = {str(field).lower().strip() for field in fields}
        stated = [field for field in fields[:20] if str(field).lower().strip() not in (*_FRIENDLY, "hidden")]
        while stated and re.match(r"(?!null$|none$)[^\W\d]{2}", str(stated[0] or ""), re.I):
            base, name = (base, stated.pop(0)) if isinstance(item, list) else (f"{base}, {stated.pop(0)}", name)
    if not isinstance(base, str) or not base.strip():
        raise Fault("this creature has no name", "write it like `- 2: Goblin, 7, 15`")
    entry = Imported.at(where)
    numbers = _numbers(stated, base, entry)
    entry.update(name=text_of(name) or (base if numbers else None), from_if_known=base, count=_count(count, entry))
    entry.update(numbers, ally=not marks.isdisjoint(_FRIENDLY) or None, hidden="hidden" in marks or None)
    return entry.without_blanks()


def _numbers(stated: list[Any], base: str, entry: Imported) -> dict[str, int]:
    """A combatant's figures. As in the plugin, one that is no number leaves the creature's own."""
    numbers = {}
    for key, value in zip(_FIGURES, stated, strict=False):
        if (number := figures.leading_number(value)) is not None and (number >= 0 or key == "initiative"):
            numbers[key] = number
        elif text_of(value).lower() not in ("", "null", "none", "-", "~", "?"):
            entry.warn(f"{quoted(value)} is no figure for the {key} of {quoted(base)}", "write digits, or `null`")
    return numbers


def _count(count: str | None, entry: Imported) -> str | None:
    if count is None or count.isdigit():
        return count
    most = str(max(1, dice.highest(count) or 0))
    entry.warn(f"the count {quoted(count)} is dice, so its maximum, {most}, is printed", "roll it now")
    return most


def saved(data: dict[str, Any], name: str, part: str, report: Report) -> Listing:
    """The party or the saved fight that `part` names; otherwise the default party, or else every player."""
    players = [each for each in data["players"] if isinstance(each, dict) and text_of(each.get("name"))]
    parties = {text_of(each.get("name")): each for each in as_list(data.get("parties")) if isinstance(each, dict)}
    fights = data["encounters"] if isinstance(data.get("encounters"), dict) else {}
    wanted = (part or text_of(data.get("defaultParty"))).casefold()
    party = next((each for title, each in parties.items() if title.casefold() == wanted), None)
    if part and party is None:
        fight = next((each for title, each in fights.items() if title.casefold() == wanted), None)
        if not isinstance(fight, dict):
            message = f"{Path(name).name} has no party or saved encounter called {quoted(part)}"
            raise Fault(message, suggest(part, [*parties, *fights]))
        return Listing(by_role={"npcs": _saved_fight(fight, Where(name))})
    by_name = {text_of(each["name"]): each for each in players}
    members = [member for each in as_list((party or {}).get("players")) if (member := text_of(each))]
    hint = f"pick a party, like `{Path(name).name}#{next(iter(parties), '')}`; there are: {', '.join(parties)}"
    if not members and not part:
        if len(parties) > 1:
            raise Fault("this file has several parties and no default", hint, Where(name))
        return Listing(by_role={"party": [player(each, Where(name)) for each in players]} if players else {})
    if not part and by_name.keys() - members:
        report.note(Where(name), f"only the default party, {quoted(data['defaultParty'])}, is read", hint)
    heroes = [player(by_name.get(member, {"name": member}), Where(name)) for member in dict.fromkeys(members)]
    for hero in heroes:
        if len(hero) == 1:
            hero.note(f"the tracker has no figures for {quoted(hero['name'])}", "add them there, or write them in")
    return Listing(by_role={"party": heroes} if heroes else {})


def player(raw: dict[str, Any], where: Where) -> Imported:
    stated = {"hp": raw.get("hp"), "ac": raw.get("ac"), "initiative": raw.get("modifier"), "level": raw.get("level")}
    hero = Imported.at(where)
    hero["name"] = markup.words(text_of(raw["name"]))
    hero.update({key: figures.leading_number(value) for key, value in stated.items()})
    return hero.without_blanks()


def _saved_fight(fight: dict[str, Any], where: Where) -> list[Imported]:
    """The plugin saves each creature by itself, with 0 for hit points that it does not know."""
    kinds: dict[str, list[dict[str, Any]]] = {}
    for each in as_list(fight.get("creatures")):
        if isinstance(each, dict) and not each.get("player"):
            own = {key: each.get(key) or None for key in ("hp", "ac", "modifier", "hidden", "friendly")}
            own |= {"creature": each.get("name"), "name": each.get("display")}
            kinds.setdefault(repr(own), []).append(own)
    return [_combatant(same[0], str(len(same)), where) for same in kinds.values()]
