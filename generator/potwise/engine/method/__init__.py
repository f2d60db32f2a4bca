"""The method that Potwise teaches for the flop, the turn and the river.

It needs only what a player sees: a `Word` for their hand, and what else is `Seen`.
"""

from potwise.engine.method import fitted
from potwise.engine.method.hand_words import Word
from potwise.engine.method.plans import read_plan
from potwise.engine.method.playing import Method
from potwise.engine.method.seen import Seen
from potwise.engine.streets import Street

__all__ = ["METHOD", "Method", "Seen", "Word"]

METHOD = Method(
    {
        Street.FLOP: read_plan(fitted.FLOP),
        Street.TURN: read_plan(fitted.TURN),
        Street.RIVER: read_plan(fitted.RIVER),
    }
)
