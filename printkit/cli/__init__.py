"""The command line: the only code that prints or exits. Each command imports what it needs, to start quickly."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from printkit import __version__
from printkit.cli import building, checking, tools

app = typer.Typer(
    help="One YAML file in, a print-ready table kit out.",
    epilog="Try it:\n\nprintkit demo scs\n\nprintkit new scs fight.yaml\n\nprintkit build fight.yaml --paper a4",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_EXAMPLES: dict[Callable[..., None], str] = {
    building.build: "build fight.yaml --paper a4 --aid hit-table",
    building.demo: "demo scs --ink saver",
    checking.check: "check fight.yaml --json",
    building.preview: "preview fight.yaml",
    tools.new: "new illevar crypt.yaml",
    tools.list_: "list monsters dragon",
    tools.import_: "import Bestiary.md -o monsters.yaml",
    tools.eject: "eject ability-cards",
    tools.schema: "schema scs > scs.schema.json",
    tools.calibrate: "calibrate --save 1.5,-0.5",
}
for command, example in _EXAMPLES.items():
    app.command(command.__name__.rstrip("_"), epilog=f"Example: printkit {example}")(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"printkit {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            # Piped output is UTF-8 everywhere; an old console shows an escape for what it cannot draw.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    gc.disable()  # a build makes many small objects and no cycles worth collecting; `preview` turns it on again
    # Setting up the other nine commands would only slow the start.
    app.registered_commands = [
        each for each in app.registered_commands if [each.name] == sys.argv[1:2]
    ] or app.registered_commands
    try:
        app(prog_name="printkit")
    except Exception as error:
        if os.environ.get("PRINTKIT_DEBUG"):
            raise
        print(f"error: printkit failed, through no fault of yours: {error!r}", file=sys.stderr)
        print("  fix: please report it; set PRINTKIT_DEBUG=1 to see where it failed", file=sys.stderr)
        sys.exit(1)
    finally:
        gc.freeze()  # spares the collection that Python runs as it exits
