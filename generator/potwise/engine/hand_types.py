"""Five types of starting hand, each with a plan and a flop that it hopes for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from potwise.engine.cards import DECK, RANKS, SUITS
from potwise.engine.hand_classes import Made, hit_rate
from potwise.engine.notation import parse_range
from potwise.engine.odds import hit_chance
from potwise.engine.ranges import COMBO_RANKS, Range
from potwise.engine.stacks import FLOP_A_SET

RAISE, CALL, FOLD = DECISIONS = ("raise", "call", "fold")
EARLY, LATE = "early", "late"
LATE_SEATS = ("CO", "BTN")

UTG_SHORT = "44+, A2s+, K9s+, Q9s+, J9s+, T9s, 98s, 87s, 76s, ATo+, KJo+"
UTG_FULL = "77+, A5s, ATs+, KTs+, QTs+, J9s+, T9s, 98s, AQo+"
BUTTON = (
    "22+, A2s+, K2s+, Q4s+, J6s+, T6s+, 95s+, 85s+, 74s+, 63s+, 53s+, 43s, 32s, "
    "A2o+, K7o+, Q9o+, J9o+, T9o, 98o"
)

_SHORT_TABLE = 6
_UNSEEN, _FLOP = len(DECK) - 2, 3
_FLUSHES = (Made.FLUSH, Made.STRAIGHT_FLUSH)


@dataclass(frozen=True)
class HandType:
    name: str
    notation: str
    plan: str
    hopes_for: str
    hit: str
    """What counts as that flop, exactly."""
    hit_rate: Callable[[Range], float]
    """How often some of the type's hands get that flop."""

    @cached_property
    def hands(self) -> Range:
        return parse_range(self.notation)

    def decides(self, decision: str, opening: Range) -> Range:
        """The hands that get `decision`: the plan inside the `opening` range, a fold outside it.

        >>> TYPES["low pair"].decides(FOLD, opening_range(EARLY, table=6)).combos
        12.0
        """
        inside = opening.weights * (decision == self.plan)
        outside = (1 - opening.weights) * (decision == FOLD)
        return Range(self.hands.weights * (inside + outside))


def _no_overcard(pairs: Range) -> float:
    overcards = (len(SUITS) * higher for higher in reversed(range(len(RANKS))))
    chances = np.array([1 - hit_chance(cards, _UNSEEN, _FLOP) for cards in overcards])
    return float(np.average(chances[COMBO_RANKS[0]], weights=pairs.weights))


def _top_pair(hands: Range) -> float:
    return hit_rate(hands, lambda held: held.made >= Made.TOP_PAIR)


def _set(_: Range) -> float:
    return FLOP_A_SET


def _strong_draw(hands: Range) -> float:
    return hit_rate(hands, lambda held: held.strong_draw or held.made in (Made.STRAIGHT, *_FLUSHES))


def _flush_draw(hands: Range) -> float:
    return hit_rate(hands, lambda held: held.flush_draw or held.made in _FLUSHES)


TYPES = {
    kind.name: kind
    for kind in (
        HandType("high pair", "TT+", RAISE, "lower cards", "no overcard", _no_overcard),
        HandType(
            "high cards", "AT+, KT+, QT+, JT", RAISE, "top pair", "top pair or better", _top_pair
        ),
        HandType("low pair", "22-99", CALL, "a set", "a set or better", _set),
        HandType(
            "suited connectors",
            "32s-T9s",
            CALL,
            "a flush or straight draw",
            "a flush, a straight, or a draw to one with eight outs or more",
            _strong_draw,
        ),
        HandType(
            "suited ace", "A2s-A9s", CALL, "a flush draw", "a flush draw or a flush", _flush_draw
        ),
    )
}


def types_in(hands: Range) -> list[HandType]:
    """The types that hold any of `hands`.

    >>> [kind.name for kind in types_in(parse_range("99+, K9s"))]
    ['high pair', 'low pair']
    """
    return [kind for kind in TYPES.values() if kind.hands.weights @ hands.weights]


def opening_range(seat: str, table: int) -> Range:
    """The button's range in a late seat, and the first seat's in any other.

    >>> [opening_range(*where).combos for where in ((EARLY, 6), ("HJ", 9), ("CO", 9))]
    [238.0, 128.0, 606.0]
    """
    if seat in (LATE, *LATE_SEATS):
        return parse_range(BUTTON)
    return parse_range(UTG_SHORT if table <= _SHORT_TABLE else UTG_FULL)
