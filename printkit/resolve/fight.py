"""One fight: its creatures read and numbered, the rule set's formulas run, and the result frozen."""

from __future__ import annotations

from printkit.diagnostics import Report
from printkit.formulas import Scope
from printkit.formulas.budget import Budget, within
from printkit.model.action import Card
from printkit.model.creature import Creature, creature_of
from printkit.model.fight import Fight
from printkit.model.ruleset import RuleSet
from printkit.resolve import disguises, figures, numbering, scene
from printkit.resolve.creatures import Roster
from printkit.resolve.difficulty import rate
from printkit.resolve.statuses import all_statuses, own_statuses
from printkit.schema.fields import read_record
from printkit.schema.record import Record


def read_fight(written: Record, rules: RuleSet, roster: Roster, report: Report) -> Fight:
    options = read_record(written["options"], rules.options, report, written.where)
    _check_edition(options, rules, report)
    party, npcs = roster.creatures(written["party"], "party"), roster.creatures(written["npcs"], "npcs")
    cards, statuses = roster.cards(written["cards"]), own_statuses(written["statuses"], report)
    hazards, treasure = scene.read_hazards(written, rules, report), scene.read_treasure(written, roster, report)
    listed = len(cards)
    cards += [item for item in treasure if item["text"] or item.get("back")]
    numbering.number(party, npcs, rules.creature)
    models = disguises.passed_for(party + npcs, roster)
    seen = disguises.enemies_as_seen(npcs, models, rules.creature)
    actions, heads = (sum(len(each[key]) for each in party + npcs) for key in ("actions", "labels"))
    actions += sum(len(each["traits"]) + len(each["spells"] if rules.casts else ()) for each in party + npcs)
    with within(Budget(len(cards) + heads + (actions + len(hazards)) * (1 + len(party)))):
        scope = figures.encounter_scope(written, options, party, npcs, cards, statuses)
        figures.work_out(rules, written, scope, seen, report)
        frozen_cards = tuple(Card.of(card, rules.card) for card in cards)
        heroes, others = _frozen(party, rules), _frozen(npcs, rules)
        enemies, targets = [npc for npc in others if npc.is_enemy], [*heroes, *(npc for npc in others if npc.ally)]
        _check_events(written["events"], scope, report)
        _check_arrivals((*heroes, *others), scope, report)
        hazard_owner, hazard_matchups = scene.work_out_hazards(hazards, rules, scope, targets, report)
        return Fight(
            title=written["title"],
            notes=written["notes"],
            rounds=scope["rounds"],
            party=heroes,
            npcs=others,
            cards=frozen_cards,
            listed_cards=frozen_cards[:listed],
            matchups=tuple(figures.matchups(rules, scope, enemies, targets, report)),
            hazard_owner=hazard_owner,
            hazard_matchups=tuple(hazard_matchups),
            treasure=tuple(Card.of(item, rules.card) for item in treasure),
            difficulty=rate(rules.difficulty, scope),
            options=scope["options"],
            events=tuple(sorted(written["events"], key=lambda event: event["round"])),
            statuses=tuple(all_statuses(rules, statuses, scope)),
            written=written,
            scope=scope,
            passed_for=dict(zip(models, _frozen(list(models.values()), rules), strict=True)),
        )


def _check_edition(options: Record, rules: RuleSet, report: Report) -> None:
    if "edition" in options.places and rules.editions:
        asked = str(options["edition"])
        if (asked if asked in rules.editions else None) != rules.edition:
            hint = "give `edition` once, under the `options:` beside `system:`"
            report.error(options.place("edition"), "all of a file's fights are of one edition", hint)


def _frozen(records: list[Record], rules: RuleSet) -> tuple[Creature, ...]:
    return tuple(creature_of(record, rules.creature, rules.action) for record in records)


def _check_events(events: list[Record], scope: Scope, report: Report) -> None:
    for event in events:
        if event["round"] > scope["rounds"]:
            message = f"this event is in round {event['round']}, and the tracker ends at {scope['rounds']}"
            report.warn(event.place("round"), message, "raise `rounds:`")


def _check_arrivals(creatures: tuple[Creature, ...], scope: Scope, report: Report) -> None:
    for creature in creatures:
        if creature.arrives and creature.arrives > scope["rounds"]:
            message = f"this creature arrives in round {creature.arrives}, and the tracker ends at {scope['rounds']}"
            report.warn(creature.place("arrives"), message, "raise `rounds:`")
