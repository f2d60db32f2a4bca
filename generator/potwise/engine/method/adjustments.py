"""How the tables change against a type of player, and in a multiway pot.

`benchmarks/method_adjustments.py` finds each line and its gain. One clause is by judgement: in a
multiway pot the profiles leave bluffs about even, and we do not bluff.
"""

from enum import Enum, auto
from typing import NamedTuple

from potwise.engine.method.hand_words import Word
from potwise.engine.method.plans import ALWAYS, NEVER, Column, Entry, Unopened
from potwise.engine.opponents.postflop_style import RAISE_SIZE
from potwise.engine.streets import Street

VALUE_SIZE, BLUFF_SIZE = 3 / 4, 1 / 3
_GREAT_RESPECT = 15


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
    """The points that come off every limit."""
    raises: Word | None = None
    """This hand and all better ones raise a flop or turn bet of up to the pot."""
    gain: float = 0
    """In pots a decision, over the plain tables."""

    @property
    def believes_raises(self) -> bool:
        """Whether two pair or less folds to a raise on the turn or the river."""
        return self.respect >= _GREAT_RESPECT

    def points(self, word: Word) -> int:
        """What is added to a limit. Air gets nothing more: it loses even to a bluff."""
        return min(-self.respect, 0) if word is Word.AIR else -self.respect

    def play(self, street: Street, column: Column, word: Word) -> tuple[Entry, float] | None:
        """The entry and the size that go before the table's, if any do."""
        is_unopened = isinstance(column, Unopened)
        if is_unopened and self.value is not None and word <= self.value:
            return ALWAYS, VALUE_SIZE
        may_raise = not is_unopened and street is not Street.RIVER
        if may_raise and self.raises is not None and word <= self.raises:
            return ALWAYS, RAISE_SIZE
        if word >= Word.WEAK_PAIR and self.bluffs is Bluffs.NEVER:
            return NEVER, 0
        if is_unopened and word > Word.WEAK_PAIR and self.bluffs is Bluffs.ALWAYS:
            return ALWAYS, BLUFF_SIZE
        return None


NO_ADJUSTMENT = Adjustment()
ADJUSTMENTS = {
    "station": Adjustment(Word.MEDIUM_PAIR, Bluffs.NEVER, 15, gain=0.039),
    "nit": Adjustment(None, Bluffs.ALWAYS, 15, gain=0.042),
    "maniac": Adjustment(None, Bluffs.NEVER, -15, Word.STRONG_PAIR, gain=0.011),
    "pool": Adjustment(None, Bluffs.ALWAYS, 10, gain=0.007),
    "multiway": Adjustment(Word.STRONG_PAIR, Bluffs.NEVER, 15, gain=0.027),
}
