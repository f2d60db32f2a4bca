"""The method that Potwise teaches for the flop, the turn and the river.

It needs only what a player sees: a `Word` for their hand, and what else is `Seen`.
"""

from potwise.engine.method import fitted
from potwise.engine.method.all_ins import ALL_INS
from potwise.engine.method.hand_words import Word
from potwise.engine.method.plans import Plan
from potwise.engine.method.playing import Method
from potwise.engine.method.seen import Seen
from potwise.engine.streets import Street

__all__ = ["METHOD", "Method", "Seen", "Word"]

METHOD = Method(
    {
        Street.FLOP: Plan.read(fitted.FLOP),
        Street.TURN: Plan.read(fitted.TURN),
        Street.RIVER: Plan.read(fitted.RIVER),
    },
    ALL_INS,
)
