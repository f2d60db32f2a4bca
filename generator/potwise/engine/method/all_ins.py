"""What calls an all-in with cards to come. `benchmarks/method_all_ins.py` finds the figures."""

from collections.abc import Mapping
from typing import NamedTuple

from potwise.engine.method.hand_words import Word
from potwise.engine.streets import Street


class AllIn(NamedTuple):
    """No sign moves these limits. A monster always calls, and less than a pair needs the odds."""

    limits: Mapping[Word, int]
    """In percent: the highest price that a pair calls, if the all-in is a bet."""
    per_raise: int
    """The points that come off for each raise."""
    most_outs: int | None = None
    """Against a re-raise, which is mostly sets and better draws."""


def _pairs(strong: int, medium: int, weak: int) -> dict[Word, int]:
    return {Word.STRONG_PAIR: strong, Word.MEDIUM_PAIR: medium, Word.WEAK_PAIR: weak}


ALL_INS = {
    Street.FLOP: AllIn(_pairs(50, 40, 30), per_raise=6, most_outs=10),
    Street.TURN: AllIn(_pairs(45, 40, 25), per_raise=4),
}
