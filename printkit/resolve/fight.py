"""Resolves one fight: numbers its creatures, runs the rule set's formulas, chooses looks, and freezes the result."""

from __future__ import annotations

from printkit.diagnostics import Report
from printkit.formulas import Scope
from printkit.formulas.budget import Budget, within
from printkit.frozen import replace
from printkit.model.action import Card, Hazard
from printkit.model.creature import Creature
from printkit.model.fight import Fight
from printkit.model.ruleset import RuleSet
from printkit.model.scopes import card_holder
from printkit.read.entry_lists import EntryLister
from printkit.read.fight_entries import FightEntries
from printkit.resolve import disguises, figures, looks, numbering
from printkit.resolve.action_cards import ActionCards
from printkit.resolve.amendments import action_lists
from printkit.resolve.art_checks import ArtChecker
from printkit.resolve.cards import CardResolver
from printkit.resolve.checks import check_rounds, run_rule_checks
from printkit.resolve.creatures import CreatureResolver
from printkit.resolve.deferred import deferred_steps
from printkit.resolve.difficulty import rate
from printkit.resolve.freezing import carried_by, frozen_action, frozen_card, frozen_creature, frozen_events
from printkit.resolve.items import ItemResolver
from printkit.resolve.odds import matchups
from printkit.resolve.pencil import leave_blanks
from printkit.resolve.retinue import RetinueResolver, retinue_of
from printkit.resolve.statuses import all_statuses
from printkit.schema.keys import HAZARD
from printkit.schema.record import Record


def resolve_fight(
    entries: FightEntries, fight_count: int, art: ArtChecker, report: Report, in_pencil: bool = False
) -> Fight:
    """`in_pencil` leaves out the figures that a new level changes, and the odds that rest on them."""
    entry, rules, theme = entries.entry, entries.sources.rules, art.theme
    resolver, card_resolver = (
        CreatureResolver(entries.sources, entries.path, report, in_pencil),
        CardResolver(entries.sources, report),
    )
    party, npcs = resolver.creatures(entries.party, are_pcs=True), resolver.creatures(entries.npcs, are_pcs=False)
    retinues = RetinueResolver(resolver, entries.sources, report)
    retinues.tell_of_misplaced_keys(npcs, [])
    npcs[:0] = retinues.add_to(party)  # first, so that their numbers are the same in every fight
    retinue = [each for pc in party for each in retinue_of(pc)]
    item_resolver = ItemResolver(card_resolver)
    listed_cards = item_resolver.cards(entries.cards)
    treasure = item_resolver.treasure(entries.treasure)
    cards = listed_cards + [item for item in treasure if not item.get("_is_only_a_line")]
    item_resolver.settle_carried(party, npcs, EntryLister(entries.sources, entries.path, report))
    carried = [item for pc in party for item in carried_by(pc, rules)]
    all_cards = item_resolver.with_their_parts(cards + carried)
    retinues.tell_of_misplaced_keys([], cards)
    action_cards = ActionCards(card_resolver, listed_cards, report)
    action_cards.fill_in_bare_names(party)
    action_cards.tell_of_unprinted_words(entries.hazards)
    numbering.number(party, npcs, rules.creature)
    passed_for = disguises.passed_for(party + npcs, resolver)

    with within(_budget(party, npcs + retinue, len(all_cards), len(entries.hazards), rules)):
        scope = figures.encounter_scope(entry, entries.options, party, npcs, cards, entries.statuses, fight_count)
        scope.setdefault("carried", carried)
        figures.add_figures(
            rules, entry, scope, all_cards, disguises.enemies_as_seen(npcs, passed_for, rules.creature), report
        )
        run_rule_checks(rules, scope, entry, report)

        for creature in retinue:
            figures.add_figures_aside(rules, scope, creature, report)
        for pc in party if in_pencil else ():
            leave_blanks(pc, rules, resolver.occasion(is_pc=True))
        art.check_items(entries.statuses)
        creatures = tuple(
            replace(creature, action_cards=_with_looks([*action_cards.cards_of(own, scope)], art))
            for creature, own in zip(_creatures(party + npcs, passed_for, rules, art), party + npcs, strict=True)
        )
        enemies, targets = [one for one in creatures if one.is_enemy], [one for one in creatures if not one.is_enemy]
        targets = [] if in_pencil else targets
        frozen_cards = _with_looks([frozen_card(card, rules.card) for card in cards], art)
        hazard_owner = _hazard_owner(entries.hazards, rules, scope, report)
        fight = Fight(
            title=entry["title"],
            notes=entry["notes"],
            rounds=scope["rounds"],
            party=creatures[: len(party)],
            npcs=creatures[len(party) :],
            cards=frozen_cards,
            listed_cards=frozen_cards[: len(listed_cards)],
            treasure=tuple(looks.card_with_look(frozen_card(item, rules.card), theme).in_truth for item in treasure),
            events=frozen_events(entry),
            statuses=all_statuses(rules, entries.statuses, scope),
            matchups=tuple(matchups(rules, scope, enemies, targets, report)),
            hazard_owner=hazard_owner,
            hazard_matchups=tuple(matchups(rules, scope, [hazard_owner], targets, report)),
            difficulty=rate(rules.difficulty, scope),
            figure_names=tuple(rules.encounter_figures),
            options=scope["options"],
            entry=entry,
            scope=scope,
            deferred=deferred_steps(rules, theme),
        )
    check_rounds(fight, report)
    return fight


