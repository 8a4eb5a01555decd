"""Gives each creature and card the icon and colour that it prints in.

Its own `icon` and `color` come first, then the user's theme, then the picture that suits it.
"""

from __future__ import annotations

import zlib

from printkit.art import pictures
from printkit.art.pictures import Picture
from printkit.art.theme import Theme
from printkit.files.shipped import is_built_in
from printkit.frozen import replace
from printkit.model.action import Action, Card, Hazard
from printkit.model.creature import Creature
from printkit.model.guise import Guise
from printkit.schema.keys import SIZES
from printkit.schema.nodes import plain_key, where_of


def creature_with_look(creature: Creature, passed_for: Creature | None, theme: Theme) -> Creature:
    """The DM's pages show an impostor in its disguise too, so that its token is easy to find."""
    guise = _disguise(creature, passed_for, theme) if creature.is_impostor else _own_look(creature, theme)
    return replace(
        creature,
        icon=guise.icon,
        color=guise.color,
        guise=guise,
        true_form=_true_form(creature, guise, theme) if creature.is_impostor else None,
        spells=tuple(replace(spell, look=_card_look(spell, theme)) for spell in creature.spells),
        items=tuple(card_with_look(item, theme) for item in creature.items),
    )


def card_with_look(card: Card, theme: Theme) -> Card:
    look = _card_look(card, theme)
    casts = tuple(card_with_look(spell, theme) for spell in card.casts)
    truth = card.truth and card_with_look(card.truth, theme)
    return replace(card, icon=look.icon, color=look.color, look=look, casts=casts, truth=truth)


def hazard_with_look(hazard: Hazard) -> Hazard:
    return replace(hazard, look=action_picture(hazard, "hazard"))


def _true_form(impostor: Creature, disguise: Guise, theme: Theme) -> Guise | None:
    """The look of an impostor that has dropped its disguise, if that takes a token of another size."""
    bare = _own_look(replace(impostor, alias=None, icon=None, color=None), theme)
    if SIZES[bare.size] == SIZES[disguise.size]:
        return None
    # The true name is still the DM's to tell, and a portrait beside the alias is of the disguise.
    return bare._replace(name=disguise.name, portrait=None if "portrait" in impostor.places else impostor.portrait)


def _own_look(creature: Creature, theme: Theme) -> Guise:
    picture = _creature_picture(creature, theme)
    icon, color = creature.icon or picture.icon, creature.color or picture.color
    size = creature.size or "medium"
    return Guise(creature.name_shown, creature.pc, creature.ally, size, icon, color, creature.portrait)


def _disguise(impostor: Creature, passed_for: Creature | None, theme: Theme) -> Guise:
    """Among those that it passes for, nothing sets it apart. By itself, it may have a look that the user chose."""
    if passed_for and passed_for.id:
        return _own_look(passed_for, theme)
    portrait = impostor.portrait if "portrait" in impostor.places else None
    if passed_for is None:
        return _own_look(replace(impostor, size=None, portrait=portrait), theme)
    like = replace(
        passed_for,
        ally=impostor.ally,
        icon=impostor.icon or passed_for.icon,
        color=impostor.color or passed_for.color,
        portrait=portrait or passed_for.portrait,
    )
    return _own_look(like, theme)._replace(name=impostor.name_shown)


def _creature_picture(creature: Creature, theme: Theme) -> Picture:
    shown, class_ = creature.alias or creature.name, _text(creature, "class")
    if creature.pc and (class_ or creature.player or not creature.srd):
        suited = pictures.for_hero(shown, class_, creature.player)
    elif creature.alias:
        suited = pictures.for_creature(shown, None, None)
    else:
        suited = pictures.for_creature(shown, creature.srd_name or creature.from_, creature.type)
    side = "pc" if creature.pc else "ally" if creature.ally else "enemy"
    type_ = plain_key(creature.type.split()[0]) if creature.type and not creature.alias else side
    return Picture(_users_choice(theme.icons, type_, side) or suited.icon, _in_palette(suited.color, shown, theme))


def _card_look(card: Card, theme: Theme) -> Picture:
    """A spell is coloured by what it does; any other card by its rarity or its kind, if the theme has that colour."""
    kind = plain_key(card.kind or "")
    is_spell = card.spell or kind in ("spell", "cantrip") or bool(_text(card, "school"))
    group = "magic" if card.magic or card.spell else kind
    icon = card.icon or _users_choice(theme.icons, group, kind, "card")
    if is_spell:
        by_kind = (name for name in (kind, "spell") if name != "magic" and _users_choice(theme.colors, name))
    else:
        by_kind = (name for name in (group, kind) if name in theme.colors)
    rarity = plain_key(card.rarity or "")
    by_rarity = rarity in theme.colors and not _users_choice(theme.colors, kind)
    color = card.color or (rarity if by_rarity else next(by_kind, None))
    if icon and color:  # choosing a picture takes a while
        return Picture(icon, color)
    sort = kind if kind in ("item", "treasure") else "item" if card.is_item else "card"
    suited = action_picture(card, "spell" if is_spell or card.magic else sort)
    return Picture(icon or suited.icon, color or _in_palette(suited.color, card.name, theme))


def action_picture(action: Action, kind: str) -> Picture:
    """The picture that suits an action, a card or a hazard. `kind` is as in `pictures.for_thing`."""
    return pictures.for_thing(action.name, kind, _text(action, "school"), action.damage)


def marker_picture(name: str, kind: str, theme: Theme) -> Picture:
    """The picture for a status, a zone or a terrain."""
    suited = pictures.for_thing(name, kind)
    return Picture(_users_choice(theme.icons, "status") or suited.icon, _in_palette(suited.color, name, theme))


def _text(entry: Creature | Action, key: str) -> str | None:
    """The value of a key that a rule set may declare, or else of the field for it."""
    value = entry.stats.get(key) or getattr(entry, key, None) or getattr(entry, f"{key}_", None)
    return value if isinstance(value, str) else None


def _users_choice(table: dict[str, object], *keys: str) -> str | None:
    """The first of these keys that the user's own theme sets."""
    for key in keys:
        if (where := where_of(table.get(key))) and not is_built_in(where.file):
            return str(table[key])
    return None


def _in_palette(color: str, name: str, theme: Theme) -> str:
    if color in theme.palette or not theme.keeps_to_palette:
        return color
    return theme.palette[zlib.crc32(name.casefold().encode(errors="replace")) % len(theme.palette)]
