"""The hit table's rows: all that can harm, grouped by who does it, and each rider under its attack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printkit.formulas import as_text
from printkit.model.action import Action, Card, Trait
from printkit.model.creature import Creature
from printkit.present import kinds
from printkit.present.actions import action_view
from printkit.present.odds import Grid
from printkit.resolve import figures
from printkit.schema.record import Record, record

_OF_THE_SAVE = ("half", "applies")
_SHOWN_ELSEWHERE = ("dc", "save", "save_damage", "range", "adds_to", "trigger")
_POINTER = "More on the cheat sheet."
_LONGEST_EFFECT = 140  # more would crowd the table, and the cheat sheet has it whole


def threats(grid: Grid, hazards: Sequence[Record]) -> list[Record]:
    """A row's `cells` are for the targets. Where nothing is rolled against them, it has an `effect` instead."""
    creature_of = {grid.view_of[npc]["id"]: npc for npc in grid.fight.npcs}
    groups = []
    for kind in kinds.same_kinds([grid.view_of[npc] for npc in grid.fight.npcs]):
        who, creature = kinds.merged(kind), creature_of[kind[0]["id"]]
        deeds = list(_deeds(creature, who))
        routine = next((view["routine"] for view in who["actions"] if view["routine"] and view["cost"] == "action"), "")
        caption = " · ".join(filter(None, ("ally" if who["ally"] else None, routine)))
        groups.append(who.changed(heading=who["name"], caption=caption, rows=_rows(grid, creature, deeds)))
    for hazard, view in zip(grid.fight.hazards, hazards, strict=True):
        rows = _rows(grid, grid.fight.hazard_owner, [(hazard, view)])
        groups.append(view.changed(heading="Hazard", caption=None, portrait=None, pc=False, rows=rows))
    groups = [group for group in groups if group["rows"]]
    if not groups:
        enemy, view = grid.stand_in_attacker
        rows = _rows(grid, enemy, list(zip(enemy.actions, view["actions"], strict=True)))
        groups = [view.changed(heading=None, caption=None, rows=rows)] if rows else []
    return groups


def _deeds(creature: Creature, view: Record) -> Iterator[tuple[Action, Record]]:
    yield from zip(creature.actions, view["actions"], strict=True)
    for trait, shown in zip(creature.traits, view["traits"], strict=True):
        if trait.is_active:
            yield trait, shown.changed(text=shown["own_text"])
    for spell, shown in zip(creature.spells, view["spells"] if creature.spells else (), strict=True):
        is_resisted = spell.save or (spell.dc and not spell.needs_dc)
        if spell.matters_in_a_fight and (spell.damage or is_resisted or spell.attack or spell.to_hit):
            yield spell, shown


def _rows(grid: Grid, owner: Creature, deeds: Sequence[tuple[Action, Record]]) -> list[Record]:
    return [row for action, view in deeds for row in _rows_of(grid, owner, action, view)]


def _rows_of(grid: Grid, owner: Creature, action: Action, view: Record) -> Iterator[Record]:
    rules, scope = grid.rules, figures.action_scope(grid.fight.scope, owner.by_key, action.by_key)
    is_attack = bool(rules.attack and rules.attack(scope))
    is_heading = action.own_text is not None and not (action.damage or action.save)  # Spellcasting, with just its DC
    if is_heading or not (is_attack or (rules.harmful and rules.harmful(scope))):
        return
    odds, saves = grid.cells.get((action, "odds")), grid.cells.get((action, "saves"))
    is_dc_aside = isinstance(action, Card) and action.needs_dc and not action.save
    has_save = (action.dc is not None or action.save is not None) and not is_dc_aside
    # The save is a rider when the damage comes with or without it.
    comes_anyway = bool(action.damage and (action.adds_to or action.rider_when))
    has_rider = has_save and (view["roll"] is not None or comes_anyway)
    tags = [tag for tag in view["tags"] if _is_a_note(tag, view, has_rider)]
    if has_rider or not has_save:
        # A blank asks for a missing attack bonus, which a spell or a book's own entry does not have.
        needs_none = view["roll"] is None and (owner.srd or isinstance(action, Card | Trait) or not owner.id)
        own = [tag for tag in tags if not (has_save and tag["id"] in _OF_THE_SAVE)]
        cells = None if (needs_none or action.adds_to) and not _any_known(odds) else odds
        yield _row(view.changed(text=None) if has_rider and not cells else view, own, cells, is_save=False)
    if has_save:
        own = [tag for tag in tags if not has_rider or tag["id"] in _OF_THE_SAVE]
        shown = _rider(grid, owner, action, view) if has_rider else view
        yield _row(shown, own, saves if _any_known(saves) else None, is_save=True)


