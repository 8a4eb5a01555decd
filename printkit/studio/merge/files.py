"""Merges two versions of any file that the studio edits, as finely as its kind allows."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from printkit.diagnostics import Fault
from printkit.schema.fields import Field
from printkit.studio.merge.clashes import Clash, Judge, Sides
from printkit.studio.merge.documents import merged_document
from printkit.studio.merge.lines import merged_lines
from printkit.studio.merge.sheets import merged_sheet


@dataclass(frozen=True)
class Merged:
    text: str | None  # None until there is a choice for each clash
    clashes: list[Clash]


def merged_file(name: str, texts: Sides[str], shape: Field, role: str = "", choices: Sequence[str] = ()) -> Merged:
    """`shape` is an encounter's. A file that an encounter names has a `role` in it, such as `party`."""
    if texts.theirs in (texts.base, texts.mine) or texts.mine == texts.base:
        return Merged(texts.theirs if texts.mine == texts.base else texts.mine, [])
    is_a_sheet = name.lower().endswith((".csv", ".tsv"))
    with suppress(Fault):  # a text that is half typed still has lines
        judge = Judge(choices)
        if is_a_sheet:
            return _outcome(merged_sheet(texts, judge), judge)
        if name.lower().endswith((".yaml", ".yml")):
            return _outcome(merged_document(texts, shape, role, judge), judge)
    judge = Judge(choices)

    def settle(lines: Sides[str], number: int) -> str:
        clash = Clash((f"Line {number}",), lines.mine.rstrip("\n") or None, lines.theirs.rstrip("\n") or None)
        return judge.settle(clash, lines.mine, lines.theirs)

    return _outcome(merged_lines(texts, settle, by_word=not is_a_sheet), judge)


def _outcome(text: str, judge: Judge) -> Merged:
    return Merged(text, []) if judge.is_settled else Merged(None, judge.clashes)
