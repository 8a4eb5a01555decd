"""What stands on each panel of the fold-out, so that each thing is said once and no panel is empty."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, groupby
from typing import Literal

from printkit.formulas.mechanics.functions import share
from printkit.frozen import frozen_value, replace
from printkit.model.rules_in_play import Line, Phase, RuleSection, Status
from printkit.present.arrange.phases import phase_track
from printkit.present.arrange.statuses import statuses_for_players
from printkit.present.fight_views import TrueViews
from printkit.present.views.rules import Stop
from printkit.schema.keyed import Keyed
from printkit.units import MM

_NARROWEST_STOP = 12 * MM
_NARROWEST_STOP_WITH_TEXT = 30 * MM
_TRACK_LABEL = 15 * MM
_MOST_ROUNDS_OVER_A_TALL_TRACK = 16  # more need the height for their own stops
_TEN = 10


@frozen_value
class FaceSection(Keyed):
    """A list on the players' face."""

    kind: Literal["steps", "choices", "tips", "statuses"]  # what it lists
    lines: Sequence[Phase | Line | Status]  # its items


@frozen_value
class Flap(Keyed):
    """The DM's side of one panel."""

    rounds: Sequence[str]  # the stops of its track
    start: Sequence[Line] = ()  # the reminders for the start of a round
    steps: Sequence[Phase] = ()  # the phases that it explains
    end: Sequence[Line] = ()  # the reminders for the end of a round
    rules: Sequence[RuleSection] = ()  # the rules that it has room for


@frozen_value
class FoldOutPanel(Keyed):
    """One sheet of the fold-out. The first has the wheel."""

    stops: Sequence[Stop]  # its share of the phase track
    sections: Sequence[FaceSection]  # the lists on its face
    choices: Sequence[Line]  # the choices that stand small at its foot, where no panel has a section for them
    tips: Sequence[Line]  # the tips that stand there for the same reason
    flap: Flap  # its DM's side


@frozen_value
class FoldOut(Keyed):
    """All that the fold-out lays out."""

    panels: Sequence[FoldOutPanel]  # one for each sheet
    track_explains: bool  # each stop says what happens in it, so the steps need no list


def fold_out(views: TrueViews, count: int, width: float) -> FoldOut:
    """`count` panels, each `width` points wide."""
    round_, phases = views.fight.rules.round.value, views.fight.rules.phases.value
    steps, stops = [phase for phase in phases if phase.track], phase_track(round_, phases, views.words)
    tracks = _tracks(stops, count)
    has_room = max(map(len, tracks)) * _NARROWEST_STOP_WITH_TEXT <= width
    explains = has_room and round_.repeats <= 1 and views.fight.rounds <= _MOST_ROUNDS_OVER_A_TALL_TRACK
    wanted = [
        FaceSection("steps", () if explains else steps),
        FaceSection("choices", round_.choices),
        FaceSection("tips", round_.tips),
        FaceSection("statuses", statuses_for_players(views) if count > 1 else ()),
    ]
    dealt = _dealt([section for section in wanted if section.lines], max(1, count - 1))
    faces = dealt if count == 1 else [[], *dealt]
    listed = {section.kind for face in faces for section in face}
    panels = [
        FoldOutPanel(
            stops=tracks[panel],
            sections=faces[panel],
            choices=share(() if "choices" in listed else round_.choices, panel + 1, count),
            tips=share(() if "tips" in listed else round_.tips, panel + 1, count),
            flap=flap,
        )
        for panel, flap in enumerate(_flaps(views, steps, count, width))
    ]
    return FoldOut(panels=panels, track_explains=explains)


def _tracks(stops: Sequence[Stop], count: int) -> list[list[Stop]]:
    """Each panel's stops, with no gap. A pass through the round stays whole where each can have a panel."""
    passes = [list(run) for _, run in groupby(stops, lambda stop: stop.group)]
    runs = passes if 1 < len(passes) <= count else [[stop] for stop in stops]
    return [list(chain(*share(runs, panel + 1, min(count, len(runs)) or 1))) for panel in range(count)]


def _dealt(sections: Sequence[FaceSection], panels: int) -> list[list[FaceSection]]:
    """The first sections get a panel each, and panels that are left over go to the longest."""
    if not (sections := sections[:panels]):
        return [[] for _ in range(panels)]
    parts = [1] * len(sections)
    for _ in range(panels - len(sections)):
        parts[max(range(len(parts)), key=lambda at: len(sections[at].lines) / parts[at])] += 1
    return [
        [replace(section, lines=lines)] if (lines := share(section.lines, part + 1, count)) else []
        for section, count in zip(sections, parts, strict=True)
        for part in range(count)
    ]


def _flaps(views: TrueViews, steps: Sequence[Phase], count: int, width: float) -> list[Flap]:
    """The first has the party, the next ones the round, and any others a section of the rules each."""
    round_, rules = views.fight.rules.round.value, views.fight.rules.sections.value
    rounds = _round_stops(views.fight.rounds, count * int((width - _TRACK_LABEL) / _NARROWEST_STOP))
    # The DM sees the panels in the other order, so the last one has the first rounds.
    flaps = [Flap(rounds=share(rounds, count - panel, count)) for panel in range(count)]
    for_round = range(1, max(2, min(count - len(rules), 1 + len(steps)))) if count > 1 else range(1)
    for part, panel in enumerate(reversed(for_round)):
        flaps[panel] = replace(
            flaps[panel],
            start=round_.start if part == 0 else (),
            steps=share(steps, part + 1, len(for_round)),
            end=round_.end if part == len(for_round) - 1 else (),
        )
    for panel, section in zip(range(for_round.stop, count), rules, strict=False):
        flaps[panel] = replace(flaps[panel], rules=(section,))
    return flaps


def _round_stops(rounds: int, room: int) -> list[str]:
    """Rounds that the edge has no room for are counted in tens, with a second clip."""
    if rounds <= max(room, _TEN):
        return [str(number) for number in range(1, max(rounds, _TEN) + 1)]
    tens = [f"+{number}" for number in range(_TEN, rounds, _TEN)]
    return [*map(str, range(1, _TEN + 1)), *tens[: max(1, room - _TEN)]]
