"""A rule set: found by name or path, merged with what it extends, and checked."""

from __future__ import annotations

from dataclasses import fields
from functools import cache, partial
from pathlib import Path
from typing import Any

from printkit import formulas as formula
from printkit.diagnostics import Fault, Report, quoted, suggest
from printkit.files import shipped
from printkit.files.filesystem import title_of
from printkit.files.search import SearchPath
from printkit.formulas import Formula
from printkit.migrations import versions
from printkit.model.hero_card import HeroCardRules
from printkit.model.ruleset import ActionCardRules, Figures, Forms, RoundRules, RuleSet
from printkit.read.library.library import is_library_file
from printkit.read.paper_words import load_words
from printkit.read.rules.blocks import screen_blocks
from printkit.read.rules.borrowing import terms_of
from printkit.read.rules.costs import costs_of, with_any_cost, with_costs
from printkit.read.rules.declarations import declared
from printkit.read.rules.difficulty import measure_of
from printkit.read.rules.display import briefing_for_unused_keys, display_of, displayed_keys, unshown
from printkit.read.rules.keys import RULESET
from printkit.read.rules.libraries import library_sources
from printkit.read.rules.modules import load_module
from printkit.read.rules.order_track import order_track_rules
from printkit.read.rules.rewording import Rewording
from printkit.read.rules.standard import drop_lapsed_marks
from printkit.read.yaml.merging import Ancestor, lineage, merged, named_parent
from printkit.read.yaml.parsing import read_document
from printkit.schema import keys as built_in
from printkit.schema import values
from printkit.schema.fields import Field, Keys, read_record, read_value
from printkit.schema.nodes import Map, as_list, plain_key, where_of
from printkit.schema.record import Record

_RESERVED = {"name", "actions", "traits", "id", "pc", "labels", "numbers", "srd"}
_AS_READ = (
    *("score_bonus", "steady", "caused_statuses"),
    *("about", "credit", "rulings", "color", "icon", "attack", "harmful", "actions", "checks"),
    *("phases", "statuses", "tiles", "tables", "rules", "screen", "kit"),
)


def load_ruleset(system: Any, search: SearchPath, report: Report, edition: str | None = None) -> RuleSet:
    line = _lineage(system, search, report, edition)
    path, raw = line[-1].path, _whole(line, edition)
    drop_lapsed_marks([value for key, value in raw.items() if plain_key(key) in ("statuses", "rules")])
    data = read_record(raw, RULESET, report)
    for section in ("borrowing", "display", "round", "hero_card", "figures", "forms"):
        data[section] = data[section] or read_record(None, RULESET[section].of or Keys(), report)
    stats, costs = declared(data["stats"], report), costs_of(data["costs"], report)
    for reserved in _RESERVED & set(stats):
        raise Fault(f"a stat cannot be called `{reserved}`", "give it another name", data.place("stats"))
    action = with_costs(built_in.ACTION, costs, costs.default).plus(declared(data["action_stats"], report))
    words = cache(partial(load_words, search, Report()))  # their faults are told with the encounter's
    trait, module = with_costs(built_in.TRAIT, costs, None), load_module(_module_name(data), stats, words)
    action_cards = data["action_cards"]
    action, trait = (_naming_stats(keys, stats) for keys in (action, trait))
    action = _with_untaken(action, built_in.CARD_WORDS) if action_cards else action
    own_keys, card = module.creature_keys.plus(stats), _card_keys(action)
    encounter = built_in.ENCOUNTER.plus(declared(data["keys"], report))
    shown = displayed_keys(_for_edition(edition, file.document) for file in line)
    unshown_actions = unshown(data["action_stats"], action, shown | set(built_in.ACTION))
    return RuleSet(
        **{key: data[key] for key in _AS_READ},
        id=path.stem,
        name=data["name"] or title_of(path),
        places=data.places,
        editions=tuple(data["editions"]) if isinstance(data["editions"], dict) else (),
        edition=edition if _changes_for(edition, raw) else None,
        from_5e=tuple(data["from_5e"]),
        borrowing=terms_of(data["borrowing"], report),
        libraries=library_sources((_for_edition(edition, file.document) for file in line), search.files, report),
        reworded=Rewording(data["reword"], report).entry,
        module=module,
        stats=stats,
        options=declared(data["options"], report),
        encounter=encounter,
        briefing=[*data["briefing"], *briefing_for_unused_keys(raw, encounter)],
        creature=_creature_keys(action, trait).plus(own_keys),
        action=action,
        card=card,
        borrowed_creature=_creature_keys(with_any_cost(action), with_any_cost(trait)).plus(own_keys),
        borrowed_card=with_any_cost(card),
        forms=Forms(*(tuple(data["forms"][field.name]) for field in fields(Forms))),
        costs=costs,
        action_cards=action_cards
        and ActionCardRules(action_cards["when"], action_cards["kind"], action_cards["magic"]),
        figures=Figures(*(_formulas(data["figures"][field.name], report) for field in fields(Figures))),
        difficulty=data["difficulty"] and measure_of(data["difficulty"]),
        display=display_of(data["display"], None if "cost" in action.declared else costs, unshown_actions),
        unshown=unshown(data["stats"], stats, shown) | unshown(data["figures"]["creature"], stats, shown),
        round=RoundRules(*(data["round"][field.name] for field in fields(RoundRules))),
        hero_card=HeroCardRules(*(data["hero_card"][field.name] for field in fields(HeroCardRules))),
        order_track=order_track_rules(data["order_track"]),
        screen_blocks=partial(screen_blocks, data["screen"], data.places.get("screen"), search),
    )


