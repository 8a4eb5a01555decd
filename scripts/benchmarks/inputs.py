"""Writes the files that are timed. Each function returns its file's name."""

from __future__ import annotations

import csv
import random
from pathlib import Path

import yaml
from PIL import Image, ImageDraw

_PARTY = [
    {"name": "Ash", "class": "Fighter", "level": 5, "ac": 18, "hp": 44, "str": 17, "dex": 12, "con": 15},
    {"name": "Bel", "class": "Wizard", "level": 5, "ac": 12, "hp": 27, "int": 18, "spells": ["Fire Bolt", "Web"]},
    {"name": "Cai", "class": "Druid", "level": 5, "ac": 14, "hp": 38, "wis": 17, "forms": ["Wolf"]},
]
_FOES = ["6 goblins", "Bugbear", "2 worgs", "Ogre", "4 wolves", "Mage", "Young Green Dragon", "4 cultists", "Troll"]
_SENTENCE = "each foe beside you makes a check and those who fail drop one place in the order until your next turn ends"
_BLOCK = """Marsh Brute {number}
Medium humanoid, neutral
Armor Class 14 (hide)
Hit Points 33 (6d8 + 6)
Speed 30 ft.
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 13 (+1) 9 (-1) 11 (+0) 8 (-1)
Challenge 2 (450 XP)
Actions
Club. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) bludgeoning damage.
"""


def encounter(name: str, **keys: object) -> str:
    Path(f"{name}.yaml").write_text(yaml.safe_dump(keys, sort_keys=False, width=1000), "utf-8")
    return f"{name}.yaml"


def cards(count: int) -> list[dict[str, object]]:
    dice, words = random.Random(7), _SENTENCE.split()
    return [
        {"name": f"Ember Lash {number}", "ap": dice.randint(1, 4), "check": dice.randint(2, 9)}
        | {"damage": f"{dice.randint(1, 4)}d8+{dice.randint(1, 5)}", "text": " ".join(dice.choices(words, k=40))}
        for number in range(count)
    ]


def deck(count: int) -> str:
    return encounter(f"deck-{count}", system="illevar", aids=["ability-cards"], cards=cards(count))


def evening(fights: int) -> str:
    dice = random.Random(fights)
    listed = [{"title": f"Fight {number}", "npcs": dice.sample(_FOES, 3)} for number in range(fights)]
    return encounter(f"evening-{fights}", system="5e", party=_PARTY, fights=listed)


def crowd(count: int) -> str:
    """One fight whose NPCs all differ."""
    npcs = [
        {"name": f"Beast {number}", "ac": 10 + number % 9, "hp": 5 + number % 60}
        | {"actions": [{"name": "Bite", "to_hit": 4, "damage": "1d8"}]}
        for number in range(count)
    ]
    return encounter(f"crowd-{count}", system="scs", party=_PARTY[:2], npcs=npcs)


def battle_map(columns: int, rows: int, pitch: int) -> str:
    """A mottled floor with a grid, which printkit has to find."""
    size, noise = (columns * pitch, rows * pitch), random.Random(columns).randbytes(9 * columns * rows)
    floor = Image.frombytes("L", (3 * columns, 3 * rows), noise).point(lambda gray: 130 + gray // 4)
    pen = ImageDraw.Draw(picture := floor.resize(size, Image.Resampling.BICUBIC).convert("RGB"))
    for at in range(0, max(size), pitch):
        pen.line([(at, 0), (at, size[1])], "#444", 2)
        pen.line([(0, at), (size[0], at)], "#444", 2)
    picture.save(name := f"floor-{'large' if columns > 30 else 'small'}.jpg")
    return encounter(f"map-{columns}", system="5e", aids=["battle-map"], map=name)


def pasted_blocks(count: int) -> str:
    Path(name := f"blocks-{count}.txt").write_text("\n".join(_BLOCK.format(number=n) for n in range(count)), "utf-8")
    return name


def sheet(rows: int) -> str:
    with Path(name := f"sheet-{rows}.csv").open("w", newline="", encoding="utf-8") as file:
        beasts = ([f"Beast {number}", 10 + number % 9, 5 + number % 60, 30] for number in range(rows))
        csv.writer(file).writerows([["Name", "AC", "HP", "Speed"], *beasts])
    return name
