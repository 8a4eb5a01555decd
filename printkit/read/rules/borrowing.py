"""A rule set's `borrowing:`, the terms on which it takes the built-in 5e monsters."""

from __future__ import annotations

from printkit.diagnostics import Report, quoted, suggest
from printkit.model.borrowing import BorrowingTerms, Condition
from printkit.read.rules.rewording import Rewording
from printkit.schema.fields import Field, Keys
from printkit.schema.record import Record

BORROWING = Keys(
    lacks=Field(
        "text",
        "5e's words for rules that this game lacks. An action or trait with one as its `cost` or in its name is left "
        "out, and so is any sentence with one. With `slot`, each spell is cast once a day.",
        many=True,
    ),
    drops=Field("text", "Keys of an action or a trait that mean nothing in this game, like `range`.", many=True),
    costs=Field(
        "records",
        "Costs of 5e that this game has under another name.",
        of=Keys(
            name=Field("text", "5e's cost, like `bonus`.", required=True),
            becomes=Field("text", "One of this game's `costs`; without it, the usual one."),
        ),
    ),
    conditions=Field(
        "records",
        "5e's conditions in this game's terms.",
        of=Keys(
            name=Field("text", "5e's word, like `Prone`.", required=True),
            becomes=Field("text", "What prints instead."),
            text=Field("text", "What it does; a monster that causes it gains a trait that says so."),
        ),
    ),
    bonuses=Field(
        "records",
        "Stats that a monster gets from its 5e scores. Name them in `from_5e` too.",
        of=Keys(
            stat=Field("text", "One of this game's `stats`.", required=True),
            of=Field("text", "An ability such as `dex`, `perception`, `stealth`, or `saves`.", required=True),
        ),
    ),
    thrown=Field("text", "The flag, of `action_stats` and `from_5e`, for a melee weapon that can be thrown."),
    long_reach=Field("text", "The flag, of `action_stats` and `from_5e`, for an attack that reaches 10 ft or more."),
)
_SOURCES = ("str", "dex", "con", "int", "wis", "cha", "perception", "stealth", "saves")


def terms_of(given: Record, report: Report) -> BorrowingTerms:
    conditions = [each for each in given["conditions"] if each["name"]]
    swaps = [
        each.changed(phrase=each["name"], becomes=each["becomes"].lower()) for each in conditions if each["becomes"]
    ]
    for bonus in given["bonuses"]:
        if bonus["of"] and bonus["of"] not in _SOURCES:
            report.error(
                bonus.place("of"), f"5e has no bonus called {quoted(bonus['of'])}", suggest(bonus["of"], _SOURCES)
            )
    return BorrowingTerms(
        lacks=tuple(filter(None, given["lacks"])),
        drops=tuple(filter(None, given["drops"])),
        costs={each["name"]: each["becomes"] or "" for each in given["costs"]},
        conditions=tuple(Condition(each["name"], each["becomes"] or each["name"], each["text"]) for each in conditions),
        bonuses={each["stat"]: each["of"] for each in given["bonuses"] if each["stat"] and each["of"] in _SOURCES},
        thrown=given["thrown"],
        long_reach=given["long_reach"],
        reworded=Rewording(swaps, report).entry,
    )
