"""The ways to meet a board that the flop kinds share."""

from collections.abc import Callable
from dataclasses import dataclass

from potwise.engine.cards import Cards
from potwise.engine.hand_classes import HandClass, Made, hit_rate
from potwise.engine.ranges import Range

OWN_CARDS = "Count only what the hole cards add: a pair or a draw on the board is nobody's."


@dataclass(frozen=True)
class Hit:
    words: str  # as they follow "you have"
    heading: str
    test: Callable[[HandClass], bool]
    meaning: str = ""

    def rate(self, hands: Range, board: Cards = ()) -> float:
        return hit_rate(hands, self.test, board)


def _has_nothing(held: HandClass) -> bool:
    return not (held.made or held.flush_draw or held.straight_draw)


TOP_PAIR = Hit("top pair or better", "Top pair+", lambda held: held.made >= Made.TOP_PAIR)
TWO_PAIR = Hit("two pair or better", "Two pair+", lambda held: held.made >= Made.TWO_PAIR)
NOTHING = Hit(
    "nothing", "Nothing", _has_nothing, "Nothing is no pair and no draw, not even a gutshot."
)
STRONG_DRAW = Hit(
    "a strong draw",
    "Strong draw",
    lambda held: held.strong_draw,
    "A strong draw has eight outs or more.",
)
