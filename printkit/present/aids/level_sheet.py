"""The level sheet: every figure that `--pencil` leaves blank on the cards, for the players to copy."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from printkit.formulas import as_text
from printkit.formulas.mechanics.dice import dice_only
from printkit.frozen import frozen, replace
from printkit.model.words import Words
from printkit.present.aids.hero_cards import HeroCard, own_card, retinue_cards
from printkit.present.aids.stat_cards import ScoredStat
from printkit.present.arrange.actions import several
from printkit.present.arrange.figures import figure
from printkit.present.arrange.spells import labelled
from printkit.present.fight_views import FightViews
from printkit.present.views.creatures import CreatureView
from printkit.present.views.figures import Figure, Stat
from printkit.schema.keyed import Keyed

_TAGS = ("dc", "healing", "save_damage", "rider")


@frozen
class LevelBlock(Keyed, extends="card"):
    """A PC's figures on the level sheet, or those of a creature that follows its level."""

    card: HeroCard
    figures: tuple[Stat | ScoredStat, ...]  # its stats that have a value
    lines: tuple[tuple[Figure, ...], ...]  # what follows its stats: its pools, its deeds and spells, its details
    shapes: tuple[LevelBlock, ...] = ()  # a block for each such form, companion and summoned creature


def level_sheet(views: FightViews) -> list[LevelBlock]:
    public, words, blocks = views.public, views.words, []
    for pc in views.party:
        shapes = (_shape(view, card, words) for view, card in retinue_cards(public, pc))
        own = own_card(public, pc)
        block = _block(own, [_pools(pc, words), _deeds(pc, words), _details(pc), _carried(own, words)])
        blocks.append(replace(block, shapes=tuple(filter(None, shapes))))
    return blocks


def _shape(view: CreatureView, card: HeroCard, words: Words) -> LevelBlock | None:
    """None for a creature that owes nothing to its PC's level."""
    creature = view.creature
    if creature.pc:
        return _block(card, [_details(view)])
    if creature.slot_level:
        return replace(_block(card, [_deeds(view, words)]), figures=())
    return _block(card, [chain(_deeds(view, words), _details(view))]) if creature.grows else None


def _carried(card: HeroCard, words: Words) -> Iterator[Figure]:
    if card.carries:
        yield figure("carries", words.pencil.carries, ", ".join(card.carries))


def _block(card: HeroCard, lines: list[Iterator[Figure]]) -> LevelBlock:
    gained = (stat for stat in card.tracks if stat.id == "temp_hp")
    figures: tuple[Stat | ScoredStat, ...] = (
        *(stat for stat in (*card.seals, *gained) if stat.value is not None),
        *(each for row in card.stat_rows for each in row if each.stat.value is not None),
    )
    return LevelBlock(card=card, figures=figures, lines=tuple(filter(None, map(tuple, lines))))


def _pools(pc: CreatureView, words: Words) -> Iterator[Figure]:
    pools, stats = (*pc.pools, *labelled(pc.slots, words)), {stat.id for stat in pc.stats}
    return (figure(pool.id, pool.label, f"×{as_text(pool.value)}") for pool in pools if pool.id not in stats)


def _deeds(who: CreatureView, words: Words) -> Iterator[Figure]:
    for deed in (*who.actions, *who.traits):
        tags = (tag.text for tag in deed.tags if tag.id in _TAGS)
        uses = deed.allowance or (deed.action.uses and f"×{deed.action.uses}") if deed in who.actions else None
        harm = None if who.creature.slot_level else deed.harm
        if figures := ", ".join(as_text(each) for each in (deed.roll, harm, *tags, uses) if each):
            yield figure("deed", deed.action.name, figures)
    if attack := next((spell.roll for spell in who.spells if spell.roll), None):
        yield figure("spell_attack", words.pencil.spell_attack, as_text(attack))
    for spell in who.creature.spells:
        if spell.level == 0 and spell.damage:
            yield figure("cantrip", spell.name, several(spell, dice_only(spell.damage) or ""))


def _details(who: CreatureView) -> Iterator[Figure]:
    """Those that hold a figure. Of a form's, only its bonuses follow its PC."""
    signs = "+−" if who.creature.stats.get("has_player") else "0123456789"
    details = (each for each in (*who.details, *who.asides) if each.id not in ("forms", "summons"))
    return (each for each in details if any(sign in (each.value or "") for sign in signs))
