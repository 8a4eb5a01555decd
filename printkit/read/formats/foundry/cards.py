"""Spells and items of Foundry's dnd5e system, as cards."""

from __future__ import annotations

import re

from printkit.diagnostics import Where
from printkit.read.formats.foundry import text
from printkit.read.formats.foundry.activities import Item
from printkit.read.formats.foundry.older import at
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import cards
from printkit.read.formats.shared.statblock import text_of

_SCHOOLS = {name[:3].replace("tra", "trs"): name for name in cards.SCHOOLS}
_UNITS = {"inst": "instant", "perm": "permanent", "spec": "special", "disp": "until dispelled", "any": "unlimited"}


def card_of(item: Item, where: Where) -> Imported:
    own = item.own
    if item.type != "spell":
        rarity = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text_of(own.get("rarity"))).lower()
        known = {"rarity": rarity, "attunement": own.get("attunement") == "required"}
        return cards.card(
            where, item.name, text.description(item), {"kind": item.type} | ({} if item.is_disguised else known)
        )
    time = at(own, "activation.value") or at(own, "activation.cost") or 1
    material = item.has("material") and (at(own, "materials.value") or True)
    stated = {
        "level": own.get("level"),
        "school": _SCHOOLS.get(own.get("school"), own.get("school")),
        "casting_time": (cost := text_of(at(own, "activation.type")))
        and f"{time} {cost.replace('bonus', 'bonus action')}",
        "trigger": at(own, "activation.condition"),
        **{key: _measure(item, key) for key in ("range", "duration")},
        "components": cards.components(item.has("vocal"), item.has("somatic"), material),
        **{key: item.has(key) for key in ("concentration", "ritual")},
    }
    return cards.spell(where, item.name, text.description(item), stated)


def _measure(item: Item, key: str) -> str:
    amount, unit = text_of(at(item.own, f"{key}.value") or None), text_of(at(item.own, f"{key}.units"))
    amount = text.filled(f"[[{amount}]]", item) if re.search(r"[@+*(]", amount) else amount
    is_plural = amount not in ("", "1") and unit in ("round", "turn", "minute", "hour", "day")
    return f"{amount} {_UNITS.get(unit, unit)}{'s' * is_plural}"
