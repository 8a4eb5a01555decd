"""The names that a template can use. The players' set is built apart, so that no secret is in it to leak."""

from __future__ import annotations

from functools import cached_property
from itertools import cycle
from typing import Any

from printkit.diagnostics import Report, Where
from printkit.formula import Scope, as_text
from printkit.loader.figures import phase_id
from printkit.model.encounter import Encounter
from printkit.model.fields import read_record
from printkit.model.ruleset import fill, filled
from printkit.plan import views
from printkit.plan.odds import odds_table
from printkit.plan.views import record
from printkit.readers import srd
from printkit.source.nodes import Record

_CREATURES = ("party", "npcs", "combatants")
SHARED = (
    *("system", "options", "rounds", "stretches", "heads", "round", "phases", "stops"),
    *("statuses", "tiles", "cards", "sign", "blank_pc"),
)
DM_ONLY = (
    *("title", "notes", "events", "odds", "groups", "briefing", "rules", "tables"),
    *("credit", "blank_npc", "versus", "public", *_CREATURES),
)


class Plan:
    """Works out each name on first use, so that a deck of cards does not pay for the hit table."""

    def __init__(self, encounter: Encounter, report: Report) -> None:
        self.encounter, self.report = encounter, report
        self.data, self.formulas = encounter.rules.data, encounter.scope
        self.options, self.rounds, self.heads = encounter.options, encounter.rounds, encounter.scope["heads"]
        self.title, self.notes = encounter.title, encounter.values["notes"]

    def scope(self, audience: str, words: set[str]) -> Scope:
        """The names that this audience may know. Those not among `words` are left empty, and serve as hints."""
        names = SHARED if audience == "players" else SHARED + DM_ONLY
        own = {key: value for key, value in self.encounter.values.items() if key.startswith(("x-", "x_"))}
        scope = {name: getattr(self, name) if name in words else None for name in names} | own
        if audience == "players":
            if scope["statuses"]:
                scope["statuses"] = [status.changed(in_play=False) for status in self.statuses]
            return scope | (self.public if words & set(_CREATURES) else dict.fromkeys(_CREATURES))
        extras = [key for key, field in self.encounter.rules.encounter.items() if field.label]
        return {key: self.formulas[key] for key in (*extras, *self.encounter.rules.figures["encounter"])} | scope

    @cached_property
    def creatures(self) -> list[Record]:
        return views.creatures(self.encounter)

    @cached_property
    def party(self) -> list[Record]:
        return [view for view in self.creatures if view["pc"]]

    @cached_property
    def npcs(self) -> list[Record]:
        return [view for view in self.creatures if not view["pc"]]

    @cached_property
    def combatants(self) -> list[Record]:
        return [copy for view in self.creatures for copy in views.copies(view)]

    @cached_property
    def public(self) -> Record:
        return Record({name: list(map(views.public, getattr(self, name))) for name in _CREATURES})

    @cached_property
    def blank_pc(self) -> Record:
        return self._blank(pc=True)

    @cached_property
    def blank_npc(self) -> Record:
        return self._blank(pc=False)

    def _blank(self, pc: bool) -> Record:
        """A creature with no name and no figures, whose labels head a write-in row."""
        empty = read_record(None, self.encounter.rules.creature, self.report)
        figures = dict.fromkeys(self.encounter.rules.figures["creature"])
        view = views.creature_view(self.encounter, empty.changed(**figures, pc=pc), "muted")
        stats = [stat.changed(value=None) for stat in view["stats"]]
        return view.changed(label=None, mark=None, stats=stats, main=[stat for stat in stats if stat["main"]])

    @cached_property
    def cards(self) -> list[Record]:
        return [views.card_view(self.encounter, card) for card in self.encounter.cards]

    @cached_property
    def system(self) -> Record:
        return record(name=self.encounter.rules.name, credit=self.data["credit"], icon=self.data["icon"])

    @cached_property
    def credit(self) -> str | None:
        return srd.CREDIT if any(creature["srd"] for creature in self.formulas["creatures"]) else None

    @cached_property
    def round(self) -> Record:
        return record(**{key: fill(value, self.formulas) for key, value in self.data["round"].items()})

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
        phases = self._marked(filled(self.data["phases"], self.formulas), "phase")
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
    def groups(self) -> list[Record]:
        """Who can do what in each phase."""
        other = record(
            id=None,
            name="Actions",
            short="Actions",
            icon=self.encounter.theme.icons["phase"],
            color="ink",
            track=False,
            text=None,
        )
        groups = {phase["id"]: phase.changed(actors=[]) for phase in (*self.phases, other)}
        for view in self.creatures:
            by_phase: dict[Any, list[Record]] = {}
            for action in view["actions"]:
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
        statuses = self._marked(self.encounter.statuses, "status")
        applied = " ".join(as_text(action["applies"]) for action in self.formulas["actions"]).casefold()
        return [
            each.changed(
                count=usual if each["count"] is None else each["count"],
                in_play=as_text(each["name"]).casefold() in applied,
            )
            for each in statuses
        ]

    @cached_property
    def tiles(self) -> list[Record]:
        """A tile with no icon or colour takes those of the status or earlier tile that its name holds."""
        tiles = filled(self.data["tiles"], self.formulas)
        for tile in tiles:
            name = as_text(tile["name"]).casefold()
            like = [
                each for each in (*tiles, *self.statuses) if each["icon"] and as_text(each["name"]).casefold() in name
            ]
            same_kind = [each for each in like if (each.get("kind") == "Terrain") == (tile["kind"] == "Terrain")]
            for key in ("icon", "color"):
                tile[key] = tile[key] or next((each[key] for each in same_kind or like), None)
        return self._marked(tiles, "status")

    def _marked(self, items: list[Record], kind: str) -> list[Record]:
        palette, icon = cycle(self.encounter.theme.palette), self.encounter.theme.icons[kind]
        return [item.changed(color=item["color"] or next(palette), icon=item["icon"] or icon) for item in items]

    @cached_property
    def events(self) -> list[Record]:
        return sorted(self.encounter.values["events"], key=lambda event: event["round"])

    @cached_property
    def odds(self) -> Record:
        return odds_table(self.encounter, self.creatures, self.report)

    @cached_property
    def sign(self) -> Any:
        return fill(self.data["display"]["sign"], self.formulas)

    @cached_property
    def versus(self) -> list[Record]:
        return [each for each in filled(self.data["display"]["versus"], self.formulas) if each["value"] is not None]

    @cached_property
    def briefing(self) -> list[Record]:
        return filled(self.data["briefing"], self.formulas)

    @cached_property
    def rules(self) -> list[Record]:
        return [section for section in filled(self.data["rules"], self.formulas) if section["items"]]

    @cached_property
    def tables(self) -> list[Record]:
        return filled(self.data["tables"], self.formulas)

    @cached_property
    def kit(self) -> list[str]:
        return [aid["name"] for aid in filled(self.data["kit"], self.formulas)]

    @cached_property
    def _typed(self) -> dict[str, Where | None]:
        typed: dict[str, Where | None] = {}
        pending: list[Any] = [
            self.encounter.values,
            *self.formulas["creatures"],
            *self.encounter.cards,
            *self.encounter.statuses,
        ]
        for each in pending:
            for key, value in each.items():
                if isinstance(value, str) and not value.isascii():
                    typed.setdefault(value, each.place(key))
                elif isinstance(value, list):
                    pending += [item for item in value if isinstance(item, Record)]
        return typed

    def origin(self, text: str) -> Where | None:
        """The line on which the user typed this text, or the start of it."""
        odd = {character for character in text if not character.isascii()}
        held = (where for typed, where in self._typed.items() if odd & set(typed) and (typed in text or text in typed))
        return self._typed.get(text) or next(held, None)


def _comes_later(action: Record) -> bool:
    """Lair and legendary actions open the phase that they fall in."""
    return action["cost"] not in ("lair", "legendary")
