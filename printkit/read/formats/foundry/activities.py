"""The attack bonus, DC, reach, damage and uses of an item in Foundry's dnd5e system."""

from __future__ import annotations

from printkit.read.formats.foundry.actor import Actor, identifier, magic_bonus
from printkit.read.formats.foundry.older import Document, at, listed
from printkit.read.formats.shared import figures
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.dice import Roll
from printkit.schema.nodes import as_list

_PERIODS = {
    **dict.fromkeys(("day", "dawn", "dusk"), "day"),
    **dict.fromkeys(("turn", "turnStart", "turnEnd"), "turn"),
    **{"lr": "long rest", "sr": "rest", "round": "round", "initiative": "fight"},
}
_SHAPES = {"radius": "emanation", "circle": "sphere", **{each: each for each in ("cone", "cube", "cylinder", "line")}}
_SHAPES |= {"sphere": "sphere", "square": "square"}
_MOST_ACTIVITIES = 50


class Item:
    """An item in the hands of an actor."""

    def __init__(self, actor: Actor, raw: Document) -> None:
        self.actor, self.raw, self.own, self.type = actor, raw, raw["system"], raw.get("type")
        self.is_disguised = actor.is_pc and self.own.get("identified") is False
        self.name = text_of(self.is_disguised and at(self.own, "unidentified.name") or raw["name"])
        riders = as_list(at(raw, "flags.dnd5e.riders.activity"))  # which it only lends to what it enchants
        own = [each for each in self.own["activities"] if each.get("_id") not in riders]
        self.activities = [Activity(self, each) for each in own[:_MOST_ACTIVITIES]]

    def first(self, *kinds: str) -> Activity | None:
        return next((each for each in self.activities if each.kind in kinds), None)

    def has(self, quality: str) -> bool:
        return quality in self.own["properties"]

    @property
    def casting(self) -> str:
        """The ability for a spell: its own, its class's, or else its caster's."""
        source = text_of(self.own.get("sourceClass") or self.own.get("sourceItem")).rpartition(":")[2]
        of_class = (
            at(each, "system.spellcasting.ability") for each in self.actor.classes if identifier(each) == source
        )
        own = self.type == "spell" and (self.own.get("ability") or next(of_class, None))
        return text_of(own) or self.actor.casting

    @property
    def is_trained(self) -> bool:
        if self.own.get("proficient") is not None:
            return bool(self.actor.number(self.own["proficient"] is True and 1 or self.own["proficient"]))
        kind, known = text_of(at(self.own, "type.value")), as_list(at(self.actor.system, "traits.weaponProf.value"))
        if not self.actor.is_pc or self.type != "weapon" or kind == "natural":
            return True
        is_a_brawler = kind == "improv" and self.actor.has("tavernBrawlerFeat")
        return is_a_brawler or kind[:3] in known or at(self.own, "type.baseItem") in known

    def uses(self) -> tuple[int, str]:
        """How many, and when they come back. For a recharge, the lowest roll and `recharge`."""
        holders = [self.own, *(each.raw for each in self.activities[:1])]
        uses: Document = next((each["uses"] for each in holders if at(each, "uses.max") not in (None, "", 0, "0")), {})
        ways = listed(uses.get("recovery"))
        whole = next((each for each in ways if each.get("type") != "formula"), next(iter(ways), {}))
        if whole.get("period") == "recharge":
            return self.actor.number(whole.get("formula") or 6), "recharge"
        count = self.actor.or_blank(f"the uses of {self.name}", self.actor.number, uses.get("max"))
        return max(0, count or 0), _PERIODS.get(whole.get("period", ""), "")