def _budget(party: list[Record], npcs: list[Record], cards: int, hazards: int, rules: RuleSet) -> Budget:
    """Formulas may take longer as the fight grows. Each action is worked out once, and again for each target."""
    actions = sum(len(creature[key]) for creature in party + npcs for key in action_lists(rules))
    heads = sum(len(creature["labels"]) for creature in party + npcs)
    return Budget(cards + heads + (actions + hazards) * (1 + len(party)))


def _creatures(
    entries: list[Record], passed_for: dict[str, Record], rules: RuleSet, art: ArtChecker
) -> tuple[Creature, ...]:
    creatures = [frozen_creature(entry, rules) for entry in entries]
    models = {impostor: frozen_creature(model, rules) for impostor, model in passed_for.items()}
    art.check_entries([*creatures, *models.values(), *(item for each in creatures for item in each.items)])
    with_looks = (looks.creature_with_look(each, models.get(each.id), art.theme) for each in creatures)
    return tuple(_with_looks_of_retinue(each, art) if each.retinue else each for each in with_looks)


def _with_looks_of_retinue(pc: Creature, art: ArtChecker) -> Creature:
    """A form has the look of its creature, though its figures are a PC's."""

    def with_looks(creatures: tuple[Creature, ...]) -> tuple[Creature, ...]:
        art.check_entries(creatures)
        return tuple(
            replace(looks.creature_with_look(replace(each, pc=False), None, art.theme), pc=each.pc)
            for each in creatures
        )

    return replace(pc, forms=with_looks(pc.forms), companions=with_looks(pc.companions), summons=with_looks(pc.summons))


def _with_looks(cards: list[Card], art: ArtChecker) -> tuple[Card, ...]:
    art.check_entries(cards)
    return tuple(looks.card_with_look(card, art.theme) for card in cards)


def _hazard_owner(entries: list[Record], rules: RuleSet, scope: Scope, report: Report) -> Creature:
    """Hazards are the actions of an enemy with no stats, so the rule set's formulas serve for them too."""
    owner, keys = card_holder(scope).changed(name="Hazards", pc=False), HAZARD.plus(rules.action)
    for entry in entries:
        figures.add_action_figures(rules, scope, owner, entry, report)
    hazards = tuple(looks.hazard_with_look(frozen_action(Hazard, entry, keys)) for entry in entries)
    return replace(frozen_creature(owner, rules), actions=hazards)
