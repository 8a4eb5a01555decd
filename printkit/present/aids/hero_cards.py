"""The hero cards: one for each PC, with all that its player needs and nothing that they may not know."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from printkit.formulas import Scope, as_text
from printkit.formulas.items import Items, fill, filled
from printkit.model.rules_in_play import Phase
from printkit.model.scopes import creature_scope
from printkit.present.aids.deed_lines import DeedLine, deed_line
from printkit.present.aids.stat_blocks import pools_in_lines
from printkit.present.aids.stat_cards import ScoredStat
from printkit.present.arrange.figures import ticks
from printkit.present.arrange.known import known
from printkit.present.arrange.left_out import stated_nature
from printkit.present.fight_views import FightViews, PublicViews
from printkit.present.views.actions import TraitView
from printkit.present.views.creatures import CreatureView, KnownCreature
from printkit.present.views.figures import Pool, Stat
from printkit.schema.keyed import Keyed
from printkit.schema.record import Record

_SEALS = 3
_BOXES_TO_A_LINE = 28
_STATS_TO_A_ROW = 7


@dataclass(frozen=True, kw_only=True)
class HeroLine(Keyed):
    """A choice, a rule, or something to spend each round."""

    name: str
    text: str
    icon: str | None = None
    color: str | None = None
    cost: str = ""
    phase: str = ""  # the id of the phase that a choice falls in


@dataclass(frozen=True, eq=False, kw_only=True)
class HeroSection(Keyed):
    """What a hero can do in one phase, or at any time."""

    phase: Phase | None
    deeds: tuple[DeedLine, ...]
    spells: tuple[str, ...]  # their names; each has a card of its own
    choices: tuple[HeroLine, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class HeroCard(Keyed, extends="known"):
    """One item of what templates read as `hero_cards`."""

    known: KnownCreature
    caption: str  # like `Level 3 Rogue`, and its player
    seals: tuple[Stat, ...]  # its main stats
    stat_rows: tuple[tuple[ScoredStat, ...], ...]  # the others; each group starts a row
    has_tracks: bool  # its damage and its pools are marked here, and not on another aid
    pool_lines: tuple[tuple[Pool, ...], ...]  # its pools, spell slots and tallies, in lines
    spends: tuple[HeroLine, ...]  # what it has in each round
    refresh: str  # how those come back
    sections: tuple[HeroSection, ...]
    is_bare: bool  # it has no deed and no spell, so its player writes them in
    passives: tuple[TraitView, ...]  # the traits that cost nothing
    choices_title: str
    choices: tuple[HeroLine, ...]  # those that fall in no phase
    rules: tuple[HeroLine, ...]
    credit: str  # of the libraries that its figures and words come from


def hero_cards(views: FightViews) -> list[HeroCard]:
    return [_hero_card(views.public, pc) for pc in views.party]


def _hero_card(public: PublicViews, pc: CreatureView) -> HeroCard:
    """Formulas see the public fight even for a PC who is held back, so that no card tells of a foe."""
    card, round_, hero = public.rules.hero_card, public.fight.rules.round.value, known(pc)
    scope = creature_scope({**public.fight.scope, "by_turns": round_.by_turns}, _own_keys(pc))
    phases = public.fight.rules.phases.value if fill(card.by_phase, scope) else ()
    choices = _lines(card.choices, scope) or _lines(public.rules.round.choices, public.fight.scope)
    has_tracks = card.tracks is None or bool(card.tracks(scope))
    deeds = _deed_lines(public, pc, in_brief=bool(fill(card.in_brief, scope)))
    return HeroCard(
        known=hero,
        caption=" · ".join(
            filter(None, (as_text(fill(card.caption, scope)), stated_nature(pc.creature), pc.creature.player))
        ),
        seals=pc.main[:_SEALS],
        stat_rows=tuple(_stat_rows(pc)),
        has_tracks=has_tracks,
        pool_lines=_in_lines(list(_pools(public, pc, has_tracks)), list(_tallies(public.rules.display.tallies, scope))),
        spends=_lines(card.spends, scope),
        refresh=as_text(fill(card.refresh, scope)),
        sections=tuple(_sections(phases, deeds, pc, choices)),
        is_bare=not (deeds or pc.spells),
        passives=tuple(trait for trait in pc.traits if not trait.action.cost),
        choices_title=as_text(fill(card.choices_title, scope)),
        choices=tuple(choice for choice in choices if choice.phase not in {phase.id for phase in phases}),
        rules=_lines(card.rules, scope) or _lines(public.rules.round.tips, public.fight.scope),
        credit=" ".join(dict.fromkeys(credit.short for credit in pc.creature.credits)),
    )


def _own_keys(pc: CreatureView) -> Record:
    return replace(pc.creature, name=pc.shown, labels=(pc.shown,), alias=None, notes=None).by_key


def _lines(items: Items, scope: Scope) -> tuple[HeroLine, ...]:
    return tuple(
        HeroLine(
            name=as_text(item["name"]),
            text=as_text(item.get("short") or item["text"]),
            icon=item.get("icon"),
            color=item.get("color"),
            cost=as_text(item.get("cost")),
            phase=as_text(item.get("phase")),
        )
        for item in filled(items, scope)
    )


def _stat_groups(pc: CreatureView) -> dict[str | None, list[ScoredStat]]:
    """The stats that have no seal, by their heading. A score stands with the stat of its id, or else on its own."""
    scores = {score.id: score for score in pc.scores}
    groups: dict[str | None, list[ScoredStat]] = {None: []}
    for stat in (stat for stat in pc.stats if stat not in pc.main[:_SEALS]):
        score = scores.pop(stat.id, None)
        groups.setdefault(stat.group, []).append(ScoredStat(stat=stat, score=score and score.value))
    groups[None] += (ScoredStat(stat=score, score=None) for score in scores.values())
    return groups


def _stat_rows(pc: CreatureView) -> Iterator[tuple[ScoredStat, ...]]:
    for stats in _stat_groups(pc).values():
        yield from (tuple(stats[start : start + _STATS_TO_A_ROW]) for start in range(0, len(stats), _STATS_TO_A_ROW))


def _pools(public: PublicViews, pc: CreatureView, has_tracks: bool) -> Iterator[Pool]:
    yield from (pool for pool in pc.pools if has_tracks or pool.id == "daily")
    for place, slots in enumerate(pc.slots):
        yield slots if place else replace(slots, label=public.words.cheat_sheet.first_slots.format(level=slots.label))


def _tallies(items: Items, scope: Scope) -> Iterator[Pool]:
    for item in filled(items, scope):
        label = as_text(item["label"])
        yield Pool(id=item["id"] or "tally", label=label, value=item["value"], ticks=ticks(item["value"], ()))


def _in_lines(pools: Sequence[Pool], tallies: Sequence[Pool]) -> tuple[tuple[Pool, ...], ...]:
    """Tallies share the pools' line only if all fit on it."""
    together = pools_in_lines([*pools, *tallies], _BOXES_TO_A_LINE)
    apart = (*pools_in_lines(pools, _BOXES_TO_A_LINE), *pools_in_lines(tallies, _BOXES_TO_A_LINE))
    return together if len(together) == 1 else apart


