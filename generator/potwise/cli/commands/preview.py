"""`potwise preview`."""

import webbrowser
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from potwise.cli import streams
from potwise.cli.options import Folder, NoCache, Spec, Watch, open_course, spec_path
from potwise.cli.watching import watch, without_watch
from potwise.course.notes import notes_of
from potwise.outputs.anki.digests import digest
from potwise.outputs.folder import claimed, replace_files
from potwise.outputs.preview import chosen, news_of, preview_page, watched_files


def run(
    context: typer.Context,
    spec: Spec = None,
    name: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="A scenario or a topic. The default is all."),
    ] = None,
    folder: Folder = Path("decks"),
    no_open: Annotated[bool, typer.Option("--no-open", help="Only write the page.")] = False,
    watching: Watch = False,
    reloading: Annotated[bool, typer.Option("--reloading", hidden=True)] = False,
    no_cache: NoCache = False,
) -> None:
    """See cards at the size of a phone, without importing them."""
    if spec and name is None and not (spec.is_file() or spec.suffix or spec.parent.name):
        spec, name = None, str(spec)
    if watching:
        first = [*without_watch(context.obj), "--reloading"]
        watch(spec_path(spec), first, [*first, "--no-open"])
        return
    source = spec_path(spec)
    news = folder / f"preview-{digest(str(source.resolve()), length=8)}.js"
    try:
        course = open_course(spec, no_cache, None if name else lambda scenario: [notes_of])
        path = folder / f"{course.deck.stem}-preview.html"
        shown = course.deck.name, chosen(course.scenarios, name)
        files = (
            watched_files(path, news, *shown)
            if reloading
            else {path: preview_page(*shown).encode()}
        )
    except Exception as error:
        if reloading:  # the page that is open tells the mistake, or else an empty one
            path = folder / f"{source.stem}-preview.html"
            empty = {} if no_open else {path: preview_page(source.name, (), news.name).encode()}
            _write(folder, empty | {news: news_of(error=str(error))})
            if empty:
                webbrowser.open(path.resolve().as_uri())
        raise
    _write(folder, files)
    streams.show(str(path))
    if not no_open:
        webbrowser.open(path.resolve().as_uri())


def _write(folder: Path, files: Mapping[Path, bytes]) -> None:
    with claimed(folder, streams.warn):
        replace_files(files)
