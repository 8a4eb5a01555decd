"""The XML of Fight Club 5 and Game Master 5: monsters, characters, spells and items."""

from __future__ import annotations

import html
import re
from dataclasses import dataclass, field
from xml.parsers import expat

from printkit import limits
from printkit.diagnostics import Fault, Where
from printkit.read.formats.listing import Imported, Listing, Reading
from printkit.read.formats.shared import cards, figures, prose, statblock
from printkit.read.formats.shared.statblock import Passage, others
from printkit.read.yaml.syntax_faults import too_deep

_SECTIONS = {"trait": "trait", "action": "action", "bonus": "bonus", "reaction": "reaction", "legendary": "legendary"}
_BOOKKEEPING = ("name", "label", "sortname", "ancestry", "npc", "uid", "spells", "slots")
_RENAMED = {
    "save": "saves",
    "passive": "passive_perception",
    "conditionimmune": "condition immunities",
    "armor": "ac_note",
}
_AS_TRAITS = ("proficiency bonus", "gear")  # lines of the stat block that the format has no element for
_EDITION = re.compile(r" ?\[(?:5\.5e|5e|20[12]4|legacy)\]", re.I)
_IN_NAME = re.compile(r" ?\((bonus action|reaction)\)", re.I)
_LOOSE_AMPERSAND = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)(\w{1,30};)?", re.S
)
_SCHOOLS = {
    **{"A": "abjuration", "C": "conjuration", "D": "divination", "EN": "enchantment", "EV": "evocation"},
    **{"I": "illusion", "N": "necromancy", "T": "transmutation"},
}
_ITEM_KINDS = {
    **dict.fromkeys(("LA", "MA", "HA"), "armor"),
    **{"S": "shield", "M": "weapon", "R": "weapon", "A": "ammunition", "RD": "rod", "ST": "staff", "WD": "wand"},
    **{"RG": "ring", "P": "potion", "SC": "scroll", "W": "wondrous item", "G": "gear", "$": "treasure"},
}
_DAMAGE_TYPES = {"B": "bludgeoning", "P": "piercing", "S": "slashing"}


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    children: list[Element] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        whole = "".join(self.pieces).strip() or "\n".join(child.text for child in self.children).strip()
        return _EDITION.sub("", whole)

    @property
    def fields(self) -> dict[str, str]:
        """The text of its children by tag; those of one tag are paragraphs."""
        found: dict[str, list[str]] = {}
        for child in self.children:
            found.setdefault(child.tag, []).append(child.text)
        return {tag: "\n".join(texts).strip() for tag, texts in found.items()}


def read_fight_club(text: str, name: str, reading: Reading) -> Listing:
    readers = {"monster": ("npcs", _creature), "npc": ("npcs", _creature), "pc": ("party", _creature)}
    readers |= {"spell": ("cards", _spell), "item": ("cards", _item)}
    by_role: dict[str, list[Imported]] = {}
    waiting = [_parsed(text, name)]
    while waiting:
        element = waiting.pop()
        if element.tag in readers and any(child.tag in ("name", "label") and child.text for child in element.children):
            role, convert = readers[element.tag]
            found = by_role.setdefault(role, [])
            found += [convert(element, Where(name, element.line))] if role != "cards" or reading.wants_cards else []
        else:
            if element.tag == "monster" and element.children:
                reading.report.warn(
                    Where(name, element.line), "this monster has no name, and is left out", "add <name>"
                )
            waiting += reversed(element.children)
    return Listing(by_role=by_role)


def _parsed(text: str, name: str) -> Element:
    """A bare `&`, or one of HTML's entities, is common in files that people edit."""
    skipped = text.count("\n", 0, text.find("<"))
    mended = _LOOSE_AMPERSAND.sub(
        lambda found: html.escape(html.unescape(found[0])) if found[0][0] == "&" else found[0], text
    )
    if text.count("<") > 2 * limits.NODES:
        raise Fault(f"this file is over the limit of {limits.NODES:,} nodes", "split it up", Where(name))
    parser, open_elements = expat.ParserCreate(), [Element("", {}, 1)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag.rpartition(":")[2].lower(), attributes, parser.CurrentLineNumber + skipped)
        if len(open_elements) > limits.NESTING:
            raise too_deep(Where(name, element.line))
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def end(tag: str) -> None:
        closed = open_elements.pop()
        if closed.tag in ("b", "i", "em", "strong", "u", "br"):  # inside a text, which goes on after it
            open_elements[-1].pieces.append("\n" if closed.tag == "br" else "".join(closed.pieces))

    def refuse_entity(*_: object) -> None:
        raise Fault("this XML defines entities of its own", "export it again without them", Where(name))

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.EntityDeclHandler = start, end, refuse_entity
    parser.CharacterDataHandler = lambda piece: open_elements[-1].pieces.append(piece)
    try:
        parser.Parse(mended.lstrip(), True)
    except expat.ExpatError as error:
        where = Where(name, error.lineno + skipped, error.offset + 1)
        raise Fault(
            f"this XML is damaged: {expat.ErrorString(error.code)}", "check the tags on this line", where
        ) from None
    return open_elements[0]


