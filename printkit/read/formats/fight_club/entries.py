"""Finds the entries in a Fight Club compendium, a character's file or a Game Master campaign."""

from __future__ import annotations

import re
from collections.abc import Iterator

from printkit.diagnostics import Fault, Where, quoted, suggest
from printkit.read.formats.fight_club import cards
from printkit.read.formats.fight_club.creatures import creature
from printkit.read.formats.fight_club.elements import Element, parsed
from printkit.read.formats.listing import Imported, Listing, Reading

_ROLES = {"monster": "npcs", "npc": "npcs", "pc": "party", "character": "party", "spell": "cards", "item": "cards"}
_COPY_NUMBER = re.compile(r" #?\d{1,3}$")

_Found = tuple[Element, Element | None]  # an entry, and the encounter that it stands in


def read_fight_club(text: str, name: str, part: str, reading: Reading) -> Listing:
    """`part` names an encounter. Without one, each creature of the file comes once."""
    found = list(_entries(parsed(text, name), None))
    by_uid = {each.fields["uid"]: each for each, _ in reversed(found) if "uid" in each.fields and _is_whole(each)}
    has_fractions = any(re.search(r"[./]", each.fields.get("cr", "")) for each, _ in found)
    encounters = list(dict.fromkeys(inside.fields.get("name", "") for _, inside in found if inside))
    if part and part.casefold() not in map(str.casefold, encounters):
        raise Fault(
            f"there is no encounter called {quoted(part)}", suggest(part, encounters, "leave out the `#`"), Where(name)
        )
    if encounters and not part and reading.role == "npcs":
        hint = f"to print one, add its name to the file's, like `#{encounters[0]}`"
        reading.report.note(Where(name), "each creature of this campaign's encounters is listed once", hint)
    by_role: dict[str, list[Imported]] = {}
    seen: dict[str, Imported] = {}
    for given, inside in found:
        element = given if _is_whole(given) else by_uid.get(given.fields.get("uid", ""), given)
        role, where = _ROLES[element.tag], Where(name, element.line)
        is_elsewhere = not inside or inside.fields.get("name", "").casefold() != part.casefold()
        if part and is_elsewhere and role != "party":
            continue
        if not (element.fields.get("label") or element.fields.get("name")):
            if role != "cards":
                reading.report.warn(where, "this monster has no name, and is left out", "add <name>")
        elif role == "cards":
            read = cards.spell if element.tag == "spell" else cards.item
            by_role.setdefault(role, []).extend([read(element, where)] if reading.wants_cards else [])
        else:
            entry = creature(element, where, has_fractions)
            if inside and role == "npcs":
                entry["name"] = _COPY_NUMBER.sub("", entry["name"])
                entry.update({"hidden": True} if part and given.attributes.get("hidden") == "1" else {})
            if (first := seen.setdefault(repr(entry), entry) if encounters else entry) is entry:
                by_role.setdefault(role, []).append(entry)
            elif part and role == "npcs":
                first["count"] = first.get("count", 1) + 1
    return Listing(by_role=by_role)


def _is_whole(element: Element) -> bool:
    """An encounter may point to a creature by its `uid`."""
    return bool(element.fields.keys() - {"uid", "label", "enemy"})


def _entries(holder: Element, encounter: Element | None) -> Iterator[_Found]:
    for child in holder.children:
        if holder.tag == "combatant" and child.tag in _ROLES and child.text and not child.children:
            child.children = [Element("name", {}, child.line, pieces=[child.text]), *holder.all("label")]
        if child.tag in _ROLES and child.children and not child.all("character"):
            child.attributes |= {"hidden": holder.fields.get("hidden", "")} if holder.tag == "combatant" else {}
            yield child, encounter
        else:
            yield from _entries(child, child if child.tag == "encounter" else encounter)