class Activity:
    """One use of an item."""

    def __init__(self, item: Item, raw: Document) -> None:
        self.actor, self.item, self.own, self.raw, self.kind = item.actor, item, item.own, raw, raw.get("type")
        self.cost = text_of(at(raw, "activation.type"))
        self.weapon_kind, stated = text_of(at(self.own, "type.value")), at(raw, "attack.type.value")
        self.is_ranged = stated == "ranged" or (not stated and self.weapon_kind.endswith("R"))
        self.is_spell = (at(raw, "attack.type.classification") or item.type) == "spell"
        self.bonuses = f"bonuses.{'r' if self.is_ranged else 'm'}{'s' if self.is_spell else 'w'}ak"

    @property
    def ability(self) -> str:
        stated = text_of(at(self.raw, "attack.ability"))
        if not stated and self.kind == "save":
            stated = text_of(at(self.raw, "save.dc.calculation") or self.saves[:1])
        if stated == "spellcasting" or (not stated and self.is_spell):
            return self.item.casting
        if stated or self.kind != "attack":
            return stated or "none"
        if self.item.has("fin") or self.weapon_kind == "natural":
            return max("str", "dex", key=self.actor.modifier)
        is_shot = self.weapon_kind.endswith("R") or (self.is_ranged and not self.weapon_kind.endswith("M"))
        return "dex" if is_shot else "str"

    def rolls(self, *terms: object, kind: str = "") -> list[Roll]:
        return self.actor.rolls(*terms, kind=kind, known=self._known(terms))

    def number(self, *terms: object) -> int:
        return self.actor.number(*terms, known=self._known(terms))

    def _known(self, terms: tuple[object, ...]) -> dict[str, object]:
        mod = self.actor.modifier(self.ability) if "@mod" in text_of(terms) else None
        return {"mod": mod, "item": self.own, "scaling": {"increase": 0}}

    def to_hit(self) -> int:
        bonus = at(self.raw, "attack.bonus")
        if at(self.raw, "attack.flat"):
            return self.number(bonus)
        general = at(self.actor.system, f"{self.bonuses}.attack")
        return self.number("@mod", self.item.is_trained and "@prof", bonus, self._magic, general)

    @property
    def _magic(self) -> object:
        return magic_bonus(self.item.raw, "magicalBonus")

    @property
    def saves(self) -> list[str]:
        return [each for each in as_list(at(self.raw, "save.ability")) if each in figures.SCORES]

    def dc(self) -> int | None:
        own = at(self.raw, "save.dc") or at(self.raw, "check.dc") or {}
        if (ability := own.get("calculation")) in (None, "", "flat", "initial"):
            return self.number(own.get("formula"), own.get("bonus")) or None
        usual = self.actor.dc(self.item.casting if ability == "spellcasting" else ability)
        return usual + self.number(own.get("bonus"))

    def reach(self) -> str:
        own = self.own.get("range")
        if at(self.raw, "range.override"):
            own = self.raw["range"] if self.is_ranged else {**(own or {}), "reach": at(self.raw, "range.value")}
        near, far = (self.number(each) for each in (at(own, "value") or at(self.raw, "range.value"), at(own, "long")))
        unit = at(own, "units") if at(own, "units") in ("m", "km", "mi") else "ft"
        thrown = f"range {near}{f'/{far}' * (far > near)} {unit}" if near else ""
        if self.is_ranged and not (self.item.has("thr") and not self.weapon_kind.endswith("R")):
            return thrown
        has_range = self.item.has("thr") or far > near
        usual = (10 if self.item.has("rch") else 5) * (0.3 if unit == "m" else 1)
        stated = self.number(at(own, "reach")) or (0 if has_range else near)
        reach = max(stated, usual) if self.item.has("rch") and not at(own, "reach") else stated or usual
        return f"reach {reach:g} {unit}" + f" or {thrown}" * bool(thrown and has_range)

    def area(self) -> str | None:
        own = at(self.raw, "target.template") or {}
        shape = own.get("units") in (None, "ft") and _SHAPES.get(own.get("type", ""))
        if not shape or not (size := self.number(own.get("size"))):
            return None
        width = f"x{self.number(own.get('width')) or 5}" if shape == "line" else ""
        return f"{size}{width} ft {shape}"

    @property
    def parts(self) -> list[Document]:
        """What it rolls for damage or healing. A weapon's own comes first."""
        base = self.kind == "attack" and at(self.raw, "damage.includeBase") is not False and at(self.own, "damage.base")
        parts = [each for each in (base, *as_list(at(self.raw, "damage.parts") or self.raw.get("healing"))) if each]
        return [part for part in parts if at(part, "custom.enabled") or part.get("denomination") or part.get("bonus")]

    @property
    def extra_damage(self) -> list[object]:
        """What its user's features and an enchantment add to it."""
        general = self.kind == "attack" and at(self.actor.system, f"{self.bonuses}.damage")
        return [each for each in (general, self.own.get("damageBonus")) if each and each != "0"]

    def damage(self, in_both_hands: bool = False) -> list[Roll]:
        found = []
        for place, part in enumerate(self.parts):
            is_base = part is at(self.own, "damage.base") and self.item.type == "weapon"
            terms = _terms(self._in_both_hands(part) if in_both_hands and not place else part)
            if is_base:
                is_natural_spell = self.is_spell and self.weapon_kind == "natural"
                is_rolled = "@mod" not in text_of(terms) and any(roll.dice for roll in self.rolls(*terms))
                terms += [is_rolled and not is_natural_spell and "@mod"]
            if not place:
                terms += [self.kind == "attack" and self._magic, *self.extra_damage]
            kinds = [each for each in as_list(part.get("types")) if each and each != "none"]
            found += self.rolls(*terms, kind="/".join(kinds) if len(kinds) <= 5 else "")
        return found

    def _in_both_hands(self, base: Document) -> Document:
        own = at(self.own, "damage.versatile") or {}
        larger = min(12, self.number(base.get("denomination")) + 2)
        if at(base, "custom.enabled") and not (own.get("denomination") or at(own, "custom.enabled")):
            return base
        return own | {
            "number": own.get("number") or base.get("number"),
            "denomination": own.get("denomination") or larger,
        }


def _terms(part: Document) -> list[object]:
    if at(part, "custom.enabled"):
        return [at(part, "custom.formula")]
    return [part.get("denomination") and f"({part.get('number') or 1})d({part['denomination']})", part.get("bonus")]
