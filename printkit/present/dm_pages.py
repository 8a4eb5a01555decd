"""The names behind the cheat sheet, the hit table, the stat cards and the screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from printkit.formulas import OnDemand, Scope
from printkit.present.damage_tracks import blank_ledgers, ledgers
from printkit.present.run_sheet import deed_line, run_sheet
from printkit.present.scene import hazard_views
from printkit.present.screen import screen
from printkit.present.stat_cards import stat_cards
from printkit.present.threats import threats
from printkit.schema.record import Record, record

if TYPE_CHECKING:
    from printkit.present.plan import Plan

_LINES_OF_A_ROOMY_PAGE = 15


def dm_pages(plan: Plan, panels: object) -> Scope:
    return {
        "screen": OnDemand(partial(screen, plan, panels)),
        "run_sheet": OnDemand(partial(_run_sheet, plan)),
        "hit_sheet": OnDemand(partial(_hit_sheet, plan)),
        "stat_cards": OnDemand(lambda: stat_cards(plan.npcs)),
    }


def _run_sheet(plan: Plan) -> Record:
    sheet = run_sheet(plan.creatures, plan.phases, bool(plan.round["by_turns"]), plan.events, plan.other_phase)
    alone = record(count=1)
    sections = [section.changed(items=[item for item in section["items"] if item["brief"]]) for section in plan.rules]
    return sheet.changed(
        hazards=[deed_line(hazard, alone) for hazard in hazard_views(plan.ruleset, plan.fight)],
        reminders=[section for section in sections if section["items"]],
        statuses=[status for status in plan.statuses if status["in_play"]],
    )


def _hit_sheet(plan: Plan) -> Record:
    records = [creature.by_key for creature in plan.fight.creatures]
    harms = threats(plan.grid, hazard_views(plan.ruleset, plan.fight))
    tracks = ledgers(plan.ruleset, plan.formulas, plan.creatures, records)
    lines = sum(len(who["rows"]) for who in harms) + sum(len(who["copies"]) / who["across"] for who in tracks)
    return record(
        targets=plan.grid.columns,
        caption=plan.grid.caption,
        threats=harms,
        ledgers=tracks,
        is_roomy=lines <= _LINES_OF_A_ROOMY_PAGE,
        blanks=blank_ledgers(plan.blank_npc, plan.creatures),
    )
