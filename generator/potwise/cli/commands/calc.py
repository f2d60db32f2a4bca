"""`potwise calc`."""

from pathlib import Path
from typing import Annotated

import typer

from potwise.cli import streams
from potwise.cli.options import SCENARIOS, Json
from potwise.course.solved import Solved
from potwise.course.syllabus import solve_one
from potwise.engine.notation import range_text
from potwise.kinds import KINDS
from potwise.lesson.abilities import Assumes, ReadsRanges
from potwise.spec.arguments import read_arguments
from potwise.spec.deck import read_names
from potwise.spec.names import Names
from potwise.spec.problems import Problems, SpecError
from potwise.spec.readers import Numeric
from potwise.spec.words import key, word


def run(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=f"One of: {', '.join(KINDS)}.")],
    fields: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FIELD=VALUE]...", help="Fields, as in a scenario file."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Solve one spot, as in: potwise calc pot-odds pot=67 bet=50."""
    given = read_arguments(fields or [])
    readers = KINDS[word(kind)].readers() if word(kind) in KINDS else {}
    has_names = not all(isinstance(readers.get(key(name)), Numeric) for name in given)
    solved, warnings = solve_one(kind, given, _local_names() if has_names else None)
    for warning in warnings:
        streams.warn(warning)
    if as_json:
        streams.show_json(solved.records()[0])
        if isinstance(spot := solved.cases[0].spot, Assumes) and spot.contradiction:
            streams.warn(spot.contradiction)
    else:
        _explain(solved)


def _local_names() -> Names | None:
    """The ranges and profiles of the scenario file here, if there is one."""
    if not Path(SCENARIOS).exists():
        return None
    try:
        return read_names(Path(SCENARIOS), Problems(SCENARIOS))
    except SpecError as error:
        streams.warn(f"the names in {SCENARIOS} are not used. {error.problems[0]}")
        return None


def _explain(solved: Solved) -> None:
    from potwise.outputs import plain, terminal

    spot = solved.cases[0].spot
    streams.show(*terminal.scene(spot.scene()))
    for ask in solved.cases[0].asks[:1]:
        question = spot.questions(ask)[0]
        if question.scene != spot.scene():
            streams.show("", *terminal.scene(question.scene))
        streams.show("", question.prompt, *terminal.answer(question))
        streams.show(*terminal.figures(question.figures))
    if isinstance(spot, ReadsRanges):
        for heading, hands in spot.ranges_to_paste().items():
            streams.show("", f"{heading}, to paste into a solver:", range_text(hands))
    streams.show("", plain.pairs(spot.values_json()))
