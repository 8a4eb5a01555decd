"""What a rule set says of its heroes' cards."""

from __future__ import annotations

from printkit.formulas import Formula
from printkit.formulas.items import Items
from printkit.frozen import frozen_value


@frozen_value
class HeroCardRules:
    """The fields are the keys of `hero_card:`. Its formulas are worked out for one PC at a time."""

    caption: Formula | None
    tracks: Formula | None
    leaves_out: Formula | None
    spends: Items
    refresh: Formula | None
    by_phase: Formula | None
    in_brief: Formula | None
    choices_title: Formula | None
    choices: Items
    rules: Items
    form_caption: Formula | None
    form_rules: Items
