"""Writes a library's creature as a book prints it, and then as a copy from a PDF or a web page spoils it."""

import re
import textwrap

from printkit.formulas.mechanics import dice
from printkit.read.formats.shared.figures import SCORES

HEADINGS = {"action": "Actions", "bonus": "Bonus Actions", "reaction": "Reactions", "legendary": "Legendary Actions"}
LORE = "Few who meet one on the old road care to speak of it afterwards, and the villagers keep their shutters closed."
WORD_LINES = {"resistances": "Damage Resistances", "immunities": "Damage Immunities", "languages": "Languages"}


def stated(creature):
    """The figures that `pasted` writes, in the form that `comparable` gives."""
    keys = ("name", "size", "ac", "hp", "hit_dice", "speed", "cr", "passive_perception", "saves", "skills", *SCORES)
    figures = {key: creature.get(key) or None for key in (*keys, *WORD_LINES)}
    for action in _actions(creature):
        own = {key: action.get(key) for key in ("to_hit", "damage", "recharge")}
        own |= {key: action.get(key) for key in ("dc", "save") if "to_hit" not in action}
        figures |= {f"{action['name']}/{key}": value for key, value in own.items() if _has_figures(action)}
        figures[f"{action['name']}/cost"] = action.get("cost", "action")
    return {comparable(key): comparable(value) for key, value in figures.items()}


def read_back(entry):
    figures = dict(entry)
    for action in entry.get("actions", ()):
        figures |= {f"{action['name']}/{key}": value for key, value in {"cost": "action", **action}.items()}
    return {comparable(key): comparable(value) for key, value in figures.items()}


def comparable(value):
    if isinstance(value, dict):
        return {comparable(key): comparable(each) for key, each in value.items()}
    return None if value in (None, 0, "0") else re.sub(r"[\s_-]", "", str(value).lower())


def pasted(creature, random):
    is_2024, width = random.random() < 0.5, random.choice([36, 44, 52, 60, 75, 2000])
    recase = random.choice([str, str, str.upper, str.lower, str.title, lambda text: _small_capitals(text, random)])
    lines = [f"{recase(label)}{random.choice(['', '', ':'])} {value}" for label, value in _labelled(creature, is_2024)]
    table = recase(_scores(creature, is_2024, random))
    if random.random() < 0.5:
        lines.append(table)
        random.shuffle(lines)
    else:
        lines.insert(3, table)
    if random.random() < 0.3:
        lines.insert(random.randrange(1, len(lines)), "Family: Wanderers")
    kind = f"{creature['size'].title()} {creature['type']}, unaligned"
    lines = [recase(creature["name"]), kind, *lines]
    lines += [f"{trait['name']}. {_sentences(trait)}" for trait in creature.get("traits", ())]
    for cost, heading in HEADINGS.items():
        actions = [_action(each, is_2024) for each in _actions(creature) if each.get("cost", "action") == cost]
        lines += [recase(heading), *actions] if actions else []
    if random.random() < 0.3:
        lines.append(f"\n{LORE}")
    text = random.choice(["\n", "\n", "\n\n"]).join(_wrapped(line, width, random) for line in lines)
    return text.upper() if random.random() < 0.05 else text


def _labelled(creature, is_2024):
    movement = f", {creature['movement']}" if "movement" in creature else ""
    yield "AC" if is_2024 else "Armor Class", creature["ac"]
    yield "HP" if is_2024 else "Hit Points", f"{creature['hp']} ({_spaced(creature['hit_dice'])})"
    yield "Speed", f"{creature.get('speed', 0)} ft.{movement}"
    for key, label in (("saves", "Saving Throws"), ("skills", "Skills")):
        if bonuses := creature.get(key):
            yield (
                label,
                ", ".join(f"{name.title()} {int(bonus):+}" for name, bonus in bonuses.items()).replace("_", " "),
            )
    yield from ((label, creature[key]) for key, label in WORD_LINES.items() if key in creature)
    senses = f"{creature['senses']}, " if "senses" in creature else ""
    yield "Senses", f"{senses}passive Perception {creature['passive_perception']}"
    yield "CR" if is_2024 else "Challenge", f"{creature['cr']} ({int(creature.get('xp', 0)):,} XP)"


def _scores(creature, is_2024, random):
    scores = [(name.upper(), int(creature[name]), (int(creature[name]) - 10) // 2) for name in SCORES]
    if is_2024:
        return "MOD SAVE\n" + random.choice(" \n").join(f"{name} {n} {mod:+} {mod:+}" for name, n, mod in scores)
    if random.random() < 0.5:
        return " ".join(name for name, *_ in scores) + "\n" + " ".join(f"{n} ({mod:+})" for _, n, mod in scores)
    gap = random.choice(" \n")
    return gap.join(f"{name}{gap}{n} ({mod:+})" for name, n, mod in scores).replace("-", "−")


def _actions(creature):
    actions = [each for each in creature.get("actions", ()) if each.get("cost", "action") in HEADINGS]
    return list({each["name"]: each for each in actions}.values())


def _has_figures(action):
    is_plain = re.fullmatch(r"\d+d\d+([+-]\d+)? [a-z]+", action.get("damage", ""))
    return is_plain and ("to_hit" in action or action.keys() >= {"dc", "save"})


def _action(action, is_2024):
    name = action["name"] + (f" (Recharge {action['recharge']}–6)" if "recharge" in action else "")
    if not _has_figures(action):
        return f"{name}. {_sentences(action)}"
    rolled, kind = action["damage"].split()
    damage = f"{int(dice.average(rolled))} ({_spaced(rolled)}) {kind} damage"
    if "to_hit" in action:
        bonus = f"{int(action['to_hit']):+}"
        aim = (
            f"Attack Roll: {bonus}, reach 5 ft."
            if is_2024
            else f"Weapon Attack: {bonus} to hit, reach 5 ft., one target."
        )
        return f"{name}. Melee {aim} Hit: {damage}. {action.get('text', '')}"
    save, dc = action["save"].title(), action["dc"]
    if is_2024:
        return f"{name}. {save} Saving Throw: DC {dc}, one creature. Failure: {damage}."
    return f"{name}. The target must make a DC {dc} {save} saving throw, taking {damage} on a failed save."


def _sentences(passage):
    return passage.get("text") or "It does so once on its turn."


def _spaced(rolled):
    return re.sub("([+-])", r" \1 ", rolled)


def _small_capitals(text, random):
    return "".join(random.choice([letter.upper(), letter.lower()]) for letter in text)


def _wrapped(text, width, random):
    """Wraps at spaces, and now and then inside a long word."""
    lines = [line for part in text.split("\n") for line in textwrap.wrap(part, width) or [""]]
    for index, line in enumerate(lines[1:] if "\n" not in text else [], 1):
        if re.match(r"[a-z]{8}", line) and lines[index - 1][-1] != "-" and random.random() < 0.5:
            lines[index - 1 : index + 1] = [f"{lines[index - 1]} {line[:5]}-", line[5:]]
    return "\n".join(lines)
