"""A cell's value as the spreadsheet shows it, by its number format: `0%`, `#,##0 "gp"`, `# ?/?` or `h:mm`.

The codes are those of ECMA-376, part 1, section 18.8.31. Separators and the names of months are the English ones.
"""

from __future__ import annotations

import calendar
import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

Moment = datetime.datetime | datetime.time | datetime.timedelta

_LONGEST_CODE = 255
_EXACT = Context(prec=1_000, rounding=ROUND_HALF_UP)
_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.I | re.S)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
}
_DIGITS = ("0", "#", "?")
_SHORT_DATE = "mm-dd-yy"  # stands for whatever the reader's computer uses, so it is written in a way that all can read
_DAY_ZERO = datetime.datetime(1899, 12, 30)


def general(number: float) -> str:
    """A number as a cell with no format shows it, so that a formula's 0.30000000000000004 is 0.3."""
    return str(int(number)) if number == int(number) else f"{Decimal(f'{number:.10g}'):f}"


def shown_text(text: str, code: str) -> str:
    tokens = next((section for section in _sections(code) if "@" in section), ("@",))
    return "".join(text if token == "@" else _literal(token) for token in tokens)


def shown_number(number: float, code: str) -> str:
    tokens, needs_sign = _section_for(number, _sections(code))
    size = Decimal(f"{abs(number):.15g}").scaleb(2 * tokens.count("%"))
    if any(token.lower() in ("general", "@") for token in tokens):
        text = "".join(general(abs(number)) if each.lower() in ("general", "@") else _literal(each) for each in tokens)
    elif "/" in tokens and any(token in _DIGITS for token in tokens[: tokens.index("/")]):
        text = _fraction(size, tokens)
    elif exponent := next((token for token in tokens if token.lower() in ("e+", "e-")), None):
        text = _scientific(size, tokens, exponent)
    else:
        text = _decimal(size, tokens)
    is_signed = needs_sign and number < 0 and re.search("[1-9]", text)
    return " ".join(("-" * bool(is_signed) + text.strip()).split())


def shown_moment(value: Moment, code: str) -> str:
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(_DAY_ZERO, value)
    moment = _DAY_ZERO + value if isinstance(value, datetime.timedelta) else value
    moment += datetime.timedelta(seconds=moment.microsecond >= 500_000)
    tokens = _sections("yyyy-mm-dd" if code == _SHORT_DATE else code)[0]
    units = [token.lower().strip("[]") if re.fullmatch(r"[ymdhs]+|\[[hms]+\]", token, re.I) else "" for token in tokens]
    has_half_days = any(token.lower() in ("am/pm", "a/p") for token in tokens)
    parts = []
    for at, (token, unit) in enumerate(zip(tokens, units, strict=True)):
        if token.lower() in ("am/pm", "a/p"):
            parts.append(token.split("/")[moment.hour >= 12])
        elif not unit:
            parts.append(_literal(token))
        elif token.startswith("["):
            elapsed = (moment - _DAY_ZERO).total_seconds() // {"h": 3600, "m": 60, "s": 1}[unit[0]]
            parts.append(str(int(elapsed)).zfill(len(unit)))
        else:
            is_minutes = "".join(units[:at]).endswith("h") or "".join(units[at + 1 :]).startswith("s")
            parts.append(_part_of(moment, unit, is_minutes, has_half_days))
    return "".join(parts).strip()


