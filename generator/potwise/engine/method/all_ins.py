"""What calls an all-in with cards to come. `benchmarks/method_all_ins.py` finds the figures."""

from collections.abc import Mapping
from typing import NamedTuple

from potwise.engine.method.hand_words import Word
from potwise.engine.method.seen import Seen
from potwise.engine.streets import Street


class AllIn(NamedTuple):
    """A monster always calls, and less than a pair needs the odds."""

    limits: Mapping[Word, int]
    """In percent: the highest price that a pair calls, if the all-in is a bet."""
    per_raise: int
    """The points that come off for each raise."""
    per_earlier_bet: int
    most_outs: int | None = None
    """Against a re-raise, which is mostly sets and better draws."""

    def points(self, seen: Seen) -> int:
        """What is added to a limit."""
        return -self.per_raise * seen.raises - self.per_earlier_bet * seen.earlier_bets


def _pairs(strong: int, medium: int, weak: int) -> dict[Word, int]:
    return {Word.STRONG_PAIR: strong, Word.MEDIUM_PAIR: medium, Word.WEAK_PAIR: weak}


ALL_INS = {
    Street.FLOP: AllIn(_pairs(50, 40, 30), per_raise=6, per_earlier_bet=0, most_outs=10),
    Street.TURN: AllIn(_pairs(50, 45, 30), per_raise=6, per_earlier_bet=5),
}
