"""Foundry's player characters: each figure is worked out, or is a blank with a message."""

import json
import random

import pytest
from paper import text

import printkit
from printkit.read.formats.foundry.formulas import Unknown, rolls

SCORES = {"str": 16, "dex": 14, "con": 14, "int": 8, "wis": 13, "cha": 18}
MULTIPLY, ADD, UPGRADE, OVERRIDE, CUSTOM = 1, 2, 4, 5, 0


def item(name, kind, *effects, text="", **system):
    return {
        "_id": name,
        "name": name,
        "type": kind,
        "effects": effects,
        "system": {"description": {"value": text}, **system},
    }


def effect(key, value, mode=ADD, **more):
    return {"name": "Boon", "transfer": True, "changes": [{"key": key, "mode": mode, "value": value}], **more}


def feat(key, value, mode=ADD, **more):
    return item("Gift", "feat", effect(key, value, mode, **more))


def job(name="Fighter", levels=5, die="d10", first="max", rules="2014", **system):
    gains = {
        "type": "HitPoints",
        "value": {str(level): "avg" if level > 1 else first for level in range(1, levels + 1)},
    }
    steps = {"1": {"number": 1, "faces": 6}, "5": {"number": 3, "faces": 6}, "9": {"number": 5, "faces": 6}}
    table = {"type": "ScaleValue", "title": "Low Blow", "configuration": {"scale": steps}}
    return item(
        name,
        "class",
        levels=levels,
        hd={"denomination": die},
        advancement=[gains, table],
        source={"rules": rules},
        **system,
    )


def weapon(name="Blade", *effects, kind="simpleM", properties=(), die=8, **system):
    base = {"number": 1, "denomination": die, "types": ["slashing"]}
    uses = {"a": {"type": "attack", "damage": {"includeBase": True}}}
    return item(
        name,
        "weapon",
        *effects,
        type={"value": kind},
        properties=properties,
        damage={"base": base},
        activities=uses,
        **system,
    )


def armor(kind, value, dex=None, equipped=True):
    return item(kind, "equipment", type={"value": kind}, armor={"value": value, "dex": dex}, equipped=equipped)


def ring(**system):
    return item("Band", "equipment", effect("system.attributes.ac.bonus", "+1"), properties=["mgc"], **system)


def spell(name, level=1, text="See the book.", **system):
    return item(name, "spell", text=text, level=level, **{"method": "spell", "prepared": 1, **system})


SPECIES = item("Fenling", "race", movement={"walk": 25, "swim": 20}, senses={"ranges": {"darkvision": 60}})


def sheet(*items, classes=None, species=SPECIES, effects=(), name="Osk"):
    system = {
        "abilities": {key: {"value": score, "proficient": int(key == "con")} for key, score in SCORES.items()},
        "attributes": {"ac": {"calc": "default"}, "hp": {"value": 3, "max": None}, "movement": {"walk": None}},
        "traits": {"weaponProf": {"value": ["sim"]}},
    }
    owned = [*([job()] if classes is None else classes), *filter(None, [species]), *items]
    return {"name": name, "type": "character", "system": system, "items": owned, "effects": effects}


def load(desk, *items, **parts):
    desk.write("osk.json", json.dumps(sheet(*items, **parts)))
    encounter = printkit.load(desk.write("fight.yaml", "system: 5e\nparty: osk.json"))
    return encounter.as_json()["party"][0], " ".join(map(str, encounter.diagnostics))


def figure(hero, path):
    for step in path.split("/"):
        hero = next(each for each in hero if each["name"] == step) if isinstance(hero, list) else hero[step]
    return hero


PLUS_TWO = {"type": "enchantment", "origin": "Item.other", **effect("system.magicalBonus", "2", UPGRADE)}
ALERT, JACK = feat("flags.dnd5e.initiativeAlert", "true"), feat("flags.dnd5e.jackOfAllTrades", "true", OVERRIDE)


