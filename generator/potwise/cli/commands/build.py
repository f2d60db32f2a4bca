"""`potwise build`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from potwise.cli import streams
from potwise.cli.options import (
    Anki,
    Folder,
    NoCache,
    Paper,
    Spec,
    Watch,
    open_course,
    read_paper,
    spec_path,
)
from potwise.cli.watching import watch, without_watch
from potwise.course.workers import cores
from potwise.engine.errors import InputError
from potwise.outputs.anki.ledger import PACKAGE_SUFFIX, RETIRED_SUFFIX
from potwise.outputs.anki.report import summary_lines
from potwise.outputs.build import build, output_path, works_for
from potwise.outputs.job import Job
from potwise.practice.collection import held_notes
from potwise.spec.nodes import to_node
from potwise.spec.scenario import OUTPUTS, read_outputs


def run(
    context: typer.Context,
    spec: Spec = None,
    folder: Folder = Path("decks"),
    only: Annotated[
        list[str] | None, typer.Option(metavar="LIST", help=f"Some of: {', '.join(OUTPUTS)}.")
    ] = None,
    paper: Paper = "a4",
    seed: Annotated[int, typer.Option(help="Another number gives another worksheet.")] = 0,
    restamp: Annotated[
        bool,
        typer.Option("--restamp", help="Give every note a new time, if an import skipped some."),
    ] = False,
    renumber: Annotated[
        bool, typer.Option("--renumber", help="Number the subdecks afresh, in teaching order.")
    ] = False,
    anki: Anki = None,
    site: Annotated[
        bool, typer.Option("--site", help="Write a web site too: the quiz, the deck and the PDFs.")
    ] = False,
    watching: Watch = False,
    no_cache: NoCache = False,
) -> None:
    """Build the Anki deck, the printable charts and the phone quiz."""
    outputs = read_outputs(to_node(only)) if only else OUTPUTS
    if not outputs:
        raise InputError("--only names no output", f"Choose from: {', '.join(OUTPUTS)}.")
    if (restamp or renumber or anki) and "anki" not in outputs:
        raise InputError(
            "--anki, --restamp and --renumber are for the Anki deck", "Add 'anki' to --only."
        )
    if site and "quiz" not in outputs:
        raise InputError("--site is for the quiz", "Add 'quiz' to --only.")
    paper = read_paper(paper)
    if watching:
        first = without_watch(context.obj)
        watch(spec_path(spec), first, [one for one in first if one != "--restamp"])
        return
    held = held_notes(anki) if anki else None
    course = open_course(spec, no_cache, partial(works_for, outputs))
    job = Job(course, paper, seed, streams.track, streams.warn, restamp=restamp, renumber=renumber)
    job = replace(job, held=held, workers=cores(), site=site)
    built = build(job, folder, outputs)
    streams.show(*map(str, built.paths))
    if built.changes:
        packages = (output_path(job, folder, end) for end in (PACKAGE_SUFFIX, RETIRED_SUFFIX))
        streams.show("", *summary_lines(built.changes, *packages))
    if restamp and not anki:
        streams.show("Every note has a new time: the next import overwrites your edits and tags.")
