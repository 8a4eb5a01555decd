"""The figures that Foundry's dnd5e system works out for an actor, and does not store."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from printkit.formulas.mechanics.arithmetic import modifier
from printkit.read.formats.foundry import effects, formulas, older
from printkit.read.formats.foundry.formulas import Unknown
from printkit.read.formats.foundry.older import Document, at, listed
from printkit.read.formats.listing import MISSHAPEN
from printkit.read.formats.shared import figures
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.dice import Roll
from printkit.schema.nodes import as_list

_SKILL_KEYS = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur"
SKILLS = dict(zip(_SKILL_KEYS.split(), sorted(figures.SKILLS), strict=True))
_ARMOR_FORMULAS = {
    **dict.fromkeys(("default", "armored", "unarmored"), "@attributes.ac.armor + @attributes.ac.dex"),
    **dict.fromkeys(("mage", "draconic"), "13 + @abilities.dex.mod"),
    "natural": "@attributes.ac.flat",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}
_DEEPEST = 12  # references that lead to others
_Figure = TypeVar("_Figure")


def identifier(item: Document) -> str:
    return text_of(at(item, "system.identifier")) or _slug(item.get("name"))


def magic_bonus(item: Document, path: str) -> Any:
    is_magic = "mgc" in item["system"]["properties"] and effects.is_attuned_if_needed(item)
    return at(item["system"], path) if is_magic else None


def _slug(name: object) -> str:
    return "-".join(re.sub(r"[^\w\s-]", "", text_of(name).lower()).split())


class Actor:
    """An actor with its species and its lasting effects counted in. A figure that cannot be had raises `Unknown`."""

    def __init__(self, raw: Document) -> None:
        self.raw = older.document(raw)
        self.system, self.is_pc = self.raw["system"], raw.get("type") == "character"
        self.items: list[Document] = []
        self.unread: list[str] = []  # items of a shape that Foundry never writes
        self.passing: list[str] = []  # effects that are not counted in
        self.blanks: dict[str, list[str]] = {}  # what was not worked out, with the figures that needed it
        self._references: dict[str, str | Unknown] = {}
        self._depth = 0
        for each in (each for each in listed(as_list(raw.get("items"))) if each.get("name")):
            try:
                item = older.item(each)
                effects.apply(self._lasting(*effects.enchantments(item)), item)
                effects.drop_what_was_lent(item)
                self.items.append(item)
            except MISSHAPEN:
                self.unread.append(text_of(each["name"]))
        first = at(self.system, "details.originalClass")
        self.classes = sorted(self.of_type("class"), key=lambda each: each.get("_id") != first)
        self._take_from_species()
        effects.apply(self._lasting(*effects.on_actor(raw, self.items)), self.raw)

    def of_type(self, *types: str) -> list[Document]:
        return [item for item in self.items if item.get("type") in types]

    def _lasting(self, *active: Document) -> list[Document]:
        self.passing += [
            effects.name_of(each) for each in active if effects.is_passing(each) and effects.changes_of(each)
        ]
        return [each for each in active if not effects.is_passing(each)]

    def _take_from_species(self) -> None:
        for species in self.of_type("race")[:1] if self.is_pc else ():
            for group in ("movement", "senses"):
                own = self.system.setdefault("attributes", {}).setdefault(group, {})
                for key, value in (species["system"].get(group) or {}).items():
                    is_unset = own.get(key) in (None, "", False) and not (key in figures.SENSES and own.get(key) == 0)
                    own[key] = value if is_unset else own[key]
            self.system.setdefault("details", {})["type"] = species["system"]["type"]

    def or_blank(self, label: str, work: Callable[..., _Figure], *given: object) -> _Figure | None:
        """A figure, or else nothing, and a record of why."""
        try:
            return work(*given)
        except Unknown as cause:
            self.blanks.setdefault(str(cause), []).append(label)
            return None

    def rolls(self, *terms: object, kind: str = "", known: Mapping[str, object] = {}) -> list[Roll]:
        """The sum of some formulas. `known` holds the names that an item gives them, such as `mod`."""
        if doubt := next((each for each in terms if isinstance(each, Unknown)), None):
            raise doubt

        def look_up(path: str) -> str:
            value = 1 if path == "scaling" else at(known, path)
            return self.reference(path) if value is None else self._plain(value)

        return formulas.rolls(" + ".join(filter(None, map(text_of, terms))), look_up, kind)

    def number(self, *terms: object, known: Mapping[str, object] = {}) -> int:
        found = self.rolls(*terms, known=known)
        if rolled := next((roll for roll in found if roll.dice), None):
            raise Unknown(f"a roll of {rolled}")
        return sum(roll.modifier for roll in found)

    def total(self, *paths: str) -> int:
        return self.number(*(at(self.system, path) for path in paths))

    def _plain(self, value: object) -> str:
        """What stands in a formula for a value. Dice have no brackets, as a count may stand before them."""
        if re.fullmatch(r"\d*d\d+|-?\d+(\.\d+)?", text := text_of(value)):
            return text
        return f"({' + '.join(map(str, self.rolls(value)))})"

    def reference(self, path: str) -> str:
        if path not in self._references:
            self._references[path] = Unknown(f"`@{path}`")  # until it is known, so that a circle ends
            self._depth += 1
            try:
                if self._depth < _DEEPEST and (value := self.named(path)) is not None:
                    self._references[path] = self._plain(value)
            except Unknown as cause:
                self._references[path] = cause
            finally:
                self._depth -= 1
        if isinstance(found := self._references[path], Unknown):
            raise found.with_traceback(None)
        return found

    def named(self, path: str) -> object:
        """What a formula or a text means by `@path`."""
        match path.split("."):
            case ["prof"] | ["attributes", "prof"]:
                return self.proficiency
            case ["details", "level"]:
                return self.level
            case ["abilities", ability, "mod" | "dc" as figure]:
                return self.modifier(ability) if figure == "mod" else self.dc(ability)
            case ["skills", skill, "total" | "passive" as figure] if skill in SKILLS:
                return self.skill(skill) if figure == "total" else self.passive(skill)
            case ["attributes", "spelldc"] | ["attributes", "spell", "dc"]:
                return self.dc(self.casting)
            case ["attributes", "spellmod"] | ["attributes", "spell", "mod"]:
                return self.modifier(self.casting)
            case ["attributes", "spell", "attack"]:
                return self.modifier(self.casting) + self.proficiency
            case ["attributes", "ac", "armor" | "dex" | "shield" as part]:
                return self._armor_part(part)
            case ["attributes", "movement", "speed"]:
                return at(self.system, "attributes.movement.walk")
            case ["attributes", "senses", "ranges", sense]:
                return at(self.system, f"attributes.senses.{sense}")
            case ["classes", name, "levels"]:
                return self._class_levels.get(name)
            case ["scale", owner, name, *part] if (owner, name) in self._scales:
                return _scale_value(self._scales[owner, name], "".join(part))
            case ["resources", "legact", "label"]:
                return " "  # a sentence that only says how many uses it has
            case ["name"]:
                return self.raw.get("name")
        return at(self.system, path)

    @cached_property
    def names(self) -> dict[str, str]:
        return {text_of(item.get("_id")): text_of(item["name"]) for item in self.items}

    @cached_property
    def _class_levels(self) -> dict[str, int]:
        return {identifier(each): figures.leading_number(each["system"].get("levels")) or 0 for each in self.classes}

    @cached_property
    def level(self) -> int:
        return sum(self._class_levels.values()) or figures.leading_number(at(self.system, "details.level")) or 0

    @cached_property
    def _scales(self) -> dict[tuple[str, str], Document]:
        """The step that it has reached in each table of its classes, its species and its features."""
        found = {}
        for item in self.items:
            of_class = identifier(item) if item.get("type") == "class" else at(item, "system.classIdentifier")
            level = self._class_levels.get(text_of(of_class), self.level)
            for table in _advancements(item, "ScaleValue"):
                steps = at(table, "configuration.scale") or {}
                reached = max((step for step in steps if step.isdecimal() and int(step) <= level), key=int, default="")
                title = table.get("title") or table.get("name")
                name = at(table, "configuration.identifier") or _slug(title)
                found[identifier(item), name] = {"title": title, **(steps.get(reached) or {"value": 0})}
        return found

    def scale_values(self) -> dict[str, object]:
        return {text_of(step["title"]): _scale_value(step, "") for step in self._scales.values()}

    @property
    def proficiency(self) -> int:
        if self.is_pc and not self.level:
            raise Unknown("a class and level that the file lacks")
        usual = figures.proficiency_bonus(max(self.level, figures.leading_number(at(self.system, "details.cr")) or 0))
        changed = at(self.system, "attributes.prof")  # older files store the usual one
        if isinstance(changed, str | Unknown):
            raise Unknown("an effect on its proficiency bonus")
        return usual

    @property
    def casting(self) -> str:
        of_classes = (at(each, "system.spellcasting.ability") for each in self.of_type("class", "subclass"))
        return text_of(at(self.system, "attributes.spellcasting") or next(filter(None, of_classes), ""))

    def has(self, flag: str) -> bool:
        return bool(at(self.raw, f"flags.dnd5e.{flag}"))

    @cached_property
    def is_of_2024(self) -> bool:
        """Foundry keeps the edition with the world, so its classes must tell."""
        return any(at(each, "system.source.rules") == "2024" for each in self.classes)

    def score(self, ability: str) -> int:
        if at(self.system, path := f"abilities.{ability}.value") is None:
            raise Unknown("an ability score that the file lacks")
        return self.number(f"@{path}")

    def modifier(self, ability: str) -> int:
        if not ability and self.is_pc:
            raise Unknown("a spellcasting ability that is not set")
        return modifier(self.score(ability)) or 0 if ability in figures.SCORES else 0

    def dc(self, ability: str) -> int:
        return 8 + self.proficiency + self.modifier(ability) + self.total("bonuses.spell.dc")

    def _training(self, path: str) -> int:
        times = at(self.system, path)
        return self.number(times if isinstance(times, Unknown) else f"floor(({times}) * @prof)") if times else 0

    def save(self, ability: str) -> int:
        trained = self.proficiency if self.has("diamondSoul") else self._training(f"abilities.{ability}.proficient")
        return (
            self.modifier(ability) + trained + self.total(f"abilities.{ability}.bonuses.save", "bonuses.abilities.save")
        )

    def _check(self, ability: str, trained: int, is_a_skill: bool) -> int:
        if not trained and self.has("remarkableAthlete") and not self.is_of_2024 and ability in figures.SCORES[:3]:
            trained = math.ceil(self.proficiency / 2)
        elif not trained and self.has("jackOfAllTrades") and (is_a_skill or not self.is_of_2024):
            trained = self.proficiency // 2
        bonus = self.total(f"abilities.{ability}.bonuses.check", "bonuses.abilities.check")
        return self.modifier(ability) + trained + bonus

    def _ability_for(self, skill: str) -> str:
        return text_of(at(self.system, f"skills.{skill}.ability")) or figures.SKILLS[SKILLS[skill]]

    def skill(self, skill: str) -> int:
        bonus = self.total(f"skills.{skill}.bonuses.check", "bonuses.abilities.skill")
        return self._check(self._ability_for(skill), self._training(f"skills.{skill}.value"), is_a_skill=True) + bonus

    def passive(self, skill: str) -> int:
        modes = (
            self.total(f"{each}.roll.mode")
            for each in (f"skills.{skill}", f"abilities.{self._ability_for(skill)}.check")
        )
        advantage = sum({(mode > 0) - (mode < 0) for mode in modes})
        observant = self.has("observantFeat") and skill in ("prc", "inv")
        return 10 + self.skill(skill) + self.total(f"skills.{skill}.bonuses.passive") + 5 * (advantage + observant)

    def initiative(self) -> int:
        ability, alert = text_of(at(self.system, "attributes.init.ability")) or "dex", self.has("initiativeAlert")
        check = self._check(ability, self.proficiency if alert and self.is_of_2024 else 0, is_a_skill=False)
        return check + self.total("attributes.init.bonus") + 5 * (alert and not self.is_of_2024)

    def hit_points(self) -> int:
        """Its maximum, which for most characters is what they gained at each level."""
        if at(self.system, "attributes.hp.max") or not self.is_pc:
            return self.total("attributes.hp.max") or self.total("attributes.hp.value")
        gains = []
        for each in self.classes:
            die = text_of(at(each, "system.hd.denomination") or at(each, "system.hitDice"))
            sides = figures.leading_number(die.lstrip("d")) or 0
            taken = next((table.get("value") or {} for table in _advancements(each, "HitPoints")), {})
            for level in range(1, min(self._class_levels[identifier(each)], 100) + 1):
                gain = text_of(taken.get(str(level)))
                gains.append({"max": sides, "avg": sides and sides // 2 + 1}.get(gain) or figures.leading_number(gain))
        if not gains or not all(gains):
            raise Unknown("hit points for each level, which the file lacks")
        bonus = self.total("attributes.hp.bonuses.level") * self.level + self.total("attributes.hp.bonuses.overall")
        return sum(max(1, gain + self.modifier("con")) for gain in gains if gain) + bonus

    def speed(self, way: str) -> int:
        own = self.total(f"attributes.movement.{way}")
        if not own and way == "walk" and self.is_pc:
            raise Unknown("a species that the file lacks")
        return own and max(0, own + self.total("attributes.movement.bonus"))

    def worn(self, *kinds: str) -> Document | None:
        equipped = (each for each in self.of_type("equipment") if each["system"].get("equipped"))
        return next((each for each in equipped if at(each, "system.type.value") in kinds), None)

    def _armor_part(self, part: str) -> int:
        worn = self.worn("shield") if part == "shield" else self.worn("light", "medium", "heavy", "natural")
        if part != "dex" and not worn:
            return 10 if part == "armor" else 0
        if part != "dex" and worn:
            return self.number(at(worn, "system.armor.value"), magic_bonus(worn, "armor.magicalBonus"))
        most, dex = at(worn, "system.armor.dex"), self.modifier("dex")
        return 0 if at(worn, "system.type.value") == "heavy" else dex if most is None else min(dex, self.number(most))

    def armor_class(self) -> str:
        """The figure, and the armour that gives it."""
        own = at(self.system, "attributes.ac") or {}
        methods = as_list(own.get("calc") or own.get("calcs"))
        if own.get("override") or methods in ([], ["flat"]):
            return text_of(self.number(own.get("override") or own.get("flat") or own.get("value")) or None)
        ways = {own.get("formula") if each == "custom" else _ARMOR_FORMULAS.get(text_of(each)) for each in methods}
        if not (best := ways.pop()) or ways:
            raise Unknown(f"the AC calculation `{text_of(methods)}`")
        total = self.number(best, "@attributes.ac.shield", own.get("bonus"))
        suit = self.worn("light", "medium", "heavy", "natural") if "ac.armor" in text_of(best) else None
        sources = [text_of(each["name"]).lower() for each in (suit, self.worn("shield")) if each]
        return f"{max(total, self.number(own.get('min')))} {', '.join(sources)}"


def _advancements(item: Document, kind: str) -> list[Document]:
    return [each for each in listed(item["system"].get("advancement")) if each.get("type") == kind]


def _scale_value(step: Document, part: str) -> object:
    count, faces = step.get("number") or step.get("n"), step.get("faces") or step.get("die")
    if not faces:
        return step.get("value")
    parts = {"": f"{count or ''}d{faces}", "die": f"d{faces}", "denom": f"d{faces}", "faces": faces, "number": count}
    return parts.get(part)