def ruleset_names(search: SearchPath) -> list[str]:
    """The systems that there are. A user's `rulesets` folder may also hold their libraries."""
    paths = {name: search.find("rulesets", name) for name in search.names("rulesets")}
    return [name for name, path in paths.items() if path and not is_library_file(path, search.files)]


def _creature_keys(action: Keys, trait: Keys) -> Keys:
    held = {"actions": action, "actions+": action, "traits": trait, "traits+": trait, "traits-": trait}
    return built_in.CREATURE.plus({key: built_in.CREATURE[key]._replace(of=keys) for key, keys in held.items()})


def _card_keys(action: Keys) -> Keys:
    keys = built_in.CARD_FIGURES.plus(built_in.SPELL).plus(action).plus(built_in.CARD)
    return _with_untaken(keys, built_in.CARD_WORDS.plus(built_in.ITEM))


def _with_untaken(keys: Keys, more: Keys) -> Keys:
    return keys.plus({key: field for key, field in more.items() if not keys.key_for(key)})


def _naming_stats(keys: Keys, stats: Keys) -> Keys:
    """The keys, whose dice may now name any stat that is a number or dice, as in `1d8+STR`."""
    spellings = {plain_key(field.label): key for key, field in stats.items()} | stats.spellings
    named = tuple((word, key) for word, key in spellings.items() if word and stats[key].type in ("number", "dice"))
    return keys.plus({key: field._replace(stats=named) for key, field in keys.items() if field.type == "dice"})


def _module_name(data: Record) -> str | None:
    """`from_5e: all` takes 5e's rules with its figures, so it turns the module of `base` into the whole one."""
    name: str | None = data["module"]
    return "spellcasting" if "all" in data["from_5e"] and name in (None, "borrowing") else name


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
        found = search.find_all("rulesets", system) or search.find_all("rulesets", name) or _by_alias(name, search)
        if not found:
            raise Fault(f"there is no system called {quoted(system)}", suggest(system, search.names("rulesets")), where)
    return found


def _by_alias(name: str, search: SearchPath) -> list[Path]:
    for path in shipped.matching(shipped.SYSTEMS, "*/*.yaml"):
        if name in as_list(read_document(path, search.files, Report(), versions.RULESET).get("aliases")):
            return search.find_all("rulesets", path.stem)
    return []


def _lineage(system: object, search: SearchPath, report: Report, edition: str | None) -> list[Ancestor]:
    """A rule set's file and those that it extends, the oldest first. One that names no parent extends `base`."""

    def parent_of(file: Ancestor) -> object:
        parent = named_parent(Ancestor(file.path, _for_edition(edition, file.document)))
        return None if parent is None and file.path.stem == "base" else parent or "base"

    return lineage(system, lambda name: _find(name, search), search.files, report, parent_of, versions.RULESET)


def _whole(line: list[Ancestor], edition: str | None) -> Map:
    whole = _for_edition(edition, line[0].document)
    for _, own in line[1:]:
        whole = _for_edition(edition, own, merged(whole, own))  # last, so that its `key+` adds to an inherited list
    return whole


def _for_edition(edition: str | None, own: Map, whole: Map | None = None) -> Map:
    """`whole`, or else the file itself, with the changes that the file makes for this edition."""
    changes, before = _changes_for(edition, own), own if whole is None else whole
    after: Map = merged(before, changes) if changes else before
    return after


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
