"""The stat cards: one for each kind of NPC, with nothing on it that only one fight needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from printkit.formulas import as_text
from printkit.formulas.mechanics.functions import chunks, runs
from printkit.library.packs import PACKS
from printkit.present import kinds
from printkit.present.run_sheet import creature_block
from printkit.schema.record import Record

_STATS_TO_A_ROW = 6


def stat_cards(npcs: Sequence[Record]) -> list[Record]:
    cast = [creature_block(kinds.merged(kind), by_turns=True) for kind in kinds.same_kinds(npcs)]
    names = Counter(who["name"] for who in cast)
    return [
        who.changed(
            heading=who["heading"] if names[who["name"]] > 1 else who["name"],
            caption=_caption(who),
            stat_rows=_stat_rows(who),
            each_round=[pool for pool in who["pools"] if pool.get("each_round")],
            short_credit=_short_credit(who),
        )
        for who in cast
    ]


def _caption(who: Record) -> str:
    tags = who.get("tags") and f"({as_text(who['tags'])})"
    nature = " ".join(as_text(word) for word in (who["size"], who["type"], tags) if word)
    return " · ".join(filter(None, (nature, who["ally"] and "ally", who["alias"] and f"seen as {who['alias']}")))


def _stat_rows(who: Record) -> list[list[Record]]:
    """All but the main figures. A save stands under its `score`."""
    scores = {score["id"]: score["value"] for score in who["scores"]}
    stats = [stat.changed(score=scores.get(stat["id"])) for stat in who["stats"] if not stat["main"]]
    return [row for run in runs(stats, "group") for row in chunks(run, _STATS_TO_A_ROW)]


def _short_credit(who: Record) -> str:
    return " ".join(pack.short_credit for pack in PACKS.values() if pack.credit in (who["credit"] or ""))
