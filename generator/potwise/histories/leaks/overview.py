"""All that a player's hands show."""

import datetime
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from potwise.course.cache import NO_CACHE, Cache
from potwise.course.workers import Track, untracked
from potwise.engine.errors import InputError
from potwise.histories.database import Database
from potwise.histories.leaks.comparing import Comparison, compare
from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.finding import Inquiry
from potwise.histories.leaks.judging import Judged, judge_hands
from potwise.histories.leaks.tracker import Tracker, track_hands
from potwise.histories.replay import PlayedHand


@dataclass(frozen=True)
class Period:
    """`since` and `until` are both included. `split` is the first day of "after"."""

    since: datetime.date | None = None
    until: datetime.date | None = None
    split: datetime.date | None = None

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise InputError(f"--since {self.since} is after --until {self.until}", "Swap them.")

    def chosen(self, hands: Sequence[PlayedHand]) -> list[PlayedHand]:
        """In the order of play. A hand with no date is in no period but that of all time."""
        first, last = self.since or datetime.date.min, self.until or datetime.date.max
        if self == ALL_TIME:
            return sorted(hands, key=_when)
        chosen = sorted((h for h in hands if h.date and first <= h.date <= last), key=_when)
        if not chosen:
            raise InputError("no hand was played on those dates", _dates_of(hands))
        if self.split and not _when(chosen[0])[0] < self.split <= _when(chosen[-1])[0]:
            side = "before" if self.split <= _when(chosen[0])[0] else "on or after"
            raise InputError(f"no hand was played {side} {self.split}", _dates_of(chosen))
        return chosen


ALL_TIME = Period()


@dataclass(frozen=True)
class LeakReport:
    period: Period
    hands: Sequence[PlayedHand]
    undated: int
    """Hands that were left out of a period for want of a date."""
    tracker: Tracker
    inquiry: Inquiry
    comparisons: Sequence[Comparison]

    @property
    def leaks(self) -> list[Leak]:
        """The costliest first. With a split, those of either period."""
        return [one.leak for one in self.comparisons] if self.period.split else self.inquiry.leaks

    @property
    def mistakes(self) -> list[Judged]:
        """Every decision that gives something up, in a leak or not, the costliest first."""
        found = (one for one in self.inquiry.decisions if one.profits and one.cost > 0)
        return sorted(found, key=lambda one: -round(one.cost, 6))

    def comparison(self, leak: Leak) -> Comparison | None:
        return next((one for one in self.comparisons if one.leak is leak), None)


def require_hands(database: Database) -> None:
    if not database.hands:
        why = database.skipped[0].reason if database.skipped else "the files hold no hand history"
        raise InputError(f"no hand could be read: {why}", "No file was written.")


def leak_report(
    hands: Sequence[PlayedHand],
    period: Period = ALL_TIME,
    cache: Cache = NO_CACHE,
    track: Track = untracked,
    workers: int = 1,
) -> LeakReport:
    chosen = period.chosen(hands)
    decisions = judge_hands(chosen, cache, track, workers)
    inquiry, comparisons = Inquiry(decisions, len(chosen)), []
    if period.split:
        count = bisect_left(chosen, period.split, key=lambda hand: _when(hand)[0])
        comparisons = compare(inquiry, count)
    undated = 0 if period == ALL_TIME else sum(hand.date is None for hand in hands)
    return LeakReport(period, chosen, undated, track_hands(chosen, decisions), inquiry, comparisons)


def _when(hand: PlayedHand) -> tuple[datetime.date, datetime.time]:
    return hand.date or datetime.date.min, hand.time or datetime.time.min


def _dates_of(hands: Sequence[PlayedHand]) -> str:
    if dates := [hand.date for hand in hands if hand.date]:
        return f"The hands run from {min(dates)} to {max(dates)}."
    return "These histories give no dates."
