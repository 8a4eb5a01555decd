"""The creatures that a PC's player runs besides the PC: its `forms`, its `companions` and what its spells summon."""

from __future__ import annotations

import re
from collections.abc import Iterator

from printkit import limits
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.formulas import as_text
from printkit.model.module import Written
from printkit.read.entry_lists import ListedEntry
from printkit.read.library.name_index import Index, shorthand
from printkit.read.short_forms import listed_entries, name_of
from printkit.read.sources import Sources
from printkit.resolve.creatures import CreatureResolver
from printkit.resolve.numbering import number
from printkit.resolve.pencil import leave_blanks_in_form, let_companion_grow
from printkit.schema import values
from printkit.schema.fields import keep_as_text
from printkit.schema.nodes import as_list, mapping, scalar, where_of
from printkit.schema.record import Record

_BETWEEN_NAMES = re.compile(r"[,;\n]")


def retinue_of(pc: Record) -> list[Record]:
    return [*pc.get("_forms", ()), *pc.get("_companions", ()), *pc.get("_summons", ())]


class RetinueResolver:
    """Gives each PC its retinue. Those records are for its cards, and owe nothing to who else is in the fight."""

    def __init__(self, resolver: CreatureResolver, sources: Sources, report: Report) -> None:
        self._resolver, self._sources, self._rules, self._report = resolver, sources, sources.rules, report

    def add_to(self, party: list[Record]) -> list[Record]:
        """Returns the companions once more, as allies for the fight."""
        allies: list[Record] = []
        for pc in party:
            with self._report.catching(pc.where):
                pc["_forms"] = [self._as_form(form, pc) for form in self._creatures(self._entries(pc, "forms"))]
                companions = self._entries(pc, "companions")
                pc["_companions"] = [self._for_a_card(each) for each in self._companions(companions)]
                pc["_summons"] = [each for spell in self._spells(pc) for each in self._summoned(spell, pc)]
                allies += (self._as_ally(each, pc) for each in self._companions(companions))
        return allies

    def tell_of_misplaced_keys(self, others: list[Record], cards: list[Record]) -> None:
        """Only a PC has a player to hand the cards to."""
        for creature in others:
            for key in (key for key in ("forms", "companions") if self._states(creature, key)):
                cause = Fault(f"{quoted(creature['name'])} is no PC", "list those creatures under `npcs:`")
                named = (name_of(each, self._rules.creature) or as_text(each) for each in as_list(creature[key]))
                keep_as_text(creature, key, ", ".join(named), cause, self._report)
        for card in (*cards, *(spell for creature in others for spell in self._spells(creature))):
            if card.get("summons") and "summons" not in self._rules.card.declared:
                cause = Fault("only a PC's spell brings a creature's card", "list the creature under `npcs:`")
                keep_as_text(card, "summons", ", ".join(card["summons"]), cause, self._report)

    def _states(self, creature: Record, key: str) -> bool:
        return bool(creature[key]) and key not in self._rules.creature.declared

    def _spells(self, caster: Record) -> list[Record]:
        return caster["spells"] if self._rules.has_spells and "summons" not in self._rules.card.declared else []

    def _creatures(self, entries: list[object]) -> list[Record]:
        creatures = self._resolver.creatures(map(ListedEntry, entries), are_pcs=False)
        self.tell_of_misplaced_keys(creatures, [])
        return creatures

    def _companions(self, entries: list[object]) -> list[Record]:
        companions = self._creatures(entries)
        for companion in companions:
            let_companion_grow(companion, self._rules, self._resolver.occasion(is_pc=True).in_pencil)
        return companions

    def _entries(self, pc: Record, key: str) -> list[object]:
        """A name that no book has prints as text, since a sheet may have had such a column of its own."""
        if not self._states(pc, key):
            return []
        entries: list[object] = []
        for entry in self._spelt_out(listed_entries(pc[key], "npcs", self._rules), pc.place(key), key):
            if isinstance(entry, str) and (cause := self._no_such_creature(entry, [])):
                keep_as_text(pc, key, entry, cause, self._report)
            else:
                entries.append(self._by_its_name(entry))
        return entries

    def _spelt_out(self, listed: list[object], where: Where | None, key: str) -> list[object]:
        """`Wolf, Owl` is two creatures."""
        entries: list[object] = []
        for entry in listed:
            if isinstance(entry, str) and not self._sources.has_creature(entry):
                place = where_of(entry) or where or Where("")
                entries += [scalar(n.strip(), place) for n in _BETWEEN_NAMES.split(entry) if not values.is_blank(n)]
            else:
                entries.append(entry)
        if len(entries) > limits.RETINUE:
            raise Fault(f"{key}: {len(entries):,} are over the limit of {limits.RETINUE}", "list fewer", where)
        return entries

    def _by_its_name(self, entry: object) -> object:
        """`{name: Wolf, hp: 15}` starts from the wolf."""
        if isinstance(entry, dict):
            keys = {self._rules.creature.key_for(key): value for key, value in entry.items()}
            if "from" not in keys and isinstance(name := keys.get("name"), str) and self._sources.has_creature(name):
                return mapping(where_of(entry) or Where(""), {**entry, "from": name})
        return entry

    def _counted(self, typed: str) -> Written:
        entry: Written = shorthand(typed, self._rules.creature.key_for, self._sources.has_creature)
        return entry

    def _no_such_creature(self, typed: str, other_names: list[str]) -> Fault | None:
        if self._sources.has_creature(name := self._counted(typed)["from"]):
            return None
        known = [*self._sources.bestiary.names, *self._sources.libraries.names("creatures")]
        hint = suggest(name, other_names or known, *(() if other_names else ("see `printkit list monsters`",)))
        return Fault(f"there is no creature called {quoted(name)}", hint)

    def _summoned(self, spell: Record, pc: Record) -> Iterator[Record]:
        if not spell["summons"]:
            return
        module, occasion, own = self._rules.module, self._resolver.occasion(is_pc=True), Index()
        for block in module.creatures_of_spell(spell, pc, occasion):
            own.add(block["name"], self._rules.reworded(block))
        where = spell.place("summons") or Where("")
        for typed in self._spelt_out([scalar(name, where) for name in spell["summons"]], where, "summons"):
            entry = self._counted(str(typed))
            if block := own.find(entry["from"]):
                entry = {**block, "count": entry.get("count")}
            elif cause := self._no_such_creature(str(typed), own.names):
                keep_as_text(spell, "summons", str(typed), cause, self._report)
                continue
            for creature in self._creatures([mapping(where, entry)]):
                module.finish_summoned(creature, spell, occasion)
                creature.update(summoned_by=spell["name"], _slot_level=spell["level"] if block else None)
                creature["_credits"] = creature.get("_credits") or spell.get("_credits", ())
                yield self._for_a_card(creature)

    def _as_form(self, form: Record, pc: Record) -> Record:
        if form["notes"]:
            pc["notes"] = "\n".join(filter(None, [pc["notes"], f"{form['name']}: {form['notes']}"]))
        self._rules.module.take_form(form, pc, self._resolver.occasion(is_pc=True))
        leave_blanks_in_form(form)
        return self._for_a_card(form.changed(count=1)).changed(pc=True, ally=False)

    def _for_a_card(self, creature: Record) -> Record:
        creature.update(ally=True, notes=None, has_player=True)
        number([], [creature], self._rules.creature)
        return creature

    def _as_ally(self, companion: Record, pc: Record) -> Record:
        """It comes with its PC, unless it says otherwise."""
        if not {"arrives", "hidden"} & (companion.places.keys() | self._rules.creature.declared):
            companion.update(arrives=pc["arrives"], hidden=pc["hidden"])
        return companion.changed(ally=True, companion_of=pc["name"])
