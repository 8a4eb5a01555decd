"""printkit reads files indented with tabs, which YAML does not. Such a file is changed as if it had spaces."""

from __future__ import annotations

from difflib import SequenceMatcher


def with_tabs_again(given: str, spaced: str, changed: str) -> str:
    """The changed text, in which each line that did not change is again as it was given."""
    originals, lines = given.split("\n"), changed.split("\n")
    for old, new, count in SequenceMatcher(None, spaced.split("\n"), lines, autojunk=False).get_matching_blocks():
        lines[new : new + count] = originals[old : old + count]
    return "\n".join(lines)
