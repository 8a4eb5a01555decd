"""The letters that tell a fight's names apart on tokens and slots, where colour does not."""

from __future__ import annotations

from itertools import chain, count, product
from string import ascii_lowercase
from typing import NamedTuple

from printkit.model.copies import by_name_shown
from printkit.model.fight import BaseFight


class Mark(NamedTuple):
    letters: str
    prefix: str  # before a copy's number: the letters, if another name has numbered copies too
    place: int  # among the names, as players meet them


def marks_of(fight: BaseFight) -> dict[str, Mark]:
    """The mark of each name that players know, by that name in lower case.

    The names in sight come first, so that nothing about them depends on who else is there.
    """
    fights = fight.parts or (fight,)
    groups = [(each, group) for each in fights for group in by_name_shown(each.creatures).values()]
    groups.sort(key=lambda pair: all(creature.is_secret for creature in pair[1]))
    names: dict[str, str] = {}
    numbered, numbered_in_sight = set[str](), set[str]()
    for each, group in groups:
        shown = min(group, key=lambda creature: creature.entrance).guise.name
        names.setdefault(shown.casefold(), shown)
        for copy in (copy for creature in group for copy in each.copies[creature] if copy.number_shown):
            (numbered if copy.is_secret else numbered_in_sight).add(shown.casefold())
    marks: dict[str, Mark] = {}
    taken: set[str] = set()
    for place, (name, shown) in enumerate(names.items()):
        taken.add(letters := _free_letters(shown, taken))
        rivals = numbered_in_sight if name in numbered_in_sight else numbered | numbered_in_sight
        marks[name] = Mark(letters, letters * (len(rivals) > 1), place)
    return marks


def _free_letters(name: str, taken: set[str]) -> str:
    """A letter or two of the name that no other has taken."""
    first, *others = [letter for letter in name if letter.isalpha()] or ["X"]
    initials = [word[0] for word in name.split()[1:] if word[0].isalpha()]
    own = (first.upper() + second.lower() for second in ("", *initials, *others))
    spare = (first.upper() + "".join(rest) for length in count(1) for rest in product(ascii_lowercase, repeat=length))
    return next(choice for choice in chain(own, spare) if choice not in taken)
