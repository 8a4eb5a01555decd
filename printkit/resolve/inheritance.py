"""What a creature takes from the one that its `from:` names."""

from __future__ import annotations

from printkit.diagnostics import LentPlace
from printkit.model.ruleset import RuleSet
from printkit.read.creature import CreatureEntry
from printkit.read.library.library import Library
from printkit.resolve.amendments import action_lists
from printkit.schema.keys import value_unless_declared
from printkit.schema.record import Record

_NOT_INHERITED = ("count", "from", "ally", "arrives", "hidden")


def inherited(entry: CreatureEntry, base: Record, library: Library | None, rules: RuleSet) -> Record:
    """`library` is the one that holds `base`."""
    own = entry.keys
    creature = own.changed(**{key: value for key, value in base.items() if key not in _NOT_INHERITED})
    creature.places = {key: place for key, place in base.places.items() if key not in _NOT_INHERITED} | own.places
    creature.update({key: own[key] for key in own if key in own.places or key not in rules.creature})
    creature["from"] = base["name"]
    pack = library.id if library and library.is_built_in else None
    if pack:
        # A fault in a built-in monster is best shown on the line that asks for it.
        creature.places = dict.fromkeys(creature.places, own.where and LentPlace(*own.where)) | own.places
        for part in (part for key in action_lists(rules) for part in base[key]):
            part.where, part.places = own.where, dict.fromkeys(part.places, own.where)
    if own["written_for"] and own["actions"]:
        # In other tools' stat blocks, a section such as Reactions replaces only its own kind.
        costs = {action["cost"] for action in own["actions"]}
        creature["actions"] = [
            *own["actions"],
            *(action for action in base["actions"] if action["cost"] not in costs),
        ]
    creature["pack"] = pack or base.get("pack")
    creature["_credits"] = tuple(dict.fromkeys(base["_credits"]))
    creature["srd"] = creature["pack"] is not None
    creature["srd_name"] = base["name"] if pack else base.get("srd_name")
    if value_unless_declared(own, "alias", rules.creature):
        # The look of what it really is would give a disguise away.
        creature.update({key: own[key] for key in ("icon", "color") if key not in rules.creature.declared})
        if "portrait" not in own.places:  # it stays for the DM; players see only one that has a place
            creature.places.pop("portrait", None)
    is_adapted = not own["written_for"] and not own.places.keys().isdisjoint(rules.stats)  # as the warning advises
    creature["dropped"] = [*(() if is_adapted else base.get("dropped", ())), *own.get("dropped", ())]
    for key in entry.blanks:
        creature[key] = rules.creature.defaults[key]
        creature.places.pop(key, None)
    return creature


def combined(first: Record, second: Record) -> Record:
    """Of two creatures to start from, the first wins, and their lists are joined."""
    both = first.changed(**{key: second[key] for key in second.places.keys() - first.places.keys()})
    both.places = second.places | first.places
    both["_credits"] = (*first["_credits"], *second["_credits"])
    for key in ("actions", "traits"):
        names = {each["name"] for each in first[key]}
        both[key] = [*first[key], *(each for each in second[key] if each["name"] not in names)]
    return both