def _creature(element: Element, where: Where) -> Imported:
    fields = element.fields
    stated = {_RENAMED.get(key, key): value for key, value in others(fields, *_SECTIONS, *_BOOKKEEPING).items()}
    stated["description"], stated["source"] = _without_source(fields.get("description", ""))
    passages = []
    for child in element.children:
        if child.tag in _SECTIONS:
            passage = _passage(child)
            if child.tag == "trait" and passage.name.lower() in (*_AS_TRAITS, "source"):
                stated[passage.name.lower()] = passage.text
            elif child.tag == "legendary" and re.match(r"(legendary actions?|$)", passage.name, re.I):
                passages.append(passage._replace(name=""))
            else:
                passages.append(passage)
    entry = statblock.creature(where, fields.get("label") or fields["name"], stated, passages)
    if fields.get("label") and fields.get("name"):
        entry.setdefault("tags", fields["name"])  # of a character, its people and class
    slots = [figures.leading_number(count) or 0 for count in fields.get("slots", "").split(",")]
    spells = [name.strip() for name in fields.get("spells", "").split(",") if name.strip()]
    return statblock.with_spells(entry, spells, slots)


def _passage(element: Element) -> Passage:
    fields, section = element.fields, _SECTIONS[element.tag]
    name, text = fields.get("name", ""), fields.get("text", "" if element.children else element.text)
    if cost := _IN_NAME.search(name) if section == "action" else None:
        name, section = name.replace(cost[0], ""), statblock.section_named(cost[1]) or section
    if category := element.attributes.get("category"):
        is_regional = "region" in f"{name} {text[:600]}".lower() and "initiative count" not in text
        section = {"lair": "regional" if is_regional else "lair", "mythic": "mythic"}.get(category.lower(), section)
    if (limit := fields.get("recharge", "")) and not re.search(r"\(.*(\d|recharge)", name[:200], re.I):
        name += f" (Recharge {limit[1]})" if re.fullmatch(r"D[1-6]", limit) else f" ({limit.title()})"
    return Passage(section, name, text, _rolls(fields.get("attack", ""), text))


def _rolls(attacks: str, text: str) -> prose.ActionFigures:
    """`Bite|+5|1d6+3` serves where the prose has no attack."""
    _, bonus, damage = (attacks.partition("\n")[0].split("|") + ["", ""])[:3]
    if (to_hit := figures.leading_number(bonus)) is None or prose.read_action("", text).keys() & {"to_hit", "dc"}:
        return {}
    return {"to_hit": to_hit, "damage": figures.tidy_damage(re.sub(r"[()]", "", damage))}


def _without_source(text: str) -> tuple[str, str]:
    own, _, source = f"\n{text}".partition("\nSource:")
    return own.strip(), source.strip()


def _spell(element: Element, where: Where) -> Imported:
    fields = element.fields
    text, source = _without_source(fields.get("text", ""))
    stated = others(fields, "name", "text", "time", "roll") | {"casting_time": fields.get("time"), "source": source}
    stated["school"] = _SCHOOLS.get(school := fields.get("school", ""), school)
    return cards.spell(where, fields.get("name"), text, stated)


def _item(element: Element, where: Where) -> Imported:
    fields = element.fields
    text, source = _without_source(fields.get("text", ""))
    kind, harm = fields.get("type", ""), fields.get("dmgtype", "")
    rarity, _, attunement = fields.get("detail", "").partition("(")
    own = ("name", "text", "roll", "type", "magic", "detail", "dmg1", "dmg2", "dmgtype")
    stated = others(fields, *own) | {
        "kind": _ITEM_KINDS.get(kind, kind),
        "rarity": fields.get("rarity") or rarity.strip(" ,"),
        "attunement": attunement.rstrip(")").lower(),
        "damage": fields.get("dmg1") and f"{fields['dmg1']} {_DAMAGE_TYPES.get(harm, '')}",
        "two-handed damage": fields.get("dmg2"),
        "source": source,
    }
    return cards.card(where, fields.get("name"), text, stated)
