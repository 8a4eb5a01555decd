"""What each bound in `printkit/limits.py` means to a user, for the manual. One that guards two things has two rows."""

from __future__ import annotations

from typing import NamedTuple

from printkit import limits

_SIZE_OF = {"MB": 10**6, "kB": 10**3, "megapixels": 10**6}


class Limit(NamedTuple):
    what: str
    name: str
    unit: str

    @property
    def most(self) -> str:
        figure: float = getattr(limits, self.name) / _SIZE_OF.get(self.unit, 1)
        return f"{figure:,.10g} {self.unit}".strip()


GROUPS = {
    "fights": [
        Limit("An evening", "FIGHTS", "fights"),
        Limit("A fight, or all the fights of an evening together", "COMBATANTS", "creatures"),
        Limit("The `count` of one creature, card or status", "COUNT", "copies"),
        Limit("The length of a fight", "ROUNDS", "rounds"),
        Limit("A fight's rounds, multiplied by its entries of creatures", "TRACKED_ROUNDS", "cells to track"),
        Limit("A fight's attacks, multiplied by their targets", "ODDS", "cells of odds"),
        Limit("The `hazards` of a fight", "SCENE", "hazards"),
        Limit("The `treasure` of a fight", "SCENE", "entries"),
        Limit("The `items` of one PC", "ITEMS", "entries"),
        Limit("The `forms` of one PC", "RETINUE", "entries"),
        Limit("The `companions` of one PC", "RETINUE", "entries"),
        Limit("The `summons` of one spell", "RETINUE", "entries"),
        Limit("The spells of one creature or item", "SPELLS", "spells"),
        Limit("A caster's slots of one level", "USES", "slots"),
        Limit("An action's `uses`", "USES", "uses"),
        Limit("An action's `points`", "USES", "points"),
        Limit("An action's `projectiles`", "USES", "projectiles"),
        Limit("One count under a multiattack's `makes`", "USES", "attacks"),
        Limit("One roll of damage or healing", "DICE", "dice"),
        Limit("One die", "DIE_SIDES", "sides"),
        Limit("Any other number, above or below zero", "NUMBER", ""),
        Limit("One text", "TEXT", "characters"),
    ],
    "paper": [
        Limit("One build", "PIECES", "pieces"),
        Limit("A build with `--format cards` or `tabletop`", "CARD_PICTURES", "different cards"),
        Limit("One card or page whose text runs on", "PAGES_OF_ONE_PIECE", "cards or pages"),
        Limit("The width of the fold-out", "PANELS", "sheets"),
        Limit("The DM's side of the screen", "SCREEN_PANELS", "panels"),
        Limit("The players' side of the screen", "SCREEN_PANELS", "panels"),
        Limit("One panel of the screen", "PANEL_BLOCKS", "blocks"),
        Limit("Your own `tables`", "TABLES", "tables"),
        Limit("All of those tables together", "TABLE_CELLS", "cells"),
        Limit("The length of one table", "TABLE_ROWS", "rows"),
        Limit("The width of one table", "TABLE_COLUMNS", "columns"),
        Limit("The `die` of a table", "DIE_SIDES", "results"),
        Limit("Each side of a battle map", "MAP_SQUARES", "squares"),
        Limit("A printed battle map", "MAP_SHEETS", "sheets"),
        Limit("The `bleed`", "BLEED_INCHES", "in"),
        Limit("The `gap` between pieces", "GAP_INCHES", "in"),
        Limit("The `offset` of the backs, each way", "OFFSET_MM", "mm"),
        Limit("Any other length", "LENGTH_INCHES", "in"),
    ],
    "files": [
        Limit("An encounter, rule set, template, layout, theme or SVG icon", "ENCOUNTER_BYTES", "MB"),
        Limit("A file of creatures, cards or rows, once it is unzipped", "IMPORT_BYTES", "MB"),
        Limit("The values in a YAML, JSON or XML file, with each alias spelt out", "NODES", "values"),
        Limit("Lists and mappings inside one another", "NESTING", "levels"),
        Limit("A chain of creatures, each `from` the next", "NESTING", "steps"),
        Limit("A list in which one creature starts `from` another", "COUNT", "entries"),
        Limit("All the lists that an encounter reads", "PIECES", "entries"),
        Limit("The length of a spreadsheet", "PIECES", "rows"),
        Limit("The width of a spreadsheet", "COLUMNS", "columns"),
        Limit("The whole of a spreadsheet", "NODES", "cells"),
        Limit("The file of a portrait or another picture", "PICTURE_BYTES", "MB"),
        Limit("The file of a battle map", "MAP_BYTES", "MB"),
        Limit("A picture that you give, or a page written as PNG", "IMAGE_PIXELS", "megapixels"),
        Limit("A font file", "FONT_BYTES", "MB"),
        Limit("`printed.json`, the record of what you have printed", "HISTORY_BYTES", "MB"),
    ],
    "studio": [
        Limit("A file that you bring", "UPLOAD_BYTES", "MB"),
        Limit("One paste", "PASTED", "entries"),
        Limit("The size of a zip that the web site takes in, packed or unpacked", "ZIP_BYTES", "MB"),
        Limit("The contents of that zip", "ZIP_FILES", "files"),
        Limit("The packed files in a link that you share", "LINK_BYTES", "kB"),
    ],
    "formulas": [
        Limit("All the dice of a roll whose odds are worked out", "DICE_TOTALS", "sides"),
        Limit("One formula", "FORMULA_LENGTH", "characters"),
        Limit("The result of one formula", "TEXT", "characters or items"),
        Limit("What the filters of one formula handle", "FORMULA_WORK", "characters or items"),
        Limit("The long results of one aid's formulas, together", "FORMULA_RESULTS", "characters or items"),
        Limit("The time that one aid's formulas take", "FORMULA_SECONDS", "seconds"),
        Limit("The work of one aid or rule set, in a small fight", "STEPS", "steps"),
        Limit("The further work that each creature or card allows", "STEPS_FOR_EACH_ITEM", "steps"),
        Limit("The work of one aid or rule set, in the largest fight", "MOST_STEPS", "steps"),
        Limit("A `range`, or a rule set's list once its `for:` is spelt out", "LOOP", "items"),
        Limit("One `boxes` in a template", "COUNT", "boxes"),
        Limit("A rule set's `reword`", "PHRASES", "phrases"),
        Limit("An order track; its last stop takes every higher total", "TRACK_STOPS", "stops"),
        Limit("One creature on an order track; no more are printed", "TRACK_CHITS", "chits"),
    ],
}
