"""YAML's syntax errors, in words that tell a user what to change."""

from __future__ import annotations

import re

import yaml

from printkit import limits
from printkit.diagnostics import Fault, Where

QUOTE_IT = 'put the text in "quotes"'
_HASH_IN_BRACKETS = re.compile(r"""([^#]*[{\[][^#"'\]}]*\s)#\S.*[}\]]""")


def too_deep(where: Where) -> Fault:
    return Fault(f"the nesting is over the limit of {limits.NESTING} deep", "check the brackets", where)


def syntax_fault(error: yaml.YAMLError, text: str, name: str, first_line: int) -> Fault:
    mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None) or ""
    if mark is None:
        odd = re.search("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text)
        where = Where(name, text.count("\n", 0, odd.start() if odd else 0) + first_line)
        return Fault("this line has an invisible control character", "type the line again", where)
    context = getattr(error, "context", None) or ""
    if "nesting" in problem or "depth" in problem:
        return too_deep(Where(name, mark.line + first_line))
    lines = text.split("\n")
    for number in range(max(0, mark.line - 20), min(mark.line + 1, len(lines))) if "flow" in context else ():
        if cut := _HASH_IN_BRACKETS.match(lines[number][:2_000]):
            where = Where(name, number + first_line, len(cut[1]) + 1)
            return Fault("YAML takes `#` as the start of a comment, so this bracket is never closed", QUOTE_IT, where)
    if "flow" in context or "quoted" in context or "simple key" in context:
        mark = getattr(error, "context_mark", None) or mark
    line = lines[min(mark.line, len(lines) - 1)]
    if "mapping values" in problem and len(re.findall(r":(?:\s|$)", line)) > 1:
        message, hint = "YAML reads the second colon as another key", QUOTE_IT
    elif "alias" in context or "anchor" in context or "cannot start any token" in problem or "tag" in context:
        message, hint = "YAML cannot start plain text with this character", QUOTE_IT
    elif "escape" in problem or "hexdecimal" in problem:
        message, hint = 'a backslash inside "double quotes" is special', "use 'single quotes', or / in a path"
    elif "quoted" in context:
        message, hint = "this quote is never closed", "add the closing quote"
    elif "flow" in context:
        message, hint = (
            "this bracket is not closed where YAML expects",
            f"check the commas and brackets, or {QUOTE_IT}",
        )
    elif "simple key" in context:
        message, hint = "this line is not `key: value`", "put a colon and a space after the key"
    elif re.search(r""":\s+(["'].*["']|\{.*\}|\[.*\])\s*[^\s#]""", line):
        message, hint = "text goes on after its closing quote or bracket", "put the whole text in quotes"
    else:
        message = "this line does not line up with the ones above it"
        hint = "indent the keys of one item alike, with a space after each `:` and `-`"
    return Fault(message, hint, Where(name, min(mark.line, len(lines) - 1) + first_line, mark.column + 1))
