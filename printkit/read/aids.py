"""Reads the list of aids to print."""

from __future__ import annotations

from printkit.diagnostics import Report, quoted, suggest
from printkit.files.search import SearchPath
from printkit.model.aids import AidRequest
from printkit.read.layout import load_layout, read_aid_options
from printkit.schema.nodes import as_list, plain_key, where_of


def read_aids(raw: object, search: SearchPath, report: Report) -> tuple[AidRequest, ...]:
    requests: dict[str, AidRequest] = {}
    for item in as_list(raw):
        for typed, options in item.items() if isinstance(item, dict) else [(item, None)]:
            where, name = where_of(typed), str(typed)
            if not search.find("templates", name):
                name = plain_key(name).replace("_", "-")
            layout = search.find("layouts", name)
            if "/" in name or "\\" in name or name == "theme" or not search.find("templates", name):
                report.error(where, f"there is no aid called {quoted(typed)}", suggest(name, search.aids()))
            elif not layout:
                report.error(where, f"the aid {quoted(name)} has no layout", f"add layouts/{name}.yaml")
            elif name in requests and (options or requests[name].options):
                report.error(where, f"the aid {quoted(name)} is listed twice", "keep one of the two")
            else:
                requests[name] = AidRequest(name, options, where)
                if options is not None:
                    with report.catching(where):
                        read_aid_options(load_layout(layout, search.files, report), options, report)
    return tuple(requests.values())
