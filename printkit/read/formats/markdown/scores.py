"""The table of ability scores, in either edition's layout, however its cells were broken into lines."""

from __future__ import annotations

import re

from printkit.read.formats.shared.figures import SCORES
from printkit.schema.keys import ABILITIES

_TOKEN = re.compile(r"[(\[] ?[+-]? ?\d* ?[)\]]|[+-]?\d+|[^\W\d]+|[—?]|(?<![:-])-(?![:-])|[^\s|:,;/*_.-]")
_HEADINGS = {"mod", "save", "score", "ability", "modifier", "scores", "saves", "stat", "value"}
_SMALL_CAPS = re.compile(r"\b(S tr|D ex|C on|I nt|W is|C ha)\b", re.I)  # a PDF parts the large letter from the rest
_OPENS = re.compile(rf"(?:{'|'.join([*ABILITIES, *SCORES])}|mod|s tr|i nt)\b:?(?: ?[|\d]| [a-z]{{3,4}}\b|$)", re.I)


def opens(line: str) -> bool:
    """Whether the line starts as a part of the table does."""
    return bool(_OPENS.match(line))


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
    for token in _mended(tokens):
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
    return stated | {"saves": ", ".join(f"{name} {bonus}" for name, bonus in saves.items())}


def is_sound(tokens: list[str], scores: list[int]) -> bool:
    """Whether the table's modifiers, if it has them, are those of the scores. A PDF may mix its columns up."""
    tokens = _mended(tokens)
    stated = [token.strip("()[] ").replace(" ", "") for token in tokens if token[0] in "(["]
    rows = re.findall(rf"\b(?:{'|'.join(SCORES)}) \d+ (\S+) ?(\S*)", " ".join(tokens)) if "save" in tokens else []
    if any(modifier[0] == "-" and save.isdigit() for modifier, save in rows):
        return False  # a save that has lost its sign
    stated = stated or [modifier for modifier, _ in rows]
    expected = sorted(str((score - 10) // 2) for score in scores)
    return (
        len(stated) != len(scores) or sorted(each.lstrip("+").replace("-0", "0") or "0" for each in stated) == expected
    )


def _mended(tokens: list[str]) -> list[str]:
    """`1 8 (+4)` is 18, as its modifier shows."""
    mended: list[str] = []
    for token, after in zip(tokens, [*tokens[1:], ""], strict=False):
        whole = "".join([*mended[-1:], token])
        modifier = after.strip("()[] ").replace(" ", "")
        if re.fullmatch(r"[123]\d", whole) and len(token) == 1 and modifier == f"{(int(whole) - 10) // 2:+}":
            mended[-1] = whole
        else:
            mended.append(token)
    return mended


def _is_value(token: str) -> bool:
    return token not in _HEADINGS


def _in_a_row(names: list[str], after: list[str]) -> tuple[dict[str, str], dict[str, str]]:
    """`Str 18 +4 +7`: the score, its modifier and its save."""
    numbers = list(filter(_is_value, after))
    # `-2 2` has lost a minus sign on its way, since a save that is better than its modifier has a plus.
    is_the_modifier = len(numbers) == 3 and numbers[2] in (numbers[1], numbers[1].lstrip("+-"), f"+{numbers[1]}")
    has_a_save = len(numbers) == 3 and not is_the_modifier and numbers[2][-1].isdigit()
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
