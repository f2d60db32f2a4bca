"""Marking answers, and adding them up."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from potwise.lesson.figures import Table
from potwise.lesson.numerals import number_text, percent_text, round_figure
from potwise.lesson.question import Choice
from potwise.practice.accepting import accepted, written
from potwise.practice.history import Review
from potwise.practice.move_words import moves_of
from potwise.practice.pool import Item, gist
from potwise.practice.typed_answers import read_choice, read_number

COLUMNS = ("Topic", "Right", "Median", "Guesses", "Cost")
TOTAL = "All"
NONE = "–"


@dataclass(frozen=True)
class Mark:
    """One answer. `said` is how it was read, and is empty for a pass."""

    item: Item
    seconds: float
    said: str = ""
    right: bool = False
    lean: str = ""  # "high" or "low", for a number that is wrong
    cost: float = 0  # in pots, of a decision that is wrong

    @property
    def skipped(self) -> bool:
        return not (self.said or self.right or self.lean or self.cost)

    def review(self, time: float) -> Review:
        """As the history keeps it."""
        item = self.item
        review = Review(item.identity.guid, time, self.right, round(self.seconds, 2), self.cost)
        review = replace(review, skipped=self.skipped, spot=gist(item.question), said=self.said)
        if not isinstance(answer := item.answer, Choice):
            return replace(review, answer=answer.exact_text)
        moves = dict(zip(answer.options, moves_of(answer.options), strict=True))
        move, best = (str(moves.get(option) or "") for option in (self.said, answer.right))
        return replace(review, answer=answer.right, move=move, best_move=best, moment=answer.moment)


def mark(item: Item, text: str, seconds: float) -> Mark:
    """Mark a typed answer, or raise `InputError` if it cannot be read."""
    answer = item.answer
    if isinstance(answer, Choice):
        chosen = read_choice(text, answer)
        return Mark(item, seconds, chosen, answer.accepts(chosen), cost=answer.cost_of(chosen))
    value, interval = read_number(text, answer), accepted(answer)
    lean = "" if value in interval else "high" if value > interval.high else "low"
    return Mark(item, seconds, written(answer.measure, round_figure(value, 6)), not lean, lean)


def cost_text(pots: float) -> str:
    """What mistakes lose.

    >>> cost_text(0.0312), cost_text(1.004)
    ('0.031 pots', '1 pot')
    """
    figure = number_text(round_figure(pots), 6)
    return f"{figure} pot{'' if figure == '1' else 's'}" if pots else NONE


def costs_text(pots: float, not_priced: int) -> str:
    """What mistakes lose in all, and how many of them that leaves out.

    >>> costs_text(0.6, 0)
    'Your wrong decisions cost 0.6 pots, added up in pots before the bet.'
    """
    lost = f"Your wrong decisions cost {cost_text(pots)}, added up in pots before the bet."
    misses = "1 miss was" if not_priced == 1 else f"{not_priced:,} misses were"
    left_out = f"{misses} not priced: a number, a skip or a chart's decision has no cost."
    return " ".join([lost] * bool(pots) + [left_out] * bool(not_priced))


def seconds_text(seconds: float | None) -> str:
    return NONE if seconds is None else f"{seconds:.1f} s"


def summary(marks: Sequence[Mark], topics: Sequence[str]) -> Table:
    """A row for each of `topics` that was asked, and one for all if there are several."""
    by_topic = defaultdict(list)
    for one in marks:
        by_topic[one.item.topic].append(one)
    rows = [_row(topic, by_topic[topic]) for topic in topics if topic in by_topic]
    return Table(COLUMNS, (*rows, _row(TOTAL, marks)) if len(rows) > 1 else tuple(rows))


def _row(topic: str, marks: Sequence[Mark]) -> tuple[str, ...]:
    right, cost = sum(one.right for one in marks), sum(one.cost for one in marks)
    leans = {lean: sum(one.lean == lean for one in marks) for lean in ("high", "low")}
    times = [one.seconds for one in marks if not one.skipped]
    return (
        topic,
        f"{right}/{len(marks)} ({percent_text(right / len(marks))})",
        seconds_text(median(times) if times else None),
        ", ".join(f"{count} {lean}" for lean, count in leans.items() if count) or NONE,
        cost_text(cost),
    )
