"""A rule set: found by name or path, merged with what it extends, and checked."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit import formulas as formula
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.files.filesystem import title_of
from printkit.files.search import SearchPath
from printkit.files.shipped import is_built_in
from printkit.formulas import Formula
from printkit.formulas.items import Items
from printkit.read.rules.declarations import declared
from printkit.read.rules.keys import RULESET
from printkit.read.rules.rewording import Rewording
from printkit.read.yaml.merging import Ancestor, lineage, merged, named_parent
from printkit.schema import keys as built_in
from printkit.schema import values
from printkit.schema.fields import Field, Keys, read_record, read_value
from printkit.schema.nodes import Map, plain_key, where_of
from printkit.schema.record import Record

_RESERVED = {"name", "actions", "traits", "id", "pc", "labels", "numbers", "srd"}
_AS_READ = (
    *("about", "credit", "rulings", "color", "icon", "from_5e", "attack", "harmful", "actions", "checks", "difficulty"),
    "library",
    *("round", "phases", "statuses", "tiles", "briefing", "tables", "rules", "screen", "kit", "forms"),
)
_ALIASES = {"dnd5e": "5e", "d&d-5e": "5e", "dnd-5e": "5e"}


@dataclass(frozen=True)
class Display:
    """Which figures go on paper, and how they read. The fields are the keys of `display:`."""

    stats: Items
    details: Items
    scores: Items
    track: Items
    pools: Items
    tallies: Items
    versus: Items
    tags: Items
    order: Formula | None
    roll: Formula | None
    damage: Formula | None
    dice: Formula | None
    needs: Formula | None
    odds: Formula | None
    caption: Formula | None
    target: Formula | None
    sign: Formula | None
    stand_ins: Any
    stand_in_attacks: Any


@dataclass(frozen=True)
class RuleSet:
    id: str
    name: str
    about: str | None
    credit: str | None
    rulings: str | None
    color: str | None
    icon: str | None
    from_5e: list[str]
    library: str
    editions: list[str]  # those that change it
    edition: str | None  # the one of them that it was read for
    # The keys that each part of an encounter file takes.
    stats: Keys
    options: Keys
    encounter: Keys
    creature: Keys
    action: Keys
    card: Keys
    # What to work out.
    figures: dict[str, dict[str, Formula]]
    attack: Formula | None
    harmful: Formula | None
    actions: Items
    checks: Items
    difficulty: Record | None
    # What to print.
    display: Display
    unshown: dict[str, str]  # the labels of a user's stats and figures that `display` says nothing of
    round: Record
    phases: Items
    statuses: Items
    tiles: Items
    briefing: Items
    tables: Items
    rules: Items
    screen: Formula | None
    kit: Items
    forms: Record
    rewording: Rewording
    places: dict[str, Where | None]

    @property
    def casts(self) -> bool:
        """True if its creatures have 5e's spells."""
        return "spells+" in self.creature

    @property
    def encounter_figures(self) -> list[str]:
        """The names that it adds to the encounter itself: its own keys, and what it works out."""
        return [*(key for key in self.encounter if key in self.encounter.declared), *self.figures["encounter"]]


def load_ruleset(system: Any, search: SearchPath, report: Report, edition: str | None = None) -> RuleSet:
    path, raw = _with_ancestors(system, search, report, edition)
    data = read_record(raw, RULESET, report)
    for section in ("display", "round", "figures", "forms"):
        data[section] = data[section] or read_record(None, RULESET[section].of or Keys(), report)
    stats = declared(data["stats"], report)
    action = built_in.ACTION.plus(declared(data["action_stats"], report))
    lists = {key: built_in.CREATURE[key]._replace(of=action) for key in ("actions", "actions+")}
    casts = "all" in data["from_5e"] and not (built_in.CASTER.keys() & stats.keys())
    for reserved in _RESERVED & set(stats):
        raise Fault(f"a stat cannot be called `{reserved}`", "give it another name", data.place("stats"))
    shown = _names_in(next((value for key, value in raw.items() if plain_key(key) == "display"), None))
    unshown_actions = _unshown(data["action_stats"], action, shown | set(built_in.ACTION))
    data["display"]["tags"] = [*data["display"]["tags"], *(_tag(key, label) for key, label in unshown_actions.items())]
    return RuleSet(
        **{key: data[key] for key in _AS_READ},
        id=path.stem,
        name=data["name"] or title_of(path),
        editions=list(data["editions"]) if isinstance(data["editions"], dict) else [],
        edition=edition if _changes_for(edition, raw) else None,
        stats=stats,
        options=declared(data["options"], report),
        encounter=built_in.ENCOUNTER.plus(declared(data["keys"], report)),
        creature=built_in.CREATURE.plus(lists).plus(built_in.CASTER if casts else {}).plus(stats),
        action=action,
        card=built_in.CARD_FIGURES.plus(built_in.SPELL).plus(action).plus(built_in.CARD),
        figures={level: _formulas(data["figures"][level], report) for level in RULESET["figures"].of or ()},
        display=Display(**{key: data["display"][key] for key in RULESET["display"].of or ()}),
        unshown=_unshown(data["stats"], stats, shown) | _unshown(data["figures"]["creature"], stats, shown),
        rewording=Rewording(data["reword"], report),
        places=data.places,
    )


