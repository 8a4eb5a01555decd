"""Gives each creature and card the icon and colour that it prints in.

Its own `icon` and `color` come first, then the user's theme, then the picture that suits it.
"""

from __future__ import annotations

import zlib
from dataclasses import replace

from printkit.art import pictures
from printkit.art.pictures import Picture
from printkit.art.theme import Theme
from printkit.files.shipped import is_built_in
from printkit.model.action import Action, Card
from printkit.model.creature import Creature
from printkit.model.fight import Fight, Matchup
from printkit.model.guise import Guise
from printkit.schema.keys import SIZES
from printkit.schema.nodes import plain_key, where_of


def with_looks(fight: Fight, theme: Theme) -> Fight:
    dressed = {each: _dressed(each, fight.passed_for.get(each.id), theme) for each in fight.creatures}
    cards = tuple(card_with_look(card, theme) for card in fight.cards)
    return replace(
        fight,
        party=tuple(dressed[each] for each in fight.party),
        npcs=tuple(dressed[each] for each in fight.npcs),
        cards=cards,
        listed_cards=cards[: len(fight.listed_cards)],
        treasure=tuple(card_with_look(item, theme) for item in fight.treasure),
        matchups=_between(fight.matchups, dressed),
        hazard_matchups=_between(fight.hazard_matchups, dressed),
    )


def _between(matchups: tuple[Matchup, ...], dressed: dict[Creature, Creature]) -> tuple[Matchup, ...]:
    return tuple(
        each._replace(attacker=dressed.get(each.attacker, each.attacker), target=dressed[each.target])
        for each in matchups
    )


def _dressed(creature: Creature, passed_for: Creature | None, theme: Theme) -> Creature:
    """The DM's pages show an impostor in its disguise too, so that its token is easy to find."""
    if not creature.is_impostor:
        guise = _own_look(creature, theme)
        return replace(creature, icon=guise.icon, color=guise.color, guise=guise)
    guise = _disguise(creature, passed_for, theme)
    bare = _own_look(replace(creature, alias=None, icon=None, color=None), theme)
    is_resized = SIZES[bare.size] != SIZES[guise.size]
    # The true name is still the DM's to tell, and a portrait beside the alias is of the disguise.
    portrait = None if "portrait" in creature.places else creature.portrait
    true_form = bare._replace(name=guise.name, portrait=portrait) if is_resized else None
    return replace(creature, icon=guise.icon, color=guise.color, guise=guise, true_form=true_form)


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


def card_with_look(card: Card, theme: Theme) -> Card:
    """A spell is coloured by what it does; any other card by its kind, where the theme has a colour for that."""
    kind = plain_key(card.kind or "")
    is_spell = card.spell or kind in ("spell", "cantrip") or bool(_text(card, "school"))
    group = "magic" if card.magic or card.spell else kind
    suited = action_picture(
        card, "spell" if is_spell or card.magic else kind if kind in ("item", "treasure") else "card"
    )
    icon = _users_choice(theme.icons, group, kind, "card") or suited.icon
    if is_spell:
        by_kind = (name for name in (kind, "spell") if name != "magic" and _users_choice(theme.colors, name))
    else:
        by_kind = (name for name in (group, kind) if name in theme.colors)
    color = next(by_kind, None)
    color = card.color or color or _in_palette(suited.color, card.name, theme)
    return replace(card, icon=card.icon or icon, color=color)


def action_picture(action: Action, kind: str) -> Picture:
    """For an action, a card or a hazard. `kind` is as in `pictures.for_thing`."""
    return pictures.for_thing(action.name, kind, _text(action, "school"), action.damage)


def marker_picture(name: str, kind: str, theme: Theme) -> Picture:
    """For a status, a zone or a terrain."""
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
