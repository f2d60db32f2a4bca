"""How often each hand makes each move."""

from typing import NamedTuple

from potwise.engine.ranges import Floats
from potwise.engine.table import Move


class Mix(NamedTuple):
    """For each hand or combo. With nothing to call, `call` is the chance of a check."""

    fold: Floats
    call: Floats
    raise_: Floats
    raise_to: float
    """The total of the player's usual bet or raise."""

    def of(self, move: Move) -> Floats:
        return self.raise_ if move.is_aggressive else self.fold if move is Move.FOLD else self.call
