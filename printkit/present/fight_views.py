"""The shared views of one fight. Each is made when it is first asked for, so a deck pays for no hit table."""

from __future__ import annotations

from functools import cached_property

from printkit.diagnostics import Report
from printkit.model.creature import creature_of
from printkit.model.evening import Evening
from printkit.model.fight import Fight
from printkit.present.arrange.actions import hazard_view
from printkit.present.arrange.cards import card_view
from printkit.present.arrange.context import Context
from printkit.present.arrange.creatures import blank_view, copies_of, creature_views
from printkit.present.arrange.known import known
from printkit.present.plan import Plan
from printkit.present.views.actions import CardView, HazardView
from printkit.present.views.creatures import BlankView, CopyView, CreatureView, KnownCast
from printkit.resolve.sight import public_fight
from printkit.schema.fields import read_record


class FightViews:
    """A fight as the DM knows it."""

    is_opening = False  # it is for the pieces that stand there from the start, where a name has one tent

    def __init__(self, evening: Evening, fight: Fight, report: Report) -> None:
        self.evening, self.fight, self.report = evening, fight, report
        self.rules, self.theme, self.words = evening.rules, evening.theme, evening.words
        self.context = Context(self.rules, self.theme, self.words, fight.scope)
        self.old = Plan(evening, fight, report)

    @cached_property
    def creatures(self) -> list[CreatureView]:
        """One for each of `fight.creatures`."""
        return creature_views(self.context, self.fight)

    @cached_property
    def party(self) -> list[CreatureView]:
        return [view for view in self.creatures if view.creature.pc]

    @cached_property
    def npcs(self) -> list[CreatureView]:
        return [view for view in self.creatures if not view.creature.pc]

    @cached_property
    def copies(self) -> list[CopyView]:
        return [copy for view in self.creatures for copy in copies_of(view)]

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
    def cards(self) -> list[CardView]:
        return [card_view(self.context, card) for card in self.fight.cards]

    @cached_property
    def hazards(self) -> list[HazardView]:
        return [hazard_view(self.context, self.fight.hazard_owner, hazard) for hazard in self.fight.hazards]

    def _blank(self, pc: bool) -> BlankView:
        empty = read_record(None, self.rules.creature, self.report)
        figures = dict.fromkeys(self.rules.figures.creature)
        return blank_view(
            self.context, creature_of(empty.changed(**figures, pc=pc), self.rules.creature, self.rules.action)
        )

    @cached_property
    def blank_pc(self) -> BlankView:
        return self._blank(True)

    @cached_property
    def blank_npc(self) -> BlankView:
        return self._blank(False)

    @cached_property
    def public(self) -> ShownViews:
        """The fight as players know it at its start."""
        return ShownViews(self.evening, public_fight(self.fight, self.rules), self.report, None)

    @property
    def shown(self) -> ShownViews:
        """What a template for players is made from."""
        return self.public


class ShownViews(FightViews):
    """A fight with no creature out of sight: the public one, or one for the pieces that the DM holds back."""

    def __init__(
        self, evening: Evening, fight: Fight, report: Report, public: ShownViews | None, is_opening: bool = False
    ) -> None:
        super().__init__(evening, fight, report)
        self.public, self.is_opening = public or self, is_opening

    @property
    def shown(self) -> ShownViews:
        return self

    @cached_property
    def npcs(self) -> list[CreatureView]:
        """In an order that owes nothing to the place of a secret in the file."""
        return sorted(super().npcs, key=lambda view: view.place_seen)

    @cached_property
    def copies(self) -> list[CopyView]:
        return sorted(super().copies, key=lambda copy: (copy.entry.place_seen, copy.number or 0))

    @cached_property
    def cast(self) -> KnownCast:
        party, npcs, copies = (tuple(map(known, each)) for each in (self.party, self.npcs, self.copies))
        return KnownCast(party=party, npcs=npcs, combatants=copies)
