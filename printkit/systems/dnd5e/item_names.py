"""Finds items by their names as people type them: `+1 Longsword`, `greater healing potion`, `Scroll of Fireball`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from printkit.model.module import ItemBooks, Written
from printkit.schema.nodes import as_list
from printkit.systems.dnd5e import equipment

_Words = frozenset[str]

_LONGEST_NAME = 120
_WORD = re.compile(r"\+\d+|[^\W_]+")
_FILLERS = frozenset(("of", "the", "level", "ft", "x", "quaal"))  # the books' feather tokens are Quaal's
_SPELLINGS = {"armour": "armor", "grey": "gray", "staves": "staff", "glamored": "glamoured", "philtre": "philter"}
# Without one of these, words in another order are a plain thing: a climbing rope is no Rope of Climbing.
_MARK_OF_MAGIC = re.compile(r"[(,:+]|\s[-–]\s|\b(of|potions?|wands?|ioun|token|figurine)\b", re.I)
# The word in an item's name for which a weapon or an armor can stand, as in `Vicious Dagger`.
_GENERAL_WORDS = ("weapon", "armor", "ammunition", "sword", "axe", "arrow", "bow")
_PLATE = "plate armor"  # an item that is named so may be half plate
_SCROLLS = (
    re.compile(r"(?:spell )?scrolls?(?: of |\s*[:,–-]\s*|\s*\(| )(?P<spell>.+?)\)?", re.I),
    re.compile(r"(?P<spell>.+?) (?:spell )?scrolls?", re.I),
)
_A_LEVEL = re.compile(r"cantrip|(?:level )?(\d)(?:st|nd|rd|th)?(?:[ -]level)?(?: spell)?", re.I)
_AT_A_LEVEL = re.compile(
    r"(?P<spell>.+?)[ ,(]+(?:at )?(?P<level>cantrip|level \d|\d(?:st|nd|rd|th)(?:[ -]level)?)", re.I
)
_SLAYER_OF_A_KIND = re.compile(r"(?P<ammunition>.+ of) (?P<prey>[^\W\d_]+) slaying", re.I)
_NEAR = 0.8


def item_meant(name: str, books: ItemBooks) -> Written | None:
    if len(name) > _LONGEST_NAME:
        return None
    name = re.sub(r"(?i)(?<=flame)(?=tongue)", " ", re.sub(r"\+\s+(?=\d)", "+", name))
    if scroll := next(filter(None, (_scroll(spell, books) for spell in _spells_in(name))), None):
        return scroll
    if slayer := _slayer_of_a_kind(name, books):
        return slayer
    words, by_words = _words(name), _by_words(tuple(books.item_names))
    if words in by_words and _MARK_OF_MAGIC.search(name):
        return {"from": by_words[words], "name": re.sub(r"^(\w+), (\+\d)$", r"\2 \1", by_words[words])}
    return next(_as_equipment(words, by_words, books), None)


def item_nearly_meant(name: str, books: ItemBooks) -> str | None:
    """The name with its slips mended, if it then means an item."""
    for spell in _spells_in(name[:_LONGEST_NAME]):
        if scroll := _scroll(_nearest(spell.title(), books.spell_names), books):
            return str(scroll["name"])
    if not _MARK_OF_MAGIC.search(name):
        return None
    names = [*books.item_names, *(gear["name"] for gear in equipment.gear_of(books))]
    known = frozenset().union(*map(_words, names)) | _FILLERS
    mended = _WORD.sub(lambda word: _nearest(word[0].casefold(), known), name[:_LONGEST_NAME])
    meant = item_meant(mended, books)
    return str(meant["name"]) if meant else None


def _nearest(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(word, known, n=1, cutoff=_NEAR) if word[0].isalpha() else []
    return near[0] if near else word


def _words(name: str) -> _Words:
    words = _WORD.findall(name.casefold().replace("'", "").replace("’", ""))
    return frozenset([_SPELLINGS.get(word, word).removesuffix("s") for word in words]) - _FILLERS


@lru_cache(maxsize=8)
def _by_words(names: tuple[str, ...]) -> dict[_Words, str]:
    return {_words(name): name for name in reversed(names)}


def _spells_in(name: str) -> list[str]:
    return [found["spell"] for pattern in _SCROLLS if (found := pattern.fullmatch(name))]


def _scroll(spell_name: str, books: ItemBooks) -> Written | None:
    if level := _A_LEVEL.fullmatch(spell_name):
        return equipment.blank_scroll(int(level[1] or 0), books)
    if spell := books.spell_named(spell_name):
        return equipment.scroll_of(spell, books)
    said = _AT_A_LEVEL.fullmatch(spell_name)
    if said and (spell := books.spell_named(said["spell"])):
        return equipment.scroll_of(spell, books, int(re.sub(r"\D", "", said["level"]) or 0))
    return None


def _slayer_of_a_kind(name: str, books: ItemBooks) -> Written | None:
    """`Arrow of Dragon Slaying`, which keeps its prey in its name."""
    said = _SLAYER_OF_A_KIND.fullmatch(name)
    if said and (plain := item_meant(f"{said['ammunition']} Slaying", books)):
        return {**plain, "name": str(plain["name"]).replace("Slaying", f"{said['prey'].title()} Slaying")}
    return None


def _as_equipment(words: _Words, by_words: dict[_Words, str], books: ItemBooks) -> Iterator[Written]:
    """Each reading as an item and the weapon or armor that it is. Half plate is tried before plate."""
    spelt = [(_words(name), gear) for gear in equipment.gear_of(books) for name in equipment.names_of(gear)]
    for own, gear in sorted(spelt, key=lambda each: -len(each[0])):
        if not own < words:
            continue
        rest = words - own
        for general in ("", *_GENERAL_WORDS, *sorted(own), _PLATE):
            name = by_words.get(rest.union(general.split()))
            fits = as_list((name and books.item_named(name) or {}).get("fits"))
            if name and equipment.is_of_a_sort_with(gear, fits, books):
                picture = {} if fits == [gear["name"]] else {"icon": gear["icon"]}  # a flaming mace is no sword
                yield {"from": name, "name": _name_as(name, gear["name"]), "fits": gear["name"], **picture}


def _name_as(item: str, gear: str) -> str:
    """`+1 Longsword`, `Vicious Dagger` or `Flame Tongue (Longsword)`."""
    if bonus := re.fullmatch(r"\w+, (\+\d)", item):
        return f"{bonus[1]} {gear}"
    word = next((each for each in (_PLATE, *_GENERAL_WORDS) if _words(each) <= _words(item)), None)
    if _words(gear) <= _words(item):
        return item
    return re.sub(rf"\b{word}\b", gear, item, count=1, flags=re.I) if word else f"{item} ({gear})"
