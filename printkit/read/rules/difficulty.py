"""A rule set's `difficulty:`, which rates a fight by its enemies' XP against the party's levels."""

from __future__ import annotations

from printkit.formulas.fields import formula_field
from printkit.model.difficulty import Measure, Rating
from printkit.schema.fields import Field, Keys, one_of
from printkit.schema.record import Record

_RATING = Keys(
    name=Field("text", "What such a fight is called.", required=True),
    xp=Field("number", "One PC's share, for each level from 1.", many=True, least=0),
)
DIFFICULTY = Keys(
    xp=formula_field("What one enemy is worth."),
    level=formula_field("A PC's level."),
    factor=formula_field("What the sum is multiplied by, from the head counts `foes` and `heroes`; 1 by default."),
    ratings=Field("records", "From the easiest to the hardest.", of=_RATING),
    pick=Field(
        "choice",
        "The hardest rating that is `reached`, or the easiest that the fight stays `within`.",
        default="reached",
        choices=one_of("reached", "within"),
    ),
    otherwise=Field("text", "The rating of a fight that has none of those."),
)


def measure_of(written: Record) -> Measure:
    return Measure(
        xp=written["xp"],
        level=written["level"],
        factor=written["factor"],
        factor_at=written.place("factor"),
        ratings=tuple(Rating(rating["name"], tuple(rating["xp"])) for rating in written["ratings"]),
        picks_hardest_reached=written["pick"] == "reached",
        otherwise=written["otherwise"] or "unrated",
    )
