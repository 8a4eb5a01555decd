"""The names that templates can use: one set for players, and one for the DM.

To give templates a new name, add a method with `@template_name` to the set of those who may know it, and run
`make reference`, which puts its docstring in the manual. The method runs only if a template asks, so it imports its
aid's module itself.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from inspect import getmembers_static
from typing import TYPE_CHECKING, TypeVar

from printkit.formulas import OnDemand, Scope
from printkit.frozen import replace
from printkit.model.action import Card
from printkit.model.fight import Fight
from printkit.model.rules_in_play import (
    Event,
    Line,
    PartyFigure,
    Phase,
    ReferenceTable,
    Round,
    RuleSection,
    Status,
    Tile,
)
from printkit.present.arrange.creatures import credit_for
from printkit.present.arrange.known import without_stand_alones
from printkit.present.arrange.phases import phase_groups, phase_track
from printkit.present.fight_views import FightViews, OpeningViews, TrueViews
from printkit.present.views.actions import CardView, HazardView
from printkit.present.views.creatures import BlankView, CopyView, CreatureView, KnownCast, KnownCreature
from printkit.present.views.figures import Displayed
from printkit.present.views.rules import DifficultyView, PhaseGroup, Stop, StretchView, SystemView
from printkit.schema.keyed import plain
from printkit.schema.record import Record

if TYPE_CHECKING:
    from printkit.present.aids.area_templates import AreaTemplate
    from printkit.present.aids.battle_map import MapSheetView, MapView
    from printkit.present.aids.cheat_sheet import CheatSheet
    from printkit.present.aids.curses import Curse
    from printkit.present.aids.fold_out import FoldOut
    from printkit.present.aids.hero_cards import HeroCard
    from printkit.present.aids.hit_table.sheet import HitSheet
    from printkit.present.aids.level_sheet import LevelBlock
    from printkit.present.aids.order_track import OrderTrackView
    from printkit.present.aids.party_sheet import PartySheet
    from printkit.present.aids.round_tracker import RoundSheet
    from printkit.present.aids.screen.panel import Panel
    from printkit.present.aids.spell_cards import SlotCard, SpellCard
    from printkit.present.aids.stat_cards import StatCard
    from printkit.present.aids.status_keys import StatusKey
    from printkit.present.aids.tents import Tent

_Value = TypeVar("_Value")
PanelsOption = str | Sequence[object] | Mapping[str, object] | None  # as the user wrote it
_ONE_SHEET = 1, 540.0


class template_name(cached_property[_Value]):
    """A name for templates. A rule set's own key or figure of that name wins, so a new name breaks no rule set."""


class reserved_name(template_name[_Value]):
    """A name for templates that no rule set can take."""


