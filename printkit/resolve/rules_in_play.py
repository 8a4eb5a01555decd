"""Fills in a rule set's round, phases, tiles and reference text for one fight."""

from __future__ import annotations

from itertools import cycle

from printkit.art.theme import Theme
from printkit.diagnostics import Report
from printkit.formulas import Scope, as_text
from printkit.formulas.items import Items, fill, filled
from printkit.frozen import replace
from printkit.model.creature import Creature
from printkit.model.fight import BaseFight
from printkit.model.lazy import Lazy
from printkit.model.rules_in_play import (
    BlockLibrary,
    LibraryBlock,
    Line,
    PartyFigure,
    Phase,
    ReferenceTable,
    Round,
    RuleSection,
    RulesInPlay,
    Status,
    Stretch,
    Tile,
)
from printkit.model.ruleset import RoundRules, RuleSet
from printkit.model.scopes import card_holder
from printkit.resolve.figures import phase_id
from printkit.resolve.freezing import frozen_creature
from printkit.resolve.looks import marker_picture
from printkit.resolve.narrowing import count_of, is_needed, origin_of, rows_of, text_or_none
from printkit.resolve.order_track import order_track
from printkit.resolve.statuses import status_tokens
from printkit.schema.record import Record


def rules_in_play(fight: BaseFight, rules: RuleSet, theme: Theme) -> RulesInPlay:
    scope = fight.scope
    round_ = Lazy(lambda: _round(rules.round, scope))
    statuses = Lazy(lambda: status_tokens(fight, rules, theme))
    return RulesInPlay(
        round=round_,
        order_track=Lazy(lambda: order_track(rules.order_track, fight)),
        stretches=Lazy(lambda: _stretches(scope["stretches"] or [Record(name=None, rounds=fight.rounds)])),
        phases=Lazy(lambda: _phases(filled(rules.phases, scope), theme)),
        statuses=statuses,
        tiles=Lazy(lambda: _tiles(filled(rules.tiles, scope), statuses.value, theme, not fight.creatures)),
        briefing=Lazy(lambda: _lines(filled(rules.briefing, scope))),
        sections=Lazy(lambda: tuple(_section(each) for each in filled(rules.rules, scope) if each["items"])),
        tables=Lazy(lambda: tuple(map(_table, filled(rules.tables, scope)))),
        library=Lazy(lambda: _library(rules, scope, round_.value)),
        versus=Lazy(lambda: _party_figures(filled(rules.display.versus, scope))),
        sign=Lazy(lambda: fill(rules.display.sign, scope)),
        kit=Lazy(lambda: tuple(aid["name"] for aid in filled(rules.kit, scope))),
        blank_pc=Lazy(lambda: _blank(rules, scope, pc=True)),
        blank_npc=Lazy(lambda: _blank(rules, scope, pc=False)),
    )


def _round(rules: RoundRules, scope: Scope) -> Round:
    return Round(
        title=text_or_none(fill(rules.title, scope)),
        text=text_or_none(fill(rules.text, scope)),
        numbered=rules.numbered,
        repeats=rules.repeats,
        repeat_name=text_or_none(fill(rules.repeat_name, scope)),
        start=_lines(filled(rules.start, scope)),
        end=_lines(filled(rules.end, scope)),
        choices=_lines(filled(rules.choices, scope)),
        tips=_lines(filled(rules.tips, scope)),
        by_turns=bool(fill(rules.by_turns, scope)),
        reroll=text_or_none(fill(rules.reroll, scope)),
        sides=bool(fill(rules.sides, scope)),
        groups=rules.groups,
        declare=text_or_none(fill(rules.declare, scope)),
        stretches=_stretches(scope["stretches"]),
    )


def _stretches(items: Items) -> tuple[Stretch, ...]:
    stretches, first = [], 1
    for item in items:
        numbers = tuple(range(first, first + item["rounds"]))
        name = text_or_none(item["name"])
        stretches.append(Stretch(name=name, rounds=len(numbers), numbers=numbers, **origin_of(item)))
        first += len(numbers)
    return tuple(stretches)


def _lines(items: Items) -> tuple[Line, ...]:
    return tuple(
        Line(
            name=text_or_none(item["name"]),
            text=text_or_none(item["text"]),
            icon=item.get("icon"),
            brief=bool(item.get("brief")),
            blank=text_or_none(item.get("blank")),
            is_ours=bool(item.get("standard")),
            **origin_of(item),
        )
        for item in items
    )


