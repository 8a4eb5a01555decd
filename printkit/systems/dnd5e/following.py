"""Keeps a 5e creature whole when a key beside `from:` changes it: what follows from a figure follows the change."""

from __future__ import annotations

import re

from printkit.diagnostics import Fault, Report, quoted
from printkit.formulas.mechanics import dice
from printkit.formulas.mechanics.arithmetic import modifier
from printkit.schema.dice import Roll, alternatives, parse
from printkit.schema.keys import ABILITIES
from printkit.schema.record import Record
from printkit.systems.dnd5e.challenge import challenge, challenge_proficiency, challenge_xp

_SKILLS = {
    "str": "athletics",
    "dex": "acrobatics, sleight of hand, stealth",
    "int": "arcana, history, investigation, nature, religion",
    "wis": "animal handling, insight, medicine, perception, survival",
    "cha": "deception, intimidation, performance, persuasion",
}
_ABILITY_OF_SKILL = {skill: ability for ability, skills in _SKILLS.items() for skill in skills.split(", ")}
_MEDIUM_ARMOR = re.compile(r"\b(hide|chain shirt|scale mail|breastplate|half plate)\b", re.I)
_HEAVY_ARMOR = re.compile(r"\b(ring mail|chain mail|splint|plate)\b", re.I)
_SECOND_AC = re.compile(r"(?<![+\w])\d\d(?!\w)")  # as in `15 with mage armor`
_MOST_DEX_IN_MEDIUM_ARMOR = 2
_DC_BASE = 8


def follow_changes(creature: Record, base: Record, own: Record, report: Report) -> None:
    """`own` has the keys that stand beside `from:`. They all stay as they were written."""
    change = _Change(creature, base, own, report)
    change.follow_challenge()
    # Another tool's entry keeps the figures that that tool shows.
    if not own["written_for"]:
        change.follow_scores()
        change.follow_hit_dice()


def follow_totals(creature: Record, base: Record, own: Record) -> None:
    """Brings what is said of its HP, its AC and its spell DC into line with those figures, once they are final."""
    hit_dice = _hit_dice(creature)
    if hit_dice and "hit_dice" not in own.places and creature.get("hp") != base.get("hp"):
        count, constitution = _count(hit_dice), _modifiers(creature).get("con", 0)
        if creature.get("hp") != dice.average(str(hit_dice._replace(modifier=count * constitution))):
            creature["hit_dice"] = None
    now, was, note = creature.get("ac"), base.get("ac"), creature.get("ac_note")
    if "ac_note" not in own.places and isinstance(note, str) and isinstance(now, int) and isinstance(was, int):
        creature["ac_note"] = _SECOND_AC.sub(lambda second: str(int(second[0]) + now - was), note)
    if "dc" not in own.places and creature.get("dc") != base.get("dc"):
        for action in creature["actions"]:
            if action["spell"] and action["dc"] is not None and action["dc"] == base["dc"]:
                action["dc"] = creature["dc"]


def drop_unused_legendary(creature: Record, base: Record) -> None:
    """Legendary uses go with the last legendary action."""
    if _is_legendary(base) and not _is_legendary(creature) and creature.get("legendary") == base.get("legendary"):
        creature["legendary"] = None


def _is_legendary(creature: Record) -> bool:
    return any(action["cost"] == "legendary" for action in creature["actions"])


