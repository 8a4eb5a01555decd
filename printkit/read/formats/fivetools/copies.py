"""Spells out each 5etools `_copy` whose base is in the same file. A change that is not made is listed in `_unmade`."""

from __future__ import annotations

import json
import math
import operator
import re
from collections.abc import Callable
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault
from printkit.formulas.mechanics.arithmetic import modifier
from printkit.read.formats.fivetools.entries import SECTIONS, described
from printkit.read.formats.fivetools.text import words
from printkit.read.formats.listing import MISSHAPEN
from printkit.read.formats.shared import figures
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.nodes import as_list

Monster = dict[str, Any]  # or a spell or an item, which are copied in the same way
Change = dict[str, Any]

_NOT_COPIED = ("page", "legendaryGroup", "environment", "variant", "_versions", "fluff", "tokenUrl", "tokenHref")
_ALL_PROSE = (*SECTIONS, "spellcasting", "variant", "legendaryHeader", "mythicHeader", "entries", "entriesHigherLevel")
_SHARED_TEXT = re.compile(r"\{#itemEntry ([^|{}]{1,200})(?:\|([^|{}]{0,50}))?\}")
_ITEM_VALUE = re.compile(r"\{\{(?:\w+ )?item\.(\w+)\}\}")


def spelt_out(data: dict[str, Any], key: str) -> list[Any]:
    """One of a file's lists, such as `monster` or `item`."""
    copier = _Copier(data, ("item", "baseitem") if key.endswith("item") else (key,))
    finished = copier.with_lair if key == "monster" else copier.with_shared_text
    return [finished(copier.resolved(each)) if isinstance(each, dict) else each for each in as_list(data.get(key))]


def _identity(item: object) -> tuple[str, str]:
    named = item if isinstance(item, dict) else {}
    return text_of(named.get("name")).lower(), text_of(named.get("source")).lower()


class _Copier:
    def __init__(self, data: dict[str, Any], base_keys: tuple[str, ...]) -> None:
        self.bases, self.templates, self.lairs, self.shared_texts = (
            {_identity(each): each for key in keys for each in as_list(data.get(key)) if isinstance(each, dict)}
            for keys in (base_keys, ["monsterTemplate"], ["legendaryGroup"], ["itemEntry"])
        )
        self.done: dict[int, Monster] = {}
        self.work = 0

    def with_lair(self, monster: Monster) -> Monster:
        if (lair := self.lairs.get(_identity(monster.get("legendaryGroup")))) is None:
            return monster
        own = self._copied({key: lair[key] for key in ("lairActions", "regionalEffects") if key in lair})
        return {**own, **monster, "legendaryGroup": None}

    def with_shared_text(self, item: Monster) -> Monster:
        """Fills in each `{#itemEntry}` from the file's own, with the item's values for its `{{item.resist}}`."""
        unmade = []

        def shared(mark: re.Match[str]) -> str:
            if (found := self.shared_texts.get((mark[1].lower(), (mark[2] or "dmg").lower()))) is None:
                unmade.append(f"the shared text {mark[1]}")
                return f"See {mark[1]}."
            self._spend(text := words(found.get("entriesTemplate")))
            self._spend(text := _ITEM_VALUE.sub(lambda name: text_of(item.get(name[1]))[:100], text))
            return text

        entries = _in_strings(item.get("entries"), lambda text: _SHARED_TEXT.sub(shared, text))
        return item | {"entries": entries, "_unmade": [*as_list(item.get("_unmade")), *unmade]}

    def resolved(self, monster: Monster, depth: int = 0) -> Monster:
        """Unchanged if its base is elsewhere, and so left for the bestiary to find."""
        if id(monster) not in self.done:
            self.done[id(monster)] = monster  # so that a circle ends
            source = self.bases.get(_identity(monster["_copy"])) if monster.get("_copy") else None
            if source and depth < limits.NESTING and "_copy" not in (base := self.resolved(source, depth + 1)):
                try:
                    self.done[id(monster)] = self._merged(base, self._copied(monster))
                except MISSHAPEN:
                    return monster
        return self.done[id(monster)]

    def _copied(self, value: object) -> Any:
        self._spend(text := json.dumps(value))
        return json.loads(text)

    def _spend(self, text: str) -> None:
        self.work += len(text)
        if self.work > limits.IMPORT_BYTES:
            message = f"with its copies spelt out, this file is over the limit of {limits.IMPORT_BYTES // 10**6} MB"
            raise Fault(message, "split it up")

    def _merged(self, base: Monster, own: Monster) -> Monster:
        copy = own.pop("_copy")
        kept = copy.get("_preserve") or {}
        monster = {
            key: value
            for key, value in self._copied(base).items()
            if key not in _NOT_COPIED or kept.get(key, kept.get("*"))
        }
        mods, unmade = [copy.get("_mod") or {}], as_list(monster.pop("_unmade", None))
        for named in as_list(copy.get("_templates") or copy.get("_trait")):
            if applied := self._copied(self.templates.get(_identity(named), {}).get("apply")):
                monster |= applied.get("_root") or {}
                mods.append(applied.get("_mod") or {})
            else:
                unmade.append(f"the template {text_of(named.get('name'))}")
        monster = {key: value for key, value in (monster | own).items() if value is not None}
        changes = [(key, each) for mod in mods for key, listed in mod.items() for each in as_list(listed)]
        for key, given in sorted(changes, key=lambda pair: {"_": 1, "*": 2}.get(pair[0], 0)):
            change = given if isinstance(given, dict) else {"mode": given}
            self._spend(json.dumps(monster))
            try:
                if "<$" in str(change):  # a template's variable, such as <$dc__con$>
                    raise ValueError
                for each in _ALL_PROSE if key == "*" else [key]:
                    _MODES[change["mode"]](monster, each, change)
            except MISSHAPEN:
                unmade.append(described(key, change))
        return monster | {"_unmade": unmade}


