"""The cheat sheet: each kind of creature once, and what it does in the order in which its game is played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printkit.frozen import frozen, replace
from printkit.model.rules_in_play import Phase, RuleSection, Status
from printkit.model.words import CheatSheetWords
from printkit.present.aids.deed_lines import DeedLine, deed_line
from printkit.present.aids.deed_tables import Columns, columns_for, deed_rows
from printkit.present.aids.hit_points import hit_points
from printkit.present.aids.stat_blocks import StatBlock, stat_block
from printkit.present.arrange.actions import as_deed
from printkit.present.arrange.figures import main_with_points_left
from printkit.present.arrange.kinds import kinds_of
from printkit.present.arrange.phases import Actor, by_phase, other_phase
from printkit.present.fight_views import TrueViews
from printkit.present.views.actions import SpellView
from printkit.present.views.creatures import CreatureView
from printkit.present.views.figures import Stat
from printkit.schema.keyed import Keyed

_LINES_OF_A_SHORT_BAND = 5


@frozen
class PhaseBand(Keyed, extends="phase"):
    """Who can do what in one phase."""

    phase: Phase
    id: str | None  # the phase's id; none for the deeds that fall in no phase
    actors: tuple[StatBlock, ...]  # who acts in it, each with this phase's deeds as its `lines`
    is_short: bool  # it should not be split between columns
    rows: tuple[StatBlock, ...]  # the actors, less the PCs whom a party sheet gives
    columns: Columns  # the columns that their deeds fill


@frozen
class Moment(Keyed):
    """An arrival or an event."""

    round: int  # the round in which it happens
    who: CreatureView | None  # who arrives
    text: str


@frozen
class Upkeep(Keyed):
    """What one kind of NPC must not be let to forget in any round."""

    who: StatBlock  # whose they are
    things: tuple[str, ...]  # a few words for each, such as a recharge


@frozen
class CheatSheet(Keyed):
    """All that the cheat sheet lays out."""

    party: tuple[StatBlock, ...]  # each PC
    is_party_brief: bool  # a table of the party would be mostly blanks, in room that the foes need
    npcs: tuple[StatBlock, ...]  # each kind of NPC
    bands: tuple[PhaseBand, ...]  # each phase that has deeds of its own to list
    timeline: tuple[Moment, ...]  # the arrivals and events, by round
    hazards: tuple[DeedLine, ...]  # each hazard, as a line
    reminders: tuple[RuleSection, ...]  # the rule set's sections, with just the rules that this fight needs
    statuses: tuple[Status, ...]  # the statuses that something in this fight inflicts
    upkeep: tuple[Upkeep, ...]  # what comes up in every round
    party_columns: tuple[Stat, ...]  # the main stats, and those that some PC has
    party_in_full: tuple[StatBlock, ...]  # the PCs with more to print than a line, unless a party sheet gives them
    columns: Columns  # the widths that all its tables of deeds share, so that they line up


def cheat_sheet(views: TrueViews) -> CheatSheet:
    in_play = views.fight.rules
    by_turns = bool(in_play.round.value.by_turns)
    cast = [stat_block(views.context, kind, by_turns) for kind in kinds_of(views.creatures)]
    if views.evening.has_in_kit("hit-table"):  # it has the tallies to write in, which here cost each copy a line
        cast = [replace(who, hit_points=hit_points(views.context, who.kind, with_write_ins=False)) for who in cast]
    party = tuple(block for block in cast if block.kind.entry.creature.pc)
    npcs = tuple(block for block in cast if not block.kind.entry.creature.pc)
    in_full = () if views.evening.has_in_kit("party-sheet") else party
    if by_turns:
        bands = [band for band in _bands(views, cast, in_full) if band.actors and band.phase.together]
    else:  # a kit with no foes has lines to write them in
        bands = [band for band in _bands(views, cast, in_full) if band.actors or (band.phase.track and not npcs)]
    return CheatSheet(
        party=tuple(map(_with_points_left, party)),
        is_party_brief=len(npcs) > 1 and bool(party) and all(map(_has_only_main_stats, party)),
        npcs=npcs,
        bands=tuple(bands),
        timeline=tuple(sorted(_moments(views), key=lambda moment: moment.round)),
        hazards=tuple(deed_line(hazard, hazard.ticks, views.words) for hazard in views.hazards),
        reminders=tuple(_reminders(in_play.sections.value)),
        statuses=tuple(status for status in in_play.statuses.value if status.in_play),
        upkeep=tuple(Upkeep(who=block, things=things) for block in npcs if (things := tuple(_upkeep(views, block)))),
        party_columns=tuple(_party_columns(views, party)),
        party_in_full=tuple(block for block in in_full if block.has_particulars or block.spent),
        columns=columns_for(line for block in (*npcs, *in_full) for line in block.deeds),
    )


def _with_points_left(block: StatBlock) -> StatBlock:
    entry = block.kind.entry
    hurt = replace(entry, stats=main_with_points_left(entry.stats, entry.track))
    return replace(block, kind=replace(block.kind, entry=hurt))


def _party_columns(views: TrueViews, party: Sequence[StatBlock]) -> Iterator[Stat]:
    columns: dict[str, Stat] = {}
    stats = [stat for block in party for stat in block.kind.entry.stats]
    for stat in (*views.blank_pc.entry.stats, *stats):
        columns.setdefault(stat.id, stat)
    known = {stat.id for stat in stats if stat.value is not None}
    return (stat for stat in columns.values() if stat.main or stat.id in known or not party)


def _upkeep(views: TrueViews, block: StatBlock) -> Iterator[str]:
    """What it rolls to get back, what it does out of its turn, and what acts when the round ends."""
    costs = views.rules.costs
    for line in block.deeds:
        recharge = next((note.text for note in line.notes if note.id == "recharge"), None)
        if recharge and not (isinstance(line.deed, SpellView) and line.deed.action.cast_by):
            yield f"{line.heading} ({recharge})"
    spent = (costs.find(line.deed.action.cost) for line in block.deeds)
    yield from dict.fromkeys(cost.heading or cost.label for cost in spent if cost and cost.opens_phase)
    yield from (trait.action.name for trait in block.passives if trait.action.ends_round)


def _has_only_main_stats(block: StatBlock) -> bool:
    is_bare = not (block.has_particulars or block.caption)
    return is_bare and all(stat.main == (stat.value is not None) for stat in block.kind.entry.stats)


def _bands(views: TrueViews, cast: Sequence[StatBlock], pcs: Sequence[StatBlock]) -> Iterator[PhaseBand]:
    phases = views.fight.rules.phases.value
    deeds = [(block, [line.deed for line in block.deeds]) for block in cast]
    actors_in = by_phase(views.rules, [phase.id for phase in phases], deeds, with_repeats=True)
    for key, phase in (*((phase.id, phase) for phase in phases), (None, other_phase(views.context))):
        actors = tuple(map(_in_one_phase, actors_in[key]))
        if key is not None and key == views.rules.round.end_phase:
            actors += tuple(_ongoing_effects(views, cast))
        lines = sum(len(actor.lines) for actor in actors)
        rows = tuple(
            replace(actor, rows=deed_rows(actor.lines)) for actor in actors if pcs or not actor.kind.entry.creature.pc
        )
        yield PhaseBand(
            phase=phase,
            id=key,
            actors=actors,
            is_short=lines <= _LINES_OF_A_SHORT_BAND,
            rows=rows,
            columns=columns_for(line for actor in rows for line in actor.lines),
        )


def _in_one_phase(actor: Actor[StatBlock]) -> StatBlock:
    """A deed has its boxes once: under its owner's name if it stands there, and otherwise in its first phase."""
    block, line_of = actor.who, {line.deed: line for line in actor.who.deeds}
    lines = [
        replace(line_of[deed], beside=(), below=()) if is_repeat or block.lines else line_of[deed]
        for deed, is_repeat in actor.deeds
    ]
    return replace(block, lines=tuple(lines))


def _ongoing_effects(views: TrueViews, cast: Sequence[StatBlock]) -> Iterator[StatBlock]:
    """Each creature with traits that act when the round ends, and those traits as its lines."""
    for block in cast:
        if traits := [as_deed(trait) for trait in block.passives if trait.action.ends_round]:
            yield replace(block, lines=tuple(deed_line(trait, (), views.words) for trait in traits))


def _moments(views: TrueViews) -> Iterator[Moment]:
    for view in views.creatures:
        if view.creature.arrives and view.creature.is_late:
            yield Moment(round=view.creature.arrives, who=view, text=_arrival(view, views.words.cheat_sheet))
    for event in views.fight.events:
        yield Moment(round=event.round, who=None, text=event.text)


def _arrival(view: CreatureView, words: CheatSheetWords) -> str:
    creature = view.creature
    if view.count == 1:
        return words.one_arrives.format(name=creature.labels[0])
    return words.several_arrive.format(name=creature.name, first=creature.numbers[0], last=creature.numbers[-1])


def _reminders(sections: Sequence[RuleSection]) -> Iterator[RuleSection]:
    for section in sections:
        if needed := tuple(rule for rule in section.items if rule.brief):
            yield replace(section, items=needed)