def _deed_lines(public: PublicViews, pc: CreatureView, in_brief: bool) -> list[DeedLine]:
    in_order = sorted(pc.deeds, key=lambda deed: public.rules.costs.place_in_turn(deed.action.cost))
    lines = [deed_line(deed, deed.ticks, public.words) for deed in in_order]
    return [replace(line, words="") if in_brief and not isinstance(line.deed, TraitView) else line for line in lines]


def _boxed_once(line: DeedLine, phase: Phase | None) -> DeedLine:
    """A deed that comes in two phases has its boxes in the first."""
    first, second = line.deed.action.phase_ids
    return replace(line, beside=(), below=()) if phase and phase.id == second != first else line


def _sections(
    phases: Sequence[Phase], deeds: Sequence[DeedLine], pc: CreatureView, choices: Sequence[HeroLine]
) -> Iterator[HeroSection]:
    """A section for each phase in which the hero has something to do, and one for all that falls in none."""
    ids = {phase.id for phase in phases}

    def belongs(phase_ids: tuple[str, str], phase: Phase | None) -> bool:
        return phase.id in phase_ids if phase else phase_ids[0] not in ids

    for phase in (*phases, None):
        section = HeroSection(
            phase=phase,
            deeds=tuple(_boxed_once(line, phase) for line in deeds if belongs(line.deed.action.phase_ids, phase)),
            spells=tuple(spell.name for spell in pc.creature.spells if belongs(spell.phase_ids, phase)),
            choices=tuple(choice for choice in choices if phase and choice.phase == phase.id),
        )
        if section.deeds or section.spells or section.choices:
            yield section
