"""Searches for monsters, spells and icons. The user's own bestiary and spellbook come first."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from printkit.art import icons, pictures
from printkit.diagnostics import Report
from printkit.library.names import Index
from printkit.loader.creatures import Roster
from printkit.schema.fields import Keys
from printkit.studio.forms import Forms, css, value_of
from printkit.studio.seen import spell_level
from printkit.studio.typed import line

_MOST_FOUND = 60
_MOST_ICONS = 240


def find(kind: str, words: str, encounter: Path, tree: Any, forms: Forms) -> list[dict[str, Any]]:
    rules = forms.rules
    roster = Roster(
        rules, value_of(tree, "bestiary"), encounter, forms.folder.files(), Report(), value_of(tree, "spellbook")
    )
    if kind == "spells":
        built_in = roster.pack.spells if rules.casts else ()
        found = [_spell(each, forms) for each in (*_own(roster.spellbook.own, rules.card), *built_in)]
    else:
        found = [_monster(each, forms) for each in (*_own(roster.bestiary, rules.creature), *roster.pack.monsters)]
    return _best(found, words.casefold().strip())[:_MOST_FOUND]


def _own(index: Index, keys: Keys) -> Iterable[dict[str, Any]]:
    for name in index.names:
        yield {keys.key_for(key) or key: value for key, value in index.find(name).items()} | {
            "name": name,
            "is_own": True,
        }


def _monster(entry: dict[str, Any], forms: Forms) -> dict[str, Any]:
    picture = pictures.for_creature(entry["name"][:], None, line(entry.get("type")))
    figures = [f"{key.upper()} {line(entry[key]).partition(' ')[0]}" for key in ("cr", "ac", "hp") if entry.get(key)]
    about = " ".join(line(entry.get(key)) for key in ("size", "type")).strip().capitalize()
    return _found(entry, picture, about, figures, forms)


def _spell(entry: dict[str, Any], forms: Forms) -> dict[str, Any]:
    school, damage = line(entry.get("school")), line(entry.get("damage") or entry.get("healing"))
    picture = pictures.for_thing(entry["name"][:], "spell", school, line(entry.get("damage")))
    about = " · ".join(filter(None, (school.capitalize(), line(entry.get("range")), damage)))
    return _found(entry, picture, about, list(filter(None, [spell_level(entry.get("level"))])), forms)


def _found(
    entry: dict[str, Any], picture: pictures.Picture, about: str, figures: list[str], forms: Forms
) -> dict[str, Any]:
    return {
        "name": entry["name"],
        "icon": picture.icon,
        "color": css(picture.color, forms.theme),
        "about": " · ".join(filter(None, ("Your own" if entry.get("is_own") else "", about))),
        "figures": figures,
    }


def _best(found: list[dict[str, Any]], words: str) -> list[dict[str, Any]]:
    """`undead cr 2` finds by kind and figure. An exact name, or its plural, comes first."""
    by_name = Index()
    for each in found:
        by_name.add(each["name"], each)
    exact = by_name.find(words)
    wanted = words.replace("cr ", "cr_").replace("level ", "level_").split()

    def fits(each: dict[str, Any]) -> bool:
        figures, text = {f.casefold().replace(" ", "_") for f in each["figures"]}, f"{each['name']} {each['about']}"
        return each is by_name.find(each["name"]) and all(word in figures or word in text.casefold() for word in wanted)

    def rank(each: dict[str, Any]) -> tuple[bool, ...]:
        name = each["name"].casefold()
        return each is not exact, not name.startswith(words), f" {words}" not in name, words not in name

    return sorted((each for each in found if each is exact or fits(each)), key=rank)


def find_icons(words: str) -> list[str]:
    """The pictures that printkit would choose for these words, and then those whose names hold them."""
    wanted = words.casefold().split()
    chosen = [pictures.for_creature(words).icon, pictures.for_thing(words, "card").icon] if wanted else []
    names = [name for name in icons.names() if icons.as_drawn(name) == name and all(word in name for word in wanted)]
    names.sort(key=lambda name: not set(wanted) <= set(name.replace(":", "-").split("-")))
    unsure = {pictures.for_creature("").icon, pictures.for_thing("", "card").icon}
    return list(dict.fromkeys([*(name for name in chosen if name not in unsure), *names]))[:_MOST_ICONS]