def _in_strings(value: object, changed: Callable[[str], str], skipped: tuple[str, ...] = ()) -> Any:
    if isinstance(value, dict):
        return {key: each if key in skipped else _in_strings(each, changed) for key, each in value.items()}
    if isinstance(value, list):
        return [_in_strings(each, changed, skipped) for each in value]
    return changed(value) if isinstance(value, str) else value


def _proficiency(monster: Monster) -> int:
    return figures.proficiency_bonus(monster["cr"]["cr"] if isinstance(monster["cr"], dict) else monster["cr"])


def _pattern(written: str, flags: object) -> re.Pattern[str]:
    """Compiles a file's pattern, if it has no open repeat and few choices. Any other could run for ever."""
    if not 0 < len(written) < 200 or re.search(r"(?<!\\)[*+{]|\\\\", written) or len(re.findall(r"[?(]", written)) > 6:
        raise ValueError
    return re.compile(written, re.I if "i" in text_of(flags) else 0)


def _replace_text(monster: Monster, key: str, change: Change) -> None:
    pattern = _pattern(change["replace"], change.get("flags"))
    replacement = re.sub(r"\$(\d)", r"\\g<\1>", change["with"][:500].replace("\\", "\\\\"))

    def replaced(text: str) -> str:
        if len(text) > limits.TEXT // 10:
            raise ValueError
        parts = [text] if change.get("tagInsensitive") else re.split(r"(\{@[^{}]*\})", text)
        return "".join(part if place % 2 else pattern.sub(replacement, part) for place, part in enumerate(parts))

    if change["mode"] == "replaceName":
        for item in as_list(monster.get(key)):
            item["name"] = replaced(item["name"])
    elif key in monster:
        skipped = (
            () if "name" in as_list(change.get("props")) else ("name", "type", "displayAs", "will", "daily", "spells")
        )
        monster[key] = _in_strings(monster[key], replaced, skipped)


def _name(item: object) -> Any:
    return item.get("name") if isinstance(item, dict) else item


def _change_list(monster: Monster, key: str, change: Change) -> None:
    mode, items, listed = change["mode"], as_list(change.get("items")), monster.setdefault(key, [])
    names = list(map(_name, listed))
    if len(items) + len(listed) + len(as_list(change.get("names") or change.get("renames"))) > limits.COUNT:
        raise ValueError
    if mode == "removeArr":
        monster[key] = [
            each for each in listed if _name(each) not in as_list(change.get("names")) and each not in items
        ]
    elif mode == "renameArr":
        for rename in as_list(change["renames"]):
            listed[names.index(rename["rename"])]["name"] = rename["with"]
    elif mode.startswith("replace") and (place := _place(change["replace"], names)) is not None:
        listed[place : place + 1] = items
    else:
        place = 0 if mode == "prependArr" else change["index"] if change.get("index", -1) >= 0 else len(listed)
        listed[place:place] = [each for each in items if mode != "appendIfNotExistsArr" or each not in listed]
        if mode == "replaceArr":
            raise KeyError  # added all the same, and named as a change to check