def _phases(items: Items, theme: Theme) -> tuple[Phase, ...]:
    palette = cycle(theme.palette)
    colored = [(item, item["color"] or next(palette)) for item in items]
    return tuple(
        Phase(
            id=phase_id(item),
            number=number,
            name=as_text(item["name"]),
            short=as_text(item["short"] or item["name"]),
            icon=item["icon"] or theme.icons["phase"],
            color=color,
            text=text_or_none(item["text"]),
            detail=text_or_none(item["detail"]),
            track=item["track"],
            together=item["together"],
            once=item["once"],
            **origin_of(item),
        )
        for number, (item, color) in enumerate(sorted(colored, key=lambda pair: not pair[0]["track"]), 1)
    )


def _tiles(items: Items, statuses: tuple[Status, ...], theme: Theme, is_blank_kit: bool) -> tuple[Tile, ...]:
    tiles = list(map(_tile, items))
    for place, tile in enumerate(tiles):
        tiles[place] = _like_its_namesake(tile, [*tiles, *statuses])
    return tuple(_with_a_look(replace(tile, needed=tile.needed or is_blank_kit), theme) for tile in tiles)


def _tile(item: Record) -> Tile:
    return Tile(
        name=as_text(item["name"]),
        kind=text_or_none(item["kind"]),
        icon=text_or_none(item["icon"]),
        color=text_or_none(item["color"]),
        text=text_or_none(item["text"]),
        count=count_of(item),
        round=bool(item["round"]),
        needed=is_needed(item),
        **origin_of(item),
    )


def _like_its_namesake(tile: Tile, others: list[Tile | Status]) -> Tile:
    """A tile with no icon or colour takes those of the tile or status that its name holds, one of its shape first."""
    namesakes = [each for each in others if each.icon and each.name.casefold() in tile.name.casefold()]
    of_its_shape = [each for each in namesakes if (isinstance(each, Tile) and each.round) == tile.round]
    model = next(iter(of_its_shape or namesakes), tile)
    twins = (each for each in others if isinstance(each, Tile) and each.name.casefold() == tile.name.casefold())
    text = tile.text or next((each.text for each in twins if each.text and not each.kind), None)
    return replace(tile, icon=tile.icon or model.icon, color=tile.color or model.color, text=text)


def _with_a_look(tile: Tile, theme: Theme) -> Tile:
    picture = marker_picture(tile.name, "terrain" if tile.round else "zone", theme)
    return replace(tile, icon=tile.icon or picture.icon, color=tile.color or picture.color)


def _section(item: Record) -> RuleSection:
    return RuleSection(
        name=as_text(item["name"]),
        id=item["id"],
        icon=item["icon"],
        optional=bool(item["optional"]),
        items=_lines(item["items"]),
        **origin_of(item),
    )


def _table(item: Record) -> ReferenceTable:
    return ReferenceTable(
        name=as_text(item["name"]),
        id=item["id"],
        icon=item["icon"],
        rows=rows_of(item["rows"]),
        text=text_or_none(item["text"]),
        **origin_of(item),
    )


def _library(rules: RuleSet, scope: Scope, round_: Round) -> BlockLibrary:
    report = Report()
    blocks = filled(rules.screen_blocks(scope, report), {**scope, "by_turns": round_.by_turns})
    return BlockLibrary(tuple(map(_library_block, blocks)), tuple(report.diagnostics))


def _library_block(item: Record) -> LibraryBlock:
    return LibraryBlock(
        name=as_text(item["name"]),
        id=item["id"],
        icon=item["icon"],
        color=item["color"],
        tables=tuple(map(rows_of, item["tables"] or ())),
        items=_lines(item["items"]),
        text=text_or_none(item["text"]),
        always=item["always"],
        replaces=tuple(item["replaces"]),
        statuses=item["statuses"],
        **origin_of(item),
    )


def _party_figures(items: Items) -> tuple[PartyFigure, ...]:
    return tuple(
        PartyFigure(id=item["id"], label=text_or_none(item["label"]), value=item["value"], **origin_of(item))
        for item in items
        if item["value"] is not None
    )


def _blank(rules: RuleSet, scope: Scope, pc: bool) -> Creature:
    return frozen_creature(card_holder(scope).changed(pc=pc), rules)
