"""How often each hand makes each move."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from potwise.engine.ranges import Floats
from potwise.engine.table import Move


@dataclass(frozen=True, eq=False)
class Mix:
    """For each hand or combo. With nothing to call, `call` is the chance of a check."""

    fold: Floats
    call: Floats
    raise_: Floats
    raise_to: float
    """The total of the player's usual bet or raise."""
    by_size: Mapping[float, Floats] = field(default_factory=dict)
    """The parts of `raise_` by their totals, if there is more than one size."""

    @property
    def raises(self) -> Mapping[float, Floats]:
        """The chance of each bet or raise, by its total."""
        return self.by_size or ({self.raise_to: self.raise_} if self.raise_to else {})

    def of(self, move: Move, to: float = 0) -> Floats:
        """The chance of a move. Given its total, a bet or raise counts as the nearest size."""
        if not move.is_aggressive:
            return self.fold if move is Move.FOLD else self.call
        if not (to and self.by_size):
            return self.raise_
        return self.by_size[min(self.by_size, key=lambda size: abs(size - to))]

    def __iter__(self) -> Iterator[Any]:
        return iter((self.fold, self.call, self.raise_, self.raise_to))
