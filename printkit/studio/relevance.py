"""Which fields a form offers. One that means nothing in its place shows only if the file has it already."""

from __future__ import annotations

from printkit.model.ruleset import RuleSet
from printkit.schema import keys as built_in
from printkit.schema.nodes import plain_key

_OF_HEROES = {"player", "forms", "companions", "items", "pact_slots"}
_OF_NPCS = {"alias", "ally", "arrives", "hidden", "count"}
_OF_ANY_CARD = {"back", "flavor", "footer"}
_OF_ITEMS = {"rarity", "attunement", *built_in.ITEM} - {"table"}
_OF_5E_ITEMS = {"casts", "fits", "equipment", "passes_for"}
_OF_SPELLS_ALONE = {
    "level",
    "school",
    "components",
    "ritual",
    "upcast",
    "per_slot",
    "needs_dc",
    "adds_modifier",
    "scales",
}
_OF_A_CASTERS_SPELL = {"at_will", "limit", "utility", "summons"}
_OF_A_CREATURES_ACTION = {"makes", "points", "cost", "adds_to"}
_OF_THE_COMMAND_LINE = {"format", "merge", "new", "pack", "strict"}
_CARDS = ("cards", "treasure", "items", "spells", "casts")


def only_for(key: str, holder: str, rules: RuleSet) -> str | None:
    """One of `cards` may be a spell or an item, which the page knows only once it is built."""
    if holder != "cards" or key in rules.action.declared:
        return None
    return "item" if key in _OF_ITEMS else "spell" if key in _OF_SPELLS_ALONE else None


def idle_keys(holder: str, rules: RuleSet) -> set[str]:
    """`holder` is the key of the list or the group that the fields are in."""
    holder = holder.rstrip("+-")
    if holder in ("party", "npcs"):
        other, its_keys = (rules.forms.npcs, _OF_NPCS) if holder == "party" else (rules.forms.party, _OF_HEROES)
        lacking = set() if "hp" in rules.stats else {"current_hp"}
        return ((its_keys | lacking) - rules.creature.declared) | set(map(plain_key, other)) | {"from+"}
    if holder in ("forms", "companions"):
        return idle_keys("npcs", rules) | (
            _OF_NPCS - {"count"} if holder == "companions" else _OF_NPCS | {"current_hp"}
        )
    if holder == "print":
        return _OF_THE_COMMAND_LINE
    if holder not in (*_CARDS, "actions", "traits", "hazards"):
        return set()
    idle = set() if any(cost.name in rules.stats for cost in rules.costs.declared) else {"points"}
    if holder in _CARDS:
        idle |= {*built_in.CARD_FIGURES, "if_unknown", "makes", "points", "adds_to"}
        idle |= _OF_ITEMS | {"count", "kind", "spell"} if holder in ("spells", "casts") else _OF_A_CASTERS_SPELL
        idle |= set() if rules.has_spells else {"spell", *built_in.SPELL, *_OF_5E_ITEMS} - _OF_ANY_CARD
    if holder in ("treasure", "items"):
        idle |= _OF_SPELLS_ALONE
    if holder == "hazards":
        idle |= _OF_A_CREATURES_ACTION
    return (idle - rules.action.declared) | set(map(plain_key, rules.forms.unused))
