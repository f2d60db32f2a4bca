"""The arguments that several commands take."""

import os
from pathlib import Path
from typing import Annotated

import typer

from potwise.cli import streams
from potwise.course.cache import NO_CACHE, Cache, user_folder
from potwise.course.syllabus import Course, Works, load_course, outline_course
from potwise.course.workers import cores
from potwise.engine.errors import InputError
from potwise.engine.store import SOLVES_VARIABLE
from potwise.practice.history import Review, own_history, read_history
from potwise.resources import shipped
from potwise.spec.readers import OneOf

SCENARIOS = "scenarios.yaml"

Spec = Annotated[
    Path | None,
    typer.Argument(
        metavar="[SPEC]",
        help=f"A scenario file. The default is {SCENARIOS} here, or else the course that ships.",
        show_default=False,
    ),
]
Folder = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The output folder.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Work everything out afresh.")]
Watch = Annotated[bool, typer.Option("--watch", help="Do it again each time the file is saved.")]
Anki = Annotated[
    Path | None,
    typer.Option("--anki", metavar="FILE", help="Your collection.anki2, or an exported .colpkg."),
]
Histories = Annotated[
    list[Path] | None,
    typer.Option("--history", metavar="FILE", help="An export of the phone quiz. Give any number."),
]
Alone = Annotated[
    bool, typer.Option("--alone", help="Read only the files given, and not your own answers.")
]
Paper = Annotated[str, typer.Option(metavar="a4|letter", help="The paper size.")]


def spec_path(spec: Path | None) -> Path:
    return spec or (Path(SCENARIOS) if Path(SCENARIOS).exists() else shipped(SCENARIOS))


def open_course(spec: Path | None, no_cache: bool, works: Works | None = None) -> Course:
    """Read the file, with progress and warnings on stderr. With no `works`, solving is put off."""
    path, cache = spec_path(spec), NO_CACHE if no_cache else Cache(user_folder())
    if no_cache:
        os.environ[SOLVES_VARIABLE] = ""
    if works is None:
        course = outline_course(path, cache)
    else:
        course = load_course(path, streams.track, cache, works, cores())
    for warning in course.warnings:
        streams.warn(warning)
    return course


def read_paper(paper: str) -> str:
    return OneOf("a4", "letter").choose(paper, "paper size")


def all_reviews(
    anki: Path | None, histories: list[Path] | None, alone: bool = False
) -> list[Review]:
    """The answers in the files that are named and, unless those are read `alone`, the user's."""
    from potwise.practice.collection import anki_reviews

    if alone and not (anki or histories):
        raise InputError("--alone has no file to read", "Name one with --history or --anki.")
    own = [] if alone or not own_history().exists() else [own_history()]
    paths = [*own, *(histories or ())]
    reviews = [review for path in paths for review in read_history(path, streams.warn)]
    return reviews + anki_reviews(anki) if anki else reviews
