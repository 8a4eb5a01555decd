"""The shared views of one fight. Each is made when it is first asked for, so a deck pays for no hit table."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property

from printkit.diagnostics import Report
from printkit.model.evening import Evening
from printkit.model.fight import BaseFight, Fight, PublicFight
from printkit.present.arrange.actions import hazard_view
from printkit.present.arrange.cards import deck_views
from printkit.present.arrange.context import Context
from printkit.present.arrange.creatures import blank_view, copies_of, creature_views
from printkit.present.arrange.known import known
from printkit.present.views.actions import CardView, HazardView
from printkit.present.views.creatures import BlankView, CopyView, CreatureView, KnownCast


class FightViews(ABC):
    """The views that every side of a fight has: the true one, and those that players see."""

    # Where players see the creatures, their order must owe nothing to the place of a secret in the file.
    _in_players_order = False

    def __init__(self, evening: Evening, fight: BaseFight, report: Report) -> None:
        self.fight, self.report = fight, report
        self.rules, self.theme, self.words = evening.rules, evening.theme, evening.words
        self.context = Context(self.rules, self.theme, self.words, fight.scope)

    @cached_property
    @abstractmethod
    def public(self) -> PublicViews:
        """The same fight as players know it at its start."""

    @cached_property
    def creatures(self) -> list[CreatureView]:
        """One for each of `fight.creatures`."""
        return creature_views(self.context, self.fight)

    @cached_property
    def party(self) -> list[CreatureView]:
        return [view for view in self.creatures if view.creature.pc]

    @cached_property
    def npcs(self) -> list[CreatureView]:
        npcs = [view for view in self.creatures if not view.creature.pc]
        return sorted(npcs, key=lambda view: view.place_seen) if self._in_players_order else npcs

    @cached_property
    def copies(self) -> list[CopyView]:
        copies = [copy for view in self.creatures for copy in copies_of(view)]
        if self._in_players_order:
            copies.sort(key=lambda copy: (copy.entry.place_seen, copy.number or 0))
        return copies

    @cached_property
    def cast(self) -> KnownCast:
        """Every creature of this very fight, by the name and the look that players know."""
        party, npcs, copies = (tuple(map(known, each)) for each in (self.party, self.npcs, self.copies))
        return KnownCast(party=party, npcs=npcs, combatants=copies)

    @cached_property
    def cards(self) -> list[CardView]:
        return list(deck_views(self.context, self.fight))

    @cached_property
    def blank_pc(self) -> BlankView:
        return blank_view(self.context, self.fight.rules.blank_pc.value)

    @cached_property
    def blank_npc(self) -> BlankView:
        return blank_view(self.context, self.fight.rules.blank_npc.value)


class PublicViews(FightViews):
    """A fight as players know it at its start. Nothing here leads to a secret."""

    fight: PublicFight
    _in_players_order = True

    @cached_property
    def public(self) -> PublicViews:
        return self


class TrueViews(FightViews):
    """A fight as the DM knows it."""

    fight: Fight

    def __init__(self, evening: Evening, fight: Fight, report: Report) -> None:
        super().__init__(evening, fight, report)
        self.evening = evening

    @cached_property
    def public(self) -> PublicViews:
        return PublicViews(self.evening, self.fight.public, self.report)

    @property
    def for_players(self) -> PublicViews | ShownViews:
        """What a template for players, or their side of a piece, is made from."""
        return self.public

    @cached_property
    def shown(self) -> ShownViews:
        return ShownViews(self, self.fight)

    @cached_property
    def unmasked(self) -> ShownViews:
        return ShownViews(self, self.fight.unmasked)

    @cached_property
    def opening(self) -> OpeningViews:
        return OpeningViews(self, self.fight.at_start)

    @cached_property
    def in_sight(self) -> list[tuple[CreatureView, list[CopyView]]]:
        """Each entry that has copies in sight at the start, with those copies."""
        found = []
        for view in self.creatures:
            pairs = zip(copies_of(view), self.fight.copies[view.creature], strict=True)
            if copies := [each for each, copy in pairs if not copy.is_secret]:
                found.append((view, copies))
        return found

    @cached_property
    def hazards(self) -> list[HazardView]:
        return [hazard_view(self.context, self.fight.hazard_owner, hazard) for hazard in self.fight.hazards]


class ShownViews(TrueViews):
    """A fight whose every creature players are shown, for the pieces that the DM holds back."""

    _in_players_order = True

    def __init__(self, true: TrueViews, fight: Fight) -> None:
        super().__init__(true.evening, fight, true.report)
        self.public = true.public
        if fight.scope is true.fight.scope:
            self.context = true.context

    @cached_property
    def cards(self) -> list[CardView]:
        """A deck that lies in the open has no second version to hold back."""
        decks = [(fight.cards, [pc.action_cards for pc in fight.party]) for fight in (self.fight, self.public.fight)]
        return self.public.cards if decks[0] == decks[1] else super().cards

    @property
    def for_players(self) -> ShownViews:
        return self


class OpeningViews(ShownViews):
    """Those who are in sight at the start, for the pieces that stand in the open. A name has one tent here."""
