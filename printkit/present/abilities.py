"""A creature's traits and spells as templates see them, and all that it can do in a fight."""

from __future__ import annotations

import re
from collections.abc import Iterator

from printkit.art.theme import Theme
from printkit.formulas import Scope, as_text
from printkit.model.action import Action, Card, Trait
from printkit.model.creature import Creature
from printkit.present.actions import action_view, allowance, ticks
from printkit.present.spells import credit, ordinal, spell_view
from printkit.read.rules.ruleset import RuleSet
from printkit.schema.record import Record, record

_PER_DAY = re.compile(r"(.*) \((\d{1,2})/day\b.*\)", re.I)


def abilities(rules: RuleSet, fight: Scope, theme: Theme, creature: Creature, actions: list[Record]) -> Record:
    """`deeds` has its actions, the traits that cost something, and an NPC's spells that matter in a fight."""
    traits = [_trait_view(rules, fight, creature, trait) for trait in creature.traits]
    spells = [spell_view(rules, fight, theme, creature, spell) for spell in creature.spells]
    slots = [
        record(level=level, label=ordinal(level), value=count, ticks=ticks(count, creature.numbers))
        for level, count in enumerate(creature.slots, 1)
        if count
    ]
    in_full = [] if creature.pc else [spell for spell in spells if spell["in_full"]]
    costed = [trait.changed(text=trait["own_text"]) for trait in traits if trait["cost"]]
    return record(
        traits=traits,
        spells=spells,
        slots=slots,
        deeds=[*_with_other_spells(actions, [] if creature.pc else spells), *costed, *in_full],
        credit=credit(creature),
    )


def view_of_deed(view: Record, creature: Creature, deed: Action) -> Record:
    """The view of one of `Creature.deeds`."""
    key = "spells" if isinstance(deed, Card) else "traits" if isinstance(deed, Trait) else "actions"
    found = view[key][getattr(creature, key).index(deed)]
    return found.changed(text=found["own_text"]) if key == "traits" else found


def daily_pools(creature: Creature) -> Iterator[Record]:
    """One for each trait that has `uses`, or has them in its name."""
    for trait in creature.traits:
        named = _PER_DAY.fullmatch(trait.name)
        if uses := trait.boxes or (named and int(named[2])):
            yield record(id="daily", label=named[1] if named else trait.name, value=uses)


def _trait_view(rules: RuleSet, fight: Scope, creature: Creature, trait: Trait) -> Record:
    """`text` starts with its figures, for a template that prints no more of a trait. Its boxes are among `pools`."""
    if not trait.is_active:
        text = ". ".join(filter(None, [allowance(trait), trait.text])) or None
        unrolled = dict.fromkeys(("roll", "harm", "dice", "allowance"))
        return trait.by_key.changed(**unrolled, text=text, own_text=trait.text, tags=[], ticks=[], routine="")
    view = action_view(rules, fight, creature.by_key, trait)
    tags = {tag["id"]: tag["text"] for tag in view["tags"] if tag["id"] != "uses"}
    occasion = [tags.pop("adds_to", None), tags.pop("trigger", None)]
    damage = view["damage"] and "+" * bool(trait.adds_to) + as_text(view["damage"])
    figures = ", ".join(filter(None, [damage, *tags.values(), view["allowance"]]))
    sentences = [part.rstrip(". ") for part in (*occasion, figures, trait.text) if part]
    return view.changed(own_text=trait.text, text=". ".join(sentences) + ".", ticks=[])


def _with_other_spells(actions: list[Record], spells: list[Record]) -> list[Record]:
    """Spellcasting names just the spells that do not print in full."""
    if not spells:
        return actions
    others = [spell for spell in spells if not spell["in_full"]]
    named = f"Also: {', '.join(map(_in_brief, others))}." if others else None
    shortened = []
    for action in actions:
        if action["own_text"] is not None:
            action, named = action.changed(text=" ".join(filter(None, (action["own_text"], named))) or None), None
        shortened.append(action)
    if named:
        nothing = dict.fromkeys(("roll", "harm", "dice", "to_hit", "damage", "dc", "save", "level", "uses", "recharge"))
        unlimited = record(allowance=None, boxes=0, tags=[], ticks=[])
        shortened.append(others[0].changed(**nothing, **unlimited, name="Spells", text=named))
    return shortened


def _in_brief(spell: Record) -> str:
    notes = [None if spell["cast_by"] else spell["allowance"], spell["limit"]]
    return spell["name"] + (f" ({'; '.join(filter(None, notes))})" if any(notes) else "")
