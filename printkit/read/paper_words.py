"""Reads the words for the paper: the built-in `templates/words.yaml`, and over it the user's own."""

from __future__ import annotations

import re
from pathlib import Path
from typing import get_type_hints

from printkit.diagnostics import Report, Where, quoted, suggest
from printkit.files.filesystem import Files
from printkit.files.search import SearchPath
from printkit.files.shipped import BUILT_IN, is_built_in
from printkit.migrations import versions
from printkit.model.words import Words
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import Field, Keys, read_record
from printkit.schema.record import Record

_SECTIONS = get_type_hints(Words)
WORDS = Keys(
    {
        name: Field("record", section.__doc__, of=Keys({key: Field("text", "") for key in section._fields}))
        for name, section in _SECTIONS.items()
    }
)
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def load_words(search: SearchPath, report: Report) -> Words:
    """A phrase that is missing or at fault stays as the built-in file has it."""
    usual = _phrases_in(BUILT_IN["templates"] / "words.yaml", search.files, report)
    chosen = {name: dict(phrases) for name, phrases in usual.items()}
    is_an_aid = search.find("layouts", "words") is not None  # then the user's file is that aid's template
    own = [path for path in search.find_all("templates", "words") if not (is_an_aid or is_built_in(str(path)))]
    for path in reversed(own):
        with report.catching(Where(str(path))):
            for name, section in _phrases_in(path, search.files, report).items():
                for key, phrase in usual[name].items():
                    if section[key] and _can_be_filled(section[key], phrase, section.place(key), report):
                        chosen[name][key] = section[key]
    return Words(**{name: section(**chosen[name]) for name, section in _SECTIONS.items()})


def _phrases_in(path: Path, files: Files, report: Report) -> dict[str, Record]:
    """The sections that a file gives, each with its phrases."""
    given = read_record(read_document(path, files, report, versions.WORDS), WORDS, report)
    return {name: given[name] for name in WORDS if given[name]}


def _can_be_filled(phrase: str, usual: str, where: Where | None, report: Report) -> bool:
    """True if its only braces are placeholders that the built-in phrase has too. `str.format` then does no more."""
    known = list(dict.fromkeys(_PLACEHOLDER.findall(usual)))
    offer = f"it takes {', '.join(f'{{{name}}}' for name in known)}" if known else "it takes none"
    if {"{", "}"} & set(_PLACEHOLDER.sub("", phrase)):
        report.error(where, f"{quoted(phrase)} has a brace that is no part of a placeholder", offer)
        return False
    for name in _PLACEHOLDER.findall(phrase):
        if name not in known:
            report.error(where, f"this phrase has no placeholder {quoted(name)}", suggest(name, known, offer))
            return False
    return True
