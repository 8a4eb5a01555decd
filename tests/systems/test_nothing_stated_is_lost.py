"""Every key that a system accepts gets a telltale value, which some page of the usual kit or a message must repeat.

A value that is no text, such as a flag or a figure that only feeds a formula, must change a page instead.
"""

import json
import random
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import pytest
from paper import ROOT, SYSTEMS, squeezed

from printkit import pipeline
from printkit.art import drawing
from printkit.files.filesystem import MemoryFiles
from printkit.model.aids import AidRequest
from printkit.schema.keys import HAZARD
from printkit.typeset.pieces.cache import TypesetCache

# These keys state nothing themselves: they say where other values come from, or which to drop.
SOURCES = {"if_unknown", "from", "from+", "from_if_known", "written_for", "actions-", "traits-", "spells-"}
# These hold entries, whose own keys are each tried.
LISTS = {"actions", "actions+", "traits", "traits+"}
# `utility` only shortens a spell in an NPC's list, and `scs` takes a sheet's initiative but has no use for one.
# `for_player` only moves a trait's text to the hero card.
UNPRINTED = {"trait's for_player", "card's utility", "scs: npc's initiative", "scs: pc's initiative"}
BY_KEY = {"slots": [0, 0, 7], "recharge": 3, "per_slot": "3d4", "arrives": 7, "position": 1}
BY_TYPE = {"flag": True, "icon": "game:acorn", "color": "#123456", "path": "face.png", "level": 7}
PICTURE = (ROOT / "tests" / "typeset" / "pictures" / "ac-sign.png").read_bytes()
LIKELY_AIDS = ["cheat-sheet", "ability-cards", "hero-cards"]
OWN_SYSTEM = """
version: 2
stats: {hp: number, grit: number, oath: text, guard: {type: numbers, open: true}}
action_stats: {heat: number, omen: text}
keys: {weather: text}
display: {stats: [{label: Grit, value: grit, side: party}], roll: none, damage: none, dice: none, tags: []}
"""


@dataclass
class Probe:
    holder: str
    values: dict
    telltales: dict  # the text to find, by key; none where the value is no text


class Telltales:
    def __init__(self, seed, phase):
        self.by_key = {**BY_KEY, "phase": phase}
        self.random = random.Random(seed)
        self.numbers = count(self.random.randrange(3000, 5000), 7)

    def word(self):
        return "Zq" + "".join(self.random.choices("bcdfghklmnprstvw", k=5))

    def value(self, key, field):
        """A value for the field, and the text by which to know it on paper."""
        if key in self.by_key or field.type in BY_TYPE:
            return self.by_key.get(key, BY_TYPE.get(field.type)), None
        if field.type == "choice" and key != "per":
            return [each for each in field.choices.values() if each != field.default][-1], None
        if field.type in ("number", "numbers"):
            number = next(self.numbers)
            number, text = (number, str(number)) if field.most > 10_000 else (min(field.most, 3), None)
            return (number if field.type == "number" else {next(iter(field.choices.values()), "fire"): number}), text
        if field.type == "dice":
            return f"1d4 {(word := self.word().lower())}", word
        if key in ("spells", "spells+"):
            return [{"name": (word := self.word()), "text": "It sparks."}], word
        if field.type == "records":
            parts = {name: self.value(name, inner) for name, inner in field.of.items()}
            texts = [text for name, (_, text) in parts.items() if text and field.of[name].type != "number"]
            return [{name: value for name, (value, _) in parts.items()}], " ".join(texts) or None
        return (word := self.word()), word

    def probe(self, holder, keys, chosen):
        pairs = {key: self.value(key, keys[key]) for key in chosen}
        values = {key: value for key, (value, _) in pairs.items()}
        return Probe(holder, values, {key: text for key, (_, text) in pairs.items()})


def keys_by_holder(rules):
    own = {key: rules.encounter[key] for key in sorted(rules.encounter.declared)}
    holders = {
        **{"npc": rules.creature, "pc": rules.creature, "action": rules.action, "pc's action": rules.action},
        **{"trait": rules.creature["traits"].of, "card": rules.card, "hazard": HAZARD.plus(rules.action), "own": own},
    }
    left = SOURCES | LISTS | {"name"}
    return {holder: {key: keys[key] for key in keys if key not in left} for holder, keys in holders.items()}


