"""Places in the order of play, for the tents. A kind that shares one initiative has one place."""

from __future__ import annotations

from printkit.formulas import as_text
from printkit.formulas.mechanics import dice
from printkit.present import creatures, kinds
from printkit.schema.record import Record, record

_MOST_IN_FULL = 8
_IN_A_GIST = ("dc", "rider", "recharge")


def turns(copies: list[Record], by_kind: bool) -> list[Record]:
    """Each has the creature as the DM sees it, `own`, and as players do, `public`."""
    places = _one_of_each_kind(copies) if by_kind else copies
    found = []
    for who in places:
        found.append(who.changed(own=who.changed(summaries=_summaries(who)), public=creatures.public(who)))
    return found


def _one_of_each_kind(copies: list[Record]) -> list[Record]:
    """A name's tent has no number, so it serves any count. Those with other figures get a second, numbered one."""
    alike: dict[object, list[Record]] = {}
    for copy in copies:
        figures = repr([stat["value"] for stat in copy["stats"]]), repr(copy["actions"])
        key = copy["shown"] if copy["guise"]["pc"] else (copy["name"], copy["known_as"], figures)
        alike.setdefault(key, []).append(copy)
    return [_one_for_all(kind) for kind in alike.values()]


def _one_for_all(kind: list[Record]) -> Record:
    first = kind[0]
    if first["guise"]["pc"]:
        return first.changed(leads=True)
    if leader := next((copy for copy in kind if copy["leads"]), None):
        return leader.changed(number=None, label=leader["name"], shown=leader["known_as"])
    if len(kind) == 1:
        return first
    numbers = kinds.spans(sorted({copy["number"] or 1 for copy in kind}))
    name = f"{first['known_as']} {numbers}"
    return first.changed(number=None, label=f"{first['name']} {numbers}", shown=name, known_as=name)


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
