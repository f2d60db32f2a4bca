"""What `leaks` and `import` share: reading hand histories, and printing the report."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from potwise.cli import streams
from potwise.course.cache import Cache, user_folder
from potwise.course.workers import cores

if TYPE_CHECKING:
    from potwise.histories.database import Database
    from potwise.histories.leaks.overview import LeakReport, Period
    from potwise.histories.opponent_pool import Pool

Paths = Annotated[
    list[Path],
    typer.Argument(metavar="PATH...", help="Hand histories: files, folders or zip archives."),
]
Hero = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Your screen name, where a history does not give it."),
]
Fits = Annotated[
    bool, typer.Option("--fits", help="Also fit the bet-size models to your opponents' folds.")
]


def read(paths: list[Path], hero: str | None) -> "Database":
    from potwise.histories.database import read_hands

    with streams.progress("Reading") as advance:
        database = read_hands(paths, hero, advance, cores(), Cache(user_folder()))
    gc.freeze()  # the hands stay to the end, so the collector need not visit them again
    return database


def report_on(database: "Database", period: "Period") -> "LeakReport":
    from potwise.histories.leaks.overview import leak_report, require_hands

    require_hands(database)
    return leak_report(database.hands, period, Cache(user_folder()), streams.track, cores())


def show_report(report: "LeakReport", pool: "Pool", fits: bool) -> None:
    from potwise.outputs import imported, leak_report, terminal

    tables = (
        leak_report.figures_table(report.tracker),
        leak_report.seats_table(report.tracker),
        imported.folds_table(pool),
        *([imported.fits_table(pool)] if fits else []),
    )
    streams.show(leak_report.heading(report))
    for table in tables:
        if table.rows:
            streams.show("", terminal.table(table))
    streams.show("", *leak_report.leak_lines(report))
