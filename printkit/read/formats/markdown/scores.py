"""The table of ability scores, in either edition's layout, however its cells were broken into lines."""

from __future__ import annotations

import re

from printkit.read.formats.shared.figures import SCORES
from printkit.schema.keys import ABILITIES

_TOKEN = re.compile(r"[(\[] ?[+-]? ?\d* ?[)\]]|[+-]?\d+|[^\W\d]+|[—?]|(?<![:-])-(?![:-])|[^\s|:,;/*_.-]")
_HEADINGS = {"mod", "save", "score", "ability", "modifier", "scores", "saves", "stat", "value"}
_SMALL_CAPS = re.compile(r"\b(S tr|D ex|C on|I nt|W is|C ha)\b", re.I)  # a PDF parts the large letter from the rest


def cells(line: str) -> list[str] | None:
    """The cells of a line, or None if it is anything but a part of the table."""
    if len(line) > 400:
        return None
    tidy = _SMALL_CAPS.sub(lambda name: name[0].replace(" ", ""), re.sub("[−–‑]", "-", line)).lower()
    found = [ABILITIES.get(token, token) for token in _TOKEN.findall(tidy)]
    is_table = all(
        each in SCORES or each in _HEADINGS or re.match(r"[(\[][^a-z]|[+-]?\d|[—?-]", each) for each in found
    )
    return found if is_table else None


def read(tokens: list[str]) -> dict[str, str]:
    """Each score, and the saves, under their labels."""
    groups: list[tuple[list[str], list[str]]] = []
    for token in tokens:
        if token not in SCORES:
            if groups and token[0] not in "([":
                groups[-1][1].append(token)
        elif groups and not any(map(_is_value, groups[-1][1])):
            groups[-1][0].append(token)
        else:
            groups.append(([token], []))
    stated: dict[str, str] = {}
    saves: dict[str, str] = {}
    for names, after in groups:
        scores, own_saves = (_in_a_row if len(names) == 1 else _in_columns)(names, after)
        stated |= scores
        saves |= own_saves
    return stated | {"Saves": ", ".join(f"{name} {bonus}" for name, bonus in saves.items())}


def _is_value(token: str) -> bool:
    return token not in _HEADINGS


def _in_a_row(names: list[str], after: list[str]) -> tuple[dict[str, str], dict[str, str]]:
    """`Str 18 +4 +7`: the score, its modifier and its save."""
    numbers = list(filter(_is_value, after))
    has_a_save = len(numbers) == 3 and numbers[2].lstrip("+") != numbers[1].lstrip("+") and numbers[2][-1].isdigit()
    return dict(zip(names, numbers, strict=False)), {names[0]: numbers[2]} if has_a_save else {}


def _in_columns(names: list[str], after: list[str]) -> tuple[dict[str, str], dict[str, str]]:
    """A row of names, one of scores, and perhaps rows of modifiers and saves."""
    numbers = list(filter(_is_value, after))
    unsigned = [number for number in numbers if not re.match(r"[+-]\d", number)]
    scores = next((row for row in (unsigned, numbers) if len(row) == len(names)), None)
    if scores is None and len(numbers) % len(names) == 0 and numbers[: len(names)] == unsigned[: len(names)]:
        scores = numbers[: len(names)]
    if scores is None:
        return {"Ability scores": f"{', '.join(names).upper()}: {', '.join(numbers)}"}, {}
    save_row = after[after.index("save") + 1 :][: len(names)] if "save" in after else []
    saves = {name: bonus for name, bonus in zip(names, save_row, strict=False) if bonus[-1].isdigit()}
    return dict(zip(names, scores, strict=False)), saves
