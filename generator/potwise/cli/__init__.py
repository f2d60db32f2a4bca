"""The `potwise` command. Each file in `commands/` is a subcommand, with a function `run`."""

import atexit
import gc
import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from potwise.cli import commands, streams
from potwise.engine.errors import InputError

BAD_INPUT = 2
FAILURE = 1


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # More only slow the start of small sums.
    atexit.register(gc.freeze)  # The last collection would take a third of a short command's time.
    streams.prepare()
    try:
        _app(arguments)(arguments, prog_name="potwise", obj=arguments)
    except InputError as error:
        streams.report("error", str(error))
        sys.exit(BAD_INPUT)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        streams.report("error", f"{place}{error.strerror or error}")
        sys.exit(FAILURE)


def _top(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Learn to work out the best move in no-limit hold'em in your head."""
    if version:
        from importlib import metadata

        streams.show(f"potwise {metadata.version('potwise')}")
        raise typer.Exit


def _app(arguments: list[str]) -> typer.Typer:
    """Only the command that is asked for is imported, which keeps start-up short."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_top)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    if arguments and arguments[0] in names:
        names = arguments[:1]
    for name in names:
        app.command(name)(import_module(f"{commands.__name__}.{name}").run)
    return app
