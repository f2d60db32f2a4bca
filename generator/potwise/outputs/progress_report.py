"""Progress as tables for a terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from potwise.lesson.figures import Table
from potwise.lesson.numerals import count_text, percent_text
from potwise.outputs import terminal
from potwise.practice.history import Review
from potwise.practice.marking import NONE, cost_text, costs_text, seconds_text
from potwise.practice.progress import Progress, ReviewTally
from potwise.spec.words import printable

_FIGURES = ("Now", "All time", "Median")
_LEGEND = (
    "Now is the chance that your next answer is right, going mostly by your last weeks. "
    "Trend sets your latest answers against those before them."
)


def report(progress: Progress) -> Iterator[RenderableType]:
    if progress.topics:
        yield from _topics(progress)
    elif not progress.not_in_deck:
        yield "No answers yet. Take 'potwise quiz', or name a file with --anki or --history."
    if progress.not_in_deck:
        answers = count_text(progress.not_in_deck, "answer")
        yield Text(f"Left out: {answers} to notes that are not in this deck, or no longer are.")
    if progress.weakest:
        rows = ((one.title, *_figures(one.tally)) for one in progress.weakest)
        yield from ("", terminal.table(Table(("Weakest notes", *_FIGURES), tuple(rows))))
        yield Text(
            "Practise them with 'potwise quiz --weakest', or print them with --sheet.", "dim"
        )
    if progress.tendencies:
        yield ""
        yield from (Text(printable(one.text)) for one in progress.tendencies)
    if progress.missed_hands:
        yield from ("", Text("Hands missed, the latest first", "bold"))
        for topic, review in progress.missed_hands:
            yield Text(printable(f"{topic}: {review.spot}"))
            yield Text(printable(f"  {_what_happened(review)}"), "dim")


def _topics(progress: Progress) -> Iterator[RenderableType]:
    rows = (
        (topic, *_figures(tally), cost_text(tally.cost), _trend(tally))
        for topic, tally in progress.ranked.items()
    )
    yield terminal.table(Table(("Topic", *_FIGURES, "Cost", "Trend"), tuple(rows)))
    yield Text(_LEGEND, "dim")
    if progress.weakest_topics:
        yield Text(f"Weakest now: {', '.join(progress.weakest_topics)}.", "bold")
    tallies = progress.topics.values()
    if costs := costs_text(
        sum(one.cost for one in tallies), sum(one.not_priced for one in tallies)
    ):
        yield Text(costs)


def _figures(tally: ReviewTally) -> tuple[str, ...]:
    return (
        f"{1 - tally.weakness:.0%}",
        f"{tally.right}/{len(tally.reviews)} ({percent_text(tally.accuracy)})",
        seconds_text(tally.median_seconds),
    )


def _trend(tally: ReviewTally) -> str:
    if tally.trend is None:
        return NONE
    accuracy, seconds = tally.trend
    speed = "" if seconds is None else f", {round(seconds, 1) + 0:+.1f} s"
    return f"{round(100 * accuracy):+}%{speed}".replace("-", "−")


def _what_happened(review: Review) -> str:
    said = "Skipped." if review.skipped else f"You said {review.said}."
    cost = f" That costs {cost_text(review.cost)}." if review.cost else ""
    return f"{said} Best: {review.answer}.{cost}"
