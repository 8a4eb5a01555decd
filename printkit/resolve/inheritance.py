"""What a creature takes from the one that it starts from, and what it adds or leaves out."""

from __future__ import annotations

import re
from operator import itemgetter
from typing import Any

from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.model.ruleset import RuleSet
from printkit.read.library.library import Library
from printkit.schema import values
from printkit.schema.keys import built_in
from printkit.schema.nodes import mapping, where_of
from printkit.schema.record import Record

_NOT_INHERITED = ("count", "from", "ally", "arrives", "hidden")


# Amounts, which nobody writes with a sign unless to say "more than its own". A bonus such as `initiative` is not one.
_AMOUNTS = frozenset(
    ("ac", "hp", "speed", "dc", "passive_perception", "level", "xp")
    + ("hits", "surges", "fort", "ref", "will", "ap", "morale", "base_move")
)
_SIGNED = re.compile(r"\s*[+−–-]\s*\d")


class Heritage:
    def __init__(self, rules: RuleSet, report: Report) -> None:
        self.rules, self.report = rules, report
        self._amounts = _AMOUNTS | rules.module.amounts
        self._lists = ("actions", "traits", "spells") if rules.has_spells else ("actions", "traits")

    def without_additions(self, entry: Any) -> tuple[Any, dict[str, Any]]:
        """Takes out keys such as `immunities+`, which add to a line of text."""
        added = {}
        for typed in entry if isinstance(entry, dict) else ():
            key = self.rules.creature.key_for(typed[:-1]) if typed.endswith("+") else None
            if key and key in self.rules.stats and self.rules.stats[key].type == "text":
                added[typed] = key
        if not added:
            return entry, {}
        rest = mapping(where_of(entry) or Where(""), {key: entry[key] for key in entry if key not in added})
        return rest, {key: entry[typed] for typed, key in added.items()}

    def without_adjustments(self, entry: Any) -> tuple[Any, dict[str, Any]]:
        """Takes out values such as `hp: +10`, which add to the figure that `from` gives."""
        keys = {typed: self.rules.creature.key_for(typed) or "" for typed in entry} if isinstance(entry, dict) else {}
        amounts = {key for key in self._amounts & self.rules.stats.keys() if self.rules.stats[key].type == "number"}
        signed = [typed for typed, key in keys.items() if key in amounts and _SIGNED.match(str(entry[typed]))]
        if not signed or not any(entry[typed] for typed, key in keys.items() if key in ("from", "from_if_known")):
            return entry, {}
        rest = mapping(where_of(entry) or Where(""), {key: entry[key] for key in entry if key not in signed})
        return rest, {keys[typed]: entry[typed] for typed in signed}

    def adjust(self, record: Record, adjustments: dict[str, Any]) -> None:
        for key, typed in adjustments.items():
            where, field = where_of(typed, record.where), self.rules.stats[key]
            with self.report.catching(where):
                more = values.number(typed) or 0
                if not isinstance(record[key], int):
                    message = f"{quoted(record['name'])} states no `{key}` for {quoted(typed)} to change"
                    self.report.warn(where, message, "write the whole number, with no sign")
                elif field.least <= record[key] + more <= field.most:
                    record[key], record.places[key] = record[key] + more, where
                else:
                    message = f"{key}: {quoted(typed)} takes its own {record[key]:,} to {record[key] + more:,}"
                    raise Fault(message, f"the result must be from {field.least:,} to {field.most:,}")

    def inherited(self, own: Record, base: Record, library: Library | None) -> Record:
        """`library` is the one that holds `base`."""
        record = own.changed(**{key: value for key, value in base.items() if key not in _NOT_INHERITED})
        record.places = {key: place for key, place in base.places.items() if key not in _NOT_INHERITED} | own.places
        record.update({key: own[key] for key in own if key in own.places or key not in self.rules.creature})
        record["from"] = base["name"]
        pack = library.id if library and library.is_built_in else None
        if pack:
            # A fault in a built-in monster is best shown on the line that asks for it.
            record.places = dict.fromkeys(record.places, own.where) | own.places
            for part in (part for key in self._lists for part in base[key]):
                part.where, part.places = own.where, dict.fromkeys(part.places, own.where)
        if own["written_for"] and own["actions"]:
            # In other tools' stat blocks, a section such as Reactions replaces only its own kind.
            costs = {action["cost"] for action in own["actions"]}
            record["actions"] = [
                *own["actions"],
                *(action for action in base["actions"] if action["cost"] not in costs),
            ]
        record["pack"] = pack or base.get("pack")
        record["_credits"] = tuple(dict.fromkeys(base["_credits"]))
        record["srd"] = record["pack"] is not None
        record["srd_name"] = base["name"] if pack else base.get("srd_name")
        if built_in(own, "alias", self.rules.creature):
            # The look of what it really is would give a disguise away.
            record.update({key: own[key] for key in ("icon", "color") if key not in self.rules.creature.declared})
            if "portrait" not in own.places:  # it stays for the DM; players see only one that has a place
                record.places.pop("portrait", None)
        record["dropped"] = [*base.get("dropped", ()), *own.get("dropped", ())]
        return record

    @staticmethod
    def filled_in(first: Record, second: Record) -> Record:
        """Of two creatures to start from, the first wins, and their lists are joined."""
        both = first.changed(**{key: second[key] for key in second.places.keys() - first.places.keys()})
        both.places = second.places | first.places
        both["_credits"] = (*first["_credits"], *second["_credits"])
        for key in ("actions", "traits"):
            names = {each["name"] for each in first[key]}
            both[key] = [*first[key], *(each for each in second[key] if each["name"] not in names)]
        return both

    def apply_changes(self, record: Record, additions: dict[str, Any], replaces: bool) -> None:
        """`replaces` says that an added item takes the place of its namesake."""
        for key in self._lists:
            added, record[key] = record.pop(key + "+"), self._without(record[key], record.pop(key + "-"))
            same = itemgetter("name", "cost") if key == "actions" else itemgetter("name")
            replaced = set(map(same, added)) if replaces else ()
            record[key] = [each for each in record[key] if same(each) not in replaced] + added
        for key, more in additions.items():
            words = more if isinstance(more, list) else [more]
            record[key] = values.text(", ".join(str(part) for part in (record[key], *words) if part))

    @staticmethod
    def drop_lost_attacks(record: Record, base: Record) -> None:
        """A routine no longer counts an attack that was left out."""
        lost = {action["name"] for action in base["actions"]} - {action["name"] for action in record["actions"]}
        for action in record["actions"]:
            if action["makes"]:
                action["makes"] = {name: count for name, count in action["makes"].items() if name not in lost}

    def _without(self, items: list[Record], unwanted: list[Record]) -> list[Record]:
        names = [item["name"] for item in items]
        for each in unwanted:
            kept = [item for item in items if item["name"].casefold() != each["name"].casefold()]
            if len(kept) == len(items):
                hint = suggest(each["name"], names, "remove this line")
                self.report.warn(each.where, f"there is no {quoted(each['name'])} to leave out", hint)
            items = kept
        return items

    def blank_out(self, record: Record, entry: dict[str, Any]) -> None:
        """`hp: "?"` asks for a write-in blank in place of the inherited figure."""
        for typed, value in entry.items():
            if value == "?" and (key := self.rules.creature.key_for(typed) or "") in self.rules.stats:
                record[key] = self.rules.creature.defaults[key]
                record.places.pop(key, None)
