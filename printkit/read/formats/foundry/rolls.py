"""The figures that Foundry's dnd5e system works out and does not store: AC, bonuses, DCs and damage."""

from __future__ import annotations

import math
import re
from functools import cached_property
from typing import Any

from printkit.formulas.mechanics import dice
from printkit.read.formats.shared import figures
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.nodes import as_list

_SKILL_KEYS = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur"
SKILLS = dict(zip(_SKILL_KEYS.split(), sorted(figures.SKILLS), strict=True))
SKILLS |= {"per": "persuasion", "prf": "performance"}
_UNARMORED = {
    **dict.fromkeys(("mage", "draconic"), "13 + @abilities.dex.mod"),
    **{
        f"unarmored{kind}": f"10 + @abilities.dex.mod + @abilities.{ability}.mod"
        for kind, ability in (("Monk", "wis"), ("Barb", "con"), ("Bard", "cha"))
    },
}
_REFERENCE = re.compile(r"@([\w.]+)")
_LONGEST_FORMULA = 200


def at(data: object, path: str) -> Any:
    for step in path.split("."):
        data = data.get(step) if isinstance(data, dict) else None
    return data


def system_of(document: dict[str, Any]) -> dict[str, Any]:
    """A document's `system`, which before Foundry 10 was called `data`."""
    return document.get("system") or document.get("data") or {}