class SharedNames:
    """What every template may know of the fight that it is given."""

    def __init__(self, views: FightViews) -> None:
        self.views, self.fight = views, views.fight

    @classmethod
    def listed(cls) -> dict[str, template_name[object]]:
        return dict(getmembers_static(cls, lambda member: isinstance(member, template_name)))

    def scope(self) -> Scope:
        """The names as formulas read them, with the rule set's and the user's own."""
        listed = self.listed()
        names: Scope = {name: OnDemand(partial(self._by_key, each)) for name, each in listed.items()}
        figures = {
            key: value for key, value in self._figures().items() if not isinstance(listed.get(key), reserved_name)
        }
        return {**names, **figures, **self.fight.own_keys}

    def _by_key(self, name: template_name[object]) -> object:
        return plain(name.__get__(self))

    def _figures(self) -> Mapping[str, object]:
        return {}

    @reserved_name
    def system(self) -> SystemView:
        """The game that is played."""
        rules = self.views.rules
        credit = " ".join(filter(None, (rules.credit, rules.rulings))) or None
        return SystemView(name=rules.name, credit=credit, rulings=rules.rulings, icon=rules.icon)

    @reserved_name
    def options(self) -> Record:
        """The value of each option that the rule set declares."""
        return self.fight.options

    @reserved_name
    def rounds(self) -> int:
        """How many rounds the tracker counts."""
        return self.fight.rounds

    @reserved_name
    def stretches(self) -> list[StretchView]:
        """The runs of rounds, such as Cycles."""
        return [StretchView(name=each.name, rounds=each.numbers) for each in self.fight.rules.stretches.value]

    @reserved_name
    def heads(self) -> int:
        """How many combatants there are, or 8 in a blank kit."""
        return self.fight.heads

    @reserved_name
    def round(self) -> Round:
        """How a round runs."""
        return self.fight.rules.round.value

    @reserved_name
    def phases(self) -> Sequence[Phase]:
        """The steps of a round, in order."""
        return self.fight.rules.phases.value

    @reserved_name
    def stops(self) -> list[Stop]:
        """The places on the phase track."""
        return phase_track(self.round, self.phases, self.views.words)

    @reserved_name
    def tiles(self) -> Sequence[Tile]:
        """The zones' tiles and the terrain tokens."""
        return self.fight.rules.tiles.value

    @reserved_name
    def sign(self) -> Displayed:
        """What the stand-up sign shows."""
        return self.fight.rules.sign.value

    @reserved_name
    def cards(self) -> list[CardView]:
        """The fight's cards, and those that the rule set makes of the PCs' actions."""
        return self.views.cards

    @reserved_name
    def blank_pc(self) -> BlankView:
        """A PC with no name and no figures, for a row to write in."""
        return self.views.blank_pc

    @reserved_name
    def areas(self) -> list[AreaTemplate]:
        """Each size of area in the fight, once."""
        from printkit.present.aids.area_templates import area_templates

        return area_templates(self.fight, self.views.words.areas, self.views.report)

    @reserved_name
    def spell_decks(self) -> list[SlotCard | SpellCard]:
        """Each caster's card of slots, followed by their spells."""
        from printkit.present.aids.spell_cards import deck

        return [card for pc in self.views.party for card in deck(self.views, pc)]

    @template_name
    def hero_cards(self) -> list[HeroCard]:
        """A card for each PC, and for each of its forms, companions and summoned creatures."""
        from printkit.present.aids.hero_cards import hero_cards

        return hero_cards(self.views)

    @template_name
    def item_cards(self) -> list[CardView]:
        """The cards of what the PCs carry. None has a curse."""
        from printkit.present.aids.item_cards import item_cards

        return list(item_cards(self.views))

    @template_name
    def item_spells(self) -> list[CardView]:
        """The cards of the spells that any item casts."""
        from printkit.present.aids.item_cards import item_spells

        return list(item_spells(self.views))

    @template_name
    def level_sheet(self) -> list[LevelBlock]:
        """A block of the level sheet for each PC."""
        from printkit.present.aids.level_sheet import level_sheet

        return level_sheet(self.views)

    @template_name
    def extra_tokens(self) -> list[KnownCreature]:
        """The tokens for the PCs' larger forms, and for what their spells summon."""
        from printkit.present.aids.creature_tokens import extra_tokens

        return list(extra_tokens(self.views))

    @template_name
    def battle_map(self) -> MapView | None:
        """The map, or none unless there is just one."""
        if len(maps := self.fight.maps) != 1:
            return None
        from printkit.present.aids.battle_map import map_view

        return map_view(maps[0])

    @template_name
    def map_sheets(self) -> list[MapSheetView]:
        """The sheets of every map."""
        from printkit.present.aids.battle_map import map_sheets

        return map_sheets(self.fight)

    @template_name
    def round_sheet(self) -> RoundSheet:
        """The rows and columns of the round tracker's grid."""
        from printkit.present.aids.round_tracker import round_sheet

        return round_sheet(self.views.public)

    @template_name
    def order_track(self) -> OrderTrackView | None:
        """The order track, or none if the rule set has no track."""
        from printkit.present.aids.order_track import order_track_view

        return order_track_view(self.views)


class PlayerNames(SharedNames):
    """The names of a template for `players`. Its creatures are those that players know, which have no secrets."""

    def __init__(self, views: TrueViews) -> None:
        super().__init__(views.for_players)

    @reserved_name
    def party(self) -> Sequence[KnownCreature]:
        """The PCs."""
        return self.views.cast.party

    @reserved_name
    def npcs(self) -> Sequence[KnownCreature]:
        """The foes and allies, one for each entry."""
        return self.views.cast.npcs

    @reserved_name
    def combatants(self) -> Sequence[KnownCreature]:
        """The PCs and NPCs, one for each copy."""
        return without_stand_alones(self.views.cast.combatants)

    @template_name
    def present(self) -> Sequence[KnownCreature]:
        """The copies that are in sight at the start."""
        return self.views.public.cast.combatants

    @template_name
    def present_npcs(self) -> Sequence[KnownCreature]:
        """The entries of NPCs that are in sight at the start."""
        return self.views.public.cast.npcs

    @reserved_name
    def statuses(self) -> list[Status]:
        """The statuses. None is marked as in play, which would tell what the foes can do."""
        return [replace(status, in_play=False) for status in self.fight.rules.statuses.value]

    @template_name
    def status_keys(self) -> list[StatusKey]:
        """The key to the status tokens in the open, and then the key to those that are held back."""
        from printkit.present.aids.status_keys import status_keys

        return status_keys(self.views, self.views.public)


