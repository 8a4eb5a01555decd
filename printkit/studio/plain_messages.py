"""printkit's messages and explanations as a form says them: with its labels, and with no YAML, command or flag."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

# Where the advice for a file has a counterpart in the forms.
_PHRASES = tuple(
    (re.compile(pattern), words)
    for pattern, words in (
        (r"^YAML (takes|reads|cannot)", r"in the text, printkit \1"),
        (r"^the key (`.*`) is given twice", r"\1 is given twice"),
        (r"do not know its keys", "do not know what is meant by"),
        (r"^unknown key (`.*`)", r"there is no field called \1"),
        (r"remove it, or start it with `x-`.*", "rename it, or remove it"),
        (r"are the same key, given twice", "mean the same"),
        (r"remove this line", "remove it"),
        (r"should be `(key|name): value` pairs", "does not belong here"),
        (r", not `key: value` pairs", ""),
        (r"has no `(\w+)`$", r"needs its `\1`"),
        (r"^add `\w+:`\. .*", "fill it in"),
        (r"see `printkit list (monsters|spells)`.*", r"press Find \1, or make your own"),
        (r"(search them with|see) `printkit list icons.*", "press Pick a picture"),
        (r"give its path as `portrait`", "drop it on the creature"),
        (r"(so they are left out): [\w, ]+$", r"\1"),
        (r"give its own figures beside `from:`", "open it, and type its own figures"),
        (r"add (it|its note) to a `(spellbook|bestiary):`", r"add \1 to `\2`"),
        (r"add some under `cards:`", "add a card under Extras"),
        (r"add some under `npcs:`", "add a foe under Fight"),
        (r"write them like `rows: .*", "type one row on each line"),
        (r"like \[1-2, Rain\]", "like 1-2 | Rain"),
        (r"use `die: (d\d+)`", r"use a \1"),
        (r"name it in `panels`", "add it to a panel of the screen, under Kit"),
        (r"leave it out of the aids", "untick it under Kit"),
        (r"`--paper (\w+)` would hold it", r"\1 paper would hold it"),
        (r" \([\w-]+\), which `(system|options): .*", ", and this encounter is not"),
        (r"add a line like `system: .*", "choose one under Kit"),
        (r"(give its columns and rows) as `squares`.*", r"\1, or measure its squares under Battle map"),
        (r"give the fight a `map`.*", "add a battle map under Fight"),
        (r"remove `rounds:`", "leave `rounds` empty"),
        (r"reads YAML lists, ", "reads its own files, "),
        (r"kept as `x-` keys", "kept aside"),
    )
)
_PAIRS = re.compile(r"\{((?:[\w ]+: [+-]?\d+(?:, )?)+)\}")
_NUMBERS = re.compile(r"\[(\d+(?:, \d+)*)\]")
_QUOTED = re.compile(r"`([^`]*)`")
_CLAUSES = re.compile(r"(?<=[;.]) |(?<=,) (?=or |like |and |such as )")
SPEAKS_OF_THE_FILE = re.compile(
    r"""[{}\[\]]|(?<!\w)--\w|`printkit |YAML|\bkeys?\b|quotes|`[^`]*:[` ]|`x-|`null`|`make """
)


def with_plain_words(fault: dict[str, Any], labels: Mapping[str, str]) -> dict[str, Any]:
    """A diagnostic's JSON, with its `plain` message and hint beside those for the text."""
    message, hint = fault["message"], fault["hint"] or ""
    # Behind its key, a fault quotes values, and these may be spelt like other keys.
    quotes_values = message.partition(": ")[0] in labels and hint.startswith("did you mean")
    plain = {"message": plain_message(message, labels), "hint": plain_advice(hint, {} if quotes_values else labels)}
    if hint and not plain["hint"]:
        plain["hint"] = "the Text tab says more"
    return fault | {"plain": plain}


def plain_message(text: str, labels: Mapping[str, str]) -> str:
    """What is wrong is never cut short. It may begin with the key that it is about."""
    key, colon, rest = text.partition(": ")
    if colon and key in labels:
        return f"{labels[key]}: {_reworded(rest, {})}"
    return _reworded(text, labels)


def plain_advice(text: str, labels: Mapping[str, str]) -> str:
    """A hint or an explanation, less any part that only helps in the file."""
    reworded, kept = _reworded(text, labels), ""
    if text.startswith("did you mean"):
        return reworded
    for clause in _CLAUSES.split(reworded):
        if SPEAKS_OF_THE_FILE.search(clause):
            return kept.rstrip(",;. ") + "." * (bool(kept) and text.endswith("."))
        kept += f"{clause} "
    return reworded


def _reworded(text: str, labels: Mapping[str, str]) -> str:
    for pattern, words in _PHRASES:
        text = pattern.sub(words, text)
    text = _NUMBERS.sub(r"\1", _PAIRS.sub(lambda pairs: pairs[1].replace(":", ""), text))

    def labelled(quoted: re.Match[str]) -> str:
        label = labels.get(quoted[1].removesuffix(":"))
        return f"“{label}”" if label and not text.endswith("called ", 0, quoted.start()) else quoted[0]

    return _QUOTED.sub(labelled, text)