def _part_of(moment: datetime.datetime, unit: str, is_minutes: bool, has_half_days: bool) -> str:
    letter, width = unit[0], len(unit)
    if letter == "y":
        return str(moment.year)[-2 if width <= 2 else 0 :]
    if letter in "md" and width > 2:
        name = calendar.month_name[moment.month] if letter == "m" else calendar.day_name[moment.weekday()]
        return name[:3] if width == 3 else name
    hour = (moment.hour - 1) % 12 + 1 if has_half_days else moment.hour
    numbers = {"m": moment.minute if is_minutes else moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return str(numbers[letter]).zfill(min(width, 2))


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[tuple[str, ...], ...]:
    """A code has up to four: for positive numbers, negative numbers, zero and text."""
    if ";" not in code:  # openpyxl's copy of the Accounting format lacks its semicolons
        code = code.replace(")_(", ");_(")
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code if 0 < len(code) <= _LONGEST_CODE else "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


def _section_for(number: float, sections: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], bool]:
    """The format's section for a number, and whether a minus is still to be written before it."""
    sections = tuple(each for each in sections[:3] if "@" not in each) or sections[:1]
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if any(conditions):
        for section, found in zip(sections, conditions, strict=True):
            if not found or _COMPARISONS[found[1]](number, float(found[2])):
                return section, not (found and found[1] in ("<", "<=", "=") and float(found[2]) <= 0)
        return ("General",), True
    if number < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if number == 0 and len(sections) > 2 else 0], True


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency and its country, like [$€-407]
        return token[2:-1].partition("-")[0]
    if len(token) == 1:
        return token
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": " ", "[": ""}.get(token[0], token)


def _decimal(size: Decimal, tokens: tuple[str, ...]) -> str:
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return "".join(map(_literal, tokens))
    point = tokens.index(".") if "." in tokens[: places[-1] + 2] else places[-1] + 1
    # A comma between digits groups thousands, and each one right after the last digit divides by a thousand.
    end = next((at for at in range(places[-1] + 1, len(tokens)) if tokens[at] != ","), len(tokens))
    is_grouped, thousands = "," in tokens[places[0] : min(point, places[-1])], end - places[-1] - 1
    before, after = [at for at in places if at < point], [at for at in places if at > point]
    rounded = size.scaleb(-3 * thousands).quantize(Decimal(1).scaleb(-len(after)), context=_EXACT)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(sum(tokens[at] == "0" for at in before))
    parts = ["" if token == "," and places[0] < at < end else _literal(token) for at, token in enumerate(tokens)]
    for at in reversed(before[1:]):
        parts[at], whole = ("", whole) if is_grouped else (whole[-1:], whole[:-1])
    if is_grouped:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole)
    parts[before[0] if before else point] = whole if before else whole + "."
    for place, at in enumerate(after):
        parts[at] = decimals[place] if tokens[at] == "0" or decimals[place:].strip("0") else ""
    return "".join(parts)


def _scientific(size: Decimal, tokens: tuple[str, ...], mark: str) -> str:
    at = tokens.index(mark)
    power = size.adjusted() if size else 0
    if _decimal(size.scaleb(-power), tokens[:at]).startswith("10"):
        power += 1
    sign = "-" if power < 0 else "+" * mark.endswith("+")
    return _decimal(size.scaleb(-power), tokens[:at]) + mark[0] + sign + _decimal(Decimal(abs(power)), tokens[at + 1 :])


def _fraction(size: Decimal, tokens: tuple[str, ...]) -> str:
    slash = tokens.index("/")
    start = next(at for at, token in enumerate(tokens) if token in _DIGITS)
    end = next((at for at in range(slash + 1, len(tokens)) if tokens[at] not in tuple("0123456789#?")), len(tokens))
    below = "".join(tokens[slash + 1 : end])
    if below.isdigit() and int(below):
        denominator = int(below)
        numerator = int(Fraction(size) * denominator + Fraction(1, 2))
    else:
        numerator, denominator = Fraction(size).limit_denominator(max(10 ** len(below) - 1, 1)).as_integer_ratio()
    if all(token in _DIGITS for token in tokens[start:slash]):
        text = f"{numerator}/{denominator}"
    else:
        whole, rest = divmod(numerator, denominator)
        text = f"{whole or ''} {rest}/{denominator}".strip() if rest else str(whole)
    return "".join([*map(_literal, tokens[:start]), text, *map(_literal, tokens[end:])])
