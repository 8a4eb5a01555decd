"""The stat cards: one for each kind of NPC, with nothing on it that only one fight needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from printkit.formulas import as_text
from printkit.frozen import frozen
from printkit.model.creature import Creature
from printkit.model.words import KindWords
from printkit.present.aids.deed_tables import Columns, columns_for
from printkit.present.aids.stat_blocks import StatBlock, stat_block
from printkit.present.arrange.figures import main_with_points_left
from printkit.present.arrange.kinds import kinds_of, side_of
from printkit.present.fight_views import TrueViews
from printkit.present.views.creatures import CreatureView
from printkit.present.views.figures import Displayed, Pool, Stat
from printkit.schema.keyed import Keyed

_STATS_TO_A_ROW = 6


@frozen
class ScoredStat(Keyed, extends="stat"):
    """A stat with the score of the same id, such as a save with its ability."""

    stat: Stat
    score: Displayed  # that score


@frozen
class StatCard(Keyed, extends="block"):
    """The stat card of one kind of NPC."""

    block: StatBlock
    heading: str  # its name, with its numbers only where another card has the same name
    caption: str  # its size and type, its side and its disguise
    main: tuple[Stat, ...]  # the stats that print large
    stat_rows: tuple[tuple[ScoredStat, ...], ...]  # all but its main stats; each group starts a row
    each_round: tuple[Pool, ...]  # the pools that refill every round
    columns: Columns  # the widths that all its tables of deeds share, so that they line up
    short_credit: str  # the short credit of the libraries that it and its spells come from


def stat_cards(views: TrueViews) -> list[StatCard]:
    kinds = kinds_of(views.npcs)
    namesakes = Counter(kind.entry.creature.name for kind in kinds)
    cards = []
    for kind in kinds:
        block, view, creature = stat_block(views.context, kind, by_turns=True), kind.entry, kind.entry.creature
        card = StatCard(
            block=block,
            heading=block.heading if namesakes[creature.name] > 1 else creature.name,
            caption=_caption(view, views.words.kinds),
            main=main_with_points_left(view.main, view.track),
            stat_rows=tuple(_stat_rows(view)),
            each_round=tuple(pool for pool in view.pools if pool.each_round),
            columns=columns_for(block.deeds),
            short_credit=_short_credit(creature),
        )
        cards.append(card)
    return cards


def _caption(view: CreatureView, words: KindWords) -> str:
    creature = view.creature
    tags = as_text(creature.stats.get("tags"))
    nature = " ".join(filter(None, (creature.size, creature.type, tags and f"({tags})")))
    disguise = creature.alias and words.seen_as.format(alias=creature.alias)
    return " · ".join(filter(None, (nature, side_of(creature, words), disguise)))


def _stat_rows(view: CreatureView) -> Iterator[tuple[ScoredStat, ...]]:
    scores = {score.id: score.value for score in view.scores}
    for _, group in groupby((stat for stat in view.stats if not stat.main), key=lambda stat: stat.group):
        stats = tuple(ScoredStat(stat=stat, score=scores.get(stat.id)) for stat in group)
        yield from (stats[start : start + _STATS_TO_A_ROW] for start in range(0, len(stats), _STATS_TO_A_ROW))


def _short_credit(creature: Creature) -> str:
    return " ".join(dict.fromkeys(credit.short for entry in (creature, *creature.spells) for credit in entry.credits))