class DmNames(SharedNames):
    """The names of a template for the `dm` or for `both`. `options` are the aid's, and `sheets` is how many a
    fold-out takes, with the width of each.
    """

    views: TrueViews
    fight: Fight

    def __init__(self, views: TrueViews, options: Record | None = None, sheets: tuple[int, float] = _ONE_SHEET) -> None:
        super().__init__(views)
        self._aid_options, self._sheets = options or Record(), sheets

    def _figures(self) -> Mapping[str, object]:
        return self.fight.figures

    @reserved_name
    def statuses(self) -> Sequence[Status]:
        """The rule set's statuses and the user's own."""
        return self.fight.rules.statuses.value

    @reserved_name
    def title(self) -> str | None:
        """The fight's title."""
        return self.fight.title

    @reserved_name
    def notes(self) -> str | None:
        """The fight's notes."""
        return self.fight.notes

    @reserved_name
    def events(self) -> Sequence[Event]:
        """What happens in which round."""
        return self.fight.events

    @reserved_name
    def odds(self) -> Record:
        """For copies of the first release's hit table."""
        from printkit.migrations.odds_table import odds_table
        from printkit.present.aids.hit_table.odds import Odds

        return odds_table(Odds(self.views))

    @reserved_name
    def groups(self) -> list[PhaseGroup]:
        """Who can do what in each phase."""
        return phase_groups(self.views.context, self.phases, self.views.creatures)

    @reserved_name
    def briefing(self) -> Sequence[Line]:
        """The rule set's lines about this fight, for the cheat sheet."""
        return self.fight.rules.briefing.value

    @reserved_name
    def rules(self) -> Sequence[RuleSection]:
        """The rule set's rules, in sections."""
        return self.fight.rules.sections.value

    @reserved_name
    def tables(self) -> Sequence[ReferenceTable]:
        """The rule set's small tables."""
        return self.fight.rules.tables.value

    @reserved_name
    def credit(self) -> str | None:
        """The credit of each library that the creatures, their spells and the curses come from."""
        items = (card.in_truth for card in self.fight.cards_in_play)
        return credit_for(self.fight.creatures, [item for item in items if item.curse])

    @reserved_name
    def versus(self) -> Sequence[PartyFigure]:
        """The party's figures to print beside the NPCs'."""
        return self.fight.rules.versus.value

    @reserved_name
    def party(self) -> list[CreatureView]:
        """The PCs."""
        return self.views.party

    @reserved_name
    def npcs(self) -> list[CreatureView]:
        """The foes and allies, one for each entry."""
        return self.views.npcs

    @reserved_name
    def combatants(self) -> list[CopyView]:
        """The PCs and NPCs, one for each copy."""
        return self.views.copies

    @template_name
    def present(self) -> list[CopyView]:
        """The copies that are in sight at the start."""
        return [copy for _, copies in self.views.in_sight for copy in copies]

    @template_name
    def present_npcs(self) -> list[CreatureView]:
        """The entries of NPCs that are in sight at the start."""
        return [view for view, _ in self.views.in_sight if not view.creature.pc]

    @reserved_name
    def public(self) -> KnownCast:
        """The creatures as players know them, for their side of a piece. On a piece that is held back, that is all."""
        return self.views.for_players.cast

    @reserved_name
    def blank_npc(self) -> BlankView:
        """An NPC with no name and no figures, for a row to write in."""
        return self.views.blank_npc

    @template_name
    def hazards(self) -> list[HazardView]:
        """The traps and other dangers."""
        return self.views.hazards

    @template_name
    def treasure(self) -> Sequence[Card]:
        """What there is to win."""
        return self.fight.treasure

    @template_name
    def curses(self) -> list[Curse]:
        """What the items' cards do not say."""
        from printkit.present.aids.curses import curses

        return curses(self.fight, self.views.words.items)

    @template_name
    def difficulty(self) -> DifficultyView | None:
        """How hard the fight is, or none if it has no rating."""
        if (rated := self.fight.difficulty) is None:
            return None
        return DifficultyView(
            xp=rated.xp, adjusted_xp=rated.adjusted_xp, rating=rated.rating, thresholds=rated.thresholds
        )

    @reserved_name
    def turns(self) -> list[Tent]:
        """Each place in the order of play."""
        from printkit.present.aids.tents import tents

        by_kind = self.round.groups
        found = tents(self.views.copies, self.views.words, by_kind)
        return [tent for tent in found if tent.leads] if by_kind and isinstance(self.views, OpeningViews) else found

    @reserved_name
    def turns_each(self) -> list[Tent]:
        """The order of play with a place for each copy, even where a kind shares one."""
        from printkit.present.aids.tents import tents

        return tents(self.views.copies, self.views.words, by_kind=False)

    @template_name
    def run_sheet(self) -> CheatSheet:
        """What the cheat sheet lays out."""
        from printkit.present.aids.cheat_sheet import cheat_sheet

        return cheat_sheet(self.views)

    @template_name
    def party_sheet(self) -> PartySheet:
        """What the party sheet lays out."""
        from printkit.present.aids.party_sheet import party_sheet

        return party_sheet(self.views)

    @template_name
    def hit_sheet(self) -> HitSheet:
        """What the hit table lays out."""
        from printkit.present.aids.hit_table.sheet import hit_sheet

        return hit_sheet(self.views)

    @template_name
    def stat_cards(self) -> list[StatCard]:
        """A card for each kind of NPC."""
        from printkit.present.aids.stat_cards import stat_cards

        return stat_cards(self.views)

    @template_name
    def screen(self) -> list[Panel]:
        """The panels of the screen."""
        from printkit.present.aids.screen.panels import screen_panels

        return screen_panels(self.views, self._aid_options.get("panels"), self._aid_options.get("outside"))

    @template_name
    def fold_out(self) -> FoldOut:
        """What the fold-out lays out."""
        from printkit.present.aids.fold_out import fold_out

        return fold_out(self.views, *self._sheets)
