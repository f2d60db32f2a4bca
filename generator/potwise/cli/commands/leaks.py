"""`potwise leaks`."""

import datetime
from pathlib import Path
from typing import Annotated

import typer

from potwise.cli import reporting, streams
from potwise.cli.options import Json
from potwise.engine.errors import InputError
from potwise.spec.words import quoted


def run(
    paths: reporting.Paths,
    hero: reporting.Hero = None,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="The first day, such as 2025-08-31.")
    ] = None,
    until: Annotated[str | None, typer.Option(metavar="DATE", help="The last day.")] = None,
    split: Annotated[
        str | None,
        typer.Option(metavar="DATE", help="Compare the hands before this day with the rest."),
    ] = None,
    page: Annotated[
        Path | None, typer.Option("--report", metavar="FILE", help="Write the report as a page.")
    ] = None,
    fits: reporting.Fits = False,
    as_json: Json = False,
) -> None:
    """Show your figures and your leaks, and whether they have closed."""
    from potwise.histories.leaks.overview import Period
    from potwise.histories.opponent_pool import Pool
    from potwise.outputs import imported, leak_page, leak_report
    from potwise.outputs.folder import replace_files

    period = Period(_date(since, "--since"), _date(until, "--until"), _date(split, "--split"))
    if page:
        _check_page(page)
    database = reporting.read(paths, hero)
    if not as_json:
        streams.show(*imported.reading_lines(database))
    report = reporting.report_on(database, period)
    if page:
        page.parent.mkdir(parents=True, exist_ok=True)
        replace_files({page.resolve(): leak_page.leak_page(report).encode()})
    if as_json:
        streams.show_json(leak_report.report_record(report) | {"skipped": len(database.skipped)})
        return
    reporting.show_report(report, Pool.of(report.hands), fits)
    if page:
        streams.show("", f"Wrote {page}.")


def _date(text: str | None, option: str) -> datetime.date | None:
    """Year first, since 03/04 is March to some and April to others."""
    if text is None:
        return None
    try:
        return datetime.datetime.strptime(text.strip().replace("/", "-"), "%Y-%m-%d").date()
    except ValueError:
        cause = f"{option}: {quoted(text)} is not a date"
        raise InputError(cause, "Write the year, month and day, as in 2025-08-31.") from None


def _check_page(page: Path) -> None:
    """A slip on the command line must not put the page in place of a hand history."""
    if page.is_dir() or (page.is_file() and page.suffix.lower() not in (".html", ".htm")):
        cause = f"--report: {page} is there already, and is not a web page"
        raise InputError(cause, "Name a file such as leaks.html.")
