"""The blocks that a DM screen can hold: the rule set's own sections, its library, the party and the user's tables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from printkit.art.headings import heading_icon
from printkit.frozen import replace
from printkit.model.rules_in_play import LibraryBlock, Line, Phase, Rows, RulesInPlay, Status
from printkit.model.table import Table
from printkit.model.words import ScreenWords, UnitWords
from printkit.present.aids.screen.block import PLAYERS, Block, BlockLine, block_id, needs_whole_width
from printkit.present.aids.screen.tables import ScreenTable, screen_table
from printkit.present.fight_views import TrueViews
from printkit.present.spacing import unbroken_prose

_RULES_ICON = "book-open-page-variant"


def all_blocks(views: TrueViews) -> list[Block]:
    """In the order of the default screen. Each has an id of its own; the user's tables have first pick."""
    in_play, words = views.fight.rules, views.words.screen
    library = in_play.library.value
    views.report.extend(library.diagnostics)
    books = [_library_block(entry, in_play.statuses.value) for entry in library.blocks]
    taken = {PLAYERS, "party"}
    tables = _with_free_ids(map(_users_table, views.evening.tables), taken)
    books = _with_free_ids((block for block in books if block.lines or block.tables), taken)
    own = _with_free_ids(_rule_sets_blocks(in_play, words), taken)
    ruled = [_unbroken(block, views.words.units) for block in (*own, *books)]
    return [*ruled, *tables, Block(id="party", name=words.party, icon="account-group", kind="party", wide=True)]


def _unbroken(block: Block, units: UnitWords) -> Block:
    return replace(block, lines=tuple(replace(line, text=unbroken_prose(line.text, units)) for line in block.lines))


def _with_free_ids(blocks: Iterable[Block], taken: set[str]) -> list[Block]:
    """A block whose id is taken gets a number after it. Each id that is given out joins `taken`."""
    renamed = []
    for block in blocks:
        free, number = block.id, 1
        while free in taken:
            number += 1
            free = f"{block.id}-{number}"
        taken.add(free)
        renamed.append(replace(block, id=free))
    return renamed


def _rule_sets_blocks(in_play: RulesInPlay, words: ScreenWords) -> Iterator[Block]:
    round_ = in_play.round.value
    if phases := tuple(map(_phase_line, in_play.phases.value)):
        name = round_.title or words.round
        yield Block(id="round", name=name, icon="sync", kind="steps", lead=round_.text, lines=phases)
    if choices := tuple(map(_rule_line, round_.choices)):
        yield Block(id="choices", name=words.choices, icon="gesture-tap", lines=choices)
    for section in in_play.sections.value:
        block = _headed(section.name, section.id, section.icon, _RULES_ICON)
        yield replace(block, lines=tuple(map(_rule_line, section.items)))
    for table in in_play.tables.value:
        block = _headed(table.name, table.id, table.icon, "table")
        yield _with_tables(replace(block, text=table.text), _tables([table.rows]))
    declared = [status for status in in_play.statuses.value if status.where]  # the screen outlasts this fight's own
    if statuses := tuple(_status_line(status, status.text) for status in declared):
        yield _with_statuses(Block(id="statuses", name=words.statuses, icon="game:knockout"), statuses)


def _library_block(entry: LibraryBlock, statuses: Sequence[Status]) -> Block:
    block = _headed(entry.name, entry.id, entry.icon, _RULES_ICON, entry.color)
    block = replace(block, source="library", text=entry.text, spare=not entry.always, replaces=entry.replaces)
    block = _with_tables(block, _tables(entry.tables))
    if entry.statuses:
        return _with_statuses(block, tuple(_statuses_in_full(statuses, entry.items)))
    return replace(block, lines=tuple(map(_rule_line, entry.items)))


def _statuses_in_full(statuses: Sequence[Status], wordings: Sequence[Line]) -> Iterator[BlockLine]:
    """Each status that the library words more fully, with its token's look. A user's own wording stays."""
    texts = {block_id(line.name): line.text for line in wordings}
    for status in statuses:
        if (subject := block_id(status.name)) in texts:
            yield _status_line(status, texts[subject] if status.is_ours else status.text)


def _users_table(table: Table) -> Block:
    usual_icon = "game:rolling-dices" if table.die else "game:scroll-unfurled"
    block = _headed(table.name, None, table.icon, usual_icon, table.color)
    block = replace(block, source="table", text=table.text, die=table.die)
    return _with_tables(block, [screen_table(table.heading, table.rows, rolled=table.die is not None)])


def _headed(name: str, own_id: str | None, icon: str | None, usual_icon: str, color: str | None = None) -> Block:
    """An empty block. Its heading gives the id and the icon that it lacks."""
    icon = icon or heading_icon(name) or usual_icon
    return Block(id=block_id(own_id or name), name=name, icon=icon, color=color or Block.color)


def _with_tables(block: Block, tables: Sequence[ScreenTable]) -> Block:
    return replace(block, tables=tuple(tables), wide=any(table.wide for table in tables))


def _with_statuses(block: Block, lines: tuple[BlockLine, ...]) -> Block:
    return replace(block, kind="statuses", lines=lines, wide=needs_whole_width(lines))


def _tables(tables: Iterable[Rows]) -> list[ScreenTable]:
    """A rule set's tables, whose rows may be ragged. The first row of each is its heading."""
    padded = [[row + ("",) * (max(map(len, rows)) - len(row)) for row in rows if row] for rows in tables]
    return [screen_table(rows[0], rows[1:]) for rows in padded if rows]


def _line(name: str | None, text: str | None, is_ours: bool) -> BlockLine:
    return BlockLine(subject=block_id(name), name=name, text=text or "", ours=is_ours)


def _rule_line(rule: Line) -> BlockLine:
    return _line(rule.name, rule.text, rule.is_ours)


def _phase_line(phase: Phase) -> BlockLine:
    return replace(_line(phase.name, phase.detail or phase.text, phase.is_ours), icon=phase.icon, color=phase.color)


def _status_line(status: Status, text: str | None) -> BlockLine:
    line = _line(f"{status.name} #" if status.stacks else status.name, text, status.is_ours)
    aside = ", ".join(filter(None, (status.timing, status.marker))) or None
    return replace(line, icon=status.icon, color=status.color, aside=aside)
