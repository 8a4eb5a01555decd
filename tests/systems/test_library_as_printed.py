"""The whole library, for each way in which an entry with the right numbers can still mislead on paper."""

import json
import re
from functools import cache

import paper
import pytest
import yaml

import printkit

PACKS = {"5e": "srd-5.1", "5e-2024": "srd-5.2"}
editions = pytest.mark.parametrize("system", PACKS)


@cache
def stored(system, kind):
    files = sorted((paper.ROOT / "printkit/systems/dnd5e/libraries" / PACKS[system] / kind).glob("*.yaml"))
    return [entry for file in files for entry in yaml.load(file.read_bytes(), yaml.CSafeLoader)]


@pytest.fixture(scope="module")
def monsters(tmp_path_factory):
    @cache
    def loaded(system):
        file = tmp_path_factory.mktemp("library") / "all.yaml"
        file.write_text(json.dumps({"system": system, "npcs": [each["name"] for each in stored(system, "monsters")]}))
        return printkit.load(file).npcs

    return loaded


def parts(monsters, keys=("traits", "actions", "spells")):
    return [(monster, part) for monster in monsters for key in keys for part in monster[key]]


def printed(desk, system, aid, names, **more):
    party = [{"name": "Wren", "ac": 15, **dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10)}]
    fight = {"system": system, "party": party, "npcs": sorted(set(names)), "aids": [aid], **more}
    return paper.squeezed(paper.text(desk.build(json.dumps(fight))[aid]))


def follows(page, name, *phrases, within=330):
    """True if the phrases all stand shortly after one place where the name does."""
    rows = [page[found.start() :][:within] for found in re.finditer(re.escape(paper.squeezed(name)), page)]
    return any(all(paper.squeezed(phrase) in row for phrase in phrases) for row in rows)


@editions
def test_a_spell_cast_higher_has_nothing_left_to_add(monsters, system):
    base = {spell["name"]: spell for spell in stored(system, "spells")}
    for monster, spell in parts(monsters(system), ["spells"]):
        if spell.level != base[spell.name]["level"]:
            figures = ("damage", "healing", "save_damage", "projectiles", "text")
            assert spell.upcast is None and "slot level" not in spell.text, (monster.name, spell.name)
            assert any(spell[key] != base[spell.name].get(key) for key in figures) or spell.duration == "8 h"


@editions
def test_a_higher_slots_dice_are_those_of_its_sentence(system):
    for spell in stored(system, "spells"):
        if "d" in str(spell.get("per_slot")) and "per_slot" in spell:
            assert all(f"+{dice}" in spell["upcast"] for dice in re.findall(r"\d+d\d+", spell["per_slot"])), spell


@editions
def test_what_a_hit_gains_is_never_plain_damage_or_a_plain_status(monsters, system):
    for monster, part in parts(monsters(system), ["traits", "actions"]):
        text = part.text or ""
        assert not re.search(r"adds? this damage|straight at .* prone|had advantage, add", text), monster.name
        if re.match("Charge|Pounce|Trampling Charge", part.name) and part.cost is None:
            assert part.adds_to in [action.name for action in monster.actions] and part.trigger, monster.name


@editions
def test_the_hit_table_gives_each_trigger_rider_and_limit(desk, monsters, system):
    wanted = []
    for monster, part in parts(monsters(system)):
        is_listed = (part.damage or part.save) and not part.get("utility") and "min" not in part.get("casting_time", "")
        said = [part.trigger, part.adds_to, part.rider_when, part.rider_damage, part.get("cast_by")]
        said += [part.uses and "(" not in part.name and f"{part.uses}/{part.per}"]
        said += [part.get("cast_by") and part.recharge and f"Recharge {part.recharge}"]
        said += [(part.projectiles or 1) > 1 and f"{part.projectiles} ×"]
        if is_listed and any(said):
            wanted.append((monster.name, part.name, list(filter(None, said))))
    page = printed(desk, system, "hit-table", [name for name, _, _ in wanted])
    assert len(wanted) > 60
    assert [each for each in wanted if not follows(page, each[1], *each[2])] == []


@pytest.mark.parametrize(("system", "extra"), [("5e", "+92d8piercing"), ("scs", "+82d8piercing·critical†16")])
def test_a_charge_adds_its_damage_and_then_forces_a_save(desk, system, extra):
    page = printed(desk, system, "hit-table", ["Unicorn"])
    assert re.search(rf"charge{re.escape(extra)}.addstohorn.when:[^.]*20ft[^.]*.then,onahitpronedc15str15", page)


