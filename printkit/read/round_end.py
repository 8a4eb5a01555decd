"""Tells from a trait's words that it acts when the round ends."""

from __future__ import annotations

import re

_ROUND_END = re.compile(
    r"\b(?:end of (?:(?:each|every|the|a|any) )?round|round(?:['’]s)?[ -]end|(?:each|every|the|a) round ends"
    r"|(?:in|during) (?:the |each |every )?resolution|after (?:each|every) round"
    r"|(?:regains|regenerates|heals) [^.]{1,30} (?:each|every|a|per) round)",
    re.I,
)


def acts_at_round_end(*texts: object) -> bool:
    """`until the end of the round` only says how long something lasts."""
    said = " ".join(text for text in texts if isinstance(text, str))
    return bool(_ROUND_END.search(re.sub(r"\buntil [^.,;]*", "", said, flags=re.I)))
