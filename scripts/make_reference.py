"""Rewrites the manual's tables from the code. Run `make reference`; a test fails while they differ.

A table stands between `<!-- table: NAME -->` and `<!-- end -->`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import reduce
from pathlib import Path

import limit_reference
import typer.main
import view_reference
from typer.core import TyperArgument, TyperOption

from printkit.cli import app
from printkit.diagnostics import Report
from printkit.files.filesystem import DiskFiles
from printkit.files.search import SearchPath
from printkit.files.shipped import BUILT_IN
from printkit.migrations import versions
from printkit.present.template_names import DmNames, PlayerNames
from printkit.read import layout, template, theme
from printkit.read.rules import keys as ruleset_keys
from printkit.read.rules.ruleset import load_ruleset
from printkit.read.yaml.parsing import read_document
from printkit.schema import keys
from printkit.schema.fields import Field, Keys
from printkit.systems.dnd5e.casters import CASTER

DOCS = Path(__file__).parent.parent / "docs"
_TABLE = re.compile(r"(<!-- table: ([\w. -]+) -->\n).*?(<!-- end -->)", re.S)
_KEYS = {
    **{
        "encounter": keys.ENCOUNTER,
        "creature": keys.CREATURE,
        "caster": CASTER,
        "action": keys.ACTION,
        "trait": keys.TRAIT,
        "card": view_reference.CARD_KEYS,
    },
    **{"status": keys.STATUS, "print": keys.PRINT, "theme": theme.THEME, "layout": layout.LAYOUT},
    **{"table": keys.TABLE, "map": keys.MAP, "blocks": ruleset_keys.BLOCK_LIBRARY},
    **{"template": template.TEMPLATE, "ruleset": ruleset_keys.RULESET, "stat": ruleset_keys.STAT},
}
# `printkit import` and the readers of other tools' files write these. Nobody needs to type one.
ONLY_READERS_WRITE = {"from+", "from_if_known", "written_for", "if_unknown"}
_FIGURES_OF = {"encounter": "a fight", "creature": "a creature", "action": "an action", "odds": "an attack on a target"}


def table(heading: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [heading, ("---",) * len(heading), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def spelt_out(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def meaning(field: Field, with_inner_keys: bool = True) -> str:
    choices = list(dict.fromkeys(field.choices.values()))
    unsaid = any(choice not in field.about for choice in choices)
    inner = [key for key in field.of or () if key not in ("when", "for")] if with_inner_keys else []
    notes = [
        f"One of {spelt_out(choices)}." if unsaid and not field.open and field.type == "choice" else "",
        f"Its keys are {spelt_out(inner)}." if inner else "",
        f"Also spelt {spelt_out(field.aliases)}." if field.aliases else "",
    ]
    return " ".join(filter(None, [field.about, *notes]))


def of_keys(fields: Keys) -> str:
    rows = (
        (f"`{key}`", meaning(field, field.of not in _KEYS.values() and not key.endswith("-")))
        for key, field in fields.items()
        if key not in ONLY_READERS_WRITE
    )
    return table(("key", "meaning"), rows)


def _own_keys(system: str) -> list[tuple[str, ...]]:
    rules = load_ruleset(system, SearchPath(), Report())
    places = {"options": rules.options, "file": rules.encounter, "creature": rules.creature, "action": rules.action}
    own = ((place, key, field) for place, fields in places.items() for key, field in fields.items() if field.label)
    return [(place, f"`{key}`", meaning(field._replace(aliases=()))) for place, key, field in own]


def of_system(systems: str) -> str:
    """`scs beyond 5e` leaves out the keys that the page of 5e has."""
    name, _, base = systems.partition(" beyond ")
    listed = _own_keys(base) if base else []
    figures = vars(load_ruleset(name, SearchPath(), Report()).figures)
    worked_out = ((subject, spelt_out(figures[level])) for level, subject in _FIGURES_OF.items() if figures[level])
    return (
        table(("where", "key", "meaning"), (row for row in _own_keys(name) if row not in listed))
        + "\nprintkit works out the figures below. Templates and `check --json` have them under these names.\n\n"
        + table(("of", "figures"), worked_out)
    )


def _argument(argument: TyperArgument) -> str:
    return argument.metavar or "|".join(getattr(argument.type, "choices", ()))


def of_commands() -> str:
    group = typer.main.get_group(app)
    commands = []
    flags: dict[tuple[str, str], list[str]] = {}
    for name, command in group.commands.items():
        arguments = [_argument(each) for each in command.params if isinstance(each, TyperArgument)]
        commands.append((f"`printkit {' '.join([name, *arguments])}`", command.help or ""))
        for each in (each for each in command.params if isinstance(each, TyperOption)):
            spelt = " ".join(filter(None, [", ".join(each.opts + each.secondary_opts), each.metavar]))
            flags.setdefault((f"`{spelt}`", each.help or ""), []).append(name)
    rows = ((flag, ", ".join(names), about) for (flag, about), names in flags.items())
    return table(("command", "does"), commands) + "\n" + table(("flag", "of", "meaning"), rows)


def _default_first(option: Field) -> str:
    return " or ".join(dict.fromkeys([str(option.default or "auto"), *option.choices.values()]))


def of_aids() -> str:
    rows = []
    for path in sorted(BUILT_IN["layouts"].glob("*.yaml")):
        about = read_document(BUILT_IN["templates"] / path.name, DiskFiles(), Report(), versions.TEMPLATE)
        options = [
            f"`{key}` ({_default_first(option)}): {option.about}"
            for key, option in layout.load_layout(path, DiskFiles(), Report()).options.items()
        ]
        rows.append((f"`{path.stem}`", about["audience"], about["about"], "<br>".join(options)))
    return table(("aid", "for", "what it is", "options"), rows)


def of_limits(group: str) -> str:
    return table(("what", "at most"), ((limit.what, limit.most) for limit in limit_reference.GROUPS[group]))


def of_names(audience: str) -> str:
    """The names that only the `dm` has, those that `players` have in another form or alone, or those of `all`."""
    of_players, of_the_dm = view_reference.names_of(PlayerNames), view_reference.names_of(DmNames)
    shared = {name: key for name, key in of_players.items() if of_the_dm.get(name) == key}
    own = of_players if audience == "players" else of_the_dm
    listed = shared.values() if audience == "all" else (key for name, key in own.items() if name not in shared)
    return _of_typed("name", sorted(listed))


def _of_typed(heading: str, listed: Iterable[view_reference.Key]) -> str:
    rows = ((f"`{key.name}`", view_reference.in_words(key.type), key.meaning) for key in listed)
    return table((heading, "holds", "meaning"), rows)


def of_views() -> str:
    sections = []
    for view in view_reference.reachable_views():
        further = " and ".join(map(view_reference.in_words, view_reference.further_keys(view)))
        about = [view_reference.about(view), f"It also has the fields of {further}." if further else ""]
        sections += [f"### {view.__name__}\n", " ".join(filter(None, about)) + "\n"]
        sections += [_of_typed("field", own)] if (own := view_reference.keys_of(view)) else []
    return "\n".join(sections)


_WRITERS: dict[str, Callable[..., str]] = {
    **{"system": of_system, "commands": of_commands, "aids": of_aids},
    **{"limits": of_limits, "names": of_names, "views": of_views},
}


def named(name: str) -> str:
    kind, *which = name.split(maxsplit=1)
    if kind in _WRITERS:
        return _WRITERS[kind](*which)
    outer, *inner = name.split(".")
    return of_keys(reduce(lambda fields, key: fields[key].of or Keys(), inner, _KEYS[outer]))


def refreshed(page: str) -> str:
    return _TABLE.sub(lambda found: found[1] + named(found[2]) + found[3], page)


if __name__ == "__main__":
    for file in DOCS.rglob("*.md"):
        file.write_text(refreshed(file.read_text("utf-8")), "utf-8", newline="\n")
