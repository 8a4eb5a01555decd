"""The one builder of creatures. All that a reader hands it becomes a field, a trait of its own, or a remark."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from printkit import limits
from printkit.diagnostics import Where, quoted
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import doubts, figures, markup, prose
from printkit.read.formats.shared.prose import ActionFigures
from printkit.schema import values
from printkit.schema.keys import ACTION, TRAIT
from printkit.schema.nodes import Map, mapping, plain_key

# Each section of a stat block: its heading, and the cost of what stands in it. With no cost, those are traits.
SECTIONS = {
    "trait": ("Note", None),
    "action": ("Action", "action"),
    "bonus": ("Bonus", "bonus"),
    "reaction": ("Reaction", "reaction"),
    "legendary": ("Legendary Actions", "legendary"),
    "mythic": ("Mythic Actions", "legendary"),
    "villain": ("Villain Actions", "legendary"),
    "lair": ("Lair action", "lair"),
    "regional": ("Regional Effects", None),
}
_OPENINGS = {"mythic": "Mythic action.", "villain": "Villain action.", "regional": "Regional effect."}
_SECTION_WORDS = {
    **{"bonus": "bonus", "reaction": "reaction", "legendary action|legendary$": "legendary", "mythic": "mythic"},
    **{"villain": "villain", "lair action": "lair", "regional": "regional"},
    **{"action|attacks?$|spell": "action", "trait|abilities|feature": "trait"},
}
_PICTURES = ("image", "portrait", "picture", "img", "token")
_LORE = ("description", "desc", "lore", "notes", "note", "flavor", "flavor_text")
_CATALOGUE = ("source", "page", "environment", "environments", "habitat")  # kept, but of no use in a fight
_LONGEST_NOTES = 500
_LONGEST_PASSAGE = limits.TEXT - 1_000  # which leaves room for the words that are put before it


class Passage(NamedTuple):
    """`section` is a key of `SECTIONS`. `figures` are those that the source gives apart from the prose."""

    section: str
    name: str
    text: str
    figures: ActionFigures = {}


class Base(NamedTuple):
    """The creatures that one starts from, and the changes to their lists and their lines of text."""

    names: Sequence[str] = ()
    adding: Sequence[Passage] = ()
    removing: Sequence[Passage] = ()
    appending: Mapping[str, Any] = {}


def section_named(title: str) -> str | None:
    title = title.lower().replace("_", " ").strip(" :.")
    return next((section for words, section in _SECTION_WORDS.items() if re.search(rf"\b({words})", title)), None)


def creature(
    where: Where, name: object, stated: Mapping[str, object], passages: Sequence[Passage], base: Base | None = None
) -> Imported:
    """A creature's entry. `stated` holds all else that the block says, each under the label that it has there."""
    base, entry = base or Base(), Imported.at(where)
    entry.update({"name": markup.words(text_of(name))[:300], "from": next(iter(base.names), None)})
    entry["from+"] = list(base.names[1:])
    spare = _read_figures(stated, entry)
    for label, more in base.appending.items():
        if (key := figures.field_for(label)) in ("resistances", "immunities", "vulnerabilities", "senses", "languages"):
            entry[f"{key}+"] = ", ".join(filter(None, [entry.get(f"{key}+"), markup.words(text_of(more))]))
        else:
            spare += _read_figures({label: more}, entry)
    # A creature's own traits replace those of its base, which a spare line must not do.
    own, added = (list(passages), [*spare, *base.adding]) if base.names else ([*spare, *passages, *base.adding], [])
    for suffix, listed in (("", own), ("+", added)):
        entry["traits" + suffix], entry["actions" + suffix] = _sorted(listed, entry)
    for key, items in zip(("traits-", "actions-"), _sorted(base.removing, Imported.at(where)), strict=True):
        entry[key] = [mapping(where, {"name": item["name"]}) for item in items]
    entry["written_for"] = "5e"
    return entry.without_blanks()


def with_spells(entry: Imported, names: Sequence[str], slots: Sequence[int]) -> Imported:
    """Spells that a file lists apart from the prose. Those that the prose names are not repeated."""
    passages = [*entry.get("traits", ()), *entry.get("actions", ())]
    said = " ".join(each.get("text", "") for each in passages)[: limits.TEXT].casefold()
    if unsaid := [name for name in list(dict.fromkeys(names))[: limits.SPELLS] if name.casefold() not in said]:
        if any("spellcasting" in each["name"].lower() for each in passages):
            entry.setdefault("traits", []).append(
                mapping(entry.where, {"name": "Other spells", "text": ", ".join(unsaid)})
            )
        else:
            entry["spells"] = [mapping(entry.where, {"name": name}) for name in unsaid]
    if any(slots) and "slot" not in said:
        entry["slots"] = [min(max(count, 0), limits.USES) for count in slots[:9]]
    return entry


def text_of(value: object) -> str:
    """Any value of a file, as words."""
    if isinstance(value, dict):
        pairs = ((str(key), text_of(item)) for key, item in value.items())
        return ", ".join(key if text == "yes" else f"{key}: {text}" for key, text in pairs if text)
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(text_of, value)))
    return "" if value is None or value is False else "yes" if value is True else str(value).strip()


def others(raw: Mapping[str, object], *known: str) -> dict[str, object]:
    """A mapping without the keys that a reader has dealt with, so that a key it never heard of is still printed."""
    return {key: value for key, value in raw.items() if key not in known}


