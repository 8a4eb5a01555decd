"""printkit reads files indented with tabs, which YAML does not. Such a file is changed as if it had spaces."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

import yaml

from printkit.splice.marks import marked

_INDENT = re.compile(r"^[ \-]*[\t\xa0][ \t\xa0\-]*", re.M)


def with_spaces(text: str) -> str:
    """The text that printkit's reader takes it for, line for line."""
    text = re.sub("(?<=:)\xa0|\xa0(?=:)", " ", text)
    for width in (2, 4, 8) if _INDENT.search(text) else ():
        spaced = _expanded(text, width)
        try:
            marked(spaced)
        except yaml.YAMLError:
            continue
        return spaced
    return text


def _expanded(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].replace("\xa0", " ").expandtabs(width), text)


def with_tabs_again(given: str, spaced: str, changed: str) -> str:
    """Each line that did not change goes back to how it was given."""
    originals, lines = given.split("\n"), changed.split("\n")
    for old, new, count in SequenceMatcher(None, spaced.split("\n"), lines, autojunk=False).get_matching_blocks():
        lines[new : new + count] = originals[old : old + count]
    return "\n".join(lines)