def _place(wanted: Any, names: list[Any]) -> int | None:
    if isinstance(wanted, dict) and "index" in wanted:
        return operator.index(wanted["index"])
    pattern = _pattern(wanted["regex"], wanted.get("flags")) if isinstance(wanted, dict) else None
    return next(
        (place for place, name in enumerate(names) if name == wanted or (pattern and pattern.search(str(name)))), None
    )


def _add_to_tags(monster: Monster, key: str, change: Change) -> None:
    tag = re.compile(r"(\{@hit )([+-]?\d+)" if change["mode"] == "scalarAddHit" else r"(\{@dc )(\d+)")
    for each in _ALL_PROSE if key == "_" else [key]:
        if each in monster:
            monster[each] = _in_strings(
                monster[each], lambda text: tag.sub(lambda found: f"{found[1]}{int(found[2]) + change['scalar']}", text)
            )


def _change_number(monster: Monster, key: str, change: Change) -> None:
    holder, scalar = monster.get(key) or {}, float(change["scalar"])
    for each in holder if change["prop"] == "*" else [change["prop"]]:
        number = float(holder[each])
        holder[each] = math.floor(number + scalar if change["mode"] == "scalarAddProp" else number * scalar)


def _set(monster: Monster, key: str, change: Change) -> None:
    *path, last = [part for part in f"{key}.{change.get('prop', '')}".split(".") if part not in ("", "_")][:5]
    for step in path:
        monster = monster.setdefault(step, {})
    if change["mode"] == "appendStr":
        monster[last] = change.get("joiner", "").join(filter(None, [monster.get(last), change["str"]]))
    else:
        monster[last] = change.get("value")  # none for `remove`


def _train(monster: Monster, _: str, change: Change) -> None:
    key, abilities = (
        ("save", {each: each for each in figures.SCORES}) if "Saves" in change["mode"] else ("skill", figures.SKILLS)
    )
    given, own = change[f"{key}s"], monster.setdefault(key, {})
    for name, times in (given if isinstance(given, dict) else dict.fromkeys(abilities, given)).items():
        bonus = int(times or 0) * _proficiency(monster) + modifier(monster[abilities[name]])
        own[name] = f"{max(bonus, int(own.get(name, bonus))):+}"


def _change_spells(monster: Monster, _: str, change: Change) -> None:
    """The change has the shape of the block that it changes, so both are walked together."""

    def walk(own: dict[str, Any], given: dict[str, Any]) -> None:
        for key, value in given.items():
            if isinstance(value, dict):
                walk(own.setdefault(key, {}), value)
            elif not isinstance(value, list):
                own[key] = value
            elif isinstance(own.get(key), dict):
                walk(own[key], {"spells": value})
            else:
                own[key] = _spells_after(change["mode"], own.get(key, []), value[: limits.SPELLS])

    block = next(each for each in monster["spellcasting"] if change.get("name") in (None, each.get("name")))
    walk(block, {key: value for key, value in change.items() if key not in ("mode", "name")})


def _spells_after(mode: str, own: list[Any], given: list[Any]) -> list[Any]:
    if mode == "replaceSpells":
        swaps = {each["replace"]: as_list(each["with"])[:10] for each in given}
        return [new for spell in own for new in swaps.get(text_of(spell), [spell])]
    return [*own, *given] if mode == "addSpells" else [spell for spell in own if spell not in given]


_MODES: dict[str, Callable[[Monster, str, Change], None]] = {
    **dict.fromkeys(("replaceTxt", "replaceName"), _replace_text),
    **{f"{verb}Arr": _change_list for verb in ("prepend", "append", "appendIfNotExists", "insert", "remove", "rename")},
    **dict.fromkeys(("replaceArr", "replaceOrAppendArr"), _change_list),
    **dict.fromkeys(("scalarAddHit", "scalarAddDc"), _add_to_tags),
    **dict.fromkeys(("scalarAddProp", "scalarMultProp"), _change_number),
    **dict.fromkeys(("setProp", "appendStr", "remove"), _set),
    **dict.fromkeys(("addSaves", "addAllSaves", "addSkills", "addAllSkills"), _train),
    **dict.fromkeys(("addSpells", "replaceSpells", "removeSpells"), _change_spells),
}
