"""Undoes what copying from a PDF does to a stat block's characters, numbers and line ends."""

from __future__ import annotations

import re

_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\u200b": None, "\ufeff": None})
_HYPHEN = re.compile("-\xad?[‐‑]|[‐‑]|(?<=\\d)\xad(?=\\d)")
_EMOJI = re.compile("(?m)^([-#>* ]{0,9})(?:[\u2600-\u27bf\U0001f300-\U0001faff\ufe0f\u200d] ?)+")  # before a label
_SHORT_LABEL = re.compile(r"(?<=[sg]) \((?:AC|HP|CR)\)")  # as in `Hit Points (HP)`
_DIGITS = str.maketrans("lIO", "110", " ")
_BEFORE_A_NUMBER = r"\b(?i:armou?r class|AC|hit points|HP|speed|challenge|CR|DC|perception|reach|range):? |\+ ?|\d/"
# A number with a space inside it, or with a letter for a digit: after a label, before dice, or in dice.
_BROKEN_NUMBERS = (
    re.compile(
        rf"({_BEFORE_A_NUMBER})(\d \d\d?|\d\d \d|(?=[lIO]{{0,2}}\d|Il)[\dlIO]{{2,3}})"
        r"(?= ?[()+,.;]| ?ft| to hit| \w+ sav|$)"
    ),
    re.compile(r"( )(\d \d\d?)(?= ?\(\d[\d ]{0,3}d)"),
    re.compile(r"(\()([\dlI] ?[\dlIO]? ?d ?[\dlI] ?[\dlO]?)(?<! )(?= ?[+\-−–)}])"),
    re.compile(r"(\([+\-−–]|Challenge )([lIO])(?=\)| \(\d)"),
)
_HEADING = r"(?=[A-Z])(?i:(?:bonus |legendary |lair |re)?actions|traits)"
_NAME = r"[A-Z][a-z]{2}[\w'’-]*(?: (?:of |the )*[A-Z][\w'’-]+){0,3}(?: \([^()]{1,60}\))?"
_LOST_BREAK = re.compile(
    rf"(?:^|(?<=[.)] ))({_HEADING}) (?=[A-Z])|(?<=\. )({_HEADING})$|(?<=[a-z)]\. )(?<!ft\. )(?={_NAME}\. [A-Z])"
)
_SHORT_ATTACK = re.compile(r"([A-Z][\w'’ -]{2,30}?):? ([+-]\d\d?),? (?:\((\d+d\d[^()]{0,40}[a-z])\)$|(?=\(?\d+d\d))")
_A_MAGIC_WEAPON = re.compile(r"\w \+[1-3],? \(?\d+d\d+ ?\+ ?[2-9]")  # in `Axe +1 (1d8+4)`, the +1 is its name's
PAGE_FOOT = re.compile(r"\d{1,3}(?: [A-Z|][\w’':|]*){3,9}(?: [\d.]+)?|(?:[A-Z|][\w’':|]* ){3,9}[\d.]+ \d{1,3}")


def characters(text: str) -> str:
    return _SHORT_LABEL.sub("", _EMOJI.sub(r"\1", _HYPHEN.sub("-", text))).translate(_LIGATURES)


def numbers(line: str) -> str:
    """`AC 1 7` is 17, and `(2dlO)` is 2d10."""
    for broken in _BROKEN_NUMBERS:
        line = broken.sub(lambda found: found[1] + found[2].translate(_DIGITS), line)
    return re.sub(r"(\(\d+d[\d +-]+)[}\]]", r"\1)", line)


def line_ends(line: str) -> list[str]:
    """The line, cut around a section's heading and before a passage's name. `Axe +5 (1d8+3)` gets its full stop."""
    if (short := _SHORT_ATTACK.match(line)) and not _A_MAGIC_WEAPON.search(line[:80]):
        line = f"{short[1]}. {short[2]} to hit, {short[3] or ''}{line[short.end() :]}"
    return [part.strip() for part in _LOST_BREAK.split(line) if part]
