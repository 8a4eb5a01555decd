"""Creatures by name: any letter case, plurals, and the short forms such as `4 wolves`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from printkit.diagnostics import Where
from printkit.schema.nodes import mapping, scalar, where_of

_PLURALS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("mice", "mouse")),
    *(("i", "us"), ("ae", "a"), ("es", "is"), ("en", ""), ("n", "ni"), ("eet", "eeti")),
)
_COUNTED = (
    re.compile(r"(?P<count>[+-]?\d+)\s*(?::|[x×]\s|\s)\s*(?P<name>\S.*)", re.I | re.S),
    re.compile(r"(?P<name>.*?\S)\s*(?:\s\(?[x×]|×|\*)\s*(?P<count>\d+)\)?", re.I | re.S),
)
_WITHOUT_MARKS = str.maketrans("-_,()[]", " " * 7, "'’")
_ONE_TO_TEN = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER_WORDS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_ONE_TO_TEN, 1)}
_COUNTED_THINGS = (
    re.compile(rf"(?P<count>\d+|(?:{'|'.join(_NUMBER_WORDS)})\b)\s*(?:[x×]\s|×|\s)\s*(?P<name>\S.*)", re.I),
    _COUNTED[1],
    re.compile(r"(?P<name>.*\S)\s*\((?P<count>\d+)\)"),
)


class Counted(NamedTuple):
    name: str
    how_many: str


class Index:
    """The first creature of a name wins."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._entries: dict[str, Any] = {}

    def add(self, name: str | None, entry: Any) -> None:
        if name and (plain := _plain(name)) not in self._entries:
            self._entries[plain] = entry
            self.names.append(name)

    def add_other_name(self, name: str, entry: Any) -> None:
        """A name that finds an entry, and is not listed."""
        self._entries.setdefault(_plain(name), entry)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._entries.values())

    def has(self, name: str) -> bool:
        """True for this very name, and not for its plural."""
        return _plain(name) in self._entries

    def find(self, name: str) -> Any:
        return next((self._entries[form] for form in _singulars(_plain(name)) if form in self._entries), None)


def _plain(name: str) -> str:
    return " ".join(name.casefold().translate(_WITHOUT_MARKS).split())


def _singulars(name: str) -> Iterator[str]:
    yield name
    head, of, rest = name.partition(" of ")
    yield from (head.removesuffix(plural) + one + of + rest for plural, one in _PLURALS if head.endswith(plural))


def counted(text: str) -> Counted | None:
    """`2 potions`, `two potions`, `potion x2` or `potion (2)`. The `+1` of a sword is no count."""
    for pattern in _COUNTED_THINGS if len(text) <= 300 else ():
        if found := pattern.fullmatch(text.strip()):
            return Counted(found["name"], str(_NUMBER_WORDS.get(found["count"].casefold(), found["count"])))
    return None


def named(key: str, figures: dict[str, Any]) -> Any:
    """`Goblin: {hp: 12}` is a goblin if there is such a creature, and otherwise a new one."""
    head = {"count": key} if key.isdigit() else {"name": key, "from_if_known": key}
    return mapping(where_of(key) or Where(""), {**head, **figures})


def shorthand(entry: Any, key_for: Callable[[str], str | None], is_known: Callable[[str], bool]) -> Any:
    """`4 Wolf`, `Wolf x4`, `4: Wolf`, `Wolf: 4` and `Wolf`, spelt out as `from` and `count`."""
    where = where_of(entry) or Where("")
    if isinstance(entry, dict) and len(entry) == 1 and not key_for(key := next(iter(entry))):
        value = entry[key]
        if key.isdigit() and isinstance(value, str):
            return mapping(where, {"from": value, "count": key})
        if isinstance(value, str) and value.isdigit():
            return mapping(where, {"from": key, "count": value})
        if isinstance(value, dict):
            return named(key, value)
    if not isinstance(entry, str):
        return entry
    for pattern in () if len(entry) > 300 or is_known(entry) else _COUNTED:
        if found := pattern.fullmatch(entry.strip()):
            return mapping(where, {"from": scalar(found["name"], where), "count": found["count"]})
    return mapping(where, {"from": entry})