def encounter(system, probes):
    def entries(holder):
        return [{"name": f"Thing {n}", **each.values} for n, each in enumerate(probes) if each.holder == holder]

    foe = {"name": "Foe", "actions": [{"name": "Poke", "damage": 1}, *entries("action")], "traits": entries("trait")}
    hero = {"name": "Hero", "actions": entries("pc's action")}
    own = {key: value for each in probes if each.holder == "own" for key, value in each.values.items()}
    lists = {"party": [hero, *entries("pc")], "npcs": [foe, *entries("npc")], "hazards": entries("hazard")}
    return {"system": system, **lists, "cards": entries("card"), **own}


def words_in(items):
    for item in items or ():
        if isinstance(item, drawing.Group):
            yield from words_in(item.items)
        elif isinstance(item, drawing.Text):
            yield item.text


class Press:
    """Builds small fights in memory, one aid at a time."""

    def __init__(self, system, files):
        self.system, self.files = system, {"face.png": PICTURE, **files}
        self.cache, self.plain = TypesetCache(MemoryFiles(self.files)), {}

    def load(self, probes):
        text = json.dumps(encounter(self.system, probes))
        return pipeline.load(Path("fight.yaml"), MemoryFiles({"fight.yaml": text, **self.files}))

    def everything_said(self, probes):
        kit = pipeline.make(self.load(probes), cache=self.cache)
        printed = (words for piece in kit.pieces for side in (piece.front, piece.back) for words in words_in(side))
        return squeezed(" ".join((*printed, *map(str, kit.diagnostics))))

    def look_of(self, evening, aid):
        only = replace(evening, aids=replace(evening.aids, flagged=(AidRequest(aid),)))
        return [piece.fingerprint for piece in pipeline.make(only, cache=self.cache).pieces]

    def shows(self, probe, key):
        """Whether some page or message is different for this key."""
        without = Probe(probe.holder, {name: value for name, value in probe.values.items() if name != key}, {})
        known = probe.holder, json.dumps(without.values)
        if known not in self.plain:
            self.plain[known] = self.load([without]), {}
        stated, (plain, looks) = self.load([probe]), self.plain[known]
        if len(stated.diagnostics) > len(plain.diagnostics):
            return True
        for aid in sorted(stated.usual_kit(), key=lambda aid: [*LIKELY_AIDS, aid].index(aid)):
            if aid not in looks:
                looks[aid] = self.look_of(plain, aid)
            if self.look_of(stated, aid) != looks[aid]:
                return True
        return False


def assert_nothing_is_lost(system, files=()):
    """Each key is tried alone, and the texts also in random company."""
    press = Press(system, dict(files))
    plain_fight = press.load([])
    telltales = Telltales(system, phase=plain_fight.fights[0].rules.phases.value[-1].id)
    holders = keys_by_holder(plain_fight.rules)
    alone = [telltales.probe(holder, keys, [key]) for holder, keys in holders.items() for key in keys]
    texts = [probe for probe in alone if any(probe.telltales.values())]
    for holder in ("action", "trait", "card", "hazard"):
        plain = [key for key, field in holders[holder].items() if field.type in ("text", "prose") and key != "phase"]
        texts += [telltales.probe(holder, holders[holder], telltales.random.sample(plain, 4)) for _ in range(3)]
    said = press.everything_said(texts)

    def is_kept(probe, key):
        if (text := probe.telltales[key]) and all(squeezed(word) in said for word in text.split()):
            return True
        field = holders[probe.holder][key]
        must_print = text and field.type in ("text", "prose", "dice") and not field.hidden
        return not must_print and press.shows(probe, key)

    probes = [*texts, *(probe for probe in alone if probe not in texts)]
    missed = {f"{each.holder}'s {key}" for each in probes for key in each.telltales if not is_kept(each, key)}
    missed = {each for each in missed if not {each, f"{system}: {each}"} & UNPRINTED}
    assert not missed, f"lost: {', '.join(sorted(missed))}"


@pytest.mark.parametrize("system", SYSTEMS)
def test_in_a_built_in_system(system):
    assert_nothing_is_lost(system)


def test_in_a_rule_set_whose_display_says_next_to_nothing():
    assert_nothing_is_lost("own.yaml", {"own.yaml": OWN_SYSTEM})


def test_in_a_rule_set_ejected_from_the_first_release():
    folder = ROOT / "tests" / "stored" / "8b76f13" / "rulesets"
    files = {f"rulesets/{name}.yaml": (folder / f"{name}.yaml").read_bytes() for name in ("base", "illevar")}
    assert_nothing_is_lost("illevar", files)
