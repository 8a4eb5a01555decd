"""Reads an action's figures from its prose, in the 2014 and 2024 wordings. What it cannot read stays as text."""

from __future__ import annotations

import re
from typing import Literal, TypedDict

from printkit.diagnostics import Fault
from printkit.schema import dice
from printkit.schema.keys import ABILITIES

DAMAGE_TYPES = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
_ABILITY = "|".join([*ABILITIES, *ABILITIES.values()])
_DICE = r"\d{0,4}d\d{1,4}(?:\s?[+-]\s?(?:\d{0,4}d\d{1,4}|\d{1,4}(?![\dd]))){0,8}"
_AMOUNT = rf"(?:\d{{1,5}}\s?\(\s?(?P<inner>{_DICE}|\d\d?)\s?\)|\(?(?P<dice>{_DICE})\)?|(?P<flat>\d{{1,5}}))"
_TYPES = rf"(?:{DAMAGE_TYPES})(?:(?:,| or|, or) (?:{DAMAGE_TYPES})\b)*"
_DAMAGE = re.compile(
    rf"{_AMOUNT}(?:(?:\s+|(?<=\)))(?:points of |(?:non)?magical )?"
    rf"(?:(?P<kind>{_TYPES})(?:(?P<aside> \([^()]{{1,100}}\))?\s+damage)?|(?:(?P<other>[a-z]+)\s+)?damage)\b"
    r"|(?<=\))(?=[.,]|$| plus \d))",
    re.I,
)
_ATTACK = re.compile(
    r"(?:(?P<how>(?:melee|ranged)(?: or (?:melee|ranged))?) )?(?:(?P<what>weapon|spell) )?attack(?: roll)?"
    r"(?:\s?:\s*|[.,]? (?=[+-] ?\d+(?: to hit|, r)))"
    r"(?P<bonus>[+-]\s?\d{1,3}|\d{1,3}(?= to hit))(?![\dd])(?!\s?(?:\+|plus\b))(?: to hit)?",
    re.I,
)
_BARE_ATTACK = re.compile(r"(?P<how>)(?P<what>)(?P<bonus>[+-]\d{1,3}) to hit\b", re.I)
_HIT = re.compile(r"\b(?:[Hh]it|HIT)\s?:\s*|\bHit[.,;]? (?=\d)")
_FEET = r"\d[\d/]*\s?(?:ft|feet)\.?(?:/\d+ ?ft\.?)?"
_REACH = re.compile(rf"(?:reach|ranged?) {_FEET}(?:,? (?:or|and) ranged? {_FEET})?|range \d+/\d+(?=,|\.?$)", re.I)
_FOOT = r"-? ?f(?:oo|ee)?t\.?"
_AREA = re.compile(
    rf"\b(?P<size>\d{{1,4}}){_FOOT}(?:[- ]?long,? (?P<wide>\d{{1,3}}){_FOOT}[- ]?wide"
    rf"|[- ]?radius(?:,? \d+{_FOOT}-\w+)?)?"
    rf" ?[- ](?P<shape>cone|line|cube|square|sphere|cylinder|radius|emanation)\b(?: that is (?P<by>\d{{1,3}}) f)?"
    rf"|line (?:of \w+ )?(?:that is )?(?P<long>\d{{1,4}}){_FOOT} long and (?P<across>\d{{1,3}}){_FOOT} wide",
    re.I,
)
_SAVE = re.compile(
    rf"\b(?:DC ?|an? )(\d{{1,2}}) ({_ABILITY})\.? sav(?:e|ing throw)"
    rf"|\b({_ABILITY}) sav(?:e|ing throw)[:,.]? \(?DC:? ?(\d{{1,2}})",
    re.I,
)
_HALF = re.compile(r"half as much|half (?:the |that )?damage", re.I)
_PLUS = re.compile(r",?\s*(?:plus|and|\+)\s+(?:an? (?:additional|extra) )?|, (?=\d[^.]{0,120}? (?:and|plus) \d)", re.I)
_AFTER_A_CHOICE = re.compile(r"(?:,? |—)or \d[^.]{0,150}?((?:, |—)plus )")
_ONLY_SOMETIMES = re.compile(
    r",?\s+(?:if|unless|when|while|against|to (?:an?|any|each)|at the|on a (?:crit|fail)\w*|for (?:each|every)|per)\b",
    re.I,
)
_IN_NAME: dict[Literal["recharge", "uses", "points"], re.Pattern[str]] = {
    "recharge": re.compile(r"recharges?:? (?:on (?:a )?)?([1-6])(?:\s?[-,]\s?[1-6])*", re.I),
    "uses": re.compile(r"(\d{1,2})\s?(?:/|per )\s?day(?: each)?", re.I),
    "points": re.compile(r"(?:costs )?(\d) (?:actions?|uses)", re.I),
}
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COUNTS = {"a": 1, "an": 1} | {word: n for n, name in enumerate(_NUMBER_WORDS, 1) for word in (name, str(n))}
_COUNT = rf"\b({'|'.join(_COUNTS)})\b"
_LONGEST_READ = 4_000


