"""Whether a leak closed: the hands before a date against those from it on."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.finding import FALSE_ALARMS, FEWEST_CHANCES, Inquiry, score_needed
from potwise.lesson.numerals import round_figure


@dataclass(frozen=True)
class Comparison:
    leak: Leak
    """As it shows in all the hands, or else in the period that proves it."""
    before: Leak
    after: Leak
    score_needed: float

    @property
    def score(self) -> float:
        """By how many standard errors the faulty move grew, given each period's cards."""
        counts = len(self.before.decisions), len(self.after.decisions)
        if min(counts) < FEWEST_CHANCES:
            return 0
        before, after = self.before.surplus, self.after.surplus
        spread = (before.var() * counts[0] + after.var() * counts[1] + 1) / sum(counts)
        return float(after.mean() - before.mean()) / math.sqrt(spread * sum(1 / n for n in counts))

    @property
    def change(self) -> Literal["better", "worse", "unclear"]:
        if abs(self.score) < self.score_needed:
            return "unclear"
        return "worse" if self.score > 0 else "better"

    @property
    def remains(self) -> bool:
        """Whether the later hands show it by themselves."""
        return self.after.score >= self.score_needed

    @property
    def hands_needed(self) -> int | None:
        """How many more hands would prove the change that shows so far. None if no number would."""
        if self.change != "unclear" or not self.score:
            return None
        before, after = len(self.before.decisions), len(self.after.decisions)
        room = (1 / before + 1 / after) * (self.score / self.score_needed) ** 2 - 1 / before
        more = self.after.hand_count * (1 / (room * after) - 1) if room > 0 else 0
        return int(round_figure(more, 1)) or None


def compare(whole: Inquiry, hands_before: int) -> list[Comparison]:
    """The leaks of either period or of both together, the costliest first.

    A leak that was picked out in one period alone is likely to look smaller in the other by chance.
    So it is held to the standard of all that were tested, and not only of those that are listed.
    """
    place = bisect_left(whole.decisions, hands_before, key=lambda one: one.number)
    before = Inquiry(whole.decisions[:place], hands_before)
    after = Inquiry(whole.decisions[place:], whole.hand_count - hands_before)
    listed = [*whole.leaks]
    for leak in (*after.leaks, *before.leaks):
        if not _is_among(leak, listed):
            listed.append(leak)
    share = FALSE_ALARMS / 4  # two sorts of leak, and two ways to change
    comparisons = (
        Comparison(
            leak,
            leak.within(before.decisions, before.hand_count),
            leak.within(after.decisions, after.hand_count),
            score_needed(len(whole.leaks if leak in whole.leaks else whole.suspects), share),
        )
        for leak in listed
    )
    return sorted(comparisons, key=lambda one: -one.leak.mean_cost)


def _is_among(leak: Leak, others: Sequence[Leak]) -> bool:
    if leak.key in [other.key for other in others]:
        return True
    told = {one for other in others for one in other.mistakes}
    return 2 * sum(one in told for one in leak.mistakes) > len(leak.mistakes)