@pytest.mark.parametrize(
    ("items", "path", "right"),
    [
        ([], "hp", 10 + 4 * 6 + 5 * 2),
        ([feat("system.attributes.hp.bonuses.level", "2")], "hp", 54),
        ([feat("system.abilities.con.value", "19", UPGRADE)], "hp", 54),
        ([], "speed", 25),
        ([], "senses", "darkvision 60 ft"),
        ([feat("system.attributes.movement.walk", "2", MULTIPLY)], "speed", 50),
        ([feat("system.attributes.movement.bonus", "10")], "movement", "swim 30 ft"),
        ([armor("medium", 14, dex=1), armor("shield", 2), armor("heavy", 18, equipped=False)], "ac", 17),
        ([armor("heavy", 18)], "ac", 18),
        ([feat("system.attributes.ac.calc", "unarmoredBarb", OVERRIDE), armor("shield", 2)], "ac", 16),
        ([feat("system.attributes.ac.min", "10 + @abilities.cha.mod")], "ac", 14),
        ([ring(equipped=True, attunement="required", attuned=True)], "ac", 13),
        ([ring(equipped=True, attunement="required")], "ac", 12),
        ([ring(equipped=True, attunement=1)], "ac", 12),
        ([ring(equipped=False)], "ac", 12),
        ([feat("system.attributes.ac.bonus", "5", disabled=True)], "ac", 12),
        ([feat("system.attributes.ac.bonus", "5", duration={"rounds": 1})], "ac", 12),
        ([feat("system.bonuses.abilities.save", "@abilities.cha.mod")], "saves/con", 2 + 3 + 4),
        ([], "saves/str", 3),
        ([ALERT], "initiative", 7),
        ([JACK], "initiative", 3),
        ([JACK, feat("system.skills.prc.roll.mode", "1")], "passive_perception", 10 + 1 + 1 + 5),
        ([weapon()], "actions/Blade/to_hit", 6),
        ([weapon(kind="martialM")], "actions/Blade/to_hit", 3),
        ([weapon(kind="martialR"), feat("system.traits.weaponProf.value", '"mar"')], "actions/Blade/to_hit", 5),
        ([weapon(properties=["rch"])], "actions/Blade/range", "reach 10 ft"),
        (
            [weapon(properties=["thr"], range={"value": 20, "long": 60})],
            "actions/Blade/range",
            "reach 5 ft or range 20/60 ft",
        ),
        ([weapon(properties=["ver"])], "actions/Blade/text", "Two hands: 1d10+3 slashing."),
        ([weapon("Blade", PLUS_TWO, properties=["mgc"])], "actions/Blade/damage", "1d8+5"),
        ([weapon(properties=["mgc"], magicalBonus=2, attunement="required")], "actions/Blade/to_hit", 6),
        (
            [weapon(), feat("system.bonuses.mwak.damage", "1d4[fire]")],
            "actions/Blade/damage",
            "1d8+3 + 1d4",
        ),
    ],
)
def test_a_figure_is_worked_out_as_foundry_does(desk, items, path, right):
    assert figure(load(desk, *items)[0], path) == right


def test_the_edition_of_its_class_decides_what_alert_adds(desk):
    assert load(desk, ALERT, classes=[job(rules="2024")])[0]["initiative"] == 2 + 3


def test_two_classes_add_up(desk):
    hero, _ = load(desk, classes=[job(levels=2), job("Wizard", 3, "d6", first=5)])
    assert (hero["class"], hero["level"], hero["hp"]) == ("Fighter 2 / Wizard 3", 5, 10 + 6 + 5 + 4 + 4 + 5 * 2)


@pytest.mark.parametrize(
    ("items", "parts", "path", "cause"),
    [
        ([], {"species": None}, "speed", "species"),
        ([], {"classes": [item("Fighter", "class", levels=3)]}, "hp", "each level"),
        ([feat("system.attributes.ac.bonus", "@flags.ward")], {}, "ac", "@flags.ward"),
        ([feat("system.attributes.ac.bonus", "@attributes.ac.bonus")], {}, "ac", "@attributes.ac.bonus"),
        ([feat("system.attributes.ac.value", "1")], {}, "ac", "Boon"),
        ([feat("system.attributes.movement.all", "+10", CUSTOM)], {}, "speed", "Boon"),
        ([feat("system.attributes.init.bonus", "1d8")], {}, "initiative", "1d8"),
        ([feat("system.bonuses.abilities.save", "1d4")], {}, "saves/con", "1d4"),
        ([feat("system.abilities.con.value", "1", CUSTOM)], {}, "hp", "Boon"),
        ([feat("system.abilities.dex.value", "1", CUSTOM)], {}, "initiative", "Boon"),
        ([weapon(), feat("system.bonuses.weapon.attack", "1", CUSTOM)], {}, "actions/Blade/to_hit", "Boon"),
        ([weapon(), feat("system.bonuses.mwak.damage", "2d6kh")], {}, "actions/Blade/damage", "2d6kh"),
        (
            [spell("Hold Person", 2), feat("system.attributes.spelldc", "1")],
            {"classes": [job("Bard", spellcasting={"ability": "cha"})]},
            "spells/Hold Person/dc",
            "Boon",
        ),
    ],
)
def test_what_is_not_worked_out_is_a_blank_with_its_cause(desk, items, parts, path, cause):
    hero, said = load(desk, *items, **parts)
    assert figure(hero, path) is None
    assert cause in said


