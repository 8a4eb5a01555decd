"""The manual's page of names says all that a template can read, and explains each."""

import paper
import pytest
import view_reference

from printkit.present.template_names import DmNames, PlayerNames
from printkit.schema.keyed import Keyed

CAMPAIGN = """
    system: 5e-2024
    party:
      - {name: Fern, class: Druid 4, hp: 27, wis: 17, forms: [Wolf], companions: [Owl], spells: [Entangle],
         items: [Wand of Wonder, Berserker Axe]}
    npcs: [Adult Red Dragon, {from: Ogre, count: 2, arrives: 2}]
    hazards: [{name: Pit, dc: 12, save: dex, damage: 2d6}]
    treasure: [{name: Idol, text: It hums., curse: It bites.}]
"""


def views_within(value, seen):
    if isinstance(value, Keyed) and id(value) not in seen:
        seen[id(value)] = value
        yield value
        for field in filter(None, [value._extends, *value.fields_by_key().values()]):
            yield from views_within(getattr(value, field), seen)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from views_within(item, seen)


def given_to(audience, encounter):
    names = audience(paper.views_of(encounter))
    return list(views_within([getattr(names, name) for name in view_reference.names_of(audience)], {}))


def listed_for(view):
    own = {key.name for key in view_reference.keys_of(view)}
    return own.union(*(listed_for(base) for base in view.__bases__ if base in view_reference.reachable_views()))


def test_every_name_view_and_field_is_explained():
    names = [key for audience in (PlayerNames, DmNames) for key in view_reference.names_of(audience).values()]
    assert [key.name for key in names if not key.meaning] == [], "give its method a docstring"
    views = view_reference.reachable_views()
    assert [view for view in views if not view_reference.about(view)] == [], "give the class a docstring"
    fields = {f"{view.__name__}.{key.name}": key.meaning for view in views for key in view_reference.keys_of(view)}
    assert len(fields) > 500
    assert [name for name, meaning in fields.items() if not meaning] == [], "end its line with a comment"


@pytest.mark.parametrize("example", [*paper.SYSTEMS, "maps/crypt", None])
def test_all_that_a_template_is_given_is_listed(desk, example):
    encounter = desk.load(paper.example(example) if example else CAMPAIGN)
    kinds = {type(view) for audience in (PlayerNames, DmNames) for view in given_to(audience, encounter)}
    assert len(kinds) > 30
    assert kinds - set(view_reference.reachable_views()) == set()
    assert {kind: kind.fields_by_key().keys() - listed_for(kind) for kind in kinds} == {kind: set() for kind in kinds}


@pytest.mark.parametrize("audience", [PlayerNames, DmNames])
def test_a_field_that_is_said_to_be_always_empty_is_so(desk, audience):
    views = given_to(audience, desk.load(CAMPAIGN))
    said = {
        (kind, key.name)
        for kind in view_reference.reachable_views()
        for key in view_reference.keys_of(kind)
        if key.meaning.startswith("Always")
    }
    found = {(kind, key, bool(view.by_key[key])) for kind, key in said for view in views if isinstance(view, kind)}
    assert len(found) > 5
    assert [(kind.__name__, key) for kind, key, is_filled in found if is_filled] == []
