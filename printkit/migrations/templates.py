"""Templates and parts of version 1, and the parts that no built-in aid uses any more."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from printkit.files import shipped
from printkit.migrations.documents import fill_in, key_in, mappings_in, placed, text_in, texts_in, value_in
from printkit.migrations.formula_text import replaced, within_braces
from printkit.schema.nodes import Map, plain_key

# The first release had no `scope`. Its other aids have the one that their audience gives them.
_SCOPES = {
    "ac-sign": "fight",
    "round-tracker": "{{ 'fight' if round.reroll or round.declare else 'evening' }}",
    "screen-insert": "evening",
    "stat-cards": "evening",
}
_BARE_FORMULAS = ("if", "with", "copies", "own_back")
_RANGE = r"(?<![\w.])(?P<action>\w+(?:\.\w+|\[\w+\])*)\.range\b(?!\s*\()"
_RANGE_OR_AREA = r"(\g<action>.area|default(none) if \g<action>.range is none else \g<action>.range)"
_STYLE = r"(?<![\w.])aid\.style\b"
_FORMER_STYLE = "('round' if aid.style == 'flat' else aid.style)"
_LINE_UNDER_A_THREAT = {
    "if": "line.under",
    "prose": "{{ line.under }}",
    "leading": "1.08",
    "pad": "{{ [0, 0, 0, 2 if line.is_rider else 0] }}",
}


def retired_part(name: str) -> Path | None:
    """Looked for last, so a user's own part of that name still wins."""
    return next((path for path in shipped.matching(shipped.RETIRED_PARTS, "*.yaml") if path.stem == name), None)


def to_version_2(template: Map, name: str) -> None:
    if name in _SCOPES:
        fill_in(template, "scope", _SCOPES[name])
    if name == "creature-tokens":  # the style of a flat token was `round`
        _replace_in_formulas(template, _STYLE, _FORMER_STYLE)
    _update_boxes(template)


def part_to_version_2(part: Map, name: str) -> None:
    if name == "threat" and _mentions(part, "line.effect") and not _mentions(part, "line.under"):
        _add_line_under(part)
    _update_boxes(part)


def _update_boxes(document: Map) -> None:
    _print_area_as_range(document)
    for box in mappings_in(document):
        if text_in(box, "use") == "round-stops":  # it drew five unless it was given a `count`
            fill_in(box, "with", {})
            if isinstance(names := value_in(box, "with"), Map):
                fill_in(names, "count", "count|default(5)")


def _add_line_under(threat: Map) -> None:
    """A row of the hit table now has its trigger on a line of its own, and no longer in its text."""
    row = {key: threat.pop(key) for name in ("valign", "gap", "row", "column") if (key := key_in(threat, name))}
    fill_in(threat, "keep", "true")
    fill_in(threat, "column", [placed(row, threat.where), _LINE_UNDER_A_THREAT])


def _print_area_as_range(document: Map) -> None:
    """An action with no `range` had its `area` there, so a template that knew no area printed it all the same."""
    if _mentions(document, ".range") and not _mentions(document, ".area"):
        _replace_in_formulas(document, _RANGE, _RANGE_OR_AREA)


def _replace_in_formulas(node: object, pattern: str, new: str, is_formula: bool = False) -> object:
    if isinstance(node, str):
        change = partial(replaced, pattern=pattern, replacement=new)
        return change(node) if is_formula else within_braces(node, change)
    if isinstance(node, list):
        node[:] = [_replace_in_formulas(child, pattern, new, is_formula) for child in node]
    elif isinstance(node, dict):
        for key, child in node.items():
            node[key] = _replace_in_formulas(child, pattern, new, is_formula or plain_key(key) in _BARE_FORMULAS)
    return node


def _mentions(document: Map, words: str) -> bool:
    return any(words in text for text in texts_in(document))
