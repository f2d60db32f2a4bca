"""What calls an all-in with cards to come. `benchmarks/method_all_ins.py` finds the figures."""

from collections.abc import Mapping
from typing import NamedTuple

from potwise.engine.method.call_limits import Limit
from potwise.engine.method.hand_words import Word
from potwise.engine.method.seen import Seen
from potwise.engine.streets import Street


class AllIn(NamedTuple):
    """Limits and points in place of a `Plan`'s. Less than a pair has none, and needs the odds."""

    limits: Mapping[Word, Limit]
    points: Mapping[str, int]
    most_outs: int | None = None
    """Against a re-raise, which is mostly sets and better draws."""

    def cap_on_outs(self, seen: Seen) -> int | None:
        return self.most_outs if seen.is_all_in and seen.raises > 1 else None


def _pairs(*limits: int) -> dict[Word, Limit]:
    words = Word.STRONG_PAIR, Word.MEDIUM_PAIR, Word.WEAK_PAIR
    return dict(zip(words, map(Limit, limits), strict=True))


ALL_INS = {
    Street.FLOP: AllIn(_pairs(50, 40, 30), {"raise": -6}, most_outs=10),
    Street.TURN: AllIn(_pairs(50, 45, 30), {"raise": -6, "earlier": -5}),
}
