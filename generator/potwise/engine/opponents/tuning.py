"""Every number of the opponent model that was fitted. `benchmarks/fit_opponents.py` fits them."""

from typing import NamedTuple


class Tuning(NamedTuple):
    stray: float = 0.02
    """After the flop, the share of those who make a move whatever they hold."""


TUNED = Tuning()
