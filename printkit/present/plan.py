"""The names that a template can use. The players' set comes from the public fight, which holds no secret."""

from __future__ import annotations

from functools import cached_property, partial
from itertools import cycle

from printkit.diagnostics import Report
from printkit.formulas import OnDemand, Scope, as_text
from printkit.formulas.items import fill, filled
from printkit.model.creature import creature_of
from printkit.model.evening import Evening
from printkit.model.fight import Fight
from printkit.present import creatures, spells
from printkit.present.areas import areas
from printkit.present.odds import Grid, odds_table
from printkit.present.round_sheet import round_sheet
from printkit.present.scene import scene_names
from printkit.present.turns import turns
from printkit.resolve.figures import phase_id
from printkit.resolve.looks import marker_picture
from printkit.resolve.sight import public_fight
from printkit.schema.fields import read_record
from printkit.schema.record import Record, record

_CREATURES = ("party", "npcs", "combatants")
SHARED = (
    *("system", "options", "rounds", "stretches", "heads", "round", "phases", "stops"),
    *("statuses", "tiles", "cards", "sign", "blank_pc", "areas", "spell_decks"),
)
DM_ONLY = (
    *("title", "notes", "events", "odds", "groups", "briefing", "rules", "tables"),
    *("credit", "blank_npc", "versus", "public", "turns", "turns_each", *_CREATURES),
)


