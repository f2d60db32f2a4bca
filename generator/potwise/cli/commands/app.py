"""`potwise app`."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from potwise.cli import streams
from potwise.engine.errors import InputError


def run(
    folder: Annotated[
        Path,
        typer.Argument(metavar="[DIR]", help="Where your files are kept. The default is here."),
    ] = Path(),
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="The port. 0 is any free one.")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the address.")] = False,
) -> None:
    """Do everything in your browser: review hands, enter one, study and edit."""
    from potwise.app.server import listening

    if (folder := folder.expanduser()).is_file():
        raise InputError(f"{folder} is a file", "Name the folder that it is in.")
    with suppress(KeyboardInterrupt), listening(folder, port) as (address, serve):
        streams.show(address, f"Your files are in {folder.resolve()}. Press Ctrl+C to stop.")
        if not no_open:  # some browsers return only when they are closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        serve()
