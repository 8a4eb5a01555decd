"""Whom each impostor passes for: a creature of the fight, or else the one of that name in the books."""

from __future__ import annotations

from printkit.resolve.creatures import CreatureResolver
from printkit.resolve.numbering import entrance_of, name_shown
from printkit.schema.fields import Keys
from printkit.schema.keys import value_unless_declared
from printkit.schema.record import Record


def passed_for(creatures: list[Record], resolver: CreatureResolver) -> dict[str, Record]:
    """Each impostor's model, by its id. One that comes into sight later is none, as its look would tell of it."""
    keys = resolver.rules.creature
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
                books[alias] = resolver.looked_up(alias)
            model = books[alias]
        if model is not None:
            models[impostor["id"]] = model
    return models


def enemies_as_seen(npcs: list[Record], models: dict[str, Record], keys: Keys) -> list[Record]:
    """The enemies in sight at the start. An impostor has the figures of the one that it passes for, or is left out."""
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
    return not creature["pc"] and bool(value_unless_declared(creature, "alias", keys))
