"""Spells and items in Fight Club XML. Compendiums give their kinds as letters, and the apps as numbers."""

from __future__ import annotations

from printkit.diagnostics import Where
from printkit.read.formats.fight_club.elements import Element
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import cards
from printkit.read.formats.shared.statblock import others

_SCHOOLS = dict(zip(("A", "C", "D", "EN", "EV", "I", "N", "T"), cards.SCHOOLS, strict=True))
_ITEM_KINDS = {
    **dict.fromkeys(("LA", "MA", "HA"), "armor"),
    **{"S": "shield", "M": "weapon", "R": "weapon", "A": "ammunition", "RD": "rod", "ST": "staff", "WD": "wand"},
    **{"RG": "ring", "P": "potion", "SC": "scroll", "W": "wondrous item", "G": "gear", "$": "treasure"},
}
_DAMAGE_TYPES = {"B": "bludgeoning", "P": "piercing", "S": "slashing"}
for _codes in (_SCHOOLS, _ITEM_KINDS, _DAMAGE_TYPES):
    _codes |= {str(number): name for number, name in enumerate(_codes.values(), 1)}
_RENAMED = {"damage1h": "dmg1", "damage2h": "dmg2", "damagetype": "dmgtype"}
_OF_A_SHEET = (
    *("uid", "v", "s", "m", "materials", "prepared", "sclass", "expanded", "slot", "quantity", "mod"),
    *("weaponproperty", "attack", "container"),
)


def without_source(text: str) -> tuple[str, str]:
    own, _, source = f"\n{text}".partition("\nSource:")
    return own.strip(), source.strip()


def spell(element: Element, where: Where) -> Imported:
    fields = element.fields
    text, source = without_source(fields.get("text", ""))
    stated = others(fields, "name", "text", "time", "roll", *_OF_A_SHEET) | {"casting_time": fields.get("time")}
    verbal, somatic, material = (fields.get(key) == "1" for key in "vsm")
    needed = cards.components(verbal, somatic, material and (fields.get("materials") or True))
    stated["components"] = fields.get("components") or needed
    stated |= {
        "source": source,
        "level": fields.get("level", "0"),
        "ritual": fields.get("ritual") in ("1", "YES", "yes"),
    }
    stated["school"] = _SCHOOLS.get(school := fields.get("school", ""), school)
    return cards.spell(where, fields.get("name"), text, stated)


def item(element: Element, where: Where) -> Imported:
    fields = {_RENAMED.get(key, key): value for key, value in element.fields.items() if value != "-1"}
    text, source = without_source(fields.get("text", ""))
    kind, harm = fields.get("type", ""), fields.get("dmgtype", "")
    rarity, _, attunement = fields.get("detail", "").partition("(")
    own = ("name", "text", "roll", "type", "magic", "detail", "dmg1", "dmg2", "dmgtype", *_OF_A_SHEET)
    stated = others(fields, *own) | {
        "kind": _ITEM_KINDS.get(kind, kind),
        "rarity": fields.get("rarity") or rarity.strip(" ,"),
        "attunement": attunement.rstrip(")").lower(),
        "damage": fields.get("dmg1") and f"{fields['dmg1']} {_DAMAGE_TYPES.get(harm, '')}",
        "two-handed damage": fields.get("dmg2"),
        "source": source,
    }
    return cards.card(where, fields.get("name"), text, stated)
