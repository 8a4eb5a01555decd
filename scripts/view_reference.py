"""The manual's tables of the names that templates can use, written from the view classes and their comments."""

from __future__ import annotations

import ast
import inspect
import pkgutil
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import printkit.present
from printkit.model.action import Action, Card, Hazard, Trait
from printkit.model.creature import Creature
from printkit.model.item import Equipment
from printkit.model.order_track import OrderTrack
from printkit.model.rules_in_play import Event, Phase, ReferenceTable, Round, RuleSection, Status, Tile
from printkit.present.template_names import DmNames, PlayerNames, template_name
from printkit.read.rules.keys import RULESET
from printkit.schema import keys
from printkit.schema.fields import Keys
from printkit.schema.keyed import Keyed
from printkit.schema.record import Record
from printkit.systems.dnd5e.casters import CASTER

View = type[Keyed]
CARD_KEYS = keys.CARD.plus(keys.CARD_WORDS).plus(keys.CARD_FIGURES).plus(keys.SPELL).plus(keys.ITEM)
# These mean the same in every view, so their fields need no comment.
_USUAL = {
    "id": "What formulas know it by, whatever its label or name.",
    "name": "What it is called.",
    "label": "Its short name on paper.",
    "heading": "What stands over it.",
    "text": "Its words.",
    "icon": "Its icon, for an `icon` or `emblem` box.",
    "color": "Its colour.",
    "portrait": "The path of its picture, for a `portrait` box.",
}
_WRITTEN_OTHERWISE = {"icon", "color", "portrait"}  # the words of these keys say how to write one
_FOR_OLD_TEMPLATES = {"odds"}
_PLAIN_TYPES = {
    **{str: "text", int: "number", float: "number", bool: "true or false"},
    **{NoneType: "none", object: "number, text or none", Record: "mapping"},
}
_IN_A_RULE_SET = {Round: "round", Phase: "phases", Status: "statuses", Tile: "tiles", OrderTrack: "order_track"}
# A field with no comment has the words of the key that it is read from.
_READ_FROM: dict[View, Keys | None] = {
    **{Action: keys.ACTION, Trait: keys.TRAIT, Hazard: keys.HAZARD, Card: CARD_KEYS, Equipment: keys.EQUIPMENT},
    **{Creature: keys.CREATURE.plus(CASTER), Event: keys.ENCOUNTER["events"].of},
    **{RuleSection: RULESET["rules"].of, ReferenceTable: RULESET["tables"].of},
    **{view: RULESET[key].of for view, key in _IN_A_RULE_SET.items()},
}


class Key(NamedTuple):
    name: str
    type: Any
    meaning: str


@cache
def _views_by_name() -> dict[str, View]:
    """The views are imported lazily, so their annotations cannot be read without this."""
    walked = pkgutil.walk_packages(printkit.present.__path__, "printkit.present.")
    members = (member for module in walked for member in vars(import_module(module.name)).values())
    return {each.__name__: each for each in members if _is_a_view(each)}


def _is_a_view(value: Any) -> bool:
    return inspect.isclass(value) and issubclass(value, Keyed) and value is not Keyed


def _types_of(annotated: Any) -> dict[str, Any]:
    return get_type_hints(annotated, localns=_views_by_name())


def _name(name: str, method: template_name[object]) -> Key:
    return Key(name, _types_of(method.func)["return"], " ".join((method.func.__doc__ or "").split()))


def names_of(audience: type[PlayerNames | DmNames]) -> dict[str, Key]:
    return {name: _name(name, method) for name, method in audience.listed().items() if name not in _FOR_OLD_TEMPLATES}


@cache
def _classes_of(module: str) -> tuple[list[str], dict[str, ast.ClassDef]]:
    source = inspect.getsource(import_module(module))
    return source.splitlines(), {each.name: each for each in ast.parse(source).body if isinstance(each, ast.ClassDef)}


def _comments(view: View) -> dict[str, str]:
    """The fields that a class itself declares, each with the comment at the end of its line."""
    lines, classes = _classes_of(view.__module__)
    return {
        ast.unparse(field.target): lines[(field.end_lineno or 0) - 1].partition("  # ")[2]
        for field in classes[view.__name__].body
        if isinstance(field, ast.AnnAssign)
    }


def _sentence(comment: str, annotation: Any) -> str:
    """A flag's comment states what holds when it is true."""
    is_a_flag = annotation is bool and not comment.startswith("always")
    return f"True if {comment}." if is_a_flag else f"{comment[0].upper()}{comment[1:]}."


def _meaning(view: View, key: str, field: str) -> str:
    for each in filter(_is_a_view, view.__mro__):
        if comment := _comments(each).get(field):
            return _sentence(comment, _types_of(each)[field])
        if key in (read := _READ_FROM.get(each) or Keys()) and key not in _WRITTEN_OTHERWISE:
            return read[key].about
    return _USUAL.get(key, "")


def keys_of(view: View) -> list[Key]:
    """The keys that a view has besides those of the views that it inherits or extends."""
    types, own = _types_of(view), _comments(view)
    return [
        Key(key, types[field], _meaning(view, key, field))
        for key, field in view.fields_by_key().items()
        if field in own
    ]


def about(view: View) -> str:
    return "" if view.__doc__ == view.__name__ else " ".join((view.__doc__ or "").split())


def further_keys(view: View) -> list[Any]:
    """The types whose keys a view has too."""
    extended = [_types_of(view)[view._extends]] if view._extends in _comments(view) else []
    return [*filter(_is_a_view, view.__bases__), *extended]


def _views_in(annotation: Any) -> Iterator[View]:
    if _is_a_view(annotation):
        yield annotation
    for part in get_args(annotation):
        yield from _views_in(part)


def _with_subclasses(view: View) -> Iterator[View]:
    yield view
    for subclass in view.__subclasses__():
        if subclass.__module__.startswith("printkit."):
            yield from _with_subclasses(subclass)


@cache
def reachable_views() -> list[View]:
    """Every view that a template can come to from a name."""
    found: set[View] = set()

    def follow(annotations: list[Any]) -> None:
        for view in (kind for each in annotations for named in _views_in(each) for kind in _with_subclasses(named)):
            add(view)

    def add(view: View) -> None:
        if view not in found:
            found.add(view)
            for base in filter(_is_a_view, view.__bases__):
                add(base)
            extended = [each for each in further_keys(view) if each not in view.__bases__]
            follow([*extended, *(key.type for key in keys_of(view))])

    follow([name.type for audience in (PlayerNames, DmNames) for name in names_of(audience).values()])
    return sorted(found, key=lambda view: view.__name__.lower())


def in_words(annotation: Any) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return " or ".join(dict.fromkeys(map(in_words, parts))).replace("true or false or", "true, false,")
    if origin is Literal:
        return " or ".join(f"`{part}`" for part in parts)
    if origin is Mapping:
        return f"mapping to {in_words(parts[1])}"
    if origin in (list, tuple, Sequence):
        return f"list of {in_words(parts[0])}" if parts else "empty list"
    if _is_a_view(annotation):
        return f"[{annotation.__name__}](#{annotation.__name__.lower()})"
    return _PLAIN_TYPES[annotation]
