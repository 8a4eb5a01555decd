"""Obsidian's Fantasy Statblocks: a block in a note, a note's properties, or a monster in the plugin's `data.json`."""

from __future__ import annotations

import json
import re
from typing import Any

from printkit.diagnostics import Where, quoted
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import figures, markup, prose, statblock
from printkit.read.formats.shared.statblock import Base, Passage, text_of
from printkit.schema.nodes import as_list, plain_key

_SECTIONS = {
    **{"traits": "trait", "actions": "action", "bonus_actions": "bonus", "reactions": "reaction"},
    **{f"{kind}_actions": kind for kind in ("legendary", "mythic", "villain", "lair")},
    "regional_effects": "regional",
}
# printkit's own keys, and the values that mean the same in a note. Any other value is printed as it stands.
_OWN_KEYS = {
    **dict.fromkeys(("level", "fort", "ref", "will"), r"\d{1,2}"),
    **dict.fromkeys(("alias", "role"), r".+"),
    "rank": "minion|mook|standard|elite|solo|boss",
}
_SAMPLE_NAME = "Individual"  # in a much copied template for an NPC's note
_SETTINGS = (
    *("layout", "statblock", "statblock_link", "bestiary", "dice", "render", "export", "columns", "columnwidth"),
    *("columnheight", "forcecolumns", "path", "mtime", "tags", "aliases", "cssclass", "cssclasses", "obsidianuimode"),
)
_RENAMED = {"skillsaves": "skills", "subtype": "tags", "modifier": "initiative", "ac_class": "ac_note"}
_LINK = re.compile(r"!?\[\[([^\[\]\n]{1,300})\]\]|\[([^\[\]\n]{0,300})\]\(([^()\s]{0,500})\)")
_IMAGE_LINE = re.compile(r"^([\"']?image[\"']?: +)(.+)", re.M)
_LONE_DASH = re.compile(r"^( {0,20}\w+:) +- *$", re.M)


def repaired(block: str, is_encounter: bool) -> str:
    """Obsidian lets `[[links]]` stand unquoted. In an encounter, `[[Hobgoblin, Bob]]` is a creature and its name."""

    def words(link: re.Match[str]) -> str:
        if link[1] is None:
            return link[2]
        is_a_list = "," in link[1] and (is_encounter or bool(re.search(r", ?[\"']|\.$", link[1])))
        return link[0] if is_a_list else markup.link_label(link[1])

    def target(line: re.Match[str]) -> str:
        link = _LINK.search(line[2])
        return line[1] + json.dumps(link[1] or link[3], ensure_ascii=False) if link else line[0]

    return _LINK.sub(words, _IMAGE_LINE.sub(target, _LONE_DASH.sub(r"\1", markup.with_wikilinks(block))))


def creature(block: dict[str, Any], where: Where, note_name: str = "", is_front_matter: bool = False) -> Imported:
    raw = {_key(key): value for key, value in block.items() if _key(key) not in _SETTINGS}
    bases, merges = _bases(raw)
    name = raw.pop("name", None) or (None if bases else note_name)
    name = note_name if name == _SAMPLE_NAME and note_name else name
    own = {key: raw.pop(key) for key, fits in _OWN_KEYS.items() if re.fullmatch(fits, text_of(raw.get(key)), re.I)}
    lists = _take_passages(raw)
    if merges:
        lists["+"], lists[""] = [*lists[""], *lists["+"]], []
    if spells := _spellcasting(raw.pop("spells", None), raw.pop("spellsnotes", None)):
        lists["+" if bases else ""].append(spells)
    appending = {_RENAMED.get(key[:-1], key[:-1]): raw.pop(key) for key in list(raw) if key.endswith("+")}
    scores = _scores(raw.pop("stats", None))
    stated = {_RENAMED.get(key, key): _flattened(value) for key, value in raw.items()} | scores
    unprinted = [key for key in stated if not statblock.has_a_place(key)] if is_front_matter else []
    stated = {f"x-{key}" if key in unprinted else key: value for key, value in stated.items()}
    base = Base(bases, [*lists["+"], *lists["~"]], lists["-"], appending)
    entry = statblock.creature(where, name, stated, lists[""], base)
    if unprinted := [key for key in unprinted if f"x-{key}" in entry]:
        message = f"these properties of the note are kept as `x-` keys, and not printed: {quoted(', '.join(unprinted))}"
        entry.note(message, "put what the fight needs under `traits`")
    entry.update(own)
    if own.keys() & {"rank", "fort"}:
        del entry["written_for"]
    return entry


