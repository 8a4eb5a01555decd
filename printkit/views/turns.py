"""Places in the order of play, for the tents. A kind that shares one initiative has one place."""

from __future__ import annotations

from printkit.rules.formula import as_text
from printkit.rules.mechanics import dice
from printkit.schema.record import Record, record
from printkit.views import creatures

_MOST_IN_FULL = 8
_IN_A_GIST = ("dc", "rider", "recharge")


def turns(views: list[Record], by_kind: bool) -> list[Record]:
    """Each has the creature as the DM sees it, `own`, and as players do, `public`."""
    copies = [copy for view in views for copy in creatures.copies(view)]
    places = _one_of_each_kind(copies) if by_kind else copies
    found = []
    for who in places:
        found.append(who.changed(own=who.changed(summaries=_summaries(who)), public=creatures.public(who)))
    return found


def _one_of_each_kind(copies: list[Record]) -> list[Record]:
    """A kind's tent has no number, so it serves any count of them; unless players know two kinds by one name."""
    kinds: dict[object, list[Record]] = {}
    for copy in copies:
        figures = repr([stat["value"] for stat in copy["stats"]]), repr(copy["actions"])
        kinds.setdefault(copy["label"] if copy["pc"] else (copy["name"], copy["known_as"], figures), []).append(copy)
    names = [kind[0]["known_as"] for kind in kinds.values()]
    return [
        kind[0].changed(number=None, label=kind[0]["name"], shown=kind[0]["known_as"])
        if names.count(kind[0]["known_as"]) == 1
        else _numbered(kind)
        for kind in kinds.values()
    ]


def _numbered(kind: list[Record]) -> Record:
    first, last = kind[0], kind[-1]
    if first is last:
        return first
    name = f"{first['known_as']} {first['number']}–{last['number']}"
    return first.changed(
        number=None, label=f"{first['name']} {first['number']}–{last['number']}", shown=name, known_as=name
    )


def _summaries(who: Record) -> list[Record]:
    """From the fullest to the barest. What is not given in full is named, or at least counted."""
    stats = [stat for stat in who["stats"] if not (stat["main"] or stat["group"] or stat["id"] == "init")]
    stats = [stat for stat in stats if stat["value"] is not None]
    actions = [action.changed(gist=_gist(action)) for action in sorted(who["deeds"], key=_rank)]

    def summary(size: str, in_full: int, with_stats: bool = False, with_names: bool = True) -> Record:
        rest = [_with_its_limit(action) for action in actions[in_full:]]
        return record(
            size=size,
            stats=stats if with_stats else [],
            actions=actions[:in_full],
            named=", ".join(rest) if rest and with_names else None,
            left_out=len(rest) if rest and not with_names else None,
        )

    most = min(len(actions), _MOST_IN_FULL)
    choices = [summary("body", most, with_stats=True), summary("body", most), summary("fine", most)]
    for in_full in range(most - 1, -1, -1):
        choices += [summary("fine", in_full), summary("fine", in_full, with_names=False)]
    return choices


def _rank(action: Record) -> tuple[int, int]:
    """The routine and what must be recharged come first, then whatever else does harm, the worst first."""
    if action["routine"] or action["recharge"]:
        return 0, 0
    if action["projectiles"] and action["damage"]:
        return 1, -action["projectiles"] * dice.average(action["damage"])
    if action["harm"] is not None:
        return 1, -action["harm"] if isinstance(action["harm"], int) else 0
    return 2 if action["roll"] or action["dc"] is not None else 3, 0


def _gist(action: Record) -> str:
    # After an attack roll, a save is for the rider.
    then = "then " if action["roll"] else ""
    tags = [then * (tag["id"] == "dc") + tag["text"] for tag in action["tags"] if tag["id"] in _IN_A_GIST]
    return " · ".join(filter(None, [action["routine"], as_text(action["roll"]), *tags, action["allowance"]]))


def _with_its_limit(action: Record) -> str:
    return f"{action['name']} ({action['allowance']})" if action["allowance"] else action["name"]
