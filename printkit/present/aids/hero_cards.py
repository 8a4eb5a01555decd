"""The hero cards: one for each PC and each creature that its player runs, with nothing that they may not know."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil

from printkit.formulas import Scope, as_text
from printkit.formulas.items import Items, fill, filled
from printkit.frozen import frozen, frozen_value, replace
from printkit.model.pencil import BLANK
from printkit.model.rules_in_play import Phase
from printkit.model.scopes import creature_scope
from printkit.present.aids.deed_lines import DeedLine, Note, deed_line, ems_of_words
from printkit.present.aids.stat_blocks import pools_in_lines
from printkit.present.aids.stat_cards import ScoredStat
from printkit.present.arrange.creatures import creature_view
from printkit.present.arrange.figures import ticks
from printkit.present.arrange.known import known
from printkit.present.arrange.left_out import stated_nature
from printkit.present.arrange.spells import labelled
from printkit.present.fight_views import FightViews, PublicViews
from printkit.present.measuring import ems
from printkit.present.views.actions import TraitView
from printkit.present.views.creatures import CreatureView, KnownCreature
from printkit.present.views.figures import Pool, Stat
from printkit.schema.keyed import Keyed
from printkit.schema.nodes import as_list
from printkit.schema.record import Record

_SEALS = 3
_BOXES_TO_A_LINE = 23
_STATS_TO_A_ROW, _STATS_TO_A_CREATURES_ROW = 7, 9
_NOT_FOR_A_PLAYER = ("xp",)
_EMS_TO_A_LINE, _LINES_ON_HALF_A_CARD = 42, 19


@frozen_value
class HeroLine(Keyed):
    """A choice, a rule, or something to spend each round."""

    name: str
    text: str
    icon: str | None = None
    color: str | None = None
    cost: str = ""  # what a choice spends
    phase: str = ""  # the id of the phase that a choice falls in


@frozen
class HeroSection(Keyed):
    """What a hero can do in one phase, or at any time."""

    phase: Phase | None  # the phase; none for what can be done at any time
    deeds: tuple[DeedLine, ...]  # the hero's own deeds that fall there
    spells: tuple[str, ...]  # the names of its spells that fall there; each has a card of its own
    choices: tuple[HeroLine, ...]  # the rule set's choices that fall there


@frozen
class HeroCard(Keyed, extends="known"):
    """The card of a PC, or of one of its forms, companions or summoned creatures."""

    known: KnownCreature
    caption: str  # its level, class and player, like `Level 3 Rogue`
    seals: tuple[Stat, ...]  # its main stats
    stat_rows: tuple[tuple[ScoredStat, ...], ...]  # its other stats, in rows; each group starts a row
    has_tracks: bool  # its damage and its pools are marked here, and not on another aid
    pool_lines: tuple[tuple[Pool, ...], ...]  # its pools, spell slots and tallies, in lines
    spends: tuple[HeroLine, ...]  # what it has to spend in each round
    refresh: str  # how what it spends comes back
    sections: tuple[HeroSection, ...]  # what it can do, by phase
    is_bare: bool  # it has no deed and no spell, so its player writes them in
    passives: tuple[TraitView, ...]  # the traits that cost nothing
    choices_title: str  # the heading over its `choices`
    choices: tuple[HeroLine, ...]  # the rule set's choices that fall in no phase
    rules: tuple[HeroLine, ...]  # the rules that its player needs
    credit: str  # the credit of the libraries that its figures and words come from
    carries: tuple[str, ...] = ()  # its items, like `Torch ×5`
    in_pencil: bool = False  # it is to outlast a level, so it needs lines to write on
    is_creature: bool = False  # it is a form, a companion or a summoned creature
    is_brief: bool = False  # such a creature has so little to say that half a card holds it
    tracks: tuple[Stat, ...] = ()  # for such a creature: what each line of boxes for damage starts at


def hero_cards(views: FightViews) -> list[HeroCard]:
    """Each player's cards come together."""
    public = views.public
    return [
        card for pc in views.party for card in (own_card(public, pc), *(card for _, card in retinue_cards(public, pc)))
    ]


