"""What weak means, for a note and for a topic. templates/quiz/weakness.js reckons the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from time import time
from typing import Self

from potwise.practice.history import Review

DAY = 24 * 60 * 60
HALF_LIFE = 14 * DAY  # an answer of this age counts half
FADING = 0.95  # and it counts this much less for each later answer to its note
PRIOR_REVIEWS, USUAL_MISSES = 5, 0.15  # all starts as if so often answered, and so often missed
MEMORY = 60 * DAY  # until a single miss is forgotten
FORGOTTEN: float = 0.5 ** (MEMORY / HALF_LIFE)


@dataclass(frozen=True)
class Weakness:
    """Misses and answers, each counted by how recent it is."""

    misses: float
    answers: float

    @classmethod
    def of(cls, reviews: Sequence[Review], now: float) -> Self:
        """From reviews with the oldest first.

        >>> miss, hit = Review("a", 0, False, 1), Review("b", HALF_LIFE, True, 1)
        >>> Weakness.of([miss, hit], now=HALF_LIFE)
        Weakness(misses=0.5, answers=1.5)
        """
        misses = answers = 0.0
        later: Counter[str] = Counter()
        for review in reversed(reviews):
            weight = FADING ** later[review.note] * 0.5 ** (max(0, now - review.time) / HALF_LIFE)
            later[review.note] += 1
            misses, answers = misses + weight * (not review.right), answers + weight
        return cls(misses, answers)

    @property
    def chance(self) -> float:
        """Of a miss next time. Few answers move it little from the usual one."""
        return (self.misses + PRIOR_REVIEWS * USUAL_MISSES) / (self.answers + PRIOR_REVIEWS)

    @property
    def is_missed(self) -> bool:
        return self.misses >= FORGOTTEN


def present_of(reviews: Sequence[Review]) -> float:
    """Ages run to the latest answer, so that a break or an old export loses no weak spot."""
    return min(time(), max((review.time for review in reviews), default=0))
