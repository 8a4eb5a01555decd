"""Reads an encounter's `statuses:`, which change or add to those of the rule set."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Report
from printkit.schema.fields import Field, read_value
from printkit.schema.keys import STATUS
from printkit.schema.nodes import as_list, where_of
from printkit.schema.record import Record


def read_statuses(raw: Any, report: Report) -> list[Record]:
    named: dict[str, Any] = {}
    for item in as_list(raw):
        if isinstance(item, dict) and isinstance(item.get("name"), str):
            named[item["name"]] = {key: value for key, value in item.items() if key != "name"}
        elif isinstance(item, dict | str):
            named |= {name: value or {} for name, value in item.items()} if isinstance(item, dict) else {item: {}}
        else:
            report.error(where_of(item), "a status cannot be a list", "write it like {Prone: 6}")
    read = read_value(named, Field("named", "", of=STATUS), report, where_of(raw))
    statuses = [record.changed(name=name[:]) for name, record in read.items()]
    for status, name in zip(statuses, read, strict=True):
        status.places["name"] = where_of(name)
    return statuses
