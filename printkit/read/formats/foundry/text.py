"""An item's description in Foundry, with its `[[/attack]]`, `[[lookup ...]]` and other marks filled in."""

from __future__ import annotations

import html
import re

from printkit.formulas.mechanics import dice
from printkit.read.formats.fivetools.text import words as without_tags
from printkit.read.formats.foundry.activities import Activity, Item
from printkit.read.formats.foundry.actor import SKILLS, Actor
from printkit.read.formats.foundry.formulas import Unknown
from printkit.read.formats.foundry.older import at
from printkit.read.formats.shared import figures
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.dice import Roll
from printkit.schema.keys import ABILITIES
from printkit.schema.nodes import as_list

BLANK = "(?)"
_COMMAND = re.compile(
    r"\[\[(/[a-z]++|lookup|language|) ?((?:[^\[\]]|\[[\w ]{1,20}\]){0,300}+)\]\](?:\{([^{}]{0,200})\})?", re.I
)
_LINK = re.compile(r"(?:@|&(?:amp;)?)(\w{1,20})\[([^\[\]]{0,300})\](?:\{([^{}]{0,200})\})?")
_ON_USING_FOUNDRY = re.compile(r"<section[^<>]{0,200}>(?:\s|<\w{1,9}>){0,9}Foundry Note.{0,3000}?</section>", re.S)
_DOCUMENTS = ("UUID", "Embed", "Compendium", "Item", "Actor", "JournalEntry", "RollTable", "Macro")
_ABILITY_NAMES = {short: name.title() for name, short in ABILITIES.items()}


def without_links(text: str, actor: Actor) -> str:
    def shown(link: re.Match[str]) -> str:
        kind, target, label = link.groups()
        if label or kind.lower() == "embed":
            return label or ""
        if kind in _DOCUMENTS:
            last = target.rpartition(".")[2]
            return actor.names.get(last) or ("" if re.fullmatch(r"\w{16}", last) else last)
        if kind.lower() != "reference":
            return f"{{@{kind} {target}}}"  # as importers from 5etools leave them
        rule = target.partition(" apply")[0].rpartition("=")[2]
        return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=short)(?=rest)|(?<=^long)(?=rest)", " ", rule)

    return without_tags(_LINK.sub(shown, _ON_USING_FOUNDRY.sub("", text)))


def description(item: Item) -> str:
    written = text_of(at(item.own, "unidentified.description" if item.is_disguised else "description.value"))
    return filled(written, item)


def filled(text: str, item: Item) -> str:
    def shown(found: re.Match[str]) -> str:
        words = item.actor.or_blank(f"the text of {item.name}", _command, found, item)
        return BLANK if words is None else words

    text = _COMMAND.sub(shown, without_links(text, item.actor))
    return re.sub(r"([+-]\d+) \(\1\)", r"\1", text)


def _command(found: re.Match[str], item: Item) -> str:
    command, given, label = found[1].lstrip("/").lower(), html.unescape(found[2]).partition("#")[0], found[3]
    named = {key: value.strip('"') for key, value in re.findall(r'(\w+)=("[^"]*"|\S+)', given)}
    loose = re.sub(r'\b[a-zA-Z]+=("[^"]*"|\S+)', "", given).split()
    chosen = next((each for each in item.activities if each.raw.get("_id") == named.get("activity", "")), None)
    if command == "lookup":
        return _looked_up(loose, item, chosen, label)
    if label:
        return label
    if command == "attack":
        return _attack(loose, named, chosen or item.first("attack") or Activity(item, {}))
    if command in ("damage", "heal", "healing"):
        return _damage(
            loose, named, chosen or next((each for each in item.activities if each.parts), Activity(item, {}))
        )
    if command in ("save", "check", "skill", "tool", "concentration"):
        return _test(command, loose, named, item, chosen or item.first(command))
    if command in ("item", "award", "language"):
        return item.actor.names.get("".join(loose).rpartition(".")[2], " ".join(loose))
    if re.fullmatch(r"d\d+ *", given):
        return given.strip()
    rolled = " + ".join(map(str, next(iter(item.activities), Activity(item, {})).rolls(given)))
    return rolled.removeprefix("1d20") if re.fullmatch(r"1d20[+-]\d+", rolled) else rolled


