"""The command line: the only code that prints or exits. Each command imports what it needs, to start quickly."""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Callable
from typing import Annotated, NoReturn

import typer

from printkit import __version__
from printkit.cli import building, checking, tools
from printkit.files.system import is_debugging

app = typer.Typer(
    help="One YAML file in, a print-ready table kit out.",
    epilog="Try it:\n\nprintkit studio\n\nprintkit demo scs\n\nprintkit build fight.yaml --paper a4",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_EXAMPLES: dict[Callable[..., None], str] = {
    building.studio: "studio my-campaign",
    building.build: "build fight.yaml --paper a4 --aid hit-table",
    building.demo: "demo scs --ink saver",
    building.printed: "printed fight.yaml",
    checking.check: "check fight.yaml --json",
    building.preview: "preview fight.yaml",
    tools.new: "new illevar crypt.yaml",
    tools.list_: "list monsters dragon",
    tools.import_: "import Bestiary.md -o monsters.yaml",
    tools.eject: "eject ability-cards",
    tools.schema: "schema scs > scs.schema.json",
    tools.calibrate: "calibrate --save 1.5,-0.5",
}
for function, example in _EXAMPLES.items():
    app.command(function.__name__.rstrip("_"), epilog=f"Example: printkit {example}")(function)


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
    pass  # typer reads the options from the signature


def command() -> None:
    """The `printkit` command. Freeing a large deck object by object takes a tenth as long as building it."""
    try:
        main()
    except SystemExit as done:
        os._exit(done.code if isinstance(done.code, int) else 1)


def main() -> None:
    _prepare_streams()
    gc.disable()  # a build makes many small objects and no cycles worth collecting; a server turns it on again
    try:
        _run()
    except OSError as error:
        if error.filename:
            _fail(f"cannot use {error.filename}: {error.strerror}", "check that it is there, and that it opens")
        _fail(str(error.strerror or error), "check the drive, and where the output is sent")
    except Exception as error:
        _fail(
            f"printkit failed, through no fault of yours: {error!r}",
            "please report it; set PRINTKIT_DEBUG=1 to see where it failed",
        )


def _run() -> None:
    try:
        app(prog_name="printkit")
    finally:
        sys.stdout.flush()  # a full drive must show here, where it can still be explained


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # it was closed before the start, so nobody is listening
            setattr(sys, name, io.StringIO())
        elif hasattr(stream, "reconfigure"):
            # Piped output is UTF-8 everywhere; an old console shows an escape for what it cannot draw.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def _fail(message: str, hint: str) -> NoReturn:
    if is_debugging():
        raise
    print(f"error: {message}\n  fix: {hint}", file=sys.stderr)
    sys.stdout = io.StringIO()  # Python would try a full one again as it exits
    sys.exit(1)
