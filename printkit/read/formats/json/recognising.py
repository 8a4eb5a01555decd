"""How each tool's data is recognised. A reader's module is loaded only when a file of its kind is met."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from printkit.diagnostics import Fault, Where
from printkit.read.formats.listing import TYPE_IT, Imported

Converter = Callable[[dict[str, Any], Where], Imported]


class Format(NamedTuple):
    """An item is of this format if it has all of `keys`, and one of `one_of` if that names any."""

    tool: str
    keys: str
    one_of: str = ""
    reader: str = ""  # a module and its function; with none, the format is refused
    role: str = "npcs"
    way_round: str = ""

    def fits(self, item: dict[str, Any]) -> bool:
        has_one = not self.one_of or any(key in item for key in self.one_of.split())
        return has_one and all(key in item for key in self.keys.split())

    @property
    def convert(self) -> Converter:
        if not self.reader:
            raise Fault(f"this file is from {self.tool}, which printkit does not read", self.way_round)
        module, function = self.reader.rsplit(".", 1)
        convert: Converter = getattr(import_module(f"printkit.read.formats.{module}"), function)
        return convert


_PASTE = "copy the stat block's text from the page into a .txt file"
_AS_MARKDOWN = "export it there as Markdown, and save that as a .md file"

# The first that fits counts.
FORMATS = (
    Format("D&D Beyond", "baseHitPoints", "stats classes", way_round=TYPE_IT),
    Format("D&D Beyond", "averageHitPoints armorClass", way_round=_PASTE),
    Format("Tetra-cube", "strPoints", "hitDice armorName", way_round=_AS_MARKDOWN),
    Format("CritterDB", "name flavor stats", way_round=_AS_MARKDOWN),
    Format("Roll20", "", "attribs schema_version", way_round=_PASTE),
    Format("Pathbuilder", "success build", way_round=TYPE_IT),
    Format("Open5e's database, which keeps actions apart", "ability_score_strength", way_round="use a page of its API"),
    Format("Foundry", "name type items", "system data", "foundry.entries.creature"),
    Format("Foundry", "name type system", "", "foundry.entries.card", "cards"),
    Format(
        "Improved Initiative",
        "Name HP AC",
        "Abilities InitiativeModifier Challenge",
        "improved_initiative.entries.creature",
    ),
    Format("Improved Initiative", "Name Level", "CastingTime Id", "improved_initiative.entries.spell", "cards"),
    Format("Open5e", "name ability_scores", "key armor_class", "open5e.entries.creature"),
    Format("Open5e", "name desc level", "range_text verbal", "open5e.entries.spell", "cards"),
    Format("Open5e", "name key desc document", "", "open5e.entries.item", "cards"),
    Format("the 5e API", "name armor_class hit_points", "strength index challenge_rating", "api5e.entries.creature"),
    Format("the 5e API", "name desc casting_time", "index slug", "api5e.entries.spell", "cards"),
    Format("the 5e API", "name index", "desc description equipment_category", "api5e.entries.item", "cards"),
    Format("Open5e", "name slug desc", "rarity document__slug", "api5e.entries.item", "cards"),
    Format("the index of the 5e API, which has only names", "name index url", way_round="save each entry's own page"),
    Format("rpg-cards", "title contents", "", "rpg_cards.entries.card", "cards"),
    Format("Fantasy Statblocks", "name stats", "ac hp", "obsidian.statblocks.creature"),
    Format("5etools", "name source entries school time", "", "fivetools.entries.spell", "cards"),
    Format("5etools", "name source rarity", "entries reqAttune wondrous", "fivetools.entries.item", "cards"),
    Format("5etools", "name source", "action trait _copy passive alignment str", "fivetools.entries.creature"),
)


def format_of(item: object) -> Format | None:
    return next((each for each in FORMATS if each.fits(item)), None) if isinstance(item, dict) else None


def format_named(reader: str) -> Format:
    return next(each for each in FORMATS if each.reader == reader)
