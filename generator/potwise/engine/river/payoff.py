"""`river_gain`, as it was released."""

from collections.abc import Mapping

from potwise.engine.cards import Cards
from potwise.engine.postflop.river_gain import river_gain
from potwise.engine.ranges import Range
from potwise.engine.river.tree import Betting


def river_extra(
    hole: Cards,
    turn: Cards,
    ranges: tuple[Range, Range],
    me: int,
    betting: Betting,
    cards: Mapping[int, float],
) -> float:
    return river_gain(hole, turn, ranges, me, betting.wagers, cards)
