"""Fits a built-in 5e monster to another game, on the terms of that game's `borrowing:`."""

from __future__ import annotations

import re

from printkit.formulas.mechanics.arithmetic import modifier
from printkit.model.borrowing import Borrowed, BorrowingTerms
from printkit.model.module import Written
from printkit.schema.keys import ABILITIES

_LISTS = ("traits", "actions")
_FIGURES = ("to_hit", "damage", "dc", "healing", "makes")  # with one of these, an action needs no text
_ABILITY_OF_SKILL = {"perception": "wis", "stealth": "dex"}
_BETWEEN_SENTENCES = re.compile(r"(?<=\.) (?=[A-Z])")
_MELEE_OR_THROWN = re.compile(r"reach .* or range ")
_LONG_REACH = re.compile(r"reach \d\d")


def adapted(monster: Written, terms: BorrowingTerms) -> Borrowed:
    entry = {**terms.reworded(monster), **{stat: _bonus(monster, of) for stat, of in terms.bonuses.items()}}
    left_out, shortened = [], []
    for key in (key for key in _LISTS if key in entry):
        parts, entry[key] = entry[key], []
        for part in parts:
            kept = _without_lacking_rules(part, terms)
            if kept is None:
                left_out.append(part["name"])
                continue
            if kept != part:
                shortened.append(part["name"])
            entry[key].append(_in_the_games_keys(kept, terms))
    if explained := _conditions_explained(entry, terms):
        entry["traits"] = [*entry.get("traits", ()), *explained]
    return Borrowed(entry, tuple(left_out), tuple(shortened))


def _has_any(phrases: tuple[str, ...], text: str) -> bool:
    """Whole words, singular or plural. A phrase with a capital, such as `Hide`, needs that capital."""
    return any(re.search(rf"\b{re.escape(each)}s?\b", text, re.I if each.islower() else 0) for each in phrases)


def _without_lacking_rules(part: Written, terms: BorrowingTerms) -> Written | None:
    """An action or a trait without the sentences that need such a rule. None if it rests on one."""
    cost = "" if part.get("cost") in terms.costs else part.get("cost", "")
    in_any_case = tuple(each for each in terms.lacks if each.islower())  # Barbed Hide has nothing to do with hiding
    if _has_any(terms.lacks, f"{cost}. {part.get('trigger', '')}") or _has_any(in_any_case, part["name"]):
        return None
    sentences = _BETWEEN_SENTENCES.split(part.get("text", ""))
    kept = [sentence for sentence in sentences if not _has_any(terms.lacks, sentence)]
    if kept == sentences:
        return part
    if sentences[0] not in kept and "to_hit" not in part and not (kept and part.keys() & _FIGURES):
        return None
    return {**part, "text": " ".join(kept)}


def _in_the_games_keys(part: Written, terms: BorrowingTerms) -> Written:
    reach = part.get("range", "")
    part = {key: value for key, value in part.items() if key == "name" or key not in terms.drops}
    if part.get("cost") in terms.costs and (cost := terms.costs[part.pop("cost")]):
        part["cost"] = cost
    for condition in terms.conditions:
        if part.get("applies", "").casefold() == condition.name.casefold():
            part["applies"] = condition.becomes
    for flag, pattern in ((terms.thrown, _MELEE_OR_THROWN), (terms.long_reach, _LONG_REACH)):
        if flag and pattern.match(reach):
            part[flag] = "true"
    return part


def _conditions_explained(entry: Written, terms: BorrowingTerms) -> list[Written]:
    """A trait for each condition that its actions, or its traits that force a save, can cause."""
    causes = [*entry.get("actions", ()), *(trait for trait in entry.get("traits", ()) if "dc" in trait)]
    said = " ".join(part.get(key, "") for part in causes for key in ("applies", "text"))
    meanings = {each.becomes: each.text for each in terms.conditions if each.text}
    return [{"name": name, "text": text} for name, text in meanings.items() if _has_any((name.lower(),), said)]


def _bonus(monster: Written, source: str) -> str | dict[str, str]:
    """As text, like all that is read from a library."""
    if source == "saves":
        saves = {key: monster.get("saves", {}).get(key) or _bonus(monster, key) for key in ABILITIES.values()}
        return {key: str(bonus) for key, bonus in saves.items()}
    untrained = modifier(int(monster[_ABILITY_OF_SKILL.get(source, source)]))
    return str(monster.get("skills", {}).get(source, untrained))
