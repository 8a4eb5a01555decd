"""Rewrites the manual's tables from the code. Run `make reference`; a test fails while they differ.

A table stands between `<!-- table: NAME -->` and `<!-- end -->`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

import typer.main
from typer.core import TyperArgument, TyperOption

from printkit.cli import app
from printkit.diagnostics import Report
from printkit.files.filesystem import DiskFiles
from printkit.files.search import SearchPath
from printkit.files.shipped import BUILT_IN
from printkit.migrations import versions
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
        "card": keys.CARD.plus(keys.CARD_WORDS).plus(keys.CARD_FIGURES).plus(keys.SPELL).plus(keys.ITEM),
    },
    **{"status": keys.STATUS, "print": keys.PRINT, "theme": theme.THEME, "layout": layout.LAYOUT},
    **{"table": keys.TABLE, "map": keys.MAP, "blocks": ruleset_keys.BLOCK_LIBRARY},
    **{"template": template.TEMPLATE, "ruleset": ruleset_keys.RULESET, "stat": ruleset_keys.STAT},
}


def table(heading: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [heading, ("---",) * len(heading), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def meaning(field: Field, with_inner_keys: bool = True) -> str:
    choices = list(dict.fromkeys(field.choices.values()))
    unsaid = any(choice not in field.about for choice in choices)
    inner = [key for key in field.of or () if key not in ("when", "for")] if with_inner_keys else []
    notes = [
        f"One of `{'`, `'.join(choices)}`." if unsaid and not field.open and field.type == "choice" else "",
        f"Keys: `{' '.join(inner)}`." if inner else "",
        f"Also `{'`, `'.join(field.aliases)}`." if field.aliases else "",
    ]
    return " ".join(filter(None, [field.about, *notes]))


def of_keys(fields: Keys) -> str:
    rows = ((f"`{key}`", meaning(field, field.of not in _KEYS.values())) for key, field in fields.items())
    return table(("key", "meaning"), rows)


def of_system(name: str) -> str:
    rules = load_ruleset(name, SearchPath(), Report())
    places = {"options": rules.options, "file": rules.encounter, "creature": rules.creature, "action": rules.action}
    own = ((place, key, field) for place, fields in places.items() for key, field in fields.items() if field.label)
    rows = [(place, f"`{key}`", meaning(field._replace(aliases=()))) for place, key, field in own]
    figures = [
        f"{level} `{' '.join(names)}`" for level, names in vars(rules.figures).items() if names and level != "saves"
    ]
    return (
        table(("where", "key", "meaning"), rows)
        + f"\nWorked out, and named so in `check --json`: {'; '.join(figures)}.\n"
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


def of_aids() -> str:
    rows = []
    for path in sorted(BUILT_IN["layouts"].glob("*.yaml")):
        about = read_document(BUILT_IN["templates"] / path.name, DiskFiles(), Report(), versions.TEMPLATE)
        options = [
            f"`{key}` ({' or '.join(option.choices.values()) or option.default or 'auto'}): {option.about}"
            for key, option in layout.load_layout(path, DiskFiles(), Report()).options.items()
        ]
        rows.append((f"`{path.stem}`", about["audience"], about["about"], "<br>".join(options)))
    return table(("aid", "for", "what it is", "options"), rows)


def named(name: str) -> str:
    if name.startswith("system "):
        return of_system(name.removeprefix("system "))
    if name in ("commands", "aids"):
        return of_commands() if name == "commands" else of_aids()
    outer, _, inner = name.partition(".")
    return of_keys((_KEYS[outer][inner].of or Keys()) if inner else _KEYS[outer])


def refreshed(page: str) -> str:
    return _TABLE.sub(lambda found: found[1] + named(found[2]) + found[3], page)


if __name__ == "__main__":
    for file in DOCS.rglob("*.md"):
        file.write_text(refreshed(file.read_text("utf-8")), "utf-8")