def _names_in(display: Any) -> set[str]:
    """The names that its formulas use, where a user wrote them."""
    if isinstance(display, dict | list):
        return set().union(*map(_names_in, display.values() if isinstance(display, dict) else display))
    return set(re.findall(r"\w+", display)) if _is_the_users(display) else set()


def _is_the_users(value: Any) -> bool:
    where = where_of(value)
    return where is not None and not is_built_in(where.file)


def _unshown(declarations: Any, fields: Keys, shown: set[str]) -> dict[str, str]:
    """So that what a user declares prints without more ado. `display` may place it better."""
    names = [plain_key(name) for name in declarations if _is_the_users(name)] if isinstance(declarations, dict) else []
    printable = [name for name in names if name not in shown and (name not in fields or not fields[name].hidden)]
    return {name: fields[name].label if name in fields else name.replace("_", " ").capitalize() for name in printable}


def _tag(key: str, label: str) -> Record:
    return Record(
        {"for": None}, id=key, when=None, label=lambda scope: label, value=lambda scope: scope[key], corner=False
    )


def _find(system: object, search: SearchPath) -> list[Path]:
    where = where_of(system)
    if not isinstance(system, str):
        raise Fault("a rule set is one name or path", "write it like `system: scs`", where)
    if system.lower().endswith((".yaml", ".yml")):
        path = Path(values.path(system) or "")
        try:
            is_there = search.files.is_file(path)
        except Fault as fault:
            raise fault.at(where) from None
        if not is_there:
            raise Fault(f"the rule set {path} does not exist", "check the name and the folder", where)
        found = [path]
    else:
        name = plain_key(system).replace("_", "-")
        found = search.find_all("rulesets", system) or search.find_all("rulesets", _ALIASES.get(name, name))
        if not found:
            raise Fault(f"there is no system called {quoted(system)}", suggest(system, search.names("rulesets")), where)
    return found


def _with_ancestors(system: object, search: SearchPath, report: Report, edition: str | None) -> Ancestor:
    """A rule set's file, laid over those that it extends. One that names no parent extends `base`."""

    def for_edition(whole: Map, own: Map) -> Map:
        changes = _changes_for(edition, own)
        return merged(whole, changes) if changes else whole

    def parent_of(file: Ancestor) -> object:
        parent = named_parent(Ancestor(file.path, for_edition(file.document, file.document)))
        return None if parent is None and file.path.stem == "base" else parent or "base"

    line = lineage(system, lambda name: _find(name, search), search.files, report, parent_of)
    whole = for_edition(line[0].document, line[0].document)
    for _, own in line[1:]:
        whole = for_edition(merged(whole, own), own)  # last, so that an edition's `key+` adds to an inherited list
    return Ancestor(line[-1].path, whole)


def _changes_for(edition: str | None, raw: Map) -> Map | None:
    editions = next((value for key, value in raw.items() if plain_key(key) == "editions"), None)
    return changes if isinstance(editions, dict) and isinstance(changes := editions.get(edition), Map) else None


def _formulas(raw: Any, report: Report) -> dict[str, Formula]:
    formulas = {}
    with report.catching(where_of(raw)):
        named = Field("named", "", of=Keys(formula=Field("raw", "")))
        for name, record in read_value(raw or {}, named, report, where_of(raw)).items():
            if isinstance(source := record["formula"], str):
                formulas[plain_key(name)] = formula.formula(source, where_of(source))
            else:
                report.error(record.where, f"{quoted(name)} is not a formula", 'put the formula in "quotes"')
    return formulas