def _key(typed: str) -> str:
    return plain_key(typed.rstrip("+-~")) + (typed[-1] if typed.endswith(("+", "-", "~")) else "")


def _bases(raw: dict[str, Any]) -> tuple[list[str], bool]:
    """What it starts from, and whether its lists merge with theirs: `extends` merges, and `monster` replaces."""
    named = [raw.pop("monster", None), raw.pop("creature", None)]
    replaced = as_list(
        next((each for each in named if each and not isinstance(each, dict)), None)
    )  # not a fight's state
    if "note" in raw and not raw.keys() & {"ac", "hp", "stats"}:
        replaced += [markup.link_label(text_of(raw.pop("note")))]
    elif text_of(raw.get("note")).endswith(".md"):
        del raw["note"]  # where the plugin found it
    extended = as_list(raw.pop("extends", None))
    return [name for each in (*replaced, *extended) if (name := markup.words(text_of(each)))], bool(
        extended and not replaced
    )


def _take_passages(raw: dict[str, Any]) -> dict[str, list[Passage]]:
    """Takes out the lists of passages, by the mark after their key. A user's own layout may have further ones."""
    lists: dict[str, list[Passage]] = {"": [], "+": [], "-": [], "~": []}
    for kind in ("legendary", "mythic", "villain", "lair", "regional"):
        if opening := raw.pop(f"{kind}_description", None):
            lists["+"].append(Passage(kind, "", text_of(opening)))
    order = list(_SECTIONS)
    for key in sorted(raw, key=lambda key: order.index(key) if key in _SECTIONS else len(order)):
        stem, items = key.rstrip("+-~"), as_list(raw[key])
        if stem in _SECTIONS or (any(map(_is_passage, items)) and not statblock.has_a_place(_RENAMED.get(stem, stem))):
            del raw[key]
            section = _SECTIONS.get(stem) or statblock.section_named(stem) or "trait"
            found = [each for item in items for each in _passages(item, section)]
            mark = key[len(stem) :][:1]
            lists[mark] += [each._replace(name=each.name or each.text) for each in found] if mark == "-" else found
    return lists


def _is_passage(item: object) -> bool:
    return isinstance(item, dict) and not {"name", "desc"}.isdisjoint(map(plain_key, item))


def _flattened(value: object) -> Any:
    """Saves and skills may be written as passages: `{name: Stealth, desc: +6}`."""
    if isinstance(value, list):
        return [" ".join(map(text_of, item.values())) if _is_passage(item) else item for item in value]
    return value


def _scores(given: object) -> dict[str, Any]:
    if isinstance(given, dict):
        return dict(given)
    listed = given if isinstance(given, list) else re.split(r", ?", text_of(given))
    return dict(zip(figures.SCORES, listed, strict=True)) if len(listed) == len(figures.SCORES) else {"Stats": listed}


def _spellcasting(lines: object, notes: object) -> Passage | None:
    text = "\n".join(filter(None, map(text_of, [*as_list(lines), notes])))
    return Passage("action", "Spellcasting", text) if text else None


def _passages(item: object, section: str) -> list[Passage]:
    if isinstance(item, list):
        return [Passage(section, text_of(item[:1]), text_of(item[1:]))]
    if not isinstance(item, dict):
        return [Passage(section, "", text_of(item))]
    if not _is_passage(item):
        return [Passage(section, text_of(name), text_of(text)) for name, text in item.items()]
    fields = {plain_key(key): value for key, value in item.items()}
    name, text = text_of(fields.pop("name", None)), text_of(fields.pop("desc", None) or fields.pop("text", None))
    stated = _stated_figures(fields, text)
    inner = [each for nested in as_list(fields.pop("traits", None)) for each in _passages(nested, section)]
    return [Passage(section, name, "\n".join(filter(None, [text, text_of(fields)])), stated), *inner]


def _stated_figures(fields: dict[str, Any], text: str) -> prose.ActionFigures:
    """The plugin's own fields serve where the prose has no figures. It writes a bonus of 0 for `no attack`."""
    to_hit, bonus = (figures.leading_number(fields.pop(key, None)) for key in ("attack_bonus", "damage_bonus"))
    rolled = text_of(fields.pop("damage_dice", None))
    if (text and not to_hit) or prose.read_action("", markup.styled(text)).keys() & {"to_hit", "dc"}:
        return {}
    written = f"{rolled}{bonus:+}" if bonus else rolled
    if not (damage := figures.tidy_damage(written)):
        fields["damage"] = written
    return {"to_hit": to_hit or None, "damage": damage}
