"""`potwise progress`."""

from pathlib import Path
from typing import Annotated

import typer

from potwise.cli import streams
from potwise.cli.options import (
    Alone,
    Anki,
    Folder,
    Histories,
    Json,
    NoCache,
    Paper,
    Spec,
    all_reviews,
    open_course,
    read_paper,
)
from potwise.course.notes import names_of, notes_of
from potwise.engine.errors import InputError
from potwise.outputs.folder import claimed, replace_files
from potwise.outputs.job import Job
from potwise.outputs.paper import weak_spots
from potwise.outputs.progress_report import report
from potwise.practice.progress import Progress


def run(
    spec: Spec = None,
    anki: Anki = None,
    histories: Histories = None,
    alone: Alone = False,
    as_json: Json = False,
    sheet: Annotated[
        bool, typer.Option("--sheet", help="Write a page and a worksheet for your weak spots.")
    ] = False,
    folder: Folder = Path("decks"),
    paper: Paper = "a4",
    no_cache: NoCache = False,
) -> None:
    """Show your accuracy and speed by topic, your weak spots, and the hands that you missed."""
    paper = read_paper(paper)
    if spec and spec.suffix == ".jsonl":
        histories = [spec, *(histories or ())]
        spec = None
    reviews = all_reviews(anki, histories, alone)
    course = open_course(spec, no_cache, (lambda one: [notes_of, names_of]) if reviews else None)
    progress = Progress.of(course, reviews)
    if reviews and not progress.topics and (anki or histories):
        streams.warn(f"no answer is to a note of '{course.deck.name}'. Name its scenario file.")
    if sheet and not progress.weakest:
        raise InputError("there is no weak spot to print", "Take a quiz first.")
    if as_json:
        streams.show_json(progress.records())
    else:
        streams.show(*report(progress))
    if sheet:
        file = weak_spots.render(
            Job(course, paper, len(reviews), warn=streams.warn), progress.weakest
        )
        with claimed(folder, streams.warn):
            replace_files({(path := folder / f"{course.deck.stem}{file.suffix}"): file.content})
        if not as_json:
            streams.show("", str(path))
