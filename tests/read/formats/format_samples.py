"""Small files of each outside format. All but the refused ones hold the same creature or the same card."""

import json

JAB = "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) piercing damage."
HAIL = (
    "Each creature in a 15-foot cone must make a DC 14 Dexterity saving throw, "
    "taking 10 (3d6) cold damage on a failed save."
)
SURE = "It never slips on scree."
SCORES = {"strength": 19, "dexterity": 14, "constitution": 16, "intelligence": 6, "wisdom": 12, "charisma": 5}
SHORT = {name[:3]: score for name, score in SCORES.items()}
QUOTED = f"""___
> ## Crag Ram
> *Large beast, unaligned*
> ___
> - **Armor Class** 15
> - **Hit Points** 51 (6d10 + 18)
> - **Speed** 45 ft.
> ___
> |STR|DEX|CON|INT|WIS|CHA|
> |:-:|:-:|:-:|:-:|:-:|:-:|
> |19 (+4)|14 (+2)|16 (+3)|6 (-2)|12 (+1)|5 (-3)|
> ___
> - **Saving Throws** Con +6
> - **Challenge** 4 (1,100 XP)
> ___
> ***Sure Feet.*** {SURE}
>
> ### Actions
> ***Jab.*** {JAB}
> ***Hail (Recharge 5-6).*** {HAIL}
"""
PASTED = f"""Crag Ram
Large beast, unaligned
Armor Class 15 (natural armor)
Hit Points 51 (6d10 + 18)
Speed 45 ft., climb 20 ft.
STR DEX CON INT WIS CHA
19 (+4) 14 (+2) 16 (+3) 6 (−2) 12 (+1) 5 (−3)
Saving Throws Con +6
Senses darkvision 30 ft., passive
Perception 11
Challenge 4 (1,100 XP)
Sure Feet. It never slips
on scree.
Actions
Jab. {JAB.replace(" one", chr(10) + "one")}
Hail (Recharge 5–6). {HAIL.replace(" Dex", chr(10) + "Dex")}
Reactions
Brace. It lowers its horns.
"""
_PASTED_2024 = """Crag Ram
Large Beast, Unaligned
AC 15 Initiative +5 (15)
HP 51 (6d10 + 18)
Speed 45 ft.
{}
CR 4 (XP 1,100; PB +2)
Traits
Sure Feet. It never slips on scree.
Actions
Jab. Melee Attack Roll: +7, reach 5 ft. Hit: 13 (2d8 +
4) Piercing damage.
Hail (Recharge 5–6). Dexterity Saving Throw: DC 14,
each creature in a 15-foot Cone. Failure: 10 (3d6) Cold damage.
Bonus Actions
Leap. It jumps 10 feet.
"""
_ROWS = ["Str 19 +4 +4", "Dex 14 +2 +2", "Con 16 +3 +6", "Int 6 −2 −2", "Wis 12 +1 +1", "Cha 5 −3 −3"]
STATBLOCK = {
    **{
        "name": "Crag Ram",
        "size": "Large",
        "ac": 15,
        "hp": 51,
        "speed": "45 ft.",
        "stats": [*SCORES.values()],
        "cr": "4",
    },
    "saves": [{"constitution": 6}],
    "traits": [{"name": "Sure Feet", "desc": SURE}],
    "actions": [{"name": "Jab", "desc": JAB}, {"name": "Hail (Recharge 5-6)", "desc": HAIL}],
}
FIVETOOLS = {
    **dict(name="Crag Ram", source="Alp", size=["L"], ac=[15], hp={"average": 51}, speed={"walk": 45}, cr="4", **SHORT),
    "save": {"con": "+6"},
    "trait": [{"name": "Sure Feet", "entries": [SURE]}],
    "action": [
        {"name": "Jab", "entries": ["{@atk mw} {@hit 7} to hit. {@h}13 ({@damage 2d8 + 4}) piercing damage."]},
        {"name": "Hail {@recharge 5}", "entries": [HAIL]},
    ],
}
_IMPROVED = {
    **{
        "Name": "Crag Ram",
        "Type": "Large beast, unaligned",
        "Speed": ["45 ft."],
        "Challenge": "4",
        "InitiativeModifier": 3,
    },
    **{"AC": {"Value": 15}, "HP": {"Value": 51, "Notes": "(6d10+18)"}, "Saves": [{"Name": "Con", "Modifier": 6}]},
    "Abilities": {name.title(): score for name, score in SHORT.items()},
    "Traits": [{"Name": "Sure Feet", "Content": SURE}],
    "Actions": [{"Name": "Jab", "Content": JAB}, {"Name": "Hail (Recharge 5-6)", "Content": HAIL}],
}
_OPEN5E = {
    **{
        "key": "alp_ram",
        "name": "Crag Ram",
        "size": {"key": "large", "name": "Large"},
        "armor_class": 15,
        "hit_points": 51,
    },
    **{"speed": {"walk": 45, "unit": "feet"}, "challenge_rating": 4.0, "ability_scores": SCORES},
    "saving_throws": {"constitution": 6},
    "traits": [{"name": "Sure Feet", "desc": SURE}],
    "actions": [
        {"name": "Jab", "action_type": "ACTION", "legendary_action_cost": 1, "desc": JAB},
        {"name": "Hail", "action_type": "ACTION", "usage_limits": {"type": "RECHARGE", "param": 5}, "desc": HAIL},
        {"name": "Bound", "action_type": "LEGENDARY_ACTION", "legendary_action_cost": 2, "desc": "It moves."},
    ],
}


def _foundry_item(name, kind, text, activity=None, **more):
    activities = {"one": {"activation": {"type": "action"}, **activity}} if activity else {}
    system = {"description": {"value": f"<p>{text}</p>"}, "activities": activities, **more}
    return {"name": name, "type": kind, "system": system}


