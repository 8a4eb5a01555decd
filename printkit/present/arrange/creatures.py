"""Makes the views of creatures and their copies, with their colours, marks and figures ready to print."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from printkit.formulas import Scope
from printkit.formulas.items import fill, filled
from printkit.frozen import replace
from printkit.model.action import Card
from printkit.model.creature import Creature
from printkit.model.fight import BaseFight
from printkit.model.scopes import creature_scope
from printkit.model.words import Words
from printkit.present.arrange import figures
from printkit.present.arrange.actions import action_view, as_deed, trait_view
from printkit.present.arrange.context import Context
from printkit.present.arrange.left_out import Printed, left_out_of_creature
from printkit.present.arrange.marks import marks_of
from printkit.present.arrange.pencil import figures_in_pencil, pools_in_pencil
from printkit.present.arrange.spells import naming_other_spells, slots, spell_view
from printkit.present.views.creatures import BlankView, CopyView, CreatureView, Look
from printkit.present.views.figures import Figure, Pool, Stat
from printkit.schema.keys import SIZES
from printkit.schema.record import Record

_MAIN_STATS = 2


def creature_views(context: Context, fight: BaseFight) -> list[CreatureView]:
    """One view for each of the fight's entries, in their order."""
    marks, views = marks_of(fight), []
    for creature in fight.creatures:
        if (view := context.creature_views.get(creature)) is None:
            view = context.creature_views[creature] = creature_view(context, creature, "")
        mark, copies = marks[view.shown.casefold()], fight.copies[creature]
        view = replace(view, mark=mark.letters, prefix=mark.prefix, place_seen=mark.place)
        views.append(replace(view, numbers_shown=tuple(copy.number_shown for copy in copies), leads=copies[0].leads))
    heroes = {view.shown.casefold(): view for view in views if view.creature.pc}
    return [
        replace(view, guise=heroes[view.shown.casefold()]) if view.creature.guise.pc and not view.creature.pc else view
        for view in views
    ]


def creature_view(context: Context, creature: Creature, color: str) -> CreatureView:
    """A creature by itself, with no mark. `color` is for a stand-in, which has none."""
    display, scope, guise = context.rules.display, creature_scope(context.scope, creature.by_key), creature.guise
    shown, stats = guise.name or creature.name or "", _stats(context, creature, scope)
    actions = tuple(action_view(context, creature, action) for action in creature.actions)
    traits = tuple(trait_view(context, creature, trait) for trait in creature.traits)
    spells = tuple(spell_view(context, creature, spell) for spell in creature.spells)
    details, asides = _details(context, creature, scope)
    pools = tuple(figures.pools(display.pools, scope, creature.numbers))
    if creature.blanks:
        in_ink = creature_scope(context.scope, creature.by_key.changed(**creature.blanks))
        details, asides = map(figures_in_pencil, _details(context, creature, in_ink), (details, asides))
        pools = pools_in_pencil(tuple(figures.pools(display.pools, in_ink, creature.numbers)), pools)
    dms_spells = () if creature.pc else spells  # a player has cards for them
    return CreatureView(
        creature=creature,
        shown=shown,
        known_as=shown,
        brief=_brief(shown, context.words),
        color=creature.color or color,
        icon=creature.icon or ("shield-account" if creature.pc else "sword-cross"),  # a write-in row has none
        portrait=creature.portrait,
        ally=creature.ally,
        count=len(creature.labels) or 1,
        squares=SIZES[creature.size or "medium"],
        guise=Look(
            pc=guise.pc,
            ally=guise.ally,
            icon=guise.icon,
            color=guise.color,
            portrait=guise.portrait,
            squares=SIZES[guise.size],
        ),
        stats=stats,
        main=tuple(stat for stat in stats if stat.main),
        scores=tuple(figures.stats(display.scores, scope)),
        details=details,
        asides=asides,
        pools=(*pools, *_trait_pools(creature)),
        slots=tuple(slots(creature, context.words)),
        track=figures.track(display.track, scope),
        order=fill(display.order, scope),
        actions=actions,
        traits=traits,
        spells=spells,
        deeds=(
            *naming_other_spells(actions, dms_spells, context.words),
            *(as_deed(trait) for trait in traits if trait.action.cost),
            *(spell for spell in dms_spells if spell.in_full),
        ),
        credit=credit_for([creature]),
        in_pencil=bool(creature.blanks),
    )


def blank_view(context: Context, blank: Creature) -> BlankView:
    view = creature_view(context, blank, "muted")
    stats = tuple(replace(stat, value=None) for stat in view.stats)
    return BlankView(entry=replace(view, stats=stats, main=tuple(stat for stat in stats if stat.main)))


