"""The stats, options and keys that a rule set declares, as tables of fields."""

from __future__ import annotations

from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Report, quoted
from printkit.read.rules.keys import STAT
from printkit.schema.fields import Field, Keys, one_of, read_value
from printkit.schema.keys import SYNONYMS
from printkit.schema.nodes import plain_key, where_of
from printkit.schema.record import Record


def declared(raw: Any, report: Report) -> Keys:
    """The user's declarations as fields. `hp: number` is short for `hp: {type: number}`."""
    fields = Keys()
    with report.catching(where_of(raw)):
        for name, stat in read_value(raw or {}, Field("named", "", of=STAT), report, where_of(raw)).items():
            with report.catching(stat.where):
                fields[plain_key(name)] = _field(name, stat, report)
    return fields


def _field(name: str, stat: Record, report: Report) -> Field:
    synonyms = stat["synonyms"] if isinstance(stat["synonyms"], dict) else {}
    label = stat["label"] or (name.upper() if len(name) <= 3 else name.replace("_", " ").capitalize())
    kind = "choice" if stat["choices"] and "type" not in stat.places else stat["type"]
    if kind == "choice" and not stat["choices"]:
        raise Fault(f"the choice {quoted(name)} has nothing to choose from", "add `choices: [one, other]`")
    field = Field(
        type="records" if kind == "list" else kind,
        about=stat["about"] or f"{label}.",
        aliases=(*stat["aliases"], *SYNONYMS.get(plain_key(name), ())),
        label=label,
        least=-limits.NUMBER if stat["least"] is None else stat["least"],
        most=limits.NUMBER if stat["most"] is None else stat["most"],
        choices=one_of(*stat["choices"]) | {plain_key(word): str(value) for word, value in synonyms.items()},
        open=stat["open"],
        after=plain_key(stat["after"] or ""),
        score=stat["score"],
        lenient=stat["lenient"],
        required=stat["required"],
        hidden=stat["hidden"],
    )
    if kind == "list":
        items = declared(stat["of"] or {"name": "text"}, report)
        known = read_value(stat["known"] or {}, Field("named", "", of=items), report, stat.where)
        field = field._replace(of=items, known={plain_key(item): value for item, value in known.items()})
    if stat["default"] is not None:
        field = field._replace(default=read_value(stat["default"], field, report, stat.where))
    return field