class ActionFigures(TypedDict, total=False):
    """What a stat block says of an action, under the keys that a user would type."""

    name: str
    text: str
    kind: str
    cost: str
    spell: bool
    to_hit: int | None
    range: str
    damage: str | None
    dc: int
    save: str
    save_damage: str
    half: bool
    area: str
    recharge: int
    uses: int
    per: str
    points: int
    makes: dict[str, int]


def read_action(name: str, text: str) -> ActionFigures:
    if limit := re.match(r"\s*(\((?:recharge|costs|\d ?/)[^()]{1,60}\))[.:]? *", text, re.I):
        name, text = f"{name.rstrip('.: ')} {limit[1]}", text[limit.end() :]
    action = read_name(name)
    plain = _plain(text) if len(text) <= _LONGEST_READ else ""
    rest = text.strip()
    if attack := _ATTACK.search(plain) or _BARE_ATTACK.match(plain):
        figures, unread = _read_attack(attack, plain)
        action |= figures
        rest = unread if attack.start() == 0 else rest
    action |= _read_save(plain, is_rider=bool(attack))
    if "spellcasting" in action["name"].lower():
        action["spell"] = True
        if "dc" not in action and (dc_found := re.search(r"save DC (\d+)", plain)):
            action["dc"] = int(dc_found[1])
    if rest:
        action["text"] = rest
    return action


def _plain(text: str) -> str:
    unstyled = re.sub(r"\*+|(?<!\w)_+|(?<!_)_++(?!\w)", "", text)
    unstyled = re.sub(r"(?<=\(\d) (?=d\d)", "", unstyled)
    unstyled = re.sub(r"(?<=\d) plus (?=\d{1,3}d\d{1,3}\))", " + ", unstyled)
    return " ".join(re.sub(r"(?<=[\d\s])[−–](?=\s?\d)|\+ ?[-−–](?=\d)", "-", unstyled).split())


def read_name(name: str) -> ActionFigures:
    figures: ActionFigures = {}

    def unread(brackets: re.Match[str]) -> str:
        kept = []
        for part in re.split(r";\s*|,\s*(?=\D)", re.sub("[−–—]", "-", brackets[1])):
            for key, pattern in _IN_NAME.items():
                if (found := pattern.fullmatch(part.strip())) and int(found[1]):
                    figures[key] = int(found[1])
                    if key == "uses":
                        figures["per"] = "day"
                    break
            else:
                kept.append(part)
        return brackets[0] if not figures else f" ({', '.join(kept)})" if kept else ""

    bare = re.sub(r" ?\(([^()]{1,200})\)", unread, name.strip().rstrip(".:")).strip()
    return {"name": bare or name, **figures}


def _read_attack(attack: re.Match[str], plain: str) -> tuple[ActionFigures, str]:
    figures: ActionFigures = {"to_hit": int(attack["bonus"].replace(" ", ""))}
    if (attack["what"] or "").lower() == "spell":
        figures |= {"spell": True, "kind": "spell"}
    elif (attack["how"] or "").lower() == "ranged":
        figures["kind"] = "ranged"
    aim, *outcome = _HIT.split(plain[attack.end() :], maxsplit=1)
    if reach := _REACH.search(aim):
        figures["range"] = re.sub(r"\s?(ft|feet)\.?", " ft", reach[0].lower())
        aim = aim.replace(reach[0], "")
    aim = re.sub(r"\bone (target|creature)\b(?=\s*(\.|,|$))", "", aim).strip(" ,.;")
    if not outcome:
        # With no `Hit:`, the damage opens the line or its second sentence.
        starts = [0, *(stop.end() for stop in re.finditer(r"\. ", aim))][:2]
        if (start := next((each for each in starts if _read_damage(aim, each)[0]), None)) is not None:
            outcome, aim = [aim[start:]], aim[:start].strip(" .")
    damage, end = _read_damage(outcome[0], 0) if outcome else (None, 0)
    if damage and (both := _AFTER_A_CHOICE.match(outcome[0], end)):
        extra, extra_end = _read_damage(outcome[0], both.end())
        if extra and not _ONLY_SOMETIMES.match(outcome[0], extra_end):
            damage, outcome = f"{damage} plus {extra}", [outcome[0][: both.start(1)] + outcome[0][extra_end:]]
    if damage:
        figures["damage"] = damage
    after = re.sub(r"^[\s,.;]*(and\s+)?", "", outcome[0][end:]) if outcome else ""
    after = after if damage or not after else f"Hit: {after}"
    asides = (
        [found["aside"].strip(" ()") for found in _DAMAGE.finditer(outcome[0][:end]) if found["aside"]] if end else []
    )
    sentences = [aim and f"{aim.strip('()') if aim.count('(') == 1 and aim[0] + aim[-1] == '()' else aim}."]
    sentences += [*(f"{aside}." for aside in asides), after]
    return figures, " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences if sentence)


