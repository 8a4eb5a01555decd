"""The word lists in choices/, and how a name is matched against them.

A line reads `icon colour: phrase, phrase`. It may offer several colours, as `blue/navy`, and a phrase may stand on
several lines.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from printkit.files import shipped

Words = tuple[str, ...]

_LONGEST_PHRASE = 4
_MOST_WORDS = 24  # more than any name has; it bounds the search
_LONGEST_WORD = 30
_IRREGULAR = {"mice": "mouse", "geese": "goose", "fungi": "fungus", "larvae": "larva", "cyclopes": "cyclops"}
_PLURALS = (("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("s", ""), ("es", ""), ("i", "us"))
_ENDINGS = ("ling", "lings", "kin", "folk", "man", "men", "born", "spawn", "let", "oid", "ish", "ed", "y")
_SURE_LENGTH = 4  # a shorter word turns up inside others by chance: the ant in "tyrant"


class Entry(NamedTuple):
    icon: str
    colors: tuple[str, ...]


class Match(NamedTuple):
    entries: list[Entry]
    rest: Words  # the name's other words


@lru_cache(maxsize=4096)
def words_of(name: str) -> Words:
    """The words of a name, without case, accents, apostrophes, punctuation or numbers."""
    bare = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    return tuple(re.findall(r"[^\W\d_]+", bare)[:_MOST_WORDS])


def choice_lines(file: str) -> Iterator[tuple[str, Words]]:
    """Each line of a word list, as its picture and its phrases."""
    for line in shipped.text(shipped.PACKAGE / "art" / "choices" / f"{file}.txt").splitlines():
        if line and not line.startswith("#"):
            picture, phrases = line.split(": ")
            yield picture, tuple(phrases.split(", "))


@cache
def table(*files: str) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for file in files:
        for picture, phrases in choice_lines(file):
            icon, colors = picture.split()
            entry = Entry(icon, tuple(colors.split("/")))
            for phrase in phrases:
                found.setdefault(phrase, []).append(entry)
    return found


@lru_cache(maxsize=4096)
def exactly(words: Words, *files: str) -> Match | None:
    """The entry for just these words, or for their singular."""
    known = table(*files)
    return next((Match(known[form], ()) for form in _forms(" ".join(words)) if form in known), None)


def _forms(phrase: str) -> Words:
    singulars = (phrase.removesuffix(plural) + single for plural, single in _PLURALS if phrase.endswith(plural))
    return (phrase, _IRREGULAR.get(phrase, phrase), *singulars)


@cache
def _last_words(files: Words) -> frozenset[str]:
    return frozenset(phrase.rpartition(" ")[2] for phrase in table(*files))


@lru_cache(maxsize=4096)
def _may_end_a_phrase(word: str, files: Words) -> bool:
    """Most words end none, and ruling them out at once keeps a deck of thousands quick."""
    return not _last_words(files).isdisjoint(_forms(word))


def last_phrase(words: Words, *files: str) -> Match | None:
    """The known phrase that ends last, since that says what a thing is: a spider demon is a demon."""
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - _LONGEST_PHRASE), end) if _may_end_a_phrase(words[end - 1], files) else ():
            if found := exactly(words[start:end], *files):
                return Match(found.entries, words[:start] + words[end:])
    return None


def inside_a_word(words: Words, *files: str) -> Match | None:
    """A known word that ends a longer one, as in "frostwolf", or else starts it, as in "sporeling"."""
    for at in reversed(range(len(words))):
        if found := _compound(words[at], files):
            return Match(found.entries, words[:at] + found.rest + words[at + 1 :])
    return None


@lru_cache(maxsize=4096)
def _compound(word: str, files: Words) -> Match | None:
    cuts, tints = range(3, len(word) if len(word) <= _LONGEST_WORD else 0), table("tints")
    for front, back in ((word[:cut], word[cut:]) for cut in cuts):
        if (len(back) >= _SURE_LENGTH or front in tints) and (found := exactly((back,), *files)):
            return Match(found.entries, (front,))
    for front, back in ((word[:cut], word[cut:]) for cut in reversed(cuts)):
        if (len(front) > _SURE_LENGTH or back in _ENDINGS) and (found := exactly((front,), *files)):
            return Match(found.entries, (back,))
    return None