_FOUNDRY = {
    "name": "Crag Ram",
    "type": "npc",
    "system": {
        "abilities": {name: {"value": score, "proficient": int(name == "con")} for name, score in SHORT.items()},
        "attributes": {"ac": {"flat": 15, "calc": "natural"}, "hp": {"max": 51}, "movement": {"walk": 45}},
        "details": {"cr": 5},
        "traits": {"size": "lg"},
    },
    "items": [
        _foundry_item("Sure Feet", "feat", SURE),
        _foundry_item(
            "Jab",
            "weapon",
            "[[/attack extended]]. [[/damage extended]].",
            {"type": "attack", "attack": {"ability": "str"}, "damage": {"includeBase": True}},
            proficient=1,
            damage={"base": {"number": 2, "denomination": 8, "types": ["piercing"]}},
        ),
        _foundry_item(
            "Hail",
            "feat",
            "Each creature must make a [[/save]] saving throw, taking [[/damage average]] damage on a failed save.",
            {
                "type": "save",
                "save": {"ability": ["dex"], "dc": {"formula": "14"}},
                "damage": {"parts": [{"number": 3, "denomination": 6, "types": ["cold"]}]},
            },
            uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        ),
    ],
}
_CLUB = f"""<compendium version="5"><monster><name>Crag Ram</name><size>L</size><ac>15 (natural armor)</ac>
<hp>51 (6d10+18)</hp><speed>45 ft.</speed>{"".join(f"<{name}>{score}</{name}>" for name, score in SHORT.items())}
<save>Con +6</save><passive>11</passive><languages/><cr>4</cr><trait><name>Sure Feet</name><text>{SURE}</text></trait>
<action><name>Jab</name><text>{JAB}</text><attack>Jab|+7|2d8+4</attack></action>
<action><name>Hail (Recharge 5-6)</name><text>{HAIL}</text></action>
<action><name>Leap (Bonus Action)</name><text>It jumps.</text></action></monster></compendium>"""


def note(block, kind="statblock"):
    """An Obsidian note with one block, given as its text or its keys."""
    return f"```{kind}\n{block if isinstance(block, str) else json.dumps(block, indent=1)}\n```\n"


def _as_text(files):
    return {name: each if isinstance(each, str) else json.dumps(each) for name, each in files.items()}


RAMS = _as_text(
    {
        "quoted.md": QUOTED,
        "note.md": note(STATBLOCK),
        "pdf-2014.txt": PASTED,
        "pdf-2024.txt": _PASTED_2024.format(
            f"MOD SAVE MOD SAVE MOD SAVE\n{' '.join(_ROWS[:3])}\n{' '.join(_ROWS[3:])}"
        ),
        "web.txt": _PASTED_2024.format("\t\tMod \tSave\n" + "\n".join(_ROWS).upper().replace(" ", " \t")),
        "club.xml": _CLUB,
        "plugin.json": {"monsters": [["Crag Ram", STATBLOCK]], "layouts": [], "useDice": True},
        "5etools.json": {"monster": [FIVETOOLS]},
        "improved.json": [_IMPROVED],
        "improved-export.json": {
            "ImprovedInitiative.User": "[]",
            "Spells.a1": {"Id": "a1", "Name": "Sleet", "Level": 0},
            "Creatures.b2": _IMPROVED,
        },
        "open5e.json": {"count": 1, "next": None, "results": [_OPEN5E]},
        "foundry.json": _FOUNDRY,
    }
)
_SPELL = {"name": "Rime", "range": "90 feet", "duration": "1 hour", "casting_time": "1 action"}
SPELLS = _as_text(
    {
        "api.json": [
            {
                **dict(
                    _SPELL, index="rime", level=4, desc=["Frost spreads.", "It bites."], higher_level=["It widens."]
                ),
                "damage": {"damage_type": {"name": "Cold"}, "damage_at_slot_level": {"4": "5d4", "5": "6d4"}},
                "school": {"index": "evocation", "name": "Evocation"},
            }
        ],
        "open5e-spells.json": {
            "results": [dict(_SPELL, slug="rime", level="4th-level", level_int=4, desc="Frost spreads.", ritual="no")]
        },
        "spells.csv": "name,level,casting_time,range,duration,description\n"
        "Rime,4,1 action,90 feet,1 hour,Frost spreads.",
    }
)
_LINES = [
    "subtitle | Climbing gear",
    "rule",
    "property | Weight | Two pounds",
    "fill | 1",
    "text | It <i>holds</i> fast.",
]
_HEROES = [{"name": name, "ac": 14, "hp": hp, "modifier": 2} for name, hp in (("Ada", 20), ("Bex", 31), ("Cy", 8))]
_PARTIES = [{"name": "Old", "players": ["Ada"]}, {"name": "New", "players": ["Bex", "Cy"]}]
OTHERS = _as_text(
    {
        "rpg-cards.json": [{"count": 3, "title": "Piton", "color": "Teal", "contents": [*_LINES, "section | In ice"]}],
        "tracker.json": {"players": _HEROES, "parties": _PARTIES, "defaultParty": "New", "statuses": []},
        "tracker.md": note("creatures:\n  - 3: Kobold\n  - Ogre, 40, 12", "encounter"),
        "ram.monster": {
            "name": "Ram",
            "hitDice": 6,
            "armorName": "none",
            "natArmorBonus": 3,
            "strPoints": 19,
            "hpText": "9 (2d8)",
        },
        "beyond.json": {
            "success": True,
            "data": {
                "name": "Ada",
                "baseHitPoints": 20,
                "stats": [{"id": 1, "value": 9}],
                "classes": [],
                "modifiers": {},
            },
        },
    }
)