class Actor:
    def __init__(self, raw: dict[str, Any]) -> None:
        self.raw, self.system = raw, system_of(raw)
        self.items = [each for each in as_list(raw.get("items")) if isinstance(each, dict) and each.get("name")]
        self._depth = 0

    @cached_property
    def names(self) -> dict[Any, str]:
        return {text_of(item.get("_id")): text_of(item["name"]) for item in self.items}

    @cached_property
    def level(self) -> int:
        return sum(int(system_of(item).get("levels") or 0) for item in self.items if item.get("type") == "class")

    @cached_property
    def proficiency(self) -> int:
        return figures.proficiency_bonus(self.level or int(self.number(at(self.system, "details.cr")) or 0))

    @property
    def casting(self) -> str:
        return at(self.system, "attributes.spellcasting") or "int"

    def modifier(self, ability: str) -> int:
        score = figures.leading_number(at(self.system, f"abilities.{ability}.value"))
        return 0 if score is None else (score - 10) // 2

    def dc(self, ability: str) -> int:
        return 8 + self.proficiency + self.modifier(self.casting if ability in ("spellcasting", "spell") else ability)

    def trained(self, ability: str, times: Any, *bonuses: Any) -> int:
        return self.modifier(ability) + math.floor(float(times or 0) * self.proficiency) + self.total(*bonuses)

    def skill(self, key: str) -> int:
        own = at(self.system, f"skills.{key}") or {}
        return self.trained(
            own.get("ability") or figures.SKILLS[SKILLS[key]], own.get("value"), at(own, "bonuses.check")
        )

    def total(self, *formulas: object) -> int:
        return sum(int(self.number(formula) or 0) for formula in formulas)

    def number(self, formula: object, ability: str = "") -> float | None:
        if isinstance(formula, int | float):
            return formula
        worked = self.worked_out(text_of(formula), ability)
        return int(worked) if re.fullmatch(r"-?\d+", worked) else None

    def worked_out(self, formula: str, ability: str = "") -> str:
        """A sum of dice and numbers, like `2d6+4`. Any other formula comes back as it is."""
        if len(formula) > _LONGEST_FORMULA or self._depth > 3:
            return formula
        self._depth += 1
        try:
            filled = _REFERENCE.sub(lambda found: text_of(self.reference(found[1], ability)) or found[0], formula)
        finally:
            self._depth -= 1
        plain = re.sub(r"\[\w*\]|\s", "", filled).replace("+-", "-").replace("--", "+")
        plain = re.sub(
            r"(?<![\dd])(\d+)\*(\d+)(?![\dd])", lambda product: str(int(product[1]) * int(product[2])), plain
        )
        terms = re.findall(r"[+-]?(?:\d*d\d+|\d+)", plain)
        if "".join(terms) != plain or not terms:
            return filled
        rolled, flat = (
            "".join(term for term in terms if "d" in term),
            sum(int(term) for term in terms if "d" not in term),
        )
        return (rolled + (f"{flat:+}" if flat or not rolled else "")).lstrip("+")

    def reference(self, path: str, ability: str = "") -> Any:
        group, key, figure = (path.split(".") + ["", ""])[:3]
        if group == "abilities" and figure in ("mod", "dc"):
            return self.modifier(key) if figure == "mod" else self.dc(key)
        if group == "skills" and key in SKILLS:
            return self.skill(key) + 10 * (figure == "passive")
        known = {
            **dict.fromkeys(("prof", "attributes.prof"), self.proficiency),
            **dict.fromkeys(("attributes.spell.dc", "attributes.spelldc"), self.dc("spell")),
            "attributes.spell.mod": self.modifier(self.casting),
            "attributes.spell.attack": self.dc("spell") - 8,
            "mod": self.modifier(ability),
            "name": self.raw.get("name"),
        }
        found = known.get(path, at(self.system, path))
        return found if isinstance(found, str | int | float) else None

    def armor_class(self) -> str:
        own = at(self.system, "attributes.ac") or {}
        method = own.get("calc") or next(iter(as_list(own.get("calcs"))), "flat")
        if method == "flat" or own.get("override"):
            return text_of(own.get("override") or own.get("flat") or own.get("value"))
        worn = {
            self._armor_kind(item): item
            for item in self.items
            if system_of(item).get("equipped") and item.get("type") == "equipment"
        }
        suit = next((kind for kind in ("heavy", "medium", "light", "natural") if kind in worn), None)
        sources = [item["name"].lower() for kind, item in worn.items() if kind in (suit, "shield")]
        if method == "natural":
            base, sources = self.number(own.get("flat")), ["shield"] * ("shield" in worn)
        elif method in (*_UNARMORED, "custom"):
            base = self.number(_UNARMORED.get(method) or own.get("formula"))
        else:
            base = self._in_armor(worn[suit], suit) if suit else 10 + self.modifier("dex")
        if base is None:
            return text_of(own.get("formula"))
        shield = self._armor_value(worn["shield"]) if "shield" in worn else 0
        bonuses = [
            change.get("value") for _, change in self.changes if change.get("key") == "system.attributes.ac.bonus"
        ]
        return f"{int(base) + shield + self.total(*bonuses)} {', '.join(sources)}"

    @cached_property
    def changes(self) -> list[tuple[str, dict[str, Any]]]:
        """What its active effects, and those of what it wears, change: each with the effect's name."""
        worn = [item for item in self.items if system_of(item).get("equipped", item.get("type") == "feat")]
        effects = [
            *as_list(self.raw.get("effects")),
            *(each for item in worn for each in as_list(item.get("effects")) if at(each, "transfer")),
        ]
        active = [each for each in effects if isinstance(each, dict) and not each.get("disabled")]
        return [
            (text_of(each.get("name") or each.get("label")), change)
            for each in active
            for change in as_list(each.get("changes") or at(each, "system.changes"))
        ]

    def _armor_kind(self, item: dict[str, Any]) -> Any:
        return at(system_of(item), "type.value") or at(system_of(item), "armor.type")

    def _armor_value(self, item: dict[str, Any]) -> int:
        return self.total(at(system_of(item), "armor.value"), at(system_of(item), "armor.magicalBonus"))

    def _in_armor(self, item: dict[str, Any], kind: str) -> int:
        most, dex = self.number(at(system_of(item), "armor.dex")), self.modifier("dex")
        return self._armor_value(item) + (0 if kind == "heavy" else dex if most is None else min(dex, int(most)))


