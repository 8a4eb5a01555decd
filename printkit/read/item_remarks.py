"""Parts an item's name from what a DM has typed around it, as in `Wand of Web (3 charges), under the bed`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_LONGEST = 300
_WRAPPING = re.compile(r"(?:the|(?:an? )?(?:pair|set|suit|vial|bottle|flask) of) +", re.I)
_CURSED = re.compile(r"(?:an? |the )?(cursed) +", re.I)
_STARTS_A_REMARK = re.compile(
    r" *[(\[]|[,;:] | [-–—] | (?=(?:worth|containing|holding|with|hidden|in|inside|under|behind|on|from) )", re.I
)
_A_LEVEL = re.compile(r"(?:level )?\d(?:st|nd|rd|th)?(?:[ -]level)?|cantrip", re.I)
_WORD = re.compile(r"\+?[^\W_]+")


class Remarked(NamedTuple):
    name: str
    remark: str

    @property
    def tells_of_a_curse(self) -> bool:
        return "curse" in self.remark.casefold()

    @property
    def states_a_level(self) -> bool:
        return bool(_A_LEVEL.fullmatch(self.remark))

    @property
    def words_of_remark(self) -> list[str]:
        return _WORD.findall(self.remark)


def readings(typed: str) -> Iterator[Remarked]:
    """Each way to part the text, the longest name first."""
    if len(typed) > _LONGEST:
        return
    cursed = _CURSED.match(typed)
    text = typed[lead.end() :] if (lead := cursed or _WRAPPING.match(typed)) else typed
    cuts = [len(text)] * bool(lead) + [found.start() for found in _STARTS_A_REMARK.finditer(text)][::-1]
    for cut in filter(None, cuts):
        name, rest = text[:cut], text[cut:]
        if name.count("(") > name.count(")"):  # `Potion of Healing (Greater, 150 gp)`
            name, rest = f"{name})", rest.replace(")", "", 1)
        rest = re.sub(r"^[(\[]([^()\[\]]*)[)\]]", r"\1", rest.lstrip(" ,;:-–—"))
        yield Remarked(name, ", ".join(filter(None, [cursed and cursed[1].lower(), rest.strip()])))


def named_within(text: str, names: Iterable[str]) -> str | None:
    """The longest of these names that stands in the text. A name of one word may be any plain thing's."""
    words = _in_the_singular(text[:_LONGEST])
    return max((name for name in names if " " in name and _in_the_singular(name) in words), key=len, default=None)


def _in_the_singular(text: str) -> str:
    return f" {' '.join(word.removesuffix('s') for word in _WORD.findall(text.casefold()))} "
