"""A rule set: found by name or path, merged with what it extends, and checked."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit import formula, limits
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.formula import Formula, Scope
from printkit.model import keys as built_in
from printkit.model import values
from printkit.model.fields import Field, Keys, one_of, read_record, read_value
from printkit.model.ruleset_keys import RULESET, STAT
from printkit.resources import Library, is_built_in
from printkit.source.nodes import Map, Record, as_list, mapping, plain_key, where_of
from printkit.source.tree import read_document

_RESERVED = {"name", "actions", "traits", "id", "pc", "labels", "numbers", "srd"}
_ALIASES = {"dnd5e": "5e", "d&d-5e": "5e", "dnd-5e": "5e"}


@dataclass(frozen=True)
class RuleSet:
    id: str
    data: Record
    stats: Keys
    options: Keys
    encounter: Keys
    creature: Keys
    action: Keys
    card: Keys
    figures: dict[str, dict[str, Formula]]
    unshown: dict[str, str]  # the labels of a user's stats and figures that `display` says nothing of

    @property
    def name(self) -> str:
        return self.data["name"] or self.id


def load_ruleset(system: Any, library: Library, report: Report) -> RuleSet:
    path = _find(system, library, [])
    raw = _with_ancestors(path, library, report, [])
    data = read_record(raw, RULESET, report)
    for section in ("display", "round", "figures"):
        data[section] = data[section] or read_record(None, RULESET[section].of or Keys(), report)
    stats = declared(data["stats"], report)
    action = built_in.ACTION.plus(declared(data["action_stats"], report))
    lists = {key: built_in.CREATURE[key]._replace(of=action) for key in ("actions", "actions+")}
    for reserved in _RESERVED & set(stats):
        raise Fault(f"a stat cannot be called `{reserved}`", "give it another name", data.place("stats"))
    shown = _names_in(next((value for key, value in raw.items() if plain_key(key) == "display"), None))
    unshown_actions = _unshown(data["action_stats"], action, shown | set(built_in.ACTION))
    data["display"]["tags"] = [*data["display"]["tags"], *(_tag(key, label) for key, label in unshown_actions.items())]
    return RuleSet(
        id=path.stem,
        data=data,
        stats=stats,
        options=declared(data["options"], report),
        encounter=built_in.ENCOUNTER.plus(declared(data["keys"], report)),
        creature=built_in.CREATURE.plus(lists).plus(stats),
        action=action,
        card=built_in.CARD_FIGURES.plus(action).plus(built_in.CARD),
        unshown=_unshown(data["stats"], stats, shown) | _unshown(data["figures"]["creature"], stats, shown),
        figures={level: _formulas(given, report) for level, given in data["figures"].items()},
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
    return Record({"for": None}, when=None, label=lambda scope: label, value=lambda scope: scope[key], corner=False)


def _find(system: Any, library: Library, descendants: list[Path]) -> Path:
    where = where_of(system)
    if not isinstance(system, str):
        raise Fault("a rule set is one name or path", "write it like `system: scs`", where)
    if system.lower().endswith((".yaml", ".yml")):
        path = Path(values.path(system) or "")
        library.used.add(path)
        if not path.is_file():
            raise Fault(f"the rule set {path} does not exist", "check the name and the folder", where)
        found = [path]
    else:
        name = plain_key(system).replace("_", "-")
        found = library.find_all("rulesets", system) or library.find_all("rulesets", _ALIASES.get(name, name))
        if not found:
            raise Fault(
                f"there is no system called {quoted(system)}", suggest(system, library.names("rulesets")), where
            )
    # A user's copy may extend the built-in rule set that it shadows.
    fresh = [path for path in found if path.resolve() not in descendants]
    if not fresh or len(descendants) > limits.NESTING:
        raise Fault(f"{quoted(system)} extends itself", "remove one `extends:`", where)
    return fresh[0]


def _with_ancestors(path: Path, library: Library, report: Report, descendants: list[Path]) -> Map:
    raw = read_document(path, report)
    parent = next((value for key, value in raw.items() if plain_key(key) == "extends"), None)
    if parent is None and path.stem == "base":
        return raw
    seen = [*descendants, path.resolve()]
    return merged(_with_ancestors(_find(parent or "base", library, seen), library, report, seen), raw)


def merged(base: Any, own: Any) -> Any:
    """Mappings merge key by key, and an empty value removes one. `key+` adds to a list, replacing items by name."""
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    result = mapping(where_of(own) or Where(""), {})
    result.update(base)
    spelt = {plain_key(key): key for key in base}
    for key, value in own.items():
        earlier = spelt.get(plain_key(key.removesuffix("+")), key.removesuffix("+") if key.endswith("+") else key)
        if key.endswith("+"):
            items = [*as_list(result.get(earlier)), *as_list(value)]
            result[earlier] = list({_name_of(item): item for item in items}.values())
        else:
            result[earlier] = merged(result.get(earlier), value)
    return result


def _name_of(item: Any) -> Any:
    name = (item.get("name") or item.get("label")) if isinstance(item, dict) else item
    return name.casefold() if isinstance(name, str) else id(item)


def declared(raw: Any, report: Report) -> Keys:
    """The user's declarations as fields. `hp: number` is short for `hp: {type: number}`."""
    fields = Keys()
    with report.catching(where_of(raw)):
        for name, stat in read_value(raw or {}, Field("named", "", of=STAT), report, where_of(raw)).items():
            with report.catching(stat.where):
                fields[plain_key(name)] = _field(name, stat, report)
    return fields


