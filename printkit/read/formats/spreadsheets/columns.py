"""What each heading of a spreadsheet means: a creature's key, a key of one of its actions, or nothing."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, Where, quoted, suggest
from printkit.read.formats.listing import Reading
from printkit.schema.nodes import plain_key

_NUMBERED = re.compile(r"(?:power|action|attack)_?(\d+)(?:_(.+))?|(.+?)_?(\d+)")
_FOURTH_EDITION = {"action": "cost", "frequency": "frequency", "defense": "vs", "defence": "vs", "type": "reach_type"}
MORE_TEXT = ("rider", "secondary_attack", "tags")
_NAMES_AN_ACTION = ("attack", "action", "attack_name")
_CHANGES_A_FIGURE = re.compile(r"(?:current|now|left|remaining|temp\w*|mod\w*|saves?|m|met[er]+s)\)", re.I)
_A_CARD = re.compile(r"(?:name_of_(?:the_)?)?(?:magic_item|item|spell|card|ability|power|feat|title)s?(?:_(.+))?")
_A_CREATURE = re.compile(
    r"(?:name_of_(?:the_)?)?(?:party_member|player_character|character|char|member|hero|pc|adventurer|npc|monster"
    r"|creature|enemy|foe|combatant|full|first)(?:_?e?s)?(?:_(.+))?"
)


class Column(NamedTuple):
    key: str
    action: int | None = None  # which of the row's actions it belongs to


class _Has(NamedTuple):
    """Whether any column gives an action's damage, or its name."""

    damage: bool
    name: bool


def header_score(cells: list[str], reading: Reading) -> int:
    keys = set(_keys([cell for cell in cells if len(cell) < 60], reading)) - {None}
    return len(keys) if keys & {"name", "from"} else 0


def _keys(headings: list[str], reading: Reading) -> list[str | None]:
    """A heading may say what its row is, as `Spell` and `Monster AC` do. That counts where no other has its key."""
    bare = list(map(_without_aside, headings))
    keys = [reading.keys.key_for(whole) or reading.keys.key_for(cut) for whole, cut in zip(headings, bare, strict=True)]
    subject = _A_CARD if reading.role == "cards" else _A_CREATURE
    worded = [(index, found[1]) for index, each in enumerate(bare) if (found := subject.fullmatch(plain_key(each)))]
    for index, word in sorted(worded, key=lambda each: not each[1]):  # `Spell Name` before `Spell`
        key = reading.keys.key_for("name" if word in (None, "title") else word)
        if key not in keys and (keys[index] is None or (key == "name" and "from" not in keys)):
            keys[index] = key
    return keys


def _without_aside(heading: str) -> str:
    """`H.P. (max)` is HP. `HP (current)` and `Speed (m)` are other figures than HP and speed."""
    words, _, aside = unicodedata.normalize("NFKC", heading).replace(".", "").strip("*? ").partition("(")
    return f"{aside.strip(') ')} {words}" if _CHANGES_A_FIGURE.match(aside) else words


def columns_of(headings: list[str], where: Where, reading: Reading) -> list[Column | None]:
    columns: list[Column | None] = []
    if len(headings) > limits.COLUMNS and any(headings[limits.COLUMNS :]):
        raise Fault(
            f"this sheet is over the limit of {limits.COLUMNS:,} columns", "remove those that are not needed", where
        )
    headings, unknown = headings[: limits.COLUMNS], []
    has = _Has(
        damage=any(reading.action_keys.key_for(other) == "damage" for other in headings),
        name=any(plain_key(other) in _NAMES_AN_ACTION for other in headings),
    )
    for number, (heading, key) in enumerate(zip(headings, _keys(headings, reading), strict=True), 1):
        key = heading if heading.lower().startswith("x-") else key
        column = _action_column(heading, key, has, columns, reading) or (Column(key) if key else None)
        if column and column in columns:
            earlier = headings[columns.index(column)]
            if column.key not in ("notes", "text") and plain_key(earlier) != "name":
                message = f"the columns {quoted(earlier)} and {quoted(heading)} both give `{column.key}`"
                raise Fault(message, "remove or rename one of them", where._replace(column=number))
            column = None
        if column is None and heading:
            unknown.append(heading)
            column = Column(f"x-{heading}") if reading.keep_unknown else None
        columns.append(column)
    if unknown:
        names = ", ".join(map(quoted, unknown[:8])) + (f" and {len(unknown) - 8} more" if len(unknown) > 8 else "")
        fate, hint = "kept as `x-` keys" if reading.keep_unknown else "left out", "start a heading with `x-` to keep it"
        hint = suggest(unknown[0], reading.keys, hint) if len(unknown) == 1 else hint
        reading.report.warn(where, f"unknown columns are {fate}: {names}", hint)
    return columns


def _action_column(
    heading: str, own_key: str | None, has: _Has, earlier: list[Column | None], reading: Reading
) -> Column | None:
    keys, plain = reading.action_keys, plain_key(heading)
    if reading.role == "cards":
        return None
    if not own_key and (numbered := _NUMBERED.fullmatch(plain)):
        word = numbered[3] or numbered[2] or "name"
        key = keys.key_for(word) or _FOURTH_EDITION.get(word) or (word if word in MORE_TEXT else None)
        return Column(key, int(numbered[1] or numbered[4])) if key else None
    names_it = plain in _NAMES_AN_ACTION or (plain == "weapon" and has.damage and not has.name)
    key = "name" if names_it else keys.key_for(heading)
    if not key or not (has.damage or has.name):
        return None
    # A key that creatures have too, such as `hits`, is the action's only if it follows the action's other columns.
    unnumbered = [column.action for column in earlier if column and column.action is not None and column.action <= 0]
    follows = bool(earlier and earlier[-1] and earlier[-1].action is not None)
    is_rolled = key in ("to_hit", "dc") and reading.role != "party"
    if own_key and not names_it and not is_rolled and (not follows or key in ("name", "text", "to_hit", "dc")):
        return None
    current = min(unnumbered, default=0)  # sets with no numbers count down from 0, clear of those with them
    return Column(key, current - (Column(key, current) in earlier))