def _is_a_note(tag: Record, view: Record, has_rider: bool) -> bool:
    if tag["id"] == "uses":
        return bool(view["allowance"] or not view["per"])
    is_the_riders_name = tag["id"] == "rider" and has_rider and tag["value"] is None
    return tag["id"] not in _SHOWN_ELSEWHERE and not is_the_riders_name


def _rider(grid: Grid, owner: Creature, action: Action, view: Record) -> Record:
    """The save after a hit, with its damage worked out as the rule set does any other."""
    worked_out = dict.fromkeys(grid.rules.figures["action"].keys() - action.places.keys())
    alone = action.by_key.changed(**worked_out).changed(
        damage=action.save_damage, to_hit=None, projectiles=None, adds_to=None
    )
    figures.work_out_action(grid.rules, grid.fight.scope, owner.by_key, alone, grid.report)
    rider = action_view(grid.rules, grid.fight.scope, owner.by_key, Action.of(alone, grid.rules.action))
    harm, dice = (rider["harm"], rider["dice"]) if action.save_damage else (None, None)
    name = f"then, {action.rider_when or 'on a hit'}"
    return view.changed(name=name, is_rider=True, harm=harm, dice=dice, tags=[])


def _any_known(cells: list[Record] | None) -> bool:
    return any(cell["needs"] is not None for cell in cells or ())


def _row(view: Record, tags: Sequence[Record], cells: list[Record] | None, is_save: bool) -> Record:
    """What an action does stands under its name, or across the targets' columns when they are free."""
    said = [tag["value"] if _speaks_for_itself(tag, view) else tag["text"] for tag in tags]
    if view.get("cast_by") not in (None, view["name"]) and not view.get("is_rider"):
        said.insert(0, f"By {view['cast_by']}")
    notes = " · ".join(said)
    occasion = [tag["text"].rstrip(".") + "." for tag in view["tags"] if tag["id"] in ("adds_to", "trigger")]
    words = " ".join(filter(None, [*occasion, _text_of(view, tags, is_save, has_room=not cells)])) or None
    return record(
        name=view["name"],
        is_save=is_save,
        is_rider=bool(view.get("is_rider")),
        roll=None if is_save else view["roll"],
        dc=view["dc"] if is_save else None,
        save=as_text(view["save"]).capitalize() if is_save else None,
        harm=view["harm"],
        dice=view["dice"],
        notes=notes or None,
        cells=cells,
        effect=None if cells else words,
        under=words if cells else None,
    )


def _text_of(view: Record, tags: Sequence[Record], is_save: bool, has_room: bool) -> str | None:
    """A row with odds has no room to spare, so its text runs under it only if its figures give no hint of it."""
    said = {tag["id"] for tag in tags}
    is_triggered = bool(view["trigger"] or view["adds_to"])
    is_told = "half" in said or ("applies" in said and not has_room)
    is_left_to_its_rider = not is_save and view["dc"] is not None and view["roll"] is not None
    is_a_plain_spell = view["spell"] and view["harm"] is not None and not has_room
    if (is_told or is_left_to_its_rider or is_a_plain_spell) and not is_triggered:
        return None
    text = as_text(view["text"])
    return text if len(text) <= _LONGEST_EFFECT else _POINTER


def _speaks_for_itself(tag: Record, view: Record) -> bool:
    return tag["id"] in ("applies", "area") or (tag["id"] == "uses" and bool(view["allowance"]))