class Activity:
    """One use of an item. Before dnd5e 4, the item itself held the same figures."""

    def __init__(self, actor: Actor, item: dict[str, Any], raw: dict[str, Any]) -> None:
        self.actor, self.item, self.raw, self.own = actor, item, raw, system_of(item)
        self.kind = raw.get("type")

    @staticmethod
    def all_of(actor: Actor, item: dict[str, Any]) -> list[Activity]:
        own = system_of(item)
        if "activities" not in own:
            return [Activity(actor, item, _from_old_item(own))]
        listed = own["activities"].values() if isinstance(own["activities"], dict) else as_list(own["activities"])
        return [Activity(actor, item, each) for each in sorted(listed, key=lambda each: each.get("sort") or 0)]

    def has(self, quality: str) -> bool:
        given = self.own.get("properties") or ()
        return bool(given.get(quality)) if isinstance(given, dict) else quality in given

    @property
    def is_ranged(self) -> bool:
        stated = at(self.raw, "attack.type.value")
        return stated == "ranged" or (not stated and text_of(at(self.own, "type.value")).endswith("R"))

    @property
    def is_spell(self) -> bool:
        return text_of(at(self.raw, "attack.type.classification")) == "spell"

    @property
    def ability(self) -> str:
        stated = at(self.raw, "attack.ability") or (self.kind != "attack" and at(self.raw, "save.dc.calculation"))
        if stated == "spellcasting" or (not stated and self.is_spell):
            return self.actor.casting
        if stated:
            return str(stated)
        if self.has("fin") or ("activities" in self.own and at(self.own, "type.value") == "natural"):
            return max("str", "dex", key=self.actor.modifier)
        return "dex" if self.is_ranged and not self.has("thr") else "str"

    @property
    def to_hit(self) -> int:
        bonus = int(self.actor.number(at(self.raw, "attack.bonus"), self.ability) or 0)
        if at(self.raw, "attack.flat"):
            return bonus
        general = at(
            self.actor.system, f"bonuses.{'r' if self.is_ranged else 'm'}{'s' if self.is_spell else 'w'}ak.attack"
        )
        is_trained = self.own.get("proficient") is None or self.own["proficient"]
        return bonus + self.actor.trained(self.ability, bool(is_trained), self.own.get("magicalBonus"), general)

    @property
    def dc(self) -> int | None:
        own = at(self.raw, "save.dc") or at(self.raw, "check.dc") or {}
        if own.get("calculation") not in (None, "", "flat"):
            return self.actor.dc(own["calculation"])
        number = self.actor.number(own.get("formula"), self.ability)
        return None if number is None else int(number)

    @property
    def reach(self) -> str:
        own = self.own.get("range") or {}
        near = text_of(own.get("value") or at(self.raw, "range.value"))
        far = f"range {'/'.join(filter(None, [near, text_of(own.get('long') or None)]))} ft." if near else ""
        if self.is_ranged and not self.has("thr"):
            return far
        reach = own.get("reach") or (5 if self.has("thr") or own.get("long") else near or 5)
        return f"reach {reach} ft." + f" or {far}" * bool(far and (self.has("thr") or own.get("long")))

    @property
    def damage(self) -> str:
        parts = [self._rolled(part) for part in as_list(at(self.raw, "damage.parts") or self.raw.get("healing"))]
        base = at(self.own, "damage.base")
        if base and self.kind == "attack" and at(self.raw, "damage.includeBase") is not False:
            parts.insert(0, self._rolled(base, is_base=True))
        return " damage plus ".join(filter(None, parts))

    def _rolled(self, part: dict[str, Any], is_base: bool = False) -> str:
        rolled = f"{part.get('number') or 1}d{part['denomination']}" if part.get("denomination") else ""
        terms = [at(part, "custom.formula")] if at(part, "custom.enabled") else [rolled, part.get("bonus")]
        if not (formula := " + ".join(filter(None, map(text_of, terms)))):
            return ""
        if is_base and self.item.get("type") == "weapon":
            is_natural_spell = self.is_spell and at(self.own, "type.value") == "natural"
            formula += " + @mod" * bool(re.search(r"d\d", formula) and "@mod" not in formula and not is_natural_spell)
            formula += f" + {self.actor.total(self.own.get('magicalBonus'))}"
        return with_average(self.actor.worked_out(formula, self.ability), " or ".join(as_list(part.get("types"))))


def with_average(formula: str, kind: str) -> str:
    is_dice = "d" in formula and figures.tidy_damage(formula)
    return f"{f'{dice.average(formula)} ({formula})' if is_dice else formula} {kind}".strip()


def _from_old_item(own: dict[str, Any]) -> dict[str, Any]:
    how, save = text_of(own.get("actionType")), own.get("save") or {}
    parts = as_list(at(own, "damage.parts"))
    scaling = save.get("scaling")
    return {
        "type": "attack" if how.endswith("ak") else how,
        "activation": own.get("activation"),
        "target": {"template": {"size": at(own, "target.value"), "type": at(own, "target.type")}},
        "attack": {
            "ability": own.get("ability"),
            "bonus": own.get("attackBonus") or at(own, "attack.bonus"),
            "flat": at(own, "attack.flat"),
            "type": {
                "value": "ranged" if how[:1] == "r" else "melee",
                "classification": "spell" if how[1:2] == "s" else "weapon",
            },
        },
        "save": {"ability": save.get("ability"), "dc": {"calculation": scaling, "formula": save.get("dc")}},
        "damage": {"parts": [{"custom": {"enabled": True, "formula": part[0]}, "types": part[1:2]} for part in parts]},
    }
