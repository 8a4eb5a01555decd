"""Matches what is typed in a finder, such as `firebolt`, `3rd level wizard` or `undead cr2`, best first."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction

from printkit.read.library.name_index import Index

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_RATING = r"\d{1,2}/[1-9]|\d{0,2}[.,]\d{1,3}|\d{1,2}"
_CHALLENGE = re.compile(rf"\b(?:cr|challenge(?: rating)?)\W*?({_RATING})(?: ?(?:[-–]|to) ?({_RATING}))?")
_LEVEL_WORD = r"(?:level|lvl|lv|l)"
_LEVEL = re.compile(
    rf"\b(?:{_LEVEL_WORD}\W*(\d)|(\d)(?:st|nd|rd|th)?(?:\W*{_LEVEL_WORD})?|({'|'.join(_ORDINALS)})\W*level|cantrips?)\b"
)
_SAYS_NOTHING = {"spell", "spells", "monster", "monsters", "cr", "level"}


@dataclass(frozen=True)
class Candidate:
    name: str
    tags: str  # other words that find it: its type, its school, its classes
    grade: str  # a monster's CR, or a spell's level


@dataclass(frozen=True)
class _Query:
    words: list[str]
    grades: tuple[Fraction, Fraction] | None = None  # the lowest and the highest

    def allows(self, grade: str) -> bool:
        if self.grades is None:
            return True
        found = re.match(_RATING, "0" if grade.casefold() == "cantrip" else grade)
        return found is not None and self.grades[0] <= _number(found[0]) <= self.grades[1]


def best_matches(candidates: Sequence[Candidate], typed: str, are_spells: bool) -> list[Candidate]:
    """Equally good ones stay in the order given. If nothing matches, the names that are spelt most alike do."""
    by_name = Index()
    for each in candidates:
        by_name.add(each.name, each)
    distinct = [each for each in candidates if by_name.find(each.name) is each]
    query = _query(typed, are_spells)
    allowed = [each for each in distinct if query.allows(each.grade)]
    ranks = {each: rank for each in allowed if (rank := _rank(each, query.words)) is not None}
    if exact := by_name.find(typed):
        ranks[exact] = (-1,)
    if ranks:
        return sorted(ranks, key=ranks.__getitem__)
    spelt = {"".join(_words(each.name)): each for each in allowed}
    return [spelt[name] for name in get_close_matches("".join(query.words), spelt, n=5, cutoff=0.75)]


def _query(typed: str, are_spells: bool) -> _Query:
    text = typed.casefold().replace("½", "1/2").replace("¼", "1/4").replace("⅛", "1/8")
    found = (_LEVEL if are_spells else _CHALLENGE).search(text)
    rest = text.replace(found[0], " ") if found else text
    words = [word for word in _words(rest) if word not in _SAYS_NOTHING]
    if not found:
        return _Query(words or _words(rest))
    if are_spells:
        level = Fraction(_ORDINALS.index(found[3]) + 1 if found[3] else found[1] or found[2] or 0)
        return _Query(words, (level, level))
    ends = _number(found[1]), _number(found[2] or found[1])
    return _Query(words, (min(ends), max(ends)))


def _number(text: str) -> Fraction:
    return Fraction(text.replace(",", "."))


def _words(text: str) -> list[str]:
    bare = "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", re.sub("['’]", "", bare))


def _rank(candidate: Candidate, wanted: list[str]) -> tuple[int, ...] | None:
    """Lower is better. Of names that match alike, the one with fewer further words wins."""
    if not wanted:
        return (0,)
    name, tags = _words(candidate.name), _words(candidate.tags)
    if "".join(name) == "".join(wanted):
        return (0,)
    misses = [_distance(word, name, tags) for word in wanted]
    if None in misses:
        return None
    is_by_name = any(word in "".join(name) for word in wanted)
    return 1 + sum(filter(None, misses)), len(name) * is_by_name, not "".join(name).startswith(wanted[0])


def _distance(word: str, name: list[str], tags: list[str]) -> int | None:
    forms = {word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ves$", "f", word)} - {""}
    ways = (
        not forms.isdisjoint(name),
        any("".join(name[at:]).startswith(word) for at in range(len(name))),
        not forms.isdisjoint(tags),
        any(word in each for each in name),
        any(tag.startswith(word) for tag in tags),
    )
    return ways.index(True) if any(ways) else None