def enchanted(key, value):
    return {"type": "enchantment", "origin": "Item.other", **effect(key, value)}


def bolt(*effects):
    harm = {"parts": [{"number": 1, "denomination": 10, "types": ["fire"]}]}
    uses = {"a": {"type": "attack", "attack": {"type": {"value": "ranged"}}, "damage": harm}}
    return spell("Fire Bolt", 0, activities=uses, range={"value": 120, "units": "ft"}) | {"effects": effects}


@pytest.mark.parametrize(
    ("items", "path", "right"),
    [
        ([bolt()], "spells/Fire Bolt/damage", "2d10"),
        ([bolt(enchanted("system.damage.bonus", "@abilities.cha.mod"))], "spells/Fire Bolt/damage", "2d10+4"),
        ([bolt(), feat("system.bonuses.rsak.damage", "+2")], "spells/Fire Bolt/damage", "2d10+2"),
        ([bolt(enchanted("system.range.value", "180"))], "spells/Fire Bolt/range", "300 ft"),
        ([weapon("Blade", enchanted("system.damage.bonus", "2"))], "actions/Blade/damage", "1d8+5"),
        ([bolt(enchanted("system.damageBonus", "1d4"))], "spells/Fire Bolt/damage", None),
        ([bolt(enchanted("activities[attack].damage.parts", "{}"))], "spells/Fire Bolt/damage", None),
        ([weapon("Blade", enchanted("system.damage.types", "fire"))], "actions/Blade/damage", None),
    ],
)
def test_an_enchantment_on_damage_or_range_is_counted_or_leaves_a_blank(desk, items, path, right):
    hero, said = load(desk, *items, classes=[job("Sorcerer", spellcasting={"ability": "cha"})])
    assert (figure(hero, path), "blank for the damage" in said) == (right, right is None)


def test_an_attack_lent_by_a_passing_spell_is_left_out(desk):
    staff = weapon("Staff", {**PLUS_TWO, "_id": "spell", "duration": {"turns": 1}}, properties=["mgc"])
    lent = {"type": "attack", "sort": -1, "attack": {"ability": "cha"}, "flags": {"dnd5e": {"dependentOn": "spell"}}}
    staff["system"]["activities"]["b"] = lent
    assert figure(load(desk, staff)[0], "actions/Staff/to_hit") == 6


def test_an_older_file_counts_an_effect_and_its_copy_once(desk):
    copy = effect("data.attributes.ac.bonus", "+1", origin="Actor.a.Item.Band", transfer=False)
    parts = {"parts": [["1d6 + @mod", "piercing"], ["1d8 + @mod", "piercing"], ["1d4", "cold"]]}
    spear = item("Spear", "weapon", actionType="mwak", weaponType="simpleM", properties={"fin": False}, damage=parts)
    hero, _ = load(desk, ring(equipped=True, attunement=2), spear, effects=[copy])
    assert (hero["ac"], figure(hero, "actions/Spear/damage")) == (13, "1d6+3 + 1d4")


def test_prepared_spells_make_a_deck_from_the_library_or_from_the_file(desk):
    own = spell("Brine Lash", text="<p>One foe must make a Dexterity saving throw, taking 2d6 acid damage.</p>")
    from_a_wand = spell("Fireball", 3) | {"flags": {"dnd5e": {"cachedFor": ".Item.Wand.Activity.a"}}}
    spells = [spell("Hold Person", 2), spell("Bless", prepared=0), spell("Light", 0, prepared=0), own, from_a_wand]
    cleric = job("Cleric", spellcasting={"ability": "wis", "progression": "full"})
    hero, said = load(desk, *spells, item("Wand", "equipment"), item("Spellcasting", "feat"), classes=[cleric])
    assert [each["name"] for each in hero["spells"]] == ["Light", "Brine Lash", "Hold Person"]
    assert (figure(hero, "spells/Brine Lash/dc"), figure(hero, "spells/Brine Lash/damage")) == (12, "2d6")
    assert "See the book" not in figure(hero, "spells/Hold Person/text")
    assert hero["slots"] == [4, 3, 2] and "Bless" in said


