"""The blocks of the screen when the user lists no panels: every rule, with nothing said twice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printkit.frozen import replace
from printkit.model.words import ScreenWords
from printkit.present.aids.screen.block import Block, block_id, needs_whole_width


def default_blocks(blocks: Sequence[Block], words: ScreenWords) -> list[Block]:
    """The first block leads, and the others go wherever there is room."""
    kept = _without_repeats(_without_overruled(blocks), words)
    return [
        replace(block, place="spare" if block.spare else "any" if index else "next") for index, block in enumerate(kept)
    ]


def _without_overruled(blocks: Sequence[Block]) -> list[Block]:
    """A library's block gives way to a user's own rule on its subject."""
    sections = [block for block in blocks if block.source == "rule set" and block.kind == "rules"]
    house_rules = {line.subject for block in sections for line in block.lines if not line.ours}
    return [block for block in blocks if block.kind == "statuses" or house_rules.isdisjoint(_replaced_by(block))]


def _without_repeats(blocks: Sequence[Block], words: ScreenWords) -> Iterator[Block]:
    """The rule set's blocks lose the lines that the library is sure to print more fully."""
    library = [block for block in blocks if block.source == "library" and not block.spare]
    replaced = {subject for block in library for subject in _replaced_by(block)}
    statuses = {line.subject for block in library if block.kind == "statuses" for line in block.lines}
    for block in blocks:
        left = block.lines
        if block.source == "rule set" and block.kind != "steps":
            left = tuple(line for line in left if not (line.ours and line.subject in replaced))
            left = tuple(line for line in left if not (block.kind == "statuses" and line.subject in statuses))
        if left == block.lines:
            yield block
        elif left and block.kind == "statuses":
            yield replace(block, name=words.other_statuses, lines=left, wide=needs_whole_width(left))
        elif left:
            yield replace(block, lines=left)


def _replaced_by(block: Block) -> set[str]:
    return set(map(block_id, block.replaces))
