"""An item's description in Foundry, with its `[[/attack]]`, `[[lookup ...]]` and other marks filled in."""

from __future__ import annotations

import re
from typing import Any

from printkit.read.formats.foundry.rolls import SKILLS, Activity, Actor, at, system_of, with_average
from printkit.read.formats.shared import figures
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.keys import ABILITIES
from printkit.schema.nodes import as_list

_COMMAND = re.compile(r"\[\[(/?[a-zA-Z]*+) ?((?:[^\[\]]|\[\w{1,20}\]){0,300}+)\]\](?:\{([^{}]{0,200})\})?")
_LINK = re.compile(r"(?:@|&(?:amp;)?)(\w{1,20})\[([^\[\]]{0,300})\](?:\{([^{}]{0,200})\})?")
_ABILITY_NAMES = {short: name.title() for name, short in ABILITIES.items()}
_MOST_ACTIVITIES = 50


def without_links(text: str) -> str:
    def shown(link: re.Match[str]) -> str:
        word = link[2].partition(" apply")[0].rpartition("=")[2]
        return link[3] or (
            "" if link[1] in ("UUID", "Embed", "Compendium") else re.sub(r"(?<=[a-z])(?=[A-Z])", " ", word)
        )

    return _LINK.sub(shown, text)


class Description:
    def __init__(self, actor: Actor, item: dict[str, Any]) -> None:
        self.actor, self.item = actor, item
        self.activities = Activity.all_of(actor, item)[:_MOST_ACTIVITIES]

    def first(self, *kinds: str) -> Activity | None:
        return next((each for each in self.activities if each.kind in kinds), None)

    @property
    def text(self) -> str:
        written = text_of(at(system_of(self.item), "description.value"))
        return _COMMAND.sub(self._filled, without_links(written))

    def _filled(self, found: re.Match[str]) -> str:
        command, label = found[1].lstrip("/"), found[3]
        named = dict(re.findall(r"(\w+)=(\S+)", found[2]))
        loose = re.sub(r"\w+=\S+|#.*", "", found[2]).split()
        chosen = next((each for each in self.activities if each.raw.get("_id") == named.get("activity", "")), None)
        if command == "lookup":
            return self._looked_up(loose, chosen) or label or "?"
        if label:
            return label
        if command == "attack" and (attack := chosen or self.first("attack")):
            return attack_line(attack) if "extended" in found[2] else f"{attack.to_hit:+}"
        if command in ("damage", "heal", "healing"):
            return self._damage(loose, named, chosen)
        if command in ("save", "check", "skill", "concentration"):
            return self._test(command, loose, named, chosen or self.first(command))
        if command == "item":
            return self.actor.names.get("".join(loose).rpartition(".")[2], " ".join(loose))
        return self.actor.worked_out(" ".join(loose if found[1].startswith("/") else [command + " ".join(loose)]))

    def _looked_up(self, loose: list[str], activity: Activity | None) -> str:
        path = "".join(loose[:1]).removeprefix("@")
        if activity is None:
            value = self.actor.reference(path) or at({"item": system_of(self.item)}, path)
        else:
            value = activity.dc if path.endswith("dc.value") else at(activity.raw, path) or at(activity.own, path)
        text = self.actor.worked_out(text_of(value))
        return text.lower() if "lowercase" in loose else text

    def _damage(self, loose: list[str], named: dict[str, str], chosen: Activity | None) -> str:
        is_extended = "extended" in loose or named.get("format") == "extended"
        terms = [word for word in loose if re.search(r"[\d@+*-]", word)] or as_list(named.get("formula"))
        activity = chosen or next((each for each in self.activities if each.damage), None)
        if terms:
            kinds = [word for word in loose if word not in (*terms, "average", "extended")] or as_list(
                named.get("type")
            )
            rolled = with_average(
                self.actor.worked_out(" ".join(terms), activity.ability if activity else ""), " ".join(kinds)
            )
        else:
            rolled = activity.damage if activity else ""
        return f"Hit: {rolled} damage" if is_extended and rolled else rolled

    def _test(self, command: str, loose: list[str], named: dict[str, str], activity: Activity | None) -> str:
        said = [word.lower() for word in (*loose, *named.values())]
        abilities = [ABILITIES.get(word, word) for word in said if ABILITIES.get(word, word) in _ABILITY_NAMES]
        skills = [SKILLS.get(word, word).title() for word in said if word in SKILLS or word in figures.SKILLS]
        dc = self.actor.number(named.get("dc") or next((word for word in loose if word.isdigit()), None))
        if activity and not (abilities or skills):
            abilities, dc = as_list(at(activity.raw, f"{activity.kind}.ability")), dc or activity.dc
        words = [f"DC {dc}" if dc else "", " or ".join(_ABILITY_NAMES.get(each, each) for each in abilities)]
        words += [f"({skill})" if abilities else skill for skill in skills]
        is_long = named.get("format") == "long" or "long" in loose
        return " ".join(filter(None, [*words, ("saving throw" if command == "save" else "check") * is_long]))


def attack_line(attack: Activity) -> str:
    how = f"{'Ranged' if attack.is_ranged else 'Melee'} {'Spell' if attack.is_spell else 'Weapon'} Attack"
    return f"{how}: {attack.to_hit:+} to hit, {attack.reach}".rstrip(", .")


def save_line(save: Activity) -> str:
    abilities = " or ".join(_ABILITY_NAMES.get(each, each) for each in as_list(at(save.raw, "save.ability")))
    failure = f" Failure: {save.damage} damage." if save.damage else ""
    half = " Success: Half damage." if failure and at(save.raw, "damage.onSave") == "half" else ""
    return f"{abilities} Saving Throw: DC {save.dc}.{failure}{half}" if abilities and save.dc else ""
