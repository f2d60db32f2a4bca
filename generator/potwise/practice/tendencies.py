"""What the moves in a history say. templates/quiz/weakness.js reckons the same."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from potwise.practice.history import Review
from potwise.practice.weakness import MEMORY

LATEST = 50  # decisions of each moment are looked at
LEAST_SHARE = 0.2  # of the chances to make a mistake, for it to be a tendency
DEVIATIONS = 2  # by which the mistake must outnumber its opposite, so that luck seldom does it
MOST_HANDS = 10


@dataclass(frozen=True)
class Tendency:
    """A move that was made so many `times`, of the `chances` where it was not the best."""

    move: str
    moment: str
    times: int
    chances: int

    @property
    def text(self) -> str:
        """
        >>> Tendency("fold", "against turn bets", 7, 12).text
        'You fold too often to turn bets: 7 of the last 12 times that a fold was not best.'
        """
        moment = re.sub("^against ", "to ", self.moment) if self.move == "fold" else self.moment
        return (
            f"You {self.move} too often {moment}: "
            f"{self.times} of the last {self.chances} times that a {self.move} was not best."
        )


def tendencies(reviews: Sequence[Review], topics: Mapping[str, str], now: float) -> list[Tendency]:
    """The commonest first. A decision that names no moment counts under its note's topic."""
    by_moment = defaultdict(list)
    for review in reviews:
        if review.move and review.best_move and now - review.time <= MEMORY:
            by_moment[review.moment or f"in the topic {topics[review.note]}"].append(review)
    found = (one for moment, made in by_moment.items() for one in _leanings(moment, made[-LATEST:]))
    return sorted(found, key=lambda one: -one.times)


def missed_hands(reviews: Sequence[Review]) -> list[Review]:
    """The latest decisions that were missed, and not answered rightly since."""
    last: dict[tuple[str, str], Review] = {}
    for review in reversed(reviews):
        if review.best_move:
            last.setdefault((review.note, review.spot), review)
    return [review for review in last.values() if not review.right][:MOST_HANDS]


def _leanings(moment: str, made: Sequence[Review]) -> Iterator[Tendency]:
    wrong = [one for one in made if not one.right and one.move != one.best_move]
    for move in dict.fromkeys(one.move for one in wrong):
        times = sum(one.move == move for one in wrong)
        opposite = sum(one.best_move == move for one in wrong)
        chances = sum(one.best_move != move for one in made)
        is_lopsided = times - opposite >= DEVIATIONS * (times + opposite) ** 0.5
        if is_lopsided and times >= LEAST_SHARE * chances:
            yield Tendency(move, moment, times, chances)
