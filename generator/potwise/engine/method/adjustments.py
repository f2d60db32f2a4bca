"""How the tables change against a type of player, and in a multiway pot.

`benchmarks/method_adjustments.py` finds each line and its gain. One clause is by judgement: in a
multiway pot the profiles leave bluffs about even, and we do not bluff.
"""

from enum import Enum, auto
from typing import NamedTuple

from potwise.engine.method.hand_words import Word
from potwise.engine.method.plans import Entry, Pressure
from potwise.engine.streets import Street
from potwise.engine.table import Move

_BIG_BET, _SMALL_BET = Entry(Move.BET, 3 / 4), Entry(Move.BET, 1 / 3)
_UP = (Pressure.BIG, Pressure.OVERBET, Pressure.HUGE, Pressure.HUGE, Pressure.HUGE)
_DOWN = (Pressure.SMALL, Pressure.SMALL, Pressure.BIG, Pressure.BIG, Pressure.RAISE)


class Bluffs(Enum):
    """With a weak pair or less. A strong draw is no bluff."""

    AS_USUAL = auto()
    NEVER = auto()
    ALWAYS = auto()


class Adjustment(NamedTuple):
    value: Word | None = None
    """This hand and all better ones bet three quarters of the pot."""
    bluffs: Bluffs = Bluffs.AS_USUAL
    respect: int = 0
    """A bet is met as one size larger (1) or smaller (-1)."""
    respect_from: Street = Street.FLOP
    gain: float = 0
    """In pots a decision, over the plain tables."""

    def pressure(self, usual: Pressure, street: Street) -> Pressure:
        if not self.respect or street < self.respect_from:
            return usual
        return (_UP if self.respect > 0 else _DOWN)[usual].on(street)

    def entry(self, usual: Entry, word: Word) -> Entry:
        is_unopened = usual.move in (Move.CHECK, Move.BET)
        if is_unopened and self.value is not None and word <= self.value:
            return _BIG_BET
        if word < Word.WEAK_PAIR or self.bluffs is Bluffs.AS_USUAL:
            return usual
        if self.bluffs is Bluffs.ALWAYS:
            return _SMALL_BET if is_unopened and word is not Word.WEAK_PAIR else usual
        if usual.move.is_aggressive:
            return Entry(usual.otherwise)
        return usual


NO_ADJUSTMENT = Adjustment()
ADJUSTMENTS = {
    "station": Adjustment(Word.MEDIUM_PAIR, Bluffs.NEVER, 1, gain=0.029),
    "nit": Adjustment(None, Bluffs.ALWAYS, 1, gain=0.038),
    "maniac": Adjustment(None, Bluffs.AS_USUAL, -1, gain=0.01),
    "pool": Adjustment(None, Bluffs.ALWAYS, gain=0.006),
    "multiway": Adjustment(Word.STRONG_PAIR, Bluffs.NEVER, 1, Street.TURN, gain=0.01),
}