def own_card(public: PublicViews, pc: CreatureView) -> HeroCard:
    """Formulas see the public fight even for a PC who is held back, so that no card tells of a foe."""
    card, hero, scope = public.rules.hero_card, known(pc), _scope(public, pc)
    phases = public.fight.rules.phases.value if fill(card.by_phase, scope) else ()
    choices = _lines(card.choices, scope) or _lines(public.rules.round.choices, public.fight.scope)
    has_tracks = card.tracks is None or bool(card.tracks(scope))
    deeds = _deed_lines(public, pc, in_brief=bool(fill(card.in_brief, scope)))
    level = public.words.pencil.level.format(level=BLANK) if "level" in pc.creature.blanks else None
    caption = " ".join(filter(None, (level, as_text(fill(card.caption, scope)))))
    left_out = as_list(fill(card.leaves_out, scope))
    return HeroCard(
        known=hero,
        caption=" · ".join(filter(None, (caption, stated_nature(pc.creature), pc.creature.player))),
        seals=pc.main[:_SEALS],
        stat_rows=tuple(_stat_rows(pc, [stat for stat in pc.stats if stat.id not in left_out])),
        has_tracks=has_tracks,
        pool_lines=_in_lines(list(_pools(public, pc, has_tracks)), list(_tallies(public.rules.display.tallies, scope))),
        spends=_lines(card.spends, scope),
        refresh=as_text(fill(card.refresh, scope)),
        sections=tuple(_sections(phases, deeds, pc, choices)),
        is_bare=not deeds and (pc.in_pencil or not pc.spells),
        passives=tuple(trait for trait in pc.traits if not trait.action.cost),
        choices_title=as_text(fill(card.choices_title, scope)),
        choices=tuple(choice for choice in choices if choice.phase not in {phase.id for phase in phases}),
        rules=_lines(card.rules, scope) or _lines(public.rules.round.tips, public.fight.scope),
        credit=_credit(pc),
        in_pencil=pc.in_pencil,
        carries=() if pc.in_pencil else tuple(_carried(pc)),
    )


def retinue_cards(public: PublicViews, pc: CreatureView) -> Iterator[tuple[CreatureView, HeroCard]]:
    for creature in pc.creature.retinue:
        view = replace(creature_view(public.context, creature, pc.color), color=pc.color)
        yield view, _creature_card(public, view, pc)


def _creature_card(public: PublicViews, view: CreatureView, pc: CreatureView) -> HeroCard:
    creature, rules, words, scope = view.creature, public.rules.hero_card, public.words.retinue, _scope(public, view)
    view = replace(view, asides=tuple(aside for aside in view.asides if aside.id not in _NOT_FOR_A_PLAYER))
    deeds = [_with_its_phase(public, line, scope) for line in _deed_lines(public, view, in_brief=False)]
    passives = tuple(trait for trait in view.traits if not trait.action.cost)
    if creature.pc:
        role = words.form.format(owner=pc.shown), as_text(fill(rules.form_caption, scope))
    elif creature.summoned_by:
        slot = creature.slot_level and words.slot.format(ordinal=public.words.ordinal(creature.slot_level))
        role = words.summoned.format(owner=pc.shown, spell=creature.summoned_by), slot or ""
    else:
        role = words.companion.format(owner=pc.shown), "" if creature.from_ == view.shown else creature.from_ or ""
    temporary = Stat(id="temp_hp", label=words.temp_hp, value=creature.temp_hp, main=True)
    gained = (temporary,) if creature.temp_hp is not None or "temp_hp" in creature.blanks else ()
    stats = [stat for stat in view.stats if stat.side != "party" or stat.value is not None]
    card = HeroCard(
        known=known(view, in_full=True),
        caption=" · ".join(filter(None, (*role, " ".join(filter(None, (creature.size, creature.type)))))),
        seals=view.main[:_SEALS],
        stat_rows=_in_fewer_rows(tuple(_stat_rows(view, stats))),
        has_tracks=True,
        pool_lines=_in_lines(list(_pools(public, view, has_tracks=True)), []),
        spends=(),
        refresh="",
        sections=(HeroSection(phase=None, deeds=tuple(deeds), spells=(), choices=()),) if deeds else (),
        is_bare=False,
        passives=passives,
        choices_title="",
        choices=(),
        rules=_lines(rules.form_rules, scope) if creature.pc else (),
        credit=_credit(view),
        is_creature=True,
        tracks=gained or tuple(_tracks(view, words.left)),
    )
    return replace(card, is_brief=_lines_needed(card, view) <= _LINES_ON_HALF_A_CARD)