class Plan:
    """Works out each name on first use, so that a deck of cards does not pay for the hit table.

    With `all_in_sight`, players are shown every creature of this very fight. That is for the public fight, and for the
    pieces that the DM holds back.
    """

    def __init__(self, evening: Evening, fight: Fight, report: Report, all_in_sight: bool = False) -> None:
        self.fight, self.ruleset, self.theme, self.report = fight, evening.rules, evening.theme, report
        self.all_in_sight = all_in_sight
        self.evening = evening
        self.formulas, self.heads = fight.scope, fight.scope["heads"]
        self.title, self.notes, self.events = fight.title, fight.notes, list(fight.events)
        self.options, self.rounds = fight.options, fight.rounds

    def scope(self, audience: str, panels: object = None) -> Scope:
        """The names that this audience may know. `panels` is the aid's option of that name."""
        own = {key: value for key, value in self.fight.written.items() if key.startswith(("x-", "x_"))}
        if audience == "players":
            return (self if self.all_in_sight else self.in_public).players_names() | own
        from printkit.present.dm_pages import dm_pages

        figures = {key: self.formulas[key] for key in self.ruleset.encounter_figures}
        scene = scene_names(self.ruleset, self.fight, lambda: self.creatures)
        scene["round_sheet"] = OnDemand(lambda: self.in_public.round_sheet)
        return dm_pages(self, panels) | scene | figures | self._on_demand(SHARED + DM_ONLY) | own

    def players_names(self) -> Scope:
        return {
            **self._on_demand(SHARED),
            **{name: OnDemand(partial(self._public, name)) for name in _CREATURES},
            "combatants": OnDemand(lambda: creatures.without_stand_alones(self.public["combatants"])),
            "statuses": OnDemand(self._public_statuses),
            "present": OnDemand(lambda: self.in_public.public["combatants"]),
            "present_npcs": OnDemand(lambda: self.in_public.public["npcs"]),
            "round_sheet": OnDemand(lambda: self.in_public.round_sheet),
        }

    @cached_property
    def in_public(self) -> Plan:
        """The plan of the public fight."""
        plan = Plan(self.evening, public_fight(self.fight, self.ruleset), self.report, all_in_sight=True)
        plan.in_public = plan
        return plan

    @cached_property
    def round_sheet(self) -> Record:
        return round_sheet(self.creatures, self.stretches, bool(self.round["groups"] or not self.round["reroll"]))

    def _on_demand(self, names: tuple[str, ...]) -> Scope:
        return {name: OnDemand(partial(getattr, self, name)) for name in names}

    def _public(self, name: str) -> list[Record]:
        return self.public[name]

    def _public_statuses(self) -> list[Record]:
        return [status.changed(in_play=False) for status in self.statuses]

    @cached_property
    def creatures(self) -> list[Record]:
        return creatures.creatures(self.ruleset, self.fight, self.theme)

    @cached_property
    def party(self) -> list[Record]:
        return [view for view in self.creatures if view["pc"]]

    @cached_property
    def npcs(self) -> list[Record]:
        return self._in_order([view for view in self.creatures if not view["pc"]])

    @cached_property
    def combatants(self) -> list[Record]:
        return self._in_order([copy for view in self.creatures for copy in creatures.copies(view)])

    def _in_order(self, views: list[Record]) -> list[Record]:
        return creatures.as_players_see_them(views) if self.all_in_sight else views

    @cached_property
    def public(self) -> Record:
        if not self.all_in_sight:
            return self.in_public.public
        return Record({name: list(map(creatures.public, getattr(self, name))) for name in _CREATURES})

    @cached_property
    def turns(self) -> list[Record]:
        return turns(self.combatants, by_kind=bool(self.round["groups"]))

    @cached_property
    def turns_each(self) -> list[Record]:
        return turns(self.combatants, by_kind=False)

    @cached_property
    def blank_pc(self) -> Record:
        return self._blank(pc=True)

    @cached_property
    def blank_npc(self) -> Record:
        return self._blank(pc=False)

    def _blank(self, pc: bool) -> Record:
        """A creature with no name and no figures, whose labels head a write-in row."""
        empty = read_record(None, self.ruleset.creature, self.report)
        figures = dict.fromkeys(self.ruleset.figures["creature"])
        blank = creature_of(empty.changed(**figures, pc=pc), self.ruleset.creature, self.ruleset.action)
        view = creatures.creature_view(self.ruleset, self.formulas, self.theme, blank, "muted")
        stats = [stat.changed(value=None) for stat in view["stats"]]
        return view.changed(
            label=None, mark=None, summaries=[], stats=stats, main=[stat for stat in stats if stat["main"]]
        )

    @cached_property
    def cards(self) -> list[Record]:
        return [spells.card_of(self.ruleset, self.formulas, self.theme, card) for card in self.fight.cards]

    @cached_property
    def spell_decks(self) -> list[Record]:
        return [card for who in self.party for card in spells.deck(creatures.public(who))]

    @cached_property
    def areas(self) -> list[Record]:
        return areas(self.fight, self.report)

    @cached_property
    def system(self) -> Record:
        rules = self.ruleset
        credit = " ".join(filter(None, (rules.credit, rules.rulings))) or None
        return record(name=rules.name, credit=credit, rulings=rules.rulings, icon=rules.icon)

    @cached_property
    def credit(self) -> str | None:
        return spells.credit(*self.fight.creatures)

    @cached_property
    def round(self) -> Record:
        return record(**{key: fill(value, self.formulas) for key, value in self.ruleset.round.items()})

    @cached_property
    def stretches(self) -> list[Record]:
        runs, first = [], 1
        for stretch in self.formulas["stretches"] or [record(name=None, rounds=self.rounds)]:
            runs.append(record(name=stretch["name"], rounds=list(range(first, first + stretch["rounds"]))))
            first += stretch["rounds"]
        return runs

    @cached_property
    def phases(self) -> list[Record]:
        """Those on the track come first, so that their numbers have no gap."""
        phases = self._marked(filled(self.ruleset.phases, self.formulas), "phase")
        return [
            phase.changed(id=phase_id(phase), short=phase["short"] or phase["name"], number=number)
            for number, phase in enumerate(sorted(phases, key=lambda phase: not phase["track"]), 1)
        ]

    @cached_property
    def stops(self) -> list[Record]:
        """The phase track, with each phase once for each pass through the round."""
        passes = range(1, self.round["repeats"] + 1)
        names = [f"{self.round['repeat_name'] or 'Pass'} {n}" for n in passes] if len(passes) > 1 else [None]
        return [phase.changed(group=name) for name in names for phase in self.phases if phase["track"]]

    @cached_property
    def other_phase(self) -> Record:
        """Stands for the phase of an action that the rule set puts in none."""
        return record(
            id=None,
            name="Actions",
            short="Actions",
            icon=self.theme.icons["phase"],
            color="ink",
            track=False,
            text=None,
        )

    @cached_property
    def groups(self) -> list[Record]:
        """Who can do what in each phase."""
        groups = {phase["id"]: phase.changed(actors=[]) for phase in (*self.phases, self.other_phase)}
        for view in self.creatures:
            by_phase: dict[str | None, list[Record]] = {}
            for action in map(spells.as_action, view["deeds"]):
                phase = as_text(action["phase"])
                by_phase.setdefault(phase if phase in groups else None, []).append(action)
            for key, actions in by_phase.items():
                groups[key]["actors"].append(view.changed(actions=sorted(actions, key=_comes_later)))
        for group in groups.values():
            group["actors"].sort(key=lambda actor: _comes_later(actor["actions"][0]))
        return list(groups.values())

    @cached_property
    def statuses(self) -> list[Record]:
        usual = min(12, max(2, -(-self.heads // 5)))
        statuses = self._marked(list(self.fight.statuses), "status")
        things = [*self.formulas["actions"], *(each.by_key for each in (*self.fight.hazards, *self.fight.cards))]
        applied = " ".join(as_text(thing.get("applies")) for thing in things).casefold()
        views = []
        for each in statuses:
            in_play = as_text(each["name"]).casefold() in applied
            # What this fight can inflict may fall on the whole party at once.
            enough = max(usual, min(12, len(self.fight.party))) if in_play else usual
            die = each["marker"] if as_text(each["marker"]).endswith("die") else None
            views.append(
                each.changed(count=enough if each["count"] is None else each["count"], die=die, in_play=in_play)
            )
        return views

    @cached_property
    def tiles(self) -> list[Record]:
        """A tile with no icon or colour takes those of the status or earlier tile that its name holds."""
        tiles = filled(self.ruleset.tiles, self.formulas)
        for tile in tiles:
            # Rule sets written before `round` say it by the kind.
            tile["round"] = tile["kind"] == "Terrain" if tile["round"] is None else bool(tile["round"])
        for tile in tiles:
            name = as_text(tile["name"]).casefold()
            like = [
                each for each in (*tiles, *self.statuses) if each["icon"] and as_text(each["name"]).casefold() in name
            ]
            same_kind = [each for each in like if each.get("round", False) == tile["round"]]
            for key in ("icon", "color"):
                tile[key] = tile[key] or next((each[key] for each in same_kind or like), None)
        return self._marked(tiles, "zone")

    def _marked(self, items: list[Record], kind: str) -> list[Record]:
        palette, marked = cycle(self.theme.palette), []
        for item in items:
            if kind == "phase":
                icon, color = self.theme.icons["phase"], item["color"] or next(palette)
            else:
                picture = marker_picture(as_text(item["name"]), "terrain" if item.get("round") else kind, self.theme)
                icon, color = picture.icon, item["color"] or picture.color
            marked.append(item.changed(color=color, icon=item["icon"] or icon))
        return marked

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.ruleset, self.fight, self.theme, self.creatures, self.report)

    @cached_property
    def odds(self) -> Record:
        return odds_table(self.grid)

    @cached_property
    def sign(self) -> object:
        return fill(self.ruleset.display.sign, self.formulas)

    @cached_property
    def versus(self) -> list[Record]:
        return [each for each in filled(self.ruleset.display.versus, self.formulas) if each["value"] is not None]

    @cached_property
    def briefing(self) -> list[Record]:
        return filled(self.ruleset.briefing, self.formulas)

    @cached_property
    def rules(self) -> list[Record]:
        sections = [section for section in filled(self.ruleset.rules, self.formulas) if section["items"]]
        for section in sections:
            if section["optional"] is None:  # rule sets written before that key say it in the name
                section["optional"] = "optional" in as_text(section["name"]).casefold()
        return sections

    @cached_property
    def tables(self) -> list[Record]:
        return filled(self.ruleset.tables, self.formulas)

    @cached_property
    def kit(self) -> list[str]:
        return [aid["name"] for aid in filled(self.ruleset.kit, self.formulas)]


class OpeningPlan(Plan):
    """For the pieces with a side for the DM that stand there from the start. Each name in sight has one turn."""

    @cached_property
    def turns(self) -> list[Record]:
        by_kind = bool(self.round["groups"])
        return [turn for turn in turns(self.combatants, by_kind) if turn["leads"] or not by_kind]


def _comes_later(action: Record) -> bool:
    """Lair and legendary actions open the phase that they fall in."""
    return action["cost"] not in ("lair", "legendary")