def has_a_place(label: str) -> bool:
    """Whether what stands under this label is anything but a further trait."""
    return bool(figures.field_for(label)) or plain_key(label) in (*_PICTURES, *_LORE, *_CATALOGUE) or label[:2] == "x-"


def heading(label: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", label).strip(" :")
    return spaced.upper() if spaced in ("ac", "hp", "cr", "xp", *figures.SCORES) else spaced[:1].upper() + spaced[1:]


def _read_figures(stated: Mapping[str, object], entry: Imported) -> list[Passage]:
    """Puts a block's figures in the entry, and gives back as passages what has no field."""
    spare = []
    # A proficiency bonus is checked against the challenge, wherever that stands.
    for label, value in sorted(stated.items(), key=lambda item: figures.field_for(item[0]) == "proficiency"):
        key, text = figures.field_for(label), text_of(value)
        if not text:
            continue
        if plain_key(label) in _PICTURES:
            entry.picture = entry.picture or text
        elif plain_key(label) in _LORE:
            _keep_lore(markup.styled(text), entry)
        elif plain_key(label) in _CATALOGUE or label.lower().startswith("x-"):
            entry["x-" + plain_key(label).removeprefix("x_")] = markup.words(text)
        elif key is None:
            spare += [] if values.is_blank(markup.words(text)) else [Passage("trait", heading(label), text)]
        elif left := _read_figure(key, label, markup.words(text), entry):
            spare.append(Passage("trait", heading(label), left))
    return spare


def _read_figure(key: str, label: str, text: str, entry: Imported) -> str:
    if values.is_blank(text.strip("-–—⏤ ")):
        return ""
    left = figures.read(key, text, entry)
    is_expected = key in ("ac", "hp", "legendary", *figures.SCORES) or (key == "cr" and re.match(r"\w\b", text))
    if is_expected and key not in entry:
        message = (
            f"{quoted(entry['name'])} has {quoted(text)} for {heading(label)}, which is no figure, so it is a blank"
        )
        entry.warn(message, "give the score itself, like 16 for +3" if key in figures.SCORES else "give one number")
        if entry["from"] and key not in ("cr", "legendary"):
            entry[key] = "?"  # a blank, and not the figure of its base
    return left


def _keep_lore(text: str, entry: Imported) -> None:
    if len(text) <= _LONGEST_NOTES:
        entry["notes"] = "\n".join(filter(None, [entry.get("notes"), text]))
        return
    entry["x-description"] = "\n".join(filter(None, [entry.get("x-description"), text]))
    message = f"the description of {quoted(entry['name'])} is too long for a card, and is not printed"
    entry.note(message, "put what the fight needs in `notes`")


def _sorted(passages: Sequence[Passage], entry: Imported) -> tuple[list[Map], list[Map]]:
    traits: list[dict[str, object]] = []
    actions: list[ActionFigures] = []
    for section, written_name, written_text, stated in passages:
        title, cost = SECTIONS[section]
        name, text = markup.words(written_name[:2_000]), within_limit(markup.styled(written_text), entry)
        if section in ("legendary", "villain") and not name and (uses := prose.legendary_uses(text)):
            entry["legendary"] = uses
            in_lair = re.search(r"\d \(\d in lair\)", text, re.I)
            traits += [{"name": "Legendary uses", "text": in_lair[0]}] if in_lair else []
        elif not re.search(r"\w", name + text):
            continue
        elif not name and (section not in ("action", "bonus", "reaction", "lair") or "initiative count" in text[:80]):
            traits.append({"name": title, "text": text})
        elif cost is None and "spellcasting" not in name.lower():
            traits.append(_trait(name.rstrip(".:") or title, _opened(section, text)))
        else:
            action = prose.read_action(name or title, text) | stated
            action["text"] = _opened(section, action.get("text", ""))
            if "damage" in action and (odd := doubts.unlike_its_dice(text)):
                entry.warn(f"in {quoted(action['name'])}, {odd} is not the average of its dice", "check both")
            if cost and cost != "action":
                action["cost"] = cost
            actions.append(action)
    prose.add_multiattack_counts(actions)
    return [mapping(entry.where, each) for each in traits], [
        mapping(entry.where, _fitted(dict(each))) for each in actions
    ]


def _fitted(action: dict[str, object]) -> dict[str, object]:
    """A stated figure that its field cannot hold is printed instead."""
    for key, value in list(action.items()):
        if key in ACTION and type(value) is int and not ACTION[key].least <= value <= ACTION[key].most:
            action["text"] = f"{action['text']} ({heading(key)}: {action.pop(key)})".strip()
    return action


def _opened(section: str, text: str) -> str:
    return f"{_OPENINGS.get(section, '')} {text}".strip()


def _trait(name: str, text: str) -> dict[str, object]:
    uses = re.search(r"\(([1-9]\d?) ?/ ?day\b", name, re.I)
    is_bonus = re.match(r"as a bonus action\b|[^.]{0,120}\bas a bonus action\b", text, re.I)
    found: dict[str, object] = {"name": name, "text": text, "cost": "bonus" if is_bonus else None}
    found |= {"uses": int(uses[1]), "per": "day"} if uses else {}
    return {key: value for key, value in found.items() if key in TRAIT}


def within_limit(text: str, entry: Imported) -> str:
    if len(text) > _LONGEST_PASSAGE:
        message = f"a passage of {quoted(entry.get('name'))} is cut at the limit of {_LONGEST_PASSAGE:,} characters"
        entry.warn(message, "shorten it")
    return text[:_LONGEST_PASSAGE]