def _field(name: str, stat: Record, report: Report) -> Field:
    synonyms = stat["synonyms"] if isinstance(stat["synonyms"], dict) else {}
    label = stat["label"] or (name.upper() if len(name) <= 3 else name.replace("_", " ").capitalize())
    kind = "choice" if stat["choices"] and "type" not in stat.places else stat["type"]
    if kind == "choice" and not stat["choices"]:
        raise Fault(f"the choice {quoted(name)} has nothing to choose from", "add `choices: [one, other]`")
    field = Field(
        type="records" if kind == "list" else kind,
        about=stat["about"] or f"{label}.",
        aliases=(*stat["aliases"], *built_in.SYNONYMS.get(plain_key(name), ())),
        label=label,
        least=-limits.NUMBER if stat["least"] is None else stat["least"],
        most=limits.NUMBER if stat["most"] is None else stat["most"],
        choices=one_of(*stat["choices"]) | {plain_key(word): str(value) for word, value in synonyms.items()},
        open=stat["open"],
        after=plain_key(stat["after"] or ""),
        score=stat["score"],
        required=stat["required"],
        hidden=stat["hidden"] or kind == "prose",
    )
    if kind == "list":
        items = declared(stat["of"] or {"name": "text"}, report)
        known = read_value(stat["known"] or {}, Field("named", "", of=items), report, stat.where)
        field = field._replace(of=items, known={plain_key(item): value for item, value in known.items()})
    if stat["default"] is not None:
        field = field._replace(default=read_value(stat["default"], field, report, stat.where))
    return field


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


def scopes_for(item: Record, scope: Scope) -> list[Scope]:
    """One scope for each time that an item of a rule set's list applies."""
    repeat, when = item["for"], item["when"]
    return [each for each in (repeat(scope) if repeat else [scope]) if when is None or when(each)]


def filled(items: list[Record], scope: Scope) -> list[Record]:
    """A rule set's list with its `when`, `for` and formulas worked out."""
    result = [_fill(item, each) for item in items for each in scopes_for(item, scope)]
    if len(result) > limits.LOOP:
        raise Fault(f"this list is over the limit of {limits.LOOP:,} items", "shorten its `for:`", items[0].where)
    return result


def _fill(item: Record, scope: Scope) -> Record:
    return item.changed(**{key: fill(value, scope) for key, value in item.items() if key not in ("when", "for")})


def fill(value: Any, scope: Scope) -> Any:
    if callable(value):
        return value(scope)
    if isinstance(value, list) and value and isinstance(value[0], Record):
        return filled(value, scope)
    return value