@pytest.mark.parametrize(
    ("monster", "row", "words"),
    [
        ("Werebear, Bear Form", "then, on a humanoid", "cursed with werebear lycanthropy"),
        ("Swarm of Rats", "Bites", "At half its HP or fewer"),
        ("Mummy", "then, on a hit", "More on the cheat sheet"),
        ("Stirge", "Blood Drain", "More on the cheat sheet"),
    ],
)
def test_a_row_whose_figures_are_not_all_of_it_says_so(desk, monster, row, words):
    assert follows(printed(desk, "5e", "hit-table", [monster]), row, words, within=120)


@editions
def test_a_save_that_only_some_targets_make_says_which(monsters, system):
    for monster, action in parts(monsters(system), ["actions"]):
        if action.to_hit is not None and action.save:
            assert not re.match(r"[^.:]*(need not save| saves)\.", action.text or ""), monster.name


@editions
def test_every_limit_has_its_period(monsters, system):
    for monster, part in parts(monsters(system)):
        assert bool(part.uses) == bool(part.per), (monster.name, part.name)
        assert part.uses or not re.search(
            r"/day\)|once a rest|once per short|do this again", f"{part.name} {part.text}", re.I
        )


@pytest.mark.parametrize("aid", ["cheat-sheet", "stat-cards", "initiative-tents"])
@pytest.mark.parametrize("system", ["5e", "5e-2024"])
def test_a_daily_limit_says_so(desk, system, aid):
    page = printed(desk, system, aid, ["Treant", "Dretch"])
    assert page.count("1/day") == 2


def test_a_trait_that_is_always_on_gives_its_limit(desk):
    assert follows(printed(desk, "5e-2024", "stat-cards", ["Aboleth"]), "Legendary Resistance", "3/day", within=30)


@editions
def test_a_spell_spends_what_the_action_that_casts_it_does(monsters, system):
    for monster, spell in parts(monsters(system), ["spells"]):
        if spell.cast_by:
            (action,) = [each for each in monster.actions if each.name == spell.cast_by]
            assert all(spell[key] == action[key] for key in ("cost", "recharge", "uses", "per")), monster.name


@editions
def test_darts_rays_and_beams_are_counted(system):
    several = [each for each in stored(system, "spells") if re.search(r"\b(darts|the rays|each beam)\b", each["text"])]
    assert {each["name"]: each["projectiles"] for each in several if "damage" in each} == {
        "Eldritch Blast": 1,
        "Magic Missile": 3,
        "Scorching Ray": 3,
    }


@editions
def test_a_term_that_a_monster_waives_is_gone_from_its_spell(monsters, system):
    for monster, spell in parts(monsters(system), ["spells"]):
        contradicts = re.search("concentration|temporary|lasts|darts|rays|targets|damage", spell.limit or "")
        assert spell.utility or not contradicts, monster.name  # a utility spell prints only its name and limit
        if spell.name == "Shapechange" and system == "5e-2024":
            assert not spell.concentration and "no temporary HP" in spell.text, monster.name


@editions
def test_a_spell_whose_text_calls_for_a_dc_has_one(desk, system):
    names = [spell["name"] for spell in stored(system, "spells")]
    (sage,) = desk.load(json.dumps({"system": system, "party": [{"name": "Sage", "dc": 17, "spells": names}]})).party
    calls_for_it = re.compile(r"(?<!DC \d\d )(Str|Dex|Con|Int|Wis|Cha) save\b|spell DC|creature saves")
    assert [spell.name for spell in sage.spells if calls_for_it.search(spell.text) and spell.dc != 17] == []


@editions
def test_no_monsters_spell_has_a_blank_for_its_dc_or_its_attack(monsters, system):
    for monster, spell in parts(monsters(system), ["spells"]):
        assert spell.dc or not (spell.save or spell.needs_dc), (monster.name, spell.name)
        assert spell.to_hit is not None or not spell.attack, (monster.name, spell.name)


def test_another_system_keeps_a_monsters_triggers_and_limits(desk):
    boar, treant = desk.load("system: ultra-bastard\nnpcs: [Boar, Treant]", warnings=2).npcs
    assert (boar.traits[0].adds_to, bool(boar.traits[0].trigger), treant.actions[-1].per) == ("Tusk", True, "day")


def test_a_saves_condition_is_not_taken_for_the_damages(desk):
    kit = desk.build("system: 5e\nnpcs: [Ghoul]", aids=["stat-cards", "cheat-sheet"])
    assert [paper.lacking(pdf, "Save unless undead or an elf") for pdf in kit.values()] == [[], []]