def leading_damage(text: str) -> tuple[str | None, str]:
    """The damage that opens a text like `1d8+2 acid damage, and it is slowed`, and the rest as a sentence."""
    damage, end = _read_damage(text, 0)
    rest = re.sub(r"^[\s,.;]*(and\s+)?", "", text[end:])
    return (damage, rest[:1].upper() + rest[1:]) if damage else (None, text)


def _read_save(plain: str, is_rider: bool) -> ActionFigures:
    """The figures of the first save, unless it is one of a pair in a sentence, or opens a list of effects."""
    found = list(_SAVE.finditer(plain))
    saves = [(int(each[1] or each[4]), (each[2] or each[3]).lower()[:3]) for each in found]
    end = found[1].start() if len(found) > 1 else len(plain)
    is_a_pair = len(set(saves[:2])) > 1 and "." not in plain[found[0].end() : end]
    if not found or is_a_pair or len(set(saves)) > 2:
        return {}
    dc, ability = saves[0]
    figures: ActionFigures = {"dc": dc, "save": ability} if dc else {"save": ability}
    if not is_rider:
        figures["kind"] = "save"
        if area := area_in(plain[:end]):
            figures["area"] = area
    if damage := _damage_on_failure(plain[:end], found[0].end()):
        figures["save_damage" if is_rider else "damage"] = damage
        if _HALF.search(plain, found[0].end(), end):
            figures["half"] = True
    return figures


def area_in(text: str) -> str | None:
    if not (area := _AREA.search(text[:_LONGEST_READ])):
        return None
    shape = (area["shape"] or "line").lower().replace("radius", "sphere")
    width = f"x{area['wide'] or area['by'] or area['across'] or 5}" if shape == "line" else ""
    size = area["size"] or area["long"]
    return f"{size}{width} ft {shape}" if int(size) else None


def _damage_on_failure(plain: str, start: int) -> str | None:
    lead_in = r"(?:[^.]{0,60}?(?:taking|or take)|.{0,250}?Failure:|\. On a (?:failure|failed save), [\w ]{0,20}takes) "
    if not (lead := re.compile(lead_in, re.I).match(plain, start)):
        return None
    damage, end = _read_damage(plain, lead.end(), on_a_save=True)
    return None if re.match(r" (at the|for (each|every))", plain[end:]) else damage


def _read_damage(text: str, start: int, on_a_save: bool = False) -> tuple[str | None, int]:
    """The damage that starts here, and where it ends. `plus` adds, unless it has a condition; `or` is left as text."""
    parts: list[str] = []
    end = position = start
    while found := _DAMAGE.match(text, position):
        is_the_save = on_a_save and text[found.end() :][:10].lower() == " on a fail"
        if parts and _ONLY_SOMETIMES.match(text, found.end()) and not is_the_save:
            break
        kind = re.sub(r",? or |, ", "/", found["kind"] or found["other"] or "")
        parts.append(f"{found['inner'] or found['dice'] or found['flat']} {kind}")
        end = found.end()
        if not (plus := _PLUS.match(text, end)):
            break
        position = plus.end()
    try:
        return (dice.tidy(" plus ".join(parts)), end) if parts else (None, start)
    except Fault:
        return None, start


def legendary_uses(text: str) -> int | None:
    found = re.search(
        rf"(?:take|uses:) {_COUNT}(?: legendary|[.(]| \(| [a-z]+ after| $)", _plain(text[:_LONGEST_READ]).lower() + " "
    )
    return _COUNTS[found[1]] if found else None


def add_multiattack_counts(actions: list[ActionFigures]) -> None:
    """Gives Multiattack its `makes`, where its text has one routine of the creature's own attacks."""
    names = {action["name"].casefold(): action["name"] for action in reversed(actions)}
    for action in actions:
        text = _plain(action.get("text", "")[:_LONGEST_READ])
        is_routine = action["name"].lower().startswith("multiattack") and not re.search(r"\bor\b", text, re.I)
        if "makes" in action or not is_routine:
            continue
        listed = text.partition(":")[2] or text
        pairs = re.findall(
            rf"{_COUNT} (?:attacks? )?(?:with (?:its|his|her) )?([\w' -]+?)(?: attacks?)?(?=,|\.| and |$)", listed
        )
        said = [word.casefold() for _, word in pairs]
        own = [names.get(word) or names.get(word.removesuffix("s")) or names.get(word + "s") for word in said]
        if pairs and all(own) and len(set(own)) == len(own) == len(re.findall(_COUNT, listed)):
            action["makes"] = {name: _COUNTS[count] for name, (count, _) in zip(own, pairs, strict=True) if name}
