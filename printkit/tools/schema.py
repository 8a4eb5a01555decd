"""The encounter file's JSON Schema, made from the same tables of keys that read it."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Report
from printkit.files.search import SearchPath
from printkit.migrations import versions
from printkit.model.ruleset import RuleSet
from printkit.read.layout import load_layout
from printkit.read.rules.ruleset import load_ruleset, ruleset_names
from printkit.schema.fields import Field, Keys
from printkit.schema.keys import HAZARD, MAP, STATUS, TABLE

Schema = dict[str, Any]
_TEXT: Schema = {"type": "string"}
_ANY_WORDS = ["string", "number", "boolean", "null"]  # YAML editors read `No` and `1:30` as other types


def encounter_schema(system: str | None) -> Schema:
    """For one system; or, with none, for whichever the file's `system` names."""
    search, report = SearchPath(), Report()
    names = [system] if system else ruleset_names(search)
    schemas = {name: _for_system(load_ruleset(name, search, report), search) for name in names}
    report.stop_if_failed()
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "printkit encounter"}
    if system:
        return head | schemas[system]
    common = _for_system(load_ruleset("base", search, report), search)
    loose = {key: {"description": value["description"]} for key, value in common["properties"].items()}
    loose["system"] = common["properties"]["system"]
    cases = [
        {
            "if": {"properties": {"system": {"const": name, "description": "This system."}}, "required": ["system"]},
            "then": schema,
        }
        for name, schema in schemas.items()
    ]
    return head | {"type": "object", "required": ["system"], "properties": loose, "allOf": cases}


def _for_system(rules: RuleSet, search: SearchPath) -> Schema:
    creature = _object(rules.creature)
    counted = {
        "type": "object",
        "maxProperties": 1,
        "patternProperties": {"^[0-9]+$": _TEXT},
        "additionalProperties": False,
    }
    creatures = _list_or_file({"anyOf": [creature, _TEXT, counted]})
    aids = {
        name: _object(load_layout(search.find_all("layouts", name)[0], search.files, Report()).options)
        | {"description": f"Options of {name}."}
        for name in search.aids()
    }
    aid_name = {"anyOf": [{"enum": list(aids)}, _TEXT]}
    aid = {"anyOf": [aid_name, {"type": "object", "properties": aids}]}
    special = {
        "system": {"anyOf": [{"enum": ruleset_names(search)}, _TEXT]},
        "party": creatures,
        "npcs": creatures,
        "cards": _list_or_file({"anyOf": [_object(rules.card), _TEXT]}),
        "hazards": _list_or_file({"anyOf": [_object(HAZARD.plus(rules.action)), _TEXT]}),
        "treasure": _list_or_file({"anyOf": [_object(rules.card), _TEXT, {"type": "number"}]}),
        "bestiary": _list_or_file(_TEXT),
        "map": {"anyOf": [_object(MAP), _TEXT]},
        "options": _object(rules.options),
        "statuses": {
            "type": ["object", "array", "null"],
            "additionalProperties": {"anyOf": [{"type": "integer"}, _object(STATUS)]},
        },
        "tables": _list_or_file({"anyOf": [_object(TABLE), {"type": "object"}, _TEXT]}),
        "aids": _list_or_file(aid),
        "aids+": _list_or_file(aid),
        "aids-": _list_or_file(aid_name),
    }
    schema = _object(rules.encounter)
    for key, shape in special.items():
        if key not in rules.encounter.declared:
            schema["properties"][key] = shape | {"description": rules.encounter[key].about}
    if "fights" not in rules.encounter.declared:
        of_the_evening = ("aids", "aids+", "aids-", "print", "fights")
        own = {key: shape for key, shape in schema["properties"].items() if key not in of_the_evening}
        schema["properties"]["fights"] |= _list_or_file({"anyOf": [schema | {"properties": own}, _TEXT]})
    version = {"type": "integer", "minimum": 1, "maximum": versions.ENCOUNTER.version}
    schema["properties"]["version"] = version | {"description": "The file's format version; 1 if absent."}
    return schema | {"type": "object", "required": ["system"]}


def _list_or_file(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": {"anyOf": [item, {"type": "null"}]}}, {"type": ["string", "null"]}]}


def _object(keys: Keys) -> Schema:
    properties = {key: _value(field) | {"description": field.about} for key, field in keys.items()}
    return {
        "type": ["object", "null"],
        "properties": properties,
        "patternProperties": {"^x-": {}},
        "additionalProperties": False,
    }


def _value(field: Field) -> Schema:
    choices = list(dict.fromkeys(field.choices.values()))
    if field.type in ("number", "recharge"):
        typed = {"type": "string", "pattern": "^\\s*[+−-]?[0-9]"}
        shape: Schema = {"anyOf": [{"type": ["integer", "null"], "minimum": field.least, "maximum": field.most}, typed]}
        shape["anyOf"] += [{"enum": choices}] * bool(choices)
    elif field.type == "choice":
        shape = {"anyOf": [*[{"enum": choices}] * bool(choices), _TEXT]} if field.open else {"enum": [*choices, None]}
    elif field.type == "records":
        shape = _list_or_file({"anyOf": [_object(field.of or Keys()), _TEXT]})
    elif field.type == "record":
        shape = _object(field.of or Keys())
    else:
        shapes: dict[str, Schema] = {
            "flag": {"type": ["boolean", "null"]},
            "numbers": {"type": ["object", "string", "null"], "additionalProperties": {"type": ["integer", "string"]}},
            "offset": {"type": ["string", "array"]},
            "margin": {"type": ["string", "number", "array"]},
            "raw": {},
        }
        shape = shapes.get(field.type, {"type": _ANY_WORDS})
    return {"anyOf": [shape, {"type": "array", "items": shape}]} if field.many else shape
