"""The keys to the status tokens: one that lies in the open, and one for the statuses that only a secret brings."""

from __future__ import annotations

from collections.abc import Sequence

from printkit.frozen import frozen_value, replace
from printkit.model.rules_in_play import Status
from printkit.present.fight_views import FightViews, PublicViews
from printkit.present.spacing import unbroken_prose
from printkit.schema.keyed import Keyed


@frozen_value
class StatusKey(Keyed):
    """The statuses that one key lists."""

    needed: tuple[Status, ...]  # the statuses of the usual kit
    all: tuple[Status, ...]  # the statuses of a kit that asks for every one


def status_keys(views: FightViews, public: PublicViews) -> list[StatusKey]:
    known, whole = _key(public), _key(views)
    return [known, StatusKey(needed=_beyond(known.needed, whole.needed), all=_beyond(known.all, whole.all))]


def _key(views: FightViews) -> StatusKey:
    with_tokens = tuple(
        replace(status, in_play=False, text=status.text and unbroken_prose(status.text, views.words.units))
        for status in views.fight.rules.statuses.value
        if status.count
    )
    return StatusKey(needed=tuple(status for status in with_tokens if status.needed), all=with_tokens)


def _beyond(known: Sequence[Status], statuses: Sequence[Status]) -> tuple[Status, ...]:
    said = {(status.name, status.text) for status in known}
    return tuple(status for status in statuses if (status.name, status.text) not in said)
