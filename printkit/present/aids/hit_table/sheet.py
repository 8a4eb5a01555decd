"""The whole hit table."""

from __future__ import annotations

from math import fsum

from printkit.frozen import frozen
from printkit.present.aids.hit_table.damage_tracks import DamageBand, blank_bands, damage_bands
from printkit.present.aids.hit_table.odds import Odds, Target
from printkit.present.aids.hit_table.threats import Threat, threats
from printkit.present.fight_views import TrueViews
from printkit.present.views.figures import Displayed
from printkit.schema.keyed import Keyed

_LINES_OF_A_ROOMY_PAGE = 15


@frozen
class HitSheet(Keyed):
    """All that the hit table lays out."""

    targets: tuple[Target, ...]  # one for each column of odds
    caption: Displayed  # how to read the odds
    threats: tuple[Threat, ...]  # each kind of creature and each hazard that can harm the party
    ledgers: tuple[DamageBand, ...]  # where everyone's damage is marked
    blanks: tuple[DamageBand, ...]  # tracks for foes who are to be written in
    has_spare_ledgers: bool  # the foes' damage has its first place on the cheat sheet
    is_roomy: bool  # it has so few lines that they may be set large


def hit_sheet(views: TrueViews) -> HitSheet:
    odds = Odds(views)
    harms, bands = threats(views, odds), damage_bands(views)
    lines = sum(len(threat.rows) for threat in harms) + fsum(len(band.copies) / band.across for band in bands)
    return HitSheet(
        targets=odds.targets,
        caption=odds.caption,
        threats=harms,
        ledgers=bands,
        blanks=blank_bands(views),
        has_spare_ledgers=bool(views.fight.npcs) and views.evening.has_in_kit("cheat-sheet"),
        is_roomy=lines <= _LINES_OF_A_ROOMY_PAGE,
    )