def _looked_up(loose: list[str], item: Item, activity: Activity | None, fallback: str | None) -> str:
    path = "".join(loose[:1]).removeprefix("@")
    if activity and path.endswith("dc.value"):
        return text_of(activity.dc())
    if activity and path == "target.affects.labels.statblock":
        count = activity.number(at(activity.raw, "target.affects.count")) or 1
        return f"{'one' if count == 1 else count} creature{'s' * (count != 1)}"
    if activity and path == "healing.formula":
        return " + ".join(map(str, activity.damage()))
    if path == "item.range.reach" and not at(item.own, "range.reach"):
        return "10" if item.has("rch") else "5"
    holders = [activity.raw, item.own] if activity else [{"item": {**item.own, "name": item.name}}]
    own = at(holders[0], path) or at(holders[-1], path)
    if (value := own or item.actor.named(path)) in (None, "") or isinstance(value, dict | Unknown):
        if fallback:
            return fallback
        raise Unknown(f"`@{path}`")
    text = text_of(value)
    if "@" in text:
        text = " + ".join(map(str, item.actor.rolls(text)))
    return text.lower() if "lowercase" in loose else text


def _attack(loose: list[str], named: dict[str, str], attack: Activity) -> str:
    is_extended = "extended" in loose or named.get("format") == "extended"
    if terms := [word for word in loose if re.search(r"[\d@+]", word)] or as_list(named.get("formula")):
        return f"{attack.number(' '.join(terms)):+}"
    return attack_line(attack) if is_extended else f"{attack.to_hit():+}"


def _damage(loose: list[str], named: dict[str, str], activity: Activity) -> str:
    found: list[Roll] = []
    for part in " ".join(loose).split(" & "):
        terms = [word for word in part.split() if re.search(r"[\d@+*/()-]", word)]
        kinds = [word for word in part.split() if word not in (*terms, "average", "extended", "temp", "healing")]
        if formula := " ".join(terms) or named.get("formula"):
            found += activity.rolls(formula, kind="/".join(kinds or re.findall(r"\w+", named.get("type", ""))))
    rolled = with_averages(found or activity.damage())
    return f"Hit: {rolled} damage" if rolled and "extended" in (*loose, named.get("format")) else rolled


def _test(command: str, loose: list[str], named: dict[str, str], item: Item, activity: Activity | None) -> str:
    said = re.findall(r"\w+", " ".join([*loose, *named.values()]).lower())
    abilities = [ABILITIES.get(word, word) for word in said if ABILITIES.get(word, word) in _ABILITY_NAMES]
    skills = [SKILLS.get(word, word).title() for word in said if word in SKILLS or word in figures.SKILLS]
    stated = named.get("dc") or next((word for word in loose if word.isdigit()), None)
    dc: int | None = item.actor.number(stated)
    if activity and not (abilities or skills):
        abilities, dc = as_list(at(activity.raw, f"{activity.kind}.ability")), dc or activity.dc()
    words = [f"DC {dc}" if dc else "", " or ".join(_ABILITY_NAMES.get(each, each) for each in abilities)]
    words += [f"({' or '.join(skills)})" if abilities else " or ".join(skills)] if skills else []
    is_long = named.get("format") == "long" or "long" in loose
    return " ".join(filter(None, [*words, ("saving throw" if command == "save" else "check") * is_long]))


def with_averages(rolls: list[Roll]) -> str:
    def one(roll: Roll) -> str:
        is_dice = roll.dice and figures.tidy_damage(str(roll))
        return f"{f'{dice.average(str(roll))} ({roll})' if is_dice else roll} {roll.kind.replace('/', ' or ')}".strip()

    return " damage plus ".join(map(one, rolls))


def attack_line(attack: Activity) -> str:
    how = f"{'Ranged' if attack.is_ranged else 'Melee'} {'Spell' if attack.is_spell else 'Weapon'} Attack"
    return f"{how}: {attack.to_hit():+} to hit, {attack.reach()}".rstrip(", ")


def save_line(save: Activity) -> str:
    abilities = " or ".join(_ABILITY_NAMES[each] for each in save.saves)
    dc, damage = save.dc(), with_averages(save.damage())
    failure = f" Failure: {damage} damage." if damage else ""
    half = " Success: Half damage." if failure and at(save.raw, "damage.onSave") == "half" else ""
    return f"{abilities} Saving Throw: DC {dc}.{failure}{half}" if abilities and dc else ""
