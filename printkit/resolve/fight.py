"""Resolves one fight: numbers its creatures, runs the rule set's formulas, chooses looks, and freezes the result."""

from __future__ import annotations

from dataclasses import replace

from printkit.art.theme import Theme
from printkit.diagnostics import Report
from printkit.formulas import Scope
from printkit.formulas.budget import Budget, within
from printkit.model.action import Card, Hazard
from printkit.model.creature import Creature
from printkit.model.fight import Fight
from printkit.model.ruleset import RuleSet
from printkit.model.scopes import card_holder
from printkit.read.scene import read_hazards, read_treasure
from printkit.read.statuses import read_statuses
from printkit.resolve import disguises, figures, looks, numbering
from printkit.resolve.art_checks import ArtChecker
from printkit.resolve.checks import check_rounds, run_rule_checks
from printkit.resolve.creatures import Roster
from printkit.resolve.deferred import deferred_steps
from printkit.resolve.difficulty import rate
from printkit.resolve.freezing import frozen_action, frozen_creature, frozen_events
from printkit.resolve.odds import matchups
from printkit.resolve.statuses import all_statuses
from printkit.schema.fields import read_record
from printkit.schema.keys import HAZARD
from printkit.schema.record import Record


def resolve_fight(entry: Record, rules: RuleSet, roster: Roster, theme: Theme, report: Report) -> Fight:
    options = read_record(entry["options"], rules.options, report, entry.where)
    _check_edition(options, rules, report)
    party, npcs = roster.creatures(entry["party"], "party"), roster.creatures(entry["npcs"], "npcs")
    listed_cards, own_statuses = roster.cards(entry["cards"]), read_statuses(entry["statuses"], report)
    hazards, treasure = read_hazards(entry, rules, report), read_treasure(entry, rules, roster.cards, report)
    cards = listed_cards + [item for item in treasure if item["text"] or item.get("back")]
    numbering.number(party, npcs, rules.creature)
    passed_for = disguises.passed_for(party + npcs, roster)

    with within(_budget(party, npcs, len(cards), len(hazards), rules)):
        scope = figures.encounter_scope(entry, options, party, npcs, cards, own_statuses)
        figures.add_figures(rules, entry, scope, disguises.enemies_as_seen(npcs, passed_for, rules.creature), report)
        run_rule_checks(rules, scope, entry, report)

        art = ArtChecker(theme, roster.files, report)
        art.check_items(own_statuses)
        creatures = _creatures(party + npcs, passed_for, rules, art)
        enemies, targets = [one for one in creatures if one.is_enemy], [one for one in creatures if not one.is_enemy]
        frozen_cards = _cards(cards, rules, art)
        hazard_owner = _hazard_owner(hazards, rules, scope, report)
        fight = Fight(
            title=entry["title"],
            notes=entry["notes"],
            rounds=scope["rounds"],
            party=creatures[: len(party)],
            npcs=creatures[len(party) :],
            cards=frozen_cards,
            listed_cards=frozen_cards[: len(listed_cards)],
            treasure=tuple(looks.card_with_look(frozen_action(Card, item, rules.card), theme) for item in treasure),
            events=frozen_events(entry),
            statuses=all_statuses(rules, own_statuses, scope),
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


def _check_edition(options: Record, rules: RuleSet, report: Report) -> None:
    if "edition" in options.places and rules.editions:
        asked = str(options["edition"])
        if (asked if asked in rules.editions else None) != rules.edition:
            hint = "give `edition` once, under the `options:` beside `system:`"
            report.error(options.place("edition"), "all of a file's fights are of one edition", hint)


def _budget(party: list[Record], npcs: list[Record], cards: int, hazards: int, rules: RuleSet) -> Budget:
    """Formulas may take longer as the fight grows. Each action is worked out once, and again for each target."""
    lists = ("actions", "traits", "spells") if rules.has_spells else ("actions", "traits")
    actions = sum(len(creature[key]) for creature in party + npcs for key in lists)
    heads = sum(len(creature["labels"]) for creature in party + npcs)
    return Budget(cards + heads + (actions + hazards) * (1 + len(party)))


def _creatures(
    entries: list[Record], passed_for: dict[str, Record], rules: RuleSet, art: ArtChecker
) -> tuple[Creature, ...]:
    creatures = [frozen_creature(entry, rules) for entry in entries]
    models = {impostor: frozen_creature(model, rules) for impostor, model in passed_for.items()}
    art.check_entries([*creatures, *models.values()])
    return tuple(looks.creature_with_look(each, models.get(each.id), art.theme) for each in creatures)


def _cards(entries: list[Record], rules: RuleSet, art: ArtChecker) -> tuple[Card, ...]:
    cards = [frozen_action(Card, entry, rules.card) for entry in entries]
    art.check_entries(cards)
    return tuple(looks.card_with_look(card, art.theme) for card in cards)


def _hazard_owner(entries: list[Record], rules: RuleSet, scope: Scope, report: Report) -> Creature:
    """Hazards are the actions of an enemy with no stats, so the rule set's formulas serve for them too."""
    owner, keys = card_holder(scope).changed(name="Hazards", pc=False), HAZARD.plus(rules.action)
    for entry in entries:
        figures.add_action_figures(rules, scope, owner, entry, report)
    hazards = tuple(looks.hazard_with_look(frozen_action(Hazard, entry, keys)) for entry in entries)
    return replace(frozen_creature(owner, rules), actions=hazards)
