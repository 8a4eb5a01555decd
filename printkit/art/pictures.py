"""Chooses a picture and a colour for a creature or a thing. A choice depends on the arguments alone."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from functools import lru_cache

from printkit.art.game_icons import PREFIX
from printkit.art.word_lists import Match, Words, exactly, inside_a_word, last_phrase, table, words_of
from printkit.frozen import frozen_value

_KINDS = ("peoples", "creatures")
_CREATURES = (*_KINDS, "roles")
_THINGS = ("things", "qualities")
# The word before one of these names its prey, its mount or its god.
_DEALS_WITH = {"hunter", "slayer", "killer", "rider", "tamer", "keeper", "catcher", "handler", "cultist", "priest"}
_GROUPS = {"swarm", "pack", "horde", "flock", "herd"}
_HAS_NO_TRADE = {"beast", "dragon", "ooze", "plant"}
_OWN_COLORS = ("red", "blue", "teal", "amber", "purple", "green", "rose", "navy", "brown", "orange", "sky", "charcoal")


@frozen_value
class Picture:
    icon: str
    color: str


@lru_cache(maxsize=4096)
def for_creature(name: str, base: str | None = None, type: str | None = None) -> Picture:
    """`base` is the built-in monster that it was made from."""
    words, base_words = words_of(name), words_of(base or "")
    picture = _picture(_creature_matches(words, base_words, words_of(type or "")), words)
    if _shares_its_kinds_look(words, base_words):
        return Picture(picture.icon, _own_color(words, unlike=picture.color))
    return picture


def _shares_its_kinds_look(words: Words, base: Words) -> bool:
    """True for "Scarred Orc", or an orc called Grok: it has its kind's picture, and no word gives it a colour."""
    if not words or words == base or exactly(words, *_CREATURES):
        return False
    kind = last_phrase(words, *_KINDS)
    if not (kind or base):
        kind = last_phrase(words, "roles")
    # A red dragon stays red under any name.
    inherited = base if not kind and last_phrase(base, "creatures") else ()
    return bool(kind or base) and table("tints").keys().isdisjoint((*(kind.rest if kind else ()), *inherited))


def _own_color(words: Words, unlike: str) -> str:
    statures = table("statures")
    told = (statures[word][0].colors[0] for word in words if word in statures)
    others = [color for color in _OWN_COLORS if color != unlike]
    return next((color for color in told if color != unlike), others[_checksum(" ".join(words)) % len(others)])


def _creature_matches(words: Words, base: Words, type: Words) -> Iterator[Match | None]:
    """The word lists' matches for a creature, from the surest sign to the weakest."""
    yield exactly(words, *_CREATURES)
    own = _without_prey(words)
    head = _head(own)
    yield last_phrase(head, *_KINDS)
    if made_from := last_phrase(base, *_KINDS) or last_phrase(base, "roles"):
        yield Match(made_from.entries, ())
    files = _KINDS if _HAS_NO_TRADE.intersection(type) else _CREATURES
    yield last_phrase(head, *files)
    yield last_phrase(own, *files)
    yield inside_a_word(own, *files)
    # "humanoid (goblinoid)" tells more in its brackets, and "swarm of tiny beasts" in its first word.
    by_type = last_phrase(type, "peoples") if "humanoid" in type else None
    by_type = by_type or exactly(type[:1], "types") or last_phrase(type, "types") or last_phrase(type, *_KINDS)
    yield Match(by_type.entries if by_type else table("types")["unknown"], words)


def _head(words: Words) -> Words:
    """What stands before "of": a priest of the spider queen is a priest. A swarm of bees is bees."""
    head = words[: words.index("of")] if "of" in words else words
    return words if _GROUPS.intersection(head) else head


def _without_prey(words: Words) -> Words:
    following = (*words[1:], "")
    return tuple(
        word
        for word, after in zip(words, following, strict=False)
        if after.removesuffix("s") not in _DEALS_WITH or not exactly((word,), "creatures")
    )


@lru_cache(maxsize=1024)
def for_hero(name: str, class_: str | None = None, player: str | None = None) -> Picture:
    """A hero's picture, by the first class that `class_` names, or else that of a `player`."""
    words = words_of(name)
    classes = (_first_class(words_of(text or "")) for text in (class_, player))
    by_name = last_phrase(words, "heroes")
    found = next(filter(None, classes), by_name) or Match(table("heroes")["unknown"], ())
    return _chosen(Match(found.entries, ()), name.casefold())


def _first_class(words: Words) -> Match | None:
    pairs_then_words = (words[at : at + length] for at in range(len(words)) for length in (2, 1))
    return next(filter(None, (exactly(phrase, "heroes") for phrase in pairs_then_words)), None)


def for_thing(name: str, kind: str, school: str | None = None, damage_type: str | None = None) -> Picture:
    """`kind` is card, spell, item, action, zone, terrain, status, hazard or treasure."""
    return _thing(words_of(name), kind, words_of(f"{school or ''} {damage_type or ''}"))


@lru_cache(maxsize=4096)
def _thing(words: Words, kind: str, nature: Words) -> Picture:
    return _picture(_thing_matches(words, kind, nature), words)


def _thing_matches(words: Words, kind: str, nature: Words) -> Iterator[Match | None]:
    if kind == "spell":
        # Books put a wizard's name before some spells.
        yield exactly(words, "spells") or (exactly(words[1:], "spells") if len(words) > 2 else None)
    yield exactly(words, *_THINGS)
    if kind in ("card", "action"):
        yield exactly(words, "spells")
    for part in (_head(words), words):
        yield last_phrase(part, "things")
        yield last_phrase(part, "qualities")
    yield last_phrase(words, *_KINDS)
    yield inside_a_word(words, *_THINGS)
    yield last_phrase(nature, "qualities")
    yield last_phrase(words, "kinds") if kind not in ("spell", "status") else None
    yield exactly((kind,), "kinds") or exactly(("card",), "kinds")


def _picture(matches: Iterator[Match | None], words: Words) -> Picture:
    return _chosen(next(filter(None, matches)), " ".join(words))


def _chosen(match: Match, name: str) -> Picture:
    """One of the pictures that match. The name decides."""
    lot, which = divmod(_checksum(name), len(match.entries))
    icon, colors = match.entries[which]
    tints = table("tints")
    colors = next((tints[word][0].colors for word in match.rest if word in tints), colors)
    return Picture(PREFIX + icon, colors[lot % len(colors)])


def _checksum(name: str) -> int:
    """The same on every machine, which `hash` is not."""
    return zlib.crc32(name.encode(errors="replace"))
