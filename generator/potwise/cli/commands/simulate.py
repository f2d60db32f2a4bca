"""`potwise simulate`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from potwise.cli import streams
from potwise.cli.options import SCENARIOS, Json, spec_path
from potwise.engine.capacity import MOST_PLAYERS
from potwise.engine.simulation import GameStakes, simulate
from potwise.outputs.standings import ASSUMPTION, Report
from potwise.spec.deck import read_names
from potwise.spec.lineup import read_stakes, seated
from potwise.spec.problems import Problems

_MOST_HANDS = 10**10
_FEW_HANDS = 10_000  # Below this, a few all-ins decide both the result and its interval.


def run(
    players: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PROFILE", help="A profile for each seat. The default is all of them."
        ),
    ] = None,
    spec: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help=f"A file with profiles. The default is {SCENARIOS}, if it is here."
        ),
    ] = None,
    seats: Annotated[
        int | None,
        typer.Option(min=2, max=MOST_PLAYERS, metavar="N", help="Repeat the profiles to fill."),
    ] = None,
    hands: Annotated[
        int, typer.Option(min=2, max=_MOST_HANDS, metavar="N", help="How many to play.")
    ] = 200_000,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Chooses the cards.")] = 0,
    stack: Annotated[
        str, typer.Option(metavar="BB", help="Everyone's stack at the start of each hand.")
    ] = str(GameStakes.stack),
    ante: Annotated[str, typer.Option(metavar="BB", help="What each player pays.")] = "0",
    raises: Annotated[
        str, typer.Option(metavar="BB,BB,BB", help="What the open, 3-bet and 4-bet raise to.")
    ] = ",".join(map(str, GameStakes.raises)),
    as_json: Json = False,
) -> None:
    """Let preflop profiles play each other, as in: potwise simulate tight loose."""
    stakes = read_stakes(stack, ante, raises)
    path = spec_path(spec)
    problems = Problems(str(path))
    profiles = seated(read_names(path, problems).profiles, players or [], seats)
    for warning in problems.warnings:
        streams.warn(warning)
    if hands < _FEW_HANDS:
        streams.warn(f"with fewer than {_FEW_HANDS:,} hands the intervals may be too narrow")
    results = simulate(profiles, stakes, hands, seed, partial(streams.track, job="Playing"))
    report = Report(results, stakes, hands, seed)
    if as_json:
        streams.show_json(report.record())
    else:
        from potwise.outputs import terminal

        streams.show(report.setting(), "", *terminal.figures((report.table(),)), "", ASSUMPTION)
