"""Makes the views of actions, traits and hazards, with their figures ready to print."""

from __future__ import annotations

from typing import TypeVar

from printkit.formulas import as_text
from printkit.formulas.items import fill
from printkit.formulas.mechanics.dice import damage_types, dice_only, names_a_stat
from printkit.frozen import replace
from printkit.model.action import Action, Trait
from printkit.model.creature import Creature
from printkit.model.pencil import with_blanks
from printkit.model.scopes import action_scope, card_holder
from printkit.model.words import Words
from printkit.present.arrange.context import Context
from printkit.present.arrange.figures import figure, figures, ticks
from printkit.present.arrange.left_out import Shown, left_out_of_action, stated_figures
from printkit.present.arrange.pencil import action_in_pencil
from printkit.present.views.actions import ActionView, HazardView, TraitView
from printkit.present.views.figures import Figure
from printkit.schema.record import Record

_View = TypeVar("_View", bound=ActionView)


def action_view(context: Context, owner: Creature, action: Action) -> ActionView:
    return with_figures(context, owner, ActionView(action=action, text=text_of(action)))


def hazard_view(context: Context, owner: Creature, hazard: Action) -> HazardView:
    icon, color = (hazard.look.icon, hazard.look.color) if hazard.look else (None, None)
    return with_figures(context, owner, HazardView(action=hazard, text=text_of(hazard), icon=icon, color=color))


def trait_view(context: Context, owner: Creature, trait: Trait) -> TraitView:
    view = TraitView(action=trait, text=trait.text, own_text=trait.text)
    if not trait.is_active:
        stated = stated_figures(trait, ("applies", "half") if trait.uses else ("applies", "half", "per"), context.words)
        parts = [_allowance(trait, context.words), *(each.text for each in stated), trait.text]
        return replace(view, text=". ".join(filter(None, parts)) or None)
    view = with_figures(context, owner, view)
    tags = {tag.id: tag.text for tag in view.tags if tag.id != "uses"}
    occasion = [tags.pop("adds_to", None), tags.pop("trigger", None)]
    damage = _in_pencil(trait, "damage", trait.stats.get("damage", trait.damage))
    rolled = ", ".join(filter(None, [damage and "+" * bool(trait.adds_to) + damage, *tags.values(), view.allowance]))
    sentences = [part.rstrip(". ") for part in (*occasion, rolled, trait.text) if part]
    return replace(view, text=". ".join(sentences) + ".", ticks=(), has_blank_uses=False)


def as_deed(trait: TraitView) -> TraitView:
    """A trait for a list of actions, where its tags give its figures."""
    return replace(trait, text=trait.own_text)


def text_of(action: Action) -> str | None:
    """An action's words, also where the rule set declares a `text` of its own."""
    return as_text(action.stats.get("text", action.text)) or None


def with_figures(context: Context, owner: Creature | None, view: _View) -> _View:
    """The view with all that the rule set's `display` says of its action. A card has no owner."""
    action, display, words = view.action, context.rules.display, context.words
    holder = owner.by_key if owner else card_holder(context.scope)

    def displayed(keys: Record) -> Shown:
        scope = action_scope(context.scope, holder, keys)
        roll, harm, dice = (fill(formula, scope) for formula in (display.roll, display.damage, display.dice))
        return Shown(roll, harm, dice, figures(display.tags, scope))

    roll, harm, dice, tags = shown = displayed(action.by_key)
    tags += tuple(left_out_of_action(context, action, shown, displayed))
    if harm is None and action.damage and names_a_stat(action.damage):  # it has no average to print
        harm, dice = dice_only(action.damage), damage_types(action.damage)
    if action.blanks:
        lasting = displayed(action.by_key.changed(**dict.fromkeys(action.blanks)))
        roll, harm, dice, tags = action_in_pencil(action, Shown(roll, harm, dice, tags), lasting, words)
    if harm is not None and (action.projectiles or 1) > 1:
        harm, dice = several(action, as_text(harm)), words.actions.dice_each.format(dice=as_text(dice)).strip()
    if harm is not None and action.adds_to:
        harm = f"+{as_text(harm)}"
    return replace(
        view,
        roll=roll,
        harm=harm,
        dice=dice,
        allowance=_allowance(action, words),
        boxes=(boxes := action.boxes),
        ticks=ticks(boxes, owner.numbers if owner else ()),
        has_blank_uses="uses" in action.blanks,
        tags=_with_conditions(action, tags, words),
        routine=" + ".join(f"{count} × {name}" for name, count in action.makes.items()) if action.makes else "",
    )


def several(action: Action, one: str) -> str:
    """The damage of all of an action's darts or rays, given that of one: `3 × 2d6`, `3 × (1d4+1)`."""
    if (action.projectiles or 1) == 1:
        return one
    return f"{action.projectiles}\u00a0×\u00a0" + (one if one.isalnum() else f"({one})")


def _in_pencil(action: Action, key: str, value: object) -> str:
    return with_blanks(as_text(value)) if key in action.blanks else as_text(value)


def _limit(action: Action, words: Words) -> str | None:
    if action.uses and action.per:
        return words.actions.allowance.format(
            uses=_in_pencil(action, "uses", action.uses), period=words.period(action.per)
        )
    return None


def _allowance(action: Action, words: Words) -> str | None:
    """A name that ends in its limit needs no second one."""
    return None if action.has_limit_in_name else _limit(action, words)


def _with_conditions(action: Action, tags: tuple[Figure, ...], words: Words) -> tuple[Figure, ...]:
    """No rule set's `tags` can leave out when an action applies, or when its uses return."""
    if limit := _limit(action, words):
        tags = tuple(figure("uses", tag.label, limit) if tag.id == "uses" else tag for tag in tags)
    if action.rider_when or action.rider_damage:
        tags = _with_rider(action, tags, words)
    if action.trigger:
        tags = (figure("trigger", words.actions.trigger, action.trigger), *tags)
    if action.adds_to:
        tags = (figure("adds_to", words.actions.adds_to, action.adds_to), *tags)
    return tags


def _with_rider(action: Action, tags: tuple[Figure, ...], words: Words) -> tuple[Figure, ...]:
    """What else a hit does stands after the save. With no save between, the status is part of it."""
    status = action.applies if action.rider_when and action.dc is None and not action.save else None
    follows = ", ".join(
        filter(None, [action.rider_damage and f"+{_in_pencil(action, 'rider_damage', action.rider_damage)}", status])
    )
    if follows:
        rider = figure("rider", f"{action.rider_when or words.actions.rider}:", follows)
    else:  # by itself, beside the damage, the condition would seem to be the damage's
        has_save = action.dc is not None or action.save
        when = action.rider_when or ""
        rider = figure("rider", words.actions.save_when.format(when=when) if has_save else when, None)
    others = [tag for tag in tags if not (status and tag.id == "applies")]
    place = next((place for place, tag in enumerate(others, 1) if tag.id in ("dc", "save")), 0)
    return (*others[:place], rider, *others[place:])
