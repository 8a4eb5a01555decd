"""Searches for monsters, spells, items, cards and icons. The user's own bestiary and spellbook come first."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from printkit.art import icons, pictures
from printkit.diagnostics import Report
from printkit.read.borrowing import fits_from_5e
from printkit.read.library.library import Kind
from printkit.read.library.name_index import Index
from printkit.read.sources import Sources
from printkit.schema.fields import Keys
from printkit.schema.nodes import plain_key
from printkit.studio.access import files_for
from printkit.studio.built_entries import spell_level
from printkit.studio.forms import Forms, css, value_of
from printkit.studio.search import Candidate, best_matches
from printkit.studio.typed import line

Entry = dict[str, Any]
_FIRST_FOUND = 60
_MOST_ICONS = 240
# The 2014 stat blocks give a caster's ability, and not its class.
_CASTS_AS = {"int": "wizard", "wis": "cleric druid"}


def find(kind: str, words: str, encounter: Path, tree: Any, forms: Forms) -> dict[str, Any]:
    """The best matches, and the `total` that there are. A `kind` such as `all-spells` leaves none out."""
    rules, books = forms.rules, (value_of(tree, "bestiary"), value_of(tree, "spellbook"))
    sources = Sources(rules, *books, encounter, files_for(forms.folder, encounter), Report())
    if are_spells := kind.endswith(("spells", "items", "cards")):
        entries = _cards(kind.removeprefix("all-"), sources)
    else:
        entries = [*_own(sources.bestiary, rules.creature), *_built_in(sources, "creatures")]
    candidates: dict[Candidate, Entry] = {}
    for entry in entries:
        candidates.setdefault(_as_spell(entry) if are_spells else _as_monster(entry), entry)
    matches = best_matches(list(candidates), words, are_spells)
    found = [candidates[each] for each in matches]
    if kind.endswith(("items", "cards")) and (meant := _item_meant(words, sources)):
        found = [meant, *(entry for entry in found if entry["name"] != meant["name"])]
    shown = found if kind.startswith("all-") else found[:_FIRST_FOUND]
    described = _spell if are_spells else _monster
    return {"found": [described(entry, forms) for entry in shown], "total": len(found)}


def _cards(kind: str, sources: Sources) -> list[Entry]:
    """`cards` are both of the others. A rule set's own cards may stand among a creature's spells too."""
    own = [
        entry
        for entry in _own(sources.spellbook, sources.rules.card)
        if kind == "cards" or sources.is_an_item(entry) == (kind == "items")
    ]
    cards = [entry for entry in _built_in(sources, "cards") if kind != "spells" or "library_tags" not in entry]
    return [*own, *(() if kind == "items" else _built_in(sources, "spells")), *cards]


def _item_meant(words: str, sources: Sources) -> Entry | None:
    """What no book lists by that name, such as `+1 longsword`."""
    if not (
        meant := sources.item_named(words)
        if sources.has_item(words)
        else sources.rules.module.item_meant(words, sources)
    ):
        return None
    base = str(meant.get("from", ""))
    own = {"is_own": sources.spellbook.find(meant["name"]) is not None}
    return (sources.item_named(base) or sources.spell_named(base) or {}) | meant | own


def _own(index: Index, keys: Keys) -> Iterable[Entry]:
    for name in index.names:
        entry = {keys.key_for(key) or key: value for key, value in index.find(name).items()}
        yield entry | {"name": name, "is_own": True}


def _built_in(sources: Sources, kind: Kind) -> Iterable[Entry]:
    """The entries of the rule set's libraries. Another game's are offered only if some of their figures fit."""
    for entry, library in sources.libraries.entries(kind):
        if not library.written_for:
            yield entry | {"summary": sources.libraries.summary(entry, library)}
        elif sources.rules.from_5e or sources.rules.has_spells:
            yield entry | {"library_tags": library.tags().get(entry["name"], [])}


def _as_monster(entry: Entry) -> Candidate:
    tags = [line(entry.get(key)) for key in ("size", "type", "tags", "class", "rank", "role")]
    if entry.get("slots") and entry.get("type") == "humanoid":
        tags.append(_CASTS_AS.get(line(entry.get("casting")), ""))
    return Candidate(entry["name"], " ".join(tags), line(entry.get("cr")))


def _as_spell(entry: Entry) -> Candidate:
    tags = [line(entry.get(key)) for key in ("school", "kind", "rarity", "damage", "cost", "applies", "zone")]
    tags += [
        key
        for key in ("ritual", "concentration", "healing", "attunement", "curse")
        if entry.get(key) not in (None, "false")
    ]
    tags += entry.get("library_tags", [])
    return Candidate(entry["name"], " ".join(tags), line(entry.get("level")))


def _monster(entry: Entry, forms: Forms) -> dict[str, Any]:
    """A 5e monster's AC or HP is shown only where it would print."""
    picture, rules = pictures.for_creature(entry["name"][:], None, line(entry.get("type"))), forms.rules
    kept = [key for key in ("ac", "hp") if "written_for" not in entry or fits_from_5e(key, rules.creature, True, rules)]
    figures = [f"{key.upper()} {line(entry[key]).partition(' ')[0]}" for key in ("cr", *kept) if entry.get(key)]
    about = " ".join(line(entry.get(key)) for key in ("size", "type")).strip().capitalize()
    return _found(entry, picture, about, entry.get("summary") or figures, forms)


def _spell(entry: Entry, forms: Forms) -> dict[str, Any]:
    school, damage = line(entry.get("school")), line(entry.get("damage") or entry.get("healing"))
    kind, level = line(entry.get("kind")), spell_level(entry.get("level"))
    picture = pictures.for_thing(entry["name"][:], kind or "spell", school, line(entry.get("damage")))
    gist = ((school or kind).capitalize(), line(entry.get("range")), damage, line(entry.get("applies")))
    if (rarity := plain_key(line(entry.get("rarity")))) in forms.theme.colors:
        picture = pictures.Picture(picture.icon, rarity)
    cursed = "Cursed" if entry.get("curse") else None
    figures = [level, line(entry.get("rarity")).capitalize(), cursed, entry.get("ap") and f"{line(entry['ap'])} AP"]
    return _found(entry, picture, " · ".join(filter(None, gist)), list(filter(None, figures)), forms)


def _found(entry: Entry, picture: pictures.Picture, about: str, figures: list[str], forms: Forms) -> dict[str, Any]:
    own_icon = line(entry.get("icon"))
    return {
        "name": entry["name"],
        "icon": own_icon if own_icon and own_icon in icons.names() else picture.icon,
        "color": css(picture.color, forms.theme),
        "about": " · ".join(filter(None, ("Your own" if entry.get("is_own") else "", about))),
        "figures": figures,
    }


def find_icons(words: str) -> dict[str, Any]:
    """The pictures that printkit would choose for these words, and then those whose names hold them."""
    wanted = words.casefold().split()
    chosen = [pictures.for_creature(words).icon, pictures.for_thing(words, "card").icon] if wanted else []
    names = [name for name in icons.names() if all(word in name for word in wanted)]
    names.sort(key=lambda name: not set(wanted) <= set(name.replace(":", "-").split("-")))
    unsure = {pictures.for_creature("").icon, pictures.for_thing("", "card").icon}
    found = list(dict.fromkeys([*(name for name in chosen if name not in unsure), *names]))
    return {"found": found[:_MOST_ICONS], "total": len(found)}
