"""Whom each impostor passes for: a creature of the fight, or else the one of that name in the books."""

from __future__ import annotations

from printkit.resolve.creatures import Roster
from printkit.resolve.numbering import entrance_of, name_shown
from printkit.schema.fields import Keys
from printkit.schema.keys import built_in
from printkit.schema.record import Record


def passed_for(creatures: list[Record], roster: Roster) -> dict[str, Record]:
    """By the impostor's id. One that comes into sight later is no model, as its look would then tell of it."""
    keys = roster.rules.creature
    genuine: dict[str, Record] = {}
    for creature in sorted(creatures, key=lambda each: entrance_of(each, keys)):
        if not _is_impostor(creature, keys):
            genuine.setdefault(name_shown(creature, keys).casefold(), creature)
    books: dict[str, Record | None] = {}
    models = {}
    for impostor in (creature for creature in creatures if _is_impostor(creature, keys)):
        alias = name_shown(impostor, keys)
        model = genuine.get(alias.casefold())
        if model is None or entrance_of(model, keys) > entrance_of(impostor, keys):
            if alias not in books:
                books[alias] = roster.looked_up(alias)
            model = books[alias]
        if model is not None:
            models[impostor["id"]] = model
    return models


def enemies_as_seen(npcs: list[Record], models: dict[str, Record], keys: Keys) -> list[Record]:
    """Those in sight at the start. An impostor has the figures of the one that it passes for, or is left out."""
    seen = []
    for npc in (each for each in npcs if not entrance_of(each, keys)):
        if not _is_impostor(npc, keys):
            seen.append(npc)
        elif (model := models.get(npc["id"])) and not model.get("pc"):
            side = model if "id" in model else npc  # the books know no sides
            own = {key: npc[key] for key in ("id", "pc", "count", "labels", "numbers")}
            seen.append(model.changed(**own, ally=side["ally"]))
    return [npc for npc in seen if npc["ally"] is not True]


def _is_impostor(creature: Record, keys: Keys) -> bool:
    return not creature["pc"] and bool(built_in(creature, "alias", keys))
