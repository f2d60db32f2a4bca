"""`potwise import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from potwise.cli import reporting, streams
from potwise.cli.options import Json
from potwise.course.workers import cores
from potwise.lesson.numerals import count_text
from potwise.outputs.anki.digests import digest

if TYPE_CHECKING:
    from potwise.histories.leaks.overview import LeakReport
    from potwise.outputs.hands_file import HandsFile


def run(
    paths: reporting.Paths,
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The scenario file to write or add to."
        ),
    ] = Path("my-hands.yaml"),
    count: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many decisions to keep.")
    ] = 30,
    hero: reporting.Hero = None,
    refresh_pool: Annotated[
        bool,
        typer.Option("--refresh-pool", help="Measure your opponents again, from these hands."),
    ] = False,
    fits: reporting.Fits = False,
    as_json: Json = False,
) -> None:
    """Turn your leaks and your costliest decisions into a scenario file."""
    from potwise.histories.leaks.overview import ALL_TIME
    from potwise.histories.opponent_pool import Pool
    from potwise.outputs import imported, terminal
    from potwise.outputs.hands_file import HandsFile

    database = reporting.read(paths, hero)
    if as_json:
        streams.show_json(imported.database_record(database))
        return
    streams.show(*imported.reading_lines(database))
    pool = Pool.of(database.hands)
    file = HandsFile.at(output, pool)  # a file that cannot be used is told before the long work
    report = reporting.report_on(database, ALL_TIME)
    reporting.show_report(report, pool, fits)
    streams.show("")
    if refresh_pool and output.exists():
        changes = imported.changes_table(file.refresh_pool() or {}, pool.profile())
        streams.show(terminal.table(changes) if changes.rows else "Your pool is as it was.", "")
        file = HandsFile.at(output, pool)
    _add_cards(report, file, count)


def _add_cards(report: "LeakReport", file: "HandsFile", count: int) -> None:
    from potwise.histories.leaks.picking import Picker
    from potwise.histories.leaks.scenarios import scenarios_for

    ids = sorted(hand.site + hand.hand_id for hand in report.hands)
    batch = f"hands-{digest(str(count), *ids, length=10)}"
    found = []
    if not file.mentions(batch):
        picker = Picker(report, file.text, streams.track, cores())
        found = scenarios_for(report, picker.picks(count), picker.leaks(count))
    new = [scenario for scenario in found if not file.mentions(scenario["id"])]
    if new and (added := file.add(new, batch)):
        drills = sum("drill" in scenario for scenario in new)
        told = count_text(
            added - drills, "decision"
        ) + f" and {count_text(drills, 'drill')}" * bool(drills)
        streams.show(f"Added {told}. Next: potwise build {file.path}")
    elif file.path.exists():
        streams.show(f"Nothing new: no scenario was added to {file.path}.")
    else:
        streams.show("No decision is a clear mistake, so no file was written.")
