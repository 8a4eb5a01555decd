"""Reads an encounter file. Every stage goes on after a fault, so that all of them come in one run."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from printkit import icons, images, limits
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.formula import Scope
from printkit.formula.budget import Budget, within
from printkit.loader import figures
from printkit.loader.creatures import Roster
from printkit.model.encounter import AidRequest, Encounter
from printkit.model.fields import Field, Keys, read_record, read_value
from printkit.model.keys import ENCOUNTER, STATUS, built_in
from printkit.model.layout import aid_options, load_layout
from printkit.model.ruleset import RuleSet, filled, load_ruleset
from printkit.model.ruleset_keys import RULESET
from printkit.model.theme import Theme, load_theme
from printkit.resources import Library, is_built_in
from printkit.source.nodes import Record, as_list, plain_key, where_of
from printkit.source.tree import read_document


def load_encounter(path: Path, library: Library | None = None) -> Encounter:
    report, library = Report(), library or Library(path.parent)
    library.used.add(path)
    with report.catching(Where(str(path))):
        encounter = _read(path, library, report)
    report.stop_if_failed()
    encounter.diagnostics.extend(report.diagnostics)
    return encounter


def _read(path: Path, library: Library, report: Report) -> Encounter:
    raw = read_document(path, report)
    system = next((value for key, value in raw.items() if ENCOUNTER.key_for(key) == "system"), None)
    if system is None:
        hint = f"add a line like `system: scs`; the systems are {', '.join(library.names('rulesets'))}"
        raise Fault("this file does not say which `system` it is for", hint, raw.where)
    rules = load_ruleset(system, library, report)
    theme = load_theme(library, report, rules.data["color"])
    values = read_record(raw, rules.encounter, report)
    options = read_record(values["options"], rules.options, report, values.where)
    roster = Roster(rules, values["bestiary"], path, library, report)
    party, npcs = roster.creatures(values["party"], "party"), roster.creatures(values["npcs"], "npcs")
    cards = roster.cards(values["cards"])
    own_statuses = _own_statuses(values["statuses"], report)
    _label(party, npcs, rules)
    actions, heads = (sum(len(each[key]) for each in party + npcs) for key in ("actions", "labels"))
    with within(Budget(len(cards) + heads + actions * (1 + len(party)))):
        scope = figures.work_out(rules, values, options, party, npcs, cards, own_statuses, report)
        statuses = _statuses(rules, own_statuses, scope)
        matchups = figures.matchups(rules, scope, party + [npc for npc in npcs if npc["ally"] is True], report)
    for creature in (*party, *npcs):
        art = {key: built_in(creature, key, rules.creature) for key in ("color", "icon", "portrait")}
        _check_art(creature.changed(**art), theme, library, report)
    for record in (*cards, *own_statuses):
        _check_art(record, theme, library, report)
    for record in (rules.data, *rules.data["phases"], *rules.data["statuses"], *rules.data["round"]["choices"]):
        if record.where and not is_built_in(record.where.file):
            _check_art(record, theme, library, report)
    for event in values["events"]:
        if event["round"] > scope["rounds"]:
            message = f"this event is in round {event['round']}, and the tracker ends at {scope['rounds']}"
            report.warn(event.place("round"), message, "raise `rounds:`")
    aids = read_aids(values["aids"], library, report)
    return Encounter(path, library, rules, theme, values, scope, party, npcs, cards, statuses, matchups, aids, [])


def _label(party: list[Record], npcs: list[Record], rules: RuleSet) -> None:
    """Numbers the copies of each name straight through its entries, and gives each entry its own id."""
    counts = [built_in(creature, "count", rules.creature) for creature in party + npcs]
    if sum(counts) > limits.COMBATANTS:
        message = f"{sum(counts):,} creatures are over the limit of {limits.COMBATANTS:,} in a fight"
        hint = f"lower each `count`; a build holds {limits.PIECES:,} pieces at most"
        raise Fault(message, hint, (npcs or party)[-1].where)
    totals: dict[str, int] = {}
    for creature, count in zip(party + npcs, counts, strict=True):
        name = creature["name"].casefold()
        creature["first_number"] = totals.get(name, 0) + 1
        totals[name] = totals.get(name, 0) + count
    ids: dict[str, int] = {}
    for index, (creature, count) in enumerate(zip(party + npcs, counts, strict=True)):
        name, first = creature["name"], creature.pop("first_number")
        numbers = list(range(first, first + count)) if totals[name.casefold()] > 1 else []
        slug = unique = plain_key(name).replace("_", "-")
        while unique in ids:
            ids[slug] += 1
            unique = f"{slug}-{ids[slug]}"
        ids[unique] = 1
        labels = [f"{name} {number}" for number in numbers] or [name]
        creature.update(id=unique, pc=index < len(party), labels=labels, numbers=numbers)


def _own_statuses(raw: Any, report: Report) -> list[Record]:
    named: dict[str, Any] = {}
    for item in as_list(raw):
        if isinstance(item, dict) and isinstance(item.get("name"), str):
            named[item["name"]] = {key: value for key, value in item.items() if key != "name"}
        elif isinstance(item, dict | str):
            named |= {name: value or {} for name, value in item.items()} if isinstance(item, dict) else {item: {}}
        else:
            report.error(where_of(item), "a status cannot be a list", "write it like {Prone: 6}")
    read = read_value(named, Field("named", "", of=STATUS), report, where_of(raw))
    statuses = [record.changed(name=name[:]) for name, record in read.items()]
    for status, name in zip(statuses, read, strict=True):
        status.places["name"] = where_of(name)
    return statuses


def _statuses(rules: RuleSet, own: list[Record], scope: Scope) -> list[Record]:
    statuses = {str(status["name"]).casefold(): status for status in filled(rules.data["statuses"], scope)}
    blank = (RULESET["statuses"].of or Keys()).defaults
    for status in own:
        if known := statuses.get(status["name"].casefold()):
            known.update({key: status[key] for key in status if key != "name" and status[key] is not None})
            known.places = {**known.places, **status.places}
        else:
            statuses[status["name"].casefold()] = status.changed(**{**blank, **status})
    return list(statuses.values())


def _check_art(record: Record, theme: Theme, library: Library, report: Report) -> None:
    for key, check in (("color", theme.color), ("icon", icons.outlines), ("portrait", images.check)):
        if value := record.get(key):
            if key == "portrait" or value.lower().endswith(".svg"):
                library.used.add(Path(value))
            with report.catching(record.place(key)):
                check(value)


def read_aids(raw: Any, library: Library, report: Report) -> list[AidRequest]:
    requests: dict[str, AidRequest] = {}
    for item in as_list(raw):
        for typed, options in item.items() if isinstance(item, dict) else [(item, None)]:
            where, name = where_of(typed), str(typed)
            if not library.find("templates", name):
                name = plain_key(name).replace("_", "-")
            layout = library.find("layouts", name)
            if "/" in name or "\\" in name or name == "theme" or not library.find("templates", name):
                report.error(where, f"there is no aid called {quoted(typed)}", suggest(name, library.aids()))
            elif not layout:
                report.error(where, f"the aid {quoted(name)} has no layout", f"add layouts/{name}.yaml")
            elif name in requests and (options or requests[name].options):
                report.error(where, f"the aid {quoted(name)} is listed twice", "keep one of the two")
            else:
                requests[name] = AidRequest(name, options, where)
                if options is not None:
                    with report.catching(where):
                        aid_options(load_layout(layout, report), options, report)
    return list(requests.values())