def _with_its_phase(public: PublicViews, line: DeedLine, scope: Scope) -> DeedLine:
    """A small card has no room for the phases' bands, so each deed names its own."""
    phases = public.fight.rules.phases.value if fill(public.rules.hero_card.by_phase, scope) else ()
    notes = (Note("phase", phase.name) for phase in phases if phase.id in line.deed.action.phase_ids)
    return replace(line, notes=tuple(dict.fromkeys((*notes, *line.notes))))


def _tracks(view: CreatureView, label: str) -> Iterator[Stat]:
    if track := view.track:
        start = track.value if track.left is None else track.left
        for number in view.creature.numbers or (None,):
            yield Stat(id=track.id, label=f"#{number}" if number else label.format(points=track.label), value=start)


def _in_fewer_rows(rows: tuple[tuple[ScoredStat, ...], ...]) -> tuple[tuple[ScoredStat, ...], ...]:
    together = tuple(stat for row in rows for stat in row)
    return (together,) if 0 < len(together) <= _STATS_TO_A_CREATURES_ROW else rows


def _lines_needed(card: HeroCard, view: CreatureView) -> float:
    """About how many lines of small type a creature's card has under its head."""
    deeds = [line for section in card.sections for line in section.deeds]
    paragraphs = [
        *(f"{trait.action.name} {trait.text or ''}" for trait in card.passives),
        "  ".join(detail.text for detail in (*view.details, *view.asides)),
        " ".join(f"{rule.name} {rule.text}" for rule in card.rules),
    ]
    beside_figures = sum(2 + (ems(line.heading) + ems_of_words(line)) // (_EMS_TO_A_LINE / 2) for line in deeds)
    rows = 3.5 * len(card.stat_rows) + 2.4 * (len(card.tracks) + len(card.pool_lines))
    return rows + beside_figures + sum(ceil(ems(text) / _EMS_TO_A_LINE) for text in paragraphs)


def _carried(pc: CreatureView) -> Iterator[str]:
    """Only what has no card of its own, so that the hero card outlasts the loot and sets no false potion apart."""
    for item in pc.creature.items:
        if item.is_only_a_line:
            yield f"{item.name}\u00a0×{item.count}" if item.count > 1 else item.name


def _scope(public: PublicViews, who: CreatureView) -> Scope:
    return creature_scope({**public.fight.scope, "by_turns": public.fight.rules.round.value.by_turns}, _own_keys(who))


def _credit(who: CreatureView) -> str:
    return " ".join(dict.fromkeys(credit.short for credit in who.creature.credits))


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


def _stat_groups(pc: CreatureView, stats: Sequence[Stat]) -> dict[str | None, list[ScoredStat]]:
    """The stats that have no seal, by their heading. A score stands with the stat of its id, or else on its own."""
    scores = {score.id: score for score in pc.scores}
    groups: dict[str | None, list[ScoredStat]] = {None: []}
    for stat in (stat for stat in stats if stat not in pc.main[:_SEALS]):
        score = scores.pop(stat.id, None)
        value = BLANK if stat.id in pc.creature.blanks else score and score.value
        groups.setdefault(stat.group, []).append(ScoredStat(stat=stat, score=value if score else None))
    groups[None] += (ScoredStat(stat=score, score=None) for score in scores.values())
    return groups


def _stat_rows(pc: CreatureView, shown: Sequence[Stat]) -> Iterator[tuple[ScoredStat, ...]]:
    for stats in _stat_groups(pc, shown).values():
        yield from (tuple(stats[start : start + _STATS_TO_A_ROW]) for start in range(0, len(stats), _STATS_TO_A_ROW))


def _pools(public: PublicViews, pc: CreatureView, has_tracks: bool) -> Iterator[Pool]:
    yield from (pool for pool in pc.pools if has_tracks or pool.id == "daily")
    yield from (replace(pool, ticks=()) if pool.value is None else pool for pool in labelled(pc.slots, public.words))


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
    spells = () if pc.in_pencil else pc.creature.spells  # a card in pencil outlasts the list

    def belongs(phase_ids: tuple[str, str], phase: Phase | None) -> bool:
        return phase.id in phase_ids if phase else phase_ids[0] not in ids

    for phase in (*phases, None):
        section = HeroSection(
            phase=phase,
            deeds=tuple(_boxed_once(line, phase) for line in deeds if belongs(line.deed.action.phase_ids, phase)),
            spells=tuple(spell.name for spell in spells if belongs(spell.phase_ids, phase)),
            choices=tuple(choice for choice in choices if phase and choice.phase == phase.id),
        )
        if section.deeds or section.spells or section.choices:
            yield section