def copies_of(view: CreatureView) -> Iterator[CopyView]:
    for label, number in zip(view.creature.labels, view.numbers_shown, strict=True):
        shown, mark = (f"{view.shown} {number}", f"{view.prefix}{number}") if number else (view.shown, view.mark)
        yield CopyView(entry=view, label=label, shown=shown, known_as=view.known_as, number=number, mark=mark)


def credit_for(creatures: Iterable[Creature], cards: Iterable[Card] = ()) -> str | None:
    """The credit of each library that these creatures, their spells and these cards come from."""
    entries = (*(entry for creature in creatures for entry in (creature, *creature.spells)), *cards)
    return " ".join(dict.fromkeys(credit.text for entry in entries for credit in entry.credits)) or None


def _brief(name: str, words: Words) -> str:
    """For where the whole name has no room: what stands before its title, or else its last word."""
    starts = "|".join(re.escape(word.strip()) for word in words.names.title_starts.split(","))
    head = re.split(rf"[,:(]| (?:{starts}) ", name)[0].strip()
    return head if head and head != name else (name.split() or [name])[-1]


def _stats(context: Context, creature: Creature, scope: Scope) -> tuple[Stat, ...]:
    """The stats that `display` lists for its side, and then a user's own that it says nothing of."""
    sides = ("both", "party" if creature.pc else "npcs")
    listed = [stat for stat in figures.stats(context.rules.display.stats, scope) if stat.side in sides]
    unlisted = [
        Stat(id=key, label=label, value=scope[key], main=place < _MAIN_STATS)
        for place, (key, label) in enumerate(context.rules.unshown.items(), len(listed))
    ]
    return (*listed, *unlisted)


def _details(context: Context, creature: Creature, scope: Scope) -> tuple[tuple[Figure, ...], tuple[Figure, ...]]:
    """A creature's details and its asides. Whatever the user stated is a detail, unless it prints elsewhere."""
    display, keys = context.rules.display, context.rules.creature
    detail_items = [item for item in display.details if not item["aside"]]
    details = list(figures.figures(detail_items, scope))
    asides = list(figures.figures([item for item in display.details if item["aside"]], scope))

    def printed(changed: Record) -> Printed:
        own = creature_scope(context.scope, changed)
        listed: list[Stat | Figure] = [*_stats(context, creature, own), *figures.figures(detail_items, own)]
        boxes = (
            item["value"] for items in (display.pools, display.tallies, display.track) for item in filled(items, own)
        )
        caption = fill(context.rules.hero_card.caption, own) if creature.pc else None
        return [*((each.id, each.value) for each in listed), *(("", each) for each in (*boxes, caption))]

    for stated in left_out_of_creature(creature, keys, printed):
        if aside := next((each for each in asides if each.value == stated.value), None):
            asides.remove(aside)
        if aside or not keys[stated.id].hidden:
            details.append(aside or stated)
    said = context.words.retinue
    if creature.current_hp is not None and figures.track(display.track, scope) is None:
        label = said.left.format(points=keys["hp"].label)
        details.append(figures.figure("current_hp", label, str(creature.current_hp)))
    for key, label, others in (("forms", said.forms, creature.forms), ("summons", said.summons, creature.summons)):
        if others and not creature.blanks:
            details.append(figures.figure(key, label, _in_brief(context, others)))
    return tuple(details), tuple(asides)


def _in_brief(context: Context, creatures: Iterable[Creature]) -> str:
    """`Wolf (AC 13, HP 11)`, which is what the DM needs to attack it."""
    briefs = []
    for creature in creatures:
        stats = _stats(context, creature, creature_scope(context.scope, creature.by_key))
        main = ", ".join(f"{stat.label}\u00a0{stat.value}" for stat in stats if stat.main and stat.value is not None)
        name = f"{creature.name_shown}\u00a0×{creature.count}" if creature.count > 1 else creature.name_shown
        briefs.append(f"{name} ({main})" if main else name)
    return ", ".join(briefs)


def _trait_pools(creature: Creature) -> Iterator[Pool]:
    """A pool for each trait that has a number of uses."""
    for trait in creature.traits:
        if "uses" in trait.blanks:
            yield Pool(id="daily", label=trait.pool_name, value=None, ticks=())
        elif uses := trait.boxes or trait.pool_uses:
            yield Pool(id="daily", label=trait.pool_name, value=uses, ticks=figures.ticks(uses, creature.numbers))
