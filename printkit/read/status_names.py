"""The names of statuses in what a user types under `applies`, such as `Frozen for 2 rounds and Slimed (save ends)`."""

from __future__ import annotations

import re
from collections.abc import Iterator

_ASIDE = re.compile(r"\([^()]*\)")
_CLAUSE_END = re.compile(r"[,;.]")
_TERMS = re.compile(r"(?:^|\s)(?:for|until|while|unless|if|when|on an?|save ends|escape|dc)\b.*|:.*", re.I)
_JOINER = re.compile(r"\s(?:and|or|then|[&+])\s|/", re.I)
_AMOUNT = re.compile(r"(?:^|\s)[x×]?[\d#]\S*(?: (?:rounds?|turns?|minutes?|hours?))?$", re.I)
_LONGEST_NAME = 32  # more is a sentence, which no token can hold


def status_names(applies: str) -> Iterator[str]:
    """Each name, without its number or how long it lasts."""
    for clause in _CLAUSE_END.split(" ".join(_ASIDE.sub(" ", applies).split())):
        for part in _JOINER.split(_TERMS.sub("", clause)):
            name = _AMOUNT.sub("", part.strip())
            if len(name) <= _LONGEST_NAME and any(map(str.isalpha, name)) and name.casefold() != "none":
                yield name[0].upper() + name[1:]