@pytest.mark.parametrize(("rules", "is_its_own"), [("2014", False), ("2024", True)])
def test_a_spell_of_another_edition_keeps_its_own_words(desk, rules, is_its_own):
    hero, _ = load(desk, spell("Cure Wounds", source={"rules": rules}))
    assert (figure(hero, "spells/Cure Wounds/text") == "See the book.") == is_its_own


def test_magic_items_get_cards_and_plain_gear_a_line(desk):
    secret = item(
        "Cup of Woe",
        "equipment",
        text="It curses.",
        properties=["mgc"],
        identified=False,
        unidentified={"name": "Tin Cup"},
    )
    charm = item("Eel Charm", "equipment", text="Eels obey you.", rarity="rare", quantity=20)
    hero, _ = load(desk, secret, charm, item("Torch", "consumable", quantity=3), weapon())
    assert [each["name"] for each in hero["items"]] == ["Tin Cup", "Eel Charm"]
    assert figure(hero, "items/Eel Charm/text") == "Eels obey you." and hero["gear"] == "Eel Charm ×20, Torch ×3"
    assert "Woe" not in json.dumps(hero) and "curses" not in json.dumps(hero)


def test_a_feature_has_the_figures_of_its_level_and_no_marks(desk):
    harm = {"parts": [{"custom": {"enabled": True, "formula": "@scale.fighter.low-blow"}}]}
    words = "<p>Deal 1d6 more damage with @variantrule[Advantage|XPHB] to [[@prof]] foes, or [[@lost]].</p>"
    uses = {"max": "max(1, @abilities.cha.mod)", "recovery": [{"period": "lr"}]}
    hero, said = load(
        desk, item("Jab", "feat", text=words, uses=uses, activities={"a": {"type": "damage", "damage": harm}})
    )
    jab = figure(hero, "traits/Jab")
    assert (jab["damage"], jab["uses"], jab["per"]) == ("3d6", 4, "long rest")
    assert jab["text"] == "Deal 3d6 more damage with Advantage to 3 foes, or (?)." and "@lost" in said


def test_the_actions_that_everyone_has_are_only_named(desk):
    ways = {each: {"type": "utility", "name": each} for each in ("Action", "Spell")}
    hero, _ = load(
        desk, item("Ready", "feat", text="You wait for a trigger.", activities=ways), classes=[job(levels=1)]
    )
    assert [(each["name"], each["text"]) for each in hero["traits"]] == [("Other features", "Ready")]


def test_features_are_told_on_the_hero_card_and_named_on_the_dms_pages(desk):
    lore = "You may parry one attack. " + "It is a long story. " * 60
    desk.write("osk.json", json.dumps(sheet(*(item(f"Drill {each}", "feat", text=lore) for each in "ABCDEFGH"))))
    kit = desk.build("system: 5e\nparty: osk.json\naids: [hero-cards, cheat-sheet, screen-insert]")
    assert "parry one attack" in text(kit["hero-cards"])
    for aid in ("cheat-sheet", "screen-insert"):
        assert "Drill H" in text(kit[aid]) and "parry" not in text(kit[aid])


def test_a_formula_agrees_with_plain_arithmetic():
    chance = random.Random(5)
    for _ in range(200):
        a, b, c = (chance.randint(1, 9) for _ in "abc")
        (roll,) = rolls(f"(ceil({a} / 2))d6r<3 + +floor({b} * @x / 2) - max({c}, 4)", lambda name: "-3")
        assert (roll.dice, roll.modifier) == ((((a + 1) // 2, 6),), b * -3 // 2 - max(c, 4))


@pytest.mark.parametrize("formula", ["2 * 1d6", "9d9d9", "1 / 0", "exit()", "pow(99, 99)", "max()", "1 +"])
def test_a_formula_that_is_no_plain_roll_is_unknown(formula):
    with pytest.raises(Unknown):
        rolls(formula, str)