class _Change:
    def __init__(self, creature: Record, base: Record, own: Record, report: Report) -> None:
        self.creature, self.base, self.own, self.report = creature, base, own, report
        self.before = _modifiers(base)
        after = _modifiers(creature)
        self.gain = {ability: after.get(ability, was) - was for ability, was in self.before.items()}
        self.proficiency = challenge_proficiency(base.get("cr"))

    def follow_challenge(self) -> None:
        if self._is_inherited("xp") and challenge(self.creature.get("cr")) != challenge(self.base.get("cr")):
            self.creature["xp"] = challenge_xp(self.creature["cr"])

    def follow_scores(self) -> None:
        creature, gain = self.creature, self.gain
        self._add("initiative", gain.get("dex", 0))
        if self._is_inherited("saves"):
            creature["saves"] = {save: bonus + gain.get(save, 0) for save, bonus in creature["saves"].items()}
        if self._is_inherited("skills"):
            creature["skills"] = {
                skill: bonus + gain.get(_ABILITY_OF_SKILL.get(skill.casefold(), ""), 0)
                for skill, bonus in creature["skills"].items()
            }
        if "wis" in self.before:
            self._add("passive_perception", _perception(creature) - _perception(self.base))
        for key in ("dc", "to_hit", "spell_attack"):
            self._add(key, gain.get(creature.get("casting", ""), 0))
        if any(gain.values()):
            self._add("ac", self._dex_in_armor(gain.get("dex", 0)) - self._dex_in_armor(0))
            for key in {"actions", "traits"} - self.own.places.keys():
                for action in creature[key]:
                    self._follow_in_action(action)

    def follow_hit_dice(self) -> None:
        creature, hit_dice = self.creature, _hit_dice(self.creature)
        if not hit_dice or not self._is_inherited("hp"):
            return
        if "hit_dice" in self.own.places:
            bonus = hit_dice.modifier or _count(hit_dice) * _modifiers(creature).get("con", 0)
            creature["hp"] = max(1, dice.average(str(hit_dice._replace(modifier=bonus))) or 0)
        elif more := _count(hit_dice) * self.gain.get("con", 0):
            creature["hp"] = max(1, creature["hp"] + more)
            bonus = _count(hit_dice) * _modifiers(creature)["con"]
            creature["hit_dice"] = str(hit_dice._replace(modifier=bonus))

    def _is_inherited(self, key: str) -> bool:
        return key not in self.own.places and bool(self.creature.get(key) or self.creature.get(key) == 0)

    def _add(self, key: str, more: int) -> None:
        if self._is_inherited(key) and isinstance(self.creature[key], int):
            self.creature[key] += more

    def _dex_in_armor(self, gain: int) -> int:
        worn, bonus = f"{self.base.get('ac_note')}, {self.base.get('gear')}", self.before.get("dex", 0) + gain
        if _MEDIUM_ARMOR.search(worn):
            return min(bonus, _MOST_DEX_IN_MEDIUM_ARMOR)
        return 0 if _HEAVY_ARMOR.search(worn) else bonus

    def _follow_in_action(self, action: Record) -> None:
        if action.get("to_hit") is not None and (ability := self._attack_ability(action)):
            was, gain = self.before[ability], self.gain[ability]
            action["to_hit"] += gain
            first = parse(action["damage"] or "0")[0]
            if first.dice and not first.stats and (first.modifier or not was):
                others = [_with_new_bonus(other, first.modifier, gain) for other in alternatives(action["damage"])]
                action["damage"] = " or ".join([dice.with_bonus(action["damage"], gain), *others])
                action["text"] = action["text"] and _with_new_bonus(action["text"], first.modifier, gain)
        if action["dc"] is not None:
            action["dc"] += self._gain_in_dc(action)
        if action["text"]:
            stronger = self.gain.get("str", 0)
            action["text"] = re.sub(r"(?<=[Ee]scape DC )\d+", lambda dc: str(int(dc[0]) + stronger), action["text"])

    def _attack_ability(self, action: Record) -> str | None:
        """The score that explains its bonus; for a magic weapon, the better of Strength and Dexterity."""
        physical = ("dex", "str") if (action["range"] or "").startswith("range") else ("str", "dex")
        known = [ability for ability in physical if ability in self.before]
        fitting = self._explaining(action["to_hit"])
        casting = self.base.get("casting")
        likeliest = (casting, *known) if action["spell"] else (*known, casting)
        best = max(known, key=self.before.__getitem__, default=None)
        return next((ability for ability in (*likeliest, *fitting) if ability in fitting), best)

    def _gain_in_dc(self, action: Record) -> int:
        fitting = self._explaining(action["dc"] - _DC_BASE)
        if action.get("spell") and self.base.get("casting") in fitting:
            return self.gain[self.base["casting"]]
        gains = {self.gain[ability] for ability in fitting}
        if len(gains) > 1:
            message = f"the DC of {quoted(action['name'])} could come from {' or '.join(fitting)}, so it stays"
            self.report.note(self.own.where, f"{message} {action['dc']}", "to change it, give that action again")
        return gains.pop() if len(gains) == 1 else 0

    def _explaining(self, bonus: int) -> list[str]:
        """The scores whose modifier, with proficiency, makes this bonus."""
        return [ability for ability, own in self.before.items() if bonus - own == self.proficiency]


def _modifiers(creature: Record) -> dict[str, int]:
    return {key: modifier(score) for key in ABILITIES.values() if isinstance(score := creature.get(key), int)}


def _perception(creature: Record) -> int:
    skills = creature.get("skills")
    trained = {skill.casefold(): bonus for skill, bonus in skills.items()} if isinstance(skills, dict) else {}
    return int(trained.get("perception", _modifiers(creature).get("wis", 0)))


def _hit_dice(creature: Record) -> Roll | None:
    try:
        roll = parse(creature.get("hit_dice") or "0")[0]
    except Fault:  # it is free text
        return None
    return roll if roll.dice else None


def _count(hit_dice: Roll) -> int:
    return sum(count for count, _ in hit_dice.dice)


def _with_new_bonus(text: str, bonus: int, gain: int) -> str:
    """Other dice of the same attack, such as those for two hands."""
    new = f"{bonus + gain:+}" if bonus + gain else ""
    return re.sub(rf"(?<=\d)(d\d+){re.escape(f'{bonus:+}')}(?!\w)", rf"\g<1>{new}", text)
